"""Each use of Streamlit beyond its documented API, by name, so that an upgrade says what it broke."""

import re
from dataclasses import fields
from types import SimpleNamespace

import pytest
from streamlit import config
from streamlit.runtime import Runtime
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.runtime import AsyncObjects
from streamlit.runtime.scriptrunner import ScriptRunContext
from streamlit.runtime.scriptrunner_utils.script_requests import RerunData, ScriptRequests
from streamlit.runtime.session_manager import SessionManager
from streamlit.web import cli

from perceptron.paths import APP
from perceptron.ui import internals


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (Runtime, "bidi_component_registry"),
        (Runtime, "media_file_mgr"),
        (Runtime, "is_active_session"),
        (Runtime, "close_session"),
        (Runtime, "_get_async_objs"),
        (SessionManager, "get_session_info"),
        (AsyncObjects, "eventloop"),
        (MediaFileManager, "add"),
        (MemoryUploadedFileManager, "remove_file"),
        (cli, "main"),
    ],
)
def test_streamlit_still_has(owner, name):
    assert hasattr(owner, name)


def test_a_closed_tabs_state_can_be_reached():
    assert "_session_mgr" in Runtime.__init__.__code__.co_names
    assert {"_session_state", "_fragment_storage"} <= set(AppSession.__init__.__code__.co_names)


def test_a_run_knows_its_tab_its_uploads_and_its_waiting_input(monkeypatch):
    known = {each.name for each in fields(ScriptRunContext)}
    assert {"session_id", "uploaded_file_mgr", "script_requests", "fragment_ids_this_run"} <= known
    requests = ScriptRequests()
    monkeypatch.setattr(internals, "get_script_run_ctx", lambda: SimpleNamespace(script_requests=requests))
    assert not internals.is_input_waiting()
    requests.request_rerun(RerunData())
    assert internals.is_input_waiting()


def test_large_files_that_differ_in_one_byte_are_served_apart():
    files, content = MediaFileManager(MemoryMediaFileStorage("/media")), bytearray(4_000_000)
    first = files.add(bytes(content), "text/csv", "place")
    content[1_000_000] = 1
    assert files.add(bytes(content), "text/csv", "place") != first


def test_the_users_own_config_file_is_read_after_the_apps(monkeypatch):
    ours = APP / ".streamlit" / "config.toml"
    monkeypatch.setattr(config, "_main_script_path", str(APP / "app.py"))
    monkeypatch.setattr(config, "get_config_files", config.get_config_files)  # It is put back afterwards.
    assert config.get_config_files("config.toml")[-1] == str(ours)
    internals.use_as_defaults(ours)
    assert config.get_config_files("config.toml")[0] == str(ours)


def test_no_other_file_reaches_inside_streamlit():
    inside = re.compile(
        r"streamlit\.(?!delta_generator import DeltaGenerator|components\.v1)\w+.* import|streamlit import"
    )
    files = [*(APP / "perceptron").rglob("*.py"), *(APP / "pages").glob("*.py")]
    assert [path.name for path in files if inside.search(path.read_text("utf-8"))] == ["internals.py"]
