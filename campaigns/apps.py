from django.apps import AppConfig
from django.urls import register_converter

from campaigns.paths import IdConverter


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        from campaigns.props import PropStore
        from campaigns.setting import ColumnStore
        from campaigns.stores import STORES

        register_converter(IdConverter, "id")
        STORES.update(clock=ColumnStore("clock"), house_rules=ColumnStore("house_rules"), prop=PropStore())
