"""Each search here would take hours, so that it ends at all shows that it was stopped."""

import signal
import subprocess
import sys

import pytest
from helpers import SCRIPTS

PROGRAM = """
import signal, sys, threading, time
from concurrent.futures import ThreadPoolExecutor
from kinrow import *

def announce():
    # This thread can run only if the search has let go of the GIL.
    time.sleep(0.3)
    print("searching", flush=True)

def endless(position):
    while True:
        pass

hard = Position("connect4:9x9")
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=announce).start()
try:
    {call}
except KeyboardInterrupt:
    print(solve(Position("connect4:9x9", "112233")).result)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
@pytest.mark.parametrize(
    "call",
    [
        "solve(hard, time=9999)",
        "solve_many([hard] * 100_000, time=9999)",
        "solve_many([hard] * 9, time=9999, executor=ThreadPoolExecutor(2))",
        "Bot('best', time=9999).move(Position('gomoku', 'h8i9'))",
        "Bot('alphabeta:depth=40', time=9999).move(hard)",
        "Bot(Chain(endless, 'random')).move(hard)",
        "review(Position('gomoku', 'h8i9h9'), time=9999)",
        "puzzles('gomoku', 100_000)",
        "arena('gomoku', ['best', 'best'], time=9999)",
        "arena('tictactoe', ['random', 'random'], games=10**9)",
        "arena('gomoku', [endless, 'random'])",
        "arena('gomoku', ['best', 'best'], time=9999, executor=ThreadPoolExecutor(2))",
    ],
)
def test_a_search_lets_other_threads_run_and_obeys_ctrl_c(call: str) -> None:
    words = [sys.executable, "-c", PROGRAM.format(call=call)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as python:
        try:
            assert python.stdout is not None
            assert python.stdout.readline() == "searching\n"
            python.send_signal(signal.SIGINT)
            assert (python.communicate(timeout=60)[0], python.returncode) == ("win\n", 0)
        finally:
            python.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_the_command_obeys_ctrl_c() -> None:
    with subprocess.Popen(
        [SCRIPTS / "kinrow", "solve", "connect4:9x9", "-", "--time=9999s"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as program:
        try:
            assert program.stdin is not None
            assert program.stdout is not None
            program.stdin.write(b"112233\n5\n")
            program.stdin.flush()
            assert program.stdout.readline().startswith(b"112233 ")
            program.send_signal(signal.SIGINT)
            assert program.wait(timeout=60) == -signal.SIGINT
        finally:
            program.kill()
