"""The component on every page. It carries the browser's code and sentences, and holds the language switch."""

import streamlit as st

from perceptron.board import bundle
from perceptron.locales import catalogue, language, language_names
from perceptron.ui.internals import component
from perceptron.ui.tab import tab


def page_component() -> None:
    def take_language() -> None:
        if (code := (st.session_state["page"].get("language") or {}).get("code")) in language_names():
            tab().language = code

    data = {
        "styles": bundle.styles(),
        "catalogue": catalogue(),
        "language": language.get(),
        "languageNames": language_names(),
    }
    with st.container(key="language"):
        component("page")(key="page", data=data, on_at_change=lambda: None, on_language_change=take_language)
