import accounts.housekeeping
import campaigns.housekeeping
from play.journal import notes


def sweep() -> None:
    """Clear away what has expired."""
    accounts.housekeeping.sweep()
    campaigns.housekeeping.sweep()
    notes.forget_deleted()
