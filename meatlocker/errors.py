class StartError(Exception):
    """Something the person at the terminal can put right, said in one line."""
