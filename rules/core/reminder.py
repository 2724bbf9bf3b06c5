from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Reminder:
    """Something that a returning player owes or may now do."""

    text: str
    action: str = ""
    """The id of the action that sees to it, which is offered while it is possible."""
