"""Work survives reloads, restarts and links, and leaves as files."""

import io
import json
import struct
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from perceptron.core.settings import Settings
from perceptron.experiments.sharing import link_to
from perceptron.experiments.stored_format import Experiment, from_json
from tests.harness import STREAMLIT_RUN, Server
from tests.making import run_of, sample, slow_to_train


def drawn(user, count):
    user.sees(points=60).choose("Data", "Empty board").sees(points=0)
    for k in range(count):
        user.click(0.3 + k / 20, 0.3 + 0.3 * (k % 2), button="right" if k % 2 else "left")
    return user.sees(points=count).settled()


def reopen(user, entry):
    user.press("Earlier work").page.get_by_role("button", name=entry).click()
    return user


def stored(user, store="records", change="() => {}"):
    """What IndexedDB holds, after `change` has been applied to each record."""
    return user.page.evaluate(
        f"""async () => {{
            const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
            const database = await done(indexedDB.open("perceptron-playground"));
            const store = database.transaction("{store}", "readwrite").objectStore("{store}");
            const all = await done(store.getAll());
            for (const record of all) if (({change})(record)) await done(store.put(record));
            return all;
        }}"""
    )


def test_a_reload_brings_the_work_back_without_the_sample(user):
    drawn(user, 3).type("Learning rate", 0.25)
    user.page.add_init_script(
        """const seen = (window.seen = new Set());
        const set = Element.prototype.setAttribute;
        Element.prototype.setAttribute = function (name, value) {
            if (name === "data-points") seen.add(value);
            set.call(this, name, value);
        };"""
    )
    user.page.reload()
    expect(user.sees(points=3).page.get_by_role("textbox", name="Learning rate")).to_have_value("0.25")
    assert user.page.evaluate("[...seen]") == [3]


def test_tabs_keep_their_own_work_and_users_see_only_theirs(user, visit):
    other_tab = visit(context=drawn(user, 2).page.context).sees(points=2).click(0.8, 0.8).sees(points=3).settled()
    for tab, count in ((user, 2), (other_tab, 3)):
        tab.page.reload()
        tab.sees(points=count)
    visit().sees(points=60)


def test_drawn_points_outlive_a_sample_and_a_reload(user):
    drawn(user, 2).choose("Data", "AND").sees(points=4)
    reopen(user, "My points · 2 rows").sees(points=2).choose("Data", "AND").sees(points=4).settled().page.reload()
    user.sees(points=4)
    reopen(user, "My points · 2 rows").sees(points=2)


def test_an_idle_tab_never_writes_over_newer_work(user, visit):
    context = drawn(user, 2).page.context
    visit(context=context).sees(points=2).click(0.8, 0.8).sees(points=3).settled().page.close()
    before = stored(user)
    user.page.mouse.wheel(0, 600)
    user.settled().go("Data").go("Playground").page.reload()
    assert stored(user.sees(points=2).settled()) == before
    visit(context=context).sees(points=3)
    reopen(user.click(0.8, 0.2).sees(points=3).click(0.8, 0.4).sees(points=4), "My points · 3 rows").sees(points=3)


def test_links_never_push_out_own_work(user):
    address = user.page.url
    drawn(user, 2)
    for seed in range(12):  # More than the browser has room for.
        user.page.goto(link_to(Experiment(sample("and"), Settings(seed=seed)), address))
        user.sees(points=4).settled()
    assert len(stored(user)) == 11
    reopen(user, "My points · 2 rows").sees(points=2)


def test_the_first_releases_copy_is_taken_over_whole(user):
    """The copy was made in Chromium by release 1.0: a table, edited, with run B's settings and earlier points."""
    copy = json.loads((Path(__file__).parents[1] / "stored" / "version-1.browser.json").read_text("utf-8"))
    user.page.evaluate("copy => { for (const name in copy) Object.assign(window[name], copy[name]) }", copy)
    user.page.reload()
    kept = json.loads(copy["localStorage"]["perceptron-playground"])
    opened, expected = user.sees(points=5).experiment(), from_json(kept["experiment"])
    assert (opened.settings, opened.data.train.X.tolist()) == (expected.settings, expected.data.train.X.tolist())
    assert user.page.evaluate("localStorage.getItem('perceptron-playground')") is None
    user.go("Data").sees("marks.csv, edited").go("Compare").sees("B · batch size: 7").go("Playground").page.reload()
    reopen(user.sees(points=5), "My points · 3 rows").sees(points=3)


def test_a_failed_write_is_shown(user):
    fail = "window.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = () => { throw new Error() }"
    user.page.evaluate(f"() => {{ {fail} }}")
    user.click(0.8, 0.2).sees("could not keep your work", points=61)
    user.page.evaluate("() => { IDBObjectStore.prototype.put = window.put }")
    expect(user.click(0.8, 0.4).page.get_by_text("could not keep your work")).to_have_count(0)
    user.page.reload()
    user.sees(points=62)


def test_work_from_a_newer_version_waits_until_it_can_be_opened(user):
    change = """(record) => (record.head = record.head.replace('{{"version": {},', '{{"version": {},'))"""
    stored(drawn(user, 2), change=change.format(1, 99))
    user.page.reload()
    user.sees("is kept as it was", points=60).click(0.8, 0.2).sees(points=61).settled().page.reload()
    stored(user.sees(points=61).settled(), change=change.format(99, 1))
    reopen(user, "My points · 2 rows").sees(points=2)


def test_a_reload_during_long_training_keeps_what_started_it(user):
    user.upload(slow_to_train()).sees(points=20_002).submit("Epochs", 1_000_000)
    user.sees("Change a setting to stop").page.reload()
    expect(user.page.get_by_role("textbox", name="Epochs")).to_have_value("1000000")
    user.type("Epochs", 2).sees(points=20_002)


def test_input_during_long_training_with_fast_reruns_on(visit):
    with Server([*STREAMLIT_RUN, "app.py", "--runner.fastReruns=true"]) as server:
        user = visit(server.url).sees(points=60).upload(slow_to_train()).sees(points=20_002)
        user.submit("Epochs", 1_000_000).sees("Change a setting to stop").open("More").sees("Seed").open("More")
        drawn(user.type("Epochs", 2).choose("Data", "XOR"), 6)
        expect(user.page.get_by_test_id("stException")).to_have_count(0)


def test_a_reload_stays_on_the_lesson(user):
    user.go("Lessons").press("4. When no line will do").open("Can a perceptron learn XOR?").settled().page.reload()
    expect(user.page.get_by_role("heading", name="Can a perceptron learn XOR?")).to_be_visible()


def test_the_export_dialog_stays_open(user):
    user.open("Export").press("Files, page and code…").sees("Model (JSON)").page.wait_for_timeout(2_500)
    # The board tells Python that the charts have come into view, which reruns the page.
    user.page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, 400)")
    assert user.settled().settled().page.get_by_role("dialog").is_visible()
    user.download("Model (JSON)")
    user.keys("Escape").settled().click(0.8, 0.2).sees(points=61)
    expect(user.page.get_by_role("dialog")).to_have_count(0)


def test_run_b_outlives_a_reload(user):
    field = user.go("Compare").page.get_by_role("textbox", name="Batch size").nth(1)
    field.fill("7")
    field.press("Enter")
    user.sees("B · batch size: 7").settled().page.reload()
    user.sees("B · batch size: 7")


def test_start_over_clears_it(user):
    drawn(user, 2).press("Start over", "Clear everything").sees(points=60).settled().page.reload()
    user.sees(points=60)
    assert stored(user) == stored(user, "parts") == []


def test_a_large_table_and_its_file_survive_a_reload(user):
    user.upload("1.5;2.5;0\n2.5;1.25;1\n" * 200_000, "big.csv").sees(points=400_000)
    while not stored(user.settled()):
        pass
    user.press("Share").sees("Too large for a link").page.reload()
    user.sees(points=400_000).go("Data").sees("How big.csv is read")


def test_large_tables_that_differ_in_one_cell_are_not_taken_for_each_other(user):
    rows = "1.5,2.5,0\n2.5,1.5,1\n" * 25_000
    for cell in (7.25, 8.25):
        with user.page.expect_response(lambda got: got.headers.get("content-length") == str(200_001 * 16)) as points:
            user.upload(f"{rows}{cell},1.5,1\n{rows * 3}")
        assert struct.pack("<dd", cell, 1.5) in points.value.body()
        user.sees(points=200_001).settled()


def test_a_restart_in_the_middle_of_editing_loses_no_point(visit):
    with Server() as server:
        user = drawn(visit(server.url), 3).type("Epochs", 7)
        user.click(0.8, 0.2)
    user.click(0.8, 0.4).click(0.8, 0.6)
    with server:
        expect(user.board).to_have_attribute("data-points", "6", timeout=90_000)
        experiment = user.click(0.8, 0.8).sees(points=7).experiment()
        assert (len(experiment.data.table), experiment.settings.epochs) == (7, 7)
        expect(user.page.get_by_role("textbox", name="Epochs")).to_have_value("7")


def test_the_dials_work_after_a_restart_while_idle(visit):
    with Server() as server:
        user = visit(server.url).sees(points=60).choose("Data", "XOR").sees("No line can separate").settled()
    with server:
        app = user.page.get_by_test_id("stApp")
        expect(app).not_to_have_attribute("data-test-connection-state", "CONNECTED")
        expect(app).to_have_attribute("data-test-connection-state", "CONNECTED", timeout=90_000)
        user.settled().settled().settled().type("Epochs", 7).sees(steps=len(run_of(sample("xor"), epochs=7).trace))


def test_a_dropped_connection_loses_no_point(visit):
    user, lines = visit().sees(points=60), []
    user.page.route_web_socket("**/stream", lambda socket: lines.append((socket, socket.connect_to_server())))
    user.page.reload()
    drawn(user, 2).click(0.8, 0.2)
    for end in lines[0]:
        end.close()
    user.click(0.8, 0.4).click(0.8, 0.6).sees(points=5)
    assert len(lines) > 1
    assert len(user.experiment().data.table) == 5


def test_a_link_opens_on_the_same_frame_and_sets_own_work_aside(user, visit):
    link = user.choose("Data", "Li Hang's three points").keys("Home", "ArrowRight", "ArrowRight").link()
    student = drawn(visit(), 5)
    student.page.goto(link)
    student.sees("Update 2", points=3, step=2).settled().page.reload()
    reopen(student.sees(points=3), "My points · 5 rows")
    student.sees(points=5).settled().page.goto(link[:-9])
    student.sees("cut off or altered", points=5)


def test_a_deep_link_is_a_fresh_servers_first_request(visit):
    with Server() as server:
        user = visit(server.url + "lessons").sees("What does one update do?", points=3)
        expect(user.page.get_by_test_id("stSidebarNav")).to_have_count(0)
        user.press("Open in the Playground").sees("Share", points=3, step=1)


@pytest.mark.parametrize(("title", "points"), [("XOR", 60), ("Four watermelons", 4)])
def test_the_offline_page_plays_the_same_run(user, visit, tmp_path, title, points):
    weights = user.choose("Data", title).press("Last").settled().weights()
    page = tmp_path / "run.html"
    page.write_bytes(user.open("Export").press("Files, page and code…").download("Offline page (HTML)"))
    assert json.loads(user.download("Model (JSON)"))["last_line"]["bias"] == pytest.approx(weights[-1])
    offline = visit(page.as_uri(), offline=True).sees(points=points).press("Last").sees(step=user.number("steps"))
    assert offline.weights() == weights
    expect(offline.board.locator(".plot canvas")).to_have_count(1)


def test_a_picture_and_a_video(user):
    user.choose("Data", "Li Hang's three points").page.get_by_role("slider", name="Speed").fill("25")
    picture, video = user.open("Export").download("Picture (PNG)"), user.open("Export").download("Video")
    assert picture.startswith(b"\x89PNG")
    assert video[4:8] == b"ftyp" or video.startswith(b"\x1a\x45\xdf\xa3")
    assert min(len(picture), len(video)) > 10_000


def test_a_picture_of_the_3d_view_holds_the_scene(user):
    user.choose("Data", "Four watermelons").sees(points=4)
    picture = Image.open(io.BytesIO(user.press("Last").settled().open("Export").download("Picture (PNG)")))
    assert len(picture.crop((200, 150, 500, 450)).getcolors(10**6)) > 50
