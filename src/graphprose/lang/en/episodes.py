"""Clauses of an entry whose dates and other arguments run on in the sentence, and take no brackets."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import trace
from graphprose.facts.values import Name
from graphprose.lang.en.adjuncts import as_kin, kinship, studies
from graphprose.lang.en.coordination import Words
from graphprose.lang.en.entry_values import under_one_name
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import Tense, indefinite_article, inflect, is_plural
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.qualifiers import qualifying_words
from graphprose.lang.en.values import in_words
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.adjuncts import CLAUSAL
from graphprose.meaning.messages import Argument, Message, When
from graphprose.planning.aggregation import DATING, is_dated
from graphprose.planning.plans import Clause, Object, Shape

_BEING = {"include": "is", "included": "was", "have included": "has been"}
_FURTHER = ("other", "further", "still other")
_HAVING = {"include": "has", "included": "had", "have included": "has had"}
_OF_A_GENRE = ("album", "band", "film", "game", "novel", "series", "single", "song")
_A_WORK = lazy_pattern(r" (?:film|game|novel|series|shooter|comedy)$")
_AUXILIARIES = ("is", "are", "was", "were", "will", "can", "could")


def in_runs(clause: Clause, frame: Frame, words_for: Callable[[Object], str]) -> str:
    """ "at A from 1959 until 1970 and at B from 1971"."""
    stretches = []
    for start, end in pairwise(accumulate(clause.runs, initial=0)):
        messages, values = clause.messages[start:end], [words_for(each) for each in clause.objects[start:end]]
        qualifying = [qualifying_words(each.arguments, frame.since, alone=True) for each in messages]
        if len({each.circumstances for each in messages}) == 1:
            words = as_kin(messages[0], len(values) > 1) + listed(under_one_name(values)) + qualifying[0]
        else:
            value = trace(values[0], [at for each in messages[1:] for at in each.facts])
            if len({_undated(each) for each in messages}) == 1 and all(
                _undated(each) != each.arguments for each in messages
            ):
                # "for Oslo from 1990 until 1994 and from 1998".
                dates = ([one for one in each.arguments if one.role in DATING] for each in messages[1:])
                qualifying[1:] = [qualifying_words(each, frame.since, alone=True) for each in dates]
            words = f"{as_kin(messages[0], False)}{value} {listed([each.lstrip() for each in qualifying if each])}"
        stretches.append(words)
    is_linked = frame.before.endswith(frame.link) and (len(stretches) == 2 or ", " in "".join(stretches))
    link = frame.link.lstrip() if is_linked else ""
    *most, last = stretches
    return f"{f', {link}'.join(most)}{',' * (' and ' in ''.join(stretches))} and {link}{last}" if most else last


def _undated(message: Message) -> tuple[Argument, ...]:
    return tuple(each for each in message.arguments if each.role not in DATING)


def with_also(frame: Frame) -> str:
    """The verb of a clause that adds to the one before it."""
    first, _, rest = frame.verb.partition(" ")
    is_auxiliary = first in _AUXILIARIES or (first in ("has", "have") and bool(rest or frame.perfect))
    return f"{first} also {rest}".rstrip() if is_auxiliary else f"also {frame.verb}"


def without_subject(words: Words, possessive: str) -> str:
    """For a list that is not whole: "other members include A and B", "A was one of its members until 1990"."""
    clause, frame, message = words.clause, words.frame, words.clause.messages[0]
    further = _FURTHER[(clause.turn - 1) % len(_FURTHER)]
    if clause.resumes and frame.noun.endswith(("cast", "crew")) and len(clause.messages) > 1:
        return f"{further} {frame.noun} members {frame.verb.removesuffix('s')}{words.rest}"
    if clause.resumes and clause.sense.id == "hasWorksInTheCollection" and len(clause.messages) > 1:
        return f"{further} holders of {possessive} works include {words.objects}{words.after}"
    if clause.resumes and clause.sense.id == "postalCode" and frame.verb == "are":
        return f"{further} {frame.noun} are{words.rest}"
    if not _is_open_list(frame):
        return ""
    if len(clause.messages) > 1:
        return f"{further} {frame.noun} {frame.verb}{words.rest}" if clause.resumes else ""
    if (kin := kinship(message)) and is_dated(clause):
        name = words.objects.removeprefix(as_kin(message, False))
        return f"{name} {_BEING[frame.verb]} {possessive} {kin}{words.after}"
    is_plain = is_dated(clause) and _is_one_name(message)
    return f"{words.objects} {_BEING[frame.verb]} one of {possessive} {frame.noun}{words.after}" if is_plain else ""


def standing_alone(words: Words) -> tuple[str, Words]:
    """What goes before the subject, and the clause, where that has a sentence to itself."""
    clause, frame, message = words.clause, words.frame, words.clause.messages[0]
    is_one = len(clause.messages) == 1 and not (clause.parts or clause.relative)
    is_school = frame.before == " educated at " and message.subject.kind is Kind.PERSON
    is_school = is_school and clause.when not in (When.FUTURE, When.ONGOING)
    has_studies = is_one and any(each.adjunct in CLAUSAL for each in message.arguments)
    if is_school and (clause.resumes or clause.setting) and not has_studies and len(clause.runs) < 2:
        return "", _with_verb(words, "attended", " ", words.objects, words.after)
    if not is_one:
        return "", words
    if is_school and has_studies:
        verb, before, arguments = studies(message, bool(clause.setting))
        return "", _with_verb(words, verb, before, words.objects, qualifying_words(arguments, frame.since, True))
    if clause.sense.id == "genre" and (genre := _as_kind_of_work(message)):
        being = inflect("is", Tense.PAST if clause.when is When.PAST else Tense.PRESENT, message.subject.plural)
        before = f"{' also' * (frame.verb in _BEING)} {indefinite_article(genre)} "
        return "", _with_verb(words, being, before, trace(genre, message.facts), words.after)
    if not _is_open_list(frame):
        return "", words
    if kin := kinship(message):
        name = words.objects.removeprefix(as_kin(message, False)) + "," * bool(words.after)
        return "", _with_verb(words, _HAVING[frame.verb], f" {indefinite_article(kin)} {kin}, ", name, words.after)
    return "another of " if clause.resumes else "one of ", replace(words, verb=_BEING[frame.verb])


def _as_kind_of_work(message: Message) -> str:
    """ "heavy metal song", for a song whose genre is heavy metal."""
    genre, noun = message.value.text, message.subject.classed_as
    if not (message.subject.described and noun and type(message.value) is Name):
        return ""
    if _A_WORK.search(genre):
        return genre
    is_short = noun.text in _OF_A_GENRE and genre.count(" ") < 2 and noun.text not in genre
    return f"{genre.removesuffix(' music')} {noun.text}" if is_short else ""


def _is_one_name(message: Message) -> bool:
    """It can open a sentence, and take a singular verb."""
    name = message.value
    return type(name) is Name and name.text[:1].isupper() and not (name.definite and name.text.endswith("s"))


def _is_open_list(frame: Frame) -> bool:
    return frame.shape is Shape.NOUN and frame.verb in _BEING and is_plural(frame.noun)


def _with_verb(words: Words, verb: str, before: str, objects: str, after: str) -> Words:
    frame = build_frame(Shape.VERB, verb, before)
    also = "also " * (words.clause.resumes and " " not in verb and not before.startswith(" also"))
    return Words(words.clause, frame, also + verb, before, objects, after)


def apposition(words: Words) -> str:
    """ ", also known as Bo," or, for a person's whole name, ", in full Bo Al Lind,"."""
    (message, *others), subject = words.clause.messages, words.clause.messages[0].subject
    own, other = subject.name.text.split() if subject.name else [], message.value.text.split()
    is_whole = subject.encyclopedic and subject.kind is Kind.PERSON and set(own) < set(other) and own[-1] == other[-1]
    return f", in full {words.objects}," if is_whole and not (others or words.after) else f",{words.rest},"


def lifespan(dates: Sequence[Message]) -> str:
    words = [trace(in_words(each.value), each.facts) for each in dates]
    return f" ({' – '.join(words)})" if len(words) > 1 else f" (born {words[0]})"
