from tests.browser.table import copy_from_paper

GUS = {"name": "Gus", "strength": 9, "max_hp": 3, "loyalty": 11}
VETERAN = {"people": "human", "base_strength": 15, "hd": 2, "max_hp": 10, "coins": 50}


def veteran(person, name="Brisket", **sheet):
    return copy_from_paper(person, name, **VETERAN | sheet)
