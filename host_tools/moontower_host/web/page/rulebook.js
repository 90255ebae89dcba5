// Each game's rules, to be read aloud in two minutes. A step is its pictures, and then its words.
// %(n)d is the game's own setting on the tower.

import { later } from "./words.js";

const dice = (faces, kind = "die") => [...faces].map((face) => `tile/${kind}${face}`).join(" ");
const SEATING = [
  "witch frank cat",
  later("Each of us picks a monster, in the order that we sit. Then the tower throws to see who starts."),
];
const CUP = ["mini/crown", later("First place earns three points towards tonight’s cup, second two, and third one.")];

export const RULES = {
  haunted: {
    title: later("Haunted Halloween"),
    picture: "haunted_house",
    card: "haunted-halloween",
    goal: later("Go trick-or-treating, dodge the ghosts, and come home with the best haul. For two to five players."),
    steps: [
      ["pumpkin_die", later("When the tower shows your face, press Roll and move that many spaces.")],
      ["door candy2", later("At a doorstep that is new to you, press Knock to spin. If you get candy, leave your token on the house. You may pick up two Boost tokens in a game.")],
      ["haunted_house glow_stick", later("Visit the Haunted House once, and press Haunted for a glow stick and a surprise. At the Candy Coffin, which is under More, you take all its candy, unless you throw a 1.")],
      ["ghost_die", later("Press Roll again to end your turn. Once you have left the Safe Neighborhood, that throws the Ghost Die, and you move any ghost. The first time, press Ghost.")],
      ["ghost1 ghost2 ghost3", later("When you land on a ghost, or one lands on you, press Caught. It takes one, two or three candies. Hallowed Ground keeps you safe, and a glow stick scares one ghost away.")],
      ["moon2 banshee_gentle", later("Spin Again moves the moon, which wakes more ghosts, and at last the Banshee. She bites once, and eats half your candy, six at most.")],
      ["fly poof repel wrap howl", later("Use your power once. The Witch flies five spaces. The Vampire pops next door. Frank pushes a ghost away, the Mummy freezes one, and the Werewolf sends one back.")],
      ["home trophy", later("Back home, press More, then Go home. When all are home, score a point for each candy, each house, an unused glow stick, and each pair of your secret candy or the Banshee’s favourite. The most points wins!")],
    ],
  },
  ghost_hunt: {
    title: later("Ghost Hunt"),
    picture: "tile/ghost_hunt",
    card: "ghost-hunt",
    goal: later("A ghost is hiding %(n)d steps away. Be the first to land exactly on it. For two to six players."),
    steps: [
      SEATING,
      [dice("41635"), later("On your turn, press Roll to throw five dice. Take just one, with the key under it, and go that many steps.")],
      [`${dice("13")} ${dice("456", "crossed")}`, later("You may never go past %(n)d. A die that is too big is crossed out. If any die fits, you must take one.")],
      [dice("45566", "crossed"), later("If all five are crossed out, you stay where you are, and the next hunter throws.")],
      ["boo trophy", later("Land on %(n)d exactly, and you have caught the ghost. You win!")],
      CUP,
    ],
  },
  vault: {
    title: later("Monster’s Vault"),
    picture: "chest",
    card: "monsters-vault",
    goal: later("Creep into the vault, and get out with the treasure. The richest after %(n)d turns each wins. For two to six players."),
    steps: [
      SEATING,
      ["tile/silver tile/gold", later("On your turn, press Roll to open five rooms. Silver coins are worth two points, and gold bars four.")],
      ["tile/empty tile/monster", later("A cobweb is an empty room. A monster is danger, but one alone cannot hurt you.")],
      ["chest", later("Now choose. Bank your treasure, and it is yours for good. Or throw the cobwebs again to look for more, as often as you dare.")],
      ["tile/monster tile/monster tile/lost_gold", later("Meet a second monster in one turn, and you drop all of that turn’s treasure. What you banked before is safe.")],
      ["trophy", later("The most treasure wins. If the leaders are level, each takes a bonus turn.")],
      CUP,
    ],
  },
  showdown: {
    title: later("Midnight Showdown"),
    picture: "duel",
    card: "midnight-showdown",
    goal: later("Two monsters duel with five dice each. The first to win %(n)d duels takes the match. For two to eight players."),
    steps: [
      SEATING,
      [`${dice("333", "held")} ${dice("16")}`, later("Press Roll to throw five dice. You want dice that match. Hold the ones that you like with their keys, and throw the rest once more.")],
      ["duel", later("Then your rival does the same, and the better hand wins the duel. Here are the hands, best first.")],
      [dice("22222"), later("Five of a kind.")],
      [dice("33331"), later("Four of a kind.")],
      [dice("44466"), later("A full house: three and a pair.")],
      [dice("22253"), later("Three of a kind.")],
      [dice("33116"), later("Two pairs.")],
      [dice("55421"), later("One pair.")],
      [dice("65432"), later("High dice. A run counts for nothing. Between hands of the same kind, the higher numbers win.")],
      ["trophy", later("With three or more of us, the tower calls up two at a time: winner stays, a knockout bracket, or a league.")],
      CUP,
    ],
  },
  just_dice: {
    title: later("Just Dice"),
    picture: "dice",
    card: "just-dice",
    goal: later("No turns and no scores. We run the game, and the tower stands in for any die or spinner that has gone missing."),
    steps: [
      ["pumpkin_die ghost_die house_die wheel", later("Each key throws the thing in its picture. Roll throws the last one again.")],
      ["spin_again moon2", later("Spin Again moves the moon along, and the tower says when a new ghost comes out.")],
      [`${dice("66", "held")} ${dice("241")}`, later("Ordinary dice are under More. With three or more, a key holds the die above it, and Roll throws the others.")],
      ["dice wheel", later("Sets has dice and spinners for other games, such as five dice with three throws, a coin, or a die with twenty sides. We can make our own.")],
      ["secret", later("Back takes a throw back, but it is no second chance. The same throw comes up again.")],
    ],
  },
};
