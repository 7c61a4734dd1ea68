import base64

import numpy as np
import pytest
from playwright.sync_api import expect

from perceptron import Perceptron
from perceptron.board import bundle
from perceptron.board.packing import Packer
from perceptron.board.panels import panel
from tests.frontend.bundling import bundled
from tests.making import run_of, sample, slow_to_train

COUNT_MESSAGES = """() => {
  const { send } = WebSocket.prototype;
  window.sent = 0;
  WebSocket.prototype.send = function (message) { sent++; send.call(this, message); };
}"""


def test_it_opens_training_and_fits_the_projector(user):
    expect(user.page.get_by_role("button", name="Pause")).to_be_visible()
    box = user.board.bounding_box()
    assert user.number("steps") >= 20
    assert box["y"] + box["height"] <= 768


def test_the_weights_on_the_board_are_pythons_and_playback_never_reruns_it(visit):
    user, trace = visit().sees(points=60).settled(), run_of(sample("clouds")).trace
    user.page.evaluate(COUNT_MESSAGES)
    user.keys("Home")
    for step in range(len(trace) + 1):
        assert user.sees(step=step).weights() == trace.weights_at(step).tolist()
        user.keys("ArrowRight")
    user.keys("PageUp", "ArrowLeft").sees(step=len(trace) - 2).keys("Space").sees(step=len(trace))
    assert user.page.evaluate("sent") == 0
    assert user.click(0.9, 0.2).sees(points=61).page.evaluate("sent") > 0


def test_li_hangs_story(user):
    user.choose("Data", "Li Hang's three points").sees("only scales the weights", steps=7).keys("Home")
    user.keys("PageDown", "PageDown").sees(
        "point 3", "= 3 × 1 + 3 × 1 + 1", "= (3, 3) + 1 × (−1) × (1, 1)", "Still wrong"
    )
    user.keys("ArrowRight", "ArrowRight").sees("none, since w = 0", "2 of 3")
    user.press("Last").sees("x₁ + x₂ − 3 = 0", "Converged after 7 updates")
    user.type("Batch size", 3).sees(steps=12, step=12).press("First", "Next update").sees("This batch had 3 mistakes")


def test_keys_are_left_alone_while_typing(user):
    user.press("First").page.get_by_role("textbox", name="Epochs").click()
    user.keys("ArrowRight", "End", "Space").settled().sees(step=0)


def test_every_update_of_a_million_is_reachable(user):
    data = sample("xor")
    trace = Perceptron(epochs=40_000).fit(data.train.X, data.train.y).trace_
    user.choose("Data", "XOR").type("Epochs", 40_000).sees(steps=len(trace))
    assert len(trace) > 1_000_000
    for step in (987_654, 4_097, len(trace)):
        assert user.type("Go to update", step).sees(step=step).weights() == trace.weights_at(step).tolist()
    user.go("Data").go("Playground").sees(steps=len(trace))


def test_presenting_fills_the_screen_with_larger_type(user):
    user.keys("f")
    user.page.wait_for_function("document.fullscreenElement")
    assert user.board.evaluate("board => parseFloat(getComputedStyle(board).fontSize)") > 20
    user.keys("?").sees("Present in full screen")


def sides(user):
    """Which class tints each of a grid of places on the plot."""
    return np.array(
        user.plot.evaluate(
            """canvas => [0.2, 0.75].map(y => [0.16, 0.93].map(x => {
                const { data } = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 9, 9);
                return Math.sign(data.reduce((sum, value, k) => sum + value * [-1, 0, 1, 0][k % 4], 0));
            }))"""
        )
    ).tolist()


@pytest.mark.parametrize(
    ("rows", "tints"),
    [
        ("-1,1,0\n1,1,1\n-1,-1,0\n1,-1,1", [[-1, 1], [-1, 1]]),
        ("1,-1,0\n1,1,1\n-1,-1,0\n-1,1,1", [[1, 1], [-1, -1]]),
        ("999999,5,1\n1000001,5,0\n999999,7,1\n1000001,7,0", [[1, -1], [1, -1]]),
    ],
)
def test_vertical_horizontal_and_far_off_lines(user, rows, tints):
    user.choose("Data", "Li Hang's three points").upload(rows)
    user.sees(points=4).press("Last").sees("Converged", "0 of 4").settled()
    assert sides(user) == tints


@pytest.mark.parametrize("features", [1, 3, 9])
def test_any_number_of_features_plays(user, features):
    random = np.random.default_rng(features)
    X, y = random.normal(size=(50, features)).round(2), random.integers(2, size=50)
    user.upload("\n".join(",".join(map(str, [*x, label])) for x, label in zip(X, y, strict=True))).sees(points=50)
    model = Perceptron().fit(X, y)
    user.press("Last").sees(f"{model.trace_.final_errors} of 50", "can separate these points", step=len(model.trace_))
    assert user.weights() == model.weights().tolist()


def test_the_3d_scene_turns_and_keeps_its_camera(user):
    def picture():
        return user.press("First").settled().plot.evaluate("canvas => canvas.toDataURL()")

    user.choose("Data", "Four watermelons").sees(points=4)
    opening = picture()
    user.page.mouse.move(*user.spot(0.3, 0.5))
    user.page.mouse.down()
    user.page.mouse.move(*user.spot(0.5, 0.6), steps=5)
    user.page.mouse.up()
    turned = picture()
    user.press("Play").sees(step=2).type("Epochs", 300)
    assert picture() == turned != opening


def test_go_to_update_takes_only_a_whole_number(user):
    user.press("First").type("Go to update", "1.5").sees("Type a whole number from 0 to", step=0)
    user.type("Go to update", "15").sees(step=15)


def test_a_dialog_opened_in_full_screen_is_seen(user):
    user.keys("f").page.wait_for_function("document.fullscreenElement")
    user.open("Export").press("Files, page and code…")
    assert user.download("Data (CSV)").count(b"\n") == 61


def test_the_offline_page_opens_on_the_update_that_it_was_exported_on(user, visit, tmp_path):
    weights = user.type("Go to update", 7).sees(step=7).weights()
    page = tmp_path / "run.html"
    page.write_bytes(user.open("Export").press("Files, page and code…").download("Offline page (HTML)"))
    assert visit(page.as_uri(), offline=True).sees(step=7).weights() == weights


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_a_video_is_whole_after_presenting_and_leaving_the_page(user, kind):
    if not user.page.evaluate("kind => MediaRecorder.isTypeSupported(`video/${kind}`)", kind):
        pytest.skip(f"This browser cannot record {kind}.")
    user.page.evaluate("kind => { MediaRecorder.isTypeSupported = type => type === `video/${kind}` }", kind)
    user.press("First").open("Export").press("Video").sees("Recording").keys("f").sees(step=1).keys("f")
    video = user.file_from_board(lambda: user.go("Data"))
    seconds, width = user.page.evaluate(
        """async bytes => {
            const video = document.createElement("video");
            video.src = URL.createObjectURL(await (await fetch(`data:;base64,${bytes}`)).blob());
            await new Promise((resolve, reject) => Object.assign(video, { onloadeddata: resolve, onerror: reject }));
            return [video.duration, video.videoWidth];
        }""",
        base64.b64encode(video).decode(),
    )
    assert 0 < seconds < 100
    assert width == 1920


def test_boards_on_one_page_keep_their_keys_and_requests_apart(visit, tmp_path):
    run = run_of(sample("clouds"))
    packed = Packer().pack({"panels": [panel(run.data, run)], "scene": "", "cue": {"id": "", "step": 0}})
    (tmp_path / "page.html").write_text(f"<style>{bundle.styles()}</style><p class='title'>Notes</p>", "utf-8")
    page = visit((tmp_path / "page.html").as_uri()).page
    page.add_script_tag(content=bundled("two-boards.js", "browser"))
    page.evaluate("bytes => showTwoBoards(Uint8Array.from(bytes))", list(packed))
    first, second = page.get_by_test_id("board").all()
    page.keyboard.press("ArrowRight")
    second.locator("canvas").first.click(position={"x": 100, "y": 60})
    page.keyboard.press("End")
    expect(second).to_have_attribute("data-step", str(len(run.trace)))
    expect(first).to_have_attribute("data-step", "0")
    assert page.evaluate("sent.map(requests => requests.map(request => request.kind))") == [[], ["point"]]
    expect(page.get_by_text("Notes")).to_have_css("font-weight", "400")


def test_a_dial_stops_long_training(user):
    user.upload(slow_to_train()).sees(points=20_002).type("Epochs", 3)
    steps = user.number("steps")
    user.page.evaluate(
        """board => {
        window.shown = new Set();
        new MutationObserver(() => shown.add(board.dataset.steps)).observe(board, { attributes: true });
    }""",
        user.board.element_handle(),
    )
    user.submit("Epochs", 1_000_000)
    user.sees("Change a setting to stop").type("Epochs", 4).press("Last").sees("epoch 4")
    assert user.page.evaluate("[...shown].map(Number)")[-1] == user.number("steps") > steps
    assert max(user.page.evaluate("[...shown].map(Number)")) == user.number("steps")


def test_a_dial_updates_the_tables_in_view(user):
    user.choose("Data", "XOR").type("Epochs", 3)
    section = user.page.get_by_role("radio", name="Epochs")
    section.click()
    section.evaluate("tab => tab.scrollIntoView()")
    rows = user.page.get_by_test_id("stDataFrame").locator("tbody tr")
    expect(rows).to_have_count(3)
    user.type("Epochs", 5)
    expect(rows).to_have_count(5)


def test_charts_and_tables_fill_in_once_in_view(user):
    expect(user.page.locator(".js-plotly-plot")).to_have_count(0)
    user.page.get_by_role("radio", name="Curves").evaluate("tab => tab.scrollIntoView()")
    expect(user.page.locator(".js-plotly-plot")).to_have_count(3)


def test_two_runs_show_their_pockets_and_draw_curves_once_in_view(user):
    user.choose("Data", "XOR").open("Show", "Pocket line, if it did not converge").settled()
    user.go("Compare").sees("No line can separate these points").press("Last")
    expect(user.board.locator("dt", has_text="Pocket")).to_have_count(2)
    expect(user.page.locator(".js-plotly-plot")).to_have_count(0)
    user.page.locator(".st-key-details").evaluate("details => details.scrollIntoView()")
    expect(user.page.locator(".js-plotly-plot")).to_have_count(3)


def test_two_runs_share_one_transport_and_a_swept_cell_opens(user):
    first, second = (len(run_of(sample("clouds"), batch_size=size).trace) for size in (1, 10))
    user.go("Compare").sees("A · batch size: 1", "B · batch size: 10", steps=max(first, second)).press("Last")
    user.sees(f"Update {first}", f"Update {second}").open("Rate against batch size").sees("Each cell is the middle run")
    cell = user.page.locator(".textpoint text").nth(7)
    updates, box = int(cell.text_content()), cell.bounding_box()
    user.page.mouse.click(box["x"] + 40, box["y"] + 5)
    expect(user.page.get_by_role("combobox", name="Cell")).to_have_value("Batch size 2, learning rate 0.1")
    user.press("Open in the Playground").sees(steps=updates)
