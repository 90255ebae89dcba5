import errno

import pytest

from moontower.games import RECORDS
from moontower.store import LOST, NEWER, OLDER, Store, slot_paths, slots

A, B = slot_paths("vault")


class Files(dict):
    full = False

    def __init__(self, *contents):
        super().__init__(*contents)
        self.reads, self.writes = [], []

    def read(self, path):
        self.reads.append(path)
        return self.get(path)

    def write(self, path, data):
        self.writes.append(path)
        if self.full:
            self[path] = data[:5]  # `with open(...)` commits what it has got
            raise OSError(errno.ENOSPC, "full")
        self[path] = data


def saved(*payloads):
    files = Files()
    for payload in payloads:
        assert Store(files).save("vault", payload)
    return Files(files)


def boot(files):
    store = Store(files)
    return store.load("vault"), store.take_notice("vault")


def test_a_new_tower_has_nothing_and_says_nothing():
    assert boot(Files()) == (None, None)
    assert Store(Files()).newest(RECORDS) is None


def test_saves_take_turns_in_the_two_slots():
    files = Files()
    store = Store(files)
    for step in range(5):
        store.save("vault", bytes([step]))
        assert boot(files) == (bytes([step]), None)
    assert files.writes == [A, B, A, B, A]


def test_boot_writes_nothing_and_no_slot_is_ever_read_twice():
    files = saved(b"one", b"two")
    files[B] = b"damaged"
    store = Store(files, RECORDS)
    assert store.load(store.newest(RECORDS)) == b"one"
    assert files.writes == []
    store.save("haunted", b"three")
    assert len(files.reads) == len(set(files.reads)) == 2 * len(RECORDS)


def test_the_newest_record_is_known_across_power_cuts():
    files = Files()
    for name in ["vault", "vault", "vault", "haunted", "showdown", "haunted", "vault"]:
        Store(files, RECORDS).save(name, b"same")
        Store(files).save("settings", name.encode())
        assert Store(files).newest(["haunted", "vault", "showdown"]) == name


def test_saving_what_is_already_there_spares_the_flash():
    files = saved(b"one")
    assert Store(files).save("vault", b"one")
    assert files.writes == []


def test_any_flipped_bit_falls_back_to_the_other_slot_and_says_so():
    files = saved(b"one", b"two")
    for bit in range(8 * len(files[B])):
        damaged = bytearray(files[B])
        damaged[bit // 8] ^= 1 << bit % 8
        assert boot(Files(files | {B: bytes(damaged)})) == (b"one", OLDER)


def test_a_slot_cut_to_any_length_or_deleted_falls_back_and_says_so():
    files = saved(b"one", b"two", b"three")
    for length in range(len(files[A])):
        assert boot(Files(files | {A: files[A][:length]})) == (b"two", OLDER)
    del files[A]
    assert boot(files) == (b"two", OLDER)


def test_a_slot_that_cannot_be_read_counts_as_damaged():
    class Corrupt(Files):
        def read(self, path):
            if path == B:
                raise OSError(84)  # littlefs's own "corrupt"
            return super().read(path)

    assert boot(Corrupt(saved(b"one", b"two"))) == (b"one", OLDER)


def test_the_empty_file_left_by_a_cut_in_a_first_write_is_no_damage():
    assert boot(Files({A: b""})) == (None, None)
    assert boot(Files(saved(b"one") | {B: b""})) == (b"one", None)


def test_the_next_save_replaces_the_damaged_slot_and_not_the_good_one():
    files = saved(b"one", b"two", b"three")
    files[A] = b"damaged"
    Store(files).save("vault", b"four")
    assert files.writes == [A]
    assert boot(files) == (b"four", None)


def test_with_both_slots_bad_the_game_is_lost_and_that_is_said_once():
    store = Store(Files({A: b"damaged", B: b"damaged as well"}))
    assert store.load("vault") is None
    assert [store.take_notice("vault"), store.take_notice("vault")] == [LOST, None]


def test_a_new_game_after_a_lost_one_is_not_called_damaged():
    files = Files({A: b"damaged", B: b"damaged as well"})
    Store(files).save("vault", b"new")
    assert boot(files) == (b"new", None)


@pytest.mark.parametrize("path", [A, B])
def test_a_save_from_a_newer_version_is_left_untouched(path):
    files = saved(b"one", b"two")
    files[path] = slots.seal(3, slots.PAIRED, b"future", version=slots.VERSION + 1)
    assert boot(files) == (None, NEWER)
    store = Store(files)
    assert store.newest(RECORDS) is None
    assert not store.save("vault", b"mine")
    assert not store.saving
    assert files.writes == []
    assert store.save("haunted", b"other games still save")


def test_a_save_that_the_heap_has_no_room_for_goes_with_the_next_one():
    def no_room(_path, _data):
        raise MemoryError

    files = saved(b"one")
    store = Store(files)
    files.write = no_room
    assert not store.save("vault", b"two")
    del files.write
    assert store.save("haunted", b"another game")
    assert boot(files) == (b"two", None)


def test_on_a_full_flash_play_goes_on_in_memory_and_the_last_good_save_stays():
    files = saved(b"one", b"two")
    store = Store(files)
    files.full = True
    assert [store.save("vault", step) for step in (b"three", b"four")] == [False, False]
    assert (store.saving, store.load("vault")) == (False, b"four")
    assert boot(files)[0] == b"two"

    files.full = False
    assert store.save("vault", b"four")
    assert store.saving
    assert boot(files) == (b"four", None)
