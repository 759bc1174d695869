"""Ending the program while it is still loading."""

import os
import signal
import subprocess
import sys

import pytest

from tests.support.chess_data import OPERA, not_on_windows

SIGNAL_AT_IMPORT = """
import signal, sys
from chessrank_desktop.cli.main import main
signal.signal(signal.SIGINT, signal.default_int_handler)
module, number, *arguments = sys.argv[1:]
def hook(event, details):
    if event == "import" and details[0].startswith(module):
        signal.raise_signal(int(number))
sys.addaudithook(hook)
sys.exit(main(arguments))
"""
SIGNAL_IN_A_CLASS = """
import functools, signal, sys
from chessrank_desktop.cli.main import main
signal.signal(signal.SIGINT, signal.default_int_handler)
set_name = functools.cached_property.__set_name__
def signalled(self, owner, name):
    if owner.__module__.startswith("chessrank_desktop.coach"):
        signal.raise_signal(signal.SIGINT)
    set_name(self, owner, name)
functools.cached_property.__set_name__ = signalled
sys.exit(main(sys.argv[1:]))
"""
SIGNAL_AT_READING = """
import signal, sys
from chessrank_desktop.cli.main import main
from chessrank_desktop.pgn import reader
scan = reader._scan
reader._scan = lambda *given: signal.raise_signal(signal.SIGTERM) or scan(*given)
sys.exit(main(["-"]))
"""


def ended(script, *arguments):
    """Standard input stays open."""
    command = [sys.executable, "-c", script, *map(str, arguments)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, env=environment) as program:
        try:
            code = program.wait(60)
        finally:
            program.kill()
        return code, [line for line in program.stderr.read().decode().splitlines() if "propagateSizeHints" not in line]


@pytest.mark.parametrize("module", ["argparse", "shibokensupport", "chess"])
@pytest.mark.parametrize("command", [["review"], []], ids=["review", "window"])
def test_ctrl_c_during_the_imports_ends_it_quietly(module, command):
    assert ended(SIGNAL_AT_IMPORT, module, signal.SIGINT.value, *command, OPERA, "--depth", 2) == (130, [])


def test_ctrl_c_while_the_coach_loads_ends_it_quietly():
    """Python turns an interrupt in the making of a class into another error."""
    assert ended(SIGNAL_IN_A_CLASS, "review", OPERA, "--depth", 2) == (130, [])


def test_the_window_may_close_while_it_waits_for_standard_input():
    assert ended(SIGNAL_AT_READING) == (0, [])


WORKERS = """
import os, signal, time
from chessrank_desktop.app.work import processes
os.setsid()
signal.signal(signal.SIGINT, lambda *_: None)
future = processes._submit(os.getpid, True)
while not future.done():
    os.killpg(0, signal.SIGINT)
    time.sleep(0.01)
future.result()
"""


@not_on_windows("it has no process groups")
def test_ctrl_c_does_not_reach_a_worker_that_is_starting():
    done = subprocess.run([sys.executable, "-c", WORKERS], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")


SIGNALS_WITH_WORKERS = """
import os, signal, sys, threading
from chessrank_desktop.app.work import processes
from chessrank_desktop.cli import games
from chessrank_desktop.cli.main import main
signal.signal(signal.SIGINT, signal.default_int_handler)
number = int(sys.argv.pop())
join = threading.Thread.join
def join_signalled(thread, *timeout):
    signal.raise_signal(number)
    join(thread, *timeout)
def run(_options):
    processes._submit(os.getpid, False).result()
    threading.Thread.join = join_signalled  # At its exit, Python waits so for the workers.
    signal.raise_signal(number)
games.run = run
sys.exit(main())
"""


@not_on_windows("a signal from outside ends the process there")
@pytest.mark.parametrize("number", [signal.SIGINT.value, signal.SIGTERM.value])
def test_a_command_with_workers_ends_quietly_though_it_is_signalled_twice(number):
    assert ended(SIGNALS_WITH_WORKERS, "games", OPERA, number) == (128 + number, [])
