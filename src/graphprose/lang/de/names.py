"""Which proper names take an article in German, and which gender it has."""

import re

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import COMMA, SPACE, Determiner, Phrase, Word, sealed
from graphprose.lang.de.nouns import GermanNouns
from graphprose.lang.en.morphology import parts_of_speech

_ARTICLES = ("Der ", "Die ", "Das ", "Ein ", "Eine ")
_END_OF_HEAD = re.compile(r" (?:of|for|in|at|de|di|del) |, | \(| [0-9]|(?<=Museum) (?:and|&) ")
_DAY = re.compile(r"[0-9]{1,2}\. (\w+)(?: [0-9]+)?")
_ALWAYS_HEADS = ("Award", "Conference", "Hospital", "Library", "Medal", "Museum", "Press", "Prize", "System")
_INNER_HEADS = ("Airport", "College", "Gallery", "Galleries", "Hotel", "Museum")
# A building that is called by its address is no street.
_ADDRESS = re.compile(r"[0-9]+ .* (?:Avenue|Lane|Road|Row|Street)")
_QUOTES, _ENGLISH = frozenset('„“"«»'), frozenset(["a", "and", "for", "of", "the", "to"])
_INITIALS = ("A.C.", "A.S.", "S.C.", "S.S.", "S.V.", "C.D.", "A.D.", "C.F.", "U.S.", "AC", "AS", "SC", "SG", "SK")
_ALWAYS_DEFINITE = ("award", "competition", "event", "institution", "museum")
_COMPLEMENTS = (" für ", " der ", " des ", " zur ", " zum ", " über ")
_TWO_PARTS = re.compile(r".+[^-], [A-ZÄÖÜ][\w-]+(?: (?:für|[A-ZÄÖÜ][\w-]+))*")
_TOWN = re.compile(f"([^,(„]+),{SPACE}([^,(]+)")
_PREPOSITIONS = re.compile(r" (?:de[mnrs]|für|im|in|mit|vo[mn]|zu[mr]?|au[fs]|über) ")
_NATIONAL_TEAM = re.compile(r"(.+?)(?: men's)? national (?:association )?football team")
_DATED_TITLE = re.compile(r"[0-9]{4}: [A-Z]")
_BARE_CLUBS = ("Atlético", "Inter", "Real")
_BODIES = ("abteilung", "bereich", "direktion", "referat")
_RULER = re.compile(r"([A-Z]\w+ (?:I{1,3}|IV|VI{0,3}|IX|XI{1,3}|XI?VI{0,3}))(?: of (.+))?")
_UNPARTED = (Kind.PERSON, Kind.WORK, Kind.TERM, Kind.PRODUCT, Kind.VEHICLE)
_TABLES = ("names", "foreign_heads", "leading_heads", "marks", "sorted_heads", "papers", "linked_heads", "peaks")
_HEADED = ("award", "building", "competition", "event", "institution", "museum")
_LONGEST_SIMPLE = 8
_DEFINITE = Determiner.DEFINITE


class Names:
    def __init__(self, lexicon: Lexicon, nouns: GermanNouns) -> None:
        self._lexicon, self._nouns = lexicon, nouns
        self._registers = tuple(lexicon.lists["registers"])
        self._heads = (*lexicon.lists["name_heads"], *self._registers)
        self._openings = ("e", "er", "es", *self._heads)
        (
            self._whole,
            self._foreign,
            self._leading,
            self._marks,
            self._of_sorts,
            self._papers,
            self._linked,
            self._peaks,
        ) = (
            {
                name.replace("_", " "): lexicon.word(f"{article} {name}")
                for article, own in lexicon.tables[table].items()
                for name in own.split()
            }
            for table in _TABLES
        )

    def phrase(self, name: Name, kind: Kind | None, sort: str = "") -> Phrase:
        """A town has its state in brackets, and a comma closes any other name in two parts."""
        phrase = self._phrase(name, kind, sort)
        is_in_parts = ", " in name.text and kind not in _UNPARTED and _TWO_PARTS.fullmatch(name.text)
        is_town = "County," in name.text or (Kind.PLACE in (kind, name.kind) and phrase.determiner is not _DEFINITE)
        if is_in_parts and is_town and not name.literal and (town := _TOWN.fullmatch(phrase.text)):
            return replace(phrase, text=f"{town[1]}{SPACE}({town[2]})")
        return replace(phrase, after=COMMA) if is_in_parts and phrase.text[0] != "„" else phrase

    def _phrase(self, name: Name, kind: Kind | None, sort: str) -> Phrase:
        text = name.text
        bare = Phrase(sealed(text), is_place=kind is Kind.PLACE, is_person=kind is Kind.PERSON)
        if text.startswith(_ARTICLES):
            # Only quotation marks keep its own article from having to follow the case.
            return Phrase(self._lexicon.formats.quotation.format(bare.text))
        if (
            kind in (Kind.PERSON, None)
            and (ruler := _RULER.fullmatch(text))
            and (kind or ruler[2] or self._is_regnal(text))
        ):
            return replace(bare, text=sealed(self._ruler(*ruler.groups("")) or text))
        if kind is Kind.PERSON or kind is Kind.TERM or "://" in text:
            return bare
        if sort == "periodical" and (word := self._periodical(text)):
            return Phrase(bare.text, (), _DEFINITE, word.gender)
        if _DATED_TITLE.match(text):
            return self._title(name, bare)
        if Kind.WORK in (kind, name.kind) and not self._nouns.parts(text).head.lower().endswith(self._registers):
            return self._title(name, bare)
        if sort == "town" and not (name.is_native or text in self._lexicon.countries):
            return bare
        if (day := _DAY.fullmatch(text)) and day[1] in self._lexicon.tables["dates"]["months"].split():
            return Phrase(bare.text, (), _DEFINITE, "m")
        if (team := _NATIONAL_TEAM.fullmatch(text)) and (adjective := self._lexicon.demonym(team[1])):
            return Phrase(f"{adjective}e Fußballnationalmannschaft", (), _DEFINITE, "f", is_common=True)
        country = self._lexicon.countries.get(text)
        word = country.name if country and country.name.text == text else self._whole.get(text)
        if word and not word.gender:
            return Phrase(bare.text, gender="n", is_place=True)
        may_be_german = not name.language or self._opens_in_german(text)
        if word or (may_be_german and self._has_article(text, sort) and (word := self._nouns.noun(text)).gender):
            return Phrase(text, (), _DEFINITE, word.gender, word.is_plural, is_common=True, is_place=bare.is_place)
        if not name.language and text[0].islower() and " " in text and self._is_common(text):
            word = self._nouns.noun(text)
            return Phrase(text, gender=word.gender, plural=word.is_plural, is_common=True)
        if word := self._foreign_head(text) or self._by_mark(text, kind, sort) or self._by_sort(text, sort):
            return Phrase(bare.text, (), _DEFINITE, word.gender, word.is_plural, is_place=bare.is_place)
        return self._unmarked(text, kind, bare) if name.is_native and kind is not Kind.PLACE else bare

    def _opens_in_german(self, text: str) -> bool:
        """An English label may keep the German name: "Alte Pinakothek", "Kunsthistorisches Museum"."""
        first = text.partition(" ")[0].lower()
        if not first.endswith(self._openings) or parts_of_speech(first):
            return False
        modifiers, head, _ = self._nouns.parts(text)
        if modifiers:
            return not any(parts_of_speech(each.lower()) for each in modifiers) and bool(self._nouns.noun(text).gender)
        return head.lower().endswith(self._heads) and not parts_of_speech(head.lower())

    def _periodical(self, text: str) -> Word | None:
        """ "die Los Angeles Times", "das Journal of Physics"."""
        words = _END_OF_HEAD.split(text, maxsplit=1)[0].split(" ")
        return None if words[0] == "The" or " " not in text else self._papers.get(words[-1])

    def _is_regnal(self, text: str) -> bool:
        return text.partition(" ")[0] in self._lexicon.lists["regnal_names"]

    def _ruler(self, name: str, realm: str) -> str:
        """ "Felipe VI. von Spanien"."""
        country = self._lexicon.countries.get(realm)
        if realm and not (country and not country.name.gender):
            return ""
        return f"{name}. von {country.name.text}" if country else name + "."

    def _unmarked(self, text: str, kind: Kind | None, bare: Phrase) -> Phrase:
        """A German noun that does for a name. A plural takes its case, and a body's name would lack an article."""
        word = self._nouns.noun(text)
        is_body = kind is Kind.GROUP or (kind is Kind.THING and " und " in text)
        if is_body and word.gender and _QUOTES.isdisjoint(text) and self._is_german(text.split(" ")[-1]):
            return Phrase(self._lexicon.formats.quotation.format(bare.text))
        is_plural = word.is_plural and text.isalpha() and len(text) > _LONGEST_SIMPLE
        return Phrase(text, gender="f", plural=True, is_common=True) if is_plural else bare

    def _is_common(self, text: str) -> bool:
        """ "künstliche Intelligenz" is, and "eKalender GmbH" is not."""
        return text.partition(" ")[0].islower() and bool(self._nouns.noun(text).gender)

    def _by_mark(self, text: str, kind: Kind | None, sort: str) -> Word | None:
        """The abbreviation in the name of a firm or a club: "die Acme GmbH", "der FC Porto"."""
        words = text.split(" ")
        if not words[1:] or (words[0] in _BARE_CLUBS and sort == "team"):
            return None
        if words[-1].lower() in self._heads and not parts_of_speech(words[-1].lower()) and words[0][0].isupper():
            # "Fenaco Genossenschaft".
            return None if self._nouns.parts(text).rest.count(" ") > 1 else self._nouns.entry(words[-1])
        is_group = kind is Kind.GROUP or sort == "team"
        marks = (each for each in (words[-1], *words[:2]) if is_group or each not in _INITIALS)
        return next(filter(None, map(self._marks.get, marks)), None)

    def _by_sort(self, text: str, sort: str) -> Word | None:
        """Every ship is feminine, and an event has the gender of a noun in its name: "der Korean War"."""
        if not sort or text.startswith(("The ", "A ")) or not text[0].isalnum():
            return None
        if article := self._lexicon.tables["sort_articles"].get(sort):
            return self._lexicon.word(f"{article} {text}")
        words = _END_OF_HEAD.split(text, maxsplit=1)[0].split(" ")
        heads = self._of_sorts if sort in _HEADED else self._peaks if sort == "mountain" else {}
        return heads.get(words[-1].capitalize()) or heads.get(words[0])

    def _title(self, name: Name, bare: Phrase) -> Phrase:
        """A German title of several words would read as a part of the sentence, and in the wrong case."""
        text = name.text
        words = text.split(" ")
        if not _QUOTES.isdisjoint(text) or (len(words) == 1 and len(text) <= _LONGEST_SIMPLE):
            return bare
        if words[1:] and (text[0].isdigit() or ": " in text or words[0] in ("A", "An")):
            return Phrase(self._lexicon.formats.quotation.format(bare.text))
        if name.language:
            return bare
        is_german = any(self._is_german(each.strip(",:()")) for each in words)
        is_german |= _PREPOSITIONS.search(text.replace(" in ", " ")) is not None
        is_german &= _ENGLISH.isdisjoint(text.lower().split(" "))
        if not is_german:
            return bare
        is_register = words[-1].lower().endswith(self._registers) and _PREPOSITIONS.search(text) is None
        word = self._nouns.entry(words[-1]) if is_register else None
        quoted = self._lexicon.formats.quotation.format(bare.text)
        return Phrase(quoted, (), _DEFINITE, word.gender) if word else Phrase(quoted)

    def _is_german(self, word: str) -> bool:
        """A listed noun, or the plural of a compound that ends in one."""
        if word in self._foreign or parts_of_speech(word.lower()):
            return False
        stems = (word.removesuffix(each) for each in ("", "n", "e", "en") if not each or len(word) > _LONGEST_SIMPLE)
        return any(map(self._nouns.entry, stems))

    def _foreign_head(self, text: str) -> Word | None:
        words, last = _END_OF_HEAD.split(text, maxsplit=1)[0].split(" "), text.rpartition(" ")[2]
        if last == "House" and len(words) > 2 and words[0] not in ("The", "A"):
            return self._of_sorts[last]
        if text.endswith(("Arena", " City Hall", " Town Hall", " Concert Hall")):
            return self._foreign["Arena"]
        if (
            " " not in text
            or words[0] in ("The", "A")
            or ("'s " in text and not text.startswith(("People's", "St ", "St. ", "King's", "Queen's")))
            or _ADDRESS.fullmatch(text)
        ):
            return None
        # "University of Texas System" is a system, though "Order of the British Empire" is an order.
        head = words[-1].capitalize() if " of " in text and words[-1].islower() and text[0].isupper() else words[-1]
        word = self._foreign.get(last if last in _ALWAYS_HEADS else head)
        if word and (len(words) > 1 or last in _ALWAYS_HEADS or " of " in text or " for " in text):
            return word
        # "Stadio Olimpico", "Amsterdam Airport Schiphol".
        inner = (self._foreign[each] for each in words[1:-1] if each in _INNER_HEADS)
        linked = self._linked.get(words[0]) if " de " in text or " di " in text else None
        return self._leading.get(words[0]) or linked or next(inner, None)

    def _has_article(self, text: str, sort: str) -> bool:
        """As "Universität Bonn", "Nobelpreis" and "Rotes Kreuz" have, and "Darmstadt" has not."""
        modifiers, head, rest = self._nouns.parts(text)
        if (
            modifiers
            and text[0].isupper()
            and self._nouns.entry(head)
            and any(map(self._nouns.is_adjective, modifiers))
        ):
            return True
        if self._nouns.noun(text).gender and (sort in _ALWAYS_DEFINITE or rest.startswith(_COMPLEMENTS)):
            return not (parts_of_speech(head.lower()) and not rest.startswith(_COMPLEMENTS))
        if rest[1:2].isupper() and (head.lower() in self._lexicon.lists["before_a_name"] or head.endswith(_BODIES)):
            return True
        if " " not in text and head.endswith(("bank", "bund", "orden", "preis")) and not self._nouns.entry(head[:-4]):
            # "Burbank" is a town, and "Weltbank" a compound.
            return head.endswith(("orden", "preis", "esbank", "esbund", "albank"))
        # "Museum of Art" is English, though its first word is German too.
        return head.lower().endswith(self._heads) and not rest.startswith((" of ", " for ", ", "))
