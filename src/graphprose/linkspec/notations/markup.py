"""XML elements that know their line. A DOCTYPE is skipped: nothing is ever fetched."""

import re
from collections.abc import Iterator
from decimal import Decimal
from xml.parsers import expat

from graphprose.errors import InputError
from graphprose.linkspec.notations.expression import NUMBER
from graphprose.linkspec.rule import MAX_DEPTH

# The elements of a file that lie around its rule.
_FRAME_DEPTH = 8
# A `<` in the middle of a word is more likely part of a password than the start of a tag.
_MARKUP = re.compile(r"((?:</|(?<![^\s>])<)[\w:]+)|[^\s<>/=\"'&]")


class Element:
    def __init__(self, tag: str, attributes: dict[str, str], source: str | None, line: int | None = None) -> None:
        self.tag, self.attributes, self.source, self.line = tag.rpartition(":")[2], attributes, source, line
        self.children: list[Element] = []
        self.pieces: list[str] = []

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()

    def all(self, *tags: str) -> "list[Element]":
        return [child for child in self.children if child.tag in tags]

    def first(self, *tags: str) -> "Element | None":
        return next(iter(self.all(*tags)), None)

    def text_of(self, tag: str) -> str:
        child = self.first(tag)
        return child.text if child else ""

    def walk(self, tag: str) -> "Iterator[Element]":
        """This element and all below it that have the tag."""
        if self.tag == tag:
            yield self
        for child in self.children:
            yield from child.walk(tag)

    def fault(self, cause: str, remedy: str | None = None) -> InputError:
        return InputError(cause, self.source, self.line, remedy=remedy)

    def need(self, tag: str) -> "Element":
        if child := self.first(tag):
            return child
        raise self.fault(f"{self.tag} has no {tag}", f"Add a {tag} element to it.")

    def attribute(self, name: str) -> str:
        if value := self.attributes.get(name, "").strip():
            return value
        raise self.fault(f"{self.tag} has no {name}", f'Add {name}="..." to it.')

    def number(self, text: str | None, what: str) -> Decimal | None:
        if text is None or not text.strip():
            return None
        if not re.fullmatch(NUMBER, text.strip()):
            raise self.fault(f"the {what} {text[:40]!r} is not a number", "Write it as in 0.8, with a decimal point.")
        return Decimal(text.strip())


def parse_xml(content: str | bytes, source: str | None) -> Element:
    parser = expat.ParserCreate()
    # XML forbids blank lines before the declaration, but pasted text often has them.
    body = content.lstrip()
    skipped = len(content[: len(content) - len(body) + 1].splitlines()) - 1
    stack = [Element("", {}, source)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag, attributes, source, parser.CurrentLineNumber + skipped)
        if len(stack) > MAX_DEPTH + _FRAME_DEPTH:
            raise element.fault(f"the rule is nested more than {MAX_DEPTH} deep", "Make it flatter.")
        stack[-1].children.append(element)
        stack.append(element)

    def skipped_entity(name: str, is_parameter: bool) -> None:
        # Beside a DOCTYPE, the parser would drop the entity from the text without a word.
        if not is_parameter and all(element.tag != "ENDPOINT" for element in stack):
            cause = f"the entity &{name}; is not defined in this file"
            raise InputError(cause, source, parser.CurrentLineNumber + skipped, remedy="Write out what it stands for.")

    parser.SkippedEntityHandler = skipped_entity
    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _tag: stack.pop()
    parser.CharacterDataHandler = lambda text: stack[-1].pieces.append(text)
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        cause = f"the XML is malformed: {expat.ErrorString(error.code)}"
        inner = next((element for element in stack if element.tag == "ENDPOINT"), stack[-1])
        wanted = f"The element {inner.tag} from line {inner.line} is still open." if len(stack) > 1 else ""
        if isinstance(body, bytes) and body[parser.ErrorByteIndex :][:1] >= b"\x80":
            wanted = "Save the file as UTF-8, or declare its encoding."
        remedy = f"{_picture(body, error.lineno, error.offset)}\n{wanted}".rstrip()
        raise InputError(cause, source, error.lineno + skipped, error.offset + 1, remedy) from None
    except (LookupError, ValueError) as error:
        raise InputError(f"the XML cannot be decoded: {error}", source, remedy="Save the file as UTF-8.") from None
    return stack[0].children[0]


def _picture(content: str | bytes, line: int, column: int) -> str:
    """The line with a caret. Only its markup shows, since the rest may be a password."""
    lines = (content if isinstance(content, str) else content.decode(errors="replace")).split("\n")
    masked = _MARKUP.sub(lambda match: match[1] or "·", lines[line - 1] if line <= len(lines) else "")
    start = max(column - 60, 0)
    shown = re.sub(r"\s", " ", masked[start : column + 60]).rstrip()
    return f"  {shown}\n  {' ' * (column - start)}^"
