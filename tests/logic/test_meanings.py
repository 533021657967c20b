"""No two expressions that mean different things share a text, and every triple of one is traced to words.

An expression here is a tuple. Its meaning is what it picks out in some random worlds, by an evaluator of our own.
"""

import os
import random

import pytest

import graphprose
from graphprose import Source
from graphprose.lang.language import codes, language

PREFIXES = """@prefix : <http://example.org/> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix sh: <http://www.w3.org/ns/shacl#> .
"""
CLASSES, NAMES, PROPERTIES = ["Cat", "Dog", "Pet", "HousePet"], ["Bo", "Al"], ["hasPet", "eats", "livesIn"]
# Some terms are nouns and verbs in each language, and the others have to be quoted.
LABELS = """:Cat rdfs:label "Stadt"@de, "ville"@fr, "ciudad"@es . :Pet rdfs:label "Verein"@de, "club"@fr, "club"@es .
:HousePet rdfs:label "Sportverein"@de, "club de sport"@fr, "club de deporte"@es .
:hasPet rdfs:label "hat Verein"@de, "a pour club"@fr, "tiene club"@es .
:livesIn rdfs:label "lebt in"@de, "vit dans"@fr, "vive en"@es .
"""
SPEAKING = [code for code in codes() if language(code).has("realiser.py")]
THINGS = frozenset([*NAMES, "x", "y"])
SEEDS = int(os.environ.get("GRAPHPROSE_SEEDS", "300"))


def world(rng):
    density = rng.choice([0.2, 0.5, 0.8])
    classes = {name: {each for each in sorted(THINGS) if rng.random() < 0.5} for name in CLASSES}
    pairs = [(one, other) for one in sorted(THINGS) for other in sorted(THINGS)]
    return classes | {name: {pair for pair in pairs if rng.random() < density} for name in PROPERTIES}


WORLDS = [world(random.Random(seed)) for seed in range(12)]


def random_path(rng, shacl, depth=1):
    kind = rng.choice(["name"] * 6 + ["inverse"] * 2 + ["steps", "either", "repeat"] * shacl) if depth else "name"
    if kind == "name":
        return "name", rng.choice(PROPERTIES)
    count = 1 + (kind in ("steps", "either"))
    return kind, *(random_path(rng, shacl, shacl * rng.randrange(depth + 1)) for _ in range(count))


def random_tree(rng, shacl, depth):
    kinds = ["class"] * 3 + ["in", "value", "thing"] + ["self", "nothing"] * (not shacl)
    kind = rng.choice(["and", "or", "not", "only", "count", "count", *["xone"] * shacl] if depth else kinds)

    def inner():
        return random_tree(rng, shacl, rng.randrange(depth))

    match kind:
        case "class":
            return kind, rng.choice(CLASSES)
        case "in":
            return kind, *rng.sample(NAMES, rng.randint(1, 2))
        case "value" | "self":
            return kind, random_path(rng, shacl), rng.choice(NAMES)
        case "and" | "or" | "xone":
            return kind, *(inner() for _ in range(rng.choice([2, 2, 3])))
        case "not":
            return kind, inner()
        case "only":
            return kind, random_path(rng, shacl), inner()
        case "count":
            bounds = rng.choice([(1, None)] * 3 + [(2, None), (0, 0), (0, 1), (1, 1)])
            return kind, random_path(rng, shacl), inner(), *bounds
    return (kind,)


def pairs(path, facts):
    kind, *parts = path
    if kind == "name":
        return facts[parts[0]]
    first, last = pairs(parts[0], facts), pairs(parts[-1], facts)
    if kind == "repeat":
        for _ in THINGS:
            first = first | {(a, d) for a, b in first for c, d in last if b == c}
        return first
    if kind == "steps":
        return {(a, d) for a, b in first for c, d in last if b == c}
    return first | last if kind == "either" else {(b, a) for a, b in first}


def members(tree, facts):
    kind, *parts = tree
    if kind in ("value", "self", "only", "count"):
        linked = pairs(parts[0], facts)
        values = {thing: {b for a, b in linked if a == thing} for thing in THINGS}
        if kind in ("value", "self"):
            return {each for each in THINGS if (each if kind == "self" else parts[1]) in values[each]}
        filler = members(parts[1], facts)
        if kind == "only":
            return {each for each in THINGS if values[each] <= filler}
        least, most = parts[2], len(THINGS) if parts[3] is None else parts[3]
        return {each for each in THINGS if least <= len(values[each] & filler) <= most}
    if kind in ("and", "or", "xone", "not"):
        sets = [members(each, facts) for each in parts]
        wanted = {"and": [len(sets)], "or": range(1, 4), "xone": [1], "not": [0]}[kind]
        return {thing for thing in THINGS if sum(thing in each for each in sets) in wanted}
    return facts[parts[0]] if kind == "class" else THINGS if kind == "thing" else set(parts)


def owl(tree):
    kind, *parts = tree
    if kind in ("class", "name", "thing", "nothing"):
        return f":{parts[0]}" if parts else f"owl:{kind.title()}"
    if kind == "in":
        return f"[ owl:oneOf ( {' '.join(f':{each}' for each in parts)} ) ]"
    if kind in ("and", "or"):
        return f"[ owl:{'intersection' if kind == 'and' else 'union'}Of ( {' '.join(map(owl, parts))} ) ]"
    if kind in ("not", "inverse"):
        return f"[ owl:{'complement' if kind == 'not' else 'inverse'}Of {owl(parts[0])} ]"
    if kind in ("value", "self"):
        rest = f"hasValue :{parts[1]}" if kind == "value" else "hasSelf true"
    elif kind == "only" or parts[2:] == [1, None]:
        rest = f"{'all' if kind == 'only' else 'some'}ValuesFrom {owl(parts[1])}"
    else:
        least, most = parts[2:]
        bound = "minQ" if most is None else "q" if least == most else "maxQ"
        rest = f"onClass {owl(parts[1])} ; owl:{bound}ualifiedCardinality {least if most is None else most}"
    return f"[ owl:onProperty {owl(parts[0])} ; owl:{rest} ]"


def shacl_path(path):
    kind, *parts = path
    if kind == "name":
        return f":{parts[0]}"
    forms = {"steps": "( {} )", "either": "[ sh:alternativePath ( {} ) ]", "inverse": "[ sh:inversePath {} ]"}
    return forms.get(kind, "[ sh:oneOrMorePath {} ]").format(" ".join(map(shacl_path, parts)))


def shacl(tree):
    """The triples of a shape, without its brackets."""
    kind, *parts = tree
    if kind in ("class", "thing"):
        return f"sh:class :{parts[0]}" if parts else ""
    if kind == "in":
        return f"sh:in ( {' '.join(f':{each}' for each in parts)} )"
    if kind in ("and", "or", "xone", "not"):
        shapes = " ".join(f"[ {shacl(each)} ]" for each in parts)
        return f"sh:not {shapes}" if kind == "not" else f"sh:{kind} ( {shapes} )"
    if kind in ("value", "only"):
        rest = f"sh:hasValue :{parts[1]}" if kind == "value" else shacl(parts[1]) if parts[1][0] != "value" else ""
        rest = rest or f"sh:node [ {shacl(parts[1])} ]"
    else:
        prefix, rest = (
            ("m", "") if parts[1] == ("thing",) else ("qualifiedM", f"sh:qualifiedValueShape [ {shacl(parts[1])} ] ;")
        )
        rest += f" sh:{prefix}inCount {parts[2]}" + ("" if parts[3] is None else f" ; sh:{prefix}axCount {parts[3]}")
    return f"sh:property [ sh:path {shacl_path(parts[0])} ; {rest} ]"


# How an axiom is written, and for which things it holds, given the members of Owner and of the expression.
AXIOMS = [
    (":Owner rdfs:subClassOf [ owl:unionOf ( {} ) ] .", lambda owner, other: not owner or other),
    ("[ owl:unionOf ( {} ) ] rdfs:subClassOf :Owner .", lambda owner, other: owner or not other),
    (":Owner owl:equivalentClass [ owl:unionOf ( {} ) ] .", lambda owner, other: owner == other),
    (":Owner owl:disjointWith {} .", lambda owner, other: not (owner and other)),
]
SHAPES = [(":Shape sh:targetClass :Owner ; {} .", lambda owner, other: not owner or other)]


@pytest.mark.parametrize(("write", "forms"), [(owl, AXIOMS), (shacl, SHAPES)], ids=["OWL", "SHACL"])
@pytest.mark.parametrize("lang", SPEAKING)
def test_no_two_meanings_share_a_text(write, forms, lang):
    turtles, meanings = [], []
    for seed in range(SEEDS * 4):
        rng = random.Random(seed)
        tree, (form, holds) = random_tree(rng, write is shacl, rng.randint(1, 4)), rng.choice(forms)
        # Each has an Owner of its own, so that one run says them all.
        turtle = form.replace(":Owner", f"<urn:{seed}:Owner>").replace(":Shape", f"<urn:{seed}:Shape>")
        turtles.append(turtle.format(write(tree)))
        chosen = [members(tree, facts) for facts in WORLDS]
        meanings.append([holds(owns, thing in each) for each in chosen for thing in sorted(THINGS) for owns in (1, 0)])
    first_with = {}
    for paragraph in graphprose.say(
        Source.of(PREFIXES + LABELS * (lang != "en") + "\n".join(turtles), "turtle"), lang=lang
    ):
        if not paragraph.text:
            continue
        assert not paragraph.skipped, (paragraph.text, paragraph.skipped)
        assert all(start < end for start, end in (said.span for said in paragraph.facts)), paragraph.text
        terms = (term for said in paragraph.facts for term in (said.fact.subject.term, said.fact.object.term))
        seed = next(int(term.split(":")[1]) for term in terms if term.startswith("urn:"))
        other = first_with.setdefault(paragraph.text, seed)
        assert meanings[seed] == meanings[other], (paragraph.text, turtles[seed], turtles[other])
    assert len(turtles) / 2 < len(first_with) < len(turtles)
