import pytest
from django.template import engines
from jinja2 import Environment
from markupsafe import Markup


class Word(str):
    pass


class Drawn:
    def __html__(self):
        return "<b>"


VALUES = [
    "plain",
    "",
    *"&<>'\"",
    "a <b> & 'c'",
    Word("<"),
    Markup("<i>"),
    Drawn(),
    7,
    -1.5,
    True,
    None,
    ["<"],
    "½ ← \0",
]
TEMPLATES = [
    "{{ it }}",
    "<p title='{{ it }}'>{{ it ~ '<' }}{{ '<' }}</p>",
    "{% macro show(one) %}{{ one }}{% endmacro %}{{ show(it) }}{{ show(show(it)) }}",
    "{% set held %}{{ it }}{% endset %}{{ held }}{{ held|upper }}",
    "{% autoescape false %}{{ it }}{% endautoescape %}{% autoescape it is none %}{{ it }}{% endautoescape %}",
]


@pytest.mark.parametrize("source", TEMPLATES)
def test_values_are_escaped_just_as_stock_jinja_would(source):
    ours, stock = engines["jinja2"].env.from_string(source), Environment(autoescape=True).from_string(source)
    assert [ours.render(it=one) for one in VALUES] == [stock.render(it=one) for one in VALUES]
