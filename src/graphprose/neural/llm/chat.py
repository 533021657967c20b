"""Many questions to a model: several at once, and each only once, since the answers are kept on disk."""

import hashlib
import json
import math
import re
from collections.abc import Mapping, Sequence
from contextlib import closing
from multiprocessing.pool import ThreadPool
from typing import NamedTuple

from graphprose.errors import InputError, needs_extra
from graphprose.neural.llm.server import Server
from graphprose.printable import one_line
from graphprose.storage.cache import Cache, cache_folder

_CACHE_REMEDY = "Delete it, or name another folder in GRAPHPROSE_CACHE."
# Servers read `<|im_end|>`, `</s>` or `[INST]` as the end of a turn, even inside a string.
_CONTROL_TOKEN = re.compile(r"<|\[(?=/?[A-Za-z])")

Data = Mapping[str, object]
Messages = list[dict[str, str]]


class Task(NamedTuple):
    """What a model is told to do, with questions and their answers for it to follow."""

    instructions: str
    examples: Sequence[tuple[Data, str]]


class Question(NamedTuple):
    task: Task
    data: Data
    """All that comes from the user or from the model. It is sent as JSON, and never joins the instructions."""

    @property
    def messages(self) -> Messages:
        turns = [("system", self.task.instructions)]
        for data, answer in self.task.examples:
            turns += [("user", _quoted(data)), ("assistant", answer)]
        return [{"role": role, "content": content} for role, content in (*turns, ("user", _quoted(self.data)))]


def _quoted(data: Data) -> str:
    return _CONTROL_TOKEN.sub(lambda mark: f"\\u{ord(mark[0]):04x}", json.dumps(data, ensure_ascii=False))


class Chat:
    def __init__(self, server: Server) -> None:
        with needs_extra("llm", "--engine llm"):
            from graphprose.neural.llm.connection import Connection
        self._server, self._connection = server, Connection(server)
        self._scope = _digest([server.base, server.model])

    def answers(self, questions: Sequence[Question]) -> list[str]:
        """Each on one line, and empty where the model gave none."""
        keys = [_digest(question.messages) for question in questions]
        with closing(Cache(cache_folder() / "llm.sqlite", math.inf, _CACHE_REMEDY)) as cache:
            known = cache.get(self._scope, keys)
            if unknown := {key: each for key, each in zip(keys, questions, strict=True) if key not in known}:
                known |= self._ask(unknown, cache)
        return [" ".join(one_line(known[key].decode()).split()) for key in keys]

    def _ask(self, questions: Mapping[str, Question], cache: Cache) -> dict[str, bytes]:
        """After a failure nothing more is asked, but the answers that are on their way are still kept."""
        if self._server.offline:
            cause = "the cache lacks some of this model's answers, and --offline rules out asking for them"
            raise InputError(cause, remedy="Run it once without --offline.")
        failures: list[InputError] = []

        def ask(key: str) -> dict[str, bytes]:
            try:
                return {} if failures else {key: self._connection.answer(questions[key].messages).encode()}
            except InputError as error:
                failures.append(error)
                return {}

        answers: dict[str, bytes] = {}
        # Unlike an executor's threads, these do not hold up an interrupted run until a slow server has answered.
        with ThreadPool(min(self._server.requests, len(questions))) as pool:
            for answer in pool.imap_unordered(ask, questions):
                cache.put(self._scope, answer)
                answers |= answer
        if failures:
            raise failures[0]
        return answers


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()
