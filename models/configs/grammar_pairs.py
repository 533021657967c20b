"""Write the grammar engine's texts as training pairs, so that the checker learns the wording of every frame.

People's texts cover few of Wikidata's and RDF's predicates. These cover all that the lexicons have.

python models/configs/grammar_pairs.py [--data FOLDER] [--output runs/grammar-pairs.jsonl]
"""

import argparse
import json
import random
from pathlib import Path

from graphprose.facts import Description, Entity, Fact
from graphprose.facts.naming import PREFIXES
from graphprose.grammar import GrammarEngine
from graphprose.grammar.lexicon import built_in_tables
from graphprose.neural.deep_check import can_judge
from graphprose.neural.linearise import predicate_words, value_words
from graphprose.readers.dispatch import Reading, describe
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.training.datasets import data_folder

# The WebNLG predicates whose objects fill each kind of slot.
FILLERS = {
    "person": ("leader", "creator", "author", "manager", "spouse", "successor"),
    "place": ("birthPlace", "location", "city", "deathPlace"),
    "group": ("club", "almaMater", "manufacturer", "publisher", "party", "operator"),
    "work": ("precededBy", "followedBy", "notableWork", "anthem"),
    "date": ("birthDate", "foundingDate", "completionDate"),
    "amount": ("numberOfMembers", "floorCount", "numberOfPages", "numberOfStudents"),
    "concept": ("ingredient", "genre", "occupation", "instrument", "industry"),
}
NAMED = ("person", "place", "group", "work")
SAME_AS = {"class": "concept", "role": "concept", "code": "amount", "country": "place"}


def framed_predicates(labels):
    """Each predicate of the built-in vocabularies, with what its subject and its object must be."""
    for key, meanings in built_in_tables().meanings.entries():
        sense, entity_id = meanings[-1].sense, key.removeprefix(PREFIXES["wd"])
        term = key if ":" in key else sense.id if key == sense.id.lower() else None
        if term and (entity_id == key or entity_id in labels):
            label = None if entity_id == key else labels[entity_id]
            yield Entity(term, label), sense.subject_kind, sense.object_kind or sense.sort


def made_up(entries, labels, chance):
    """Descriptions that use each framed predicate several times, alone and among others, with names drawn by chance."""
    triples = [triple for entry in entries for triple in entry.triples]
    pools = {slot: sorted({o for _, p, o in triples if p in predicates}) for slot, predicates in FILLERS.items()}
    predicates = list(framed_predicates(labels))

    def filler(slot):
        return Entity(chance.choice(pools.get(SAME_AS.get(slot, slot)) or pools[chance.choice(NAMED)]))

    for first in predicates:
        for others in (0, 0, 1, 2):
            subject = filler(first[1])
            chosen = [first, *chance.sample([each for each in predicates if each[1] == first[1]], min(others, 1))]
            facts = [Fact(subject, predicate, filler(slot)) for predicate, _, slot in chosen]
            if others == 2 and first[2] in NAMED:
                predicate, _, slot = chance.choice([each for each in predicates if each[1] in (first[2], None)])
                facts.append(Fact(facts[0].object, predicate, filler(slot)))
            yield Description("", facts)


def record(piece):
    triples = [
        [
            value_words(said.fact.subject, piece.names),
            predicate_words(said.fact.predicate),
            getattr(said.fact.object, "label", None) or piece.text[slice(*said.span)],
        ]
        for said in piece.facts
        if can_judge(said.fact)
    ]
    return {"triples": triples, "text": piece.text} if triples and len(piece.text) < 400 else None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=data_folder())
    parser.add_argument("--output", type=Path, default=Path("runs/grammar-pairs.jsonl"))
    arguments = parser.parse_args()
    seeded, grammar, table = random.Random(0), GrammarEngine(), arguments.data / "wikidata" / "labels.en.tsv"

    webnlg = list(read_webnlg(arguments.data / "webnlg-3.0" / "train"))
    names = dict(line.split("\t")[:2] for line in table.read_text(encoding="utf-8").splitlines())
    descriptions = [
        *made_up(webnlg, names, seeded),
        *describe(arguments.data / "wikidata" / "dump-1000.json.gz", Reading(labels=[table])),
        *(entry.description() for entry in seeded.sample(webnlg, 1500)),
    ]
    pieces = (piece for description in descriptions for piece in grammar.pieces(description, 5)[:6])
    arguments.output.parent.mkdir(exist_ok=True)
    arguments.output.write_text("".join(json.dumps(each) + "\n" for each in map(record, pieces) if each))
