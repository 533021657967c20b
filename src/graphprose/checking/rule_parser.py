"""What a text says of a link rule: its clauses, and how they are joined."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from graphprose.checking.rule_tokens import Token
from graphprose.linkspec.rule import MAX_DEPTH

UNCLEAR = "unclear"
"""The operator of parts that are joined by no connective, or by different ones with nothing to group them."""

_NAMES = ("property", "side")
_ANCHORS = ("measure", "number")
_JOINTS = ("and", "or", "unless", ",", ";", ".")
_OPERATORS = {"and": "all", "or": "any"}
# How tightly a joint binds. Predicates that share their subject bind tightest.
_STOP, _COMMA, _WORD, _SHARED = range(4)


class Clause(Struct):
    """One comparison."""

    tokens: list[Token]
    subject: list[Token]
    """Its properties and sides, which may be those of the clause before."""
    negated: bool = False

    def values(self, kind: str) -> list[str]:
        return [
            token.value for token in (self.subject if kind in (*_NAMES, "or") else self.tokens) if token.kind == kind
        ]

    @property
    def span(self) -> tuple[int, int]:
        return self.tokens[0].start, self.tokens[-1].end


class Joined(Struct):
    operator: str
    parts: "list[Said]"


Said = Clause | Joined


class _Joint(NamedTuple):
    word: str
    strength: int


_Symbol = Clause | _Joint | Token


def read(tokens: Sequence[Token], *, denied: bool = False) -> Said | None:
    """The tree of a text, with negations moved down to the clauses and groups of one kind opened up.

    A `denied` text says when there is no link.
    """
    items: list[tuple[int, list[Token]]] = [(-1, [])]
    for token in tokens:
        if token.kind == "item":
            items.append((int(token.value), []))
        else:
            items[-1][1].append(token)
    tree = _item(items[::-1], 0)
    return tree and _plain(tree, denied)


def clauses_of(tree: Said | None) -> list[Clause]:
    if isinstance(tree, Joined):
        return [clause for part in tree.parts for clause in clauses_of(part)]
    return [tree] if tree else []


def _item(stack: list[tuple[int, list[Token]]], depth: int) -> Said | None:
    """The next item of a list with all that is indented below it."""
    indent, tokens = stack.pop()
    children: list[Said] = []
    edges: set[str] = set()
    while stack and stack[-1][0] > indent and depth <= 2 * MAX_DEPTH:
        words = [token.kind for token in stack[-1][1] if token.kind not in ",;."]
        edges |= {*words[:1], *words[-1:]} & _OPERATORS.keys()
        children += filter(None, [_item(stack, depth + 1)])
    tags = [token.value for token in tokens if token.kind == "tag"]
    tokens = [token for token in tokens if token.kind != "tag"]
    headings = [token for token in tokens if token.kind == "heading"]
    tree: Said | None
    if children and headings:
        before, after = tokens[: tokens.index(headings[-1])], tokens[tokens.index(headings[-1]) :]
        amounts = [token.value for token in after if token.kind in ("number", "property")]
        below = _headed(" ".join([headings[-1].value, *amounts]), children)
        tree = _Inline([*_symbols(before), Token(0, 0, "list")], below).sequence()
    elif children:
        below = Joined(_OPERATORS[edges.pop()] if len(edges) == 1 else UNCLEAR, children)
        tree = _Inline([*_symbols(tokens), Token(0, 0, "list")], below).sequence()
    else:
        tree = _Inline(_symbols(tokens)).sequence()
    for tag in tags:
        tree = tree and Joined(tag, [tree])
    return tree


def _headed(heading: str, parts: list[Said]) -> Said:
    if heading.startswith("not"):
        return Joined("not", [Joined(heading.removeprefix("not").lstrip("_") or "all", parts)])
    return Joined(heading, parts)


def _symbols(tokens: list[Token]) -> list[_Symbol]:
    """Clauses, with the joints, brackets and headings between them."""
    symbols: list[_Symbol] = []
    current: list[Token] = []

    def close() -> None:
        if any(token.kind in _ANCHORS for token in current):
            symbols.append(_clause(current[:], symbols))
        current.clear()

    stream = list(_without_asides(tokens))
    for number, token in enumerate(stream):
        anchored = any(held.kind in _ANCHORS for held in current)
        if token.kind in _JOINTS and (
            token.kind == "." or not current or (anchored and not _within_subject(current, stream[number:]))
        ):
            close()
            strength = _WORD if token.kind.isalpha() else _COMMA if token.kind == "," else _STOP
            joint = _Joint(token.kind if token.kind.isalpha() else "", strength)
            if symbols and isinstance(previous := symbols[-1], _Joint):
                joint = _Joint(joint.word or previous.word, min(strength, previous.strength))
                symbols.pop()
            symbols.append(joint)
        elif token.kind in ("(", ")", "heading") or (token.kind in ("both", "either") and not current):
            close()
            symbols.append(token)
        else:
            current.append(token)
    close()
    return symbols


def _without_asides(tokens: list[Token]) -> Iterator[Token]:
    """A bracket that opens inside a clause holds a measure or a threshold, or preparation, which is not checked."""
    aside: list[Token] = []
    depth, in_clause = 0, False
    for token in tokens:
        if depth or (token.kind == "(" and in_clause):
            depth += (token.kind == "(") - (token.kind == ")")
            aside.append(token)
            if not depth:
                if not any(held.kind == "after" for held in aside):
                    yield from (held for held in aside if held.kind in (*_ANCHORS, "bound"))
                aside.clear()
        elif token.kind != "after":
            in_clause = token.kind not in (*_JOINTS, "(", "both", "either", "heading", "not")
            yield token


def _within_subject(clause: list[Token], rest: list[Token]) -> bool:
    """Whether a joint after a measure stands between the things compared: "the Jaro similarity of a and b"."""
    joint, following = rest[0], rest[1:2]
    if not following or clause[-1].kind not in (*_NAMES, "subject") or joint.kind not in ("and", "or", ","):
        return False
    if clause[-1].kind == following[0].kind == "property" and following[0].start - clause[-1].end <= len(" oder "):
        return True
    measure_first = next(token for token in clause if token.kind in (*_ANCHORS, "property")).kind in _ANCHORS
    unpaired = not any(token.kind == "and" for token in clause)
    return joint.kind == "and" and measure_first and unpaired and following[0].kind in (*_NAMES, "subject")


def _clause(tokens: list[Token], before: list[_Symbol]) -> Clause:
    negated = sum(token.kind == "not" for token in tokens) % 2 == 1
    previous = next((symbol for symbol in reversed(before) if isinstance(symbol, Clause)), None)
    if previous and not any(token.kind in (*_NAMES, "subject") for token in tokens):
        if isinstance(joint := before[-1], _Joint):
            before[-1] = joint._replace(strength=_SHARED)
        return Clause(tokens, previous.subject, negated)
    return Clause(tokens, [token for token in tokens if token.kind in (*_NAMES, "or")], negated)


class _Inline:
    """Groups a run of clauses by brackets, "both" and "either", and punctuation."""

    def __init__(self, symbols: list[_Symbol], below: Said | None = None) -> None:
        self._symbols, self._below, self._depth = symbols[::-1], below, 0

    def sequence(self, default: str = UNCLEAR, only: str | None = None) -> Said | None:
        """Operands up to a closing bracket or, after "both" or "either", up to another connective than `only`."""
        operands: list[Said] = []
        joints: list[_Joint] = []
        joint, excepts = _Joint("", _WORD), False
        while self._symbols:
            symbol = self._symbols[-1]
            closes = isinstance(symbol, Token) and symbol.kind == ")"
            if self._depth and (closes or (only and isinstance(symbol, _Joint) and _ends(symbol, only, joints))):
                break
            self._symbols.pop()
            if isinstance(symbol, _Joint):
                joint = symbol
            elif operand := self._operand(symbol):
                joints += [joint] if operands else []
                excepts |= joint.word == "unless" and not operands
                operands.append(operand)
                joint = _Joint("", _WORD)
        tree = _grouped(operands, joints, default) if operands else None
        return Joined("not", [tree]) if tree and excepts else tree

    def _operand(self, symbol: Clause | Token) -> Said | None:
        if isinstance(symbol, Clause):
            return symbol
        if symbol.kind == "list":
            return self._below
        if symbol.kind == ")" or self._depth > MAX_DEPTH:
            return None
        self._depth += 1
        if symbol.kind == "heading":
            operator = symbol.value.removeprefix("not").lstrip("_") or UNCLEAR
            inner = self.sequence(operator)
            tree = inner and _headed(
                symbol.value, inner.parts if isinstance(inner, Joined) and inner.operator == operator else [inner]
            )
        else:
            tree = self.sequence(only={"both": "and", "either": "or"}.get(symbol.kind))
            if symbol.kind == "(" and self._symbols:
                self._symbols.pop()
        self._depth -= 1
        return tree


def _ends(joint: _Joint, only: str, taken: list[_Joint]) -> bool:
    if joint.strength == _SHARED:
        return False
    return joint.word not in (only, "") or any(
        other.word == only and joint.strength < other.strength < _SHARED for other in taken
    )


def _grouped(operands: list[Said], joints: list[_Joint], default: str) -> Said:
    if not joints:
        return operands[0]
    # "Unless" takes in the rest of the sentence.
    cut = next((number for number, joint in enumerate(joints) if joint.word == "unless"), None)
    if cut is not None:
        rest = [_Joint("or", _STOP) if joint.word == "unless" else joint for joint in joints[cut + 1 :]]
        exception = Joined("not", [_grouped(operands[cut + 1 :], rest, default)])
        return Joined("all", [_grouped(operands[: cut + 1], joints[:cut], default), exception])
    weakest = min(joint.strength for joint in joints)
    cuts = [number for number, joint in enumerate(joints) if joint.strength == weakest]
    # In "a, b and c" a comma means what the connective after it does.
    words = {joints[number].word for number in cuts} - {""} or {
        joint.word for joint in joints[cuts[-1] :] if weakest
    } - {""}
    operator = _OPERATORS[words.pop()] if len(words) == 1 else UNCLEAR if words else default
    starts, ends = [0, *(number + 1 for number in cuts)], [*cuts, len(joints)]
    return Joined(
        operator, [_grouped(operands[a : b + 1], joints[a:b], default) for a, b in zip(starts, ends, strict=True)]
    )


def _plain(tree: Said, negated: bool) -> Said:
    if isinstance(tree, Clause):
        return Clause(tree.tokens, tree.subject, tree.negated != negated)
    if tree.operator == "not" or (tree.operator in ("all", "any", UNCLEAR) and len(tree.parts) == 1):
        return _plain(tree.parts[0], negated != (tree.operator == "not"))
    if tree.operator not in ("all", "any"):
        return Joined(
            f"not {tree.operator}" if negated else tree.operator, [_plain(part, False) for part in tree.parts]
        )
    operator = {"all": "any", "any": "all"}[tree.operator] if negated else tree.operator
    parts: list[Said] = []
    for part in (_plain(part, negated) for part in tree.parts):
        parts += part.parts if isinstance(part, Joined) and part.operator == operator else [part]
    return Joined(operator, parts)
