import accounts.housekeeping
import campaigns.housekeeping


def sweep() -> None:
    """Clear away what has expired."""
    accounts.housekeeping.sweep()
    campaigns.housekeeping.sweep()
