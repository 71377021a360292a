CORNERS = [(0, 0), (0, 2), (2, 0), (2, 2)]


def read_board(diagram: str) -> list[str]:
    return diagram.split("/")


# step: free_corners
def free_corners(board: list[str]) -> list[tuple[int, int]]:
    return [(row, column) for row, column in CORNERS if board[row][column] == "."]


# given
def bot_move(board: list[str], last: tuple[int, int] | None, level: int) -> tuple[int, int]:
    return (free_corners(board) or [divmod("".join(board).index("."), 3)])[0]
