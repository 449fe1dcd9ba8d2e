"""The set-up script, with the commands that it would run caught instead."""

import os
import sys

import pytest

import run

APT = ["apt-get", "install", "-y", "libegl1"]


@pytest.fixture
def commands(monkeypatch, tmp_path):
    ran = []

    def call(command, **_how):
        ran.append(command)
        if "venv" in command:
            run.PYTHON.touch()
        return 0

    monkeypatch.setattr(run.subprocess, "call", call)
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("DEBIAN_FRONTEND", "")
    return ran


def test_the_environment_is_made_once_and_added_to_for_the_tests(commands):
    for with_tests in (False, False, True, False, True):
        run.prepare_environment(with_tests)
    commands = [command for command in commands if "compileall" not in command]
    assert [command[2] for command in commands] == ["venv", "pip", "pip"]
    assert ["pytest" in " ".join(command[3:]) for command in commands[1:]] == [False, True]


def test_root_installs_the_libraries(commands, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    run.install(APT, "libEGL.so.1")
    assert commands == [["apt-get", "update"], APT]


@pytest.mark.parametrize("answer", ["y", ""])
def test_a_plain_user_is_shown_the_exact_line_and_asked(commands, monkeypatch, capsys, answer):
    monkeypatch.setattr(os, "geteuid", lambda: 1000, raising=False)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("shutil.which", bool)
    monkeypatch.setattr("builtins.input", lambda _question: answer)
    if answer:
        run.install(APT, "libEGL.so.1")
    else:
        with pytest.raises(SystemExit):
            run.install(APT, "libEGL.so.1")
    assert "sudo apt-get update && sudo apt-get install -y libegl1\n" in capsys.readouterr().err
    assert commands[1:] == ([["sudo", *APT]] if answer else [])
