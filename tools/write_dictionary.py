"""Write `lang/en/dictionary/` from LemmInflect's tables, which take too long to import when a command starts."""

import csv
import gzip
import sys
import textwrap
from collections import defaultdict
from importlib.metadata import distribution
from pathlib import Path

from graphprose.lang.en import dictionary, regular

SOURCE = distribution("lemminflect")
HEADER = """\
# The forms that regular.py gets wrong. tools/write_dictionary.py writes this file; LICENSE.md names its source.
# To correct a form, add it to the `irregular` lists of words.toml.
"""
Entries = dict[str, list[list[str]]]
"""For each lemma, the spellings of each of its forms."""


def read_entries() -> dict[str, Entries]:
    """By part of speech, without phrases and hyphenated spellings."""
    entries: dict[str, Entries] = defaultdict(dict)
    with gzip.open(SOURCE.locate_file("lemminflect/resources/infl_lu.csv.gz"), "rt", encoding="utf-8") as file:
        for lemma, part, *forms in csv.reader(file):
            if is_word(lemma):
                entries[part][lemma] = [list(filter(is_word, form.split("/"))) for form in forms]
    overrides = SOURCE.locate_file("lemminflect/resources/infl_overrides.csv").read_text(encoding="utf-8")
    for lemma, tag, form in csv.reader(overrides.splitlines()):
        if tag == "NNS" and lemma in entries["noun"] and form == regular.plural(lemma):
            entries["noun"][lemma] = [[form]]
    return entries


def is_word(text: str) -> bool:
    return text.isascii() and text.isalpha()


def plurals_of(nouns: Entries) -> dict[str, str]:
    """Of the nouns that can be counted. The source lists a noun as its own plural if it can also be a mass noun."""
    forms = {noun: [form for form in spellings if form != noun] for noun, (spellings,) in nouns.items()}
    # A capital mostly marks a name, but "German" must not be taken for a compound of "man".
    forms = {noun: many for noun, many in forms.items() if many and (noun.islower() or noun.endswith("man"))}
    return {noun: usual_plural(noun, many) for noun, many in forms.items()}


def usual_plural(noun: str, spellings: list[str]) -> str:
    """The source is medical, and puts first such learned forms as "tubae" and "arthritides"."""
    is_learned = spellings[0].endswith(("ae", "ides"))
    return regular.plural(noun) if is_learned and regular.plural(noun) in spellings else spellings[0]


def past_forms(base: str, pasts: list[str], participles: list[str]) -> tuple[str, str]:
    """In British spelling, and with the participle as the past unless the verb is strong."""
    past = base + "led" if base.endswith("l") and base + "led" in pasts else pasts[0]
    participle = participles[0] if participles else past
    is_weak = past.endswith("ed") and not participle.endswith("n")
    return past, past if is_weak else participle


def singulars_of(plurals: dict[str, str], entries: dict[str, Entries]) -> dict[str, str]:
    """Also each singular that looks like a plural, such as "alias"."""
    singulars = {}
    for one, many in plurals.items():
        # "Taxes" is not the plural of "taxis", nor "physics" of "physic", nor "opera" of "opus".
        is_taken = plurals.get(regular.singular(many)) == many
        is_own_word = many in entries["noun"] and many.endswith(("ics", "a", "i"))
        if regular.singular(many) != one and not (is_taken or is_own_word):
            singulars[many] = one
    inflected = set(map(regular.with_s, [*plurals, *entries["verb"]]))
    in_s = (one for one, many in plurals.items() if many == one + "es" and one not in inflected)
    return singulars | {one: one for one in in_s if regular.singular(one) != one}


def third_persons(verbs: Entries) -> list[tuple[str, ...]]:
    forms = {verb: regular.with_s(verb) for verb in verbs}
    for verb, (*_, spellings) in verbs.items():
        if forms[verb] not in spellings and spellings[0].startswith(verb[:-2]) and spellings[0].endswith("s"):
            forms[verb] = spellings[0]
    return [
        (verb, form)
        for verb, form in forms.items()
        if form != regular.with_s(verb) or forms.get(regular.without_s(form)) != form
    ]


def exceptions(entries: dict[str, Entries]) -> dict[str, list[tuple[str, ...]]]:
    plurals = plurals_of(entries["noun"])
    verbs = {verb: forms for verb, forms in entries["verb"].items() if verb.islower() and forms[0] and forms[3]}
    pasts = {verb: past_forms(verb, *forms[:2]) for verb, forms in verbs.items()}
    return {
        "plurals": [(one, many) for one, many in plurals.items() if regular.plural(one) != many],
        "singulars": list(singulars_of(plurals, entries).items()),
        "third_person": third_persons(verbs),
        "past": [(verb, *dict.fromkeys(forms)) for verb, forms in pasts.items() if set(forms) != {regular.past(verb)}],
    }


def parts_of_speech(entries: dict[str, Entries]) -> dict[str, str]:
    """The letters are those of `dictionary/__init__.py`."""
    letters: dict[str, str] = defaultdict(str)
    countable = plurals_of(entries["noun"])
    for part, letter in {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}.items():
        for lemma in filter(str.islower, entries[part]):
            letters[lemma] += "u" if part == "noun" and lemma not in countable else letter
    for lemma in filter(str.islower, entries["adj"]):
        for spellings in entries["adj"][lemma]:
            letters |= {form: "a" for form in spellings if form not in letters}
    return letters


def write(folder: Path) -> None:
    entries = read_entries()
    lists = "".join(
        f'{name} = """\n{textwrap.fill(" ".join(map("/".join, sorted(rows))), 120)}"""\n'
        for name, rows in exceptions(entries).items()
    )
    lines = sorted(f"{word} {letters}\n" for word, letters in parts_of_speech(entries).items())
    (folder / "exceptions.toml").write_text(f"{HEADER}\n[forms]\n{lists}", encoding="utf-8", newline="\n")
    (folder / "parts_of_speech.txt").write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write(Path(sys.argv[1]) if sys.argv[1:] else dictionary.FOLDER)
