"""Each kind of state that events change has a store, which apps register as they start."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from campaigns.write import Write

Snapshot = dict[str, Any]
SNAPSHOT_FORMAT = 1


@dataclass(frozen=True, slots=True)
class Change:
    """One aggregate before and after an event; None where it did not exist."""

    kind: str
    id: str
    before: Snapshot | None
    after: Snapshot | None
    format: int = SNAPSHOT_FORMAT

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"


class Store(Protocol):
    def load(self, write: "Write", ids: list[str]) -> dict[str, Snapshot]: ...

    def save(self, write: "Write", changes: list[Change]) -> None:
        """Take each aggregate from `before` to `after`. An undo is the same call with the two swapped."""


STORES: dict[str, Store] = {}
