"""The form in which a teacher writes a lesson. Each change goes into the session's draft, which the browser keeps."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import streamlit as st

from perceptron.analysis.run import Run
from perceptron.board.drafting import controls_on_offer, first_question, why_not
from perceptron.board.session import Session
from perceptron.experiments.exercises.kinds import KINDS
from perceptron.experiments.lessons import AFTER, MAX_QUESTIONS, POINT, Kind, Lesson, Question
from perceptron.locales import tr
from perceptron.ui.controls.binding import bound, guarded
from perceptron.ui.escaping import markdown


@dataclass(frozen=True)
class LessonForm:
    session: Session
    run: Run | None

    @property
    def draft(self) -> Lesson:
        return self.session.document.draft or Lesson()

    def show(self) -> None:
        with st.container(key="lesson-form"):
            self._words()
            self._controls()
            for place, question in enumerate(self.draft.questions):
                self._question(place, question)
            if len(self.draft.questions) < MAX_QUESTIONS:
                self._new_question()

    def _change(self, **fields: Any) -> None:
        self.session.write(replace(self.draft, **fields))

    def _bind(self, name: str) -> dict[str, Any]:
        value = getattr(self.draft, name)
        return bound(self.session, f"draft-{name}", value, lambda text: self._change(**{name: text}))

    def _words(self) -> None:
        hint = tr("Plain text. TeX between dollar signs becomes maths, and an empty line starts a paragraph.")
        example = tr("A mistake adds $\\eta y x$ to $w$.")
        st.text_input(tr("Title"), live=True, autocomplete="off", **self._bind("title"))
        st.text_area(tr("Text"), help=hint, placeholder=example, height=140, **self._bind("text"))
        st.text_input(tr("Something to try"), live=True, autocomplete="off", **self._bind("task"))

    def _controls(self) -> None:
        chosen = [*self.draft.controls]
        titles = controls_on_offer(self.session)
        binding = bound(
            self.session, "draft-controls", chosen, lambda new: self._change(controls=tuple(new)), wording=titles
        )
        label = tr("Controls for students")
        st.multiselect(label, titles, format_func=titles.__getitem__, placeholder=tr("None"), **binding)

    def _question(self, place: int, question: Question) -> None:
        def put(*replacement: Question) -> None:
            questions = self.draft.questions
            self._change(questions=(*questions[:place], *replacement, *questions[place + 1 :]))

        def set_detail(name: str, value: int) -> None:
            put(replace(self.draft.questions[place], **{name: value}))  # type: ignore[arg-type]

        kind = KINDS[question.kind]
        details = {"after": (tr("After update"), AFTER), "point": (tr("Point"), POINT)}
        with st.container(border=True, key=f"question-{place}"):
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.markdown(f"**{markdown(f'{place + 1}. {tr(kind.title)}')}**", width="stretch")
                st.button(tr("Remove"), f"remove-{place}", on_click=guarded(self.session, put), type="tertiary")
            for column, name in zip(st.columns(2) if kind.details else (), kind.details, strict=False):
                label, allowed = details[name]
                value, change = getattr(question, name), partial(set_detail, name)
                binding = bound(self.session, f"draft-{place}-{name}", value, change)
                column.number_input(label, int(allowed.low), int(allowed.high), **binding)
            if reason := why_not(question, self.run, self.session.symbols):
                st.warning(markdown(tr("Students will not get this question. {reason}", reason=reason)))

    def _new_question(self) -> None:
        def add(kind: Kind) -> None:
            self._change(questions=(*self.draft.questions, first_question(kind, self.session)))

        symbols = self.session.symbols
        reasons = {kind: why_not(first_question(kind, self.session), self.run, symbols) for kind in KINDS}
        titles = {kind: tr(KINDS[kind].title) for kind in KINDS if not reasons[kind]}
        if not titles:
            st.caption(markdown(reasons["score"]))
            return
        lacking = [
            tr("{name}: {value}", name=f"- **{tr(KINDS[kind].title)}**", value=markdown(why))
            for kind, why in reasons.items()
            if why
        ]
        hint = "\n".join([tr("These do not fit this run:"), *lacking]) if lacking else None
        st.selectbox(
            tr("Add a question"),
            titles,
            index=None,
            format_func=titles.__getitem__,
            placeholder=tr("Choose a kind"),
            help=hint,
            filter_mode=None,
            **bound(self.session, "draft-new-question", None, add, wording=titles),
        )
