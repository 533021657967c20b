"""Generated inputs for the sweep, one kind for each feature. Each grows in proportion to `size`."""

import json
import random
from collections.abc import Callable, Iterable
from pathlib import Path

from graphs import SYLLABLES, THING, varied_triples

import graphprose

_PREFIXES = f"""@prefix : <{THING}> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix sh: <http://www.w3.org/ns/shacl#> ."""
_MEASURES = ("jaro", "trigram", "cosine", "jaccard", "qgrams")


class Inputs:
    """Files by name, each written when first asked for. `size` is about the number of facts in one."""

    def __init__(self, folder: Path, size: int) -> None:
        self.folder, self.size, self._things = folder / str(size), size, range(size // 5)
        self.folder.mkdir()

    def __getitem__(self, name: str) -> Path:
        if not (path := self.folder / name).exists():
            self._chance = random.Random(name)
            lines: Callable[[], Iterable[str]] = getattr(self, "_" + path.stem)
            path.write_text("".join(line.rstrip("\n") + "\n" for line in lines()), encoding="utf-8")
        return path

    def _name(self) -> str:
        return " ".join("".join(self._chance.choices(SYLLABLES, k=3)).title() for _ in range(2))

    def _some(self) -> int:
        return self._chance.choice(self._things)

    def _graph(self):
        return varied_triples(self.size)

    def _hub(self):
        """One subject with all the facts."""
        return (f"Hub\t{('member', 'supplies')[at % 2]}\t{self._name()} {at}" for at in range(self.size))

    def _pages(self):
        people = (
            {
                "@context": "https://schema.org",
                "@type": "Person",
                "name": self._name(),
                "birthDate": f"{1900 + at % 99}",
            }
            | {"worksFor": {"@type": "Organization", "name": self._name()}}
            for at in self._things
        )
        return [json.dumps([*people])]

    def _staff(self):
        yield "id,name,city,salary,managerID"
        yield from (f"{at},{self._name()},{self._name()},{at * 7 + 900},{self._some()}" for at in self._things)

    def _edges(self):
        yield "source,target,type,since"
        yield from (f"P{self._some()},P{self._some()},KNOWS,{1990 + at % 30}" for at in range(self.size // 3))

    def _items(self):
        def claim(kind: str, value: dict, **more: object) -> list[dict]:
            snak = {"snaktype": "value", "datavalue": {"type": kind, "value": value}}
            return [{"mainsnak": snak, "rank": "normal", **more}]

        for at in self._things:
            claims = {
                key: claim("wikibase-entityid", {"id": f"Q{9000 + self._some()}"}) for key in ("P19", "P26", "P108")
            }
            claims["P31"] = claim("wikibase-entityid", {"id": "Q5"})
            claims["P569"] = claim("time", {"time": f"+{1900 + at % 99}-03-04T00:00:00Z", "precision": 11})
            labels = {"en": {"language": "en", "value": self._name()}}
            yield json.dumps({"type": "item", "id": f"Q{9000 + at}", "labels": labels, "claims": claims})

    def _ontology(self):
        yield _PREFIXES
        for at in self._things:
            yield f""":C{at} a owl:Class ; rdfs:label "{self._name().lower()}" ; rdfs:subClassOf :C{at // 3}x,
            [ a owl:Restriction ; owl:onProperty :hasPart ; owl:someValuesFrom :C{self._some()} ] ."""
            yield f":C{at} rdfs:subClassOf :C{at // 3} ." if at else ""

    def _shapes(self):
        yield _PREFIXES
        for at in self._things:
            yield f""":S{at} a sh:NodeShape ; sh:targetClass :{self._name().replace(" ", "")} ;
            sh:property [ sh:path :owner ; sh:maxCount {at % 4 + 1} ] ."""

    def _records(self):
        return (json.dumps(paragraph.to_record()) for paragraph in graphprose.say(self["graph.nt"]))

    def _entries(self):
        """Texts that `say` did not write."""
        for at in range(self.size // 10):
            person, town, firm = self._name(), self._name(), self._name()
            triples = [[person, "birthPlace", town], [person, "employer", firm]]
            yield json.dumps({"id": at, "triples": triples, "text": f"Born in {town}, {person} works for {firm}."})

    def _texts(self):
        return (paragraph.text for paragraph in graphprose.say(self["entries.jsonl"]))

    def _rules(self):
        def test() -> str:
            field = self._chance.choice(["name", "title", "city", "street"])
            return f"{self._chance.choice(_MEASURES)}(x.{field},y.{field})|0.{self._chance.randint(5, 9)}"

        return (f"AND({test()},OR({test()},{test()}))" for _ in self._things)

    def _people(self):
        """Run against themselves, these make pairs in proportion to the size."""
        yield "id,name,city"
        yield from (f"{at},{self._name()},{self._name()}" for at in range(int(8 * self.size**0.5)))

    def _sequences(self):
        return ("\t".join([self._name(), "spouse", self._name(), "employer", self._name()]) for _ in self._things)
