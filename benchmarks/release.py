"""This checkout against release 1.0, which is taken from git. The two take turns, so that noise hits both alike."""

import asyncio
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from statistics import median
from typing import TypeVar

from playwright.sync_api import Browser, Page

from benchmarks.crowd import wait_at_once
from benchmarks.driving import (
    Spot,
    on_slider,
    open_page,
    opening_time,
    press,
    send_file,
    spots_from,
    wait_after_click,
    wait_for,
)
from benchmarks.timing import heading, largest_csv, report
from tests.harness import ROOT, Server, chromium

RELEASE = "e40ea44"
Side = TypeVar("Side")

# Reads the name of a workload from each line, and prints the seconds of its fastest fit.
FITTING = """
import sys
from benchmarks.timing import fastest, noisy_data
from perceptron import Perceptron
for line in sys.stdin:
    rows, features, epochs, order = line.split()
    X, y = noisy_data(int(rows), int(features), flipped=0.2, seed=1)
    if rows == "4":
        X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    print(fastest(lambda: Perceptron(epochs=int(epochs), order=order, init="zeros").fit(X, y)), flush=True)
"""
WORKLOADS = ((4, 2, 1_000_000), (60, 2, 100), (700, 5, 100), (30_000, 20, 20), (300_000, 3, 10), (200_000, 80, 5))


def compare(what: str, measure: Callable[[Side, int], float], sides: Sequence[Side], turns: int) -> None:
    ours, theirs = zip(*([measure(side, turn) for side in sides] for turn in range(turns)), strict=True)
    report(what, median(ours), median(theirs))


def fits(folders: Sequence[Path]) -> None:
    with ExitStack() as stack:
        command, pipe = [sys.executable, "-c", FITTING], subprocess.PIPE
        sides = [
            stack.enter_context(subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, text=True))
            for folder in folders
        ]
        for rows, features, epochs in WORKLOADS:
            for order in ("given", "shuffle"):

                def fit(
                    side: subprocess.Popen[str], _: int, line: str = f"{rows} {features} {epochs} {order}"
                ) -> float:
                    assert side.stdin and side.stdout
                    print(line, file=side.stdin, flush=True)
                    return float(side.stdout.readline())

                compare(f"fit, {rows:,} × {features}, {epochs:,} epochs, {order}", fit, sides, 5)


def answers(browser: Browser, servers: Sequence[Server]) -> None:
    inputs: dict[str, Callable[[Page], Callable[[int], Spot]]] = {
        "a slider to the new line": on_slider,
        "a click to the new line": lambda page: spots_from(page, 0.65, 0.15),
        "the same, not separable": lambda page: spots_from(page, 0.2, 0.65),
    }
    pages = [open_page(browser, server.url) for server in servers]
    for page in pages:
        press(page, "Last")
        page.wait_for_timeout(5000)  # The app may still be loading numba.
    for what, places in inputs.items():
        sides = [(page, places(page)) for page in pages]
        compare(what, lambda side, turn: wait_after_click(side[0], side[1](turn)), sides, 40)
    for page in pages:
        page.close()


def largest_table(browser: Browser, server: Server) -> float:
    page = open_page(browser, server.url)
    taken = send_file(page, "table.csv", largest_csv(), 1_000_000)
    wait_for(page, "text=No hyperplane can separate")
    page.close()
    return taken


def main() -> None:
    heading(f"Against release 1.0 ({RELEASE}), in turns")
    with tempfile.TemporaryDirectory() as released:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(released, filter="data")
        folders = ROOT, Path(released)
        fits(folders)
        with Server(folder=folders[0]) as ours, Server(folder=folders[1]) as theirs:
            servers = ours, theirs
            with chromium() as browser:
                answers(browser, servers)
                compare("opening the page", lambda server, _: opening_time(browser, server.url), servers, 15)
            compare("30 users at once, 95th percentile", lambda app, _: asyncio.run(wait_at_once(app)), servers, 7)
            with chromium() as browser:
                compare("the largest file to its first frame", lambda app, _: largest_table(browser, app), servers, 3)
