"""The B/X spells, and how many of each level a caster holds."""

from typing import Annotated

from pydantic import Field

from rules.core.house_rules import Also, Named
from rules.core.params import AsTyped, Name
from rules.core.words import key_of

SpellLevel = Annotated[int, Field(ge=1, le=9), AsTyped]

# A word for each level of caster, and a digit for each level of spell.
HELD = {
    "cleric": "0 1 2 21 22 2211 22211 33221 33322 44332 44433 55443 55544 65554",
    "arcane": "1 2 21 22 221 222 3221 3322 33321 33332 433321 443332 444333 444433",
}
# A slash comes before a reversed form.
CLERIC = (
    "Cure Light Wounds/Cause Light Wounds, Detect Evil, Detect Magic, Light/Darkness, Protection from Evil, "
    "Purify Food and Water, Remove Fear/Cause Fear, Resist Cold",
    "Bless/Blight, Find Traps, Hold Person, Know Alignment, Resist Fire, Silence 15' Radius, Snake Charm, "
    "Speak with Animals",
    "Continual Light/Continual Darkness, Cure Disease/Cause Disease, Growth of Animal, Locate Object, "
    "Remove Curse/Curse, Striking",
    "Create Water, Cure Serious Wounds/Cause Serious Wounds, Neutralize Poison, Protection from Evil 10' Radius, "
    "Speak with Plants, Sticks to Snakes",
    "Commune, Create Food, Dispel Evil, Insect Plague, Quest/Remove Quest, Raise Dead/Finger of Death",
)
ARCANE = (
    "Charm Person, Detect Magic, Floating Disc, Hold Portal, Light/Darkness, Magic Missile, Protection from Evil, "
    "Read Languages, Read Magic, Shield, Sleep, Ventriloquism",
    "Continual Light/Continual Darkness, Detect Evil, Detect Invisible, ESP, Invisibility, Knock, Levitate, "
    "Locate Object, Mirror Image, Phantasmal Force, Web, Wizard Lock",
    "Clairvoyance, Dispel Magic, Fire Ball, Fly, Haste, Hold Person, Infravision, Invisibility 10' Radius, "
    "Lightning Bolt, Protection from Evil 10' Radius, Protection from Normal Missiles, Water Breathing",
    "Charm Monster, Confusion, Dimension Door, Growth of Plants, Hallucinatory Terrain, Massmorph, Polymorph Others, "
    "Polymorph Self, Remove Curse/Curse, Wall of Fire, Wall of Ice, Wizard Eye",
    "Animate Dead, Cloudkill, Conjure Elemental, Contact Higher Plane, Feeblemind, Hold Monster, Magic Jar, "
    "Pass-Wall, Telekinesis, Teleport, Transmute Rock to Mud/Mud to Rock, Wall of Stone",
    "Anti-Magic Shell, Control Weather, Death Spell, Disintegrate, Geas/Remove Geas, Invisible Stalker, Lower Water, "
    "Move Earth, Part Water, Projected Image, Reincarnation, Stone to Flesh/Flesh to Stone",
)


class ListedSpell(Named):
    name: Annotated[Name, Also("spell")]
    cleric: SpellLevel | None = Field(None, description="Its level for clerics")
    arcane: Annotated[SpellLevel | None, Also("magic user")] = Field(None, description="For magic-users and elves")
    reversed: Name | None = None

    def level_for(self, magic: str | None) -> int | None:
        return {"cleric": self.cleric, "arcane": self.arcane}.get(magic or "")


def squeezed(name: str) -> str:
    """Fireball and Fire Ball are one spell."""
    return key_of(name).replace("_", "") or name


def held(magic: str | None, level: int) -> dict[int, int]:
    """{spell level: how many}"""
    counts = HELD[magic].split()[level - 1] if magic and level else ""
    return {spell_level: int(count) for spell_level, count in enumerate(counts, 1) if count != "0"}


def spells() -> tuple[ListedSpell, ...]:
    levels: dict[str, dict[str, int]] = {}
    for magic, lists in (("cleric", CLERIC), ("arcane", ARCANE)):
        for level, names in enumerate(lists, 1):
            for name in names.split(", "):
                levels.setdefault(name, {})[magic] = level
    return ListedSpell.rows(
        (name.partition("/")[0], level.get("cleric"), level.get("arcane"), name.partition("/")[2] or None)
        for name, level in sorted(levels.items())
    )
