"""The live page on loopback, in Chromium. Run `make site` first."""

from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.driving import answer_time, lines_a_second, open_page, press, report_lessons, spot, spots_from, wait_for
from benchmarks.timing import heading, report
from tests.harness import ROOT, Server, StaticHost, chromium

READY = 'html[data-python="ready"]'
# The moments are taken by the page's own clock, which starts with the navigation.
NOTE_MOMENTS = """window.moments = {};
new MutationObserver(() => {
  if (document.querySelector(".board[data-points]:not(.opening)")) moments.picture ??= performance.now();
  if (document.documentElement.dataset.python) moments.ready ??= performance.now();
}).observe(document, { subtree: true, attributes: true });"""


def openings(browser: Browser, name: str, url: str) -> None:
    moments = []
    for _ in range(5):
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script(NOTE_MOMENTS)
        page.goto(url, wait_until="commit")
        page.wait_for_selector(READY, timeout=120_000)
        moments.append(page.evaluate("moments"))
        page.close()
    report(f"{name}: first picture", median(each["picture"] for each in moments) / 1000)
    report(f"{name}: ready to retrain", median(each["ready"] for each in moments) / 1000)


def click_time(page: Page) -> float:
    press(page, "Last")
    seconds = answer_time(page, spots_from(page, 0.65, 0.15), 15)
    page.close()
    return seconds


def long_training(page: Page) -> None:
    def set_epochs(epochs: int) -> None:
        page.get_by_role("textbox", name="Epochs").fill(str(epochs))
        page.keyboard.press("Enter")

    page.get_by_role("combobox", name="Data").select_option(label="XOR")
    set_epochs(1_000_000)
    wait_for(page, ".status progress[value]")
    print(f"  frames a second during long training: {page.evaluate('probe.frameRate(3)'):.0f}")
    page.evaluate("probe.expect(); addEventListener('keydown', () => (probe.input = performance.now()), true)")
    set_epochs(2)
    report(
        "from a change during it to the new line",
        (page.evaluate("probe.answered") - page.evaluate("probe.input")) / 1000,
    )


def main() -> None:
    heading("The live page")
    with chromium() as browser, StaticHost() as site:
        openings(browser, "the folder", site.url)
        openings(browser, "the single file", (ROOT / "site" / "perceptron-playground.html").as_uri())
        with Server() as app:
            warm = open_page(browser, app.url)
            warm.wait_for_timeout(5_000)  # The app is still loading numba.
            in_the_app = click_time(warm)
        report(
            "a click to the new line, against the app",
            click_time(open_page(browser, site.url, READY)),
            in_the_app,
        )
        page = open_page(browser, site.url, READY)
        for name, place in (("separable", (0.7, 0.2)), ("not separable", (0.3, 0.8))):
            lines = lines_a_second(page, spot(page, *place))
            print(f"  new lines a second under a dragged point, {name}: {lines:.0f}", flush=True)
        long_training(page)
        page.close()
        page = open_page(browser, site.url, READY)
        press(page, "Lessons")
        page.locator(".course button").first.click()
        report_lessons(page)
