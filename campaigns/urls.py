from django.urls import path

import campaigns.paths  # noqa: F401
from campaigns.live.views import stream

urlpatterns = [
    path("campaigns/<id:campaign_id>/live", stream, name="live"),
]
