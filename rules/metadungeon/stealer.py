"""Stolen dice, sneaking and backstabs."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.action import IN_THE_WAY
from rules.core.creature import LIVING
from rules.core.params import MOST_HP, AnyCase, Name
from rules.dice.check import Check
from rules.errors import Invalid, Refused
from rules.metadungeon.delver import Delver, Scene, Stab, Table, Thrown
from rules.metadungeon.knacks import CharacterRef, Knack, spend, turn_is_spent
from rules.metadungeon.trials import Trial, offer_a_swap


def trial_of(thrown: Thrown, table: Table) -> Trial:
    trial = table.game.actions[thrown.action].read(thrown.params)
    assert isinstance(trial, Trial)
    return trial


def _last_d20(me: Delver) -> Thrown | None:
    return Thrown.model_validate(me.offer.terms) if me.offer and "target" in me.offer.terms else None


class StealDie(Knack):
    """Pinch a real one first."""

    label = "Roll a stolen die"
    of_class = "stealer"
    statuses = (*LIVING, "dead")
    rolls = True
    die: Annotated[Literal["d20", "damage"], AnyCase] | None = Field(
        None, title="In place of", json_schema_extra={"blank": "Damage if it hit, or else the d20"}
    )

    @classmethod
    def obstacle(cls, me: Delver, table: Table) -> str | None:
        return turn_is_spent(me, table) if me.offer else f"{me.name} has no roll to put a stolen die in. Roll first."

    def for_damage(self, thrown: Thrown) -> bool:
        hit = thrown.face < thrown.target and thrown.damage_face is not None
        if self.die == "damage" and not hit:
            raise Refused("The last roll had no damage die. Swap its d20 instead.")
        return hit and self.die != "d20"

    def check(self, me: Delver, table: Table) -> Check | None:
        thrown = _last_d20(me)
        return trial_of(thrown, table).under(thrown.target) if thrown and not self.for_damage(thrown) else None

    def apply(self, me: Delver, scene: Scene) -> None:
        spend(me)
        if not (thrown := _last_d20(me)):
            self._for_health(me, scene)
            return
        trial, me.offer = trial_of(thrown, scene.table), None
        if self.for_damage(thrown):
            old, thrown.damage_face = thrown.damage_face, scene.dice.one(me.damage_sides, "the stolen die")
            scene.say(f"{me.name} rolls a stolen die for damage: {thrown.damage_face} in place of {old}.")
        else:
            if thrown.face >= thrown.target:
                trial.take_back(me, scene, thrown)
            old, thrown.face = thrown.face, scene.dice.one(20, "the stolen die")
            scene.say(f"{me.name} rolls a stolen die: {thrown.face} in place of {old}, needing under {thrown.target}.")
        trial.verdict(thrown, scene)
        trial.land(me, scene, thrown)
        trial.offer(me, scene, thrown)

    def _for_health(self, me: Delver, scene: Scene) -> None:
        assert me.offer is not None
        if self.die:
            raise Refused("The last roll was a health die, so that is the one to swap.")
        old, face = me.offer.terms["health"], scene.dice.one(me.health_sides, "the stolen die")
        me.set_max_hp(max(1, min(me.max_hp + face - old, MOST_HP)))
        scene.say(f"{me.name} rolls a stolen die for health: {face} in place of {old}.")
        offer_a_swap(me, scene, {"health": face}, could_help=face < me.health_sides)


class Sneak(Knack):
    """While another player cannot see you, nor can their characters."""

    of_ability = "sneakster"
    hidden: bool = Field(False, title="Out of sight")

    def apply(self, me: Delver, scene: Scene) -> None:
        me.hidden = self.hidden
        scene.say(f"{me.name} {'is nowhere to be seen' if self.hidden else 'is back in plain sight'}.")


class Backstab(Knack):
    """Pretend-stab an unwary GM to kill a monster or NPC, or a player to kill their character. The GM confirms it."""

    of_ability = "backstabbing_bastard"
    victim: Name | None = Field(None, title="You got the GM. Which monster or NPC dies?")
    target: CharacterRef | None = Field(None, title="Or you got the player of", json_schema_extra={"blank": "Nobody"})

    @classmethod
    def obstacle(cls, me: Delver, table: Table) -> str | None:
        return f"The GM has yet to rule on {me.name}'s last backstab." if me.stab else None

    def apply(self, me: Delver, scene: Scene) -> None:
        scene.refuse_secrecy()
        if self.victim and self.target:
            raise Invalid("One stab, one victim. Name a monster or pick a character.", "victim")
        mark = scene.table.creature(self.target) if self.target else None
        if mark and (mark is me or mark.kind != "character"):
            raise Refused("Only another player's character can be stabbed that way. Name anyone else as an NPC.")
        if mark and mark.status not in LIVING:
            raise Refused(IN_THE_WAY[mark.status].format(name=mark.name))
        me.stab = Stab(victim=mark.name, target=mark.id) if mark else Stab(victim=self.victim or "a monster")
        scene.say(f"{me.name} claims to have backstabbed {me.stab.victim}.")


class JudgeBackstab(Knack):
    """Confirm the kill, or say that they were caught."""

    label = "Rule on the backstab"
    gm_only = True
    sees_the_spotlight = True
    statuses = LIVING
    caught: bool = False

    @classmethod
    def obstacle(cls, me: Delver, table: Table) -> str | None:
        return None if me.stab else f"{me.name} has claimed no backstab."

    def apply(self, me: Delver, scene: Scene) -> None:
        assert me.stab is not None
        stab, me.stab = me.stab, None
        if self.caught:
            scene.say(f"{me.name} is caught trying to stab {stab.victim}, and must face the consequences.")
            return
        scene.say(f"{me.name} kills {stab.victim} from behind.")
        scene.mark("feat", me, scene.report.lines[-1])
        if (mark := scene.table.creatures.get(stab.target or "")) and mark.status in LIVING:
            mark.die(scene.day, f"Backstabbed by {me.name}")
