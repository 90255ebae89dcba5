import pytest
from click.testing import CliRunner

from emulator import flash
from moontower_host.cli import main
from moontower_host.pico import stock_image


@pytest.fixture(scope="session")
def stock():
    """The flash of a Pico with nothing but stock MicroPython."""
    image = stock_image.find()
    assert image, "the stock image is not here; `make chip-test` downloads it"
    return flash.drag_on(image.read_bytes())


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """What `moontower build` writes, by path."""
    folder = tmp_path_factory.mktemp("build")
    result = CliRunner().invoke(main, ["build", str(folder)])
    assert result.exit_code == 0, result.output
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="session")
def new_flash(stock, built):
    """The flash of a tower that nobody has played yet."""
    return flash.with_files(stock, built)
