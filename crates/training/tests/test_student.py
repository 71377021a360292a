"""The trainer's network against the engine's, which shares no code with it."""

import random
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from kinrow_training._native import ask_engine
from kinrow_training.features import Features, NativeFeatures
from kinrow_training.student import Student
from kinrow_training.table import CHANNELS, ROWS

DATA = Path(__file__).parents[2] / "engine/data"


def scattered_moves(size, count, dice):
    # Every line lacks one cell in five, so that nobody has won.
    cells = [f"{chr(97 + x)}{y + 1}" for x in range(size) for y in range(size) if (x + 2 * y) % 5]
    return " ".join(dice.sample(cells, count))


@pytest.mark.parametrize("rule", ["gomoku", "standard", "renju", "caro"])
def test_the_engine_answers_as_the_trainer_does(rule):
    weights, dice = (DATA / f"{rule}.weights").read_bytes(), random.Random(1)
    student = Student(has_sides=rule == "renju")
    student.read(weights)
    for size, stones in [(15, 0), (15, 1), (15, 12), (15, 31), (9, 10), (20, 40), (26, 25)]:
        moves = scattered_moves(size, stones, dice)
        record, value, policy = ask_engine(weights, f"{rule}:{size}x{size}", moves)
        logits, values = student(torch.tensor([record], dtype=torch.int16))
        # The engine rounds the layers' inputs, and the trainer does not.
        assert values.item() == pytest.approx(value, abs=0.05, rel=0.02)
        assert logits[0, list(policy)].tolist() == pytest.approx(
            list(policy.values()), abs=0.15, rel=0.02
        )


@pytest.mark.parametrize("size", [5, 15, 26])
def test_the_native_features_and_their_gradients_are_pytorchs(size):
    torch.manual_seed(size)
    # No sum of four lies on an end of the clamp, where the gradient is a matter of taste.
    table = (torch.randint(-8, 14, (ROWS, CHANNELS)) / 8 + 1 / 64).requires_grad_()
    weights = torch.randn(3, CHANNELS, requires_grad=True)
    stones = torch.randint(-3, 3, (3, size, size)).relu()
    slopes = [torch.randn(3, CHANNELS), torch.randn(3, size * size).relu()]
    found = []
    for kind in (Features, NativeFeatures):
        features = kind(table, stones)
        outputs = [features.pool(), features.rate(weights)]
        found.append([*outputs, *torch.autograd.grad(outputs, [table, weights], slopes)])
    torch.testing.assert_close(*found, atol=1e-3, rtol=1e-4)


def test_weights_that_were_read_are_written_unchanged():
    weights, student = (DATA / "renju.weights").read_bytes(), Student(has_sides=True)
    student.read(weights)
    assert student.write() == weights
    with pytest.raises(ValueError, match="another size"):
        student.read(weights[:-4])


def train(*words):
    subprocess.run(
        [sys.executable, "-m", "kinrow_training", *map(str, words), "--seed=1"], check=True
    )


def test_fitting_to_games_teaches_their_move_and_their_score(tmp_path):
    games, out = tmp_path / "games", tmp_path / "out"
    games.write_text("gomoku:9x9 e5 b5=b5:600\n" * 100)
    start = DATA / "gomoku.weights"
    train("fit", games, "--start", start, "--out", out, "--steps", 100, "--batch", 4)
    _, before, old_policy = ask_engine(start.read_bytes(), "gomoku:9x9", "e5")
    _, after, policy = ask_engine(out.read_bytes(), "gomoku:9x9", "e5")
    assert before < 0.5 < 2 < after
    three_cells_away = [13, 37, 43, 67]
    assert max(old_policy, key=old_policy.get) not in three_cells_away
    assert max(policy, key=policy.get) in three_cells_away


def test_games_of_another_rule_do_not_teach_renju_their_score(tmp_path):
    games, out = tmp_path / "games", tmp_path / "out"
    games.write_text("renju:9x9 e5 b5=b5:600\ngomoku:9x9 e5 b5=b5:-600\n" * 50)
    start = DATA / "gomoku.weights"
    train("fit", games, "--start", start, "--out", out, "--steps", 200, "--batch", 8)
    assert ask_engine(out.read_bytes(), "renju:9x9", "e5")[1] > 2


def test_a_network_is_distilled_from_a_teacher(tmp_path):
    teacher, games, out = tmp_path / "teacher", tmp_path / "games", tmp_path / "out"
    games.write_text("gomoku:9x9 e5 b5=b5:600\n" * 100)
    small = ["--size", 9, "--at-once", 64, "--batch", 16]
    new = ["--blocks", 1, "--channels", 8, "--games", games]
    train("teach", teacher, "--seconds", 20, "--evaluations", 8, *new, *small)
    train("distil", "--teacher", teacher, "--positions", 1000, "--out", out, "--steps", 3, *small)
    assert len(ask_engine(out.read_bytes(), "gomoku", "h8")[2]) == 224
