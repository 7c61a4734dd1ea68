"""What each control shows, and what using it does. Streamlit's widgets and the board's own bar both draw these."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal

from perceptron.analysis.symbols import label_texts
from perceptron.board import fields
from perceptron.board.fields import ALL_ROWS, FIELDS, MORE, TYPED
from perceptron.board.lessons import practise
from perceptron.board.rule_choice import RULE_SETTINGS
from perceptron.board.session import Session
from perceptron.core.settings import Settings
from perceptron.datasets.choices import TERMS
from perceptron.datasets.class_options import class_options
from perceptron.datasets.data import Draw
from perceptron.datasets.samples import SAMPLES
from perceptron.errors import DataError
from perceptron.experiments.books import BOOKS, NO_BOOK, PRESETS
from perceptron.locales import retranslated, tr
from perceptron.locales.formatting import number

OWN = "own"  # the option that stands for the user's own data, or for a book whose settings were changed
TERM_TITLES = dict(zip(TERMS, ("x₁²", "x₂²", "x₁x₂"), strict=True))


@dataclass(frozen=True)
class Control:
    name: str
    kind: Literal["slider", "menu", "switch", "text", "counter"]
    title: str
    help: str = ""
    chosen: Any = None
    options: dict[Any, str] = field(default_factory=dict)  # the values on offer, and their titles
    text: str = ""  # what stands in its text field
    placeholder: str = ""
    note: str = ""


@dataclass(frozen=True)
class Controls:
    """A control's name is a setting's, or "sample", "classes", "book", "start", "standardise" or one of `TERMS`."""

    session: Session
    is_second: bool = False  # Do they set Compare's run B?

    @property
    def settings(self) -> Settings:
        return self.session.second_settings if self.is_second else self.session.settings

    @property
    def book_names(self) -> tuple[str, ...]:
        """An exercise gives its own start, so that is typed right under the book."""
        if self._classes > 2:  # The books' notations are for two.
            return ()
        return ("book", "start") if self.session.document.book in BOOKS and not self.settings.kernel else ("book",)

    @property
    def more_names(self) -> tuple[str, ...]:
        return tuple(name for name in MORE if name != "init" or "start" not in self.book_names)

    def describe(self, names: Iterable[str]) -> list[Control]:
        """A control that has no meaning now is left out, and one that two names lead to comes once."""
        return [*{control.name: control for name in names for control in self._controls(name)}.values()]

    def choose_as_shown(self, shown: Control, option: Any) -> None:
        """Two changes can arrive together, and the first may have put other options in this menu."""
        if shown.kind == "menu":
            titles = [each.options.get(option) for each in self.describe([shown.name]) if each.name == shown.name]
            if titles != [shown.options[option]]:
                raise DataError(tr("That choice is no longer on offer."))
        self.choose(shown.name, option)

    def choose(self, name: str, option: Any) -> None:
        session = self.session
        if name == "sample":
            if option != OWN:
                session.load_sample(Draw(option))
        elif name == "book" and session.document.is_practice:
            practise(session, option if option in BOOKS else NO_BOOK)  # The old problem may not suit the new book.
        elif name == "book":
            if option != OWN:
                session.choose_book(option)
        elif name == "classes":
            session.load(session.data.choose(**class_options(session.data)[0][option].changes).trainable())
        elif name == "standardise":
            session.prepare(standardise=option)
        elif name in TERMS:
            terms = session.data.choices.terms
            session.prepare(terms=tuple(each for each in TERMS if (option if each == name else each in terms)))
        elif name in RULE_SETTINGS:
            session.choose_rule(name, option, self.is_second)
        elif (name, option) == ("init", TYPED):
            self._set(init=(0.0,) * self._weight_count)
        elif (name, option) == ("batch_size", ALL_ROWS):
            self._set(batch_size=max(len(session.data.train), 2))
        else:
            self._set(**{name: option})

    def type_in(self, name: str, text: str) -> None:
        if name == "start":
            self._set(init=fields.start_value(text, self._weight_count, self.session.symbols, self._classes))
        else:
            self._set(**{name: fields.field_value(name, text, self.settings)})

    def _set(self, **settings: Any) -> None:
        (self.session.set_second if self.is_second else self.session.set)(**settings)

    @property
    def _weight_count(self) -> int:
        return self.session.data.weight_count

    @property
    def _classes(self) -> int:
        return self.session.data.class_count

    def _controls(self, name: str) -> list[Control]:
        if name == "init" and isinstance(self.settings.init, tuple) and not self.settings.kernel:
            return [replace(self._setting(name), chosen=TYPED), self._start()]
        if name in FIELDS:
            control = self._setting(name)
            has_choice = control.kind != "menu" or len(control.options) > 1
            control = _for_many_classes(control) if self._classes > 2 else control
            return [control] if FIELDS[name].applies(self.settings) and has_choice else []
        if name == "classes":
            return self._class_menu()
        if name == "terms":
            return self._terms()
        others = {"sample": self._sample, "book": self._book, "start": self._start, "standardise": self._standardise}
        return [others[name]()] if name in others else []

    def _setting(self, name: str) -> Control:
        settings, described = self.settings, FIELDS[name]
        value, title, hint = fields.in_force(name, settings), tr(described.title), tr(described.help)
        if settings.rule == "adaline" and name in fields.ADALINE_HELP:
            hint = tr(fields.ADALINE_HELP[name])
        labels = label_texts(settings.notation)
        options = {
            each: tr(described.options[each], **labels)
            for each in fields.options_on_offer(name, settings, self._classes)
        }
        if described.kind in ("menu", "switch"):
            notice = self.session.rule_notice
            is_mine = notice and (notice.name, notice.is_second) == (name, self.is_second)
            note = retranslated(notice.text) if notice and is_mine else ""
            return Control(name, described.kind, title, hint, value, options, note=note)
        text = fields.field_text(name, value)
        if described.kind != "slider":
            kind: Any = "counter" if described.kind == "counter" else "text"
            return Control(name, kind, title, hint, value, text=text, placeholder=options.get(None, ""))
        stops, stop = fields.slider_stops(name, value, len(self.session.data.train))
        only_scales = name == "learning_rate" and fields.rate_only_scales(settings)
        note = (
            tr("From a zero start the rate only scales the weights. The boundary stays the same.")
            if only_scales
            else ""
        )
        return Control(name, "slider", title, hint, stop, {each: _stop_title(each) for each in stops}, text, note=note)

    def _start(self) -> Control:
        symbols, size = self.session.symbols, self._weight_count
        title = tr("Start weights ({names})", names=fields.start_names(size, symbols, self._classes))
        hint = tr("The weights before the first update. Fractions such as 1/2 will do. Blank is a random start.")
        text = fields.start_text(self.settings.init, size, symbols)
        return Control("start", "text", title, hint, text=text, placeholder=tr("Random"))

    def _sample(self) -> Control:
        draw, name = self.session.data.draw, self.session.document.title
        titles = {key: tr(sample.title) for key, sample in SAMPLES.items()}
        if draw is None:
            titles = {OWN: tr("{name} (yours)", name=name) if name in titles.values() else name, **titles}
        return Control("sample", "menu", tr("Data"), chosen=draw.sample if draw else OWN, options=titles)

    def _class_menu(self) -> list[Control]:
        """From all of the classes to a pair, or to one against the rest, in one step. Two classes need no menu."""
        options, chosen = class_options(self.session.data)
        titles = {place: option.title for place, option in enumerate(options)}
        return [Control("classes", "menu", tr("Classes"), chosen=chosen, options=titles)] if options else []

    def _book(self) -> Control:
        chosen, settings = self.session.document.book, self.settings
        presets = {key: tr(title) for key, (title, _) in PRESETS.items()}
        if self.session.document.is_practice:
            presets = {NO_BOOK: presets[NO_BOOK]}
        titles = {NO_BOOK: presets[NO_BOOK], **{key: tr(book.title) for key, book in BOOKS.items()}, **presets}
        if chosen not in BOOKS:
            matching = (key for key, (_, preset) in PRESETS.items() if replace(preset, seed=settings.seed) == settings)
            chosen = next(matching, NO_BOOK)
        elif not BOOKS[chosen].is_followed_by(settings):
            chosen, titles = OWN, {OWN: tr("{book} (changed)", book=titles[chosen]), **titles}
        hint = tr("Follow a textbook's labels, symbols and start, so that the numbers match your own working.")
        return Control(
            "book", "menu", tr("Textbook"), hint, chosen, titles, note=retranslated(self.session.book_notice)
        )

    def _standardise(self) -> Control:
        hint = tr("Train on (x − mean) ÷ spread. Lines, axes and predictions stay in the file's own units.")
        return _switch("standardise", tr("Standardise"), hint, self.session.data.choices.standardise)

    def _terms(self) -> list[Control]:
        data, hint = self.session.data, tr("The rule stays the same, and the boundary becomes a curve.")
        return [
            _switch(term, tr("Add the feature {term}", term=title), hint, term in data.choices.terms)
            for term, title in TERM_TITLES.items()
            if len(data.used.feature_names) == 2
        ]


def _for_many_classes(control: Control) -> Control:
    """The settings that speak of the line's two sides."""
    if control.name == "margin":
        return replace(control, help=tr("Also update on a point whose class leads its rival by less than this."))
    if control.name != "tie":
        return control
    first_wins = "positive" if control.chosen == "mistake" else control.chosen  # "negative" means the same here.
    options = {"mistake": control.options["mistake"], first_wins: tr("Goes to the first class")}
    hint = tr("What happens when a point's own class and its rival have the same score.")
    return replace(control, title=tr("A tie"), help=hint, options=options)


def _switch(name: str, title: str, hint: str, is_on: bool) -> Control:
    return Control(name, "switch", title, hint, is_on, {True: tr("On"), False: tr("Off")})


def _stop_title(stop: float) -> str:
    return tr("All") if stop == ALL_ROWS else _stop_number(stop)


@lru_cache(typed=True)
def _stop_number(stop: float) -> str:
    return f"{stop:,}" if isinstance(stop, int) else number(stop)
