"""A random clicker. Any script error fails the test, as in every browser test."""

from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from perceptron.datasets.samples import SAMPLES
from perceptron.experiments.course import course
from perceptron.experiments.sharing import from_saved_file, link_to
from tests.making import seeds

KEYS = (
    "Space",
    "ArrowRight",
    "ArrowRight",
    "ArrowLeft",
    "Home",
    "End",
    "Escape",
    "Enter",
    "Tab",
    "Delete",
    "Control+z",
)
TEXTS = ("", "0", "2", "-1", "1/2", "x", "1, 2, 3", "$x^2$ <b>")
WIDGETS = """:is([data-testid="stSidebarUserContent"], [data-testid="stMain"], [data-testid="stPopoverBody"])
:is(button[data-testid], input:not([type=file], [type=range]), textarea, summary, label:has(input), [role=tab],
[data-testid="stSlider"], [data-testid="stDataFrame"]):not(.board *, [data-testid="stFileUploader"] *)"""
# One call finds, picks and uses a control, since the board may redraw between two.
USE_A_CONTROL = """(board, [share, other]) => {
  const pick = (list, share) => list[Math.floor(share * list.length)];
  const name = (each) => each.getAttribute("aria-label") || each.textContent;
  const leaves = /Share|Files|Video|GIF|Lessons|converge/i;
  const control = pick([...board.querySelectorAll("button, select, input, summary")].filter(
    (each) => !each.disabled && (each.checkVisibility() || each.closest(".bar")) && !leaves.test(name(each))), share);
  if (control.matches("button, summary, [type=checkbox], [type=radio]")) control.click();
  else {
    if (control.options) control.selectedIndex = Math.floor(other * control.options.length);
    else if (control.type === "range") control.value = Math.floor(other * control.max * 0.6);
    else control.value = pick(["", "0", "1", "-1", "1/2", "x", "1, 2, 3"], other);
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  }
  return name(control).slice(0, 40);
}"""


def click_at_random(user, draw):
    mouse, kind = user.page.mouse, draw.choice(["control"] * 5 + ["key", "key", "click", "drag", "wheel"])
    if kind == "control":
        return user.board.evaluate(USE_A_CONTROL, [draw.random(), draw.random()])
    if kind == "key":
        user.keys(key := draw.choice(KEYS))
        return key
    mouse.move(*user.spot(draw.random(), draw.random()))
    if kind == "wheel":
        mouse.wheel(0, draw.choice([-200, 100]))
        return kind
    mouse.down(button=(button := draw.choice(["left", "left", "right"])))
    if kind == "drag":
        mouse.move(*user.spot(draw.uniform(-0.1, 1.1), draw.uniform(-0.1, 1.1)), steps=3)
    mouse.up(button=button)
    return kind


def use_a_widget_at_random(user, draw):
    """Streamlit's own widgets, with the real mouse. One that is covered, or goes away meanwhile, is passed over."""
    widgets = user.page.locator(WIDGETS).locator("visible=true")
    with suppress(PlaywrightError):
        widget = widgets.nth(int(draw.random() * widgets.count()))
        name = widget.get_attribute("aria-label", timeout=500) or widget.inner_text(timeout=500)
        widget.click(timeout=1000)
        if user.page.get_by_role("option").count():
            options = user.page.get_by_role("option")
            options.nth(int(draw.random() * options.count())).click(timeout=500)
        elif widget.evaluate("widget => widget.matches('input, textarea')", timeout=500):
            widget.fill(draw.choice(TEXTS), timeout=500)
            widget.press("Enter", timeout=500)
        return name
    user.keys("Escape")
    return "Escape"


def leave_full_screen(user):
    user.keys("Escape", "Escape").page.evaluate("document.fullscreenElement && document.exitFullscreen()")
    return user


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize("page", ["Playground", "Data", "Predict", "Compare", "Lessons", "Write a lesson"])
def test_random_clicks_leave_work_that_can_be_saved_and_opened(visit, page, seed):
    draw = Random(f"{page} {seed}")
    user = visit(link_to(draw.choice([*course().entries.values()]).experiment, "") if seed % 3 == 1 else "")
    expect(user.plot).to_be_visible()
    if seed % 3 != 1:
        user.choose("Data", draw.choice([*SAMPLES.values()][:8]).title)
    user.go("Lessons").press(page) if page == "Write a lesson" else user.go(page)
    for _ in range(30):
        is_on_board = draw.random() < 0.5 and user.settled().board.get_by_role("button", name="First").count()
        act = click_at_random if is_on_board else use_a_widget_at_random
        print(act(user, draw))  # pytest shows these steps if the test fails.
        assert not user.page.get_by_test_id("stException").count()

    leave_full_screen(user).settled().go("Playground")
    if user.page.get_by_role("button", name="Close the lesson").count():  # Its questions would hide Export.
        user.press("Close the lesson").settled()
    saved = user.open("Export").press("Files, page and code…").download("Save the experiment")
    rows = len(from_saved_file(saved).data.train)
    user.sees(points=rows).keys("Escape").settled().upload("3,3,1\n" * 7 + "1,1,-1\n" * 6).sees(points=13)
    user.upload(saved, "experiment.json").sees(points=rows)
