"""The wheel as a new user gets it, and the examples that they read."""

import doctest
import os
import re
import subprocess
import sys
import urllib.request
import venv
from importlib.metadata import version
from pathlib import Path

import pytest
from helpers import ROOT, SCRIPTS

import kinrow


def run(*words: object, feed: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run(list(map(str, words)), input=feed, capture_output=True, text=True)


def test_the_wheel_needs_no_other_package(tmp_path: Path) -> None:
    if "KINROW_WHEEL" not in os.environ:
        pytest.skip("`cargo test` builds the wheel and names it")
    venv.create(tmp_path, symlinks=os.name != "nt")
    python, pip = tmp_path / SCRIPTS.name / "python", [sys.executable, "-m", "pip"]
    assert not run(
        *pip, "--python", python, "install", "--no-index", os.environ["KINROW_WHEEL"]
    ).returncode
    assert run(python, "-m", "kinrow", "solve", "connect4", "4455").stdout == "4455 18\n"
    match = "import kinrow.kaggle; print(kinrow.arena('tictactoe', ['perfect', 'random']).losses)"
    assert run(python, "-c", match).stdout == "0\n"
    assert "pip install pettingzoo" in run(python, "-c", "import kinrow.pettingzoo").stderr


def test_the_command_keeps_its_name_and_its_exit_status() -> None:
    assert run(SCRIPTS / "kinrow", "--version").stdout == f"kinrow {version('kinrow')}\n"
    assert kinrow.__version__ == version("kinrow")
    refused = run(SCRIPTS / "kinrow", "solve", "connect4", "-", feed="4455\n48\n")
    assert (refused.returncode, refused.stdout) == (2, "4455 18\n\n")
    assert refused.stderr.startswith("kinrow: line 2: move 2")


def test_the_gomocup_engine_answers() -> None:
    ended = run(SCRIPTS / "pbrain-kinrow", feed="START 15\nABOUT\nEND\n")
    assert (ended.returncode, ended.stdout.split(",")[0]) == (0, 'OK\nname="Kinrow"')


def test_the_command_serves_its_page(tmp_path: Path) -> None:
    words = [str(SCRIPTS / "kinrow"), "serve", "--no-open", "--port=0", f"--data={tmp_path}"]
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().strip().rstrip("/")
            with fetch(address) as page:
                [script] = re.findall(r'src="(/assets/[^"]+\.js)"', page.read().decode())
            with fetch(address + script) as code:
                assert b"data-move" in code.read()
        finally:
            server.kill()


def test_everything_public_has_a_docstring() -> None:
    for name in kinrow.__all__:
        thing = getattr(kinrow, name)
        members = [member for key, member in vars(thing).items() if not key.startswith("_")]
        described = [each for each in members if type(each).__name__ != "member_descriptor"]
        assert all(each.__doc__ for each in [thing, *described]), name


def test_the_examples_of_the_manual_run(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "the manual", None, 0)
    for failed, tried in doctest.DocTestRunner().run(examples), doctest.testmod(kinrow):
        assert (failed, tried > 0) == (0, True)
