"""The session: undo, settings, files and refusals, with no host."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from perceptron import DataError
from perceptron.analysis.symbols import PLAIN
from perceptron.board import undo
from perceptron.board.fields import ALL_ROWS, FIELDS, TYPED, slider_stops, start_value
from perceptron.board.requests import take_requests
from perceptron.board.session import Session
from perceptron.core.jobs import Job
from perceptron.core.settings import OPTIONS, TEXTBOOK, Settings
from perceptron.datasets.data import Draw
from perceptron.memo import once
from tests.board.acting import ask, click, reread, upload


@pytest.fixture
def session():
    return Session()


def test_it_trains_and_answers_with_numpy_alone():
    script = """
import sys
sys.modules.update(dict.fromkeys(["streamlit", "pandas", "pyarrow", "scipy", "plotly", "chardet", "python_calamine"]))
from perceptron.board import panels, requests, session
from perceptron.board.storage.exchange import Storage
mine = session.Session()
requests.take_requests(mine, [{"kind": "point", "number": 1, "to": {"at": [9, 9], "sign": 1}}])
answer = requests.payload(mine, [panels.panel(mine.data, mine.run())])
print(answer["panels"][0]["points"]["trainCount"], Storage(mine).message()["open"]["rows"])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["61", "61"]


def test_a_repeated_request_is_carried_out_once(session):
    for numbers in ([1], [1, 2], [1, 2, 3], [3]):
        take_requests(session, [{"kind": "point", "number": n, "to": {"at": [n, 0], "sign": 1}} for n in numbers])
    assert (len(session.data.table), session.acknowledged) == (63, 3)


def test_undo_takes_back_only_the_settings_that_its_step_replaced(session):
    click(session)
    session.set(epochs=7)
    session.load_sample(Draw("li-hang"))
    for rows in (61, 60):
        session.undo()
        assert (len(session.data.table), session.settings) == (rows, Settings(epochs=7))


def test_a_books_settings_are_announced_and_stay_with_its_sample(session):
    session.set(learning_rate=0.5)
    session.load_sample(Draw("li-hang"))
    assert (session.settings, "learning rate: 1" in session.notice) == (TEXTBOOK, True)
    session.set(margin=2)
    session.load_sample(Draw("xor"))
    assert (session.settings, session.notice) == (Settings(learning_rate=0.5, margin=2), None)


def test_a_recipe_or_a_cell_of_a_sweep_is_one_undo_step(session):
    session.set(learning_rate=0.5, seed=3)
    session.replace_settings(TEXTBOOK)
    session.undo()
    assert session.settings == Settings(learning_rate=0.5, seed=3)
    session.redo()
    assert session.settings == TEXTBOOK


def test_undoing_the_training_to_convergence_leaves_a_later_rate_alone(session):
    session.load_sample(Draw("li-hang"))
    session.set(epochs=2)
    session.train_to_convergence()
    assert session.settings.epochs == 6
    session.set(learning_rate=3)
    session.undo()
    assert (session.settings.epochs, session.settings.learning_rate) == (2, 3)


def test_training_to_convergence_never_lowers_the_epochs_and_suits_one_table(session):
    session.set(target_error=0.02)
    session.train_to_convergence()
    assert session.settings == Settings()
    session.load_sample(Draw("xor"))
    assert session.settings == Settings(target_error=0.02)


def test_typed_start_weights_stay_with_their_features(session):
    session.prepare(terms=("x1*x2",))
    session.set(init=start_value("(1; −2,5; 5; 9)", 4, PLAIN))
    session.prepare(terms=("x1^2", "x1*x2"))
    assert session.settings.init == (1, -2.5, 0, 5, 9)
    session.prepare(terms=())
    session.undo()
    assert session.settings.init == (1, -2.5, 0, 5, 9)


def test_numbers_from_a_chinese_keyboard_are_read():
    assert start_value("0。5、－１／２；—3", 3, PLAIN) == (0.5, -0.5, -3)


@pytest.mark.parametrize("text", ["1/0", "1/2/3", "1,234", "1e999", "/", "one"])
def test_a_typed_number_that_is_unclear_is_refused(text):
    with pytest.raises(DataError, match="“"):
        start_value(f"1; 2; {text}", 3, PLAIN)


def test_each_field_is_a_setting_and_describes_all_its_options():
    assert set(FIELDS) <= set(vars(Settings()))
    assert all(set(FIELDS[name].options) - {TYPED} == set(OPTIONS[name]) for name in OPTIONS.keys() & FIELDS.keys())
    assert slider_stops("batch_size", 14, rows=14) == ([1, 2, 3, 4, 5, 10, ALL_ROWS], ALL_ROWS)


def test_reading_a_file_again_says_that_edits_went_and_can_be_undone(session):
    upload(session)
    click(session)
    reread(session, decimal=".")
    assert (len(session.data.table), "without your edits" in session.notice) == (4, True)
    session.undo()
    assert (len(session.data.table), session.document.upload.options.decimal) == (5, None)


def test_a_label_that_becomes_words_gets_classes_that_it_has(session):
    upload(session)
    reread(session, as_words=("passed",))
    assert session.data.choices.positive == "1"


def test_a_file_that_cannot_be_read_waits_beside_the_open_one(session):
    upload(session)
    before = session.document
    with session.attempt("upload"):
        upload(session, b"%PDF-1.4", "notes.pdf")
    assert session.document is before
    assert (session.unread.name, session.refusal) == ("notes.pdf", (session.unread.cause, "upload"))
    upload(session)
    assert session.unread is None


def test_a_refused_change_changes_nothing(session):
    click(session, 1e200, 1e200)
    click(session)
    session.undo()
    before = session.document, list(session.past), list(session.future), session.view.cue
    for change in (lambda: session.prepare(terms=("x1^2",)), lambda: session.set(epochs=0)):
        with session.attempt():
            change()
        assert session.refusal
        assert (session.document, session.past, session.future, session.view.cue) == before


def test_a_name_does_not_decide_what_counts_as_edited(session):
    upload(session, name="My points, edited")
    assert (session.document.origin, session.document.title) == ("uploaded", "My points, edited")
    ask(session, "clear")
    click(session)
    click(session)
    assert (session.document.origin, session.document.title) == ("drawn", "My points")


def test_undo_is_bounded_in_bytes(session, monkeypatch):
    monkeypatch.setattr(undo, "MAX_BYTES", 8000)
    for x in range(30):
        click(session, x)
    assert 0 < sum(step.document.data.cells for step in session.past) <= 1000
    session.load_sample(Draw("clouds"))
    for seed in range(30):  # These share one table.
        session.edit(session.data.choose(test_seed=seed + 1))
    assert len(session.past) > 30


def test_two_threads_can_wait_for_one_job():
    """With `runner.fastReruns` on, a new run can begin while the old one is inside a slice."""
    inside, second_has_come = Event(), Event()

    def steps():
        inside.set()
        second_has_come.wait(0.2)
        yield 0.5
        return "done"

    job = Job(steps())
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(job.finish)
        inside.wait()
        assert (job.finish(), first.result()) == ("done", "done")


def test_one_users_slow_answer_does_not_hold_up_anothers():
    mine, yours = Session(), Session()
    with ThreadPoolExecutor(1) as pool:
        assert once(mine, "run", lambda: pool.submit(once, yours, "run", lambda: 2).result(timeout=30)) == 2
