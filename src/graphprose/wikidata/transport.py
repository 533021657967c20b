"""One call to a MediaWiki API, which reports its errors under HTTP 200."""

from collections.abc import Callable, Mapping

from msgspec import Raw, Struct

from graphprose.http_client import HttpClient, Service, Setback, TryAgain
from graphprose.wikidata.model import Empty

_MAXLAG_SECONDS = "5"


class ApiError(Struct):
    code: str = ""
    info: str = ""
    id: str | None = None


class Answer(Struct):
    entities: dict[str, Raw] | Empty = None
    error: ApiError | None = None

    def __post_init__(self) -> None:
        if self.error is None and self.entities is None:
            raise ValueError("it has no `entities`")


class Transport:
    def __init__(
        self, url: str, name: str, user_agent: str | None, timeout: float, on_wait: Callable[[str], None] | None
    ) -> None:
        service = Service(
            url,
            name,
            option="--api",
            answers="the JSON of a Wikibase API",
            if_refused="Pass --user-agent with your name and contact details.",
            if_wrong="Check that --api names a Wikibase's api.php.",
            if_failing="Try again later, or use --offline with --labels.",
        )
        self._http = HttpClient(service, timeout, user_agent=user_agent, on_wait=on_wait)

    def call(self, parameters: Mapping[str, str]) -> Answer:
        """The answer, which may be an error that waiting would not cure."""
        return self._http.get({**parameters, "format": "json", "maxlag": _MAXLAG_SECONDS}, Answer, _unless_busy)

    def close(self) -> None:
        self._http.close()


def _unless_busy(answer: Answer) -> None:
    if answer.error and answer.error.code in ("maxlag", "ratelimited"):
        raise TryAgain(f"the server is busy ({answer.error.code})", Setback.BUSY)
