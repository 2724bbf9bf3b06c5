"""A roll judged against bands. The object that gives the odds is the object that is rolled."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType

from rules.dice.source import Dice

Odds = Mapping[str, Fraction]


@dataclass(frozen=True, slots=True)
class Pool:
    """Like dice, added to the total or, with a `sign` of -1, taken from it."""

    count: int
    sides: int
    label: str
    sign: int = 1


@dataclass(frozen=True, slots=True)
class Result:
    natural: int
    """What the first pool showed, before anything was added."""
    total: int
    outcome: str


@dataclass(frozen=True, slots=True)
class Check:
    pools: tuple[Pool, ...]
    below: str
    """The outcome under the lowest band."""
    bands: tuple[tuple[int, str], ...]
    """Each outcome with the least total that earns it, rising."""
    good: tuple[str, ...] = ("success",)
    base: int = 0
    target: int | None = None
    naturals: tuple[tuple[int, str], ...] = ()
    """Totals of the first pool that decide the outcome by themselves, such as 12 on 2d6."""

    def roll(self, dice: Dice) -> Result:
        thrown = [dice.roll(pool.count, pool.sides, pool.label).total for pool in self.pools]
        total = self.base + sum(pool.sign * amount for pool, amount in zip(self.pools, thrown, strict=True))
        return self._judged(thrown[0], total)

    @property
    def odds(self) -> Odds:
        return _odds(self)

    @property
    def chance(self) -> Fraction:
        """Of a good outcome."""
        return _chance(self)

    def cases(self) -> Iterator[tuple[Result, Fraction]]:
        """Every result this can have, with its chance."""
        first, rest = _ways((Pool(self.pools[0].count, self.pools[0].sides, ""),)), _ways(self.pools[1:])
        all_ways = first.total() * rest.total()
        for natural, first_ways in first.items():
            for added, rest_ways in rest.items():
                total = self.base + self.pools[0].sign * natural + added
                yield self._judged(natural, total), Fraction(first_ways * rest_ways, all_ways)

    def _judged(self, natural: int, total: int) -> Result:
        earned = [outcome for least, outcome in self.bands if total >= least]
        return Result(natural, total, dict(self.naturals).get(natural) or (earned[-1] if earned else self.below))


def at_or_over(target: int, *pools: Pool, base: int = 0, failure: str = "failure") -> Check:
    return Check(pools, failure, ((target, "success"),), base=base, target=target)


def at_or_under(target: int, *pools: Pool, base: int = 0, failure: str = "failure") -> Check:
    return Check(pools, "success", ((target + 1, failure),), base=base, target=target)


def _ways(pools: tuple[Pool, ...]) -> Counter[int]:
    ways = Counter({0: 1})
    for pool in pools:
        for _ in range(pool.count):
            before, ways = ways, Counter()
            for total, count in before.items():
                for face in range(1, pool.sides + 1):
                    ways[total + pool.sign * face] += count
    return ways


@lru_cache(maxsize=4096)
def _odds(check: Check) -> Odds:
    odds = dict.fromkeys([check.below, *(outcome for _, outcome in check.bands + check.naturals)], Fraction(0))
    for result, chance in check.cases():
        odds[result.outcome] += chance
    return MappingProxyType(odds)


@lru_cache(maxsize=4096)
def _chance(check: Check) -> Fraction:
    return sum((check.odds.get(outcome, Fraction(0)) for outcome in check.good), Fraction(0))
