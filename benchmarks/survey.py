"""Every page, form and one-tap roll with nothing cached, worst first: python -m benchmarks.survey [GAME ...]"""

import statistics
import sys

from benchmarks import servers
from benchmarks.load import request, seconds_for

TRIES, SHOWN = 5, 30


def main(wanted: list[str]) -> None:
    with servers.both() as (bare, ours):
        from benchmarks.sizes import Campaign
        from rules.registry import GAMES

        rows = []
        for game in wanted or GAMES:
            unit = statistics.median(seconds_for(bare, [request("/", {})] * 500) / 500 for _ in range(TRIES))
            small, large = (Campaign(game, large=large).costs(ours, TRIES) for large in (False, True))
            rows += [
                (large[work] / unit, small[work] / unit, GAMES[game].name, work) for work in small if work in large
            ]
        for size, column in (("small", 1), ("large", 0)):
            over = sum(row[column] > 60 for row in rows)
            print(f"\nOn a {size} campaign, {over} of {len(rows)} cost over 60 B\n")
            print("| Game | Work | Small | Large |\n|---|---|---|---|")
            for on_large, on_small, name, work in sorted(rows, key=lambda row: -row[column])[:SHOWN]:
                print(f"| {name} | {work} | {on_small:.0f} | {on_large:.0f} |")


main(sys.argv[1:])
