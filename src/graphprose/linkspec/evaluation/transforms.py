"""The preparation of values, as LIMES and Silk carry it out."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from urllib.parse import unquote

from graphprose.errors import UsageError
from graphprose.linkspec.rule import Transform

Settings = dict[str, str]


def without_accents(text: str) -> str:
    return "".join(
        character for character in unicodedata.normalize("NFKD", text) if not unicodedata.combining(character)
    )


def _last_part(text: str) -> str:
    return re.split("[/#]", text)[-1]


def _regex_replace(text: str, settings: Settings) -> str:
    # Java writes a group as $1, and a backslash quotes the next character.
    template = re.sub(
        r"\$(\d)|\\(.)|(\\)",
        lambda m: rf"\g<{m[1]}>" if m[1] else (m[2] or m[3]).replace("\\", r"\\"),
        settings.get("replace", ""),
    )
    return re.sub(settings.get("regex", ""), template, text)


def _number(text: str) -> str:
    return re.sub(r"[^\d.-]", "", text) or "0"


_ONE_FOR_ONE: dict[str, Callable[[str, Settings], str]] = {
    "lowerCase": lambda text, _: text.lower(),
    "upperCase": lambda text, _: text.upper(),
    "trim": lambda text, _: text.strip(),
    "nolang": lambda text, _: text,
    "number": lambda text, _: _number(text),
    "removeBlanks": lambda text, _: text.replace(" ", ""),
    "removeSpecialChars": lambda text, _: re.sub(r"[\W_]", "", text),
    "removeParentheses": lambda text, _: re.sub(r"\s*\([^()]*\)", "", text).strip(),
    "alphaReduce": lambda text, _: re.sub(r"[^\w\s]|[\d_]", "", text),
    "numReduce": lambda text, _: re.sub(r"\D", "", text),
    "regularAlphabet": lambda text, _: re.sub(r"[^A-Za-z0-9 ]", "", text),
    "normalizeChars": lambda text, _: without_accents(text),
    "replace": lambda text, settings: text.replace(settings.get("search", ""), settings.get("replace", "")),
    "regexReplace": _regex_replace,
    "stripPrefix": lambda text, settings: text.removeprefix(settings.get("prefix", "")),
    "stripPostfix": lambda text, settings: text.removesuffix(settings.get("postfix", "")),
    "stripUriPrefix": lambda text, _: unquote(_last_part(text)).replace("_", " ") if "://" in text else text,
    "localName": lambda text, _: _last_part(text),
    "uriAsString": lambda text, _: _last_part(text).replace("_", " "),
    "celsius": lambda text, _: str((float(_number(text)) - 32) * 5 / 9),
    "fahrenheit": lambda text, _: str(float(_number(text)) * 9 / 5 + 32),
}


def apply(transform: Transform, texts: list[str]) -> list[str]:
    settings = dict(transform.parameters)
    try:
        if transform.name in _ONE_FOR_ONE:
            return [_ONE_FOR_ONE[transform.name](text, settings) for text in texts]
        if transform.name == "tokenize":
            return [word for text in texts for word in re.split(settings.get("regex") or r"\s", text) if word]
        if transform.name == "split":
            part = int(settings.get("part", 1))
            return [piece for text in texts for piece in text.split(settings.get("splitChar") or ",")[part - 1 : part]]
    except (re.error, ValueError) as error:
        raise UsageError(f"the transform {transform.name} cannot be run on these records: {error}.") from error
    if transform.name == "concat":
        return texts
    raise UsageError(f"the transform {transform.name} cannot be run on records. Leave out --source and --target.")


def join(rows: Iterable[tuple[str, ...]], transforms: tuple[Transform, ...]) -> tuple[list[str], tuple[Transform, ...]]:
    """One text for each row of parts, and the transforms that are still to be applied."""
    first = transforms[0] if transforms else None
    if first is None:
        return [" ".join(row) for row in rows], ()
    if first.name == "concat":
        return [dict(first.parameters).get("glue", "").join(row) for row in rows], transforms[1:]
    if first.name == "toWktPoint":
        return [f"POINT({' '.join(row)})" for row in rows], transforms[1:]
    # Silk applies any other transform to the values of all its inputs.
    return [text for row in rows for text in row], transforms
