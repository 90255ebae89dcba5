"""The chip's own reading of its oscillator, against square waves of every likely frequency."""

import numpy as np
import pytest

from emulator.pico import noisy_oscillator
from emulator.player import Player
from emulator.tower import ChipTower
from moontower.chance import health

pytestmark = pytest.mark.chip

EVERY_MHZ = np.linspace(4, 12, 8001)


@pytest.fixture(scope="module")
def read_nanos(new_flash):
    """When the firmware read the oscillator for its four windows at power-on, in rows."""
    times, level = [], noisy_oscillator(seed=0, mhz=5.98)
    player = Player(ChipTower(new_flash, oscillator=lambda at: times.append(at) or level(at)))
    player.chip.pico.run(100)  # they are read once Home is up
    assert player.chip.frame == player.simulated.frame and "warning" not in player.text
    bursts = np.split(np.array(times), np.flatnonzero(np.diff(times) > 100_000) + 1)
    return np.array([burst for burst in bursts if len(burst) == health.WINDOW_BITS][: health.LAGS])


def alarms(read_nanos, jitter):
    """The frequencies at which any window fails any health test."""
    generator, alarmed = np.random.default_rng(0), []
    for mhz in EVERY_MHZ:
        periods = np.diff(read_nanos, prepend=0) * mhz / 1000
        phases = np.cumsum(generator.normal(periods, jitter * np.sqrt(periods)), axis=1)
        windows = np.packbits(phases % 1 < 0.55, axis=1)
        if any(health.examine(bits.tobytes(), lag) for lag, bits in enumerate(windows, 1)):
            alarmed.append(mhz)
    return alarmed


@pytest.mark.parametrize("jitter", [0, 0.0005, 0.01])
def test_no_healthy_oscillator_from_4_to_12_mhz_raises_an_alarm(read_nanos, jitter):
    assert read_nanos.shape == (health.LAGS, health.WINDOW_BITS)
    assert alarms(read_nanos, jitter) == []


def test_evenly_spaced_reads_would(read_nanos):
    even = np.linspace(read_nanos[:, 0], read_nanos[:, -1], health.WINDOW_BITS, axis=1)
    assert len(alarms(even, 0.0005)) > len(EVERY_MHZ) // 10
