"""The most that `led_cap_ma` may be on a computer's USB port."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

USB_PORT_CAP_MA = 250  # see hardware/parts.md


def caution(values: "dict[str, Any]") -> str | None:
    """What the wiring can carry, and yet a computer may not supply."""
    cap = values.get("led_cap_ma", 0)
    if cap > USB_PORT_CAP_MA:
        return f"{cap} mA of light can overload a computer's port. Use a charger of 1 A or more."
    return None
