"""The limits of `led_cap_ma` that the wiring sets."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# What the lights may draw from a computer's port, and from any supply: see hardware/parts.md.
USB_PORT_CAP_MA = 250
WIRING_CAP_MA = 500


def caution(values: "dict[str, Any]") -> str | None:
    """What is allowed in these settings, and yet too much for a tower built to the guides."""
    cap = values.get("led_cap_ma", 0)
    if cap > WIRING_CAP_MA:
        return (
            f"led_cap_ma = {cap} is more than the tower's wiring can carry. It can overheat the "
            + f"Pico or trip the fuse. Use {WIRING_CAP_MA} or less, unless the lights have a "
            + "supply of their own."
        )
    if cap > USB_PORT_CAP_MA:
        return (
            f"led_cap_ma = {cap} can overload a computer's USB port. Use a charger of 1 A or more."
        )
    return None
