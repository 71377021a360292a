from lesson import Code, Position, expect, expect_error, expect_one_of

UTILITY = {"X": 1, "O": -1, None: 0}


def test_initial_state(code: Code, at: Position) -> None:
    empty = [[None] * 3 for _ in range(3)]
    board = code.initial_state()
    expect(board, empty)
    for row, column in at.played:
        board[row][column] = at.board[row][column]
        subject = f"board[{row}][{column}] = 'X'; board"
        expect(board, at.board, subject=subject, cause="one-row")
        expect(code.initial_state(), empty, cause="one-board")


def test_player(code: Code, at: Position) -> None:
    expect(code.player(at.board), at.to_move)


def test_actions(code: Code, at: Position) -> None:
    got = code.actions(at.board)
    expect(got, set(at.legal), cause="list" if isinstance(got, list) else None)


def how_it_changed(board: list[object], after: object) -> str:
    if after is board or not isinstance(after, list):
        return "no-copy"
    is_shared = any(row is other for row in board for other in after)
    return "shallow-copy" if is_shared else "writes-original"


def test_result(code: Code, at: Position) -> None:
    for action in at.legal:
        board = at.board
        after = code.changing("result", board, action)
        expect(board, at.board, subject="board", cause=how_it_changed(board, after))
        expect(after, at.after(action), cell=action)
    for action in at.played[-1:]:
        expect_error(code.result, at.board, action, cause="taken-cell")
    for action in [(-1, 2), (1, -1), (3, 0)]:
        expect_error(code.result, at.board, action, cause="outside")


def test_winner(code: Code, at: Position) -> None:
    expect(code.winner(at.board), at.winner)


def test_terminal(code: Code, at: Position) -> None:
    expect(code.terminal(at.board), at.over)


def test_utility(code: Code, at: Position) -> None:
    expect(code.utility(at.board), UTILITY[at.winner])


def test_minimax(code: Code, at: Position) -> None:
    got = code.minimax(at.board)
    if at.over:
        expect(got, None, cause="finished-game")
        return
    root = at.search(9).root
    best = [child.move for child in root.children if child.winner == root.winner]
    expect_one_of(got, best, cause="returns-value" if isinstance(got, int) else None)
