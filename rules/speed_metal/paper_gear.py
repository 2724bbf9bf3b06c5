"""The equipment list of a B/X sheet, as people really write it."""

import re

from rules.common.acquiring import stow
from rules.common.gear_lines import read_gear
from rules.core.words import key_of
from rules.errors import Invalid
from rules.speed_metal import arms
from rules.speed_metal.adventurer import Adventurer, Gear, Scene
from rules.speed_metal.catalogue import ALSO_CALLED
from rules.speed_metal.equipment import AddItem, stock

# The rulebooks print "Rations, iron" and "Sword -1".
INVERTED = re.compile(r"\b(rations|sacks?|daggers?|hammer|mirror), (iron|standard|large|small|silver|steel)\b", re.I)
CURSED = re.compile(r"(?<=[a-z]) ([−–-][1-9])(?= *(?:\(|$))", re.IGNORECASE | re.MULTILINE)


def copy_gear(me: Adventurer, text: str, param: str, scene: Scene) -> None:
    wares = stock(scene.rules)
    known = {name: wares[key] for name, key in ALSO_CALLED.items() if key in wares}
    tidy = CURSED.sub(r" (\1)", INVERTED.sub(r"\2 \1", "\n".join(text.splitlines())))
    for line in read_gear(tidy, param):
        ware = known.get(key_of(line.name)) or line.ware(wares)
        named = {"catalogue": ware.catalogue} if ware else {"name": line.name}
        try:
            item = AddItem.read({**named, "note": ", ".join(line.remarks)}).item(me, scene.table)
        except Invalid as mistake:
            raise line.unclear(str(mistake).rstrip(".")) from None
        assert isinstance(item, Gear)
        item.quantity = line.count_of(item)
        first_of_its_kind = item.wearable and not (item.worn_as and me.worn(item.kind))
        item.equipped = first_of_its_kind and arms.allowed(me, item) if line.equipped is None else line.equipped
        stow(me, item, scene)
