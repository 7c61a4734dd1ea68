"""Each language's file against the template, and the source against the catalogue."""

import ast
import re
from pathlib import Path

import polib
import pytest

from perceptron.locales import FOLDER, catalogue, in_language, language_names
from perceptron.paths import APP
from tools import messages

TEMPLATE = polib.pofile(FOLDER / "messages.pot")
each_language = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.stem)

# Single words that both the scripts and Python use, with one meaning. For a second meaning, Python has `tr_as`.
SHARED_WORDS = {
    "Export",
    "Features",
    "Gram",
    "Lessons",
    "More",
    "Practise",
    "Sheet",
    "Show",
    "Undo",
    "test",
    "threshold",
}


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def sources(*endings):
    paths = [*APP.glob("pages/*"), *FOLDER.parent.rglob("*")]
    return [path for path in paths if path.suffix in endings and not {"dist", "app"} & {*path.relative_to(APP).parts}]


@each_language
def test_no_message_is_missing_or_unused(path):
    wanted = {(entry.msgid_with_context, entry.msgid_plural) for entry in TEMPLATE}
    found = {(entry.msgid_with_context, entry.msgid_plural) for entry in polib.pofile(path).translated_entries()}
    assert {"missing": wanted - found, "unused": found - wanted} == {"missing": set(), "unused": set()}


@each_language
def test_the_file_is_as_the_tool_writes_it(path):
    assert path.read_text("utf-8") == messages.updated(path), f"Run `python -m tools.messages {path.stem}`."


@each_language
def test_a_translation_keeps_its_placeholders_and_markup(path):
    def marks(text):
        return placeholders(text), text.count("**"), text.count("$"), text.count("`")

    for entry in polib.pofile(path).translated_entries():
        for form in entry.msgstr_plural.values() or [entry.msgstr]:
            assert marks(form) == marks(entry.msgid_plural or entry.msgid), entry.msgid


def test_chinese_has_full_width_punctuation_and_one_term_for_one_thing():
    text = "\n".join(entry.msgstr + "".join(entry.msgstr_plural.values()) for entry in polib.pofile(FOLDER / "zh.po"))
    assert re.findall(r"[一-鿿][,.:;?!]|[,;?!][一-鿿]", text) == []
    assert re.findall("感知器|权重|偏差|标签|学习速率|错分|批大小", text) == []


def test_a_word_has_one_meaning_in_the_scripts_and_in_python():
    def languages_of(entry):
        return {path.endswith(".py") for path, _ in entry.occurrences}

    shared = {entry.msgid for entry in TEMPLATE if entry.msgid.isalpha() and len(languages_of(entry)) == 2}
    assert shared <= SHARED_WORDS


def test_the_browser_gets_only_the_messages_of_the_scripts():
    with in_language("zh"):
        assert (catalogue()["Play"], catalogue()["{n} update to come"]) == (["播放"], ["共 {n} 次更新"])
        assert "Upload a table or a saved experiment" not in catalogue()
    assert catalogue() == {}


def test_a_new_language_is_one_file(tmp_path):
    assert language_names()["zh"] == "简体中文"
    french = polib.pofile(messages.updated(tmp_path / "fr.po"))
    assert (french.metadata["X-Own-Name"], len(french.untranslated_entries())) == ("français", len(TEMPLATE))


def escapes_in_python(path: Path):
    """Sentences outside the catalogue, and translated texts that are glued to others."""

    def is_message(node):
        names = {"tr", "tr_as", "plural", "translatable"}
        return isinstance(node, ast.Call) and getattr(node.func, "id", "") in names

    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    known = {node.value for node in nodes if isinstance(node, ast.Expr)}  # docstrings
    known |= {argument for node in nodes if is_message(node) for argument in node.args}
    for node in nodes:
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in known
        if is_text and re.match(r"[A-Z][a-z]*( [a-z]+){3}", node.value):
            yield node.value
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add) and is_message(node.right):
            yield ast.unparse(node)
        elif isinstance(node, ast.FormattedValue):  # Babel does not look inside an f-string.
            calls = filter(is_message, ast.walk(node.value))
            yield from (ast.unparse(call) for call in calls if isinstance(call.args[0], ast.Constant))


def escapes_in_script(path: Path):
    code = re.sub(r"/\*.*?\*/|(?<![:/])//[^\n]*|new \w*Error\(.*?\);", "", path.read_text("utf-8"), flags=re.DOTALL)
    yield from re.findall(r'\$\{(?:tr|plural)\(.*|.*\.filter\(Boolean\)\s*\.join\(" "\)', code)
    known = {text for entry in TEMPLATE for text in (entry.msgid, entry.msgid_plural)}
    yield from (text for text in re.findall(r'["`]([A-Z][a-z]*(?: [a-z]+)+[^"`]*)', code) if text not in known)


def test_no_sentence_escapes_the_catalogue():
    found = [(path.name, text) for path in sources(".py") for text in escapes_in_python(path)]
    found += [(path.name, text) for path in sources(".js", ".ts") for text in escapes_in_script(path)]
    assert [each for each in found if "licence" not in each[1]] == []  # Licences stay in their own language.


def test_the_scan_finds_what_it_looks_for(tmp_path):
    (tmp_path / "a.py").write_text('show("This is a sentence.", first + tr("Two."), f"{tr(\'Three.\')} {x}")')
    (tmp_path / "a.js").write_text('show("Not in the catalogue");\nshow(`${tr("Play")} ${x}`); // "Only a comment"')
    assert (len([*escapes_in_python(tmp_path / "a.py")]), len([*escapes_in_script(tmp_path / "a.js")])) == (3, 2)
