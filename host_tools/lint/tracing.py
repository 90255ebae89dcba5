"""Follows a value back through the source, to the strings that it may have come from.

The firmware cannot afford an object for each name, so to the type checker they are all `str`.
This reads the code instead, without running it. What it cannot follow, it drops.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import NamedTuple

EACH = "<each>"  # any item of a sequence, or any key of a dict
ITEM = "<item>"  # any item of a sequence, or any value of a dict

Steps = tuple[int | str, ...]  # from a container to the string in it
Function = ast.FunctionDef | ast.Lambda
_SCOPES = (ast.Module, ast.FunctionDef, ast.Lambda, ast.ListComp, ast.GeneratorExp, ast.DictComp)
_PASS_ON = {"later", "list", "reversed", "sorted", "str", "tuple"}
_DEEPEST = 4


class Lead(NamedTuple):
    node: ast.AST
    steps: Steps = ()
    # False once the trail passes a test of the value, or a name that several classes share.
    sure: bool = True
    call: ast.Call | None = None  # whose function the trail is inside


def last_word(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


class Program:
    """`modules` are parsed files, by their dotted names."""

    def __init__(self, modules: Mapping[str, ast.Module]) -> None:
        self.parent: dict[ast.AST, ast.AST] = {}
        self._modules = modules
        self._module_names = {tree: name for name, tree in modules.items()}
        self._bound: dict[tuple[ast.AST, str], list[Lead]] = defaultdict(list)
        self._members: dict[str, list[tuple[ast.ClassDef | None, Lead]]] = defaultdict(list)
        self._callers: dict[ast.AST, list[tuple[ast.Call, bool]]] = defaultdict(list)
        self._next_leads: dict[Lead, list[Lead]] = {}
        for tree in modules.values():
            for node in ast.walk(tree):
                self.parent.update(dict.fromkeys(ast.iter_child_nodes(node), node))
        self.nodes = list(self.parent)
        for node in self.nodes:
            self._note_bindings(node)
        for node in self.nodes:
            if isinstance(node, ast.Call):
                for function, sure in self._called(node):
                    self._callers[function].append((node, sure))

    def origins(self, start: Lead, most: int) -> Iterator[Lead]:
        """Each string, plain or with places to fill, that `start` may be.

        It follows `most` leads, nearest first: some values could come from almost anywhere.
        """
        seen, leads = {start}, [start]
        for lead in islice(leads, most):
            if isinstance(lead.node, ast.Constant | ast.JoinedStr | ast.BinOp) and not lead.steps:
                yield lead
                continue
            if lead not in self._next_leads:
                self._next_leads[lead] = list(self._follow(lead))
            for further in self._next_leads[lead]:
                if further not in seen and len(further.steps) <= _DEEPEST:
                    seen.add(further)
                    leads.append(further)

    def module_of(self, node: ast.AST) -> str:
        *_, tree = self._around(node)
        assert isinstance(tree, ast.Module)
        return self._module_names[tree]

    def _around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            node = self.parent[node]
            yield node

    def _class_of(self, node: ast.AST) -> ast.ClassDef | None:
        return next((each for each in self._around(node) if isinstance(each, ast.ClassDef)), None)

    def _note_bindings(self, node: ast.AST) -> None:
        match node:
            case ast.Assign(targets, value):
                for target in targets:
                    self._bind(target, Lead(value))
            case ast.AnnAssign(target, _, ast.expr() as value) | ast.AugAssign(target, _, value):
                self._bind(target, Lead(value))
            case ast.For(target, items) | ast.comprehension(target, items):
                self._bind(target, Lead(items, (EACH,)))
            case ast.Call(ast.Attribute(target, "append" | "insert"), [*_, value]):
                self._bind(target, Lead(ast.Set([value])))
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
                self._bind_name(node, name, Lead(node))
            case ast.alias(name, other_name):
                self._bind_name(node, other_name or name, Lead(node))

    def _bind(self, target: ast.AST, lead: Lead) -> None:
        match target:
            case ast.Name(name):
                self._bind_name(target, name, lead)
            case ast.Attribute(owner, name):
                own = self._class_of(target) if last_word(owner) == "self" else None
                self._members[name].append((own, lead))
            case ast.Tuple(parts) if isinstance(lead.node, ast.Tuple) and not lead.steps:
                for part, value in zip(parts, lead.node.elts, strict=False):
                    self._bind(part, Lead(value))
            case ast.Tuple(parts):
                for index, part in enumerate(parts):
                    self._bind(part, lead._replace(steps=(*lead.steps, index)))
            case ast.Subscript(container, at) if not lead.steps and isinstance(lead.node, ast.expr):
                by_word = isinstance(getattr(at, "value", None), str)
                holder = ast.Dict([at], [lead.node]) if by_word else ast.Set([lead.node])
                self._bind(container, Lead(holder))

    def _bind_name(self, where: ast.AST, name: str, lead: Lead) -> None:
        scope = next(s for s in self._around(where) if isinstance(s, (*_SCOPES, ast.ClassDef)))
        if isinstance(scope, ast.ClassDef):
            self._members[name].append((scope, lead))
        else:
            self._bound[scope, name].append(lead)

    def _meanings(self, node: ast.AST) -> list[Lead]:
        """What is assigned to a name or an attribute, or defined by it."""
        if isinstance(node, ast.Name):
            scopes = (self._bound.get((scope, node.id)) for scope in self._around(node))
            return self._imported(next(filter(None, scopes), []))
        if not isinstance(node, ast.Attribute):
            return []
        if modules := self._modules_meant(node.value):
            return self._imported([x for m in modules for x in self._bound.get((m, node.attr), [])])
        members = self._members.get(node.attr, [])
        if not members and node.attr.isupper():  # a constant of a module that is chosen later
            return [x for m in self._module_names for x in self._bound.get((m, node.attr), [])]
        if last_word(node.value) == "self" and (own := self._class_of(node)):
            kin = self._lineage(own)
            found = [x for by, x in members if not by or by in kin or own in self._lineage(by)]
            # What a base class keeps may have come by way of any of its heirs.
            return [x._replace(sure=any(by is own for by, _ in members)) for x in found]
        sure = len({self._lineage(by)[-1] for by, _ in members if by}) <= 1
        return [lead._replace(sure=sure) for _, lead in members]

    def _imported(self, leads: list[Lead]) -> list[Lead]:
        found = []
        for lead in leads:
            source = self.parent.get(lead.node)
            if isinstance(lead.node, ast.alias) and isinstance(source, ast.ImportFrom):
                if module := self._modules.get(f"{source.module}.{lead.node.name}"):
                    found.append(Lead(module))
                elif module := self._modules.get(source.module or ""):
                    found += self._imported(self._bound.get((module, lead.node.name), []))
            else:
                found.append(lead)
        return found

    def _modules_meant(self, node: ast.AST) -> list[ast.Module]:
        return [lead.node for lead in self._meanings(node) if isinstance(lead.node, ast.Module)]

    def _lineage(self, start: ast.ClassDef) -> list[ast.ClassDef]:
        bases = [lead.node for base in start.bases for lead in self._meanings(base)]
        return [start] + [x for b in bases if isinstance(b, ast.ClassDef) for x in self._lineage(b)]

    def _called(self, call: ast.Call) -> Iterator[tuple[Function, bool]]:
        match call.func:
            case ast.Attribute(ast.Call(ast.Name("super")), name) if own := self._class_of(call):
                yield from ((f, False) for f, _ in self._method(self._lineage(own)[1:], name))
            case named:
                leads = self._meanings(named)
                if isinstance(named, ast.Name):  # as after `tell = dialogs.tell`
                    leads += [further for lead in leads for further in self._meanings(lead.node)]
                for lead in leads:
                    if isinstance(lead.node, ast.ClassDef):
                        yield from self._method(self._lineage(lead.node), "__init__")
                    elif isinstance(lead.node, Function):
                        yield lead.node, lead.sure

    def _method(self, lineage: list[ast.ClassDef], name: str) -> Sequence[tuple[Function, bool]]:
        bodies = (node for each in lineage for node in each.body)
        return [(f, True) for f in bodies if isinstance(f, ast.FunctionDef) and f.name == name][:1]

    def _follow(self, lead: Lead) -> Iterator[Lead]:
        def on(node: ast.AST, *steps: int | str, sure: bool = True) -> Lead:
            return Lead(node, steps, lead.sure and sure, lead.call)

        steps = lead.steps
        step, rest = (steps[0], steps[1:]) if steps else (None, ())
        match lead.node:
            case ast.Name() | ast.Attribute() as named:
                plain = not self._is_tested(named)
                for each in self._meanings(named):
                    if isinstance(each.node, ast.FunctionDef):  # a property
                        yield from (on(x, *steps, sure=False) for x in _results(each.node))
                    else:
                        yield on(each.node, *each.steps, *steps, sure=plain and each.sure)
            case ast.arg() as parameter:
                yield from self._arguments(parameter, lead)
            case ast.IfExp(_, one, other):
                yield from (on(one, *steps), on(other, *steps))
            case ast.BoolOp(operator, choices):
                last = 0 if isinstance(operator, ast.Or) else -1
                yield from (on(choice, *steps) for choice in choices[last:])
            case ast.BinOp(one, _, other):
                yield from (on(one, *steps), on(other, *steps, sure=not isinstance(step, int)))
            case ast.Subscript(container, ast.Slice()):
                yield from [on(container, *steps, sure=False)] if steps else []
            case ast.Subscript(container, ast.Constant(int() | str() as index)):
                yield on(container, index, *steps)
            case ast.Subscript(container):
                yield on(container, ITEM, *steps)
            case ast.Tuple(items) | ast.List(items) if isinstance(step, int):
                yield from (on(item, *rest) for item in items[step : step + 1])
            case ast.Tuple(items) | ast.List(items) | ast.Set(items) if steps:
                yield from (on(item, *rest) for item in items)
            case ast.Dict(keys, values) if steps:
                for key, value in zip(keys, values, strict=True):
                    if step == EACH:
                        yield from [on(key, *rest)] if key else []
                    elif step == ITEM or getattr(key, "value", step) == step:
                        yield on(value, *rest)
            case ast.ListComp(item) | ast.GeneratorExp(item) if steps:
                yield on(item, *rest)
            case ast.Call(ast.Name("tr" | "trc" | "trn")):
                pass  # a text for players is no name
            case ast.Call(ast.Name("getattr"), [owner, ast.Constant(str(name)), *_]):
                yield on(ast.Attribute(owner, name), *steps)
            case ast.Call(ast.Name(name), [value]) if name in _PASS_ON:
                yield on(value, *steps)
            case ast.Call(ast.Attribute(value, "encode" | "decode")):
                yield on(value, *steps)
            case ast.Call(ast.Attribute(table, "get"), [_, *default]):
                yield from (on(table, ITEM, *steps), *(on(value, *steps) for value in default))
            case ast.Call(ast.Name("enumerate"), [items, *_]) if rest[:1] == (1,):
                yield on(items, EACH, *rest[1:])
            case ast.Call(ast.Name("zip"), columns) if rest and isinstance(rest[0], int):
                yield from (on(items, EACH, *rest[1:]) for items in columns[rest[0] :][:1])
            case ast.Call() as call:
                for function, sure in self._called(call):
                    yield from (
                        Lead(x, steps, lead.sure and sure, call) for x in _results(function)
                    )

    def _arguments(self, parameter: ast.arg, lead: Lead) -> Iterator[Lead]:
        function = self.parent[self.parent[parameter]]
        assert isinstance(function, Function)
        signature = function.args
        plain = [each for each in signature.args if each.arg != "self"]
        defaults = dict(zip(plain[::-1], signature.defaults[::-1], strict=False))
        if parameter in defaults:
            yield lead._replace(node=defaults[parameter])
        calls = self._callers[function]
        for call, sure in [each for each in calls if each[0] is lead.call] or calls:
            given = [
                (each.value, lead.steps) for each in call.keywords if each.arg == parameter.arg
            ]
            place = plain.index(parameter) if parameter in plain else -1
            for at, argument in enumerate(call.args[: place + 1]):
                if isinstance(argument, ast.Starred):
                    given.append((argument.value, (place - at, *lead.steps)))
                    break
                if at == place:
                    given.append((argument, lead.steps))
            yield from (Lead(node, steps, lead.sure and sure) for node, steps in given)

    def _is_tested(self, named: ast.Name | ast.Attribute) -> bool:
        """Whether its function compares it with anything, and so may keep some values out."""
        function = next((f for f in self._around(named) if isinstance(f, ast.FunctionDef)), named)
        return last_word(named) in _tested_in(function)


@cache
def _tested_in(function: ast.AST) -> set[str]:
    return {last_word(node.left) for node in ast.walk(function) if isinstance(node, ast.Compare)}


def _results(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.Lambda):
        yield node.body
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return) and child.value:
            yield child.value
        elif not isinstance(child, Function | ast.expr):
            yield from _results(child)
