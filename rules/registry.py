"""The games. Adding one takes its package, its templates and a line here."""

from typing import Any

from rules.core.game import Game, one_of
from rules.core.words import key_of
from rules.meatheads.game import Meatheads

GAMES: dict[str, Game[Any, Any]] = {
    game.id: game
    for game in [
        Meatheads(),
    ]
}


def game_named(ruleset: str) -> Game[Any, Any]:
    return GAMES[one_of(GAMES, key_of(ruleset[:60]), "game", "ruleset")]
