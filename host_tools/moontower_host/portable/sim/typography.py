"""Undoes what editors and web pages do to typed text. Scripts and settings files share it."""

# What the fonts have beyond ASCII.
LETTERS = "ÀÁÂÃÄÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖŒÙÚÛÜŸàáâãäæçèéêëìíîïñòóôõöœùúûüÿß¡¿º"
# Some keyboards and files give a letter and its accent apart.
_ACCENTS = (
    ("\u0300", "AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
    ("\u0301", "AEIOUaeiou", "ÁÉÍÓÚáéíóú"),
    ("\u0302", "AEIOUaeiou", "ÂÊÎÔÛâêîôû"),
    ("\u0303", "ANOano", "ÃÑÕãñõ"),
    ("\u0308", "AEIOUYaeiouy", "ÄËÏÖÜŸäëïöüÿ"),
    ("\u0327", "Cc", "Çç"),
)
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
    """`text` with plain line ends, spaces, quotes and dashes, and each accent in its letter."""
    for plain, forms in _PLAIN_FOR:
        for form in forms:
            text = text.replace(form, plain)
    for accent, bare, accented in _ACCENTS:
        if accent in text:
            for letter, whole in zip(bare, accented):
                text = text.replace(letter + accent, whole)
    return text


def drawable(character: str) -> bool:
    """Whether the screen's reading font has it."""
    return " " <= character <= "~" or character in LETTERS
