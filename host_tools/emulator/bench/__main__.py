"""Runs the jobs on every core, prints the table, and fails if a target is missed."""

from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor, as_completed

import click
from rp2040py.rp2040 import RP2040

from emulator import flash, tour
from emulator.bench import jobs, saves, table
from emulator.bench.jobs import COLUMNS, PICO, PICO_I2C, Job, Seen
from emulator.profiler import Profile
from moontower import games
from moontower_host import build
from moontower_host.pico import stock_image

# Tune on the first. Figures come from the others, so that no gain belongs to one evening's play.
_TUNING_SEED, *_SEEDS = 1, 2, 3
_PRESSES = dict.fromkeys(games.NAMES, 25) | {"haunted": 50, "just_dice": 10}


def _play(column: str, seed: int, share: float = 1) -> list[Job]:
    return [Job(column, jobs.play, (game, int(n * share), seed)) for game, n in _PRESSES.items()]


# The longest come first, so that the cores finish together.
_FULL = (
    Job(PICO, jobs.small_heap),
    Job(PICO, jobs.long_run),
    *(job for seed in _SEEDS for job in _play(PICO, seed)),
    *_play(PICO_I2C, _SEEDS[0], share=0.4),
    *(Job(column, work) for column in COLUMNS for work in (jobs.open_games, jobs.power_on)),
    *(Job(PICO, jobs.phantom, (game, 2)) for game in games.PARTY_GAMES),
)
_QUICK = (*_play(PICO, _TUNING_SEED), Job(PICO, jobs.open_games), Job(PICO, jobs.power_on))


@click.command()
@click.option("--quick", is_flag=True, help="Only the speeds, from the seed that is for tuning.")
@click.option("--only", metavar="WORDS", default="", help="Only the jobs with these in their name.")
@click.option("--profile", is_flag=True, help="Also show where the chip spends its time.")
@click.option("--followed", is_flag=True, help="With a computer on USB that follows the game.")
@tour.LANGUAGE
def main(quick: bool, only: str, profile: bool, followed: bool, language: str) -> None:
    """Measure the firmware on an emulated RP2040, in emulated time."""
    if not hasattr(RP2040, "misses"):
        raise click.ClickException("this emulator has no flash cache; run `make bench`")
    offered = _QUICK if quick else _FULL
    chosen = [job for job in offered if only in str(job)]
    if not chosen:
        raise click.BadParameter(
            "the jobs are\n" + "\n".join(map(str, offered)), param_hint="--only"
        )
    stock = flash.drag_on(stock_image.fetch().read_bytes())
    files = saves.speaking(build.firmware_files(), language)
    seen = {column: Seen() for column in COLUMNS}
    profiles: dict[str, Profile] = defaultdict(Profile)
    failed = []
    with ProcessPoolExecutor() as pool:
        running = [pool.submit(jobs.run, j, stock, files, profile, followed) for j in chosen]
        for done in as_completed(running):
            outcome = done.result()
            seen[outcome.job.column].add(outcome.seen)
            for title, samples in outcome.profiles.items():
                profiles[f"{outcome.job.column}: {title}"].add(samples)
            click.echo(f"{outcome.job}, in {outcome.cpu_seconds:.0f} s")
            for line in table.summary(outcome.seen) + outcome.failure.splitlines():
                click.echo("    " + line)
            if outcome.failure:
                failed.append(outcome.job)

    for title, samples in profiles.items():
        click.echo(f"\n{title}\n{samples.table()}")
    notes = [f"{column}: {line}" for column in COLUMNS for line in table.notes(seen[column])]
    lines, met = table.judged(seen, whole=not (quick or only))
    click.echo("\n".join(["", *notes, "", *lines]))
    for job in failed:
        click.echo(f"FAILED, so its figures are incomplete: {job}")
    if failed or not met:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
