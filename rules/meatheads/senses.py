"""What a meathead notices."""

from rules.dice.check import Check, Pool, at_or_under
from rules.meatheads.meathead import Action, Meathead, Scene, Table


class NoticeStonework(Action):
    """The GM rolls, always in secret, for a people with an eye for hidden stonework."""

    label = "Notice stonework"
    gm_only = True

    @classmethod
    def obstacle(cls, me: Meathead, table: Table) -> str | None:
        return None if table.rules.people(me.people).stonework else f"To {me.name}, a wall is a wall."

    def check(self, me: Meathead, table: Table) -> Check:
        return at_or_under(table.rules.people(me.people).stonework, Pool(1, 6, "stonework"))

    def apply(self, me: Meathead, scene: Scene) -> None:
        result, scene.report.secret = scene.judge(check := self.check(me, scene.table)), True
        verb = "notices" if result.outcome == "success" else "misses"
        scene.say(f"{me.name} {verb} any secret stonework: {result.total}, on a chance of {check.target} in 6.")
