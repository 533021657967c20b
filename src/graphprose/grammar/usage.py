"""Which entries of the user's lexicons a graph has used. One that it has not is likely to be a slip."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from graphprose.facts import Description, Entity, Literal, Quantity
from graphprose.facts.identifiers import bare
from graphprose.facts.naming import canonical, local_name
from graphprose.facts.usage import Met, Trace
from graphprose.grammar.lexicon_file import LexiconFile, files_in
from graphprose.grammar.paths import alternatives, is_path, parse_paths
from graphprose.meaning.amounts import CEFACT
from graphprose.meaning.messages import Account, Message
from graphprose.meaning.tables import Tables
from graphprose.meaning.vocabulary import Vocabulary
from graphprose.planning.syntax import Syntax

_MOST_WARNINGS = 10
_EITHER = (Met.PREDICATE, Met.CLASS)
# What the keys of each section may name.
_SECTIONS = {
    **dict.fromkeys(["frames", "means", "bookkeeping"], (Met.PREDICATE,)),
    **dict.fromkeys(["classes", "names", "leave_out"], (Met.CLASS,)),
    **dict.fromkeys(["sentences", "patterns"], _EITHER),
    **dict.fromkeys(["units", "genders"], (Met.VALUE,)),
}
_NOUNS = {(Met.PREDICATE,): "predicate", (Met.CLASS,): "class", _EITHER: "class or predicate", (Met.VALUE,): "value"}


def traces_of(description: Description, account: Account, vocabulary: Vocabulary) -> Iterator[Trace]:
    facts, own = description.facts, vocabulary.own
    has_values = bool(own.units.keys() or own.genders.keys())
    for fact in (*facts, *(each.fact for each in description.skipped)):
        for predicate in (fact.predicate, *(each.predicate for each in fact.qualifiers)):
            yield _trace(Met.PREDICATE, predicate)
        value = fact.object
        yield from (Trace(Met.CLASS, term) for term in fact.subject.types)
        if type(value) is Entity:
            yield from (Trace(Met.CLASS, term) for term in (*value.types, *value.broader))
            if vocabulary.predicate(fact.predicate).classifies:
                yield _trace(Met.CLASS, value)
        if has_values:
            # Values are too many to keep, so only those that match are.
            unit = value.unit if type(value) is Quantity else value if type(value) is Entity else None
            terms = [
                value.term,
                CEFACT + value.term.upper(),
                *([value.datatype or ""] if type(value) is Literal else []),
            ]
            for each in [*map(Entity, terms), *([unit] if unit else [])]:
                if any(section.find(each.iri or each.term, each.label) for section in (own.units, own.genders)):
                    yield _trace(Met.VALUE, each)
    for messages in account.messages.values():
        for message in messages:
            if message.sense.id:
                yield Trace(Met.SENSE, message.sense.id)
            else:
                yield from (_trace(Met.GUESS, each) for each in _naming(message, description, vocabulary))


def quoted_in(description: Description, account: Account, vocabulary: Vocabulary, syntax: Syntax) -> Iterator[Trace]:
    for message in (each for messages in account.messages.values() for each in messages):
        if syntax.frame(message).is_quoted:
            yield from (Trace(Met.QUOTED, each.iri or each.term) for each in _naming(message, description, vocabulary))


def _naming(message: Message, description: Description, vocabulary: Vocabulary) -> Iterator[Entity]:
    """Of several facts that were folded into one, only one gave its predicate's name."""
    predicates = (description.facts[at].predicate for at in (*message.facts, *message.incoming))
    return (each for each in predicates if vocabulary.predicate(each).words == message.sense.words)


def _trace(met: Met, entity: Entity) -> Trace:
    return Trace(met, entity.iri or entity.term, entity.label, entity.english_label)


def warnings_about(lexicons: Sequence[Path], traces: Collection[Trace], vocabulary: Vocabulary, lang: str) -> list[str]:
    seen: dict[Met, dict[str, str]] = {met: {} for met in Met}
    for trace in sorted(traces, key=lambda each: (each.term, each.label or "")):
        seen[trace.met] |= dict.fromkeys(_keys(trace, vocabulary), trace.term)
    warnings = [each for file in files_in(lexicons, lang) for each in _warnings(file, seen, vocabulary.own)]
    if len(warnings) > _MOST_WARNINGS + 1:
        warnings[_MOST_WARNINGS:] = [f"{len(warnings) - _MOST_WARNINGS:,} more entries of the lexicon were not used."]
    return warnings


def _keys(trace: Trace, vocabulary: Vocabulary) -> Collection[str]:
    """All that a lexicon may call it."""
    entity = Entity(trace.term, trace.label, english_label=trace.english_label)
    if trace.met in (Met.SENSE, Met.QUOTED):
        return [trace.term]
    if trace.met in (Met.PREDICATE, Met.GUESS):
        return vocabulary.predicate(entity).listed.keys
    broader = vocabulary.word_class(entity).broader if trace.met is Met.CLASS else ()
    return [
        canonical(trace.term),
        *(bare(each or local_name(trace.term)) for each in (trace.label, entity.listed_name)),
        *broader,
    ]


def _warnings(file: LexiconFile, seen: Mapping[Met, dict[str, str]], own: Tables) -> Iterator[str]:
    for section, sorts in _SECTIONS.items():
        known = {key: term for sort in sorts for key, term in seen[sort].items()}
        is_worded = section in ("frames", "means")
        for written in [keys for _, keys, _ in file.by_topic(section)] if is_worded else file.section(section):
            paths = list(_paths(file, written))
            found = [path for path in paths if all(_matches(step, known) for step in path)]
            if not found:
                missing = [key for path in paths for step in path if not _matches(step, known) for key in sorted(step)]
                nearest = _nearest(missing, known)
                yield f"{file.place(written)}: {written} matches no {_NOUNS[sorts]} in the input.{nearest}"
            elif (is_worded or sorts is _EITHER) and all(_never_fits(path, is_worded, seen, own) for path in found):
                remedy = "Check its slot, its kinds and its conditions" if is_worded else "Check the paths in its holes"
                yield f"{file.place(written)}: the wording for {written} never fits the input. {remedy}."


def _paths(file: LexiconFile, written: str) -> Iterator[list[frozenset[str]]]:
    """The keys for each step of each alternative. A single term is a path of one step."""
    for term in alternatives(written) if file.has_paths else written.split("|"):
        if file.has_paths and is_path(term):
            yield from ([step.keys for step in path] for path in parse_paths(term, file.keys))
        else:
            yield [frozenset(file.keys(term))]


def _matches(keys: frozenset[str], known: Collection[str]) -> bool:
    namespaces = tuple(key[:-1] for key in keys if key.endswith("*"))
    return any(key in known for key in keys) or bool(namespaces and any(key.startswith(namespaces) for key in known))


def _never_fits(path: list[frozenset[str]], is_worded: bool, seen: Mapping[Met, dict[str, str]], own: Tables) -> bool:
    if len(path) > 1:
        routes = (route for key in path[0] for route in own.routes.get(key, ()))
        senses = [
            each.sense for route in routes if [step.keys for step in route.path] == path for each in route.meanings()
        ]
    elif not is_worded:
        senses = [each.sense for key in path[0] for each in own.patterns.at(key) or ()]
    elif _matches(path[0], seen[Met.GUESS]):
        senses = [each.sense for key in path[0] for each in own.meanings.at(key) or ()]
    else:
        # Its facts were all skipped or folded away, so the frame was never tried.
        return False
    return bool(senses) and all(sense.id not in seen[Met.SENSE] for sense in senses)


def _nearest(keys: list[str], known: Mapping[str, str]) -> str:
    terms = {bare(local_name(key)): term for key, term in known.items()}
    close = (name for key in keys for name in get_close_matches(bare(local_name(key)), terms, 1))
    return next((f" The nearest is {terms[name]}." for name in close), "")
