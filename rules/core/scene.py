"""An action in progress: a copy of the table to change, the dice, and the account of what happened."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic

from rules.core.table import C, H, Table
from rules.dice.check import Check, Result
from rules.dice.source import Dice
from rules.errors import Waivable


@dataclass(slots=True)
class Report:
    lines: list[str] = field(default_factory=list)
    outcome: str | None = None
    good: bool | None = None
    total: int | float | None = None
    target: int | None = None
    damage: int | None = None
    by_hand: bool = False
    """A correction, as opposed to something the rules did."""
    secret: bool = False
    waivers: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Scene(Generic[C, H]):
    table: Table[C, H]
    dice: Dice
    new_id: Callable[[], str]
    by_gm: bool = False
    report: Report = field(default_factory=Report)
    waived: bool = False

    @property
    def rules(self) -> H:
        return self.table.rules

    @property
    def day(self) -> int:
        return self.table.clock.day

    def say(self, line: str) -> None:
        self.report.lines.append(line)

    def limit(self, reason: str) -> None:
        """Refuse for want of capacity or eligibility, unless the GM has waived that."""
        if not self.waived:
            raise Waivable(reason)
        self.report.waivers.append(reason)

    def judge(self, check: Check) -> Result:
        """Roll the action's own check, whose result becomes the event's."""
        result, report = check.roll(self.dice), self.report
        report.outcome, report.good = result.outcome, result.outcome in check.good
        report.total, report.target = result.total, check.target
        return result
