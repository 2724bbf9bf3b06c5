"""A number that carries its parts, so that a sheet can always say how it adds up."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import ParamSpec

from rules.core.words import signed

P = ParamSpec("P")


@dataclass(frozen=True, slots=True)
class Part:
    label: str
    amount: int
    source: str = ""
    """Where the number is not the author's: "stand-in" or "house rule"."""


@dataclass(frozen=True, slots=True)
class Value:
    total: int = 0
    parts: tuple[Part, ...] = ()

    @classmethod
    def of(cls, label: str, amount: int, source: str = "") -> "Value":
        return cls(amount, (Part(label, amount, source),))

    @classmethod
    def summing(cls, amounts: Iterable[tuple[str, int]]) -> "Value":
        parts = tuple(Part(label, amount) for label, amount in amounts if amount)
        return cls(sum(part.amount for part in parts), parts)

    def plus(self, label: str, amount: int, source: str = "") -> "Value":
        return Value(self.total + amount, (*self.parts, Part(label, amount, source))) if amount else self

    def within(self, lowest: int | None, highest: int | None) -> "Value":
        if lowest is not None and self.total < lowest:
            return self.plus(f"Never below {lowest}", lowest - self.total)
        if highest is not None and self.total > highest:
            return self.plus(f"Never above {highest}", highest - self.total)
        return self

    @property
    def aside(self) -> str:
        """The parts in brackets, to follow a total in a sentence."""
        return f" ({', '.join(f'{part.label} {signed(part.amount)}' for part in self.parts)})" if self.parts else ""


def derived(
    lowest: int | None = None, highest: int | None = None
) -> Callable[[Callable[P, Value]], Callable[P, Value]]:
    """Marks a derived value. Its parts are summed first and the limits applied last."""

    def decorate(add_up: Callable[P, Value]) -> Callable[P, Value]:
        @wraps(add_up)
        def limited(*args: P.args, **kwargs: P.kwargs) -> Value:
            return add_up(*args, **kwargs).within(lowest, highest)

        return limited

    return decorate
