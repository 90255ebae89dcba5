"""`moontower site`."""

from pathlib import Path

import click

from moontower_host.site.files import site_files
from moontower_host.site.folder import write_site


def _web_address(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url is not None and not url.lower().startswith(("https://", "http://")):
        raise click.BadParameter("it must begin with https:// or http://.")
    return url


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--source",
    metavar="URL",
    callback=_web_address,
    help="Where the project's files can be read on the web, such as "
    "https://github.com/NAME/moontower/blob/main. The site's guide links there for what it lacks.",
)
@click.option(
    "--one-file",
    is_flag=True,
    help="Also offer a Pico or a Pico W one download with MicroPython inside, as `uf2` writes it.",
)
def command(folder: Path, source: str | None, one_file: bool = False) -> None:
    """Write the tower as a web site, for phones, into DIR.

    Any web host can serve the folder, under any path. The first run needs Node.js, whose npm
    fetches MicroPython for the browser. An earlier site in DIR is replaced, and your own files
    there are left alone.
    """
    files = site_files(source, one_file)
    try:
        write_site(folder, files)
    except OSError as error:
        where = error.filename or folder
        raise click.ClickException(f"Could not write {where}: {error.strerror}.") from error
    click.echo(f"Wrote {len(files)} files, {sum(map(len, files.values())) // 1024} KB, in {folder}")
    click.echo("Serve that folder over https, which a phone needs to install it and play offline.")
