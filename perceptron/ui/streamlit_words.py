"""Streamlit writes a few words itself, in English. For other readers, a style sheet shows ours in their place."""

import json

import streamlit as st

from perceptron.locales import ENGLISH, language, tr


def streamlit_words() -> str:
    name = tr("Perceptron Playground")
    product = f":root {{ --product: {_quoted(name)} }}"
    if language.get() == ENGLISH:
        return product
    rules = (
        f"{place} {{ font-size: 0; &::after {{ font-size: 0.875rem; content: {_quoted(words)} }} }}"
        for place, words in _words_by_place().items()
    )
    return "".join([product, *rules, '[data-testid="InputInstructions"] { display: none }'])


def _words_by_place() -> dict[str, str]:
    limit = tr("Up to {size} MB", size=st.get_option("server.maxUploadSize"))
    return {
        'html [data-testid="stFileUploaderDropzone"] button p': tr("Upload"),
        'html [data-testid="stFileUploaderDropzoneInstructions"] span': limit,
        '[data-testid="stFileUploaderDropzoneInput"] + div > span': tr("Drop the file here"),
        '[role="option"][data-key="__select_all__"] > div': tr("Select all"),
        '[role="listbox"][data-empty] [role="option"] > span': tr("Nothing to choose"),
        'button[data-testid="stMainMenuItem-theme-System"]': tr("As the system"),
        'button[data-testid="stMainMenuItem-theme-Light"]': tr("Light"),
        'button[data-testid="stMainMenuItem-theme-Dark"]': tr("Dark"),
        '[data-testid="stMainMenuItem-print"] span span': tr("Print"),
        '[data-testid="stMainMenuItem-recordScreencast"] span span': tr("Record the screen"),
    }


def _quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)
