"""Saves that outlive a power cut: each record has two slots, and a save replaces the older."""

from moontower.store import slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Protocol

    class Files(Protocol):
        def read(self, path: str) -> "bytes | None": ...
        def write(self, path: str, data: bytes) -> None: ...


OLDER = "older"  # one slot is damaged, so the last step may be missing
LOST = "lost"  # no slot is good
NEWER = "newer"  # later firmware wrote it, so it is neither read nor replaced


class UnreadableError(Exception):
    """A save checks out, but makes no sense. Its args: the record's name, and what went wrong."""


def slot_paths(name: str) -> "tuple[str, str]":
    return f"saves/{name}.a", f"saves/{name}.b"


class _Record:
    """What a record's slots hold. They are read once; after that the tower knows."""

    def __init__(self, files: "Files", name: str) -> None:
        self.paths = slot_paths(name)
        self.payload: "bytes | None" = None
        self.version = slots.VERSION  # of the payload
        self.counter = 0
        self.flags = 0  # of the next slot to be written
        self.spare = 0  # the slot that can be replaced without risk
        self.written = True  # False while the payload is only in memory
        self.locked = False
        self.ruined = False  # neither slot is good
        self.notice: "str | None" = None

        good = 0
        damaged = paired = False
        for index in (0, 1):
            try:
                data = files.read(self.paths[index])
            except OSError:
                data = b"unreadable"
            if not data:  # a cut during a slot's first write leaves it empty; that is no damage
                continue
            slot = slots.unseal(data)
            if slot is None:
                damaged = True
                continue
            counter, flags, payload, version = slot
            good += 1
            self.locked = self.locked or version > slots.VERSION
            if counter >= self.counter:
                self.counter, self.payload, self.spare = counter, payload, 1 - index
                self.version, self.flags = version, slots.PAIRED
                paired = bool(flags & slots.PAIRED)

        if self.locked:
            self.payload, self.notice = None, NEWER
        elif damaged or (paired and good == 1):
            self.notice = OLDER if good else LOST
            self.ruined = not good


class Store:
    """Named records of bytes. Nothing is written until `flush`.

    One counter runs across all that have been read: the `records` at once, and others when needed.
    """

    def __init__(self, files: "Files", records: "Iterable[str]" = ()) -> None:
        self._files = files
        self._records: "dict[str, _Record]" = {}
        self._counter = 0  # the highest in any record read so far
        self._held: "_Record | None" = None
        self.saving = True
        for name in records:
            self.record(name)

    def load(self, name: str) -> "bytes | None":
        """The last payload saved, even if the flash would not take it, in today's format.

        Raises ValueError for an older one that cannot be upgraded.
        """
        record = self.record(name)
        if record.payload and record.version < slots.VERSION:
            from moontower.store.side.upgrades import upgrade

            record.payload = upgrade(name, record.version, record.payload)
            record.version = slots.VERSION
        return record.payload

    def save(self, name: str, payload: bytes) -> bool:
        """Whether `payload` is now safe on the flash. If not, it is kept until power-off."""
        self.hold(name, payload)
        self.flush()
        return self.record(name).written

    def hold(self, name: str, payload: bytes) -> None:
        """Take `payload` now, and leave the slow part to the next `flush`."""
        record = self._held = self.record(name)
        if not (record.written and record.counter == self._counter and record.payload == payload):
            self._counter += 1
            record.counter = self._counter
            record.payload, record.version = payload, slots.VERSION
            record.written = False

    def flush(self) -> None:
        """Write what is held, and with it whatever the flash refused or damaged earlier."""
        held, self._held = self._held, None
        if held is None:
            return
        waiting = [each for each in self._records.values() if not (each.written or each.locked)]
        for record in waiting:
            self._write(record)
            if record.ruined and record.written:
                # Mend both slots, or the new game would be called damaged at the next power-on.
                record.ruined = False
                self._write(record)
        self.saving = held.written and all([record.written for record in waiting])

    def has(self, name: str) -> bool:
        return bool(self.record(name).payload)

    def is_locked(self, name: str) -> bool:
        """Newer firmware wrote this record, so nothing is ever saved in it."""
        return self.record(name).locked

    def newest(self, names: "Iterable[str]") -> "str | None":
        """Which of these records was saved last."""
        latest, highest = None, -1
        for name in names:
            record = self.record(name)
            if record.payload is not None and record.counter > highest:
                latest, highest = name, record.counter
        return latest

    def take_notice(self, name: str) -> "str | None":
        """OLDER, LOST or NEWER if the players should be told, once each power-on."""
        record = self.record(name)
        notice, record.notice = record.notice, None
        if notice in (OLDER, LOST):
            record.written = False  # the next flush mends it, so it is not said at every power-on
        return notice

    def record(self, name: str) -> _Record:
        record = self._records.get(name)
        if record is None:
            record = self._records[name] = _Record(self._files, name)
            self._counter = max(self._counter, record.counter)
        return record

    def _write(self, record: _Record) -> None:
        data = slots.seal(record.counter, record.flags, record.payload or b"", record.version)
        try:
            self._files.write(record.paths[record.spare], data)
        except (OSError, MemoryError):
            return  # the next try goes to the same slot, so the good one is never at risk
        record.spare = 1 - record.spare
        record.flags = slots.PAIRED
        record.written = True
