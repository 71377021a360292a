from lesson import Code, Position, expect


def test_free_corners(code: Code, at: Position) -> None:
    expect(code.free_corners(at.board), [cell for cell in at.legal if 1 not in cell])
