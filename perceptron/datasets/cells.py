"""What one cell means: a number, a word, or nothing."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from perceptron.errors import DataError
from perceptron.locales import tr
from perceptron.locales.formatting import quoted

MISSING = frozenset(
    {"", "?", "na", "n/a", "n.a", "nan", "null", "<na>", "#n/a", "#div/0!", "#value!", "#ref!", "#num!"}
)
_ALSO_MISSING_AMONG_NUMBERS = frozenset({"-", "--", "–", "—", "none", "missing", "inf", "-inf", "infinity"})

_PLAIN = re.compile(r"[\w.-]*", re.ASCII)
_PLAIN_NUMBER = re.compile(r"-?\d{1,20}(\.\d{1,20})?")
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\u200b\ufeff]")
_DRESSED_NUMBER = re.compile(
    r"""(?P<open>\()? (?P<sign>[-+])? [$€£¥]?\ ? (?P<inner_sign>-)?
    (?P<digits> [.,]?\d+ (?:[.,]\d+ | ['\ ]\d{3})* \.? ) (?P<exponent>e[-+]?\d+)?
    (?P<trailing_sign>-)? \ ?(?P<percent>%)?[$€£¥]? (?(open)\))""",
    re.VERBOSE | re.IGNORECASE,
)
_FRACTION_SIGN = re.compile(r"[¼-¾⅐-⅞]")
_FRACTION = re.compile(
    r"(\+|(?P<minus>[-−–—－]))? *((?P<units>\d+) +)?(?P<above>\d+(\.\d+)?) *[/⁄／] *(?P<below>\d+(\.\d+)?)"
)
_RAISED_DIGIT = re.compile(r"\d[²³¹⁰⁴-⁹₀-₉]")  # Made plain, 10² would be 102.
# A sign such as £ may arrive as any letter outside ASCII, where the file's encoding was guessed wrongly.
_SIGN = r"[^\x00-\x7f\d\s−–－＋（）¼-¾⅐-⅞]{1,3}"
_WITH_UNIT = re.compile(
    rf"""(?P<minus>-?) (?P<before> (?: [A-Z]{{0,2}}\$ | {_SIGN} | Rs\.? | Rp | kr | CHF | EUR | USD | GBP ) \ ? )?
    (?P<number> [-−+]?[\d.,]*\d (?:['\ ]\d{{3}}[\d.,]*)* (?:[eE][-+]?\d+)? )
    (?P<after> \ ? (?: °?[^\W\d]{{1,6}}(?:/[^\W\d]{{1,3}})?[23]? | [%$"] | {_SIGN} ) )?""",
    re.VERBOSE,
)
_GLOSSED = re.compile(r"(.+?) ?[(（](.+)[)）]")
_GUARDED_FORMULA = re.compile(r"""(^|;[ "]*)'(?=[ "]*[-=+@＝＋－＠])""")
_GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(\{mark}\d{{2}})*(\{mark}\d{{3}})+") for mark in ".,"}


def tidy(text: str) -> str:
    """The text without stray spaces, invisible marks, or the apostrophe that keeps a formula text."""
    text = " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())
    return _GUARDED_FORMULA.sub(r"\1", text) if "'" in text else text


def word_key(text: str) -> str:
    """The same for every way of typing one word: Yes, yes, ＹＥＳ and “yes.”"""
    return (text if _PLAIN.fullmatch(text) else unicodedata.normalize("NFKC", tidy(text))).casefold().rstrip(".")


def name_key(name: str) -> str:
    """The same for every way of typing one column name: bill_length and Bill Length."""
    return re.sub(r"[\s_]", "", word_key(name))


def halves(texts: Sequence[str]) -> dict[str, int]:
    """The place of 青绿 (green) under both 青绿 and green. A half that two texts share stands for neither."""
    pairs = [
        (half, place)
        for place, text in enumerate(texts)
        if (both := _GLOSSED.fullmatch(text[:200]))
        for half in both.groups()
    ]
    uses = Counter(word_key(half) for half, _ in pairs)
    return {half: place for half, place in pairs if uses[word_key(half)] == 1}


def is_missing(text: str, among_numbers: bool = False) -> bool:
    key = word_key(text)
    return key in MISSING or (among_numbers and key in _ALSO_MISSING_AMONG_NUMBERS)


def parse_number(text: str, decimal: str = ".") -> float:
    """The number in a cell, or NaN. `decimal` only settles cells that read both ways, such as 1,234."""
    parts = _split_number(text)
    if parts is None:
        return math.nan
    digits = re.sub("[' ]", "", parts["digits"]).rstrip(".")
    mark = _decimal_mark(digits) or decimal
    whole, _, fraction = digits.partition(mark)
    other = "," if mark == "." else "."
    if (other in whole and not _GROUPED[other].fullmatch(whole)) or (fraction and not fraction.isdecimal()):
        return math.nan
    # A percentage moves the point. Dividing by 100 would round a second time: 1.1 / 100 is not 0.011.
    exponent = int((parts["exponent"] or "e0")[1:]) - (2 if parts["percent"] else 0)
    value = float(f"{whole.replace(other, '')}.{fraction}e{exponent}")
    negative = parts["open"] or "-" in (parts["sign"], parts["inner_sign"], parts["trailing_sign"])
    return (-value if negative else value) if math.isfinite(value) else math.nan


def typed_number(text: str, whole: bool = False) -> float:
    """A number typed by hand, which may be a fraction such as −1/2. In a file, that is more likely a date."""
    if whole and not math.isnan(value := parse_number(text, decimal="," if "." in text else ".")):
        return value  # 1,000 and 1.000 can only be a thousand.
    if reads_both_ways(text):
        raise DataError(
            tr("{text} can be read in two ways. Write it with a point, or without the comma.", text=quoted(text))
        )
    spelt = _FRACTION_SIGN.sub(lambda sign: " " + unicodedata.normalize("NFKC", sign[0]), text)
    if len(spelt) < 200 and (parts := _FRACTION.fullmatch(spelt.strip())) and (below := Fraction(parts["below"])):
        exact = (Fraction(parts["units"] or 0) + Fraction(parts["above"]) / below) * (-1 if parts["minus"] else 1)
        value = float(exact)
    else:
        value = parse_number(text)
    if not math.isfinite(value):
        raise DataError(tr("{text} is not a number.", text=quoted(text)))
    return value


def is_number(text: str) -> bool:
    return bool(_PLAIN_NUMBER.fullmatch(text)) or not math.isnan(parse_number(text))


def is_measurement(text: str) -> bool:
    """A number, with or without a unit."""
    return is_number(text) or ((parts := split_unit(text)) is not None and not _is_numbered_word(parts))


def split_unit(text: str) -> tuple[str, str, str] | None:
    """("", "5.1", " cm") from "5.1 cm", and ("$", "-3", "") from "-$3". None where there is no number."""
    if _PLAIN_NUMBER.fullmatch(text):
        return "", text, ""
    parts = _WITH_UNIT.fullmatch(text.strip()) if len(text) < 50 and not _RAISED_DIGIT.search(text) else None
    if parts is None or not is_number(number := parts["minus"] + parts["number"]):
        return None
    return parts["before"] or "", number, parts["after"] or ""


def _is_numbered_word(parts: tuple[str, str, str]) -> bool:
    """特征1 is a column's name, as x1 is."""
    return parts[0].strip().isalpha() and len(parts[1]) == 1


def decimal_mark_of(cells: Iterable[str]) -> str | None:
    """The decimal mark that most of these cells prove, if any do."""
    numbers = filter(None, map(_split_number, cells))
    marks = [_decimal_mark(parts["digits"].rstrip(".")) for parts in numbers]
    return max(".,", key=marks.count) if any(marks) else None


def reads_both_ways(text: str) -> bool:
    """Is this like 1,234, which is a thousand times larger in London than in Paris?"""
    parts = _split_number(text)
    return parts is not None and "," in parts["digits"] and _decimal_mark(parts["digits"]) is None


def _split_number(text: str) -> re.Match[str] | None:
    if not text.isascii():
        if _RAISED_DIGIT.search(text):
            return None
        text = unicodedata.normalize("NFKC", text).translate(str.maketrans("−–—’。", "---'."))
    return _DRESSED_NUMBER.fullmatch(text.strip(" \t\n\0").removeprefix("'")) if len(text) < 400 else None


def _decimal_mark(digits: str) -> str | None:
    marks = [character for character in digits if character in ".,"]
    if len(set(marks)) == 2:
        return marks[-1]
    if len(marks) > 1:
        return "," if marks[0] == "." else "."
    return marks[0] if marks and not _GROUPED[marks[0]].fullmatch(digits) else None
