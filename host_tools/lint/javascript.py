"""Runs `tsc` over the JSDoc of every file that biome.json does not leave out.

`tsc` has an `exclude` of its own, but checks an excluded file anyway once another imports it.
"""

import json
import re
import subprocess
import sys
from pathlib import Path


def main() -> int:
    patterns = json.loads(Path("biome.json").read_bytes())["files"]["includes"]
    unchecked = tuple(f"{pattern[1:]}(" for pattern in patterns if pattern.startswith("!"))
    done = subprocess.run(
        ["node_modules/.bin/tsc", "--pretty", "false"], stdout=subprocess.PIPE, encoding="utf-8"
    )
    reports = re.findall(r"^\S.*(?:\n .*)*", done.stdout, re.MULTILINE)
    # A syntax error (TS1000 to TS1999) counts anywhere, since tsc then checks no types at all.
    faults = [
        report
        for report in reports
        if not report.startswith(unchecked) or re.search(r"error TS1\d{3}:", report)
    ]
    for fault in faults:
        print(fault)
    return bool(faults) if reports else done.returncode


if __name__ == "__main__":
    sys.exit(main())
