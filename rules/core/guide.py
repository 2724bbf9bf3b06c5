"""The plan of a game's rules page, through which a sheet finds the rule behind a number or an action."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Section:
    id: str
    title: str
    covers: str = ""
    """The values and actions that link here, with spaces between."""


@dataclass(frozen=True, slots=True)
class Guide:
    sections: tuple[Section, ...] = ()
    facts: Mapping[str, object] = field(default_factory=dict)
    """The author's fixed numbers, so that the page prints the ones that the rules use."""

    def covering(self, name: str) -> Section | None:
        return next((section for section in self.sections if name in section.covers.split()), None)
