"""Nothing lost, everything traceable and always the same bytes, over seeded random graphs."""

import json
import os
import random
import re
from collections import Counter
from datetime import date

import pytest
from babel.dates import format_date

import graphprose
from graphprose.api.languages import fact_languages
from graphprose.facts import Entity
from graphprose.facts.naming import PREFIXES
from graphprose.grammar.records import NOTHING_TO_SAY
from graphprose.lang import language
from graphprose.logic.triples import UNREADABLE
from graphprose.readers.source import Source

RDF, RDFS, OWL, XSD, SCHEMA = (PREFIXES[name] for name in ("rdf", "rdfs", "owl", "xsd", "schema"))
SUBCLASS = RDFS + "subClassOf"
EX = "http://example.org/"
NAMES = """birthPlace birthDate deathDate spouse occupation nationality country city location capital population author
director producer releaseDate precededBy ethnicGroup language height award homepage description alternateName gender
givenName familyName genus family price priceCurrency value unitCode streetAddress addressLocality latitude longitude
shelvedIn isRetired hasPart feeds parent_of numberOfKeys weightKg ACCOUNT_ID opened x7 lyricsBy"""
PREDICATES = [EX + name for name in NAMES.split()] + [SUBCLASS, OWL + "sameAs"]
STRUCTURAL = [RDF + name for name in ("first", "rest", "subject", "predicate", "object", "_1", "_2")] + [
    OWL + name for name in ("onProperty", "someValuesFrom", "allValuesFrom", "unionOf", "complementOf", "cardinality")
]
CLASSES = [SCHEMA + name for name in ("Person", "City", "Place", "Book", "Organization", "Offer")] + [EX + "Gadget"]
WORDS = "Alder Birch Cedar Dogwood Elm Fir Gorse Hazel Ivy Juniper Æsc Öl 樫 🌳".split()  # noqa: SIM905


def literal(rng):
    text, suffix = rng.choice(
        [
            (" ".join(rng.sample(WORDS, 2)), ""),
            (", ".join(rng.sample(WORDS, 2)), "@en"),
            (rng.choice(WORDS), "@de"),
            (str(rng.randrange(10 ** rng.randint(1, 22))), f"^^<{XSD}integer>"),
            (f"{rng.randrange(10**6)}.{rng.randrange(10**9):09}", f"^^<{XSD}decimal>"),
            (f"{rng.randint(1000, 2030)}-0{rng.randint(1, 9)}-{rng.randint(10, 28)}", f"^^<{XSD}date>"),
            (rng.choice(["true", "false"]), f"^^<{XSD}boolean>"),
            (rng.choice(["male", "female", "KGM", "", " ", 'a "b"\n\x011\x02 {o} \x03c']), ""),
        ]
    )
    return json.dumps(text, ensure_ascii=False) + suffix


def graph(rng):
    nodes = [f"<{EX}{word}>" for word in rng.sample(WORDS[:10], rng.randint(1, 5))]
    nodes += [f"_:n{number}" for number in range(rng.randint(0, 5))]
    triples = set()
    for _ in range(rng.randint(1, 30)):
        subject, roll = rng.choice(nodes), rng.random()
        if roll < 0.12:
            triples.add((subject, f"<{RDF}type>", f"<{rng.choice(CLASSES)}>"))
        elif roll < 0.22:
            triples.add((subject, f"<{RDFS}label>", json.dumps(" ".join(rng.sample(WORDS, 2)), ensure_ascii=False)))
        elif roll < 0.32:
            triples.add((subject, f"<{rng.choice(STRUCTURAL)}>", rng.choice([*nodes, f"<{RDF}nil>"])))
        elif roll < 0.38:
            head = cell = f"_:list{len(triples)}"
            triples.add((subject, f"<{rng.choice([*PREDICATES, OWL + 'unionOf'])}>", head))
            for left in range(rng.randint(1, 3), 0, -1):
                rest = f"{head}x{left}" if left > 1 else f"<{RDF}nil>"
                triples |= {(cell, f"<{RDF}first>", rng.choice([*nodes, literal(rng)])), (cell, f"<{RDF}rest>", rest)}
                cell = rest
        else:
            triples.add((subject, f"<{rng.choice(PREDICATES)}>", rng.choice([rng.choice(nodes), literal(rng)])))
    return sorted(triples)


def ntriples(triples):
    return "".join(f"{subject} {predicate} {value} .\n" for subject, predicate, value in triples)


def say(text, **options):
    return list(graphprose.say(Source.of(text, "ntriples", "in.nt"), **options))


def letters(text):
    return re.sub(r"[\W_]+", "", text).casefold()


def states(words, fact, names, lang):
    value, lists = fact.object, language(lang).checking_words
    if isinstance(value, Entity):
        plain = not value.blank and value.term.startswith(EX) and fact.predicate.term.startswith(EX)
        return letters(names[value.term]) in letters(words) or value.term in words if plain else bool(words)
    if value.term in ("true", "false"):
        is_affirmed = lists.negations.isdisjoint(re.findall(r"\w+", words.lower()))
        return value.term in words or is_affirmed == (value.term == "true")
    if value.datatype == XSD + "date":
        day = date.fromisoformat(value.term)
        return words.replace("1er", "1") in (value.term, format_date(day, "long", "en_GB" if lang == "en" else lang))
    return letters(value.term) in letters(words) or (value.term == "KGM" and "kilogram" in words.lower())


SEEDS = range(int(os.environ.get("GRAPHPROSE_SEEDS", "300")))
in_every_language = pytest.mark.parametrize("lang", fact_languages())


def seeds(lang):
    """The other languages share all but the last step with English, and take a fifth of the graphs."""
    return SEEDS if lang == "en" else SEEDS[::5]


@in_every_language
@pytest.mark.parametrize("options", [{}, {"say_all": True}, {"max_facts": 3}, {"max_chars": 120}], ids=str)
def test_every_fact_is_said_where_its_span_points_or_skipped_with_a_reason(options, lang):
    said_in_all = skipped_in_all = 0
    for seed in seeds(lang):
        triples = graph(random.Random(seed))
        paragraphs = say(ntriples(triples), lang=lang, **options)
        said_in_all += sum(len(paragraph.facts) for paragraph in paragraphs)
        listed = Counter()
        for paragraph in paragraphs:
            assert re.sub("[\u00a0\u202f]", " ", paragraph.text).isprintable(), seed
            assert "_:" not in paragraph.text, seed
            for said in paragraph.facts:
                assert states(paragraph.text[slice(*said.span)], said.fact, paragraph.names, lang), (
                    seed,
                    said,
                    paragraph.text,
                )
            for skipped in paragraph.skipped:
                assert skipped.reason, seed
                # OWL's terms at random spell out nothing. They may be lost, but no other fact with them.
                if skipped.reason in UNREADABLE:
                    assert skipped.fact.predicate.term.startswith((OWL, RDF + "first", RDF + "rest", SUBCLASS)), seed
                else:
                    skipped_in_all += 1
                if skipped.reason == NOTHING_TO_SAY and "max_facts" not in options:
                    assert skipped.fact.predicate.term.endswith(("label", "Name", "#type")), (seed, skipped)
            listed.update(each.fact.predicate.term for each in [*paragraph.facts, *paragraph.skipped])
        named_only = {subject for subject, _, _ in triples} - {s for s, p, _ in triples if not p.endswith("label>")}
        given = Counter(predicate[1:-1] for subject, predicate, _ in triples if subject not in named_only)
        assert not given - listed, seed
    assert said_in_all > (1 if "max_facts" in options else 15) * skipped_in_all / 3


@in_every_language
def test_order_and_blank_node_labels_change_nothing(lang):
    for seed in seeds(lang):
        rng = random.Random(seed)
        triples = graph(rng)
        first = [paragraph.to_record() for paragraph in say(ntriples(triples), lang=lang)]
        rng.shuffle(triples)
        relabelled = re.sub(r"_:(\w+)", lambda found: "_:z" + found[1][::-1], ntriples(triples))
        assert [paragraph.to_record() for paragraph in say(relabelled, lang=lang)] == first, seed


def test_no_gendered_pronoun_without_a_gender():
    for seed in SEEDS:
        triples = [triple for triple in graph(random.Random(seed)) if not triple[1].endswith("gender>")]
        for paragraph in say(ntriples(triples)):
            assert not re.search(r"(?i)\b(he|she|his|her|him)\b", paragraph.text), seed


@in_every_language
def test_no_pronoun_for_a_person_without_a_gender(lang):
    pronouns = {"en": "he|she|his|her", "de": "er|sie|seine?[mnrs]?|ihre?[mnrs]?", "fr": "il|elle", "es": "él|ella"}[
        lang
    ]
    for seed in seeds(lang):
        rng = random.Random(seed)
        facts = [("Kim_Lee", name, rng.choice(WORDS[:10])) for name in rng.sample(NAMES.split()[:9], 5)]
        [paragraph] = graphprose.say([("Kim_Lee", RDF + "type", SCHEMA + "Person"), *facts], lang=lang)
        assert not re.search(rf"(?i)\b({pronouns})\b", paragraph.text), seed


@in_every_language
def test_check_finds_the_grammars_text_faithful_and_no_other(lang):
    for seed in SEEDS[::10]:
        for paragraph in say(ntriples(graph(random.Random(seed))), lang=lang):
            assert not paragraph.text or graphprose.check(paragraph.to_record(), lang=lang).faithful, seed
            assert graphprose.check(paragraph, f"{paragraph.text} Zyx 987654.", lang=lang).faithful is False, seed


@in_every_language
def test_the_hash_seed_changes_nothing(run, tmp_path, lang):
    text = "".join(ntriples(graph(random.Random(seed))).replace("_:", f"_:s{seed}") for seed in range(12))
    (tmp_path / "in.nt").write_text(text, encoding="utf-8")
    outputs = {
        run("say", "in.nt", "--format", "jsonl", "--lang", lang, env={**os.environ, "PYTHONHASHSEED": seed}).stdout
        for seed in "123"
    }
    assert len(outputs) == 1
    assert outputs != {""}


def test_plain_text_has_the_words_and_the_counts_of_the_records(run, tmp_path):
    text = "".join(ntriples(graph(random.Random(seed))).replace("_:", f"_:s{seed}") for seed in range(12))
    (tmp_path / "in.nt").write_text(text, encoding="utf-8")
    plain, records = (run("say", "in.nt", "--format", format) for format in ("text", "jsonl"))
    texts = [json.loads(line)["text"] for line in records.stdout.splitlines()]
    assert plain.stdout.splitlines() == list(filter(None, texts)) != []
    assert plain.stderr == records.stderr
    assert re.search(r"[1-9]\d* skipped", plain.stderr)
