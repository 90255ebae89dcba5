"""Towers that have sets of dice."""

from moontower_host.portable import dice_sets
from moontower_host.portable.sim.tower import Tower
from moontower_host.settings_file import install
from support.towers import new_flash


def tower_with(*values, name="Set", table="dice", **settings):
    """At Home, with a set for each value as tower.toml gives it: "Set", "Set 2" and so on."""
    files = new_flash()
    names = [name, *(f"{name} {number}" for number in range(2, 9))]
    typed = [(table, called, value) for called, value in zip(names, values, strict=False)]
    install({"sets": dice_sets.read_all(typed), **settings}, files)
    return Tower(files, skip_frames=True)


def open_set(tower, name="Set"):
    """From Home, or from a screen of Just Dice that holds no dice."""
    if not tower.app.stage.flow:
        tower.choose("Just Dice")
    if "Sets" not in tower.labels:
        tower.choose("More")
    tower.choose("Sets")
    for _ in range(4):
        if name not in tower.labels:
            tower.choose("More")
    tower.choose(name)
    return tower
