"""Game sessions: their records, their recaps, and catching players up between them."""
