"""Books, the reading pool, and what it is spent on."""

from typing import Annotated

from pydantic import Field

from rules.core.action import Limit
from rules.core.creature import LIVING
from rules.core.finding import find
from rules.core.params import Count, Name, Options, Reference
from rules.core.words import counted
from rules.errors import Refused
from rules.metadungeon import numbers, spelling
from rules.metadungeon.delver import Book, Delver, Scene, Table, Thrown
from rules.metadungeon.followers import take_on
from rules.metadungeon.knacks import Knack, spend, turn_is_spent
from rules.metadungeon.terms import HIT_DIE, TOP_LEVEL, Chapters, Level
from rules.metadungeon.trials import Trial


def shelve(me: Delver, name: str, chapters: int, scene: Scene) -> None:
    if len(me.books) >= TOP_LEVEL:
        raise Refused(f"A sheet lists at most {TOP_LEVEL} books. Put one back first.")
    me.books.append(Book(id=scene.new_id(), name=name, chapters=chapters))
    me.reading_pool += chapters


class AddBook(Knack):
    """One real book for each level. Its chapters join your reading pool."""

    label = "Add a book"
    of_class = "reader"
    book: Name = Field(title="Title")
    chapters: Chapters

    @classmethod
    def obstacle(cls, me: Delver, table: Table) -> str | None:
        full = len(me.books) >= me.level
        return Limit(f"{me.name} can have {counted(me.level, 'book')}. A level brings another.") if full else None

    def apply(self, me: Delver, scene: Scene) -> None:
        shelve(me, self.book, self.chapters, scene)
        scene.say(f"{me.name} takes up {self.book}, in {counted(self.chapters, 'chapter')}.")
        scene.mark("gain", me, scene.report.lines[-1])


class Bookish(Knack):
    of_class = "reader"

    @classmethod
    def obstacle(cls, me: Delver, table: Table) -> str | None:
        return None if me.books else f"{me.name} has no book, and so is out of luck. Add one."


class RemoveBook(Bookish):
    """It was left at home, or typed wrongly. Its chapters leave your pool."""

    label = "Put a book back"
    book: Annotated[Reference, Options(lambda me, table: {one.id: one.name for one in me.books})]

    def apply(self, me: Delver, scene: Scene) -> None:
        me.books.remove(book := find(me.books, self.book, f"{me.name}'s books"))
        scene.say(f"{me.name} puts {book.name} back on the shelf.")


class ReadChapter(Bookish):
    """Read a chapter, for real, and your pool is full again."""

    label = "I read a chapter"

    def apply(self, me: Delver, scene: Scene) -> None:
        me.reading_pool = numbers.max_reading_pool(me, scene.rules).total
        scene.say(f"{me.name} reads a chapter, and has {counted(me.reading_pool, 'reading point')}.")


class Spell(Bookish):
    rolls = True

    @classmethod
    def obstacle(cls, me: Delver, table: Table) -> str | None:
        empty = None if me.reading_pool else f"{me.name}'s reading pool is empty. Read a chapter."
        return super().obstacle(me, table) or empty or turn_is_spent(me, table)

    def pay(self, me: Delver) -> None:
        me.reading_pool -= 1
        spend(me)


class Blast(Spell):
    """Spend a reading point to deal d6 damage."""

    of_ability = "blast"

    def apply(self, me: Delver, scene: Scene) -> None:
        self.pay(me)
        scene.report.total = scene.report.damage = scene.dice.one(6, "the blast")
        scene.say(f"{me.name} lets fly with a book: {scene.report.damage} damage.")


class Named(Knack):
    name: Name = Field(title="Their name")
    syllables: Level | None = Field(None, description="Blank takes our guess")
    titles: Count = Field(0, description="Captain, Dr, the Grey…")

    @property
    def hd(self) -> int:
        return self.syllables or spelling.syllables(self.name)

    def preview(self, me: Delver, table: Table) -> list[tuple[str, str]]:
        return [
            (str(self.hd), "HD" if self.syllables else "HD, we guess"),
            (spelling.as_dice(spelling.damage_sides(self.name)), "damage"),
            (f"d10×{self.titles + 1}", "morale"),
            (str(spelling.consonants(self.name)), "stealth"),
        ]

    def conjure(self, scene: Scene) -> tuple[Delver, str]:
        """The character, and their statistics in words."""
        one = Delver(id=scene.new_id(), name=self.name, summoned=True, level=self.hd)
        one.damage_die, one.stealth = spelling.damage_sides(self.name), spelling.consonants(self.name)
        one.hp = one.max_hp = scene.dice.roll(one.level, HIT_DIE, "their HP").total
        one.morale = (self.titles + 1) * scene.dice.one(10, "morale")
        damage = spelling.as_dice(one.damage_die)
        return one, f"{one.level} HD, {one.hp} HP, damage {damage}, morale {one.morale}, stealth {one.stealth}"


class Summon(Named, Spell, Trial):
    """Spend a reading point and test Smart. If you fail, the GM picks who comes, and they are hostile."""

    of_ability = "devil_summoner"

    def target(self, me: Delver, table: Table) -> int:
        return numbers.score(me, "smart").total

    def attempt(self, me: Delver, table: Table) -> str:
        spelling.vowels(self.name)  # a name that cannot be counted is refused before any die is rolled
        return f"calls on {self.name}"

    def land(self, me: Delver, scene: Scene, thrown: Thrown) -> None:
        self.pay(me)
        if thrown.face >= thrown.target:
            me.botched = True
            scene.say("Someone else answers, and is not friendly.")
            return
        one, statistics = self.conjure(scene)
        take_on(me, one, "Summoned", scene)
        scene.say(f"{one.name} steps out of the book: {statistics}.")


class Botched(Knack):
    gm_only = True
    statuses = LIVING

    @classmethod
    def obstacle(cls, me: Delver, table: Table) -> str | None:
        return None if me.botched else f"{me.name} has failed no summoning."


class SummonHostile(Named, Botched):
    """Pick who comes out of the book instead. Their statistics go in the log."""

    label = "Say who comes"

    def apply(self, me: Delver, scene: Scene) -> None:
        me.botched = False
        scene.say(f"{self.name} storms out of {me.name}'s book, hostile: {self.conjure(scene)[1]}.")
        scene.mark("feat", me, f"{me.name} summons a hostile {self.name} by mistake")


class SkipHostile(Botched):
    """Deal with a failed summoning at the table."""

    label = "Skip it"

    def apply(self, me: Delver, scene: Scene) -> None:
        me.botched = False
        scene.say(f"The GM sees to whoever came out of {me.name}'s book.")
