"""Registers `<id:name>` for URL patterns: a UUID, handed to views as text."""

from django.urls import register_converter
from django.urls.converters import StringConverter, UUIDConverter


class IdConverter(StringConverter):
    regex = UUIDConverter.regex


register_converter(IdConverter, "id")
