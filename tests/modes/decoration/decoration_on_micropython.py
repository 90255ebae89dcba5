"""Prints a digest of each scene, and the Decoration's modules that are loaded. Any Python."""

import binascii
import hashlib
import os
import sys

from moontower_host.portable.sim.tower import Tower


def report(looks):
    digest = hashlib.sha256()
    for _ in range(looks):
        tower.hardware.clock.sleep_us(2_600_000)
        tower.wait(200)
        digest.update(tower.frame + repr(tower.leds).encode())
    mine = [path for path in sys.modules if "modes.decoration" in path]
    names = " ".join([path.split(".")[-1] for path in mine])
    print(binascii.hexlify(digest.digest()).decode(), "|", names)


files = {}
for name in os.listdir(sys.argv[1]):
    with open(sys.argv[1] + "/" + name, "rb") as file:
        files[name.replace("+", "/")] = file.read()
tower = Tower(files)
report(1)
tower.hold("back")
tower.choose("Haunt")
for _ in range(12):
    report(10)
    tower.hardware.clock.sleep_us(2_200_000)
    tower.wait(100)
tower.press("roll")
report(1)
