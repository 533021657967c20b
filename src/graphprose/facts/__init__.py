"""What readers give and engines return. Imports nothing else of ours."""

from graphprose.facts.description import NO_LABEL, Description, Fact, Qualifier, Role, Skipped
from graphprose.facts.paragraph import Engine, Paragraph, Said, Span
from graphprose.facts.terms import (
    Absent,
    Coordinates,
    Entity,
    Literal,
    Precision,
    Quantity,
    Quoted,
    Time,
    Unknown,
    Value,
)

__all__ = [
    "NO_LABEL",
    "Absent",
    "Coordinates",
    "Description",
    "Engine",
    "Entity",
    "Fact",
    "Literal",
    "Paragraph",
    "Precision",
    "Qualifier",
    "Quantity",
    "Quoted",
    "Role",
    "Said",
    "Skipped",
    "Span",
    "Time",
    "Unknown",
    "Value",
]
