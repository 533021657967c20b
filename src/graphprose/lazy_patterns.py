"""Regular expressions that are compiled when first used. A short run needs few, and compiling all slows its start."""

import re
from typing import Any, AnyStr, cast


class _Pattern:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, method := getattr(re.compile(self.pattern, self._flags), name))
        return method


def lazy_pattern(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """It has a pattern's methods, but cannot be given to the functions of `re`."""
    return cast("re.Pattern[AnyStr]", _Pattern(pattern, flags))
