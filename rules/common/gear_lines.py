"""Gear copied from paper, one thing a line: "3 torches", "Rope x2", "Chain mail (worn)", "Anvil (5 slots)"."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rules.core.creature import Item
from rules.core.params import MOST_QUANTITY, one_line
from rules.core.words import key_of
from rules.errors import Invalid

LONGEST_NAME = 60
LONGEST_LINE = 200
BULLET = re.compile(r"^(?:[-*•·–—]+|\[[ xX]?\]|\d+[.)](?=\s))\s*")
# A number before a unit belongs to the name: "10 foot pole" is one pole.
MEASURE = r"(?!(?:ft|foot|feet|m|metres?|meters?|inch|lbs?|kg|days?)\b)"
QUANTITIES = [
    re.compile(rf"^(?P<count>\d+)(?:\s*[x×]\s+|\s*×|\s+){MEASURE}(?P<name>\D.*)$", re.IGNORECASE),
    re.compile(r"^(?P<name>.+?)(?:\s+x|\s*×|\s*[:,])\s*(?P<count>\d+)$", re.IGNORECASE),
]
WORN = {"worn", "equipped", "wielded", "in hand", "held"}
PACKED = {"packed", "carried", "spare", "stowed"}
FILLER = {"a", "an", "the", "mail", "armour", "armor"}


@dataclass
class GearLine:
    name: str
    quantity: int | None = None
    equipped: bool | None = None
    slots: int | None = None
    remarks: list[str] = field(default_factory=list)
    """Whatever else stood in brackets. The game reads what it can, and the rest becomes the item's note."""

    def ware(self, catalogue: Mapping[str, Item]) -> Item | None:
        """The catalogue's item, whether or not the line is plural or says "armour"."""
        return next((item for key, item in catalogue.items() if _stem(key) == _stem(self.name)), None)


def read_gear(text: str, param: str) -> Iterator[GearLine]:
    for number, typed in enumerate(text.splitlines(), 1):
        if len(typed) > LONGEST_LINE:
            raise Invalid(f"Gear, line {number}: that is over {LONGEST_LINE} letters. Put one thing a line.", param)
        if words := BULLET.sub("", one_line(typed)).strip(" ,;"):
            line = _read(words)
            if not 0 < len(line.name) <= LONGEST_NAME:
                problem = f"a name takes 1 to {LONGEST_NAME} letters. Put the rest in brackets"
            elif line.quantity is not None and not 0 < line.quantity <= MOST_QUANTITY:
                problem = f"a quantity runs from 1 to {MOST_QUANTITY:,}"
            else:
                yield line
                continue
            raise Invalid(f"Gear, line {number} ({words}): {problem}.", param)


def _read(words: str) -> GearLine:
    line = GearLine(one_line(re.sub(r"[(\[][^)\]]*[)\]]", " ", words)))
    for remark in (part.strip() for group in re.findall(r"[(\[]([^)\]]*)[)\]]", words) for part in group.split(",")):
        if remark.casefold() in WORN | PACKED:
            line.equipped = remark.casefold() in WORN
        elif slots := re.fullmatch(r"(\d\d?) ?slots?", remark, re.IGNORECASE):
            line.slots = int(slots[1])
        elif count := re.fullmatch(r"[x×]? ?(\d+)", remark, re.IGNORECASE):
            line.quantity = int(count[1])
        elif remark:
            line.remarks.append(remark)
    for pattern in QUANTITIES:
        if line.quantity is None and (found := pattern.match(line.name)):
            line.name, line.quantity = found["name"].strip(), int(found["count"])
    return line


def _stem(name: str) -> str:
    words = (re.sub(r"(?<=ch)es$|s$|(?<=\w)mail$", "", word) for word in key_of(name).split("_") if word not in FILLER)
    return "".join(words)
