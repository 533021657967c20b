"""Names in records of provenance, which programs write: "Run of workflow/packed.cwl#main/sort", hashes and UUIDs."""

from functools import lru_cache

from graphprose.facts import Entity
from graphprose.facts.naming import PREFIXES, local_name
from graphprose.facts.tracing import printable
from graphprose.facts.values import Name
from graphprose.lazy_patterns import lazy_pattern

_PROV, _WF4EVER = PREFIXES["prov"], "http://purl.org/wf4ever/"
_RUN = lazy_pattern(r"Run of \S+\.cwl#(?:([^/\s]+)|main/(\S+))")
_CONTAINER = lazy_pattern(r"Container execution of image (\S+)")
# "Battle of the Somme" and "Bank of England" are proper names.
_DESCRIBED = lazy_pattern(r"[A-Z][a-z]+(?: [a-z]+)* of (?!the |a |an )[a-z].*")
_HASH = lazy_pattern(r"urn:hash::?(sha|md)-?([0-9]+):([0-9a-f]+)")


@lru_cache(maxsize=4096)
def is_provenance(types: tuple[str, ...]) -> bool:
    return any(each.startswith((_PROV, _WF4EVER)) for each in types)


def name_in_provenance(entity: Entity) -> Name | None:
    label, types = printable(entity.label or ""), entity.types
    if run := _RUN.fullmatch(label):
        return _definite(f'run of workflow "{run[1]}"' if run[1] else f'run of step "{run[2]}"')
    if (container := _CONTAINER.fullmatch(label)) and _PROV + "SoftwareAgent" in types:
        return _definite(f"container for image {container[1]}")
    if _DESCRIBED.fullmatch(label) and (_PROV + "Activity" in types or _PROV + "SoftwareAgent" in types):
        return _definite(label[0].lower() + label[1:])
    if label and _WF4EVER + "wfdesc#Workflow" in types and ".cwl#" in entity.term:
        return _definite(f'workflow "{label}"')
    if label:
        return None
    if _WF4EVER + "wfdesc#Process" in types and ".cwl#" in entity.term:
        text = f'step "{printable(local_name(entity.term))}"'
    elif types == (_PROV + "Agent",) and entity.term.startswith("urn:uuid:"):
        text = f"agent {printable(entity.term.removeprefix('urn:uuid:'))}"
    else:
        return None
    return Name(text, text, cased=True)


def name_by_hash(term: str) -> Name | None:
    """What is written is the digest alone."""
    found = _HASH.fullmatch(term)
    if not found:
        return None
    algorithm = f"SHA-{found[2]}" if found[1] == "sha" else f"MD{found[2]}"
    return Name(f"content with the {algorithm} hash {found[3]}", found[3], cased=True)


def _definite(text: str) -> Name:
    return Name(text, text, definite=True, cased=True)
