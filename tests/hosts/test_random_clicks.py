"""The random clicker, on the live page and in a notebook. Their bar also reaches every sample, rule and setting."""

from random import Random

import pytest
from playwright.sync_api import expect

from perceptron.experiments.sharing import from_saved_file
from tests.browser.test_random_clicks import click_at_random, leave_full_screen
from tests.hosts.jupyter import run_cell
from tests.hosts.test_board import OPENING_CELL
from tests.hosts.visitors import NotebookVisitor
from tests.making import seeds


def wander(user, seed):
    draw = Random(seed)
    for _ in range(60):
        print(click_at_random(user, draw))  # pytest shows these steps if the test fails.
    return leave_full_screen(user)


@pytest.mark.parametrize("seed", seeds(1))
def test_random_clicks_leave_a_live_page_whose_work_can_be_saved(open_site, seed):
    user = wander(open_site().ready(), seed).reload()
    user.page.locator("select:has([value=zh])").select_option("en")
    save = user.open("Export").press("Files, page and code…").page.get_by_role("button", name="Save the experiment")
    saved = user.file_from_board(save.click)
    user.keys("Escape").upload("3,3,1\n" * 7 + "1,1,-1\n" * 6).sees(points=13).keys("Escape")
    user.upload(saved, "experiment.json").sees(points=len(from_saved_file(saved).data.train))


@pytest.mark.parametrize("seed", seeds(1))
def test_random_clicks_leave_a_notebook_that_answers(visit, lab, seed):
    page = visit(lab.address_of(f"random-{seed}", OPENING_CELL), viewport={"width": 1366, "height": 1100}).page
    expect(run_cell(page, 0).get_by_test_id("board")).to_be_visible(timeout=60_000)
    user = wander(NotebookVisitor(page, lab.folder / "held.json"), seed)
    assert user.choose("Data", "Two clouds").choose("Data", "AND").sees(points=4).experiment().data.draw.sample == "and"
