"""The view switch and its pictures, as a person uses them."""

import re

import pytest
from playwright.sync_api import expect

from perceptron.core.settings import Settings
from perceptron.experiments.sharing import link_to
from perceptron.experiments.stored_format import Experiment
from tests.making import sample


def is_described(user, text):
    expect(user.plot).to_have_attribute("aria-label", re.compile(re.escape(text)))


def test_each_picture_follows_the_playhead_and_only_the_data_takes_a_click(user):
    user.press("First", "Next update", "Neuron").sees(picture="neuron", step=1)
    is_described(user, "but the neuron says")
    user.press("Vectors").click(0.5, 0.5)
    is_described(user, "turns w towards it")
    user.press("Weights", "Last")
    is_described(user, "green region")
    assert user.sees(points=60).experiment().picture == "weights"
    user.settled().page.reload()
    user.sees(picture="weights").press("Points").click(0.9, 0.2).sees(points=61)


def test_the_proof_says_what_it_needs_and_one_press_gives_it(user):
    user.press("Proof")
    is_described(user, "It needs the weights to start at zero")
    user.press("Meet its conditions")
    expect(user.page.get_by_role("button", name="Meet its conditions")).to_be_hidden()
    user.press("Last")
    is_described(user, "The floor meets the ceiling at k = 747")


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("clouds", Settings(init="zeros")),
        ("watermelon", Settings()),
        ("iris", Settings()),
        ("iris", Settings(kernel="rbf")),
        ("circles", Settings(kernel="rbf")),
        ("overlap", Settings(rule="adaline", learning_rate=0.01)),
        ("digits", Settings()),
    ],
)
def test_every_picture_draws_at_any_size(visit, name, settings):
    """A script error, or a colour that the canvas cannot read, fails any browser test."""
    user = visit(link_to(Experiment(sample(name), settings, step=2), "")).sees(step=2).settled()
    pictures = user.board.locator(".view-switch button:not([hidden])").all()
    assert len(pictures) > 1
    for picture in pictures:
        picture.dispatch_event("click")
        for width, height in [(20, 400), (500, 20), (70, 70), (500, 400)]:  # A page passes such sizes as it opens.
            user.plot.evaluate(f"plot => plot.style.cssText = 'width: {width}px; height: {height}px'")
            user.page.wait_for_timeout(100)
        expect(picture).to_have_attribute("aria-pressed", "true")
