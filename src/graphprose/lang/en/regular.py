"""The regular rules of inflection. `dictionary/exceptions.toml` has the words that they get wrong."""

from graphprose.lazy_patterns import lazy_pattern

_SHORT_SYLLABLE = lazy_pattern(r"(?:qu|[^aeiou])*[aeiou][bdgklmnprtvz]")
_LOST_AN_E = lazy_pattern(r"(?:[^aeiou][aiou][bdkmtz]|[^aeiou][iu][nr]|[iu]at|yz|[^s]s|[cuv]|[^gn]g|[^aeioulr]l)$")


def with_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"


def without_s(word: str) -> str:
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes", "zzes", "atuses")) else word[:-1]


def is_invariant(noun: str) -> bool:
    """Also in a compound, such as "timeseries"."""
    return noun.lower().endswith(("series", "species"))


def plural(noun: str) -> str:
    if is_invariant(noun) or noun.endswith("ics"):
        return noun
    if noun.endswith("man"):
        return noun[:-3] + "men"
    return noun + "s" if noun.isupper() else with_s(noun)


def singular(noun: str) -> str:
    """The noun itself, if it does not look like a plural."""
    many = len(noun) > 2 and noun.endswith("s") and not noun.endswith(("ss", "us", "is", "ics"))
    return without_s(noun) if many and not is_invariant(noun) else noun


def past(base: str) -> str:
    if _SHORT_SYLLABLE.fullmatch(base):
        return f"{base}{base[-1]}ed"
    if base.endswith("y") and base[-2:-1] not in "aeiou":
        return base[:-1] + "ied"
    return base.removesuffix("e") + "ed"


def stems(verb: str, ending: str) -> list[str]:
    """The infinitives that a form in "ed" or "ing" could have."""
    stem = verb.removesuffix(ending)
    doubled = [stem[:-1]] if stem[-2:-1] == stem[-1:] else []
    respelt = [stem[:-1] + {"i": "y", "y": "ie"}[stem[-1]]] if stem.endswith(("i", "y")) else []
    return [stem + "e", stem, *doubled, *respelt]


def infinitive(past: str) -> str:
    """The best guess for a verb that is in no dictionary, such as "upregulated"."""
    stem = past.removesuffix("ed")
    if stem.endswith("i"):
        return stem[:-1] + "y"
    if stem[-2:-1] == stem[-1:] and stem.endswith(tuple("bgmnprt")):
        return stem[:-1]
    return stem + "e" if _LOST_AN_E.search(stem) else stem
