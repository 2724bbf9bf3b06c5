"""Every roll is a d20 and a d4 for each rank: checks, tricks and reactions."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from rules.common.holding import held
from rules.core.params import AnyCase, AsTyped, Count, Options, Rare, Reference
from rules.core.record import Record
from rules.core.words import counted
from rules.dice import check
from rules.dice.notation import explode
from rules.errors import Invalid, Refused
from rules.meaty_bones import equipment, fortune, numbers, slots
from rules.meaty_bones.adventurer import Action, Adventurer, Scene, Table
from rules.meaty_bones.tables import REACTIONS, TRICKS
from rules.meaty_bones.terms import SIZES, TOP_RANK, Size, Stat
from rules.meaty_bones.things import BY_THE_ENCOUNTER, CONSUMABLE_MAGIC, PREPARED, Thing

DEGREES = ("success", "greater", "epic")
AGGRESSION = ("damaging_attack", "other_attack", "other_action", "movement")
ROLLS = ("trick", "reaction", "check", "combined_trick")


def _costs(rows: dict[int, tuple[int, int, int]]) -> Options:
    return Options(lambda me, table: {str(points): counted(points, "point") for points in rows})


def _usable(me: Adventurer, table: Table) -> dict[str, str]:
    worth_a_roll = (one for one in me.items if one.damage or one.kind in (*PREPARED, *CONSUMABLE_MAGIC))
    return {one.id: one.name for one in worth_a_roll if slots.at_hand(one, me) or not me.in_combat}


TrickPoints = Annotated[int, Field(ge=1, le=len(TRICKS)), AsTyped, _costs(TRICKS)]
ReactionPoints = Annotated[int, Field(ge=1, le=len(REACTIONS)), AsTyped, _costs(REACTIONS)]


def rank_dice(me: Adventurer, stat: str, size: str = "medium") -> tuple[check.Pool, check.Pool]:
    """Banes take the stat to no less than 0; size is added to that, and the result kept within 0 to 5."""
    rank = max(0, min(numbers.rank(me, stat).total + SIZES[size], TOP_RANK))
    return check.Pool(1, 20, stat.capitalize()), check.Pool(rank, 4, f"ranks in {stat.capitalize()}")


class Check(Action):
    """Roll at or over a Difficulty Rating."""

    rolls = remembers = True
    siblings = ROLLS
    stat: Stat
    dr: Annotated[int, Field(ge=1, le=60), AsTyped] = Field(title="DR")

    def check(self, me: Adventurer, table: Table) -> check.Check:
        return check.at_or_over(self.dr, *rank_dice(me, self.stat))

    def apply(self, me: Adventurer, scene: Scene) -> None:
        result = scene.judge(self.check(me, scene.table))
        scene.say(f"{me.name} rolls {self.stat.capitalize()}: {result.total} against DR {self.dr}.")
        fortune.mark_natural(me, result.natural, scene)


class Effort(Action):
    """What tricks and reactions share. Points are spent only in combat; outside it any row may be rolled."""

    rolls = remembers = True
    siblings = ROLLS
    currency: ClassVar[str] = "trick"
    difficulty: ClassVar[dict[int, tuple[int, int, int]]] = TRICKS
    item: Annotated[Reference, Options(_usable, blank="Nothing")] | None = Field(None, title="With")
    size: Size = Field("medium", title="Target's size")
    squares: Annotated[Count, Rare()] = Field(0, title="Squares moved in it")

    def terms(self) -> tuple[str, int]:
        """The stat and the cost."""
        raise NotImplementedError

    def check(self, me: Adventurer, table: Table) -> check.Check:
        stat, points = self.terms()
        if me.in_combat:
            self._refuse_unless_able(me, points, table)
        least = self.difficulty[points]
        bands = tuple(zip(least, DEGREES, strict=True))
        return check.Check(rank_dice(me, stat, self.size), "failure", bands, good=DEGREES, target=least[0])

    def _refuse_unless_able(self, me: Adventurer, points: int, table: Table) -> None:
        left, name = getattr(me, f"{self.currency}_points"), f"{self.currency.capitalize()} Point"
        if points > left:
            raise Refused(
                f"That takes {counted(points, name)}, and {me.name} has {left}. Start a turn, or spend a Boon."
            )
        if self.squares and self.squares > (squares := numbers.speed(me, table.rules).total - me.squares_moved):
            raise Refused(f"{me.name} has {counted(max(0, squares), 'square')} of movement left this turn.")
        if self.item:
            equipment.refuse_if_packed(held(me, self.item), me)

    def apply(self, me: Adventurer, scene: Scene) -> None:
        (stat, points), thing = self.terms(), held(me, self.item) if self.item else None
        result = scene.judge(rolled := self.check(me, scene.table))
        how = f"{f' with {thing.name}' if thing else ''}{f' at something {self.size}' if self.size != 'medium' else ''}"
        effort = f"a {points}-point {stat.capitalize()} {self.currency}{how}"
        scene.say(f"{me.name} tries {effort}: {result.total}, needing {rolled.target}.")
        if me.in_combat:
            setattr(me, f"{self.currency}_points", getattr(me, f"{self.currency}_points") - points)
            me.squares_moved += 0 if result.outcome == "failure" else self.squares
        if thing and thing.damage:
            scene.report.damage = _damage(thing, numbers.rank(me, stat).total, result.outcome, scene)
            scene.say(f"{scene.report.damage} damage{', halved' if result.outcome == 'failure' else ''}.")
        elif result.outcome == "epic" and me.in_combat:
            me.trick_points += 1
            scene.say("That earns a Trick Point.")
        if thing:
            _use(thing, me, scene)
        fortune.mark_natural(me, result.natural, scene)


def _damage(thing: Thing, rank: int, outcome: str, scene: Scene) -> int:
    count, sides, added = thing.damage_dice()
    pools = [(count, sides, "damage"), *([(rank, 4, "rank damage")] if outcome in ("greater", "epic") else [])]
    rolled = sum(explode(scene.dice, *pool) if outcome == "epic" else scene.dice.roll(*pool).total for pool in pools)
    return max(0, rolled + added) // (2 if outcome == "failure" else 1)


def _use(thing: Thing, me: Adventurer, scene: Scene) -> None:
    supplies = [one for one in me.items if one.name.casefold() == (thing.draws_on or "").casefold()]
    supplies = [one for one in supplies if one.kind in BY_THE_ENCOUNTER and slots.at_hand(one, me)]
    if me.in_combat and supplies:
        max(supplies, key=lambda one: one.drawn_on).drawn_on = True
    elif me.in_combat and thing.draws_on:
        scene.say(f"{me.name} has no {thing.draws_on} at hand.")
    if thing.kind in (*CONSUMABLE_MAGIC, *BY_THE_ENCOUNTER, "potion"):
        equipment.draw_on(thing, me, scene)


class OneDeed(Action):
    """A base of its own, so that forms ask for these first."""

    stat: Stat
    points: TrickPoints = 1


class Trick(Effort, OneDeed):
    """Spend Trick Points on your turn. The more it costs, the harder it is."""

    @classmethod
    def suggested(cls, me: Adventurer, table: Table, given: dict[str, Any]) -> dict[str, Any]:
        return {"stat": held(me, given["item"]).usual_stat} if given.get("item") else {}

    def terms(self) -> tuple[str, int]:
        return self.stat, self.points


class Reaction(Trick):
    """Spend Reaction Points on anyone's turn."""

    currency, difficulty = "reaction", REACTIONS
    points: ReactionPoints = 1


class Deed(Record):
    kind: Annotated[Literal["damaging_attack", "other_attack", "other_action", "movement"], AnyCase]
    stat: Stat
    points: TrickPoints


class CombinedTrick(Effort):
    """Several actions in one roll. Their points add up, and the most aggressive picks the stat."""

    label = "Combined"
    remembers = False
    actions: list[Deed] = Field(max_length=len(TRICKS))

    @classmethod
    def suggested(cls, me: Adventurer, table: Table, given: dict[str, object]) -> dict[str, object]:
        return {"actions": [{"kind": "damaging_attack", "points": 1}, {"kind": "movement", "points": 1}]}

    def terms(self) -> tuple[str, int]:
        points = sum(deed.points for deed in self.actions)
        if points not in TRICKS:
            raise Invalid(f"Together they take {points} Trick Points, and the table runs from 1 to {len(TRICKS)}.")
        return min(self.actions, key=lambda deed: AGGRESSION.index(deed.kind)).stat, points
