//! How one cell is drawn: a mark on a grid, a disc in a frame, or a stone on a wooden board.

use kinrow::{Cell, GameKind, GameSpec, Side};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const GREEN: Color = Color::Indexed(34);
const WARNING: Color = Color::Indexed(160);

/// What is on a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Empty,
    Forbidden,
    Stone(Side),
    /// The stone that a click would put here.
    Preview(Side),
}

/// Why a cell stands out. Each has its own brackets as well as its colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Emphasis {
    Cursor,
    LastMove,
    WinningLine,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Grid,
    Frame,
    Wood,
}

impl Look {
    pub fn of(game: GameSpec) -> Look {
        match game.kind() {
            _ if game.has_gravity() => Look::Frame,
            GameKind::TicTacToe => Look::Grid,
            _ => Look::Wood,
        }
    }

    pub fn name(self, side: Side) -> &'static str {
        let names = match self {
            Look::Grid => ["X", "O"],
            Look::Frame => ["Red X", "Yellow O"],
            Look::Wood if is_colourless() => ["X", "O"],
            Look::Wood => ["Black", "White"],
        };
        names[side as usize]
    }

    /// The sizes that a cell comes in, largest first.
    pub fn sizes(self) -> [Size; 3] {
        let [large, medium] = match self {
            Look::Grid => [(10, 4), (4, 2)],
            Look::Frame => [(7, 3), (5, 2)],
            Look::Wood => [(4, 2), (3, 1)],
        };
        [large, medium, (3, 1)].map(Size::from)
    }

    /// Draws `cell` over `area`.
    pub fn paint(
        self,
        buffer: &mut Buffer,
        area: Rect,
        game: GameSpec,
        cell: Cell,
        content: Content,
        emphasis: Option<Emphasis>,
    ) {
        let background = match (self, emphasis) {
            (_, Some(Emphasis::WinningLine)) => GREEN,
            (Look::Grid, _) => Color::Indexed(235),
            (Look::Frame, _) => Color::Indexed(26),
            (Look::Wood, _) => Color::Indexed(179),
        };
        buffer.set_style(area, Style::new().bg(background));
        let mut tile = Tile { buffer, area };
        let reach = match self {
            Look::Grid => tile.mark(game, cell, content),
            Look::Frame => tile.disc(content),
            Look::Wood => tile.stone(game, cell, content),
        };
        if let Some(emphasis) = emphasis {
            let [open, close] = match emphasis {
                Emphasis::Cursor => ["[", "]"],
                Emphasis::LastMove => ["(", ")"],
                Emphasis::WinningLine => ["*", "*"],
            };
            let style = Style::new().fg(if self == Look::Wood { BLACK } else { WHITE }).bold();
            tile.put(-reach, 0, open, style);
            tile.put(reach, 0, close, style);
        }
    }
}

/// The middle of a cell of this size, from its corner. Lines between cells take its last column and row.
pub fn centre(size: Size) -> (u16, u16) {
    ((size.width - 1) / 2, (size.height - 1) / 2)
}

fn is_colourless() -> bool {
    std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
}

/// One cell's area. Each way of drawing it gives the distance from the middle at which brackets fit.
struct Tile<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
}

impl Tile<'_> {
    fn mark(&mut self, game: GameSpec, cell: Cell, content: Content) -> i16 {
        const MARKS: [[&str; 3]; 2] = [["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"], ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"]];
        let (Rect { x, y, width, height }, lines) =
            (self.area, Style::new().fg(Color::Indexed(245)));
        let has_right = height > 1 && usize::from(cell.column) + 1 < game.width();
        let has_below = height > 1 && usize::from(cell.row) + 1 < game.height();
        if has_below {
            self.buffer.set_string(x, y + height - 1, "─".repeat(width.into()), lines);
        }
        for row in (0..height).filter(|_| has_right) {
            self.buffer.set_string(
                x + width - 1,
                y + row,
                if has_below && row + 1 == height { "┼" } else { "│" },
                lines,
            );
        }
        let (side, colour) = match content {
            Content::Stone(side) => (side, Color::Indexed([210, 123][side as usize])),
            Content::Preview(side) => (side, Color::Indexed(240)),
            Content::Empty | Content::Forbidden => {
                self.put(0, 0, if height == 1 { "·" } else { " " }, lines);
                return 1;
            }
        };
        if height < 4 {
            self.put(0, 0, &side.symbol().to_string(), Style::new().fg(colour).bold());
            return 1;
        }
        (-1..)
            .zip(MARKS[side as usize])
            .for_each(|(row, text)| self.put(-2, row, text, Style::new().fg(colour)));
        4
    }

    fn disc(&mut self, content: Content) -> i16 {
        let (colour, letter) = match content {
            Content::Stone(side) => (Color::Indexed([196, 226][side as usize]), side.symbol()),
            Content::Preview(side) => (Color::Indexed([88, 100][side as usize]), '↓'),
            Content::Empty | Content::Forbidden => {
                (Color::Indexed(17), if is_colourless() { '·' } else { ' ' })
            }
        };
        let (shape, reach): (&[(i16, &str)], i16) = match self.area.height {
            3 => (&[(-1, "▄███▄"), (0, "█████"), (1, " ▀▀▀ ")], 3),
            2 => (&[(0, "███"), (1, "▀▀▀")], 2),
            _ => (&[], 1),
        };
        for &(row, text) in shape.iter().filter(|_| !is_colourless()) {
            self.put(1 - reach, row, text, Style::new().fg(colour));
        }
        self.put(0, 0, &letter.to_string(), Style::new().fg(BLACK).bg(colour).bold());
        reach
    }

    fn stone(&mut self, game: GameSpec, cell: Cell, content: Content) -> i16 {
        const CROSSINGS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
        // 0 at the first edge, 2 at the last, and 1 in between.
        let place = |index: u8, count: usize| {
            usize::from(index > 0) + usize::from(usize::from(index) + 1 == count)
        };
        let (down, across) = (place(cell.row, game.height()), place(cell.column, game.width()));
        let lines = Style::new().fg(Color::Indexed(94));
        if cell.column > 0 {
            self.put(-1, 0, "─", lines);
        }
        if usize::from(cell.column) + 1 < game.width() {
            self.put(1, 0, &"─".repeat(usize::from(self.area.width) - 2), lines);
        }
        if self.area.height > 1 && usize::from(cell.row) + 1 < game.height() {
            self.put(0, 1, "│", lines);
        }
        let colour = |side: Side| Style::new().fg([BLACK, WHITE][side as usize]).bold();
        match content {
            Content::Empty => self.put(0, 0, CROSSINGS[down][across], lines),
            Content::Forbidden => self.put(0, 0, "×", Style::new().fg(WARNING).bold()),
            Content::Preview(side) => self.put(0, 0, "+", colour(side)),
            Content::Stone(side) if is_colourless() => {
                self.put(0, 0, &side.symbol().to_string(), colour(side))
            }
            Content::Stone(side) => self.put(0, 0, "●", colour(side)),
        }
        1
    }

    /// Writes `text` so far right of and below the middle.
    fn put(&mut self, right: i16, down: i16, text: &str, style: Style) {
        let (x, y) = centre(self.area.as_size());
        self.buffer.set_string(
            (self.area.x + x).saturating_add_signed(right),
            (self.area.y + y).saturating_add_signed(down),
            text,
            style,
        );
    }
}
