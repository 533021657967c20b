"""Write the pairs that teach the `sequence` adapter to word terms in any order, and to add nothing to them.

Each pair starts as a few connected facts with one true sentence: a person's, from WebNLG or Rel2Text, or the grammar's,
for facts from Wikidata. Its terms are then moved about, or some are withheld and the sentence changed to match.

python models/configs/sequence_pairs.py [--data FOLDER] [--output runs]
"""

import argparse
import json
import random
import re
from collections import defaultdict
from pathlib import Path

from msgspec.structs import replace

from graphprose.facts import Description, Entity, Fact, Time, Unknown
from graphprose.grammar import GrammarEngine
from graphprose.lang import language
from graphprose.neural.fidelity import GENDERED, words_of
from graphprose.neural.linearise import predicate_words
from graphprose.neural.sources import source_text
from graphprose.neural.terms import Terms, terms_prompt
from graphprose.readers.dispatch import Reading, describe
from graphprose.readers.labels import Labels
from graphprose.training.corpora import read_entries
from graphprose.training.datasets import data_folder
from graphprose.training.references import faithful
from graphprose.wikidata.ids import name_entity
from graphprose.wikidata.runs import Run

_BOUNDARIES, _FIDELITY = language().boundaries, language().fidelity
GRAMMAR = GrammarEngine()
RELATED = Entity("associated with")
DATE = re.compile(r"(?:\d{1,2} )?(?:[A-Z][a-z]+ )?[12]\d{3}")
PERSONAL = {"P19", "P21", "P27", "P106"}
LIFE_DATES, OTHER_DATES = ("P569", "P569", "P570"), ("P571", "P571", "P571", "P571", "P577", "P576", "P1619")
# What is left of "in the year 1990" or "born 1990" once the date is swapped.
BROKEN = re.compile(rf"(?<!\bon )(?<!from )(?<!with )(?<!\band )(?<!since )(?<!\bis ){_FIDELITY.UNSPECIFIED_DATE}")
MOST_WORDS = 36


def peoples_scenes(paths, chance):
    for entry in (entry for path in paths for entry in read_entries(path) if entry.size <= 4):
        draft = GRAMMAR.sentence_draft(entry.description())
        texts = [text for text in faithful(entry.references, draft) if len(_BOUNDARIES.sentences(text)) == 1]
        texts = [text for text in texts if not words_of(text) & GENDERED]
        yield list(entry.description().facts), chance.choice(texts) if texts else None


def wikidata_scenes(data, chance, count):
    """Small trees of facts. Rare properties are drawn as often as common ones."""
    labels = Labels([data / "wikidata/labels.en.tsv"])

    def named(term):
        return name_entity(term, term, labels.get(term))

    rows = (line.split() for line in (data / "wikidata/codex-m.tsv").read_text().splitlines())
    facts = [Fact(*map(named, row)) for row in rows]
    for each in describe(data / "wikidata/dump-1000.json.gz", Reading(labels=[labels])):
        facts += [Fact(named(each.id), fact.predicate, fact.object) for fact in each.facts]
    about, using = defaultdict(lambda: defaultdict(list)), defaultdict(list)
    for fact in facts:
        ends = fact.subject, fact.predicate, fact.object
        if all(isinstance(end, Entity) and end.label for end in ends) and fact.subject.label != fact.object.label:
            about[fact.subject.term][fact.predicate.term].append(fact)
            using[fact.predicate.term].append(fact)
    for _ in range(count):
        tree = [chance.choice(using[chance.choice(list(using))])]
        for _ in range(chance.choice((0, 1, 1, 2, 2, 3, 4))):
            subject = tree[-1].object if tree[-1].object.term in about and chance.random() < 0.5 else tree[-1].subject
            fact = chance.choice(about[subject.term][chance.choice(list(about[subject.term]))])
            if all(fact.object.label not in (other.subject.label, other.object.label) for other in tree):
                tree.append(fact)
        if chance.random() < 0.45:
            at = chance.randrange(len(tree))
            thing = tree[at].object if tree[at].object.term in about and chance.random() < 0.4 else tree[at].subject
            role = chance.choice(LIFE_DATES if about[thing.term].keys() & PERSONAL else OTHER_DATES)
            date = Time("", chance.randrange(1700, 2020), chance.randint(1, 12), chance.randint(1, 28))
            tree.insert(at + 1, Fact(thing, named(role), date))
        yield tree, None


def pair(facts, text, chance):
    """A prompt and its sentence, or None if this scene does not lend itself to the change that was drawn."""
    change = chance.choices(("walk", "none", "moved", "no subject", "no property", "no value"), (8, 25, 25, 9, 26, 7))[
        0
    ]
    if change == "no property":
        share = chance.choice((0.4, 1))
        facts, text = [replace(f, predicate=RELATED) if chance.random() < share else f for f in facts], None
    elif change == "no value":
        facts, text = [*facts[:-1], replace(facts[-1], object=Unknown())], None
    draft = GRAMMAR.sentence(Description("", facts))
    if draft.skipped or not draft.facts:
        return None
    if change == "walk":
        return text and (source_text(draft, "draft"), text)
    text = _FIDELITY.as_unspecified(text or draft.text)
    spoken = {said.fact: draft.text[slice(*said.span)] for said in draft.facts}
    terms = listed_terms([fact for fact in facts if fact in spoken], spoken, draft.names, chance)
    for at, (words, is_property) in enumerate(terms):
        if not is_property and at and DATE.fullmatch(words) and chance.random() < 0.85:
            text = re.sub(
                rf"(?:\b([Ii]n|[Oo]n) )?(?:the )?{words}",
                lambda m: "on " * bool(m[1]) + _FIDELITY.UNSPECIFIED_DATE,
                text,
            )
            terms[at] = _FIDELITY.UNSPECIFIED_DATE, False
    if change == "no subject":
        name, _ = terms.pop(0)
        text = re.sub(rf"^(?:The )?{re.escape(name)}(?!\w)", "The subject", text)
    elif change == "moved" and (places := [at for at, (_, is_property) in enumerate(terms) if is_property]):
        at = chance.choice(places)
        terms.insert(max(at + chance.choice((-1, 1)), 0), terms.pop(at))
        if len(terms) == 3 and chance.random() < 0.3:
            terms.reverse()
    return (terms_prompt(terms), text) if len(terms) > 1 and passes(terms, text) else None


def listed_terms(facts, spoken, names, chance):
    """Each fact's property and object, after its subject where that is new."""
    terms = []
    for fact in facts:
        subject = names.get(fact.subject.term, fact.subject.term), False
        terms += [subject] * (subject not in terms)
        words = predicate_words(fact.predicate)
        terms += [("is a" if words == "instance of" and chance.random() < 0.4 else words, True)] * (
            fact.predicate != RELATED
        )
        if not isinstance(fact.object, Unknown):
            value = fact.object
            terms.append((value.label if isinstance(value, Entity) and value.label else spoken[fact], False))
    return terms


def passes(terms, text):
    """The model learns only from what the guard would accept."""
    given = [Entity(f"{'P' if role else 'Q'}{at}", words) for at, (words, role) in enumerate(terms, 1)]
    run = Terms(Run("", given, None))
    clumsy = BROKEN.search(text) or any(text.count(words) > 1 for words, role in terms[:1] if not role)
    return len(text.split()) <= MOST_WORDS and not clumsy and run.things and not any(run.faults(text))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=data_folder())
    parser.add_argument("--output", type=Path, default=Path("runs"))
    arguments = parser.parse_args()
    arguments.output.mkdir(exist_ok=True)
    for split, count in (("train", 3500), ("dev", 200)):
        chance, data = random.Random(split), arguments.data
        people = list(peoples_scenes([data / "webnlg-3.0" / split, data / f"rel2text/{split}.json"], chance))
        scenes = chance.sample(people, count) + list(wikidata_scenes(data, chance, count))
        pairs = dict(filter(None, (pair(*scene, chance) for scene in scenes)))
        lines = (json.dumps({"terms": source, "target": text}, ensure_ascii=False) for source, text in pairs.items())
        (arguments.output / f"sequence-{split}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")
        print(f"{len(pairs):,} {split} pairs")


if __name__ == "__main__":
    main()
