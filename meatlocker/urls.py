from django.urls import include, path

from meatlocker.health import healthz

urlpatterns = [
    path("", include("play.urls")),
    path("", include("campaigns.urls")),
    path("", include("accounts.urls")),
    path("healthz", healthz, name="healthz"),
]
