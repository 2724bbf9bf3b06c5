import pytest

from characters import notes
from tests.cast import ok

pytestmark = pytest.mark.django_db(transaction=True)  # a page's refusal rolls back the whole transaction


def save(person, creature, text, version):
    return person.tap(f"/characters/{creature}/notes", {"text": text, "version": version})


def test_notes_keep_their_lines_and_lose_only_what_cannot_be_stored(cast, brisket):
    typed, kept = "  Owes\x00 Gus 🍖\r\n\r\n", {"text": "  Owes Gus 🍖\n\n", "version": 1}
    assert ok(save(cast.owner, brisket, typed, 0)).json() == {"version": 1}
    assert cast.gm.sheet(brisket)["notes"] == kept
    assert cast.gm.api(f"/characters/{brisket}/notes", {"text": typed, "version": 0}).json() == kept


def test_a_stale_or_overlong_edit_overwrites_nothing(cast, brisket):
    longest = "a\r\n" * (notes.LONGEST // 2)
    ok(save(cast.gm, brisket, longest, 0))
    stale = save(cast.owner, brisket, "Mine", 0)
    assert (stale.status_code, stale.json()) == (409, cast.gm.sheet(brisket)["notes"])
    assert "Cut some" in save(cast.owner, brisket, f"{longest}a", 1).text
    assert [save(cast.owner, brisket, "Mine", version).status_code for version in ("", "-1", "9" * 99)] == [422] * 3
    assert cast.gm.sheet(brisket)["notes"] == {"text": longest.replace("\r", ""), "version": 1}


def test_typing_notes_gives_other_players_nothing_to_fetch(cast, brisket):
    def seen_by(person):
        return person.read(f"{person.table}/latest?with=sheet-{brisket}")

    before = seen_by(cast.other)
    assert cast.owner.api(f"/characters/{brisket}/notes", {"text": "Trust nobody", "version": 0}).status_code == 200
    assert seen_by(cast.other) == before
    assert "Trust nobody" in seen_by(cast.gm) and "Trust nobody" in seen_by(cast.owner)
