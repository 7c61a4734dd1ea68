"""The dialogs behind Share and Export. A file is made only when its button is pressed."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from perceptron.analysis.run import Run
from perceptron.errors import DataError
from perceptron.experiments import exports, model_files
from perceptron.experiments.books import symbols_of
from perceptron.experiments.sharing import is_sure_to_save, saved_file, saved_file_name, why_no_link
from perceptron.experiments.stored_format import Experiment
from perceptron.locales import in_this_language, tr
from perceptron.site import runtime
from perceptron.site.page import exported_page
from perceptron.ui.escaping import markdown

_MIME_TYPES = {"csv": "text/csv", "json": "application/json", "html": "text/html", "py": "text/x-python"}


def download(label: str, name: str, make: Callable[[], bytes]) -> None:
    mime = _MIME_TYPES.get(name.rpartition(".")[2], "application/octet-stream")
    st.download_button(label, in_this_language(make), name, mime, on_click="ignore", width="stretch")


def experiment_download(experiment: Callable[[], Experiment]) -> None:
    """Streamlit cannot say why a download failed, so a file that might be refused is made before it is offered."""
    name = saved_file_name(experiment())
    if is_sure_to_save(experiment()):
        download(tr("Save the experiment"), name, lambda: saved_file(experiment()))
    elif (place := st.empty()).button(tr("Prepare the experiment for saving"), width="stretch"):
        with place:
            try:
                with st.spinner(""):
                    content = saved_file(experiment())
            except DataError as error:
                st.error(markdown(tr("It was not saved, since it could not be opened again. {cause}", cause=error)))
            else:
                download(tr("Save the experiment"), name, lambda: content)


def page_download(experiment: Experiment, run: Run | None = None) -> None:
    download(tr("Offline page (HTML)"), "perceptron.html", partial(exported_page, experiment, run))


def too_large_dialog(experiment: Experiment, on_dismiss: Callable[[], None]) -> None:
    st.dialog(tr("Too large for a link"), on_dismiss=on_dismiss)(in_this_language(_too_large))(experiment)


def export_dialog(experiment: Experiment, run: Run | None, on_dismiss: Callable[[], None]) -> None:
    st.dialog(tr("Export"), width="medium", on_dismiss=on_dismiss)(in_this_language(_export))(experiment, run)


def _too_large(experiment: Experiment) -> None:
    st.write(why_no_link())
    experiment_download(lambda: experiment)


def about_the_page() -> str:
    if runtime.is_built():
        return tr("The offline page has Python inside: it retrains with no server and no network.")
    return tr(
        "The offline page only replays, and checks a lesson's answers. Run `make site` once, and it will retrain too."
    )


def _export(experiment: Experiment, run: Run | None) -> None:
    symbols, notation = symbols_of(experiment.book), experiment.settings.notation
    left, right = st.columns(2)
    with left:
        experiment_download(lambda: experiment)
        if run:
            page_download(experiment, run)
            download(tr("Model (JSON)"), "model.json", partial(model_files.model_json, run, symbols))
    with right:
        download(tr("Data (CSV)"), "data.csv", partial(exports.data_csv, experiment.data, notation))
        if run:
            download(tr("Updates (CSV)"), "updates.csv", partial(exports.updates_csv, run, symbols))
            download(tr("Epochs (CSV)"), "epochs.csv", partial(exports.epochs_csv, run, symbols))
    if not run:
        return
    st.caption(about_the_page())
    rows = max(len(run.trace) + 1, run.trace.epochs)
    if (kept := exports.exported_rows(run, rows)) < rows:
        st.caption(tr("A file of updates or epochs stops at {n} rows, so that a spreadsheet can open it.", n=kept))
    code = model_files.python_code(run, symbols)
    st.caption(tr("This Python repeats the run, and prints the same weights as the model's file holds."))
    download(tr("Python (.py)"), "repeat_run.py", code.encode)
    if model_files.needs_arrays_file(run):
        download(tr("The rows that it loads"), model_files.ARRAYS_FILE, partial(model_files.arrays_file, run))
    st.code(code, "python", wrap_lines=True)
