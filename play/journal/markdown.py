from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


def to_html(text: str) -> str:
    """HTML in the text stays text. Pictures are links, since fetching one would tell its host who is reading."""
    import nh3

    return nh3.clean(_parser().render(text), url_schemes={"http", "https", "mailto"})


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # not at start-up

    return MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable("image")
