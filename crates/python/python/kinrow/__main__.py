"""The `kinrow` and `pbrain-kinrow` commands. `python -m kinrow` is the first of them."""

import signal
import sys

from kinrow._interpreter import name_this_interpreter
from kinrow._native import run_command


def main() -> int:
    return _run("kinrow")


def brain() -> int:
    return _run("pbrain-kinrow")


def _run(name: str) -> int:
    name_this_interpreter()
    # Python's handler only sets a flag, which nothing would look at until the command ends.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command([name, *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
