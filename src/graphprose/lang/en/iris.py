"""What to call an entity that has no label: the words in its IRI or its ID."""

from urllib.parse import unquote

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.identifiers import UUID, bare, split_camel_case
from graphprose.facts.naming import is_iri, local_name, wiki_title
from graphprose.facts.tracing import printable
from graphprose.facts.values import Name
from graphprose.lang.en.languages import language_name
from graphprose.lang.en.morphology import head_noun, is_plural, parts_of_speech, singular
from graphprose.lang.en.names import SYNSET, analyse_name, is_role, split_words
from graphprose.lang.en.provenance import is_provenance, name_by_hash, name_in_provenance
from graphprose.lang.en.words import PREPOSITIONS, proper_adjectives, word_set
from graphprose.lazy_patterns import lazy_pattern

_PARTICLES = word_set("names", "particles")
_LINKING = frozenset(["and", "for", "in", "of", "the"])
_FUNCTION_WORDS = _LINKING | _PARTICLES | word_set("function", "determiners") | {"de", "not", "or", "van", "von"}
_PAGES = word_set("nouns", "links") | {"document", "file", "resource", "webpage"}
_KINDS = word_set("names", "kinds")
_FOLDERS = word_set("names", "folders")
_ENUMERATIONS = word_set("names", "enumerations")
_ALSO_COMMON = word_set("names", "also_common")

_REGIONS = frozenset(map(str.lower, word_set("names", "states") | word_set("names", "continents")))
_INSTITUTIONS = ("bank of ", "college of ", "institute of ", "ministry of ", "museum of ", "university of ")

_BORN = lazy_pattern(r"(.+) \(([^(),]*[a-z]),? (born (?:[0-9]+ )?(?:[A-Z][a-z]+ )?[0-9]{4})\)")
# A bracket that names one side or section of a club, in the Wikipedias of the four languages.
_DIVISION = lazy_pattern(
    r"(?i)(?:(?:amateur[se]?|(?:wo)?men(?:'s)?|ladies|girls|boys|reserves?|youth|juniors?|seniors?|veterans|academy"
    r"|(?:under|u|sub)[- ]?[0-9]{2}s?|(?:[abc]|first|second|third) team|frauen|damen|herren|jugend|junioren"
    r"|féminine?s?|réserve|femenin[oa]|masculin[oa]?|juvenil|filial)(?: |$))+"
    r"(?:teams?|side|squad|section|football|soccer|futsal|rugby|cricket|(?:basket|hand|volley)ball|(?:ice )?hockey)?"
)
_SPORT = lazy_pattern(r"futsal|rugby(?: union| league)?|(?:basket|hand|volley)ball|(?:ice |field |roller )?hockey")
_CLUB = lazy_pattern(r"\b(?:A?\.?F\.?C|C\.?F|S\.?[CKLV]|FK|CSKA|Club|Real|Sporting)\b")
_GLOSSED = lazy_pattern(r"(.+) \(([^()]*\b[a-z][A-Za-z]+|[^()]*\bEP)\)")
# An address that people would open, and whose last part names nothing.
_PAGE = lazy_pattern(r"://[^/#]*/?$|[?=&]|\.(?:[a-z]{2,4}[0-9]?|jsonld|[A-Z]{3})$")
_ITSELF = lazy_pattern(r"/?#(?:me|i|this|it|id|self)$|/$")
_IDENTIFIER = lazy_pattern(r"[a-z][a-z_]*[0-9.][a-z0-9_.]*|/\S*")
_ACCESSION = lazy_pattern(r"([A-Za-z]+)_[A-Z]?(?:0[0-9]{3,}|[0-9]{5,})(?:\.[0-9]+)?|[0-9][a-z0-9]*_[a-z0-9_]{1,3}")
_DIGEST = lazy_pattern(r"[A-Za-z][0-9][A-Za-z0-9-]{10}")
_OPAQUE = lazy_pattern(r"[\d.:-]+X?|[0-9a-fA-F-]{16,}|me|i|this|it|id|self")
_CODE = lazy_pattern(r"(?!.*[A-Za-z]{4})[\w:.+-]*[0-9][\w:.+-]*|[0-9a-fA-F-]{16,}")
_FINAL_UUID = lazy_pattern(UUID + "$")
_NUMBERED_URN = lazy_pattern(r"(?:tag|urn):[\w.,:-]*[a-z]:([0-9]{1,9})")
_COUNTED = lazy_pattern(r"((?:[A-Z][a-z]+ )*[A-Za-z][a-z]{2,})([0-9]+)")
_LAST_CODE = lazy_pattern(r"#([\w.-]+)$")
_VERSION = lazy_pattern(r"[vV][0-9.]+|[0-9]+(?:\.[0-9]+)+|(?:19|20)[0-9]{2}")
_HUMPED = lazy_pattern(r"[a-z]{3,}(?:[A-Z][a-z]+)+")
_NUMBERED = lazy_pattern(r"([A-Za-z]{3,})-([0-9]+)")
_ENUMERATED = lazy_pattern(r"([a-z]+|[A-Za-z][a-z]+(?:[A-Z][a-z]+)+)_([A-Za-z]{2}\w+)")
# Where two words meet with no space, and the brackets round a gloss.
_JOINT = lazy_pattern(r"(?<=[a-z]{2})(?=[A-Z0-9])|[()]")
_CONCEPT = lazy_pattern(r"(?:https?://(?:api\.)?conceptnet\.io)?/c/([a-z-]{2,7})/([^/]+)(?:/.*)?")
# YAGO puts the language before a title from a Wikipedia other than the English one.
_EDITION = lazy_pattern(r"^(?:ar|de|es|fa|fr|it|nl|pl|ro)/(?=[A-ZÀ-Þ]\S*_)")
# An authority file puts what it says of its own record beside the address of the thing.
_RECORD = lazy_pattern(r"/([0-9][0-9X-]{5,})/about$")
_MODEL = lazy_pattern(r"[A-Z]{2,}[0-9]+")
_FILE = lazy_pattern(r"\S+\.[a-z][a-z0-9]{1,4}")
_SEGMENT = lazy_pattern(r"[^/#]+")
_DIGIT = lazy_pattern(r"[0-9]")
_PAPERS = ("Article", "Chapter", "Paper", "Thesis")
_MOST_SPACES = 8


def name_of(entity: Entity) -> Name:
    if entity.types and is_provenance(entity.types) and (name := name_in_provenance(entity)):
        return name
    if entity.label and (label := printable(entity.label)):
        name = analyse_name(label)
        return replace(name, is_clause=True, definite=False) if not entity.iri and _runs_on(label, entity) else name
    term = entity.iri or entity.term
    if term.startswith("urn:hash:") and (name := name_by_hash(term)):
        return name
    if "/c/" in term and (concept := _CONCEPT.fullmatch(term)):
        language = "" if concept[1] == "en" else f" ({language_name(concept[1]) or concept[1]})"
        return analyse_name(printable(concept[2].replace("_", " ") + language) or printable(term))
    if term.endswith("/about") and (record := _RECORD.search(term)):
        return replace(analyse_name(f"record {record[1]}"), written=record[1])
    title = wiki_title(term) if is_iri(term) else term
    if title is None:
        words = _from_iri(term)
        return analyse_name(printable(entity.term if words == term else words) or printable(term))
    if synset := SYNSET.fullmatch(title):
        title = synset[1]
    title = _EDITION.sub("", title)
    text = printable(title.removeprefix("Category:").replace("_", " ") if _is_title(title) else title) or "?"
    if "born_" in title and (born := _BORN.fullmatch(text)):
        # The noun can introduce its bearer, but only the year tells two footballers apart.
        text = f"{born[1]} ({born[3]}) ({born[2]})"
    if "_(" in title and (glossed := _GLOSSED.fullmatch(text)) and not is_division(glossed[1], glossed[2]):
        gloss = printable(" ".join(split_camel_case(glossed[2])))
        return replace(analyse_name(glossed[1]), gloss=gloss if gloss == glossed[2] else gloss.lower(), plural=False)
    return analyse_name(text)


def is_division(name: str, bracket: str) -> bool:
    """Without its bracket, "AFC Ajax (amateurs)" would be another team."""
    return bool(_DIVISION.fullmatch(bracket) or (_SPORT.fullmatch(bracket) and _CLUB.search(name)))


def _runs_on(label: str, entity: Entity) -> bool:
    """A paper's title, and any long one in sentence case, would run into the words around it."""
    if label.count(" ") > 2 and any(each.endswith(_PAPERS) for each in entity.types):
        return True
    if label.count(" ") < _MOST_SPACES or not label[0].isupper() or label.endswith(")"):
        return False
    return sum(word.islower() and len(word) > 3 and word not in PREPOSITIONS for word in label.split()) > 3


def _is_title(term: str) -> bool:
    """Do its underscores stand for spaces? In an address, a file name or an ID they do not."""
    return "_" not in term or not ("@" in term or term[0] == "_" or _IDENTIFIER.fullmatch(term) or _is_accession(term))


def _is_accession(term: str) -> bool:
    """`GO_0008150` is an ID, and `Order_10248` is a name."""
    found = _ACCESSION.fullmatch(term)
    return found is not None and not (found[1] and found[1][1:].islower() and parts_of_speech(found[1]))


def _from_iri(iri: str) -> str:
    if iri.startswith(("mailto:", "tel:")):
        return unquote(iri.partition(":")[2])
    if "/media-types/" in iri:
        return iri.partition("/media-types/")[2]
    address = _ITSELF.sub("", iri) if "#" in iri or iri.endswith("/") else iri
    local = local_name(address)
    is_opaque = _OPAQUE.fullmatch(local)
    if "#" not in address and not is_opaque and _PAGE.search(address):
        return iri
    # Without the scheme and the host.
    folders = _SEGMENT.findall(address)[2:-1]
    if placed := _within_folders(folders, local):
        return placed
    if is_opaque:
        return iri
    words = _from_local_name(local, is_common="//schema.org/" in iri)
    if words.islower() and words.replace(" ", "").isalpha():
        is_person = " " in words and folders and _holds_people(folders[-1])
        words = _titled(words) if is_person or words.startswith(_INSTITUTIONS) else _with_capitals(words)
    # Before a slash, only capitals tell a name from a page such as /about/.
    return words if address == iri or (" " in words and words[0].isupper()) else iri


def _titled(words: str) -> str:
    return " ".join(
        word if at and word in _LINKING else word[0].upper() + word[1:] for at, word in enumerate(words.split())
    )


def _with_capitals(words: str) -> str:
    """Many write every IRI in lower case: `new_york`, `greek_numismatics`."""
    proper = proper_adjectives()
    if words not in _ALSO_COMMON and (words in _REGIONS or _titled(words) in proper):
        return _titled(words)
    return " ".join(
        word.capitalize() if word not in _ALSO_COMMON and (word in proper or word.capitalize() in proper) else word
        for word in words.split(" ")
    )


def as_proper(name: Name) -> Name:
    """For a person, a place or a group. One word in lower case may be a user name, and stays."""
    is_lower = name.text.islower() and " " in name.text and name.text.replace(" ", "").isalpha()
    return analyse_name(_titled(name.text)) if is_lower else name


def _within_folders(folders: list[str], local: str) -> str | None:
    """The path often says what a code stands for: order/42, `Patient/f201`, tree/124/height."""
    if not folders:
        return None
    is_code = _CODE.fullmatch(local) is not None
    owner = folders[-1]
    if _MODEL.fullmatch(owner) and local.isdecimal() and not (folders[1:] and folder_noun(folders[-2])):
        return f"{owner}/{local}"
    if len(folders) > 1 and _CODE.fullmatch(owner) and not _VERSION.fullmatch(owner):
        # A namespace may end in its version, as odrl/2/ does.
        noun = folder_noun(folders[-2])
        if noun and (is_code or (local[0].islower() and parts_of_speech(head_noun(noun)))):
            return f"{noun} {unquote(owner)}" + (f"/{local}" if is_code else f" {_from_local_name(local)}")
        return None
    if not is_code:
        return None
    if owner == "id" and len(folders) > 1:
        owner = folders[-2]
    # A code with letters can stand alone, so its folder has to look like a class's.
    is_class = _OPAQUE.fullmatch(local) or owner[0].isupper() or is_plural(owner)
    noun = folder_noun(owner) if is_class else None
    return f"{noun} {local}" if noun else None


def folder_noun(folder: str) -> str | None:
    if len(folder) < 3 or not bare(folder).isalpha() or "." in folder or folder.lower() in _FOLDERS:
        return None
    noun = singular(" ".join(split_words(folder)))
    return noun if len(folder) > 3 or "noun" in parts_of_speech(noun) else None


def _holds_people(folder: str) -> bool:
    return folder.lower() == "people" or is_role(singular(folder.lower()))


def _from_local_name(local: str, is_common: bool = False) -> str:
    """The members of schema.org's enumerations, such as SoldOut, are common: they are no proper names."""
    if ":" in local or (len(local) > 40 and _DIGEST.search(local)):
        return local
    if "_" in local:
        if (value := _ENUMERATED.fullmatch(local)) and split_camel_case(value[1])[-1].lower() in _ENUMERATIONS:
            return _from_local_name(value[2])
        if _is_accession(local):
            return local
        return " ".join(" ".join(split_words(each)) if _HUMPED.fullmatch(each) else each for each in local.split("_"))
    if (numbered := _NUMBERED.fullmatch(local)) and local[1].islower() and "noun" in parts_of_speech(numbered[1]):
        return local.replace("-", " ")
    if local.islower():
        return local.replace("-", " ") if local.replace("-", "").isalpha() else local
    parts = split_camel_case(local)
    ends_in_letters = len(parts) == 2 and len(parts[1]) > 1 and parts[1].isupper() and parts[1].strip("IVX")
    if len(parts[0]) == 1 or ends_in_letters or not local.isalnum() or len(local) > 40:
        return local
    if local[0].islower() or is_common:
        words = split_words(local)
        unknown = [word for word in words if word.islower() and _is_unknown(word)]
        if is_common or len(words) == 1 or not unknown:
            return " ".join(words)
        # `beverlyHills` is a proper name, and `loCoMo` one with humps of its own.
        return local if len(unknown) > 1 and max(map(len, unknown)) < 3 else _titled(" ".join(words))
    parts[1:-1] = [part.lower() if part.lower() in _LINKING else part for part in parts[1:-1]]
    return "".join(part if part in _PARTICLES else part + " " for part in parts).rstrip()


def _is_unknown(word: str) -> bool:
    return word.isalpha() and not (parts_of_speech(word) or word in PREPOSITIONS or word in _FUNCTION_WORDS)


def classified(name: Name, noun: str) -> Name:
    """ "report r17" for "r17", "slice 6" for "slice6", and "black pepper" for an ingredient called `BlackPepper`."""
    text = name.text
    if not _DIGIT.search(text):
        words = split_words(text) if names_kinds(noun) and text.istitle() else ()
        is_common = words and all(parts_of_speech(word.lower()) for word in words)
        return replace(name, text=" ".join(words), kind=None, definite=False) if is_common else name
    if (counted := _COUNTED.fullmatch(text)) and noun.lower().endswith(counted[1].lower()):
        return replace(name, text=f"{noun} {counted[2]}", kind=None, definite=False)
    if " " in text:
        acronyms = {word.lower(): word for word in noun.split() if word.isupper()}
        return replace(name, text=" ".join(acronyms.get(word, word) for word in text.split(" ")))
    if "://" not in text and (uuid := _FINAL_UUID.search(text)):
        # The words before it only repeat the class, and such an IRI is no address that a reader could open.
        return replace(name, text=f"{noun} {uuid[0]}", written=f"{noun} {uuid[0]}")
    if numbered := _NUMBERED_URN.fullmatch(text):
        return replace(name, text=f"{noun} {numbered[1]}")
    if "://" in text and (code := _LAST_CODE.search(text)) and head_noun(noun) not in _PAGES:
        return replace(name, text=f"{noun} {code[1]}")
    if "://" in text or name_holds(text, noun):
        return name
    numbers = (text.lower().removeprefix(bare(word)).lstrip("-_") for word in (noun, head_noun(noun)))
    return replace(name, text=f"{noun} {next(filter(str.isdigit, numbers), text)}")


def names_kinds(noun: str) -> bool:
    return head_noun(noun) in _KINDS


def name_holds(name: str, noun: str) -> bool:
    """Mary Cook need be no cook, Bank Street is no bank, and the Room 12 Sensor is no room."""
    lead, _, code = name.rpartition(" ")
    if lead.lower() == noun.lower() and _DIGIT.search(code):
        return True
    modifier, _, head = noun.rpartition(" ")
    if name.startswith((f"{head} of {modifier} ", f'{noun} "')) or (noun == "file" and _FILE.fullmatch(name)):
        return True
    wanted = noun.lower().replace("-", " ").split()
    if wanted and wanted[-1] not in name.lower():
        return False
    is_glossed = name.endswith(")")
    spaced = _JOINT.sub(" ", name) if is_glossed or _DIGIT.search(name) else name
    words = spaced.lower().replace("-", " ").split()
    for end in range(len(wanted), len(words) + 1):
        if words[end - len(wanted) : end] == wanted:
            rest = words[end:]
            if rest and all(_DIGIT.search(word) or len(word) < 4 for word in rest) and _DIGIT.search(name):
                return True
            if words == wanted or (rest[:1] in ([], ["of"]) and (is_glossed or not is_role(noun))):
                return True
    return False
