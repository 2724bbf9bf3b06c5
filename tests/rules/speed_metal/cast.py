from rules.speed_metal.abilities import ABILITIES


def hero(bench, class_="fighter", name="Lita", **sheet):
    """Level 1, every score 10, 20 HP and nothing to carry."""
    return bench.begin("paper", name, **dict.fromkeys(ABILITIES, 10) | {"class": class_, "max_hp": 20} | sheet)


def rolled(bench, **scores):
    """A draft with these scores, and 10 in the rest."""
    totals = [scores.get(ability, 10) for ability in ABILITIES]
    return bench.begin("create", "Lita", *((total + die) // 3 for total in totals for die in range(3)))


def facts(who, name):
    item = next(item for item in who.items if item.name == name)
    return who.bench.game.item_facts(item, who.me, who.bench.table)
