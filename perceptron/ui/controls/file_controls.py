"""Corrections to how a file is read. Each reads the file again, which can be undone."""

from dataclasses import replace
from typing import Any

import streamlit as st

from perceptron.board.session import Session
from perceptron.board.uploads import Upload
from perceptron.datasets.limits import MAX_ROWS
from perceptron.datasets.readers.options import SEPARATORS, ReadOptions
from perceptron.locales import plural, tr, tr_as, translated
from perceptron.locales.formatting import quoted, shortened
from perceptron.ui.controls.binding import bound, refusal_notice
from perceptron.ui.dependencies import watch
from perceptron.ui.escaping import markdown
from perceptron.ui.shell import page_file

GUESS = "guess"  # This stands for None in a menu, where None itself means that nothing is picked.
ENCODINGS = ("utf-8", "utf-16", "gb18030", "big5", "shift_jis", "euc-kr", "cp1252", "cp1250", "cp1251")


class FileControls:
    """The controls of one upload. A file that no longer reads becomes `session.unread`."""

    def __init__(self, session: Session, upload: Upload) -> None:
        self.session, self.upload = session, upload

    def sheet(self) -> None:
        if len(self.upload.sheets) > 1:
            st.selectbox(tr("Sheet"), self.upload.sheets, **self._binding("sheet", self.upload.options.sheet))

    def lines_to_skip(self) -> None:
        binding = self._binding("skip_lines", self.upload.options.skip_lines)
        st.number_input(tr("Lines to skip"), 0, MAX_ROWS, value=None, placeholder=tr("Work it out"), **binding)

    def orientation(self) -> None:
        self._menu(tr("Each line is"), "transposed", {False: tr("A row"), True: tr("A column")})

    def label(self) -> None:
        columns = self.upload.columns
        self._menu(tr("Label"), "label", {name: name for name in columns}, disabled=not columns)

    def header(self) -> None:
        self._menu(tr("First row"), "header", {True: tr("Names the columns"), False: tr("Is data")})

    def decimal_mark(self) -> None:
        self._menu(tr("Decimal mark"), "decimal", {".": tr_as("decimal mark", "Point"), ",": tr("Comma")})

    def separator(self) -> None:
        if not self.upload.sheets:
            self._menu(tr("Separator"), "separator", {mark: tr(name).capitalize() for mark, name in SEPARATORS.items()})

    def encoding(self) -> None:
        if not self.upload.sheets:
            self._menu(tr("Encoding"), "encoding", {name: name.upper() for name in ENCODINGS})

    def categories(self) -> None:
        chosen = list(self.upload.options.as_words)
        names = dict.fromkeys([*chosen, *self.session.data.table.names])
        title = tr("Numbers that are really categories")
        st.multiselect(
            title, names, placeholder=tr("Pick columns"), select_all=False, **self._binding("as_words", chosen)
        )

    def _menu(self, title: str, option: str, choices: dict[Any, str], disabled: bool = False) -> None:
        titles, value = {GUESS: tr("Work it out"), **choices}, getattr(self.upload.options, option)
        binding = self._binding(option, value if value in choices else GUESS)
        st.selectbox(title, titles, format_func=titles.__getitem__, disabled=disabled, **binding)

    def _binding(self, option: str, shown: Any) -> dict[str, Any]:
        def read_again(value: Any) -> None:
            changes: dict[str, Any] = {
                option: tuple(value) if isinstance(value, list) else None if value == GUESS else value
            }
            # What was corrected on one sheet says nothing about another.
            options = replace(ReadOptions() if option == "sheet" else self.upload.options, **changes)
            self.session.read_file(replace(self.upload, options=options))

        return bound(self.session, f"file-{option}", shown, read_again, wording=self.upload.columns, place="file")


def open_file_controls(session: Session) -> None:
    """For the file that the data came from. They give way to those of a file that could not be read."""
    if (upload := session.document.upload) is None or session.unread:
        return
    controls = FileControls(session, upload)
    controls.sheet()
    with st.expander(markdown(tr("How {file} is read", file=shortened(translated(upload.name), 24)))):
        controls.lines_to_skip()
        controls.orientation()
        controls.header()
        controls.decimal_mark()
        controls.separator()
        controls.encoding()
        controls.categories()
    refusal_notice(session, "file")


def data_page_hint(session: Session) -> None:
    """In the Playground, a way to a file that could not be read, or to a workbook's other sheets."""
    if hint := watch(lambda: _hint(session)):
        st.page_link(page_file("data"), label=markdown(hint))


def _hint(session: Session) -> str:
    if session.unread:
        return (
            tr("Look into {file} →", file=quoted(translated(session.unread.name), 18))
            if session.unread.first_lines
            else ""
        )
    if (upload := session.document.upload) is None or len(upload.sheets) < 2:
        return ""
    sheet = quoted(str(upload.options.sheet), 12)
    return plural(
        "Sheet {sheet}; {n} other sheet →", "Sheet {sheet}; {n} other sheets →", len(upload.sheets) - 1, sheet=sheet
    )
