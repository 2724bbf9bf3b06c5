def delver(bench, class_, name="Zed", **sheet):
    """Level 1, with 10 in every stat, 10 HP and 100 coins."""
    usual = dict.fromkeys(("strong", "tough", "agile", "talk", "smart", "max_hp"), 10) | {"coins": 100}
    return bench.begin("paper", name, class_=class_, **usual | sheet)


def moves(bench, *mine, as_gm=False):
    """The labels of the buttons that whoever runs these sees in live moments."""
    runs = list(bench.table.creatures.values()) if as_gm else [one.me for one in mine]
    return [move.label for one in bench.game.happenings(bench.table, runs, as_gm) for move in one.moves]
