"""What pages/python.js calls, on MicroPython in WebAssembly.

Only JSON crosses over, and files are in it as hex by their paths.
"""

import json

from moontower_host.portable import form, save_files
from moontower_host.portable.jobs import install, manifest, moving, remote, remote_saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from moontower_host.portable.jobs.remote import Identity, Job

    Hex = dict[str, str]

_BUILD = "moontower/build.txt"
_LOG = "log.txt"

# This port hides the C module behind one in Python, which is slow and takes no str.
remote.binascii = __import__("ubinascii")  # type: ignore[attr-defined]


def ask(name: str, arguments: str) -> str:
    """Answers a question that needs no Pico."""
    return json.dumps(getattr(_Questions, name)(*json.loads(arguments)))


class _Questions:
    @staticmethod
    def slots() -> list[str]:
        return [path.split("/")[-1] for path in save_files.SLOTS]

    @staticmethod
    def contents(saves: "Hex") -> list[str]:
        """A line for each game, or none if the tower could read nothing."""
        files = _files(saves)
        lines = save_files.describe(files) if save_files.any_readable(files) else []
        return [line.strip() for line in lines]

    @staticmethod
    def fitted(saves: "Hex", target: "Hex") -> "Hex":
        return _hex(save_files.fitted(_files(saves), _files(target)))

    @staticmethod
    def settings(saves: "Hex") -> "dict[str, Any]":
        return form.read(_files(saves))

    @staticmethod
    def change(saves: "Hex", changes: "dict[str, Any]", edits: "list[Any]") -> "dict[str, Any]":
        verdict = form.change(_files(saves), changes, edits)
        verdict["written"] = _hex(verdict.get("written", {}))
        return verdict


class Connection:
    """Steps through jobs on one Pico. Each step gives code to run, a result or a refusal."""

    def __init__(self) -> None:
        self._said: list[str] = []
        self._progress = [0, 0]

    def start(self, name: str, arguments: str) -> str:
        self._job: Job[object] = getattr(self, name)(*json.loads(arguments))
        return self.step("null")

    def step(self, reply: str) -> str:
        news: dict[str, object] = {}
        try:
            news["code"] = remote.step(self._job, json.loads(reply))
        except StopIteration as done:
            news["result"] = done.value
        except remote.PicoError as error:
            news["refusal"] = str(error)
        news["said"], news["progress"], self._said = self._said, self._progress, []
        return json.dumps(news)

    # An install's watcher.

    def say(self, line: str) -> None:
        self._said.append(line)

    def copying(self, total: int) -> None:
        self._progress = [0, total]

    def copied(self, more: int) -> None:
        self._progress[0] += more

    # The jobs.

    def begin(self) -> "Job[None]":
        self._board: Identity = yield from remote.begin()

    def end(self) -> "Job[None]":
        return remote.end()

    def look(self) -> "Job[dict[str, object]]":
        names = yield from remote.listdir()
        build = (yield from remote.read(_BUILD)) or b""
        try:
            install.check_micropython(self._board)
            unfit = ""
        except remote.PicoError as error:
            unfit = str(error)
        return {
            "machine": self._board.machine,
            "micropython": self._board.release,
            "number": self._board.number,
            "unfit": unfit,
            "mustMove": moving.is_due(self._board),
            "begun": (yield from install.was_begun()),
            "whole": manifest.PACKAGE in names and manifest.MAIN in names,
            "build": "".join([chr(byte) for byte in build[:40] if 32 < byte < 127]),
            "saves": (yield from self.download()),
        }

    def install(self, files: "Hex") -> "Job[bool]":
        """Whether anything had to change."""
        install.check_micropython(self._board)
        changes = yield from install.install(_files(files), self)
        return bool(changes.write or changes.stale)

    def download(self) -> "Job[Hex]":
        return _hex((yield from remote_saves.download()))

    def upload(self, saves: "Hex") -> "Job[None]":
        return remote_saves.upload(_files(saves))

    def amend(self, slots: "Hex") -> "Job[None]":
        return remote_saves.amend(_files(slots))

    def number(self) -> "Job[str]":
        yield from ()
        return self._board.number

    def owners_files(self) -> "Job[Hex]":
        return _hex((yield from moving.owners_files()))

    def become_a_drive(self) -> "Job[str]":
        return remote.execute(moving.BECOME_A_DRIVE)

    def put_back(self, saves: "Hex") -> "Job[bool]":
        return moving.put_back(_files(saves))

    def log(self) -> "Job[str]":
        return ((yield from remote.read(_LOG)) or b"").hex()


def _files(files: "Hex") -> dict[str, bytes]:
    return {path: bytes.fromhex(data) for path, data in files.items()}


def _hex(files: dict[str, bytes]) -> "Hex":
    return {path: data.hex() if data else "" for path, data in files.items()}  # b"".hex() is bytes
