"""All the links that state a predicate: its frames, its listed paraphrases, and what English makes of each."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from graphprose.lang import language
from graphprose.lang.en.lexicon import FRAMES
from graphprose.lang.en.morphology import base_form, is_intransitive, is_verb_base
from graphprose.lang.en.parsing.links import BE, HAVE, OWNS, PASSIVE, WORDS, Link, Time, link_of, plain_words, stems
from graphprose.lang.en.words import PREPOSITIONS, demonyms
from graphprose.lang.parsing import Wording
from graphprose.lang.tables import read_table

ADJECTIVE = ("adjective",)
"""The link from a thing to a country whose adjective describes it."""
OF = ("of", "for", "in", "to", "at")

_PIECE = re.compile(r"\{([so])(?::(\w+)[^}]*)?\}|'s\b|[^\W\d_]+|\d+|[^\s\"-]")
_DATED = (("in",), ("on",), ("on", "date"), ("in", "year"), ())


class Way(NamedTuple):
    after: Link
    """The words that follow the second term."""
    time: Time


class Links:
    """`forward` leads from the subject to the value, and `backward` from the value to the subject."""

    def __init__(self, wording: Wording) -> None:
        self.forward: dict[Link, list[Way]] = defaultdict(list)
        self.backward: dict[Link, list[Way]] = defaultdict(list)
        self.subject_nouns: set[Link] = set()
        self.value_nouns: set[Link] = set()
        self._words: set[str] = set()
        # The founder of a firm both is and was its founder, but its mayor only is.
        self._nominal = Time.NOW
        times = [self._add_frame(frame) for frame in wording.frames]
        if times and all(Time.PAST in time for time in times):
            self._nominal = Time.ANY
            for frame in wording.frames:
                self._add_frame(frame)
        for each in _others(wording):
            if "{" in each:
                self._add_frame(each)
            else:
                self._add_noun(_nouns(each), True, self._nominal)
        self._add_name(wording.name)
        for key in _keys(wording):
            self.subject_nouns.update(map(_nouns, _table("subjects").get(key, ())))
            self.value_nouns.update(map(_nouns, _table("values").get(key, ())))
        self.stems = frozenset(
            word.removesuffix(PASSIVE) for word in self._words.union(*self.subject_nouns, *self.value_nouns)
        )
        self.all = frozenset([*self.forward, *self.backward])

    def _add_name(self, name: tuple[str, ...]) -> None:
        """As a noun, unless it is the verb of a frame: whoever `mentors` Bo is not the one whose mentor Bo is."""
        words = [word.lower() for word in name[name[:1] in (("has",), ("is",)) :]]
        if words and not (base_form(words[0]) and any(link[0] == stems(words[0])[1] for link in self.forward)):
            self._add_noun(_nouns(" ".join(words)), True, self._nominal)

    def _add_frame(self, frame: str) -> Time:
        pieces = list(_PIECE.finditer(frame.lower()))
        holes = [at for at, piece in enumerate(pieces) if piece[1]]
        if holes[:1] != [0] or len(holes) > 2:
            return Time.NOW
        forward, second = pieces[0][1] == "s", holes[1] if holes[1:] else len(pieces)
        slot = pieces[second][2] if holes[1:] else None
        before = tuple(piece[0] for piece in pieces[1:second])
        after = plain_words(tuple(piece[0] for piece in pieces[second + 1 :]))
        link, time = link_of(before)
        if not link:
            return Time.NOW
        if slot == "demonym" and link == (BE,):
            self._add(ADJECTIVE, forward, Way((), Time.ANY))
            return time
        # "is written by" says what "was written by" does, but "studies at" is not "studied at".
        allowed = Time.ANY if time is Time.PAST and link[0] in (BE, OWNS) else time
        allowed |= Time.PAST if self._nominal is Time.ANY else allowed
        for more in _DATED if slot == "when" else [()]:
            self._add((*link, *more), forward, Way(after, allowed))
        if holes[1:] and not after and slot != "when":
            self._derive(link, forward, allowed, slot)
        return time

    def _derive(self, link: Link, forward: bool, time: Time, slot: str | None) -> None:
        nominal = time | self._nominal if Time.PAST in time else time
        if link[0] == OWNS and link[-1] == BE:
            self._add_noun(link[1:-1], forward, time)
        elif link[0] == HAVE and link[1:] and PREPOSITIONS.isdisjoint(link[-1:] if link[-1] != "of" else ()):
            self._add_noun(link[1 : -1 if link[-1] == "of" else None], forward, time)
        elif link[0] == BE and len(link) == 3 and link[1].endswith(PASSIVE) and link[2] == "by":
            self._add_verb(link[1].removesuffix(PASSIVE), not forward, Time.PAST if time is Time.ANY else time, nominal)
        elif link[0] == BE and len(link) > 2 and link[-1] == "of" and not link[-2].endswith(PASSIVE):
            self._add_noun(link[1:-1], not forward, time, ("of",))
        elif len(link) == 1 and link[0] not in (BE, HAVE) and slot != "number" and not is_intransitive(link[0]):
            self._add_verb(link[0], forward, time, nominal)

    def _add_verb(self, verb: str, forward: bool, time: Time, nominal: Time) -> None:
        """In the active, in the passive, and as the noun for its agent."""
        self._add((verb,), forward, Way((), time))
        self._add((BE, verb + PASSIVE, "by"), not forward, Way((), nominal))
        for noun in [verb] if verb in WORDS["agents"] else [verb.removesuffix("e") + ending for ending in ("er", "or")]:
            self._add_roles((noun,), not forward, nominal, ("of",))

    def _add_noun(self, noun: Link, forward: bool, time: Time, joints: tuple[str, ...] = OF) -> None:
        if not noun:
            return
        self._add_roles(noun, forward, time, joints)
        if len(noun) == 1 and (verb := _verb_of(noun[0])):
            self._add_verb(verb, not forward, Time.PAST if time is Time.ANY else time, time)

    def _add_roles(self, noun: Link, forward: bool, time: Time, joints: tuple[str, ...]) -> None:
        """ "A's mayor is B", "A has B as its mayor", "B is the mayor of A", and so on."""
        (self.value_nouns if forward else self.subject_nouns).add(noun)
        described = link_of(("is", *noun))[0]
        naming = [(), ("call" + PASSIVE,), ("name" + PASSIVE,)]
        owned = [(OWNS, *noun, BE, *more) for more in naming]
        for link in (*owned, *((HAVE, *noun, *more) for more in (*naming, ("of",), (",",), ("call",), ("name",)))):
            self._add(link, forward, Way((), time))
        for after in (("as", *noun), noun):
            self._add((HAVE,), forward, Way(after, time))
        # "Born" may label a value, but "B was born in A" does not make B that value.
        for joint in () if described[-1].endswith(PASSIVE) else joints:
            self._add((*described, joint), not forward, Way((), time))
        self._add((BE,), not forward, Way((OWNS, *noun), time))

    def _add(self, link: Link, forward: bool, way: Way) -> None:
        ways = (self.forward if forward else self.backward)[link]
        if way not in ways:
            ways.append(way)
            self._words.update(link, way.after)


links_for = lru_cache(maxsize=4096)(Links)


def _verb_of(agent: str) -> str | None:
    if agent in WORDS["agents"]:
        return agent
    return next(filter(is_verb_base, (agent[:-2] + "e", agent[:-2])), None) if agent.endswith(("er", "or")) else None


def _nouns(phrase: str) -> Link:
    return plain_words(tuple(phrase.lower().replace("-", " ").split()))


@lru_cache(maxsize=1 << 14)
def nouns_in(name: str) -> frozenset[Link]:
    """What a name shows its bearer to be, and where: "Elm Airport (Norway)" is an airport, and is in Norway."""
    own, _, gloss = name.partition("(")
    nouns = {_nouns(word) for word in own.split() if word.lower() in language("en").checking_words.generic}
    if words := _nouns(gloss.rstrip(")")):
        nouns |= {words, *((joint, *words) for joint in ("in", "of", "from"))}
        nouns |= set() if gloss.istitle() else {words[-1:]}
    return frozenset(nouns | ({("country",)} if own.strip() in demonyms() else set()))


def _keys(wording: Wording) -> list[str]:
    return [key.lower() for key in (*wording.senses, "".join(wording.name))]


def _others(wording: Wording) -> Iterator[str]:
    """Further frames, and nouns for the value's role."""
    for forms in (FRAMES.get(sense) for sense in wording.senses):
        if isinstance(forms, dict):
            yield from filter(None, (forms.get("inverse"), forms.get("noun")))
    for key in _keys(wording):
        yield from _table("paraphrases").get(key, ())


@cache
def _table(name: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for keys, entries in read_table(Path(__file__).with_name("paraphrases.toml"))[name].items():
        for key in keys.lower().split():
            found[key] += [" ".join(entry.split()) for entry in entries.split(";")]
    return dict(found)
