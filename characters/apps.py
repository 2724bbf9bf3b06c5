from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaigns.stores import STORES
        from characters.store import CreatureStore

        STORES["creature"] = CreatureStore()
