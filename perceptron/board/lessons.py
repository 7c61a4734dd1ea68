"""The open lesson's part of the payload, and the requests that open, answer and close lessons."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from perceptron.analysis.run import Run
from perceptron.analysis.symbols import Symbols
from perceptron.board import bundle
from perceptron.board.payload import ExerciseFields, LessonFields
from perceptron.board.session import Session
from perceptron.errors import DataError
from perceptron.experiments.course import course
from perceptron.experiments.exercises.kinds import posed
from perceptron.experiments.exercises.practice import practice_problem
from perceptron.experiments.exercises.worksheet import Worksheet
from perceptron.experiments.lessons import Question
from perceptron.locales import tr
from perceptron.memo import once


def open_lesson(session: Session, name: str) -> None:
    entries = course().entries
    if name not in entries:
        raise DataError(tr("That lesson is no longer on offer."))
    session.open(entries[name].experiment)


def practise(session: Session, book: str | None = None) -> None:
    """A student's first problem is always one to work by hand."""
    document = session.document
    session.open(practice_problem(secrets.randbits(64), book or document.book, document.is_practice))


def has_questions(session: Session, run: Run | None) -> bool:
    """While they are open, a host must show nothing that tells how the run goes."""
    return bool(_exercises(session, run))


def shown_lesson(session: Session, run: Run | None) -> LessonFields | None:
    if session.document.lesson is None:
        return None
    lessons = course()
    lesson, following = lessons.as_read(session.document.lesson), lessons.name_after(session.document.lesson)
    return {
        "title": lesson.title,
        "text": lesson.text,
        "task": lesson.task,
        "exercises": _exercises(session, run),
        "areQuestionsOpen": session.view.are_questions_open,
        "next": following,
        "isPractice": lesson.is_practice,
        "mathsScript": bundle.script("maths")
        if session.view.needs_maths and _has_maths(lesson.title, lesson.text, lesson.task)
        else None,
    }


def _has_maths(*texts: str) -> bool:
    return any(text.count("$") > 1 for text in texts)


def _exercises(session: Session, run: Run | None) -> list[ExerciseFields]:
    """A question that does not apply to this run is left out."""
    lesson, symbols = session.document.lesson, session.symbols
    if lesson is None or run is None:
        return []

    def pose_all() -> list[ExerciseFields]:
        exercises = []
        for question in lesson.questions:
            with suppress(DataError):
                exercises.append(exercise_fields(question, run, symbols))
        return exercises

    return once(run, (lesson.questions, symbols), pose_all)


def exercise_fields(question: Question, run: Run, symbols: Symbols) -> ExerciseFields:
    """Raises `DataError`, with the reason, where the question does not apply to the run."""
    exercise = posed(question, run, symbols)
    return {
        "form": exercise.form,
        "prompt": exercise.prompt,
        "givens": exercise.givens,
        "table": Worksheet(run, symbols).table() if exercise.lists_points else [],
        "labels": exercise.labels,
        "answer": [*map(str, exercise.answer)],
        "slips": [
            {"values": [None if value is None else str(value) for value in values], "hint": hint}
            for values, hint in exercise.slips
        ],
        "hint": exercise.hint,
        "working": exercise.working,
        "step": exercise.step,
        "point": exercise.point,
        "showsUpdate": exercise.shows_update,
    }


def _note_questions(session: Session, request: dict[str, Any]) -> None:
    session.view.questions_closed_in = "" if request["areOpen"] else session.view.scene


ACTIONS: dict[str, Callable[[Session, dict[str, Any]], object]] = {
    "lesson": lambda session, request: open_lesson(session, request["name"]),
    "practise": lambda session, _: practise(session),
    "close_lesson": lambda session, _: session.close_lesson(),
    "questions": _note_questions,
    "maths": lambda session, request: setattr(session.view, "needs_maths", bool(request["isNeeded"])),
}
