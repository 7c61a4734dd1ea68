"""The JavaScript modules as one string, which is what a component and an offline page both need.

Top-level names are unique across the modules, so joining them takes no build step.
"""

import re
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)


@cache
def script(entry: str) -> str:
    modules: dict[str, str] = {}

    def add(name: str) -> None:
        source = (FOLDER / "js" / name).read_text("utf-8")
        for needed in _IMPORT.findall(source):
            if needed not in modules:
                add(needed)
        modules[name] = _NAMED_EXPORT.sub("", _IMPORT.sub("", source))

    add(entry)
    return "\n".join(modules.values())


@cache
def styles() -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted((FOLDER / "css").glob("*.css")))
