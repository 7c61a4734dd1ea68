"""Each page, through Streamlit's AppTest."""

import re
from random import Random
from threading import Event

import pytest
from streamlit.testing.v1 import AppTest

from perceptron.board.fields import ALL_ROWS
from perceptron.board.importing import read_ahead
from perceptron.core.settings import RECIPES, Settings
from perceptron.datasets.data import Draw
from perceptron.datasets.samples import SAMPLES
from perceptron.experiments import sharing
from perceptron.experiments.course import course
from perceptron.experiments.lessons import CONTROLS, Lesson, Question
from perceptron.experiments.stored_format import Experiment
from perceptron.paths import APP
from perceptron.ui.controls import reading
from perceptron.ui.dependencies import Dependencies
from perceptron.ui.shell import PAGES
from tests.board.acting import MARKS, ask, click, upload
from tests.board.test_rule_choice import set_up_at_random
from tests.making import sample


class App:
    def __init__(self):
        self.test = AppTest.from_file(APP / "app.py", default_timeout=60)
        self.run()

    @property
    def session(self):
        return self.test.session_state["tab"].session

    @property
    def text(self):
        kinds = (self.test.markdown, self.test.caption, self.test.header, self.test.error, self.test.info)
        return " ".join(each.value for kind in kinds for each in kind).replace("\\", "")

    def run(self, **state):
        for key, value in state.items():
            self.test.session_state[key.replace("_", "-")] = value
        self.test.run()
        assert not self.test.exception
        return self

    def go(self, page):
        self.test.switch_page(f"pages/{page}.py")
        return self.run()

    def widget(self, kind, label):
        return next(each for each in getattr(self.test, kind) if each.label == label)

    def set(self, kind, label, value, **state):
        self.widget(kind, label).set_value(value)
        return self.run(**state)

    def upload(self, content, name="table.csv"):
        self.test.sidebar.file_uploader[0].upload(name, content.encode())
        return self.run()


@pytest.fixture
def app():
    return App()


@pytest.mark.parametrize("name", SAMPLES)
def test_every_sample_on_every_page_and_tab(app, name):
    app.set("selectbox", "Data", name).session.view.looking_below = True
    if app.session.data.grid:  # Hundreds of runs on all ten digits would take half a minute.
        app.session.prepare(classes=(0.0, 1.0, 2.0))
    for tab in ("curves", "updates", "epochs", "verdict", "dual"):
        app.run(details_tab=tab, more=True)
    for page in list(PAGES)[:0:-1]:
        app.go(page)
    for tab in ("Rate against batch size", "Trials"):
        app.go("compare").run(compare_tab=tab)
    assert not app.test.error
    assert app.session.data.table.name == SAMPLES[name].title


@pytest.mark.parametrize("seed", range(6))
def test_other_rules_on_every_page_and_tab(app, seed):
    """Each of the rules in turn, with the other settings drawn at random."""
    session = app.session
    set_up_at_random(session, Random(seed))
    session.choose_rule("rule", "adaline" if seed < 3 else "perceptron")
    session.choose_rule("kernel", [None, None, None, "linear", "poly", "rbf"][seed])
    session.set(learning_rate=10 if seed == 0 else session.settings.learning_rate)
    session.choose_rule("rule", "perceptron" if seed % 2 else "adaline", is_second=True)
    session.view.looking_below = True
    for tab in ("curves", "updates", "epochs", "verdict", "dual"):
        assert not app.run(details_tab=tab, more=True, every_visit=bool(seed % 2)).test.error
    app.go("predict")
    for line in ("last", "pocket", "averaged", "voted"):
        assert not app.set("radio", "Predict with", line).test.error
    assert "The lines vote that" in app.text
    for tab in ("Two runs", "Rate against batch size", "Trials"):
        assert not app.go("compare").run(compare_tab=tab, trials=20).test.error
        assert "only scales" not in app.text or seed not in (0, 2)  # There, both runs are Adaline's.


def test_a_sweep_opens_on_the_users_cell_and_says_why_cells_are_equal(app):
    app.go("compare").run(compare_tab="Rate against batch size")
    assert app.widget("selectbox", "Cell").value == 2
    assert "are equal" not in app.text
    app.session.set(init="zeros")
    assert "The columns are equal" in app.run(compare_tab="Rate against batch size").text
    app.session.set(init="random")
    app.widget("radio", "Show").set_value("error")
    assert "ends with every point right" in app.run(compare_tab="Rate against batch size").text


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_sets_the_controls(app, name):
    app.set("selectbox", "Textbook", name)
    assert app.session.settings == RECIPES[name]
    assert app.widget("text_input", "Epochs").value == str(RECIPES[name].epochs)


def test_settings_and_data_survive_page_switches(app):
    app.set("text_input", "Learning rate", "0.25").set("selectbox", "Data", "xor").go("compare")
    assert (app.widget("text_input", "Learning rate").value, app.widget("selectbox", "Data").value) == ("0.25", "xor")
    assert app.go("playground").widget("select_slider", "Learning rate").value == 0.25


def test_a_bad_setting_is_refused_and_put_back(app):
    app.set("text_input", "Learning rate", "0")
    assert "Learning rate must be a number above 0, not 0." in app.text
    assert float(app.widget("text_input", "Learning rate").value) == app.session.settings.learning_rate == 0.1


def test_a_refusal_stands_beside_its_control(app):
    more = app.run(more=True).set("text_input", "Margin", "-1", more=True).test.sidebar.expander[0]
    shown = [each.label if each.type == "text_input" else each.type for each in more.children.values()]
    assert shown[shown.index("Margin") - 1] == "error"


def test_the_batch_slider_reaches_every_row(app):
    click(app.session)
    assert app.set("select_slider", "Batch size", ALL_ROWS).session.settings.batch_size == 61


def test_a_partial_rerun_shows_what_a_full_one_would(app, monkeypatch):
    """After a request, the board's fragment leaves the sidebar alone unless a dependency has changed."""
    recorded, random, left_alone = [], Random(0), 0
    recording = Dependencies.recording
    monkeypatch.setattr(Dependencies, "recording", lambda self: recorded.append(self) or recording(self))

    def sidebar():
        recorded.clear()
        drawn = (str(getattr(each, "proto", "")) for each in app.run(more=True).test.sidebar)
        # These fields come only with a widget's first drawing.
        return [re.sub(r"(?m)^(set_value|raw_values?|value):.*\n", "", each) for each in drawn]

    for start in ("empty", "li-hang", "upload"):
        if start == "upload":
            upload(app.session, "a,b,y\n1000,1,0\n2000,2,1\n3000,,1\n90000,1,1\n")
        else:
            app.session.load_sample(Draw(start))
        before = sidebar()
        for kind in random.choices(["point", "undo", "redo", "clear", "standardise"], [20, 3, 2, 1, 1], k=25):
            at = [random.random() * 10 ** random.randrange(7), random.random()]
            ask(app.session, kind, to={"at": at, "sign": random.choice([1, -1])})
            is_partial = not any(each.have_changed() for each in recorded)
            after = sidebar()
            assert not is_partial or after == before
            before, left_alone = after, left_alone + is_partial
    assert left_alone > 25


@pytest.mark.parametrize(
    ("label", "text", "name", "value"),
    [
        *(("Learning rate", text, "learning_rate", 0.5) for text in ("0,5", "1/2", "½", " .5", "5e-1")),
        *(("Epochs", text, "epochs", 1000) for text in ("1e3", "1,000", "1.000", "1 000")),
        *(("Epochs", text, "epochs", 100) for text in ("2.5", "many", "10²", "")),
        ("Margin", "1½", "margin", 1.5),
        ("Stop at error (%)", "2,5%", "target_error", 0.025),
    ],
)
def test_settings_as_people_type_them(app, label, text, name, value):
    assert getattr(app.run(more=True).set("text_input", label, text, more=True).session.settings, name) == value


def test_a_row_to_predict_as_people_type_it(app):
    app.set("selectbox", "Data", "li-hang").go("predict").set("text_input", "x₁", "2,5").set("text_input", "x₂", "-1¼")
    assert "Its score is **−1.75**" in app.text
    assert "“x₂” needs a number" in app.set("text_input", "x₂", "").text


def test_an_upload_is_parsed_once(app, monkeypatch):
    assert "“b” is +1" in app.upload("1 2 a\n3 1 b\n").text
    monkeypatch.setattr("perceptron.datasets.readers.table_file.TableFile.open", None)
    assert len(app.set("select_slider", "Epochs", 5).session.data.table) == 2


def test_each_guess_can_be_changed(app):
    app.go("data").upload("n,kind,ok\n1,a,no\n2,b,yes\n3,c,yes\n4,a,no\n5,b,no\n6,c,yes")
    app.set("selectbox", "Label column", "kind")
    assert app.session.data.used.classes == ("a", "b", "c")
    app.set("selectbox", "Classes", 1).set("selectbox", "Class −1", 2)
    assert (app.session.data.used.classes, len(app.session.data.used)) == (("c", "a"), 4)
    assert app.set("selectbox", "Class +1", 2).session.data.used.classes == ("a", "c")
    app.set("multiselect", "Features", ["n", "ok"]).set("radio", "Words become", True)
    assert app.session.data.used.X.tolist() == [[1, 0], [3, 1], [4, 0], [6, 1]]


def test_an_ambiguous_file_is_settled_on_the_data_page(app):
    assert "thousands comma" in app.upload("a\tb\ty\n1,234\t1\t0\n2,500\t2\t1\n").text
    assert app.session.data.draw
    assert app.go("data").set("selectbox", "Decimal mark", ",").session.data.used.X[0, 0] == 1.234


def test_pasted_text(app):
    app.go("data").widget("text_area", "Or paste a table").set_value("甲 乙 类别\n1 2 是\n3 1 否")
    assert app.set("button", "Use this table", True).session.data.feature_names == ["甲", "乙"]


def test_two_columns_in_one_step(app):
    app.set("selectbox", "Data", "iris").set("multiselect", "Train on two columns", ["petal width", "sepal width"])
    assert app.session.data.feature_names == ["petal width", "sepal width"]


def test_wants_convergence_takes_just_the_epochs_needed(app):
    app.set("selectbox", "Data", "li-hang").set("text_input", "Epochs", "2").session.wants_convergence = True
    assert app.run().widget("text_input", "Epochs").value == "6"
    assert app.set("selectbox", "Data", "xor").session.settings.epochs == 2


def test_changing_one_guess_keeps_the_others(app):
    app.go("data").upload("a,b,y\n0,5,1\n1,6,2\n0,7,3\n1,8,1\n0,9,2\n1,4,3").set("selectbox", "Label column", "a")
    assert app.set("selectbox", "Label column", "y").session.data.choices.features == ("a", "b")
    assert app.set("selectbox", "Classes", 2).set("selectbox", "Decimal mark", ".").session.data.choices.positive == 2


def test_the_bound_stands_beside_the_updates_made(app):
    app.set("selectbox", "Data", "li-hang").session.view.looking_below = True
    assert [metric.value for metric in app.run(details_tab="verdict").test.metric][2:] == ["117", "7"]


def test_predict_opens_on_the_fifth_melon_and_prefers_the_pocket(app):
    assert app.set("selectbox", "Data", "watermelon").go("predict").test.header[0].value.startswith("否")
    assert {menu.value[:2] for menu in app.test.main.selectbox} == {"青绿", "稍蜷", "沉闷"}
    assert "The pocket line predicts" in app.set("selectbox", "Data", "overlap").text


def test_every_lesson_shows_and_leaves_the_playground_alone(app):
    app.go("lessons")
    for name, entry in course().entries.items():
        app.test.query_params["question"] = name
        assert app.run().test.session_state["course session"].document.lesson == entry.lesson
        assert not app.test.warning
    app.set("button", "2\\. The settings", True).set("button", "Is this melon good\\?", True)
    assert app.session.data.table.name == "Two clouds"
    assert app.set("button", "Open in the Playground", True).session.data.table.name == "Four watermelons"


def test_a_lesson_shows_its_own_controls_and_can_be_edited(app):
    lesson = Lesson("All", controls=CONTROLS, questions=(Question("score"), Question("weights", 99)))
    app.session.open(Experiment(sample("li-hang"), Settings(init=(1, 0, 0)), lesson=lesson))
    assert "More" not in [each.label for each in app.run().test.expander]
    app.set("button", "Edit the lesson", True).go("write")
    assert "The run ends before that" in app.test.warning[0].value.replace("\\", "")
    app.set("text_input", "Title", "Some").set("button", "Remove", True).set("number_input", "After update", 0)
    assert app.session.document.draft == Lesson("Some", controls=CONTROLS, questions=(Question("weights"),))
    assert not app.test.warning


def test_hidden_results_are_not_given_away_under_the_board(app):
    app.session.view.looking_below = True
    ask(app.session, "hide", isOn=True)
    assert "give the results away" in app.run(details_tab="updates").text
    assert "Update 0 is the start" not in app.text
    assert "give the results away" in app.go("compare").text
    ask(app.session, "hide", isOn=False)
    assert "Update 0 is the start" in app.go("playground").run(details_tab="updates").text


def test_reading_a_large_file_can_be_stopped(app, monkeypatch):
    may_finish = Event()
    monkeypatch.setattr(reading, "QUICK_BYTES", 0)
    monkeypatch.setattr(reading, "read_ahead", lambda *file: may_finish.wait(60) and read_ahead(*file))
    app.upload(MARKS, "stopped.csv").widget("button", "Stop").click()
    assert "Reading…" not in app.run().text
    may_finish.set()
    app.test.session_state["file reader"].submit(int).result()
    assert app.run().session.data.table.name == "Two clouds"
    app.upload(MARKS, "marks.csv").test.session_state["file reader"].submit(int).result()
    assert app.run().session.data.table.name == "marks.csv"


def test_an_experiment_that_is_too_large_to_save_says_why(monkeypatch):
    def page():
        from perceptron.board.session import Session
        from perceptron.ui.views.downloads import experiment_download

        experiment_download(Session().experiment)

    monkeypatch.setattr(sharing, "SURE_BYTES", 0)
    assert AppTest.from_function(page, default_timeout=60).run().button[0].click().run().download_button
    monkeypatch.setattr(sharing, "MAX_UNPACKED_BYTES", 0)
    assert "limit" in AppTest.from_function(page, default_timeout=60).run().button[0].click().run().error[0].value
