"""Plays a script and notes all that a player could see and hear. Runs on both interpreters."""

import hashlib
import os

from moontower_host.portable.sim.script import Script


def read_assets(folder):
    files = {}
    for name in os.listdir(folder + "/assets"):
        with open(folder + "/assets/" + name, "rb") as file:
            files["assets/" + name] = file.read()
    return files


def digest(data):
    return hashlib.sha256(data).digest()[:8].hex()


def trace(name, path, folder, note=print):
    """Note each change of frame, lights or tone, each command, and at the end each file."""
    with open(path) as file:
        script = Script(name, file.read())
    tower = script.switch_on(read_assets(folder))
    last = None

    def watch():
        nonlocal last
        state = tower.frame, tower.hardware.chain.wire, tower.tone
        if state != last:
            last = frame, wire, tone = state
            note(f"{tower.now_ms} ms: frame {digest(frame)} lights {wire.hex()} {tone} Hz")

    watch()
    tower.watcher = watch
    for line in script.play(tower):
        note(line.place + " " + " / ".join(tower.text.split("\n")))
    for file in sorted(tower.files):
        note(f"{file} {digest(tower.files[file])}")
