"""A document as the parser needs it: with its contexts in place, and with schema.org's values as pages mean them."""

from decimal import Decimal
from typing import Any

from graphprose.readers.jsonld import schema_org
from graphprose.readers.jsonld.contexts import Context, ContextLoader, Scope, Term, for_parser
from graphprose.readers.jsonld.syntax import as_list

_HOLDERS = frozenset(("@list", "@set"))
_REVERSED = Term("@reverse")
_NOTED = schema_org.LINKS | schema_org.DATES | schema_org.ORDERED | {"@id", "position", "itemListOrder"}
_NO_NODES = frozenset(("@value", *_HOLDERS))


def prepared(data: Any, loader: ContextLoader) -> Any:
    preparation = _Preparation(loader)
    copy = preparation.value(data, Scope({}), Term())
    preparation.finish()
    return _sharing_contexts(copy)


def _sharing_contexts(records: Any) -> Any:
    """The parser reads a context afresh wherever it stands, so the records that name the same one become one set."""
    if not isinstance(records, list):
        return records
    groups: dict[tuple[int, ...], list[Any]] = {}
    for record in records:
        parts = as_list(record["@context"]) if isinstance(record, dict) and "@context" in record else []
        is_lasting = not any(isinstance(part, dict) and "@propagate" in part for part in parts)
        groups.setdefault(tuple(map(id, parts)) if is_lasting else (), []).append(record)
    shared = []
    for key, group in groups.items():
        if key and len(group) > 1:
            contexts = [record.pop("@context") for record in group]
            shared.append({"@context": contexts[0], "@set": group})
        else:
            shared += group
    return shared


class _Preparation:
    def __init__(self, loader: ContextLoader) -> None:
        self._loader = loader
        self._ids: set[str] = set()
        self._positions: dict[str, Decimal] = {}
        self._places: dict[int, Decimal | str] = {}
        """By a node's identity, its position, or else the ID under which another mention may give that."""
        self._lists: list[list[Any]] = []
        self._coerced: list[tuple[str, list[Any]]] = []

    def finish(self) -> None:
        """What may depend on a node further down the document."""
        for name, values in self._coerced:
            values[:] = [
                schema_org.coerced(name, each, self._ids) if isinstance(each, str) else each for each in values
            ]
        for items in self._lists:
            places = (item if isinstance(item, str) else self._places.get(id(item)) for item in items)
            positions = [self._positions.get(place) if isinstance(place, str) else place for place in places]
            items[:] = schema_org.by_position(items, positions)

    def value(self, value: Any, scope: Scope, term: Term) -> Any:
        """`term` is the key that the value stands under."""
        if isinstance(value, list):
            return [self.value(item, scope, term) for item in value]
        if not isinstance(value, dict):
            return value
        copy: dict[str, Any] = {}
        own, inner = self._scopes(value, scope, term, copy)
        keys: dict[str, str] = {}
        for key, item in value.items():
            if key == "@context":
                continue
            its_term, name = own.meaning(key)
            if name in _NOTED:
                keys[name] = key
            if not isinstance(item, dict | list) or its_term.holds_json or name == "@value":
                copy[key] = item
            elif name in _HOLDERS:
                copy[key] = self.value(item, scope, term)
            elif its_term.is_map and isinstance(item, dict):
                copy[key] = {index: self.value(each, inner, its_term) for index, each in item.items()}
            elif name in ("@graph", "@included"):
                copy[key] = _sharing_contexts(self.value(item, inner, its_term))
            elif name == "@reverse":
                copy[key] = self.value(item, own, _REVERSED)
            else:
                copy[key] = self.value(item, own if name == "@nest" else inner, its_term)
        if keys:
            self._note(keys, copy, own, term is _REVERSED)
        return copy

    def _scopes(self, node: dict[str, Any], scope: Scope, term: Term, copy: dict[str, Any]) -> tuple[Scope, Scope]:
        """The terms in force for a node's own keys, and for the nodes under it. `copy` is given its `@context`."""
        inner, parts = scope, list[Any]()

        def apply(context: Context, by_default: bool) -> None:
            nonlocal scope, inner
            is_lasting = scope is inner and context.propagates(by_default)
            scope = scope.within(context)
            inner = scope if is_lasting else inner

        if context := term.scoped or self._recurring(term):
            apply(context, True)
            if term.recurring and not any(scope.meaning(key)[1] in _NO_NODES for key in node):
                parts += context.parts
        if "@context" in node:
            apply(context := self._loader.load(node["@context"]), True)
            parts += context.parts
        keys = [key for key in node if scope.meaning(key)[1] == "@type"] if scope.has_scoped_terms else []
        types = (kind for key in keys for kind in as_list(node[key]))
        for kind, typed in sorted({kind: scope.meaning(kind)[0] for kind in types if isinstance(kind, str)}.items()):
            if context := typed.scoped or self._recurring(typed):
                apply(context, False)
                if typed.recurring:
                    parts.append({kind: {**typed.recurring, "@context": for_parser(context.parts)}})
        if parts:
            copy["@context"] = for_parser(parts)
        return scope, inner

    def _recurring(self, term: Term) -> Context | None:
        return self._loader.load(term.recurring["@context"]) if term.recurring else None

    def _note(self, keys: dict[str, str], node: dict[str, Any], scope: Scope, is_reversed: bool) -> None:
        """`keys` gives the node's key for each of _NOTED that it has."""
        node_id = node[keys["@id"]] if "@id" in keys else None
        position = schema_org.position_of(node[keys["position"]]) if "position" in keys else None
        if isinstance(node_id, str):
            self._ids.add(node_id)
            self._places[id(node)] = node_id
            if position is not None:
                self._positions[node_id] = position
        if position is not None:
            self._places[id(node)] = position
        is_unordered = "itemListOrder" in keys and "unordered" in str(node[keys["itemListOrder"]]).lower()
        for name, key in keys.items():
            term = scope.meaning(key)[0]
            if term.coerces:
                node[key] = as_list(node[key])
                self._coerced.append((name, node[key]))
            elif name in schema_org.ORDERED and not (is_unordered or is_reversed or term.holds_json or term.is_map):
                items = [item for item in as_list(node[key]) if item is not None]
                if len(items) > 1:
                    node[key] = {"@list": items}
                    self._lists.append(items)
