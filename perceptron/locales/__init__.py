"""Every sentence that a user reads passes through here, and so through one gettext catalogue.

`messages.pot` lists the sentences of the Python and of the JavaScript. A language is one `.po` file beside it.
"""

import gettext
import io
import re
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from perceptron.contexts import holding

if TYPE_CHECKING:
    import polib

FOLDER = Path(__file__).parent
ENGLISH = "en"
_OWN_NAME = re.compile(r'^"X-Own-Name: (.+)\\n"', re.MULTILINE)
Function = TypeVar("Function", bound=Callable[..., object])
Text = TypeVar("Text", bound=str | None)

# One server has many users, so the language belongs to the thread or task that is answering one of them.
language = ContextVar("language", default=ENGLISH)
in_language = partial(holding, language)  # It takes a language's code, and serves in a `with` or as a decorator.


def in_this_language(function: Function) -> Function:
    """For a function that is called later, or by another thread."""
    return in_language(language.get())(function)


class Translation(str):
    """A text that knows its message, so that a note made before a switch of language can be `retranslated`."""

    again: Callable[[], str]

    def __str__(self) -> str:
        return self  # So `str(error)` keeps the message too.


def tr(message: str, /, **values: object) -> str:
    """The message in the reader's language, with each {name} in it replaced by its value. {n} stands for a count."""
    return _filled(partial(translated, message), values) if values else _label(message, language.get())


def plural(one: str, many: str, n: int, /, **values: object) -> str:
    """As `tr`, for a message that depends on a count. {n} stands for the count."""
    return _filled(partial(_plural_form, one, many, int(n)), {"n": int(n), **values})


def tr_as(meaning: str, message: str) -> str:
    """As `tr`, for a short text whose English also means something else. Each meaning has its own translation."""
    return _translations(language.get()).pgettext(meaning, message)


def translated(text: str) -> str:
    """As `tr`, for a text from a shipped file, whose braces are not placeholders."""
    return text and _translations(language.get()).gettext(text)


def translatable(message: str) -> str:
    """Puts a constant in the catalogue. Pass it to `tr` where it is shown, since only then is the reader known."""
    return message


def retranslated(text: Text) -> Text:
    """What `tr` or `plural` gave earlier, in the language of now. Any other text stays as it is."""
    return cast(Text, text.again()) if isinstance(text, Translation) else text


@cache
def language_names() -> dict[str, str]:
    """Each language's code, and its own name for itself. An English reader need not wait for any file to be parsed."""
    names = {path.stem: _OWN_NAME.findall(path.read_text("utf-8"))[0] for path in sorted(FOLDER.glob("*.po"))}
    return {ENGLISH: "English", **names}


def catalogue() -> dict[str, list[str]]:
    """The reader's language for the front end: each English message of the JavaScript, and its translated forms."""
    return {} if language.get() == ENGLISH else _catalogue(language.get())


@lru_cache(maxsize=4096)
def _label(message: str, _language: str) -> str:
    """Every click asks for a hundred or so of these."""
    return _filled(partial(translated, message), {})


def _filled(template: Callable[[], str], values: dict[str, object]) -> str:
    # Only texts are kept, since a value such as an error may hold on to a whole table.
    texts = {name: f"{each:,}" if name == "n" and isinstance(each, int) else str(each) for name, each in values.items()}
    text = Translation(template().format(**{name: retranslated(each) for name, each in texts.items()}))
    text.again = partial(_filled, template, {**texts})
    return text


def _plural_form(one: str, many: str, n: int) -> str:
    return _translations(language.get()).ngettext(one, many, n)


@cache
def _catalogue(code: str) -> dict[str, list[str]]:
    in_scripts = {
        entry.msgid_with_context
        for entry in _read("messages.pot")
        if any(path.endswith((".js", ".ts")) for path, _ in entry.occurrences)
    }
    entries = (entry for entry in _read(f"{code}.po").translated_entries() if entry.msgid_with_context in in_scripts)
    return {entry.msgid: [*entry.msgstr_plural.values()] or [entry.msgstr] for entry in entries}


@cache
def _translations(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(_read(f"{code}.po").to_binary()))


def _read(name: str) -> "polib.POFile":
    import polib  # English needs no file, so the core imports with NumPy alone.

    return polib.pofile(str(FOLDER / name))
