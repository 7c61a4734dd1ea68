"""Rows as people type them from books and programs, rewritten as plain rows.

Each rewriting applies only where every line that is judged calls for it.
"""

import re

from perceptron.datasets.cells import is_number
from perceptron.datasets.limits import check_table_size

JUDGED_CHARACTERS = 5_000
_NUMBER = r"[-−+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d+)?"
_LABEL = r"""['"]?[-−+]?[\w.-]*['"]?"""

# What a program writes around a list of rows, as in `data = np.array([…])`.
_WRAPPED_LIST = re.compile(
    r"\s*(?:[\w.\[\] ]{1,60}(?:=|<-)\s*)?(?:[\w.]+\(\s*(?=\[))?(?P<list>[\[({].*[\])}])[;\s]*", re.S
)
_CODE_COMMENT = re.compile(r"(?:#|//|% )[^\n]*")
_BRACKETED_ROW = re.compile(rf"\s*(?:{_LABEL}[\s,:]*)?[(\[{{（]+ *{_NUMBER} *[ ,;] *{_NUMBER}")
_QUOTED_POINT = re.compile(rf'"[(\[]{_NUMBER}(?:, *{_NUMBER})+[)\]]"[,;\t] *{_LABEL}')
TWO_POINTS = re.compile(r"\([-−+\d. ]+,[-−+\d., ]+\)[ ,]*\([-−+\d. ]+,")
_ROW_BREAK = re.compile(r"(?<=[\])}]),? *(?=[\[({])")
_TOKEN = re.compile(r"""'[^'\n]*'|"[^"\n]*"|[^][(){}（）,;:：\s]+""")
_ARROW = re.compile(r"[-=]+>|[→⇒]")
_TIME = re.compile(r"(?<![\d.])\d\d?:[0-5]\d(?![\d.])")
_LABEL_MARK = r"(?:[-=]+>|[:：→⇒=])"
_MARKED_ROWS = (
    re.compile(rf" *{_NUMBER}(?:[, \t]+{_NUMBER})* *{_LABEL_MARK} *{_LABEL} *"),
    re.compile(rf" *{_LABEL} *{_LABEL_MARK} *{_NUMBER}(?:[, \t]+{_NUMBER})+ *"),
)
_SECOND_SEPARATOR = re.compile(rf" *({_NUMBER}(?:, ?{_NUMBER})+) *[;\t] *{_LABEL} *")
_ROWS_ON_ONE_LINE = re.compile(rf"(?:{_NUMBER}(?:(?:, *| +){_NUMBER}){{2,}} *(?:; *|$)){{2,}}")
_QUOTED_LINE = re.compile(r'^"((?:[^"\n]|"")*+)"[,;]* *$', re.MULTILINE)
_ROW_END = re.compile(r";[ \t]*$", re.MULTILINE)
# In "1. 2. 3.", as NumPy prints a row, the first number is a value.
_ITEM_NUMBER = re.compile(r"^ *[(（]?(\d{1,9})(?:[、)）]|\. (?!.*\d\.(?!\d))) *(?=[^\s,;|、][^、\n]*$)", re.MULTILINE)
_LISTED_ROW = re.compile(r" *[^\s,;、]+(?: *、 *[^\s,;、]+)+ *")


def as_plain_rows(text: str) -> str:
    for rewrite in (
        _unquoted,
        _unnumbered,
        _without_list_commas,
        _without_list_brackets,
        _without_row_ends,
        _without_row_marks,
    ):
        text = rewrite(text)
    return text


def _judged_lines(text: str) -> list[str]:
    """The first lines, without the very first, which may be a header."""
    lines = text[:JUDGED_CHARACTERS].split("\n")[: -1 if len(text) > JUDGED_CHARACTERS else None]
    lines = [line for line in lines if line.strip()]
    return lines[1:20] or lines


def _unquoted(text: str) -> str:
    """A spreadsheet that took each line for one cell saves it in quotation marks."""
    lines = _judged_lines(text)
    if not lines or not all(_QUOTED_LINE.fullmatch(line) and re.search(r"[,;\t ]", line) for line in lines):
        return text
    return _QUOTED_LINE.sub(lambda line: line[1].replace('""', '"'), text)


def _unnumbered(text: str) -> str:
    """Rows that are numbered as the items of a list, as in 1) 3, 3, 1."""
    lines = _judged_lines(text)
    numbers = [item and int(item[1]) for item in map(_ITEM_NUMBER.match, lines)]
    if len(lines) < 2 or all(numbers != [*range(first, first + len(lines))] for first in (1, 2)):
        return text
    top = text[:JUDGED_CHARACTERS].lstrip("\n").partition("\n")[0]
    above, own = (_with_commas(_ITEM_NUMBER.sub("", line)).count(",") + 1 for line in (top, lines[0]))
    # A wider header names the numbers as a column. Beside only two cells, they may well be a feature.
    return _ITEM_NUMBER.sub("", text) if own >= max(above, 3) else text


def _without_list_commas(text: str) -> str:
    """Chinese has a comma of its own for lists, as in 3、3、1."""
    lines = _judged_lines(text)
    return text.replace("、", ",") if lines and all(map(_LISTED_ROW.fullmatch, lines)) else text


def _without_list_brackets(text: str) -> str:
    """[[3, 3, 1], [4, 3, 1]] as in Python, or [3 3 1; 4 3 1] as in MATLAB, on any number of lines."""
    if not re.search(r"[\[({]", text[:200]):
        return text
    wrapped = _WRAPPED_LIST.fullmatch(_CODE_COMMENT.sub("", text))
    if wrapped is None or "=" in wrapped["list"]:
        return text
    opening = wrapped["list"][:JUDGED_CHARACTERS]
    if re.match(r"[\[({]\s*[\[({]", opening) or _ROW_BREAK.search(opening):
        # Only a bracket ends a row, since a program may wrap a long one.
        rows = _ROW_BREAK.split(" ".join(wrapped["list"].split()))
    elif re.fullmatch(r"\[[^\[\]]*\]", wrapped["list"]):
        rows = re.split(r";[ \t]*\n?|\n", wrapped["list"])
    else:
        return text
    check_table_size(len(rows), 1)
    return "\n".join(map(_with_commas, rows))


def _without_row_ends(text: str) -> str:
    """MATLAB and C end a row with a semicolon. A spreadsheet adds them too, for its empty columns."""
    if _ROWS_ON_ONE_LINE.fullmatch(text[:JUDGED_CHARACTERS].strip()):
        return text.replace(";", "\n")
    lines = _judged_lines(text)
    if not any(map(_ROW_END.search, lines)) or any(";" in line.rstrip("; \t") for line in lines):
        return text
    return re.sub(r"(?<![; \t])[; \t]++$", "", text, flags=re.MULTILINE)


def _without_row_marks(text: str) -> str:
    """Points with brackets, as in (3, 3) +1, or with a mark beside the label, as in 3, 3 → 1."""
    if all(map(_QUOTED_POINT.fullmatch, _judged_lines(text))):
        text = text.replace('"', "")
    lines = _judged_lines(text)
    has_brackets = all(map(_BRACKETED_ROW.match, lines)) and not any("=" in _ARROW.sub("", line) for line in lines)
    has_marks = any(all(map(row.fullmatch, lines)) for row in _MARKED_ROWS) and not all(map(_TIME.search, lines))
    # 1.5,2;1 has two separators, but 1,5;1 has a decimal comma.
    features = [row[1] for row in map(_SECOND_SEPARATOR.fullmatch, lines) if row]
    has_two_separators = len(features) == len(lines) and not all(map(is_number, features))
    if not lines or any(map(TWO_POINTS.search, lines)) or not (has_brackets or has_marks or has_two_separators):
        return text
    check_table_size(text.count("\n") - text.count("\n\n") - 1, 1)
    rows = [_with_commas(line) for line in text.split("\n")]
    top = next((place for place, row in enumerate(rows) if row), 0)
    names = rows[top].split(",")
    if len(names) == 2 and not any(map(is_number, names)):  # One name stands above all of a point's numbers.
        rows[top] = f"{names[0]}," * _with_commas(lines[-1]).count(",") + names[1]
    return "\n".join(rows)


def _with_commas(row: str) -> str:
    cells = (token.strip("'\"") for token in _TOKEN.findall(_ARROW.sub(" ", row).replace("=", " ")))
    return ",".join(f'"{cell}"' if "," in cell else cell for cell in cells)
