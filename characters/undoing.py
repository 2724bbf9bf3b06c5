"""A loan or a steward's role can end without touching a follower, so no later event stands in the way of an undo."""

from campaigns import setting
from campaigns.models import Event
from campaigns.write import Write
from characters import access, loading


def refuse_a_former_keeper(write: Write, events: list[Event], **_: object) -> None:
    if write.seat.is_gm:
        return
    table, actors = setting.under_lock(write), {str(event.creature_id) for event in events if event.creature_id}
    loading.load(table, write.seat.campaign_id, list(actors))
    for one in table.creatures.values():
        if one.id in actors and one.employer and not access.as_steward(write.seat, table, one.id):
            access.run_by(write.seat, table, one.id)
