"""The sentences around a rule's conditions: how scores work, which records take part, and what a link says."""

from collections.abc import Iterator
from decimal import Decimal

from graphprose.facts.naming import local_name
from graphprose.lang import Language
from graphprose.linkspec.notations.restrictions import TYPE
from graphprose.linkspec.rule import Combined, Group, Required, Rule, Scope, Side, nodes
from graphprose.linkspec.scores import MEANS
from graphprose.linkspec.wording.clauses import share
from graphprose.linkspec.wording.phrase import Phrase
from graphprose.linkspec.wording.values import Values, words_of
from graphprose.printable import spelled_out


def notes(rule: Rule, values: Values, language: Language) -> list[str]:
    said = values.notes()
    for first, second in rule.open_weights:
        said.append(
            language.link_words["notes"]["add"].format(
                first=language.formats.number(first), second=language.formats.number(second)
            )
        )
    if rule.notation == "silk" or rule.source:
        said += scoring(rule, language)
        said += _scope(rule.source, "source", values, language)
        said += _scope(rule.target, "target", values, language)
        said += _links(rule, language)
    return said


def without_rule(rule: Rule, language: Language) -> list[str]:
    words, learner = language.link_words["notes"], rule.learner
    if learner is None:
        return [words["empty"]]
    said = [
        words["learner"].format(
            name=language.formats.quote(learner.algorithm), score=language.formats.number(learner.acceptance)
        )
    ]
    if learner.review < learner.acceptance:
        said.append(words["learner_review"].format(score=language.formats.number(learner.review)))
    return said


def scoring(rule: Rule, language: Language) -> Iterator[str]:
    words = language.link_words["notes"]
    everything = list(nodes(rule.condition)) if rule.condition else []
    combined = {node.how for node in everything if isinstance(node, Combined)}
    if rule.signed_scores and (combined or rule.review_below or rule.output_from):
        yield words["signed_scores"]
    if combined & set(MEANS):
        yield words["offset"]
    if not rule.skips_missing:
        if rule.signed_scores and "min" in combined:
            yield words["lowest_fails"]
        if combined & set(MEANS):
            yield words["missing_fails"]
    elif any(isinstance(node, Required) for node in everything):
        yield words["missing_required"]
    elif combined - {"max"} or any(isinstance(node, Group) and node.operator != "any" for node in everything):
        yield words["missing_skipped"]


def _scope(scope: Scope | None, side: Side, values: Values, language: Language) -> Iterator[str]:
    if scope is None:
        return
    words = language.link_words["scope"]
    parts = [words["dataset"].format(language.formats.quote(scope.dataset))] if scope.dataset else []
    needed = [values.label(value) for value in scope.needed]
    for demand in scope.demands:
        name = values.name(words_of(demand.term))
        if not demand.values:
            needed.append(name)
            continue
        choices = language.formats.series(
            [spelled_out(local_name(value)) for value in dict.fromkeys(demand.values)], "or"
        )
        parts.append(words["type" if demand.term == TYPE else "value"].format(name=name, values=choices))
    parts += [words["pattern"].format(language.formats.quote(pattern)) for pattern in scope.patterns]
    if needed:
        parts.append(words["needed"].format(language.formats.series(list(dict.fromkeys(needed)), "and")))
    if parts:
        yield words[side].format(", ".join(parts))


def _links(rule: Rule, language: Language) -> Iterator[str]:
    words = language.link_words["notes"]

    def score(value: Decimal) -> Phrase:
        return Phrase(language, language.formats.number(value) if rule.signed_scores else share(value, language))

    if rule.relation:
        yield words["relation"].format(spelled_out(rule.relation))
    if rule.review_relation and rule.review_relation != rule.relation:
        yield words["review_relation"].format(spelled_out(rule.review_relation))
    if rule.inverse_relation:
        yield words["inverse_relation"].format(spelled_out(rule.inverse_relation))
    if rule.excludes_self:
        yield words["excludes_self"]
    if rule.limit is not None:
        key = "unambiguous" if rule.unambiguous else "limit_one" if rule.limit == 1 else "limit"
        yield words[key].format(language.formats.number(Decimal(rule.limit)))
    if rule.review_below is not None:
        yield words["review_below"].format(score(rule.review_below))
    if rule.output_from not in (None, rule.review_below) and rule.output_from:
        yield words["output_from"].format(score(rule.output_from))
