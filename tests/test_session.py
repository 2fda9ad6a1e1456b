import json

import pytest

from linqwidgets._session import Session
from linqwidgets.screens.links import write_link


def open_screen(session, name="numberlink", autosave=None, link=None):
    return json.loads(
        session.answer(json.dumps({"screen": name, "autosave": autosave, "link": link}))
    )


def send(session, last, kind, name="numberlink", **arguments):
    action = {"type": kind, "step": last["view"]["step"], **arguments}
    return json.loads(session.answer(json.dumps({"screen": name, "action": action})))


def test_an_autosave_keeps_a_turn_half_made():
    session = Session()
    last = send(session, open_screen(session), "type_turn", text="a21")
    last = send(session, last, "link", letter="U", cell="5.1")
    resumed = open_screen(Session(), autosave=last["autosave"])
    assert resumed["view"] | {"step": 0} == last["view"] | {"step": 0}


@pytest.mark.parametrize(("what", "turns"), [("game", 1), ("position", 0)])
def test_a_link_holds_the_reading_and_the_board(what, turns):
    session = Session()
    last = send(session, open_screen(session), "choose_rules", rules={"numbers": 4, "relink": True})
    last = send(session, last, "type_turn", text="a21 a22")
    view = open_screen(Session(), link=send(session, last, "share", what=what)["reply"]["link"])[
        "view"
    ]
    assert (view["scene"], view["reading"]) == (last["view"]["scene"], last["view"]["reading"])
    assert len(view["turns"]) == turns


def test_a_link_cut_anywhere_is_noticed():
    link = write_link("numberlink", {"rules": "6-2-false-any-one", "turns": "A21-U51-B32"})
    assert len(open_screen(Session(), link=link)["view"]["turns"]) == 3
    assert len(open_screen(Session(), link=f"{link}.&fbclid=1")["view"]["turns"]) == 3
    for length in range(1, len(link)):
        opened = open_screen(Session(), link=link[:length])
        assert "damaged" in opened["notice"]
        assert opened["view"]["turns"] == []


def test_a_newer_link_or_autosave_says_so():
    assert "newer" in open_screen(Session(), link="numberlink&v=2&whatever")["notice"]
    newer = json.dumps({"format": "linqwidgets.autosave", "version": 2})
    assert "newer" in open_screen(Session(), autosave=newer)["unreadable"]
