"""What a person does on the page, in a word each."""

from base64 import b64decode
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect

from perceptron.experiments.sharing import from_link

CATCH_FILE = """() => {
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => (window.caught = reader.result);
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}"""


class Visitor:
    def __init__(self, page):
        self.page = page
        self.board = page.get_by_test_id("board")
        self.plot = self.board.locator("canvas").first

    def sees(self, *texts, **state):
        for name, value in state.items():
            expect(self.board).to_have_attribute(f"data-{name}", str(value))
        for text in texts:
            expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()
        return self

    def number(self, name):
        return int(self.board.get_attribute(f"data-{name}"))

    def weights(self):
        return [float(weight) for weight in self.board.get_attribute("data-weights").split()]

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).click()
        return self

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def open(self, *texts):
        for text in texts:
            self.page.get_by_text(text, exact=True).locator("visible=true").first.click()
        return self

    def go(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()
        return self.settled()

    def choose(self, menu, option):
        box = self.page.get_by_role("combobox", name=menu)
        item = self.page.get_by_role("option", name=option, exact=True)
        for _ in range(5):  # Scrolling to a menu can close it again, even a moment after it has opened.
            if box.get_attribute("aria-expanded") != "true":
                box.click()
            with suppress(PlaywrightTimeoutError):
                self.settled()
                item.click(timeout=5_000)
                break
        else:
            raise TimeoutError(f"{menu} never offered {option}.")
        return self.settled()

    def type(self, field, value):
        return self.submit(field, value).settled()

    def submit(self, field, value):
        box = self.page.get_by_role("spinbutton", name=field).or_(self.page.get_by_role("textbox", name=field))
        return self.write(box, value).keys("Enter")

    def write(self, field, value):
        """Key by key, since in Firefox the page does not hear Playwright's `fill`."""
        field.select_text()
        field.press("Backspace")
        field.press_sequentially(str(value), delay=30)
        return self

    def upload(self, content, name="table.csv", into=None):
        place = self.page.get_by_test_id("stFileUploader")
        buffer = content if isinstance(content, bytes) else content.encode()
        field = (place.filter(has_text=into) if into else place.first).locator("input")
        field.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": buffer})
        return self

    def spot(self, across, down):
        """A place on the plot, in shares of its width and height."""
        if self.plot.bounding_box()["y"] < 0:  # In Firefox, Playwright scrolls whatever it clicks to the middle.
            self.plot.evaluate("plot => plot.scrollIntoView({ block: 'center' })")
        box = self.plot.bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def click(self, across, down, **options):
        self.page.mouse.click(*self.spot(across, down), **options)
        return self

    def download(self, name):
        with self.page.expect_download(timeout=60_000) as started:
            self.press(name)
        return Path(started.value.path()).read_bytes()

    def file_from_board(self, action):
        """Playwright does not see Firefox save a file that a script has made, so this reads it from its link."""
        self.page.evaluate(CATCH_FILE)
        action()
        self.page.wait_for_function("window.caught")
        return b64decode(self.page.evaluate("caught").rpartition(",")[2])

    def link(self):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.press("Share")
        return self._clipboard()

    def experiment(self):
        """What Python holds, by way of a link."""
        return from_link(self.link().split("=")[1])

    def settled(self):
        self.page.wait_for_timeout(250)
        expect(self.page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        return self

    def _clipboard(self):
        for _ in range(200):
            if text := self.page.evaluate("navigator.clipboard.readText()"):
                return text
            self.page.wait_for_timeout(50)
        raise TimeoutError("No link was copied.")
