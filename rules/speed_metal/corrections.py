from typing import Annotated, Any

from pydantic import Field

from rules.common import corrections
from rules.core.creature import Creature
from rules.core.params import AsTyped, Coins, Rare, Remark
from rules.core.scene import Scene
from rules.core.table import Table
from rules.errors import Invalid
from rules.speed_metal.abilities import ABILITIES, Alignment, Score
from rules.speed_metal.adventurer import Adventurer
from rules.speed_metal.classes import TOP_LEVEL, ClassKey


class Set(corrections.Set):
    coins: Coins | None = Field(None, title="Gold")
    level: Annotated[int, Field(ge=0, le=TOP_LEVEL), AsTyped] | None = None
    xp: Coins | None = None
    strength: Score | None = None
    intelligence: Score | None = None
    wisdom: Score | None = None
    dexterity: Score | None = None
    constitution: Score | None = None
    charisma: Score | None = None
    languages: Remark | None = Field(None, title="Extra languages")
    class_: Annotated[ClassKey | None, Rare()] = Field(None, alias="class")
    alignment: Annotated[Alignment | None, Rare()] = None
    platinum: Annotated[Coins | None, Rare()] = None
    electrum: Annotated[Coins | None, Rare()] = None
    silver: Annotated[Coins | None, Rare()] = None
    copper: Annotated[Coins | None, Rare()] = None
    snubbed: Annotated[bool | None, Rare()] = Field(None, title="Gossip hurts their hiring")

    @classmethod
    def suggested(cls, me: Creature, table: Table, given: dict[str, Any]) -> dict[str, Any]:
        return {name.rstrip("_"): value for name, value in super().suggested(me, table, given).items()}

    def apply(self, me: Creature, scene: Scene) -> None:
        assert isinstance(me, Adventurer)
        was = me.calling
        super().apply(me, scene)
        if me.class_ and self.level is None:
            me.level = max(1, me.level)
        if not bool(me.class_) <= me.level <= me.calling.top_level:
            span = f"runs from level 1 to {me.calling.top_level}" if me.class_ else "has no level. Pick a class too"
            raise Invalid(f"The {me.calling.name.lower()} {span}.", "level")
        if me.calling.magic != was.magic and me.spells:
            me.spells = []
            scene.say("Their spells go with the old class.")
        if me.calling is not was or any(getattr(self, ability) for ability in ABILITIES):
            me.trades = {}
