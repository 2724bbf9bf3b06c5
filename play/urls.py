from django.http import HttpResponse
from django.urls import path

import campaigns.paths  # noqa: F401


def soon(request, campaign_id):
    return HttpResponse("<h1>Table</h1>")


urlpatterns = [
    path("campaigns/<id:campaign_id>", soon, name="campaign"),
    path("campaigns/<id:campaign_id>/log", soon, name="log"),
    path("campaigns/<id:campaign_id>/mine", soon, name="my_sheet"),
    path("campaigns/<id:campaign_id>/characters/new", soon, name="new_character"),
]
