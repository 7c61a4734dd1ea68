"""What a column's name gives away."""

import re

from perceptron.datasets.cells import word_key


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


LABEL_NAMES = _words(
    "label labels class classes classlabel target outcome species variety diagnosis survived "
    "output klasse classe clase etiqueta 好瓜 类别 标签 分类 класс"
)
# These name a label often, and a feature too often to outweigh the column's place and contents.
LIKELY_LABEL_NAMES = _words(
    "y d t disease result category type status decision response admitted approved churn default play "
    "purchased passed spam 结果"
)
SPLIT_WORDS = _words("train training test testing val valid validation dev")
CLASS_WORDS = _words("0 1 -1 yes no y n true false positive negative 是 否")
_ID_NAMES = _words(
    "name 姓名 # № id idx index no nr num row rowid rownum rownames rownumber rowno sno slno srno serial "
    "serialno serialnumber samplecodenumber idnumber uuid key 编号 序号 学号 番号 번호 номер"
)
_COUNTED_THINGS = _words(
    "i number obs observation sample case record instance example point item entry student "
    "patient subject participant person customer 样本 点"
)
_ID_ENDING = re.compile(r"(?i:[ _.-](id|no|nr|idx)\.?|^id[ _].*|编号|序号|^unnamed: \d+)$|[a-z](Id|ID|No)$")


def bare(name: str) -> str:
    """The name without spacing, or a gloss in brackets."""
    return re.sub(r"[\s_.-]|\(.*\)", "", word_key(name))


def names_an_id(name: str) -> bool:
    glued = bare(name).endswith("id") and bare(name)[:-2] in {*_COUNTED_THINGS, "user", "passenger"}
    return glued or bare(name) in _ID_NAMES - {"index", "num"} or _ID_ENDING.search(name) is not None


def may_name_a_counter(name: str) -> bool:
    """Names such as "student" or "index", which mean an id only above 1, 2, 3, …"""
    return re.sub("(number|index|#)$", "", bare(name)) in {*_COUNTED_THINGS, *_ID_NAMES, ""}
