"""No two meanings share a text: the rule is recovered from its text alone, and must decide as the engine does.

The engines and the reader of texts below are written from the engines' definitions, and share no code with the product.
"""

import itertools
import random
import re
from fractions import Fraction
from typing import NamedTuple

import pytest

from graphprose.api.explain import explain_text

NAMES = ("zip", "motto", "brand")
THRESHOLDS = ("0.2", "0.25", "0.5", "0.8", "1")
ROWS = 400


class Tongue(NamedTuple):
    lead: str
    joints: tuple[str, str, str]
    """And, or, unless."""
    target: str
    alternative: str
    headings: dict[str, str]


TONGUES = {
    "en": Tongue(
        "linked when ",
        (", and ", ", or ", ", unless "),
        " and the target's ",
        "or",
        {
            "not one": "both or neither",
            "not all": "not all|this does not",
            "not any": "none of",
            "one": "exactly one",
            "any": "at least one of",
            "all": "all of|both of",
            "mean": "average",
            "min": "lowest",
            "max": "highest",
            "negate": "sign flipped",
        },
    ),
    "de": Tongue(
        "verknüpft, wenn ",
        (" und wenn ", " oder wenn ", ", außer wenn "),
        " und der Wert ",
        "oder",
        {
            "not one": "beide oder keine",
            "not all": "nicht alle|Folgendes",
            "not any": "keine der",
            "one": "genau eine",
            "any": "mindestens eine der",
            "all": "alle folgenden|beide folgenden",
            "mean": "Mittelwert",
            "min": "Minimum",
            "max": "Maximum",
            "negate": "Vorzeichen",
        },
    ),
    "es": Tongue(
        "se enlazan si ",
        (" y si ", " o si ", ", salvo si "),
        " y el valor ",
        "o",
        {
            "not one": "las dos o ninguna",
            "not all": "no se cumplen a la vez|no se cumple lo",
            "not any": "ninguna de",
            "one": "exactamente una",
            "any": "al menos una de",
            "all": "todas estas|estas dos",
            "mean": "la media",
            "min": "el mínimo",
            "max": "el máximo",
            "negate": "signo cambiado",
        },
    ),
    "fr": Tongue(
        "sont liés si ",
        (" et si ", " ou si ", ", sauf si "),
        " et la valeur ",
        "ou",
        {
            "not one": "ou aucune",
            "not all": "pas toutes|suivante n’est pas",
            "not any": "aucune des",
            "one": "une seule",
            "any": "au moins une des",
            "all": "toutes les|les deux",
            "mean": "la moyenne",
            "min": "le minimum",
            "max": "le maximum",
            "negate": "l’opposé",
        },
    ),
}


def recovered(text, tongue):
    """A tree of ("operator", parts), whose leaves are (measure, source, target, limit, strict)."""
    body = re.split(r"\.?\n(?! *-)|\. (?=[A-ZÀ])", text)[0].split(tongue.lead, 1)[1].rstrip(".")
    pieces = re.split(r"\n( *- )|\((\d[\d.]*)\) ", body)
    marks = zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True)
    items = [(len(dash) // 2 if dash else number.count(".") + 1, words) for dash, number, words in marks]
    return _item([(0, pieces[0]), *items][::-1], tongue)


def _item(stack, tongue):
    depth, words = stack.pop()
    children = []
    while stack and stack[-1][0] > depth:
        weight = re.match(r"\[\w+ (\d)\]", stack[-1][1])
        children += [_item(stack, tongue)] * int(weight[1] if weight else 1)
    heading, colon, rest = words.partition(":")
    if not colon:
        return _sentence(words, tongue)
    operator = next(name for name, pattern in tongue.headings.items() if re.search(pattern, heading))
    tree = (operator.removeprefix("not "), children or [_sentence(rest, tongue)])
    if re.search(r"(more than|mehr als|más de|plus de) 0\b", heading):
        tree = ("above", [tree])
    return ("not", [tree]) if operator.startswith("not ") else tree


def _sentence(words, tongue):
    both, either, unless = tongue.joints
    if unless in words:
        kept, dropped = words.split(unless)
        return "all", [_sentence(kept, tongue), ("not", [_sentence(dropped, tongue)])]
    assert not (both in words and either in words), "a reader could group this in two ways"
    for joint, operator in ((both, "all"), (either, "any")):
        if joint in words:
            return operator, [_clause(clause, tongue) for clause in words.split(joint)]
    return _clause(words, tongue)


def _clause(words, tongue):
    names = list(re.finditer("|".join(NAMES), words))
    sides = [re.findall("|".join(NAMES), side) for side in words[: names[-1].end()].split(tongue.target)]
    predicates = re.findall(
        r"[^()]*?(?:\((?:Jaro|[cK]os\w+|Levenshtein)\)|id[eé]nti\w++(?: sind)?+(?! \())", words[names[-1].end() :]
    )
    tests = [
        ("any", [_leaf(predicate, *pair) for pair in itertools.product(sides[0], sides[-1])])
        for predicate in predicates
    ]
    return "any" if re.match(rf" {tongue.alternative} ", predicates[-1]) and tests[1:] else "all", tests


def _leaf(predicate, source, target):
    measure = next((name for name in ("Jaro", "os", "Levenshtein") if re.search(rf"\(.?{name}", predicate)), "exact")
    number = re.search(r"\d+(?:[.,]\d+)?", predicate)
    limit = Fraction(number[0].replace(",", ".")) if number else Fraction(not re.search("id[eé]nti", predicate))
    strict = bool(re.search("more than|mehr als|más del|plus de", predicate))
    if measure in ("Jaro", "os"):
        assert strict or limit == 100 or re.search("at least|mindestens|al menos|au moins", predicate)
        return {"Jaro": "jaro", "os": "cosine"}[measure], source, target, 1 - limit / 100, strict
    assert not limit or re.search("at most|höchstens|como máximo|au plus", predicate)
    return "levenshtein" if measure == "Levenshtein" else "exactmatch", source, target, limit, False


def holds(tree, distances):
    operator, parts = tree[:2]
    if len(tree) > 2:
        return distances[tree[:3]] < tree[3] if tree[4] else distances[tree[:3]] <= tree[3]
    if operator == "above":
        return graded(parts[0], distances) > 0
    if operator == "mean":
        return graded(tree, distances) >= 0
    outcomes = [holds(part, distances) for part in parts]
    return {"all": all(outcomes), "any": any(outcomes), "one": sum(outcomes) == 1, "not": not outcomes[0]}[operator]


def graded(tree, distances):
    """Silk's score, of a recovered tree or of a drawn one."""
    if len(tree) > 2:
        distance, limit = distances[tree[:3]], tree[3]
        return max(1 - distance / limit, -1) if limit else 1 - 2 * bool(distance)
    scores = [graded(part, distances) for part in tree[1]]
    mean = Fraction(sum(scores), len(scores))
    return {"all": min, "min": min, "any": max, "max": max}.get(
        tree[0], lambda _: mean if tree[0] == "mean" else -mean
    )(scores)


def limes_score(node, threshold, distances):
    """The score with which LIMES keeps a pair, or None."""
    if len(node) == 3:
        distance = distances[node]
        score = Fraction(1, 1 + distance) if node[0] == "levenshtein" else 1 - distance
        return score if score >= threshold else None
    operator, (left, a, w1), (right, b, w2), _ = node
    a, b, w1, w2 = map(Fraction, (a, b, w1, w2))
    if operator in ("MIN", "MAX"):
        a = b = threshold
    elif operator == "ADD":
        a, b = abs(threshold - w2) / w1, abs(threshold - w1) / w2
    first, second = limes_score(left, a, distances), limes_score(right, b, distances)
    passing = [score for score in (first, second) if score is not None and score >= threshold]
    if operator == "MINUS":
        return first if first in passing and second is None else None
    needed = {"XOR": (1,), "OR": (1, 2), "MAX": (1, 2)}.get(operator, (2,))
    return (max if operator in ("OR", "MAX") else min)(passing) if len(passing) in needed else None


def draw_limes(rng, size, atoms):
    if size == 1:
        return rng.choice(atoms)
    left = rng.randint(1, size - 1)
    operator = rng.choice(["AND", "OR"] * 3 + ["MINUS", "MINUS", "XOR", "XOR", "MIN", "MAX", "ADD"])
    sides = [(draw_limes(rng, part, atoms), rng.choice(THRESHOLDS[:4]), "0.5") for part in (left, size - left)]
    return operator, *sides, None


def limes_text(node):
    if len(node) == 3:
        return "{}(x.{},y.{})".format(*node)
    operands = (f"{w + '*' if node[0] == 'ADD' else ''}{limes_text(part)}|{t}" for part, t, w in node[1:3])
    return f"{node[0]}({','.join(operands)})"


def draw_silk(rng, size, atoms):
    if size == 1:
        atom = rng.choice(atoms)
        limits = {"jaro": ("0", "0.2", "0.5"), "levenshtein": (0, 1, 3)}.get(atom[0], (0,))
        tree = (*atom, Fraction(rng.choice(limits)))
    else:
        left = rng.randint(1, size - 1)
        first, second = (draw_silk(rng, part, atoms) for part in (left, size - left))
        operator = rng.choice(["min", "max", "mean"])
        tree = operator, [first] * (rng.randint(1, 3) if operator == "mean" else 1) + [second]
    return ("negate", [tree]) if rng.random() < 0.2 else tree


def silk_text(tree, weight=1):
    if len(tree) > 2:
        metric = {"levenshtein": "levenshteinDistance", "exactmatch": "equality"}.get(tree[0], tree[0])
        inputs = f'<Input path="{tree[1]}"/><Input path="{tree[2]}"/>'
        return f'<Compare metric="{metric}" threshold="{float(tree[3])}" weight="{weight}">{inputs}</Compare>'
    operator, parts = tree
    inner = silk_text(parts[0], max(len(parts) - 1, 1)) + (silk_text(parts[-1]) if parts[1:] else "")
    return f'<Aggregate type="{operator.replace("mean", "average")}" weight="{weight}">{inner}</Aggregate>'


def draw_atoms(rng, measures):
    names = rng.sample(NAMES, 2)
    return list(dict.fromkeys((rng.choice(measures), rng.choice(names), rng.choice(names)) for _ in range(4)))


def truth_table(rng, atoms):
    """Distances on and between the thresholds: every combination, or a sample where there are too many."""
    shares = [Fraction(share) for share in ("0", "0.1", "0.2", "0.4", "0.5", "0.6", "0.75", "0.8", "1")]
    choices = [{"levenshtein": range(6), "exactmatch": (0, 1)}.get(atom[0], shares) for atom in atoms]
    rows = list(itertools.product(*choices))
    return [dict(zip(atoms, row, strict=True)) for row in rng.sample(rows, min(ROWS, len(rows)))]


def assert_recoverable(spec, table, wanted):
    trees = {}
    for lang, style, summary in itertools.product(TONGUES, ("prose", "list", "auto"), (False, True)):
        text = explain_text(spec, lang=lang, style=style, summary=summary).text
        tree = recovered(text, TONGUES[lang])
        trees[repr(tree)] = tree, text
    for tree, text in trees.values():
        assert [holds(tree, row) for row in table] == wanted, f"{spec}\n{text}"


@pytest.mark.parametrize("seed", range(4))
def test_a_limes_rule_is_recovered_from_its_text(seed):
    rng = random.Random(seed)
    for _ in range(40):
        atoms = draw_atoms(rng, ("jaro", "cosine", "levenshtein", "exactmatch"))
        node, threshold = draw_limes(rng, rng.randint(1, 6), atoms), rng.choice(THRESHOLDS)
        table = truth_table(rng, atoms)
        wanted = [limes_score(node, Fraction(threshold), row) is not None for row in table]
        assert_recoverable(f"{limes_text(node)}|{threshold}", table, wanted)


@pytest.mark.parametrize("seed", range(2))
def test_a_silk_rule_is_recovered_from_its_text(seed):
    rng = random.Random(seed)
    for _ in range(40):
        atoms = draw_atoms(rng, ("jaro", "levenshtein", "exactmatch"))
        tree, table = draw_silk(rng, rng.randint(1, 5), atoms), truth_table(rng, atoms)
        spec = f"<LinkageRule>{silk_text(tree)}</LinkageRule>"
        assert_recoverable(spec, table, [graded(tree, row) >= 0 for row in table])


@pytest.mark.parametrize("lang", TONGUES)
def test_every_measure_and_threshold_has_a_text_of_its_own(lang):
    measures = """jaro jarowinkler trigram qgrams jaccard cosine overlap mongeelkan ratcliff soundex refinedsoundex meta
    doublemeta nysiis caverphone1 caverphone2 matchrating koeln daitchmokotoff set_jaccard shortest_path lch li wupalmer
    euclidean geo_orthodromic geo_hausdorff geo_symmetric_hausdorff geo_min geo_max geo_avg geo_mean geo_frechet
    geo_sum_of_min geo_link geo_surjection geo_fairsurjection mystery"""
    relations = """exactmatch top_equals top_disjoint top_intersects top_touches top_crosses top_overlaps top_within
    top_contains top_covers top_covered_by top_cobalt_area_within top_cobalt_mixed_within tmp_before tmp_after tmp_meets
    tmp_is_met_by tmp_overlaps tmp_is_overlapped_by tmp_starts tmp_is_started_by tmp_finishes tmp_is_finished_by
    tmp_during tmp_during_reverse tmp_equals tmp_concurrent tmp_predecessor tmp_successor levenshtein"""
    specs = [f"{name}(x.a,y.b)|{t}" for name in measures.split() for t in ("0", "0.3", "0.30001", "0.5", "1")]
    specs += [f"{name}(x.{a},y.{b})|{t}" for name in relations.split() for a, b in ("ab", "ba") for t in "01"]
    assert len({explain_text(spec, lang=lang).text for spec in specs}) == len(specs)
