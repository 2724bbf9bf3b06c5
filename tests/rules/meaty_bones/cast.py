def sailor(bench, name="Tria", class_="knave", **sheet):
    """A Chirkin with 6 HP and no ranks."""
    return bench.begin("paper", name, **{"class": class_, "folk": "Chirkin", "max_hp": 6} | sheet)


def fighting(bench, **sheet):
    tria = sailor(bench, **sheet)
    tria.do("start_turn")
    return tria


def options(sheet):
    return sheet.choices[0].options if sheet.choices else {}
