"""The steps from a description to an account of it."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING

from graphprose.facts import Description, Fact, Qualifier, Quoted
from graphprose.facts.memo import memoised
from graphprose.meaning.amounts import join_units, measured_by
from graphprose.meaning.anonymous import with_nouns
from graphprose.meaning.bibframe import TRANSCRIBING, with_transcriptions_once
from graphprose.meaning.classed import with_said_noun
from graphprose.meaning.composition import messages_of
from graphprose.meaning.counterparts import ALIGNING, with_counterparts
from graphprose.meaning.entries import as_entry, in_lead_order
from graphprose.meaning.entry_classes import without_broad_classes
from graphprose.meaning.folding import fold
from graphprose.meaning.graph import Graph, graph_of
from graphprose.meaning.leads import DESCRIBING, with_lead
from graphprose.meaning.logic_signs import has_logic
from graphprose.meaning.messages import Account
from graphprose.meaning.pairs import PAIRING, with_pairs_joined
from graphprose.meaning.patterns import patterns_of
from graphprose.meaning.provenance import QUALIFIED, with_spans, without_time_twins
from graphprose.meaning.reification import REIFYING, quote_statements
from graphprose.meaning.repeats import without_broader, without_converses, without_copied_names
from graphprose.meaning.restating import without_restating
from graphprose.meaning.salience import limit
from graphprose.meaning.selection import select
from graphprose.meaning.sensors import is_sensing, with_sensing
from graphprose.meaning.spdx_agents import TAGGING, with_agents_named
from graphprose.meaning.vocabulary import Vocabulary

if TYPE_CHECKING:
    from graphprose.logic.triples import Terms

_SCHEMA = attrgetter("predicate.schema")


@memoised
def _named_by(key: str) -> str | None:
    """`country` for `countryname`."""
    return key.removesuffix("name") if key.endswith("name") else None


class Interpreter:
    """`max_facts` keeps the most telling facts, and `say_all` keeps bookkeeping too."""

    def __init__(self, vocabulary: Vocabulary, max_facts: int | None = None, say_all: bool = False) -> None:
        self._vocabulary, self._max_facts, self._say_all = vocabulary, max_facts, say_all
        self._has_genders = not vocabulary.analyser.is_native("en")

    def interpret_all(self, descriptions: Sequence[Description]) -> list[Account]:
        """Each step runs over all of them, which is faster than taking them one by one."""
        vocabulary = self._vocabulary
        graphs = [graph_of(each, vocabulary, self._quote) for each in descriptions]
        graphs = [select(each, vocabulary, self._say_all) for each in graphs]
        graphs = list(map(self._condensed, graphs, descriptions))
        return list(map(self._account, graphs))

    def _condensed(self, graph: Graph, description: Description) -> Graph:
        vocabulary = self._vocabulary
        graph = as_entry(graph, description, vocabulary)
        if self._max_facts:
            graph = limit(graph, self._max_facts)
        if not self._say_all:
            graph = without_converses(graph)
        if has_logic(graph):
            from graphprose.meaning.axioms import read_axioms

            graph = read_axioms(graph, description.facts, self._terms, self._say_all)
        # Most descriptions have none of these patterns, and their predicates show that at once.
        keys = {each.predicate.key for node in graph.nodes.values() for each in node.statements}
        has_blanks = any(node.referent.entity.blank for node in graph.nodes.values())
        if not keys.isdisjoint(DESCRIBING):
            graph = with_lead(graph, description, vocabulary)
        if ("p31" in keys or "p7937" in keys) and graph.focus and not self._say_all:
            graph = without_broad_classes(graph, vocabulary)
        if any(map(measured_by, keys)):
            graph = join_units(graph, vocabulary)
        if not keys.isdisjoint(REIFYING):
            graph = quote_statements(graph, vocabulary, self._quote)
        if is_sensing(graph, keys):
            graph = with_sensing(graph, vocabulary, self._say_all)
        if not keys.isdisjoint(QUALIFIED):
            graph = without_time_twins(graph)
        if has_blanks or any(patterns_of(vocabulary, node) for node in graph.nodes.values()):
            graph = with_nouns(fold(graph, vocabulary, self._say_all), vocabulary)
            if not keys.isdisjoint(QUALIFIED):
                graph = with_spans(graph, vocabulary)
        if any(map(_SCHEMA, description.facts)):
            graph = without_broader(graph)
        if not keys.isdisjoint(TRANSCRIBING):
            graph = with_transcriptions_once(graph)
        if not keys.isdisjoint(TAGGING):
            graph = with_agents_named(graph)
        if not keys.isdisjoint(map(_named_by, keys)):
            graph = without_copied_names(graph)
        if not keys.isdisjoint(PAIRING):
            graph = with_pairs_joined(graph, vocabulary)
        if not keys.isdisjoint(ALIGNING):
            graph = with_counterparts(graph, vocabulary)
        # An entry has chosen its facts, and each of them is wanted.
        graph = without_restating(graph, vocabulary) if graph.focus else graph
        return with_said_noun(graph, self._say_all) if self._has_genders else graph

    @cached_property
    def _terms(self) -> "Terms":
        from graphprose.meaning.leaves import VocabularyTerms

        return VocabularyTerms(self._vocabulary)

    def _quote(self, triple: Quoted, qualifiers: tuple[Qualifier, ...]) -> Account:
        """A triple on its own, with nothing selected away."""
        description = Description("", [Fact(triple.subject, triple.predicate, triple.object, None, qualifiers)])
        graph = graph_of(description, self._vocabulary, self._quote, traced=False)
        return self._account(with_nouns(graph, self._vocabulary))

    def _account(self, graph: Graph) -> Account:
        messages = {node.referent: messages_of(node, graph, self._vocabulary) for node in graph.roots()}
        focus = None if graph.focus is None else graph.nodes[graph.focus].referent
        if focus and focus.encyclopedic:
            messages[focus] = in_lead_order(focus, messages[focus], self._vocabulary)
        return Account(messages, focus, graph.reasons, graph.values)
