"""Sums over pools and numbers, in exact fractions. A term's `span` bounds it before any die is rolled."""

import operator
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol

from rules.dice.limits import MAX_CONSTANT, MAX_RESULT, invalid
from rules.dice.pool import Worked
from rules.dice.source import Dice

OPERATORS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}


class Term(Protocol):
    def span(self) -> tuple[Fraction, Fraction]: ...

    def work(self, dice: Dice, label: str) -> Worked: ...


@dataclass(frozen=True, slots=True)
class Constant:
    digits: str

    def __str__(self) -> str:
        return self.digits

    def span(self) -> tuple[Fraction, Fraction]:
        value = Fraction(self.digits)
        if value > MAX_CONSTANT:
            raise invalid(f"“{self}” is too big: numbers go up to {MAX_CONSTANT:,}.")
        return value, value

    def work(self, dice: Dice, label: str) -> Worked:
        return Worked(Fraction(self.digits), str(self))


@dataclass(frozen=True, slots=True)
class Negative:
    term: Term

    def __str__(self) -> str:
        return f"−{self.term}"

    def span(self) -> tuple[Fraction, Fraction]:
        low, high = self.term.span()
        return -high, -low

    def work(self, dice: Dice, label: str) -> Worked:
        worked = self.term.work(dice, label)
        return Worked(-worked.value, f"−{worked.bracketed}")


@dataclass(frozen=True, slots=True)
class Brackets:
    term: Term

    def __str__(self) -> str:
        return f"({self.term})"

    def span(self) -> tuple[Fraction, Fraction]:
        return self.term.span()

    def work(self, dice: Dice, label: str) -> Worked:
        worked = self.term.work(dice, label)
        return Worked(worked.value, f"({worked.working})")


@dataclass(frozen=True, slots=True)
class Operation:
    left: Term
    sign: str
    right: Term

    def __str__(self) -> str:
        return f"{self.left!s} {self.sign} {self.right!s}"

    def span(self) -> tuple[Fraction, Fraction]:
        lefts, rights = self.left.span(), self.right.span()
        if self.sign == "÷" and rights[0] <= 0 <= rights[1]:
            why = "divides by zero" if not any(rights) else "divides by a roll that can reach or cross zero"
            raise invalid(f"“{self}” {why}. Change what follows the ÷.")
        corners: list[Fraction] = [OPERATORS[self.sign](left, right) for left in lefts for right in rights]
        if max(map(abs, corners)) > MAX_RESULT:
            raise invalid(f"“{self}” could go past {MAX_RESULT:,}, the limit for a result. Use smaller numbers.")
        return min(corners), max(corners)

    def work(self, dice: Dice, label: str) -> Worked:
        left, right = self.left.work(dice, label), self.right.work(dice, label)
        return Worked(OPERATORS[self.sign](left.value, right.value), f"{left.bracketed} {self.sign} {right.bracketed}")
