"""The tower's hardware, as the rest of the firmware sees it. `pico.build()` makes the real one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from moontower.board.buttons import Buttons
    from moontower.board.display import Display
    from moontower.board.lights import Lights
    from moontower.board.piezo import Piezo
    from moontower.board.ports import Clock, NoiseSource, Storage
    from moontower.board.usb import Usb
    from moontower.store.settings import Settings


class Board:
    """The drivers, and the few services of the chip itself."""

    def __init__(
        self,
        *,
        buttons: "Buttons",
        display: "Display",
        lights: "Lights",
        piezo: "Piezo",
        motion: "Callable[[], bool]",
        noise: "NoiseSource",
        files: "Storage",
        usb: "Usb",
        clock: "Clock",
        urandom: "Callable[[int], bytes]",
        unique_id: "Callable[[], bytes]",
        collect: "Callable[[], int | None]",
    ) -> None:
        self.buttons = buttons
        self.display = display
        self.lights = lights
        self.piezo = piezo
        self.motion = motion  # whether the sensor sees any now; False if there is none
        self.noise = noise
        self.files = files
        self.usb = usb
        self.ticks_ms = clock.ticks_ms
        self.ticks_us = clock.ticks_us
        self.urandom = urandom
        self.unique_id = unique_id
        self.collect = collect
        self.untidy = False  # set it to have garbage collected at the next rest
        self.free: int | None = None  # the bytes that the last collection left, if it says

    def configure(self, settings: "Settings") -> None:
        """Tell the drivers which parts are fitted."""
        without_ack = settings.screen_without_ack
        self.display.configure(settings.controller, settings.flip, without_ack)
        counts = settings.key_pixels, settings.tower_pixels, settings.moon_pixels
        self.lights.configure(settings.colour_order, settings.led_cap_ma, counts)

    def rest(self, ms: int) -> None:
        """Sleep for `ms`, or until a button moves."""
        if self.untidy:
            self.untidy = False
            self.free = self.collect()
        self.buttons.rest(ms)
