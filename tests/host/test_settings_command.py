import asyncio
from pathlib import Path

import pytest

from moontower.store import Store, slots
from moontower.store.settings import Settings
from moontower_host import build
from moontower_host.pico import backups
from moontower_host.portable import dice_sets
from moontower_host.settings_file import install, load
from moontower_host.settings_file.saving import MemoryFiles, read_saved
from moontower_host.web import saves
from support.pretend_pico import PretendPico, moontower

pytestmark = pytest.mark.usefixtures("here")  # backups are kept in the current folder


def sets(**dice):
    return dice_sets.read_all([("dice", name, value) for name, value in dice.items()])


OWN = {"pumpkin_die": [1, 1, 3], "controller": "sh1106", "sets": sets(A="d4", B="d6", C="d8")}


def tower_with(values):
    files = {}
    install(values, files)
    return files


def settings_in(files):
    return read_saved(MemoryFiles(files))


@pytest.fixture
def toml(tmp_path):
    path = tmp_path / "tower.toml"
    path.write_text("[haunted]\nghost_die = [1, 1, 2]\n[show]\nbrightness = 5\n")
    return path


@pytest.fixture
def pico(micropython, tmp_path):
    """A muted tower with a game under way."""
    files = {}
    Store(MemoryFiles(files)).save("vault", b"game")
    install({"mute": True}, files)
    return PretendPico(micropython, tmp_path, files)


def test_check_says_what_is_set_and_what_is_not(toml):
    result = moontower("settings", "check", toml)
    assert result.exit_code == 0
    assert "ghost_die = [1, 1, 2]\n" in result.output
    assert "pumpkin_die = [1, 2, 3, 4, 5, 6] (stand-in)\n" in result.output
    assert "mute = false (default)\n" in result.output


def test_check_fails_with_one_line(toml):
    toml.write_text("[show]\nbrigtness = 5\n")
    result = moontower("settings", "check", toml)
    assert result.exit_code == 1
    assert result.output == f"Error: {toml}: brigtness is not a setting; did you mean brightness?\n"


@pytest.mark.parametrize(
    ("cap", "warning"),
    [(250, None), (251, "Use a charger"), (500, "Use a charger")],
)
def test_more_current_than_a_port_gives_is_taken_with_a_warning(pico, toml, cap, warning):
    toml.write_text(f"[hardware]\nled_cap_ma = {cap}\n")
    checked = moontower("settings", "check", toml)
    for result in (checked, pico.run("settings", "push", toml), pico.run("settings", "pull")):
        assert result.exit_code == 0
        assert warning in result.stderr if warning else "Warning" not in result.stderr
    assert Settings(Store(MemoryFiles(pico.files))).led_cap_ma == cap


def test_push_says_what_changed_and_keeps_the_game(pico, toml):
    result = pico.run("settings", "push", toml)
    assert "brightness: 3 (default) -> 5\nSaved." in result.output
    store = Store(MemoryFiles(pico.files))
    assert Settings(store).parts().ghost_die == (1, 1, 2)
    assert store.load("vault") == b"game"


def test_push_changes_only_what_the_file_names(pico, toml, here):
    pico.files = tower_with(OWN)
    toml.write_text("[show]\nmute = true\n[dice]\nNew = d20\nB = d6\n")
    pico.run("settings", "push", toml)
    assert settings_in(pico.files) == OWN | {"mute": True, "sets": OWN["sets"] + sets(New="d20")}
    assert not any(here.iterdir()), "nothing was lost, so there is no backup"


@pytest.mark.parametrize(
    ("text", "flags", "after"),
    [
        ("[dice]\nb = d12", [], OWN | {"sets": sets(A="d4", b="d12", C="d8")}),
        ("[haunted]\npumpkin_die = [2]", [], OWN | {"pumpkin_die": [2]}),
        ("[dice]\nC = d8", ["--replace"], {"sets": sets(C="d8")}),
    ],
)
def test_what_a_push_overwrites_is_first_kept_and_named(pico, toml, here, text, flags, after):
    pico.files = before = tower_with(OWN)
    toml.write_text(text)
    said = pico.run("settings", "push", toml, *flags).output
    [kept] = here.iterdir()
    assert kept.name in said
    assert (backups.unpack(kept), settings_in(pico.files)) == (before, after)

    toml.write_text(said.partition("bring them back:")[2])
    pico.run("settings", "push", toml)
    back = settings_in(pico.files)
    assert (back["pumpkin_die"], sorted(back["sets"])) == (OWN["pumpkin_die"], OWN["sets"])


def test_a_push_that_would_make_too_many_sets_changes_nothing(pico, toml, here):
    pico.files = before = tower_with(OWN)
    toml.write_text("[show]\nmute = on\n[dice]\n" + "".join(f"{n} = d6\n" for n in "CDEFGHI"))
    result = pico.run("settings", "push", toml)
    assert "9 sets, and the tower keeps 8, so nothing was changed" in result.output
    assert "it has A, B." in result.output
    assert (result.exit_code, pico.files, list(here.iterdir())) == (1, before, [])


def test_half_of_a_tracker_is_judged_with_the_towers_other_half(pico, toml):
    pico.files = tower_with({"tracker_spaces": 10})
    toml.write_text("[haunted]\ncloudless_space = 7")
    assert pico.run("settings", "push", toml).exit_code == 0
    toml.write_text("[haunted]\ntracker_spaces = 6")
    assert "Nothing was changed" in pico.run("settings", "push", toml).output
    assert settings_in(pico.files) == {"tracker_spaces": 10, "cloudless_space": 7}


def test_a_power_cut_at_any_write_of_a_push_leaves_the_old_settings_and_sets_or_the_new(pico, toml):
    toml.write_text("[show]\nmute = on\n[dice]\nC = d8\nB = d6\n")
    new = {"mute": True, "sets": sets(C="d8", B="d6")}
    pico.files = before = tower_with(OWN)
    pico.run("settings", "push", toml, "--replace")
    outcomes = []
    for cut in range(pico.count("write")):
        pico.files = before
        assert pico.run("settings", "push", toml, "--replace", cut_after=cut).exit_code == 1
        pico.switch_on()
        outcomes.append(settings_in(pico.files))
        assert outcomes[-1] in (OWN, new), cut
    assert (outcomes[0], outcomes[-1]) == (OWN, new)


def test_a_tower_on_an_earlier_firmware_is_not_given_settings_that_it_cannot_read(
    pico, toml, monkeypatch
):
    monkeypatch.setattr(build, "firmware_files", lambda: {build.BUILD_ID: b"today\n"})
    old = {"saves/settings.a": slots.seal(1, 0, b"{}", 3)}
    pico.files = before = old | {build.BUILD_ID: b"earlier\n"}
    assert "moontower flash" in pico.run("settings", "push", toml).output
    assert pico.files == before
    pico.files = old | {build.BUILD_ID: b"today\n"}
    assert pico.run("settings", "push", toml).exit_code == 0


@pytest.fixture
def play(toml, tmp_path, monkeypatch):
    monkeypatch.setattr(asyncio, "run", lambda playing: playing.close())
    with saves.kept_in(tmp_path / "kept") as files:
        install(OWN, files)
    arguments = ("play", "--port", 0, "--saves", tmp_path / "kept", "--settings", toml)
    return lambda *flags: moontower(*arguments, *flags).output


def played_with(folder):
    with saves.kept_in(folder / "kept") as files:
        return settings_in(files)


def test_play_changes_what_the_file_names_or_replaces_all(play, toml, tmp_path, here):
    assert "brightness: 3 (default) -> 5" in play()
    assert "already has these" in play()
    both = OWN | load(toml)
    assert played_with(tmp_path) == both
    said = play("--replace")
    [kept] = here.iterdir()
    assert kept.name in said
    assert (played_with(tmp_path), settings_in(backups.unpack(kept))) == (load(toml), both)


@pytest.mark.parametrize("cut", range(5))
def test_play_stopped_at_any_write_leaves_the_old_or_the_new(play, toml, tmp_path, cut):
    def write_until_the_cut(path, data):
        if not next(writes, False):
            raise KeyboardInterrupt
        write(path, data)

    writes, write = iter([True] * cut), saves.write_whole
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(saves, "write_whole", write_until_the_cut)
        assert "Saved." not in play("--replace")
    assert played_with(tmp_path) == (load(toml) if cut else OWN)


def test_push_of_a_bad_file_changes_nothing(pico, toml):
    before = pico.files
    toml.write_text("[show]\nbrightness = 5\n[haunted]\nghost_die = []\n")
    assert pico.run("settings", "push", toml).exit_code == 1
    assert (pico.files, pico.count("write")) == (before, 0)


def test_push_leaves_a_newer_firmwares_settings_alone(pico, toml):
    pico.files = before = {"saves/settings.a": slots.seal(1, 0, b"?", slots.VERSION + 1)}
    result = pico.run("settings", "push", toml)
    assert (result.exit_code, pico.files) == (1, before)
    assert "newer Moontower" in result.output


def test_what_is_pulled_can_be_pushed_back_unchanged(pico, toml, tmp_path):
    pulled = tmp_path / "pulled.toml"
    pico.run("settings", "push", toml)
    assert pico.run("settings", "pull", pulled).exit_code == 0
    assert load(toml).items() <= load(pulled).items()
    assert pico.run("settings", "push", pulled).output == "The tower already has these.\n"
    assert pico.count("write") == 0


def test_pull_replaces_a_file_only_when_forced(pico, toml):
    assert "--force" in pico.run("settings", "pull", toml).output
    assert load(toml)["brightness"] == 5
    pico.run("settings", "pull", toml, "--force")
    assert load(toml)["mute"] is True


def test_pull_into_a_folder_writes_tower_toml_there(pico):
    pico.run("settings", "pull", "new/")
    assert load(Path("new/tower.toml"))["mute"] is True


def test_pull_without_a_file_prints(pico):
    assert "\nmute = true\n" in pico.run("settings", "pull").output
