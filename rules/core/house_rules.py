"""A game's tables and options as typed data, which a GM may replace."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Annotated, Self, TypeVar

from pydantic import AfterValidator, ConfigDict, Field

from rules.core.params import AsTyped, Name
from rules.core.record import Record
from rules.core.words import key_of

MOST_ROWS = 500


class Row(Record):
    model_config = ConfigDict(frozen=True)

    @classmethod
    def rows(cls, cells: Iterable[Sequence[object]]) -> tuple[Self, ...]:
        """Rows written as the table prints them, a cell for each field in order."""
        return tuple(cls.model_validate(dict(zip(cls.model_fields, row, strict=True))) for row in cells)


class HouseRules(Row):
    def source(self, table: str) -> str:
        """Whose numbers these are, for a table that the published text lacks."""
        return "house rule" if table in self.model_fields_set else "stand-in"


class Range(Row):
    """A row for the scores from `low` to `high`. The first row has no `low` and the last no `high`."""

    low: Annotated[int, Field(ge=-999, le=999), AsTyped] | None = None
    high: Annotated[int, Field(ge=-999, le=999), AsTyped] | None = None


class Named(Row):
    name: Name

    @property
    def key(self) -> str:
        return key_of(self.name)


R = TypeVar("R", bound=Range)
N = TypeVar("N", bound=Named)


def _covers_every_score(rows: Sequence[Range]) -> Sequence[Range]:
    for number, row in enumerate(rows, 1):
        if row.low is not None and row.high is not None and row.low > row.high:
            raise ValueError(f"row {number} runs backwards, from {row.low} to {row.high}")
    for number, (above, row) in enumerate(pairwise(rows), 2):
        if above.high is None or row.low is None or row.low <= above.high:
            raise ValueError(f"row {number} overlaps row {number - 1}")
        if row.low > above.high + 1:
            raise ValueError(f"row {number} leaves a gap: nothing covers {above.high + 1}")
    return rows


def _named_once(rows: Sequence[Named]) -> Sequence[Named]:
    seen: Counter[str] = Counter()
    for number, row in enumerate(rows, 1):
        seen[row.key] += 1
        if not row.key or seen[row.key] > 1:
            raise ValueError(f"row {number} needs a name of its own, not {row.name}")
    return rows


Ranges = Annotated[tuple[R, ...], Field(min_length=1, max_length=MOST_ROWS), AfterValidator(_covers_every_score)]
Listing = Annotated[tuple[N, ...], Field(min_length=1, max_length=MOST_ROWS), AfterValidator(_named_once)]


def row_for(score: int, rows: Sequence[R]) -> R:
    """Scores past either end take the nearest row."""
    for row in rows:
        if row.high is None or score <= row.high:
            return row
    return rows[-1]
