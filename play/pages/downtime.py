"""The infirmary, the roster of followers and a character's story."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.http import require_GET

from campaigns import access, log, setting, topics
from campaigns.access import Seat
from campaigns.cache import TEXT
from characters import infirmary, loading, retinues
from characters.access import reader
from characters.sheets import sheet_in
from play.pages.answers import html
from play.pages.charts import loyalty_chart
from play.pages.events import filters_in
from rules.core.table import Table
from rules.core.words import spoken
from rules.registry import GAMES

STORY_PAGE = 100


@require_GET
def infirmary_page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    def draw(table: Table) -> str:
        found = {"patients": infirmary.patients(table), "history": infirmary.history(table)}
        return html("downtime/infirmary.html", seat=seat, day=table.clock.day, **found)

    seat = access.member(request, campaign_id)
    return _framed(request, seat, "Infirmary", _of_everyone("infirmary", seat, draw))


@require_GET
def followers_page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    def draw(table: Table) -> str:
        found = {"retinues": retinues.retinues(table), "former": retinues.former(table)}
        return html("downtime/followers.html", seat=seat, game=table.game, chart_of=loyalty_chart, **found)

    seat = access.member(request, campaign_id)
    if not (game := GAMES[seat.ruleset]).has_followers:
        raise Http404
    return _framed(request, seat, spoken(game.followers), _of_everyone("followers", seat, draw))


@require_GET
def story_page(request: HttpRequest, character_id: str) -> HttpResponse:
    sight, before = reader(request, character_id), filters_in(request).get("before")
    seat, sheet = sight.seat, sheet_in(sight)

    def draw() -> str:
        page = log.page(seat, STORY_PAGE, character=character_id, kind=topics.STORY, before=before, standing=True)
        return html("downtime/story.html", sheet=sheet, page=page, before=before)

    key = ("story", character_id, before, seat.log_revision, seat.is_gm or seat.member_id)
    return _framed(request, seat, f"{sheet.seen.name}'s story", TEXT.fetch(key, draw))


def _of_everyone(name: str, seat: Seat, draw: Callable[[Table], str]) -> str:
    def loaded() -> str:
        table = setting.as_seen(seat)
        loading.load(table, seat.campaign_id, None)
        return draw(table)

    return TEXT.fetch((name, seat.campaign_id, seat.revision, seat.is_gm or seat.member_id), loaded)


def _framed(request: HttpRequest, seat: Seat, title: str, region: str) -> HttpResponse:
    """The whole page, or only its live region when that is what asks."""
    if "region" in request.GET:
        return HttpResponse(region)
    return HttpResponse(html("downtime/page.html", seat=seat, tab=title, region=region))


urlpatterns = [path("infirmary", infirmary_page, name="infirmary"), path("followers", followers_page, name="followers")]
