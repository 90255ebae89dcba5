"""Finds the marked texts in Python source."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from moontower.words.reader import names

# The arguments that each function begins with.
_ARGUMENTS = {
    "tr": ("text", "context"),
    "later": ("text", "context"),
    "trc": ("context", "text"),
    "trn": ("text", "many", "n", "context"),
}
_NO_PLACES = ("context", "spoken")


@dataclass(frozen=True)
class Mark:
    """A call with its text written out in it."""

    call: ast.Call
    function: str
    text: str
    many: str
    context: str
    spoken: str
    places: dict[str, ast.expr]

    @property
    def unfilled(self) -> set[str]:
        """The places for which the call gives no value."""
        if self.function == "later" or "" in self.places:  # which stands for **places
            return set()
        return {*names(self.text + self.many + self.spoken)} - {*self.places}


def marks(tree: ast.AST) -> Iterator[Mark]:
    for call in ast.walk(tree):
        match call:
            case ast.Call(func=ast.Name(id=function)) if function in _ARGUMENTS:
                given = dict(zip(_ARGUMENTS[function], call.args, strict=False))
                places = {each.arg or "": each.value for each in call.keywords}
                given |= {name: places.pop(name) for name in _NO_PLACES if name in places}
                if "n" in given:
                    places["n"] = given.pop("n")
                texts = {name: _literal(value) for name, value in given.items()}
                if texts.get("text") and all(texts.values()):
                    fields = (texts.get(name, "") for name in ("text", "many", *_NO_PLACES))
                    yield Mark(call, function, *fields, places=places)  # type: ignore[misc, arg-type]


def _literal(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
