"""The frames that suit an encyclopedia's entry, where more is known of the subject than its sense's frame assumes."""

from collections.abc import Iterator
from functools import cache, lru_cache

import msgspec

from graphprose.facts import Role
from graphprose.facts.labels import primary_language
from graphprose.facts.values import Amount, Form, Name
from graphprose.lang.en.articles import is_a_higher_taxon, is_an_activity, is_count_noun
from graphprose.lang.en.frames import Frame, parse_forms
from graphprose.lang.en.languages import demonym_of, language_name
from graphprose.lang.en.lexicon import ENTRY_FRAMES, LABELLED_FRAMES
from graphprose.lang.en.morphology import is_plural, singular
from graphprose.lang.notation import Forms
from graphprose.meaning.adjuncts import Adjunct
from graphprose.meaning.messages import Message, When

_DATING = (Role.START, Role.END, Role.MOMENT)
_VARIANTS = {
    name: {condition: entry for key, entry in variants.items() for condition in key.split("|")}
    for names, variants in [*ENTRY_FRAMES.items(), *((f"#{key}", own) for key, own in LABELLED_FRAMES.items())]
    for name in names.replace("|", "|#").split("|")
}
"""By sense, or else by a label after "#"."""


def entry_frame(message: Message) -> Frame | None:
    name = message.sense.id or "#" + " ".join(message.sense.words).lower()
    variants = _VARIANTS.get(name)
    if not variants or message.inverse or message.when is When.SCHEDULED or not message.holds:
        return None
    condition = next((each for each in _conditions(message) if each in variants), None)
    if condition == "foreign":
        assert type(message.value) is Name
        return _in_language(variants[condition], language_name(primary_language(message.value.language)))
    return _parsed(name, condition) if condition and variants[condition] else None


def _conditions(message: Message) -> Iterator[str]:
    """From the narrowest. `lexicon/entries.toml` explains them."""
    value, subject, adjuncts = message.value, message.subject, {each.adjunct for each in message.arguments}
    if value.form in (Form.UNKNOWN, Form.ABSENT):
        return
    is_dated = any(each.role in _DATING for each in message.arguments)
    if is_dated:
        yield f"dated ={value.text}"
    yield from (f"{subject.kind} ={value.text}", f"={value.text}")
    if type(value) is Amount and value.unit:
        yield f"={value.text.lstrip('+')} {value.unit.concept}"
    if value.form is Form.NUMBER:
        yield "unitless"
    yield from ("^" + value.text.partition(" ")[0], "~" + value.text.rpartition(" ")[2])
    yield from (each for each in (Adjunct.KINSHIP, Adjunct.SHARE) if each in adjuncts)
    if type(value) is Name and value.language and language_name(primary_language(value.language)):
        yield "foreign"
    elif type(value) is Name and value.language and primary_language(value.language) not in ("en", "mul", "und"):
        yield "exotic"
    if any(each.name.startswith("applies to name") for each in message.arguments):
        yield "renamed"
    if any(each.role is Role.END for each in message.arguments):
        yield "until"
    if subject.name and set(subject.name.text.split()) < set(value.text.replace(",", "").replace(":", "").split()):
        yield "fuller"
    if ", " in value.text:
        yield "listed"
    if type(value) is Name and " " in value.text and is_plural(value.text) and is_count_noun(singular(value.text)):
        yield "plural"
    if type(value) is Name and value.text.islower() and is_count_noun(value.text):
        yield from ("activity", "count") if is_an_activity(value.text) else ("count",)
    if is_a_higher_taxon(subject):
        yield "higher taxon"
    if subject.classed_as:
        yield f"@{subject.classed_as.text}"
    if demonym_of(value.text) and not is_dated:
        yield "nation"
    if subject.generic:
        yield "generic"
    if subject.ended:
        yield "ended"
    yield from filter(
        None, (f"dated {subject.kind}" * is_dated, "dated" * is_dated, subject.gender, subject.kind, "any")
    )


@cache
def _parsed(name: str, condition: str) -> Frame:
    entry = _VARIANTS[name][condition]
    return parse_forms(Forms(entry) if isinstance(entry, str) else msgspec.convert(entry, Forms))


@lru_cache(maxsize=1024)
def _in_language(written: str, language: str) -> Frame:
    return parse_forms(Forms(written.replace("LANGUAGE", language)))
