"""The board's gestures and drawing."""

import re

import pytest
from playwright.sync_api import expect

from linqwidgets import NumberlinkBoard
from tests.browser import play
from tests.browser.bridge import show
from tests.browser.play import EXAMPLE, button, cell


@pytest.fixture
def board():
    return NumberlinkBoard(start=EXAMPLE, graphs=True)


@pytest.fixture
def app(new_page, board):
    return show(new_page(), board)


def test_pointing_isolates_a_letter_in_all_three_pictures(app):
    app.locator("[data-picture=numbers] [data-letter=Z]").hover()
    expect(app.locator(".ringed[data-letter=Z]")).to_have_count(3)
    expect(app.locator(".faded[data-letter=B]")).to_have_count(3)
    expect(app.locator("[data-picture=grid] [data-line]")).to_have_count(1)
    expect(app.locator(".explanation")).to_contain_text("Z on 2.3 has no friend. A attacks it")


def test_pointing_at_a_destination_previews_the_capture(app, board):
    cell(app, "1.3").click()
    expect(app.locator(".destination")).to_have_count(16)
    cell(app, "4.3").hover()
    expect(app.locator(".explanation")).to_contain_text("ends with A4.3, A is captured")
    expect(app.locator("[data-letter=A] .doomed")).to_have_count(3)
    assert board._view["links_made"] == 0


def test_dragging_then_the_capture_step_by_step(app, board):
    cell(app, "1.3").drag_to(cell(app, "4.3"), steps=5)
    button(app, "End turn").click()
    explanation = app.locator(".explanation")
    expect(explanation).to_have_text("A on 4.3 has no friend.")
    expect(explanation).to_have_text("A on 4.3 has no friend. X shares its 4 and Z its 3.")
    expect(app.locator(".ghost.fallen")).to_have_text("A")
    assert board.position == "B1.1 C1.6 X4.5 Z2.3; U to move"


def test_a_wrong_cell_is_explained_and_a_link_taken_back(app):
    cell(app, "1.3").click()
    cell(app, "2.2").click()
    expect(app.get_by_role("alert")).to_have_text("A is on 1.3, and 2.2 has no 1 and no 3.")
    cell(app, "3.3").click()
    button(app, "Take back").click()
    expect(cell(app, "1.3")).to_have_accessible_name("1.3, A, defended")


def test_editing_and_choosing_a_reading(app, board):
    button(app, "Game").click()
    button(app, "Edit position").click()
    button(app, "Place U").click()
    cell(app, "5.5").click()
    expect(button(app, "Place U")).to_have_count(0)
    button(app, "Play from here").click()
    button(app, "Rules").click()
    app.get_by_label("A letter is defended by").select_option(label="Two friends (our variant)")
    expect(cell(app, "5.5")).to_have_accessible_name("5.5, U, exposed")
    assert board.game.rules.defence == "two"


def test_saving_opening_and_stepping_back(app, board):
    play.type_turn(app, "a43")
    button(app, "Game").click()
    files = {}
    for name in ("Grid", "Whole game"):
        with app.page.expect_download() as download:
            button(app, name).click()
        files[name] = download.value.path()
    assert files["Grid"].read_text() == board.game.to_svg()
    button(app, "New game").click()
    expect(app.get_by_role("heading")).to_have_text("Side A to move")
    app.locator("[type=file]").set_input_files(files["Whole game"])
    expect(app.get_by_role("heading")).to_have_text("Side U to move")
    button(app, "Turns").click()
    button(app, "Step back").click()
    expect(cell(app, "1.3")).to_have_accessible_name(re.compile(", A, "))


@pytest.mark.parametrize("width", [390, 768])
def test_touch_in_two_views(new_page, board, width):
    page = new_page(width, has_touch=True)
    views = show(page, board, views=2)
    play.link(views.first, "A", "4.3")
    expect(views.last.locator(".explanation")).to_contain_text(
        "If the turn ends now, A is captured"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == width
