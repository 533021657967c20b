"""The two of the checker's word lists that the glossary and the metrics use."""

from graphprose.checking.words import LISTS

GENDERS, MONTHS = LISTS.genders, LISTS.months
