"""House rules as a GM types, pastes and saves them, for any game."""
