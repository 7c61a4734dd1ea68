import pytest
from playwright.sync_api import expect

from perceptron.core.settings import Settings
from perceptron.experiments.course import course
from perceptron.experiments.sharing import from_saved_file, link_to
from perceptron.experiments.stored_format import Experiment
from perceptron.site.page import exported_page
from tests.browser.test_accessibility import AXE
from tests.harness import ROOT
from tests.making import BOOK, run_of, sample

SINGLE_FILE = (ROOT / "site" / "perceptron-playground.html").as_uri()
AND = Experiment(sample("and"), Settings(**BOOK), step=5)
MARKS = "name,maths,art,<b>club</b>,passed\nAnn,3,4,yes,1\nBo,5,5,no,1\nCy,1,2,yes,0\nDi,2,1,no,0\nEd,4,4,no,1\n"


def holding_the_runtime(user):
    """Opens the page again, and returns a function that lets Python's parts arrive."""
    held = []
    user.page.route("**/runtime/wasm.bin*", lambda route: held.append(route))
    user.page.reload()
    return lambda: held[0].continue_()


def test_it_plays_before_python_starts_and_keeps_an_earlier_click(open_site):
    user = open_site()
    release = holding_the_runtime(user)
    user.sees("Starting Python", points=60).sees(step=1).press("Pause").click(0.9, 0.2)
    step = user.number("step")
    release()
    experiment = user.ready().sees(points=61, step=step).press("Last").experiment()
    assert user.weights() == run_of(experiment.data).trace.final.tolist()
    assert user.page.evaluate("document.documentElement.scrollHeight") <= 768


def test_a_click_that_python_never_saw_survives_a_reload_and_is_made_once(open_site):
    user = open_site().ready().click(0.9, 0.2).sees(points=61).reload()
    user.page.evaluate("Worker.prototype.postMessage = () => {}")
    user.click(0.9, 0.4).page.reload()
    assert len(user.ready().sees(points=62).reload().experiment().data.table) == 62
    expect(user.board.locator(".notice")).to_contain_text("Link copied")


def test_the_single_file_works_from_a_disk_and_keeps_the_work(open_site):
    user = open_site(SINGLE_FILE, offline=True).ready().click(0.9, 0.2).sees(points=61).reload().sees(points=61)
    user.choose("Data", "AND").sees(points=4).press("Earlier work")
    user.page.get_by_role("button", name="Two clouds, edited").click()
    assert user.sees(points=61).link().startswith(f"{SINGLE_FILE}#e=")
    user.press("About").open("Licences").sees("Mozilla Public License")


def test_links_open_and_their_data_never_reaches_the_host(open_site, site):
    site.asked.clear()
    user = open_site(link_to(AND, site.url, in_fragment=True)).ready().sees(points=4, step=5)
    assert user.page.url == site.url
    user.page.goto(link_to(Experiment(sample("xor")), site.url, in_fragment=True))
    user.sees(points=60).page.goto(site.url + "#e=cut")
    user.sees("The link is cut off", points=60)
    assert not [path for path in site.asked if "e=" in path]
    user.page.goto(link_to(AND, site.url))
    user.ready().sees(points=4, step=5)


def test_a_table_is_uploaded_or_pasted_and_its_columns_are_chosen(open_site):
    user = open_site().ready().upload('{"a": 1}', "notes.json").sees("JSON format", points=60)
    user.upload(MARKS).sees("The label is “passed”", "<b>club</b>", points=5)
    user.page.get_by_role("checkbox", name="art").uncheck()
    user.settled().page.get_by_label("Label column").select_option("<b>club</b>")
    choices = user.sees("The label is “<b>club</b>”").keys("Escape").experiment().data.choices
    assert (choices.label, "maths" in choices.features, "art" in choices.features) == ("<b>club</b>", True, False)

    user.press("Upload a table").page.get_by_label("Or paste a table").fill("1,5;2;0\n3;4,5;1")
    user.press("Use this table").sees(points=2).keys("Escape").open("Export").press("Files, page and code…")
    saved = user.file_from_board(user.page.get_by_role("button", name="Save the experiment").click)
    assert from_saved_file(saved).data.used.X.tolist() == [[1.5, 2], [3, 4.5]]


def test_long_training_shows_progress_and_stops_on_a_change(open_site):
    user = open_site().ready().choose("Data", "XOR").submit("Epochs", 1_000_000)
    user.sees("Change a setting to stop", "once it is trained").submit("Epochs", 2)
    user.settled().sees(steps=len(run_of(sample("xor"), epochs=2).trace))


def test_a_lesson_opens_from_the_menu_and_outlives_a_reload(open_site):
    title = course().entries["one-update"].title
    user = open_site().ready().press("Lessons")
    user.page.get_by_role("button", name=title).click()
    expect(user.reload().board.get_by_role("heading", name=title)).to_be_visible()


@pytest.mark.parametrize("fault", ["no runtime", "no WebAssembly"])
def test_without_python_it_replays_and_says_why(open_site, fault):
    user = open_site()
    if fault == "no runtime":
        user.page.route("**/runtime/wasm.bin*", lambda route: route.fulfill(status=404))
    else:
        user.page.add_init_script("delete globalThis.WebAssembly")
    user.page.reload()
    user.sees("can only replay", "404" if fault == "no runtime" else "WebAssembly is off")
    assert user.press("Last").sees("Converged").weights() == run_of(sample("clouds")).trace.final.tolist()


def test_the_exported_page_is_live_and_opens_on_its_update(open_site, tmp_path):
    (page := tmp_path / "run.html").write_bytes(exported_page(AND))
    user = open_site(page.as_uri(), offline=True).sees(points=4, step=5).ready().sees(step=5)
    user.click(0.9, 0.1).sees(points=5).reload().sees(points=5)


@pytest.mark.parametrize("host", ["site", "app"])
def test_the_code_to_embed_fills_its_frame_with_the_board(open_site, visit, host):
    user = open_site().ready() if host == "site" else visit().sees(points=60)
    user.choose("Data", "AND").sees(points=4).open("Export").press("Code to embed…")
    user.page.set_content(user.page.get_by_label("Code to embed").input_value())
    board = user.page.frame_locator("iframe").get_by_test_id("board")
    expect(board).to_have_attribute("data-points", "4", timeout=60_000)
    assert board.bounding_box() == user.page.locator("iframe").bounding_box()
    assert board.evaluate("board => [board.scrollWidth, board.scrollHeight]") == [800, 520]
    expect(board.get_by_role("combobox", name="Data")).to_be_visible()


def test_it_fits_a_phone_and_axe_finds_nothing(open_site):
    user = open_site(viewport={"width": 390, "height": 800}, color_scheme="dark", reduced_motion="reduce").ready()
    user.page.add_script_tag(path=AXE)
    for dialog in (None, "Lessons", "Upload a table", "About"):
        if dialog:
            user.keys("Escape").press(dialog).settled()
        found = user.page.evaluate("axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa'] })")["violations"]
        assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found] == []
    assert user.page.evaluate("document.documentElement.scrollWidth") == 390
