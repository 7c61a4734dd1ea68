"""A real server and a real browser, for the browser tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Self

from playwright.sync_api import Browser, Playwright, sync_playwright

ROOT = Path(__file__).parent.parent
STREAMLIT_RUN = (sys.executable, "-m", "streamlit", "run")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


class NoBrowserError(Exception):
    pass


class Server:
    """A Streamlit command on a free loopback port."""

    def __init__(self, command: Sequence[str] = (*STREAMLIT_RUN, "app.py"), folder: Path = ROOT, **env: str) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        flags = [
            f"--server.port={self.port}",
            "--server.address=127.0.0.1",
            "--server.headless=true",
            "--logger.level=warning",
        ]
        self.command, self.folder, self.env = [*command, *flags, "--browser.gatherUsageStats=false"], folder, env
        self.url = f"http://127.0.0.1:{self.port}/"

    def __enter__(self) -> Self:
        self.process = subprocess.Popen(
            self.command, cwd=self.folder, env=os.environ | self.env, stdout=subprocess.DEVNULL
        )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.02)
        self.__exit__()
        raise RuntimeError(f"{self.command} did not start.")

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()


class StaticHost(ThreadingHTTPServer):
    """A folder on a free loopback port. `asked` lists what was requested of it."""

    def __init__(self, folder: Path = ROOT / "site") -> None:
        asked: list[str] = []

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_: object) -> None:
                asked.append(self.path)

        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.asked, self.url = asked, f"http://127.0.0.1:{self.server_port}/"

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        flags = [*_QUIET, "--no-first-run", "--enable-unsafe-swiftshader"]
        yield playwright.chromium.launch(executable_path=_find_browser(playwright), args=flags)


@contextmanager
def firefox() -> Iterator[Browser]:
    """An ordinary Firefox, driven over WebDriver BiDi."""
    if not (found := shutil.which("firefox-esr") or shutil.which("firefox")):
        raise NoBrowserError("No Firefox was found.")
    with sync_playwright() as playwright:
        preferences: dict[str, str | float | bool] = {
            "network.dns.disabled": True,  # It should reach nothing but the servers of the tests.
            "dom.events.testing.asyncClipboard": True,
        }
        yield playwright.firefox.launch(channel="moz-firefox", executable_path=found, firefox_user_prefs=preferences)


def _find_browser(playwright: Playwright) -> str:
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    places = ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", playwright.chromium.executable_path]
    found = next(filter(None, map(shutil.which, [*names, *places])), None)
    if found is None:
        raise NoBrowserError("No Chromium or Chrome was found. Install one, or set CHROMIUM to its path.")
    return found
