import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor
from tests.harness import NoBrowserError, Server, chromium, firefox

expect.set_options(timeout=20_000)
IN_FIREFOX = os.environ.get("TEST_BROWSER") == "firefox"
launch = firefox if IN_FIREFOX else chromium


def pytest_collection_modifyitems(items):
    """Without a browser, one visible line stands for all of these tests."""
    in_browser = [item for item in items if "browser" in item.fixturenames]
    if in_browser and not os.environ.get("CI"):
        try:
            with launch():
                pass
        except NoBrowserError as error:
            in_browser[0].add_marker(pytest.mark.skip(reason=f"All {len(in_browser)} browser tests: {error}"))
            items[:] = [item for item in items if item not in in_browser[1:]]


@pytest.fixture(scope="session")
def browser():
    with launch() as browser:
        yield browser


@pytest.fixture(scope="session")
def server():
    with Server() as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens the app as a new user. Any script error, or request that leaves the app, fails the test."""
    contexts, faults = [], []

    def open_app(address="", context=None, **options):
        if context is None:
            context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}, **options})
            if not IN_FIREFOX:
                context.grant_permissions(["clipboard-read", "clipboard-write"])
            context.add_init_script(path=Path(__file__).with_name("strict-canvas.js"))
            context.on("weberror", lambda error: faults.append(error.error))
            ours = ("http://127.0.0.1:", "blob:", "data:", "file:")
            context.on("request", lambda request: request.url.startswith(ours) or faults.append(request.url))
            contexts.append(context)
        page = context.new_page()
        page.goto(address if "://" in address else server.url + address)
        return Visitor(page)

    yield open_app
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def user(visit):
    return visit().sees(points=60)
