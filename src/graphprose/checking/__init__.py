"""Does a text say its facts, and only those?"""

from graphprose.checking.fast import check_text
from graphprose.checking.verdict import Finding, Unplaced, Unsupported, Verdict

__all__ = ["Finding", "Unplaced", "Unsupported", "Verdict", "check_text"]
