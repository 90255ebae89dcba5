from pathlib import Path

from moontower_host import solver


def test_the_tables_that_a_build_takes_are_the_solvers():
    solved = Path(solver.__file__).parents[1] / "solved"
    kept = {f"assets/{path.name}": path.read_bytes() for path in solved.glob("*.bin")}
    assert kept == solver.tables(), "run `make golden`"
