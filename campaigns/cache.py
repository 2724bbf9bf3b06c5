"""What has been worked out for a revision. Revisions are never reused, so nothing here needs invalidating."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")
ALL: "list[Cache[Any]]" = []
"""For whatever must measure or test with nothing cached."""


class Cache(Generic[T]):
    """A key must hold the revision of everything its value read, and whatever of the viewer shaped it."""

    def __init__(self, most: int, size: Callable[[T], int] | None = None) -> None:
        self._kept: LRUCache[Hashable, T] = LRUCache(most, size)
        self._making: dict[Hashable, Lock] = {}
        self._lock = Lock()
        ALL.append(self)

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            return self._kept.get(key)

    def put(self, key: Hashable, value: T) -> T:
        if self._kept.getsizeof(value) <= self._kept.maxsize:
            with self._lock:
                self._kept[key] = value
        return value

    def fetch(self, key: Hashable, make: Callable[[], T]) -> T:
        """A whole table asks for a change in the same instant, so one thread makes it while the others wait."""
        if (value := self.get(key)) is not None:
            return value
        with self._lock:
            making = self._making.setdefault(key, Lock())
        try:
            with making:
                value = self.get(key)
                return self.put(key, make()) if value is None else value
        finally:
            with self._lock:
                self._making.pop(key, None)


TEXT: Cache[str] = Cache(6_000_000, len)
"""Rendered HTML and JSON."""
PARTS: Cache[str] = Cache(8_000_000, len)
"""Cards and log entries. They outlast the regions that show them, whose churn would push them out of `TEXT`."""
