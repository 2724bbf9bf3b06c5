from django.urls import include, path

from api.urls import api
from meatlocker.health import healthz

urlpatterns = [
    path("", include("play.urls")),
    path("api/", api.urls),
    path("", include("campaigns.urls")),
    path("", include("accounts.urls")),
    path("healthz", healthz, name="healthz"),
]

handler400 = "meatlocker.error_pages.bad_request"
handler403 = "meatlocker.error_pages.forbidden"
handler404 = "meatlocker.error_pages.not_found"
handler500 = "meatlocker.error_pages.fault"
