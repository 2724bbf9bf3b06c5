"""The log, and undoing what is in it."""

import re

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.urls.converters import UUIDConverter
from django.views.decorators.http import require_GET

from campaigns import access, log, undo
from campaigns.access import Seat
from campaigns.write import writing
from play import pace
from play.pages import regions
from play.pages.answers import changing, done, html, panel

PAGE = 40
FILTERS = {"before": UUIDConverter.regex, "action": "[a-z_]{1,60}"}


@require_GET
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.member(request, campaign_id)
    return HttpResponse(html("play/log.html", seat=seat, log=_log(request, seat), action=request.GET.get("action")))


@require_GET
def region(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return HttpResponse(_log(request, access.member(request, campaign_id)))


@require_GET
def latest(request: HttpRequest, campaign_id: str) -> HttpResponse:
    return HttpResponse(regions.latest(access.member(request, campaign_id)))


@changing
def undo_event(request: HttpRequest, event_id: str) -> HttpResponse:
    seat, agreed = access.member_for_event(request, event_id), request.POST.get("along_with", "")

    def take_back() -> str:
        with writing(seat) as write:
            return undo.undo(write, event_id, int(agreed[:3]) if agreed.isdecimal() else 0)

    try:
        undone = log.one(seat, pace.once(request, seat.viewer, take_back, agreed.encode()))
    except undo.InTheWay as conflict:
        return panel("play/panels/in_the_way.html", event=log.one(seat, event_id), later=conflict.later)
    return done(regions.showing(request, seat), html("play/result.html", event=undone, sheet=None))


def _log(request: HttpRequest, seat: Seat) -> str:
    filters = {name: request.GET[name] for name in FILTERS if name in request.GET}
    if not all(re.fullmatch(FILTERS[name], value) for name, value in filters.items()):
        raise BadRequest
    return html("play/log_page.html", campaign=seat.campaign_id, page=log.page(seat, PAGE, **filters), filters=filters)
