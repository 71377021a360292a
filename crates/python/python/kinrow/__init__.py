"""Rules, opponents and an exact solver for tic-tac-toe, Connect Four, gomoku, renju and caro.

>>> import kinrow
>>> position = kinrow.Position("connect4", "4455")
>>> kinrow.solve(position).score
18
>>> kinrow.Bot("rules:sharp", seed=1).move(position.after("3").after("3")).rule
'win'

`kinrow.pettingzoo` and `kinrow.kaggle` are imported by themselves.
"""

from kinrow._arena import arena
from kinrow._bots import Bot
from kinrow._choices import Candidate, Choice
from kinrow._errors import BotError, Error, IllegalMoveError, InputError, RecordError
from kinrow._matches import Match, Pairing, Results, Sprt, Standing
from kinrow._native import VERSION, Position, Record
from kinrow._puzzles import Puzzle, puzzles
from kinrow._recipes import Chain
from kinrow._records import parse_games, read_games
from kinrow._reviews import Judgement, Plan, Review, review
from kinrow._solving import Solution, solve, solve_many

__version__ = VERSION
del VERSION

__all__ = [
    "Bot",
    "BotError",
    "Candidate",
    "Chain",
    "Choice",
    "Error",
    "IllegalMoveError",
    "InputError",
    "Judgement",
    "Match",
    "Pairing",
    "Plan",
    "Position",
    "Puzzle",
    "Record",
    "RecordError",
    "Results",
    "Review",
    "Solution",
    "Sprt",
    "Standing",
    "arena",
    "parse_games",
    "puzzles",
    "read_games",
    "review",
    "solve",
    "solve_many",
]

# Tracebacks and stored pickles then name what is public, so the private modules are free to move.
for _name in __all__:
    if globals()[_name].__module__ != __name__:
        globals()[_name].__module__ = __name__
del _name
