"""Contexts, from the user's files and never from the network, and what they make of a document's keys."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from graphprose.errors import InputError
from graphprose.readers.jsonld import linked_art, schema_org
from graphprose.readers.jsonld.syntax import Repeated, load_json
from graphprose.readers.limits import DEEPEST_JSON, too_deep
from graphprose.readers.source import Source

Contexts = Mapping[str, Source]
"""Context files, each under the URL that it stands for, or else under its own name."""


class Term(NamedTuple):
    """What a context says of a key, as far as it bears on preparing a document."""

    iri: str | None = None
    holds_json: bool = False
    is_map: bool = False
    """The keys under it are indexes, languages, IDs or types, and not properties."""
    coerces: bool = False
    """Its definition is that of the built-in context, and coerces strings."""
    scoped: "Context | None" = None
    recurring: dict[str, Any] | None = None
    """Its definition, if that has a context which leads back to it. Such a context is put in where it is used."""


_PLAIN = Term()
_BUILT_IN = dict.fromkeys(schema_org.LINKS | schema_org.DATES, Term(coerces=True))


@dataclass(eq=False)
class Context:
    """One value of `@context`."""

    parts: list[Any] = field(default_factory=list)
    """It for the parser, with each remote context in its place."""
    terms: dict[str, Term] = field(default_factory=dict)
    clears: bool = False

    def add(self, other: "Context") -> None:
        self.parts += other.parts
        self.terms = {**({} if other.clears else self.terms), **other.terms}
        self.clears |= other.clears

    def propagates(self, by_default: bool) -> bool:
        written = for_parser(self.parts)
        return bool(written.get("@propagate", by_default)) if isinstance(written, dict) else by_default


def for_parser(parts: list[Any]) -> Any:
    """`@propagate` counts only in a context that is not inside an array."""
    return parts[0] if len(parts) == 1 else parts


class Scope:
    """The terms in force at one place in a document."""

    def __init__(self, terms: Mapping[str, Term]) -> None:
        self._terms = terms
        self.has_scoped_terms = any(term.scoped or term.recurring for term in terms.values())
        self._inner: dict[Context, Scope] = {}
        self._keys: dict[str, tuple[Term, str]] = {}

    def within(self, context: Context) -> "Scope":
        if context not in self._inner:
            self._inner[context] = Scope({**({} if context.clears else self._terms), **context.terms})
        return self._inner[context]

    def meaning(self, key: str) -> tuple[Term, str]:
        """A key's term, and the keyword that it stands for, or else its name in schema.org, or else ""."""
        if key not in self._keys:
            term = self._terms.get(key, _PLAIN)
            iri = self._expanded(term.iri or key)
            found = schema_org.TERM.fullmatch(iri)
            self._keys[key] = term, found[1] if found else iri if iri.startswith("@") else ""
        return self._keys[key]

    def _expanded(self, name: str) -> str:
        prefix, colon, rest = name.partition(":")
        if colon:
            return (self._terms.get(prefix, _PLAIN).iri or prefix + colon) + rest
        return name if name.startswith("@") else (self._terms.get("@vocab", _PLAIN).iri or "") + name


class ContextLoader:
    def __init__(self, name: str, files: Contexts) -> None:
        self._name, self._files = name, files
        self._stand_ins: dict[str, str] = {}
        self._remotes: dict[str, Any] = {}
        self._loaded: dict[str, Context] = {}
        self.has_context = False
        self.prefixes: set[tuple[str, str]] = set()

    def load(self, written: Any, depth: int = 0) -> Context:
        key = repr(written)
        if key not in self._loaded:
            self._loaded[key] = self._load(written, depth)
        return self._loaded[key]

    def _load(self, written: Any, depth: int) -> Context:
        if depth > DEEPEST_JSON // 2:
            remedy = "Look for a context that includes itself."
            raise InputError(too_deep("contexts", DEEPEST_JSON // 2, self._name).cause, self._name, remedy=remedy)
        if isinstance(written, str):
            return self.load(self._remote(written), depth + 1)
        if not isinstance(written, list | dict):
            return Context([written], clears=True)
        context = Context()
        if isinstance(written, list):
            for item in written:
                context.add(self.load(item, depth + 1))
            return context
        self.has_context, imported = True, self._imported(written)
        if written is schema_org.CONTEXT or imported is schema_org.CONTEXT:
            context.terms |= _BUILT_IN
        definitions = {}
        for key, meanings in {**imported, **written}.items():
            meaning = meanings[-1] if isinstance(meanings, Repeated) else meanings
            if key != "@import":
                definitions[key], context.terms[key] = self._defined(meaning, written, depth)
        self.prefixes.update((key, iri) for key, iri in definitions.items() if isinstance(iri, str))
        context.parts.append(definitions)
        return context

    def _imported(self, written: dict[str, Any]) -> dict[str, Any]:
        if "@import" not in written:
            return {}
        imported = self._remote(url) if isinstance(url := written["@import"], str) else None
        if not isinstance(imported, dict) or "@import" in imported:
            cause = f"@import {url!r:.200} is not the URL of a single context with no @import of its own"
            raise InputError(cause, self._name, remedy="List the contexts in an array under @context instead.")
        return imported

    def _defined(self, meaning: Any, owner: dict[str, Any], depth: int) -> tuple[Any, Term]:
        """A term's definition for the parser, and for us."""
        if not isinstance(meaning, dict):
            return meaning, Term(meaning if isinstance(meaning, str) else None)
        # A reverse property is never the property that it is named like.
        iri = "_:reverse" if "@reverse" in meaning else meaning.get("@id")
        is_map = any(kind in str(meaning.get("@container")) for kind in ("@index", "@language", "@id", "@type"))
        term = Term(iri if isinstance(iri, str) else None, meaning.get("@type") == "@json", is_map)
        if "@context" not in meaning:
            return meaning, term
        if self._leads_to(meaning["@context"], owner):
            plain = {key: value for key, value in meaning.items() if key != "@context"}
            return plain, term._replace(recurring=meaning)
        scoped = self.load(meaning["@context"], depth + 1)
        return {**meaning, "@context": for_parser(scoped.parts)}, term._replace(scoped=scoped)

    def _leads_to(self, written: Any, goal: dict[str, Any]) -> bool:
        seen, waiting = set(), [written]
        while waiting:
            if (context := waiting.pop()) is goal:
                return True
            if isinstance(context, str) and context not in seen:
                seen.add(context)
                waiting.append(self._remote(context))
            elif isinstance(context, list):
                waiting += context
            elif isinstance(context, dict):
                scoped = (meaning.get("@context") for meaning in context.values() if isinstance(meaning, dict))
                waiting += [context.get("@import"), *scoped]
        return False

    def _remote(self, url: str) -> Any:
        if url not in self._files and schema_org.CONTEXT_URL.fullmatch(url):
            return schema_org.CONTEXT
        given = url in self._files or any(each.file_name == PurePosixPath(url).name for each in self._files.values())
        if not given and linked_art.CONTEXT_URL.fullmatch(url):
            return linked_art.context()
        key = url if url in self._files else self._stand_in(url)
        if key not in self._remotes:
            loaded = load_json(self._files[key], {})
            self._remotes[key] = loaded.get("@context", loaded) if isinstance(loaded, dict) else loaded
        return self._remotes[key]

    def _stand_in(self, url: str) -> str:
        """The file named like the URL, or else the only file, if it stands for no other URL."""
        files = {key: source for key, source in self._files.items() if key == source.name}
        alike = [key for key, source in files.items() if source.file_name == PurePosixPath(url).name]
        for key in alike or (files if len(files) == 1 else ()):
            if self._stand_ins.setdefault(key, url) == url or alike:
                return key
        remedy = f"Download it, and pass --context FILE, or with several: --context {url}=FILE"
        raise InputError(
            f"it needs the context {url}, and reading a file opens no connection", self._name, remedy=remedy
        )
