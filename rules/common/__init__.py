"""The actions that every game has."""
