"""Working the page in Chromium, and timing what it does."""

import math
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.timing import noisy_csv, report
from perceptron.experiments.course import course

BOARD, SLIDER = '[data-testid="board"][data-points]', '[data-testid="stSlider"]'
Spot = tuple[float, float]


def open_page(browser: Browser, url: str, ready: str = BOARD) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(120_000)
    page.add_init_script(path=Path(__file__).with_name("probe.js"))
    page.goto(url, wait_until="commit")
    wait_for(page, ready)
    return page


def wait_for(page: Page, selector: str) -> None:
    """Playwright's own waiting backs off to half a second between looks."""
    deadline = time.monotonic() + 120
    while not page.locator(selector).count():
        if time.monotonic() > deadline:
            raise TimeoutError(selector)
        time.sleep(0.02)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def opening_time(browser: Browser, url: str, ready: str = BOARD) -> float:
    start = time.perf_counter()
    page = open_page(browser, url, ready)
    taken = time.perf_counter() - start
    page.close()
    return taken


def wait_after_click(page: Page, place: Spot) -> float:
    """Seconds by the page's clock, from the button's release to the frame that shows the new run."""
    page.wait_for_timeout(200)
    page.evaluate("probe.expect()")
    page.mouse.move(*place)
    page.mouse.down()
    time.sleep(random.uniform(0.05, 0.1))  # A hand lets go anywhere between two frames.
    page.mouse.up()
    return float(page.evaluate("probe.answered") - page.evaluate("probe.input")) / 1000


def answer_time(page: Page, place: Callable[[int], Spot], times: int = 20) -> float:
    return median(wait_after_click(page, place(k)) for k in range(times))


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).click()


def upload(page: Page, rows: int, features: int) -> float:
    return send_file(page, "table.csv", noisy_csv(rows, features), rows)


def send_file(page: Page, name: str, content: bytes, rows: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / name).write_bytes(content)
        page.locator('input[type="file"]').first.set_input_files(path)
        return seconds(lambda: wait_for(page, f'[data-points="{rows}"]'))


def spot(page: Page, across: float, down: float) -> Spot:
    """A place on the plot, in shares of its width and height."""
    box = page.locator("canvas").first.bounding_box()
    assert box
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def spots_from(page: Page, across: float, down: float) -> Callable[[int], Spot]:
    """Rows of eight places, well apart, since a click is rounded and cannot add a point that is already there."""
    return lambda k: spot(page, across + k % 8 / 40, down + k // 8 / 30)


def on_slider(page: Page) -> Callable[[int], Spot]:
    """Two places in turn. An even number of turns leaves the first one free to move to again."""

    def place(k: int) -> Spot:
        box = page.locator(SLIDER).first.bounding_box()
        assert box
        return box["x"] + box["width"] * (0.7 if k % 2 else 0.2), box["y"] + box["height"] - 18

    return place


def lines_a_second(page: Page, around: Spot) -> float:
    """Adds a point, drags it in circles for four seconds, and counts the runs that come back."""
    count = int(page.locator(BOARD).get_attribute("data-points") or 0)
    page.mouse.click(*around)
    wait_for(page, f'[data-points="{count + 1}"]')
    press(page, "Last")
    page.wait_for_timeout(1000)
    page.mouse.move(*around)
    page.mouse.down()
    page.locator(BOARD).evaluate("board => void (probe.linesCounted = probe.countLines(board))")
    start = time.perf_counter()
    while (turn := time.perf_counter() - start) < 4:
        page.mouse.move(around[0] + 30 * math.sin(6 * turn), around[1] + 30 * math.cos(6 * turn))
    rate: float = page.evaluate("probe.linesCounted()")
    page.mouse.up()
    return rate


def report_lessons(page: Page) -> None:
    """Goes through the course from its first lesson, which must be open."""

    def go_on(title: str) -> None:
        press(page, "Next lesson →")
        wait_for(page, f'{BOARD} :text-is("{title}")')

    titles = [entry.title for entry in course().entries.values()][1:]
    waits = {title: seconds(partial(go_on, title)) for title in titles}
    report("opening the next lesson, median", median(waits.values()))
    report(f"the slowest, “{max(waits, key=waits.__getitem__)}”", max(waits.values()))
