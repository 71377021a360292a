"""The Python that runs other people's bots."""

import os
import sys


def name_this_interpreter() -> None:
    """Lets `py:FILE` and `kinrow check` find the packages that are installed beside Kinrow."""
    if sys.executable and not os.environ.get("KINROW_PYTHON"):
        os.environ["KINROW_PYTHON"] = sys.executable
