from pathlib import Path
from typing import Any

import pytest

from kinrow import Bot
from kinrow.kaggle import agent


def test_an_agent_reads_the_board_top_row_first_and_counts_columns_from_zero() -> None:
    board = [0] * 10 + [2, 2, 0, 0, 0] + [1, 1, 0, 0, 0]
    configuration = {"columns": 5, "rows": 4, "inarow": 3, "actTimeout": 2}
    assert agent("rules:win,random")({"board": board, "mark": 1}, configuration) == 2


def rewards(agents: list[Any], **configuration: int) -> list[int]:
    from kaggle_environments import make

    ends = make("connectx", configuration, debug=True).run(agents)[-1]
    assert [end.status for end in ends] == ["DONE", "DONE"]
    assert ends[0].observation.remainingOverageTime > 0
    return [end.reward for end in ends]


@pytest.mark.slow
@pytest.mark.filterwarnings("default")
def test_bots_play_under_the_real_kaggle_environments(tmp_path: Path) -> None:
    assert rewards([agent("perfect"), "negamax"]) == [1, -1]
    assert rewards(["random", agent(Bot("level:15", seed=1))]) == [-1, 1]
    assert rewards([agent(), agent()], columns=4, rows=4) == [0, 0]
    assert rewards([agent(), "negamax"], columns=5, rows=4, inarow=3) == [1, -1]
    (file := tmp_path / "main.py").write_text("import kinrow.kaggle\nact = kinrow.kaggle.agent()")
    assert rewards([str(file), "negamax"]) == [1, -1]
