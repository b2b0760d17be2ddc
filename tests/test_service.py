"""Starting at log-in, stopping, and `askance doctor`. The service managers are stand-ins that record their calls."""

import os
import plistlib
import runpy
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from askance.system import local_server
from askance.system.autostart.launchd import LaunchAgent
from askance.system.autostart.manager import port_in
from askance.system.autostart.windows import RunKey
from support import EVIDENCE, free_port, run, serving, stand_in, until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it is about systemd")
STAND_IN = f"""#!{sys.executable}
import os, pathlib, re, shlex, subprocess, sys
here = pathlib.Path(sys.argv[0]).parent
with open(here / "calls", "a") as calls:
    print(*sys.argv[1:], file=calls)
if (here / "broken").exists():
    sys.exit("Failed to connect to bus")
if "bootstrap" in sys.argv and (here / "calls").read_text().count("bootstrap") < 2:
    sys.exit("Bootstrap failed: 5: Input/output error")
if "restart" in sys.argv:
    unit = pathlib.Path(os.environ["XDG_CONFIG_HOME"], "systemd/user/askance.service").read_text()
    program, *rest = shlex.split(re.search("ExecStart=(.*)", unit)[1].replace("%%", "%"))
    subprocess.Popen([program.removeprefix(":"), *rest], env={{}}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
"""


@pytest.fixture
def manager(tmp_path, monkeypatch):
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("systemctl", "launchctl"):
        (folder / name).write_text(STAND_IN)
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("HOME", str(tmp_path))
    return folder


@linux_only
def test_install_status_and_remove(manager, tmp_path):
    home, port = tmp_path / 'odd "home" 100% $HOME', free_port()
    assert run("service", "status", "--port", port).returncode == 1
    try:
        assert "will start when you log in" in run("service", "install", "--port", port, ASKANCE_HOME=home).stdout
        assert (home / "browser-extension/manifest.json").exists()
        assert "--user enable askance.service" in (manager / "calls").read_text()
        assert run("service", "status").returncode == 0
        assert "no longer" in run("service", "remove").stdout
        assert local_server.probe(port).state == "free"
    finally:
        local_server.stop(port)
    assert list((tmp_path / "config/systemd/user").iterdir()) == []


@linux_only
def test_without_systemd_nothing_is_written_and_a_way_out_is_given(manager, tmp_path):
    (manager / "broken").touch()
    done = run("service", "install", "--port", free_port())
    assert (done.returncode, (tmp_path / "config").exists()) == (1, False)
    assert "Failed to connect to bus\nYou can still start Askance yourself" in done.stderr


@linux_only
def test_the_servers_page_can_switch_it_on_and_off_and_goes_on_running(manager, tmp_path):
    with serving(tmp_path) as server:
        assert not server.state()["service"]
        assert server.press("service", {"on": True})[1]["service"]
        assert f'"--port" "{server.port}"' in (tmp_path / "config/systemd/user/askance.service").read_text()
        assert not server.press("service", {"on": False})[1]["service"]
        assert server.press("service", {"on": "yes"})[0] == 400


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")
def test_the_launch_agent(manager, tmp_path):
    agent, command = LaunchAgent(), ["/Users/a <b>/python", "serve"]
    agent.install(command)
    agent.start()
    path = tmp_path / "Library/LaunchAgents/local.askance.plist"
    assert plistlib.loads(path.read_bytes()).items() >= {"ProgramArguments": command, "RunAtLoad": True}.items()
    assert (manager / "calls").read_text().endswith(f"bootstrap gui/{os.getuid()} {path}\n" * 2)
    assert agent.command() == "'/Users/a <b>/python' serve"
    agent.remove()
    assert agent.command() is None


def test_the_windows_run_key_starts_the_server_with_no_console(monkeypatch, tmp_path):
    values = {}

    def query(_key, name):
        if name not in values:
            raise FileNotFoundError
        return values[name], 1

    registry = SimpleNamespace(
        **dict.fromkeys(("HKEY_CURRENT_USER", "REG_SZ")),
        CreateKey=lambda *_: nullcontext(),
        QueryValueEx=query,
        SetValueEx=lambda _key, name, _reserved, _kind, value: values.update({name: value}),
        DeleteValue=lambda _key, name: values.pop(name),
    )
    monkeypatch.setitem(sys.modules, "winreg", registry)
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    key, command = RunKey(), ["C:\\Zoë's files\\python.exe", "serve", "--port", "27542"]
    assert key.command() is None
    key.install(command)
    assert values["Askance"].endswith(f"pythonw.exe -I {tmp_path / 'start-askance.pyw'}")
    assert (key.command(), port_in(key.command())) == (f'"{command[0]}" serve --port 27542', 27542)

    started = []
    hidden = SimpleNamespace(CREATE_NO_WINDOW="hidden", Popen=lambda *given, **flags: started.append((*given, flags)))
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "subprocess", hidden)
        runpy.run_path(str(tmp_path / "start-askance.pyw"))
    assert started == [(command, {"creationflags": "hidden"})]
    key.remove()
    assert (key.command(), values, list(tmp_path.glob("*.pyw"))) == (None, {}, [])


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
def test_a_second_start_says_so_and_opens_the_page_and_stop_stops(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    with serving(tmp_path) as server:
        done = run("--port", server.port, BROWSER=browser)
        assert (done.returncode, done.stdout) == (0, f"Askance is already running at http://127.0.0.1:{server.port}/\n")
        assert until(lambda: opened.exists() and opened.read_text()) == f"http://127.0.0.1:{server.port}/\n"
        assert "askance stop" in run("serve", "--port", server.port, "--model", tmp_path).stderr
        assert run("stop", "--port", server.port).stdout == "Askance has stopped.\n"
        assert server.process.wait(10) == 0


def test_the_doctor_finds_each_fault_and_says_how_to_mend_it(home):
    done = run("doctor", "--port", free_port())
    assert done.returncode == 1
    for advice in ("Run `askance`", "missing or old. Start Askance", "`askance update` fetches", "service install"):
        assert advice in done.stdout
    with stand_in(lambda *_: (404, b"")) as other:
        assert "Another program has port" in run("doctor", "--port", other.server_port).stdout
    with stand_in(lambda *_: (200, b'{"name": "askance", "version": "0.0.1"}')) as old:
        assert "is version 0.0.1" in run("doctor", "--port", old.server_port).stdout
    run("update", "--from", EVIDENCE)
    with serving(home) as server:
        done = run("doctor", "--port", server.port)
        assert (done.returncode, done.stdout.count("ok  ")) == (0, 6)
        (home / "signals.toml").write_text("[[signal]]")
        assert "FAIL  Cannot use" in run("doctor", "--port", server.port).stdout
