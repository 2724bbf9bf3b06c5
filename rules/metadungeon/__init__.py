"""Into the Metadungeon, from the Anxious Mimic blog."""
