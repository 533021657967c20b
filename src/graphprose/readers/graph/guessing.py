"""Which of a thing's `...Name`, `...Title` and `...Label` texts is its own name. A wrong name is worse than none."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from graphprose.facts.identifiers import split_identifier
from graphprose.facts.naming import is_iri, local_name
from graphprose.lazy_patterns import lazy_pattern


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ENDINGS = ("name", "title", "label")
_PATHS = ("filename", "filepath", "basename", "pathname")
_TITLE, _FILE, _ID, _HOST = ":title", ":file", ":id", ":host"
# These say what sort of name it is, and not whose. The best come first.
_OWN = "main full preferred primary official common english canonical standard legal trade long short scientific"
_FIRMS = _words("company business organisation organization org firm")
_MAY_BE_FIRMS = _FIRMS | _words(
    "supplier customer client shipper carrier vendor manufacturer distributor partner publisher employer corporation"
)
_INSTITUTIONS = _words("agency bank charity college hospital institute institution laboratory school university")
_PEOPLE = _words(
    """person people human individual agent employee staff member user patient student author customer contact man woman
    child actor artist teacher professor doctor player athlete politician officer manager worker scientist cook chef
    researcher engineer director owner candidate applicant speaker writer lecturer nurse monarch noble"""
)
_MACHINES = _words("computer host machine server")
_RECORDS = _words(
    """order invoice payment transaction shipment delivery booking reservation purchase sale line record entry log
    observation measurement reading visit encounter address account employment membership ticket review rating"""
)
_SOMETHING_ELSE = (_PEOPLE | _MAY_BE_FIRMS | _RECORDS) - _FIRMS | _words(
    """ship shipping bill billing login screen nick alt alternate alternative other former previous old maiden birth
    given first middle last family sur sub sort hidden local native additional honorific job role position courtesy file
    folder directory host domain server street road city town county state region country place location site building
    room floor department team group parent father mother spouse pet creator editor sender recipient leader supervisor
    bank school brand model type class category status unit field column table tag key attribute property parameter
    variable method format language colour color axis button menu record source target by of to from"""
)
_OFFICE = lazy_pattern(
    r"(?i)^(?:mrs?|ms|mx|miss|dr|prof|sir|dame|lord|lady|rev|c[a-z]o|vp)\b|\b(?:head|chief|lead|president|manager"
    r"|director|officer|engineer|assistant|analyst|professor|representative|developer|consultant|specialist|chair)\b"
)
_WORD = lazy_pattern(r"[^\W\d_]+")
_HEX = lazy_pattern(r"(?i)(?<![a-z])(?=[a-f-]*\d)[0-9a-f-]{6,}(?![a-z])")
_LONGEST_NAME, _LONGEST_ID = 200, 40


def words_in(text: str) -> list[str]:
    """The words of a name or an identifier, with their capitals, and without numbers or hashes."""
    return [word for part in split_identifier(_HEX.sub(" ", text)) for word in _WORD.findall(part)]


@lru_cache(maxsize=1 << 14)
def term_words(term: str) -> tuple[str, ...]:
    """The words of a class or a predicate, in lower case."""
    return tuple(word.lower() for word in words_in(local_name(term).rpartition(":")[2]))


def id_words(node: str) -> list[str]:
    """The words that end an ID: `order` for `order/42` and for `order42`."""
    own = words_in(local_name(node) if is_iri(node) else node.rpartition(":")[2])
    folders = re.split("[/#]", node.rstrip("/#").partition("://")[2])[1:-1]
    return own or (words_in(folders[-1]) if folders else [])


def stem_of(predicate: str) -> str | None:
    """`product` for `productName`, if the predicate may give a name."""
    words = [word for word in term_words(predicate) if word != "has"]
    if "dbpedia.org/" in predicate or predicate.startswith(("dbo:", "dbp:")):
        return None
    if "".join(words) in _PATHS:
        return _FILE
    if words in (["title"], ["id"], ["identifier"]):
        return _TITLE if words == ["title"] else _ID
    if words == ["hostname"]:
        return _HOST
    if len(words) == 2 and words[1] == "number":
        return f"{_ID} {words[0]}"
    return " ".join(words[:-1]) if len(words) > 1 and words[-1] in _ENDINGS else None


def guessed_name(node: str, classes: Sequence[str], texts: Mapping[str, list[str]], is_person: bool) -> str | None:
    """`texts` are by `stem_of` their predicates. `is_person` tells that the node has a given or a family name."""
    is_blank = node.startswith("_:")
    spelt = [] if is_blank else [word.lower() for word in id_words(node)]
    is_spelt_out = bool(spelt) and not re.search(r"\d", local_name(node)) and len("".join(spelt)) > 1
    nouns = [term_words(each) for each in classes if term_words(each)]
    # `product/7` is a product, whereas `p7` shows nothing.
    nouns = nouns or ([tuple(spelt)] if not is_spelt_out and len("".join(spelt)) > 3 else [])
    heads = {head for noun in nouns for head in (noun[-1], noun[-1].removesuffix("s"))}
    is_person = is_person or not heads.isdisjoint(_PEOPLE - _MAY_BE_FIRMS)
    single = {stem: found[0] for stem, found in texts.items() if len(found) == 1 and len(found[0]) <= _LONGEST_NAME}
    if _FILE in single and not heads.isdisjoint(("file", "attachment")):
        return re.split(r"[/\\]", single[_FILE].rstrip("/\\"))[-1] or None
    own = heads.union(*({" ".join(noun), noun[0]} - _SOMETHING_ELSE | {" ".join(noun)} for noun in nouns))
    stems = sorted(own - {"user", "job"} if is_person else own)
    if not is_spelt_out:
        stems += sorted(_FIRMS) * (not is_person and not heads.isdisjoint(_MAY_BE_FIRMS | _INSTITUTIONS))
    if name := next((single[stem] for stem in (*stems, "main", "full") if stem in single), None):
        return name
    if is_spelt_out or is_person:
        return None
    if name := next((single[stem] for stem in _OWN.split() if stem in single), None):
        return name
    if _TITLE in single and (nouns or not is_blank) and not heads & _PEOPLE and not _OFFICE.search(single[_TITLE]):
        return single[_TITLE]
    if _HOST in single and not heads.isdisjoint(_MACHINES):
        return single[_HOST]
    if len(nouns) == 1 and (number := single.get(f"{_ID} {nouns[0][-1]}")) and not is_blank:
        return f"{' '.join(nouns[0])} {number}"
    others = [stem for stem in texts if stem[0] != ":" and _SOMETHING_ELSE.isdisjoint(stem.split())]
    if not (others or spelt or is_blank) and len(nouns) == 1 and 0 < len(single.get(_ID, "")) <= _LONGEST_ID:
        # The number in such an IRI is the database's, and the ID is the one that people use.
        return f"{' '.join(nouns[0])} {single[_ID]}" if is_iri(node) and not is_iri(single[_ID]) else None
    if len(others) != 1 or is_blank or heads & _RECORDS or (nouns and others[0] in _FIRMS):
        return None
    return single.get(others[0])
