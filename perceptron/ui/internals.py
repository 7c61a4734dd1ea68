"""Every use of Streamlit beyond its documented API. `tests/ui/test_internals.py` names each one."""

import sys
from contextlib import suppress
from pathlib import Path

import streamlit as st
from streamlit import config
from streamlit.components.v2.types import ComponentRenderer
from streamlit.runtime import Runtime, memory_media_file_storage
from streamlit.runtime.scriptrunner import get_script_run_ctx

from perceptron.board import bundle
from perceptron.memo import once

# Streamlit tells large files apart by three samples of their bytes. After an edit elsewhere in a table, it would serve
# the old points or the old download, or those of another user. This makes it digest every byte.
memory_media_file_storage._PARTIAL_HASH_THRESHOLD = sys.maxsize  # type: ignore[misc]


def component(name: str) -> ComponentRenderer:
    """Registers `NAME.entry.js` once for each registry, since every `AppTest` run brings a new one."""
    registry = Runtime.instance().bidi_component_registry
    return once(registry, name, lambda: st.components.v2.component(name, js=bundle.script(name)))


def publish(content: bytes, place: str) -> str:
    """Streamlit serves it from memory, at an address made from its digest, and drops it once it is out of use."""
    files = Runtime.instance().media_file_mgr
    return files.add(content, "application/octet-stream", place, is_for_static_download=True)


def forget_upload(file_id: str) -> None:
    """Otherwise Streamlit holds an uploaded file until the tab closes."""
    if (context := get_script_run_ctx()) and hasattr(context.uploaded_file_mgr, "remove_file"):
        context.uploaded_file_mgr.remove_file(context.session_id, file_id)


def is_input_waiting() -> bool:
    """Has the user done something since this run began? If Streamlit no longer tells, the input waits its turn."""
    requests = getattr(get_script_run_ctx(), "script_requests", None)
    return getattr(getattr(requests, "_state", None), "name", "CONTINUE") != "CONTINUE"


def is_fragment_run() -> bool:
    return bool(getattr(get_script_run_ctx(), "fragment_ids_this_run", None))


def tab_id() -> str:
    context = get_script_run_ctx()
    return context.session_id if context else ""


def is_connected(tab: str) -> bool:
    return not Runtime.exists() or bool(Runtime.instance().is_active_session(tab))


def close_tab(tab: str) -> None:
    """Drops all that Streamlit holds for a tab. If this stops working, Streamlit does it in its own time."""

    def close() -> None:
        with suppress(AttributeError):
            if not is_connected(tab) and (info := runtime._session_mgr.get_session_info(tab)):
                runtime.close_session(tab)
                # A variable in the runtime's loop still refers to the last session that it served.
                info.session._session_state = type(info.session._session_state)()
                info.session._fragment_storage.clear()

    with suppress(AttributeError, RuntimeError):
        runtime = Runtime.instance()
        runtime._get_async_objs().eventloop.call_soon_threadsafe(close)


def use_as_defaults(config_file: Path) -> None:
    """Streamlit reads the config file beside the app last, so that it beats the user's own. Read it first instead."""
    if usual := getattr(config, "get_config_files", None):
        config.get_config_files = lambda name: sorted(usual(name), key=lambda path: Path(path) != config_file)  # type: ignore[assignment]


def run_command(arguments: list[str], name: str) -> None:
    from streamlit.web import cli

    cli.main(arguments, prog_name=name)
