"""One small table, in the many ways that people save it."""

import io
import zipfile
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

import numpy as np
import openpyxl
import pytest
import xlwt
from hypothesis import example, given
from hypothesis import strategies as st

from perceptron import DataError
from perceptron.datasets import limits
from perceptron.datasets.cells import parse_number
from perceptron.datasets.describing import describe
from perceptron.datasets.readers import splitting, workbook_size
from perceptron.datasets.readers.options import ReadOptions
from perceptron.datasets.readers.table_file import TableFile
from tests.making import data_of, file_of

pytestmark = pytest.mark.usefixtures("either_splitter")

X = [[1.5, -2.25], [0.5, 3.0], [1250.75, 4.5], [-3.5, 0.125], [2.5, 1.5], [4.25, -1.0]]
y = [1, -1, 1, -1, -1, 1]
ROWS = [[*x, "yes" if sign > 0 else "no"] for x, sign in zip(X, y, strict=True)]
HEADER = ["width", "height", "ok"]


def table(separator=",", header=HEADER, rows=ROWS, cell=str):
    return "".join(separator.join(map(cell, row)) + "\n" for row in ([header] if header else []) + rows)


def numbers_as(style):
    return lambda cell: cell if isinstance(cell, str) else style(cell)


def xlsx(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def xls(rows):
    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("data")
    for (i, j), cell in np.ndenumerate(np.array(rows, dtype=object)):
        sheet.write(i, j, cell)
    book.save(file)
    return file.getvalue()


COMMAS = numbers_as(lambda x: str(x).replace(".", ","))
CHINESE = table(header=["宽度", "高度", "好瓜"]).replace("yes", "是").replace("no", "否")
FORMS = {
    "clean": table(),
    "no header": table(header=None),
    "tabs": table("\t"),
    "a line for each column": table(header=None, rows=list(zip(["width", "height", "label"], *ROWS, strict=True))),
    "bars": table("|"),
    "aligned": table(" ", cell=lambda cell: f"{cell:>9}"),
    "names with spaces": table("  ", header=["petal width", "petal height", "ok"]),
    "spaces and tabs": table(" ", header=None).replace(" y", "\ty").replace(" n", "\tn"),
    "numbers packed in one cell": xlsx(data=[[f"{a} {b}", label] for a, b, label in ROWS]),
    "spaces, then a comma": "".join(f"{a} {b},{label}\n" for a, b, label in ROWS),
    "many blank rows": table() + ",,\n" * 5_000,
    "stray spaces": table(" , "),
    "quoted": table(cell=lambda cell: f'"{cell}"'),
    "semicolons and decimal commas": table(";", cell=COMMAS),
    "spaces and decimal commas": table(" ", header=None, cell=COMMAS),
    "quoted decimal commas": table(cell=lambda cell: f'"{COMMAS(cell)}"'),
    "thousands": table("\t", cell=numbers_as("{:,}".format)),
    "thousands points": table(";", cell=numbers_as(lambda x: f"{x:,}".translate(str.maketrans(",.", ".,")))),
    "units": table(cell=numbers_as("{} cm".format)),
    "real minus": table().replace("-", "−"),
    "Windows": table().replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": table().replace("\n", "\r"),
    "UTF-16": CHINESE.encode("utf-16"),
    "GBK": CHINESE.encode("gbk"),
    "Chinese commas": CHINESE.replace(",", "，"),
    "Chinese list commas": CHINESE.replace(",", "、"),
    "Chinese full stops": CHINESE.replace(",", "，").replace(".", "。").replace("-", "—"),
    "a numbered list": "".join(f"{k}) {a}, {b}, {label}\n" for k, (a, b, label) in enumerate(ROWS, 1)),
    "a list numbered with points": "".join(f"{k}. {a} {b} {c}\n" for k, (a, b, c) in enumerate(ROWS, 1)),
    "a numbered list in Chinese": "".join(f"{k}、（{a}，{b}） {c}\n" for k, (a, b, c) in enumerate(ROWS, 1)),
    "title": "Fruit, measured\n\n" + table(),
    "padded title": "Fruit,,,,\n,,,,\n" + table().replace("\n", ",,\n"),
    "title and no header": "Homework 3\n" + table(" ", header=None),
    "comments": "# made by hand\n% twice\n" + table().replace("no\n", "no\n# checked, twice, by, us\n", 1),
    "header in a comment": "# " + table(" "),
    "units row": table(rows=[["(cm)", "(cm)", ""], *ROWS]),
    "blank rows and columns": "\n\n" + table(",,").replace("no\n", "no\n\n,,,,\n"),
    "ragged ends": table().replace("yes\n", "yes,\n"),
    "totals": table() + "Total,5.875,\n",
    "closing remark": table(" ") + "Source: measured by the class of this year\n",
    "mixed case": table().replace("yes", "YES", 1).replace("no", " No", 1),
    "pandas index": table(header=["", *HEADER], rows=[[k, *row] for k, row in enumerate(ROWS)]),
    "pandas' numbered header": table(header=[0, 1, 2]),
    "R row names": table(" ", rows=[[k + 1, *row] for k, row in enumerate(ROWS)]),
    "label first": table(header=["ok", "width", "height"], rows=[[row[2], *row[:2]] for row in ROWS]),
    "true and false": table().replace("yes", "TRUE").replace("no", "FALSE"),
    "plus and minus": table().replace("yes", "+").replace("no", "-"),
    "Markdown": "| a | b | ok |\n|---|---|---|\n" + "".join(f"| {a} | {b} | {c} |\n" for a, b, c in ROWS),
    "xlsx": xlsx(notes=[["Read me"]], data=[["Fruit"], [], [None, *HEADER], *([None, *row] for row in ROWS)]),
    "xls": xls([HEADER, *ROWS]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_numbers(form, read):
    data = read(FORMS[form])
    assert (data.X.tolist(), data.y.tolist()) == (X, y)


def test_names_and_sheets(read):
    data = read(FORMS["GBK"])
    assert (data.feature_names, data.label, data.classes) == (["宽度", "高度"], "好瓜", ("否", "是"))
    book = xlsx(first=[HEADER, *ROWS], second=[HEADER, *ROWS[:3]])
    assert (len(read(book)), len(read(book, sheet="second"))) == (6, 3)


@pytest.mark.parametrize("stray", ["", "?", "NA", "oops", "inf", "#DIV/0!", "-"])
@pytest.mark.parametrize("header", [HEADER, None])
@pytest.mark.parametrize("row", [0, 3])
def test_a_stray_cell_costs_one_counted_row(stray, header, row):
    data = data_of(table(header=header, rows=[*ROWS[:row], [stray, 1, "no"], *ROWS[row:]]))
    assert data.used.X.tolist() == X
    assert "Left out: 1 row with a missing value." in describe(data)


@pytest.mark.parametrize(
    ("text", "value"),
    [("1 234,5", 1234.5), ("(2.5)", -2.5), ("$1,200.50", 1200.5), ("45%", 0.45), ("１２", 12), ("1,5e3", 1500)],
)
def test_dressed_numbers(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize("text", ["1.2.3", "01.02.2024", "2024-01-02", "1,2,3", "1_000", "e5", "1e999"])
def test_what_is_no_number(text):
    assert np.isnan(parse_number(text))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("a,b,label\n", "no rows"),
        ("1\n2\n3\n", "one column"),
        ("0,0,1\n0,1,1\n1,0,1\n", "only one class"),
        ("sex,age,bought\n" + "m,30,yes\nf,41,yes\n" * 20, "only one class"),
        ("1.5,2.5\n2.5,3.5\n3.5,4.75\n", "No column holds classes"),
        (bytes(range(256)) * 8, "binary"),
        (b"\x89PNG\r\n\x1a\n" + bytes(100), "binary"),
        ("% iris\n@relation r\n@attribute a real\n@data\n1,a\n2,b\n", "ARFF"),
        ("+1 1:0.5 3:1\n-1 2:0.25\n", "LIBSVM"),
        ('[{"a": 1, "y": 0}]', "JSON"),
        (FORMS["xlsx"][:900], "damaged"),
        (table() + "1,2,no,3,4,5,6\n", "Line 8 has 7 cells"),
        (table() + "1,2,5,no\n", "Line 8 has 4 cells"),
        (table() + '1,"2,no\n', "quotation mark"),
        ("a\tb\ty\n1,234\t1\t0\n2,500\t2\t1\n", "decimal comma or a thousands comma"),
    ],
)
def test_a_refusal_names_its_cause(content, cause, read):
    with pytest.raises(DataError, match=cause):
        read(content)


def test_a_workbook_that_makes_the_parser_panic(read):
    content = bytearray(FORMS["xls"])
    content[1477] = 255
    with pytest.raises(DataError, match="damaged"):
        read(bytes(content))


def test_each_limit_is_named(read, monkeypatch):
    def refusal(content):
        with pytest.raises(DataError) as error:
            read(content)
        return str(error.value)

    assert "50 MB" in refusal(b"1" * (limits.MAX_FILE_BYTES + 1))
    assert "1,000,000" in refusal("1,0\n2,1\n" * 500_001)
    assert "1,001 features" in refusal("".join(f"{k}.5," * 1001 + f"{k % 2}\n" for k in range(4)))
    assert "2,000" in refusal(("1," * 2001 + "1\n") * 3)
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(file)
    assert "far-away" in refusal(file.getvalue())
    monkeypatch.setattr(workbook_size, "MAX_UNPACKED_BYTES", 2**20)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 2**21)
    assert "unpacks to more" in refusal(file.getvalue())
    for module in (limits, splitting):
        monkeypatch.setattr(module, "MAX_CELLS", 1000)
    assert "cells" in refusal("1,2,0\n2,3,1\n" * 20_000)


def gives_data_or_a_data_error(content):
    with suppress(DataError):
        data = data_of(content).trainable()
        assert np.isfinite(data.used.X).all()
        assert set(data.used.y) in ({-1, 1}, {-1}, {1})
        assert describe(data)


PIECES = [
    *",;\t |\n\n\n\r\"'#%-.e01",
    "1,5",
    "2.5",
    "1e308",
    "9" * 30,
    "NA",
    "id",
    "label",
    "yes",
    "True",
    "好",
    "\0",
    "²",
]


@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join) | st.text(max_size=40) | st.binary(max_size=60))
def test_fuzzed_text(content):
    gives_data_or_a_data_error(content)


@given(
    st.lists(st.lists(st.sampled_from(PIECES), min_size=2, max_size=4), min_size=2, max_size=8),
    st.sampled_from(",;\t "),
)
def test_fuzzed_grids(rows, separator):
    gives_data_or_a_data_error(table(separator, None, rows))


@given(
    st.sampled_from(list(FORMS)),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 3), st.binary(max_size=3)), max_size=3),
)
@example("xlsx", [(0.5, 1, b"")])
def test_fuzzed_damage(form, wounds):
    content = FORMS[form] if isinstance(FORMS[form], bytes) else FORMS[form].encode()
    for where, cut, new in wounds:
        place = int(where * len(content))
        content = content[:place] + new + content[place + cut :]
    gives_data_or_a_data_error(content)


@pytest.mark.parametrize("form", ["({},{}) {}", "({}, {}), {}", "[{},{},{}],", "(({}, {}), {})", "({},{}): {}"])
def test_points_in_brackets(form, read):
    data = read("\n".join(form.format(*row) for row in [(3, 3, "+1"), (4, 3.5, "+1"), (-1, 1, "-1")]))
    assert (data.X.tolist(), data.y.tolist()) == ([[3, 3], [4, 3.5], [-1, 1]], [1, 1, -1])


@pytest.mark.parametrize("text", ["10²", "2³", "1½"])
def test_a_raised_digit_is_not_one_more_digit(text):
    assert np.isnan(parse_number(text))


@pytest.mark.parametrize(
    "odd_row", ["1.5,2,0", "1.5,x7,0", "1.5,007,maybe", "", "1,2,3,4", "1,0x10,1", '"1",inf', ' +1 ,"2']
)
@pytest.mark.parametrize("place", [3, 200, 400])
def test_pyarrow_and_the_csv_module_agree(monkeypatch, odd_row, place):
    rows = [f"{k / 7},{k % 9},{k % 2}" for k in range(400)]
    content = "\n".join(["a,b,label", *rows[:place], odd_row, *rows[place:]])

    def outcome():
        try:
            table = file_of(content).table()
        except DataError as error:
            return str(error)
        return table.notes, [(column.name, column.cells()) for column in table.columns]

    first = outcome()
    monkeypatch.setattr(splitting, "LONG_TEXT", 10**9)
    assert outcome() == first


DECIMALS = st.builds(
    lambda digits, shift: f"{Decimal(digits).scaleb(shift):f}", st.integers(-(10**15), 10**15), st.integers(-24, 6)
)


@given(
    st.lists(
        DECIMALS | st.from_regex(r"-?[1-9]\.[0-9]{1,14}[eE][-+]?[0-9]{1,2}", fullmatch=True),
        min_size=4,
        max_size=8,
        unique=True,
    )
)
@example(["0.000000001234567", "1.1", "123456789012.345", "1.23456789012345e-7"])
def test_every_number_is_exactly_the_float_of_its_text(texts):
    lines = [f"{text};${text};{text}%;{text.replace('.', ',')} kg;{k % 2}" for k, text in enumerate(texts)]
    file = TableFile.open("\n".join(["a;b;c;d;label", *lines]).encode(), "")
    plain, priced, percent, _, _ = (
        column.cells() for column in replace(file, options=ReadOptions(decimal=".")).table().columns
    )
    assert plain == priced == [*map(float, texts)]
    assert percent == [float(Decimal(text).scaleb(-2)) for text in texts]
    assert replace(file, options=ReadOptions(decimal=",")).table().column("d").cells() == plain
