"""The largest input that is allowed, and input just past each limit."""

import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.driving import open_page, seconds, wait_for
from benchmarks.timing import heading, largest_csv, noisy_csv, report
from tests.harness import Server, chromium

IS_STORED = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("perceptron-playground"));
    return (await done(database.transaction("records").objectStore("records").getAll())).some(({ rows }) => rows > 1e5);
}"""


def main() -> None:
    heading("At and past the limits, through the page")
    largest = largest_csv()
    files = {
        "1,000,000 × 11, the most cells": (largest, '[data-points="1000000"]'),
        "refusing too many rows": (b"1,2,0\n2,1,1\n" * 2_000_000, "text=more rows than the limit"),
        "refusing too many cells": (
            (b"1," * 99 + b"0\n" + b"2," * 99 + b"1\n") * 120_000,
            "text=more cells than the limit",
        ),
        "refusing too many features": (noisy_csv(3_000, 1_001), "text=1,001 features"),
    }
    with chromium() as browser, Server() as app, tempfile.TemporaryDirectory() as folder:
        page = open_page(browser, app.url)
        for what, (content, ready) in files.items():
            (path := Path(folder) / "table.csv").write_bytes(content)
            page.locator('input[type="file"]').first.set_input_files(path)
            report(f"{what} ({len(content) / 2**20:.0f} MB)", seconds(lambda: wait_for(page, ready)))  # noqa: B023
            wait_for(page, "text=No hyperplane can separate")
        page.get_by_test_id("stSidebar").get_by_text("More", exact=True).click()
        page.get_by_text("Standardise", exact=True).click()
        wait_for(page, "text=is in standardised ones")
        wait_for(page, "text=No hyperplane can separate")
        for name, ready in (("Predict", "text=Accuracy"), ("Compare", ".pair")):
            page.get_by_role("link", name=name, exact=True).click()
            wait_for(page, ready)
        print(f"  the server's peak memory, after standardising, Predict and Compare: {peak_memory(app)}")
    memory_after_closing(largest)


def memory_after_closing(content: bytes) -> None:
    """Two users in turn upload the largest table, reload, and close the tab."""
    with chromium() as browser, Server() as app, tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "table.csv").write_bytes(content)
        server, after = psutil.Process(app.process.pid), []
        for _ in range(2):
            page = open_page(browser, app.url)
            page.get_by_role("textbox", name="Epochs").fill("1")
            page.keyboard.press("Enter")
            page.locator('input[type="file"]').first.set_input_files(path)
            wait_for(page, '[data-points="1000000"]')
            while not page.evaluate(IS_STORED):
                time.sleep(0.5)
            page.reload()
            report("the largest table, back after a reload", seconds(lambda: wait_for(page, '[data-points="1000000"]')))  # noqa: B023
            page.context.close()
            time.sleep(20)
            after.append(f"{server.memory_info().rss / 2**20:.0f}")
        print(f"  memory 20 s after each of two such tabs closed: {', '.join(after)} MB (peak {peak_memory(app)})")


def peak_memory(server: Server) -> str:
    status = Path(f"/proc/{server.process.pid}/status")
    if not status.exists():
        return "known only on Linux"
    return f"{int(status.read_text().split('VmHWM:')[1].split()[0]) / 2**20:.2f} GB"
