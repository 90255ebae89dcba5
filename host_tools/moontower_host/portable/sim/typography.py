"""Undoes what editors and web pages do to typed text. Scripts and settings files share it."""

_PLAIN_FOR = (
    ("\n", ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")),
    (" ", "\u00a0\u2009\u202f\u3000"),
    ('"', "\u201c\u201d\u201e\u00ab\u00bb"),
    ("'", "\u2018\u2019\u201a"),
    ("-", "\u2010\u2011\u2013\u2014\u2212"),
    ("...", "\u2026"),
    ("", "\ufeff\u200b\u00ad\x1a"),  # these cannot be seen
)


def straighten(text: str) -> str:
    """`text` with plain line ends, spaces, quotes and dashes."""
    for plain, forms in _PLAIN_FOR:
        for form in forms:
            text = text.replace(form, plain)
    return text
