"""The page in Chromium: answers to input, exports, lessons, and the first picture."""

import sys
import tempfile
import time
from functools import partial
from statistics import median

from playwright.sync_api import Browser

from benchmarks.driving import (
    BOARD,
    SLIDER,
    answer_time,
    lines_a_second,
    on_slider,
    open_page,
    opening_time,
    press,
    report_lessons,
    seconds,
    spot,
    spots_from,
    upload,
    wait_for,
)
from benchmarks.serving import baseline
from benchmarks.timing import heading, report
from tests.harness import Server, chromium

SIGNS_OF_PAGES = {
    "Data": '[data-testid="stDataFrame"]',
    "Predict": "text=Accuracy",
    "Compare": ".pair",
    "Lessons": f".st-key-lesson {BOARD}",
}


def answers(browser: Browser, app: Server) -> None:
    heading("From an input to the new line, against a component that only echoes")
    with baseline("echo", "--runner.postScriptGC=false") as server:
        page = open_page(browser, server.url)
        echo = answer_time(page, lambda _: (600, 300))
        page.close()
    page = open_page(browser, app.url)
    press(page, "Last")
    report("slider, default sample", answer_time(page, on_slider(page)), echo)
    report("click, default sample", answer_time(page, spots_from(page, 0.65, 0.15)), echo)
    report("click, not separable", answer_time(page, spots_from(page, 0.2, 0.65)), echo)
    for rows, features in ((10_000, 2), (100_000, 10)):
        report(f"upload of {rows:,} × {features} to its first frame", upload(page, rows, features))
        press(page, "Last")
        report("  a slider move on it", answer_time(page, on_slider(page), 4))
    for name, ready in SIGNS_OF_PAGES.items():
        page.get_by_role("link", name=name, exact=True).click()
        report(f"  switching to {name}", seconds(partial(wait_for, page, ready)))
    page.close()


def exports(browser: Browser, app: Server) -> None:
    heading("Exports of the default sample")
    page = open_page(browser, app.url)

    def save(item: str) -> None:
        page.get_by_text("Export", exact=True).click()
        with page.expect_download():
            press(page, item)

    press(page, "Last")
    report("a picture, from opening the menu to the file", seconds(partial(save, "Picture (PNG)")))
    page.get_by_role("slider", name="Speed").fill("28")
    press(page, "First")
    press(page, "Play")
    last = f'[data-step="{page.locator(BOARD).get_attribute("data-steps")}"]'
    playing = seconds(partial(wait_for, page, last))
    report("a video, against playing the run", seconds(partial(save, "Video")), playing)
    page.close()


def lessons(browser: Browser, app: Server) -> None:
    heading("The course")
    page = open_page(browser, f"{app.url}lessons")
    report_lessons(page)
    page.close()


def following(browser: Browser, app: Server) -> None:
    heading("New lines a second while a point is dragged")
    page = open_page(browser, app.url)
    print(f"  default sample: {lines_a_second(page, spot(page, 0.7, 0.2)):.0f}")
    print(f"  not separable: {lines_a_second(page, spot(page, 0.3, 0.8)):.0f}", flush=True)
    page.close()


def first_pictures(browser: Browser, app: Server) -> None:
    heading("The first picture, against a page with one slider")

    def starting(server: Server, ready: str) -> float:
        start = time.perf_counter()
        with server:
            return time.perf_counter() - start + opening_time(browser, server.url, ready)

    def cold(*command: str) -> float:
        with tempfile.TemporaryDirectory() as cache:
            return starting(Server([sys.executable, "-m", *command], NUMBA_CACHE_DIR=cache), BOARD)

    with baseline("one_slider") as plain:
        pairs = [(opening_time(browser, app.url), opening_time(browser, plain.url, SLIDER)) for _ in range(7)]
    report("opening the page", median(ours for ours, _ in pairs), median(theirs for _, theirs in pairs))
    least = median(starting(baseline("one_slider"), SLIDER) for _ in range(3))
    for name, command in (
        ("perceptron-playground", ["perceptron.ui.launcher"]),
        ("streamlit run", ["streamlit", "run", "app.py"]),
    ):
        report(f"starting {name}, numba's cache empty", median(cold(*command) for _ in range(3)), least)


def main() -> None:
    with chromium() as browser, Server() as app:
        for benchmark in (answers, following, exports, lessons, first_pictures):
            benchmark(browser, app)
