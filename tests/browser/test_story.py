import re
import struct

from playwright.sync_api import expect


def test_the_ending_waits_for_the_end_and_terms_explain_themselves(user):
    user.sees("Click to add a point").press("First", "Next update").sees("it was on the wrong side", step=1)
    expect(user.page.get_by_test_id("ending")).to_be_hidden()
    user.board.locator(".story").focus()
    user.keys("Tab").sees("The inputs: the numbers that describe this point")
    user.board.locator('[data-term="eta"]').first.hover()
    user.sees("The learning rate: how long a step").press("Last").sees("Converged")
    user.press("New to this? Take a lesson").page.wait_for_url("**/lessons*")


def test_stepping_can_visit_every_point(user):
    user.choose("Data", "Li Hang's three points").sees(steps=7)
    user.open("Show", "Step through every point, right ones too").keys("Escape")
    user.press("First", "Next point", "Next point").sees("Visit 2", "Right: do nothing", step=1)
    user.press("Last").sees("of 3 in epoch 6", "Converged", step=7)


def test_nothing_gives_a_hidden_result_away(user):
    user.choose("Data", "XOR, four points").open("Show", "Pocket line, if it did not converge", "Show")
    user.sees("the best so far", points=4)
    user.keys("Home", "h", "PageDown").sees("Work it out", "learning rate η", step=0)
    text = user.board.locator(".story").inner_text()
    assert not re.search(rf"of {user.number('steps')}|of 4|Pocket|separate|wrong side|after each update", text)
    expect(user.board.locator(".scrubber")).to_be_hidden()
    user.keys("PageDown").sees("The weights moved", step=1)


def test_a_picture_is_full_hd_from_a_small_window(visit):
    user = visit(viewport={"width": 500, "height": 700}).sees(points=60)
    picture = user.file_from_board(lambda: user.open("Export").press("Picture (PNG)"))
    assert struct.unpack(">II", picture[16:24]) == (1920, 1080)
