"""Items and labels from a Wikibase's `wbgetentities`, through the cache."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Self, TypeVar
from urllib.parse import urlsplit

import msgspec

from graphprose.errors import InputError, UsageError
from graphprose.facts.labels import ENGLISH, FindLabel, Fit, best_label, fit
from graphprose.storage.cache import Cache, cache_folder
from graphprose.wikidata.ids import built_in_label, parse_id
from graphprose.wikidata.model import Heading, Item, languages

if TYPE_CHECKING:
    from graphprose.wikidata.transport import Transport

S = TypeVar("S", bound=msgspec.Struct)

WIKIDATA_API = "https://www.wikidata.org/w/api.php"
BATCH = 50

_SECONDS_A_DAY = 86_400
_CACHE_REMEDY = "Delete it, name another folder with --cache, or pass --cache-days 0 to do without."


class Api(msgspec.Struct, frozen=True, kw_only=True):
    """Which Wikibase to ask, and how."""

    url: str = WIKIDATA_API
    user_agent: str | None = None
    """Who is asking. Wikimedia wants the operator's contact details here."""
    timeout: float = 20
    cache: Path | None = None
    """The cache's folder, by default `GRAPHPROSE_CACHE` or else the user's."""
    cache_days: float = 7
    """How long an answer is reused. With 0, nothing is read from the cache or left in it."""
    offline: bool = False
    """Use the cache alone, however old it is."""
    on_wait: Callable[[str], None] | None = None
    """Told why, before each pause."""

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
        except ValueError as error:
            raise UsageError(f"--api is not a URL: {error}") from error
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise UsageError("--api must be an http or https URL, such as https://wiki.example/w/api.php")
        if not 0 < self.timeout <= _SECONDS_A_DAY:
            raise UsageError("--timeout must be more than 0 seconds and at most a day.")
        if not self.cache_days >= 0:
            raise UsageError("--cache-days must be 0 or more.")

    @property
    def foreign(self) -> bool:
        """Whether its IDs may mean something other than Wikidata's."""
        return urlsplit(self.url).hostname not in ("www.wikidata.org", "wikidata.org")


class _Presence(msgspec.Struct):
    missing: str | bool | None = None


class Client:
    """Opens neither the cache nor a connection until it is asked for something."""

    def __init__(self, api: Api, lang: str = ENGLISH) -> None:
        self._api, self.foreign, self.lang = api, api.foreign, lang
        self._languages = "|".join(languages(lang))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, traceback: TracebackType | None) -> None:
        for name in ("_cache", "_transport"):
            if opened := vars(self).pop(name, None):
                opened.close()

    def absence(self, ids: Sequence[str], what: str) -> InputError:
        """The error for IDs that were asked for in vain."""
        listed = ", ".join(ids[:20]) + (f" and {len(ids) - 20:,} more" if len(ids) > 20 else "")
        if self._api.offline:
            source = "in --labels or the cache" if what == "label" else "in the cache"
            return InputError(f"no {what} for {listed} {source}", remedy="Check the ID, or run without --offline.")
        return InputError(f"no {what} for {listed}", self._name, remedy="Check the ID. It may have been deleted.")

    def items(self, ids: Iterable[str]) -> dict[str, Item]:
        """By the ID asked for, which differs from the item's own after a redirect. Missing ones are left out."""
        return self._entities(ids, "info|labels|descriptions|aliases|claims|datatype", Item)

    def labels(self, ids: Iterable[str], local: FindLabel) -> FindLabel:
        """A look-up that knows these IDs. The server is asked only where no label that fits the language is at hand."""

        def is_named(key: str) -> bool:
            label = local(key) or (None if self.foreign else built_in_label(key))
            return label is not None and (self.lang == ENGLISH or fit(label.language, self.lang) <= Fit.UNMARKED)

        fetched = self._entities(
            sorted(key for key in set(ids) if parse_id(key) and not is_named(key)), "labels", Heading
        )
        return lambda key: best_label(
            [local(key), fetched[key].label(self.lang) if key in fetched else None], self.lang
        )

    def _entities(self, ids: Iterable[str], props: str, shape: type[S]) -> dict[str, S]:
        wanted = list(dict.fromkeys(ids))
        if not wanted:
            return {}
        scope = f"{self._name} {props} {self._languages}"
        found = {key: self._decode(key, json, shape) for key, json in self._cache.get(scope, wanted).items()}
        uncached = [] if self._api.offline else [key for key in wanted if key not in found]
        for start in range(0, len(uncached), BATCH):
            fetched = self._fetch(uncached[start : start + BATCH], props)
            found |= {key: self._decode(key, json, shape) for key, json in fetched.items()}
            self._cache.put(scope, fetched)
        return found

    def _fetch(self, ids: Sequence[str], props: str) -> dict[str, bytes]:
        while ids:
            answer = self._transport.call(
                {"action": "wbgetentities", "ids": "|".join(ids), "props": props, "languages": self._languages}
            )
            if answer.error is None:
                entities = {key: bytes(json) for key, json in dict(answer.entities or {}).items() if key in ids}
                return {k: json for k, json in entities.items() if self._decode(k, json, _Presence).missing is None}
            if answer.error.code != "no-such-entity" or answer.error.id not in ids:
                cause = f"the API refused the request: {answer.error.code!r}, {answer.error.info[:300]!r}"
                raise InputError(cause, self._name)
            # One bad ID fails its whole batch.
            ids = [key for key in ids if key != answer.error.id]
        return {}

    def _decode(self, key: str, json: bytes, shape: type[S]) -> S:
        try:
            return msgspec.json.decode(json, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise InputError(f"malformed entity {key}: {error}", self._name) from error

    @cached_property
    def _name(self) -> str:
        """The address, without a password or a key."""
        parts = urlsplit(self._api.url)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"

    @cached_property
    def _cache(self) -> Cache:
        api = self._api
        if not api.cache_days:
            return Cache(None, math.inf, _CACHE_REMEDY)
        path = Path(api.cache or cache_folder()) / "wikidata.sqlite"
        if api.offline:
            return Cache(path if path.is_file() else None, math.inf, _CACHE_REMEDY)
        return Cache(path, api.cache_days * _SECONDS_A_DAY, _CACHE_REMEDY)

    @cached_property
    def _transport(self) -> "Transport":
        from graphprose.wikidata.transport import Transport

        return Transport(self._api.url, self._name, self._api.user_agent, self._api.timeout, self._api.on_wait)
