"""The languages on offer, each as its code and its own name, with the default first."""

from babel import Locale

from graphprose.lang import codes, language


def rule_languages() -> dict[str, str]:
    ordered = sorted(codes(), key=lambda code: code != language().code)
    return {code: (Locale(code).get_display_name() or code).capitalize() for code in ordered}


def fact_languages() -> dict[str, str]:
    return {code: name for code, name in rule_languages().items() if language(code).has("realiser.py")}
