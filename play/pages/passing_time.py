"""The GM's screen for passing time, and its preview."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.http import require_GET, require_http_methods

from campaigns import access, log, setting
from campaigns.access import Seat
from campaigns.cache import TEXT
from characters import loading
from play import pace, taking
from play.pages import regions
from play.pages.answers import done, explaining, html, panel
from rules.common.calendar import PassTime
from rules.common.forecast import forecast
from rules.core.creature import ACTIVE, Creature
from rules.core.table import Table
from rules.errors import RuleError

PREFIX = "activities-"


def activities(sent: Mapping[str, Any]) -> dict[str, str]:
    """The exceptions chosen in the `activities` macro of downtime/activities.html, as `pass_time` takes them."""
    return {key.removeprefix(PREFIX): sent[key] for key in sent if key.startswith(PREFIX) and sent[key]}


def households(table: Table) -> list[Creature]:
    """What that macro lists: everyone in play, each follower after their employer."""
    order = {key: number for number, key in enumerate(table.creatures)}
    in_play = (one for one in table.creatures.values() if one.status in ACTIVE and one.kind != "foe")
    return sorted(in_play, key=lambda one: (order[one.employer or one.id], bool(one.employer)))


@require_http_methods(["GET", "POST"])
@explaining
def screen(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.gm(request, campaign_id)
    if request.method == "GET":
        table = _everyone(seat)
        return panel("downtime/pass_time.html", everyone=households(table), **_foreseen(seat, table, {}))
    order = taking.Order(PassTime.id, _params(request.POST))
    sent = request.POST.urlencode().encode()
    event = log.one(seat, pace.once(request, seat.viewer, lambda: taking.act_on_campaign(seat, order), sent))
    return done(regions.showing(request, seat), html("play/result.html", event=event, sheet=None))


@require_GET
def preview(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.gm(request, campaign_id)

    def draw() -> str:
        table = _everyone(seat)
        return html("downtime/preview.html", **_foreseen(seat, table, request.GET.dict()))

    return HttpResponse(TEXT.fetch(("forecast", campaign_id, seat.revision, request.GET.urlencode()), draw))


def _params(sent: Mapping[str, Any]) -> dict[str, Any]:
    return {name: sent[name] for name in ("days", "activity") if name in sent} | {"activities": activities(sent)}


def _everyone(seat: Seat) -> Table:
    table = setting.as_seen(seat)
    loading.load(table, seat.campaign_id, None)
    return table


def _foreseen(seat: Seat, table: Table, sent: dict[str, Any]) -> dict[str, Any]:
    query = urlencode({name: value for name, value in sent.items() if value or name == "days"})
    context = {"url": f"/campaigns/{seat.campaign_id}/pass-time", "query": query, "table": table}
    try:
        action = PassTime.read(_params(sent))
        outlooks = forecast(table, action.days, action.activity, action.named(table))
    except RuleError as mistake:
        nothing = dict.fromkeys(one.id for one in households(table))
        return context | {"action": None, "outlooks": nothing, "mistake": str(mistake)}
    return context | {"action": action, "outlooks": outlooks, "mistake": ""}


urlpatterns = [path("pass-time", screen, name="pass_time"), path("pass-time/preview", preview, name="time_preview")]
