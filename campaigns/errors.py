class Conflict(Exception):
    """The request was made from a view of things that someone else has since changed."""

    code = "conflict"
