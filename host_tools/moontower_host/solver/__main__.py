"""Writes the tables into solved/, from where a build takes them without needing NumPy."""

from pathlib import Path

from moontower_host.solver import tables

for path, table in tables().items():
    (Path(__file__).parents[1] / "solved" / Path(path).name).write_bytes(table)
