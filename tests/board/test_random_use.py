"""Whatever a user does, the board has something to show, and the work can be exported, saved and opened."""

from random import Random

import numpy as np
import pytest

from perceptron.board.bar import main_bar
from perceptron.board.controls import Controls
from perceptron.board.importing import open_file
from perceptron.board.packing import Packer
from perceptron.board.session import Session
from perceptron.board.showing import showing
from perceptron.datasets.data import Draw
from perceptron.errors import DataError
from perceptron.experiments import exports, model_files
from perceptron.experiments.sharing import saved_file
from perceptron.experiments.stored_format import from_json, to_json
from perceptron.locales import in_language
from tests.board.acting import ask, upload
from tests.board.random_user import act_at_random
from tests.making import seeds


def shown_run(session):
    slow_work = showing(session).slow_work
    if slow_work and session.data.weight_count < 100:  # The verdict on all ten digits takes seconds.
        slow_work()
    payload, run, _ = showing(session)
    assert Packer().pack({**payload, "bar": main_bar(session, is_only=True)})
    return run


def check_exports(session, run):
    assert exports.data_csv(session.data, session.settings.notation)
    if run:
        for export in (exports.updates_csv, exports.epochs_csv, model_files.model_json):
            assert export(run, session.symbols)
        compile(model_files.python_code(run, session.symbols), "repeat_run.py", "exec")


def check_saving(session, run):
    open_file(other := Session(), "experiment.json", saved_file(session.experiment()))
    assert to_json(other.experiment()) == to_json(session.experiment())
    if run:
        assert np.array_equal(other.run().trace.rows, run.trace.rows)


@pytest.mark.parametrize("seed", seeds(8))
def test_any_sequence_of_requests(seed):
    session, draw = Session(), Random(seed)
    with in_language(draw.choice(["en", "zh"])):
        for _ in range(40):
            print(act_at_random(session, draw))  # pytest shows these steps if the test fails.
            run = shown_run(session)
            if draw.random() < 0.2:
                check_exports(session, run)
                check_saving(session, run)


def test_an_emptied_table_of_words_opens_again_with_typed_start_weights():
    upload(session := Session(), "colour,size,kind\nred,1,p\nblue,2,q\ngreen,0,p\nred,3,q\n")
    session.prepare(features=("colour", "size"))
    ask(session, "clear")
    session.set(init=(1.0,) * session.data.weight_count)
    opened = from_json(to_json(session.experiment()))
    assert (opened.data.choices, opened.settings) == (session.data.choices, session.settings)


def test_a_choice_from_a_menu_that_has_since_changed_is_refused():
    (session := Session()).load_sample(Draw("iris"))
    (menu,) = Controls(session).describe(["classes"])
    for other in ("clouds", "penguins"):
        session.load_sample(Draw(other))
        with pytest.raises(DataError, match="no longer on offer"):
            Controls(session).choose_as_shown(menu, 2)


def test_overlapping_data_opens_uncrowded_and_one_press_shows_the_proof():
    (session := Session()).load_sample(Draw("overlap"))
    plain = showing(session).payload["panels"][0]["findings"]
    assert not {"witness", "pocket"} & plain.keys()
    assert "show_proof" in plain["offers"]
    ask(session, "show_proof")
    proved = showing(session).payload["panels"][0]["findings"]
    assert len(proved["witness"]) == 4
    assert "show_proof" not in proved["offers"]
