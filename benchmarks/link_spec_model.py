"""How often `explain --engine neural` is true on unseen shapes and names, before its guard and after.

python benchmarks/link_spec_model.py [--split dev] [--size 100] [--model DIR]
"""

import argparse
import sys
from itertools import product

from graphprose.checking.rule import check_rule
from graphprose.linkspec.corpus.pairs import link_spec_pairs
from graphprose.linkspec.explanation import Explainer
from graphprose.linkspec.reading import parse_rules
from graphprose.neural.rules import RuleEngine

LEAST_SHARE, MOST_CONDITIONS = 0.9, 6

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--split", default="test", choices=("dev", "test"))
    parser.add_argument("--size", type=int, default=50, help="for each language and notation")
    parser.add_argument("--model")
    parser.add_argument("--show", action="store_true", help="print each text that is not the rules' own")
    arguments = parser.parse_args()
    shares = []
    print("                 word for word  true unguarded  true guarded  by the model")
    for lang, notation in product(("en", "de"), ("limes", "infix")):
        options = {"lang": lang, "notation": notation, "split": arguments.split, "largest": MOST_CONDITIONS}
        specs = [example.spec for example in link_spec_pairs(10 * arguments.size, **options)]
        exact = [Explainer(lang, "prose").explain(parse_rules(spec)[0]) for spec in specs]
        bare, guarded = (RuleEngine(lang, arguments.model, guard=guard).reword(exact) for guard in (False, True))
        # A rule that the model was not asked about counts against it.
        same = [each.engine != "grammar" and each.text == own.text for each, own in zip(bare, exact, strict=True)]
        before = [each.engine != "grammar" and check_rule(each.rule, each.text, lang).faithful for each in bare]
        after = [check_rule(each.rule, each.text, lang).faithful for each in guarded]
        figures = [sum(marks) / len(specs) for marks in (same, before, after, [e.engine != "grammar" for e in guarded])]
        print(f"{lang} {notation:13}", *(f"{figure:14.1%}" for figure in figures), flush=True)
        shares.append(figures[1])
        for each, own, is_true in zip(bare, exact, before, strict=True) if arguments.show else ():
            if each.text != own.text:
                print(f"  {own.text}\n  {each.text}\n  true: {is_true}")
    sys.exit(sum(shares) / len(shares) < LEAST_SHARE)
