"""The worst first, in B."""

from dataclasses import dataclass

TARGET, MOST_GROWTH = 60, 1.5
LISTING = 30
"""Whatever names or works on this many creatures lists the large campaign. The rest is ordinary."""


@dataclass(frozen=True)
class Row:
    game: str
    work: str
    small: float
    large: float
    shown_small: int
    shown: int
    fuller: float
    """How many times as long its reply is on the large install."""

    @property
    def lists(self) -> bool:
        return self.shown >= LISTING

    @property
    def ratio(self) -> float:
        return self.large / self.small

    @property
    def each(self) -> float:
        return self.large / self.shown

    @property
    def outgrows(self) -> bool:
        return self.ratio > (self.shown / max(1, self.shown_small) if self.lists else self.fuller)


def show(rows: list[Row], unwalked: dict[str, list[str]], most: int) -> None:
    listing = [row for row in rows if row.lists]
    fuller = [row for row in rows if not row.lists and row.fuller > MOST_GROWTH]
    ordinary = [row for row in rows if not row.lists and row.fuller <= MOST_GROWTH]
    _table("Worst on the small install", sorted(rows, key=lambda row: -row.small), most)
    _table("Ordinary, by growth", sorted(ordinary, key=lambda row: -row.ratio), most)
    _table("Showing more, by growth for each byte", sorted(fuller, key=lambda row: -row.ratio / row.fuller), most)
    _table("Listing the large campaign, by cost", sorted(listing, key=lambda row: -row.large), most)
    _table("Listing the large campaign, by cost for each creature", sorted(listing, key=lambda row: -row.each), most)
    print("\n## Not walked\n")
    for why, names in unwalked.items():
        print(f"- {', '.join(names)}: {why}")
    print("\n## Summary\n")
    print(f"- {sum(row.small > TARGET for row in rows)} of {len(rows)} cost over {TARGET} B on the small install.")
    grown = sum(row.ratio > MOST_GROWTH for row in ordinary)
    print(f"- {grown} of {len(ordinary)} ordinary ones cost over {MOST_GROWTH} times as much on the large one.")
    print(f"- {len(fuller)} show more there, such as a full page of the log.", end=" ")
    print(f"{sum(row.outgrows for row in fuller)} of them grow faster than what they show.")
    if each := sorted(row.each for row in listing):
        print(f"- {len(each)} list the large campaign, at {each[len(each) // 2]:.1f} B a creature", end=" ")
        print(f"(at most {each[-1]:.1f}). {sum(row.outgrows for row in listing)} grow faster than what they show.")


def _table(title: str, rows: list[Row], most: int) -> None:
    print(f"\n## {title}\n\n| Game | Work | Small | Large | Ratio | Reply | Creatures | Each |\n|{'---|' * 8}")
    for row in rows[:most]:
        each = f"{row.shown} | {row.each:.1f}" if row.lists else " | "
        growth = f"{row.ratio:.1f} | {row.fuller:.1f}"
        print(f"| {row.game} | {row.work} | {row.small:.0f} | {row.large:.0f} | {growth} | {each} |")
