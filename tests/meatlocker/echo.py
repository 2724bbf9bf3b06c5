"""A few URLs that show what reached a view."""

from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt


@csrf_exempt
def size(request):
    return HttpResponse(str(sum(file.size for file in request.FILES.values()) or len(request.body)))


def fail(request, token):
    raise KeyError(token)


def page(request):
    return HttpResponse(request.GET["html"])


def count(request):
    return StreamingHttpResponse(f"{number}\n" for number in range(100_000))


def heard(request, word):
    return HttpResponse(f"{word} {request.GET['q']} {request.COOKIES} {request.headers.get('X-Seat')}")


urlpatterns = [
    path("count", count),
    path("heard/<word>", heard),
    path("size", size),
    path("api/size", size),
    path("fail/<token>", fail),
    path("page", page),
]
