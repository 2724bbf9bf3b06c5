"""Rate limits that every server process shares."""

from django.db import connection

COUNT = """
    INSERT INTO accounts_counter AS c (key, hits, expires_at)
    VALUES (%s, 1, statement_timestamp() + make_interval(secs => %s))
    ON CONFLICT (key) DO UPDATE SET
        hits = CASE WHEN c.expires_at > statement_timestamp() THEN c.hits + 1 ELSE 1 END,
        expires_at = CASE WHEN c.expires_at > statement_timestamp() THEN c.expires_at ELSE excluded.expires_at END
    RETURNING hits
"""


def allow(key: str, limit: int, seconds: int) -> bool:
    """Count one try, and say whether it is among the first `limit` of its window.

    Call it outside any transaction: inside one it holds the counter's lock, and a rollback forgets the try.
    """
    with connection.cursor() as cursor:
        cursor.execute(COUNT, [key, seconds])
        return bool(cursor.fetchone()[0] <= limit)
