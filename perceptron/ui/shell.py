"""What surrounds every page: navigation, the look, links and the browser's copy."""

from contextvars import ContextVar
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from perceptron.board.session import Session
from perceptron.contexts import holding
from perceptron.core.training import prepare_to_train
from perceptron.locales import tr, translatable
from perceptron.paths import APP
from perceptron.ui.controls.earlier_work import storage_warning
from perceptron.ui.controls.reading import reading_notice
from perceptron.ui.page_component import page_component
from perceptron.ui.progress import bar_place
from perceptron.ui.streamlit_words import streamlit_words
from perceptron.ui.tab import tab
from perceptron.ui.views.storage import keep, open_link

PAGES = {
    "playground": translatable("Playground"),
    "data": translatable("Data"),
    "predict": translatable("Predict"),
    "compare": translatable("Compare"),
    "lessons": translatable("Lessons"),
}
_FOLDER = Path(__file__).parent
_STYLES = (_FOLDER / "shell.css").read_text("utf-8")
# The page is hidden until the browser has looked for stored work and a chosen language, so that no other flashes up.
_HIDDEN = """html:not([data-restored][data-language-settled])
:is([data-testid="stMain"], [data-testid="stSidebarUserContent"]) { opacity: 0 }"""
_is_surrounded = ContextVar("is_surrounded", default=False)


def run_app() -> None:
    prepare_to_train()
    with tab().turn:
        # An emoji icon, because Streamlit fetches a Material one from Google.
        st.set_page_config(tr("Perceptron Playground"), "🔷", layout="wide", initial_sidebar_state=300)
        pages = [st.Page(page_file(name), title=tr(PAGES[name]), default=name == "playground") for name in PAGES]
        pages.append(st.Page(page_file("write"), title=tr("Write a lesson"), visibility="hidden"))
        page = st.navigation(pages, position="top")
        with holding(bar_place, _surround(page.url_path or "playground")), holding(_is_surrounded, True):
            page.run()


def _surround(page: str) -> DeltaGenerator:
    """Returns the place for a progress bar. It floats, so that nothing moves when the bar comes and goes."""
    tab().keys.enter(page)
    st.html(f"<style>{_STYLES}{_HIDDEN}{streamlit_words()}</style>")
    page_component()
    open_link()
    with st.container(key="floating"):
        place = st.empty()
        with st.container():
            storage_warning()
            reading_notice()
        keep()
    return place


def enter() -> Session:
    """Each page's first line. A deep link to a fresh server skips app.py, so the page starts the shell itself."""
    if not _is_surrounded.get():
        run_app()
        st.stop()
    return tab().session


def page_file(name: str) -> Path:
    return APP / "pages" / f"{name}.py"
