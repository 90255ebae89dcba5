"""A payload keeps the version that wrote it until it has really been upgraded."""

from moontower.rules._packing import unpack
from moontower.store import OLDER, Store, slots
from moontower_host.portable.sim.hardware import Hardware
from support.save_fixtures import FIXTURES

FIRST = (FIXTURES / "v1" / "saves" / "haunted.a").read_bytes()


def store_on(files):
    return Store(Hardware(files).flash)


def test_an_old_payload_is_upgraded_in_memory_and_left_alone_on_the_flash():
    files = {"saves/haunted.a": FIRST}
    assert unpack(slots.unseal(FIRST)[2])[0] == b"\1"
    assert unpack(store_on(files).load("haunted"))[0][:2] == b"\1\0"
    assert files == {"saves/haunted.a": FIRST}


def test_mending_a_slot_does_not_stamp_an_old_payload_as_new():
    files = {"saves/haunted.a": FIRST, "saves/haunted.b": b"damaged"}
    store = store_on(files)
    assert store.take_notice("haunted") == OLDER
    store.save("settings", b"{}")
    assert slots.unseal(files["saves/haunted.b"])[2:] == (slots.unseal(FIRST)[2], 1)


def test_a_slot_mended_after_the_upgrade_is_not_upgraded_twice():
    files = {"saves/haunted.a": FIRST, "saves/haunted.b": b"damaged"}
    store = store_on(files)
    upgraded = store.load("haunted")
    store.take_notice("haunted")
    store.save("settings", b"{}")
    assert slots.unseal(files["saves/haunted.b"])[2:] == (upgraded, slots.VERSION)
    assert store_on(files).load("haunted") == upgraded
