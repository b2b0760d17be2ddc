"""The manifest's promises, and the folder that a browser loads."""

import base64
import json
import re
import shutil
import sys
import time
import zipfile

import pytest

from askance import paths
from askance.system.extension_folder import is_current, refresh_extension_folder
from askance.system.local_server import DEFAULT_PORT
from support import ROOT, files_in, run, serving, until

MANIFEST = json.loads((paths.EXTENSION / "manifest.json").read_bytes())


def test_the_permissions_are_pinned():
    assert MANIFEST["permissions"] == ["activeTab", "contextMenus", "scripting", "storage"]
    assert MANIFEST["host_permissions"] == ["http://127.0.0.1/*"]
    assert MANIFEST["content_security_policy"] == {
        "extension_pages": "default-src 'self'; connect-src 'self' http://127.0.0.1:*"
    }
    assert MANIFEST["optional_host_permissions"] == ["*://*/*"]
    assert not [key for key in MANIFEST if re.match("content_scripts|web_accessible|externally|optional_p", key)]


def test_firefox_is_told_that_text_and_addresses_go_to_a_local_program():
    declared = MANIFEST["browser_specific_settings"]["gecko"]["data_collection_permissions"]
    assert declared == {"required": ["websiteContent", "browsingActivity"]}


def test_the_id_is_fixed_in_both_browsers():
    assert len(base64.b64decode(MANIFEST["key"], validate=True)) == 294  # a 2048-bit public key
    assert re.fullmatch(r"\{[0-9a-f-]{36}\}", MANIFEST["browser_specific_settings"]["gecko"]["id"])


def test_the_list_of_content_scripts_names_each_file_once():
    content = paths.EXTENSION / "content"
    listed = re.findall(r'"([\w/-]+\.(?:js|css))"', (content / "scripts.js").read_text("utf-8"))
    assert sorted(listed) == sorted(files_in(content).keys() - {"scripts.js", "automatic.js"})


def test_the_default_port_is_the_same_on_both_sides():
    assert f"DEFAULT_PORT = {DEFAULT_PORT};" in (paths.EXTENSION / "background/settings.js").read_text("utf-8")


def test_every_message_that_is_named_exists_and_every_message_is_used():
    messages = json.loads((paths.EXTENSION / "_locales/en/messages.json").read_bytes())
    files = [path for folder in (paths.EXTENSION, ROOT / "server") for path in folder.rglob("*.*")]
    source = "".join(path.read_text("utf-8") for path in files if path.suffix in (".js", ".py", ".html"))
    named = set(re.findall(r"""(?:\bsay\(|getMessage\(|data-say=)["'](\w+)["'](?! ~)""", source))
    assert len(named) > 100
    assert named <= messages.keys()
    built = r"name|description|\w+(Label|Meaning|Help|Signal|Text|Usual)|(reason|wikipedia_|addChromium|addFirefox)\w*"
    assert [key for key in messages if not re.fullmatch(built, key) and not re.search(rf"\b{key}\b", source)] == []


def test_the_store_packages_are_built_and_pass_the_linter(tmp_path):
    done = run("tools/package.js", tmp_path, program=shutil.which("node"), cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
    manifests = {}
    for browser in ("chromium", "firefox"):
        with zipfile.ZipFile(tmp_path / f"askance-{MANIFEST['version']}-{browser}.zip") as packed:
            assert {name for name in packed.namelist() if not name.endswith("/")} == files_in(paths.EXTENSION).keys()
            manifests[browser] = json.loads(packed.read("manifest.json"))
    assert not manifests["chromium"].keys() & {"key", "browser_specific_settings"}
    assert [list(manifest["background"]) for manifest in manifests.values()] == [
        ["service_worker", "type"],
        ["scripts", "type"],
    ]


def test_starting_refreshes_the_folder_and_keeps_the_readers_own_files(tmp_path):
    folder = tmp_path / "browser-extension"
    folder.mkdir()
    for name, content in {
        "manifest.json": "old",
        "old.js": "",
        "mine.txt": "mine",
        "copied-files.txt": "old.js",
    }.items():
        (folder / name).write_text(content)
    with serving(tmp_path) as server:
        assert str(folder) in server.request("GET", "/")[2].decode()
    found = files_in(folder)
    del found["copied-files.txt"], found["askance-firefox.zip"]
    assert found == files_in(paths.EXTENSION) | {"mine.txt": b"mine"}


def test_the_zip_for_firefox_holds_the_extension_alone_and_is_rewritten_only_if_it_differs(tmp_path, monkeypatch):
    monkeypatch.setenv("ASKANCE_HOME", str(tmp_path))
    archive = refresh_extension_folder() / "askance-firefox.zip"
    (archive.parent / "mine.txt").write_text("mine")
    first_bytes, first_file = archive.read_bytes(), archive.stat().st_ino
    monkeypatch.setattr(time, "time", lambda: 2_000_000_000)
    refresh_extension_folder()
    assert archive.stat().st_ino == first_file
    with zipfile.ZipFile(archive) as packed:
        assert {name: packed.read(name) for name in packed.namelist()} == files_in(paths.EXTENSION)

    archive.write_bytes(b"from an older version")
    assert not is_current()
    refresh_extension_folder()
    assert is_current()
    assert archive.read_bytes() == first_bytes


def test_a_home_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "file").touch()
    done = run("serve", "--port", 0, ASKANCE_HOME=tmp_path / "file")
    assert done.returncode == 1
    assert "Set ASKANCE_HOME" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
def test_the_bare_command_opens_its_page(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o755)
    with serving(tmp_path, arguments=(), BROWSER=browser) as server:
        until(opened.exists, seconds=20)
    assert opened.read_text() == f"http://127.0.0.1:{server.port}/\n"
