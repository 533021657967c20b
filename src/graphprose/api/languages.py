"""The languages on offer."""

from contextlib import suppress

from babel import Locale

from graphprose.engines import Wording
from graphprose.errors import UsageError
from graphprose.lang import codes, language


def rule_languages() -> dict[str, str]:
    """Each code with the language's own name, the default first."""
    ordered = sorted(codes(), key=lambda code: code != Wording().lang)
    return {code: (Locale(code).get_display_name() or code).capitalize() for code in ordered}


def fact_languages() -> dict[str, str]:
    found = {}
    for code, name in rule_languages().items():
        with suppress(UsageError):
            language(Wording(lang=code).lang).realiser()
            found[code] = name
    return found
