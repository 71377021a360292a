//! The state of the full-screen game, and what each action does to it.

use kinrow::{Cell, IllegalMove, Move};

use super::session::{Request, Session};
use super::thinker::Thinker;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Move the cursor by so many rows and columns.
    Step(i8, i8),
    Point(Cell),
    Click(Cell),
    /// Play what was typed, or else the cell under the cursor.
    Confirm,
    Type(char),
    Erase,
    Undo,
    Hint,
    Restart,
    Swap,
    Quit,
}

pub struct App {
    pub session: Session,
    pub cursor: Cell,
    /// The computer's latest stone, which stays in sight until the person next acts.
    pub reply: Option<Cell>,
    /// The start of a move being typed.
    pub typed: String,
    /// The computer's reason, a hint, or why a move was refused.
    pub message: String,
    pub thinker: Thinker,
}

impl App {
    pub fn new(session: Session, thinker: Thinker) -> App {
        let game = session.position.game();
        let cursor = session.centre();
        let mut app = App {
            session,
            cursor,
            reply: None,
            typed: String::new(),
            message: String::new(),
            thinker,
        };
        app.position_changed();
        app.message = match game.has_gravity() {
            true => "Click a column, type its number, or use the arrow keys and Enter.",
            false => "Click a cell, type its name and Enter, or use the arrow keys and Enter.",
        }
        .to_owned();
        app
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.session.position.is_over() && !self.session.is_computers_turn()
    }

    /// The cell that a move at the cursor would fill, or is refused on.
    pub fn aim(&self) -> Option<Cell> {
        let position = &self.session.position;
        position
            .board()
            .target(position.game().move_to(self.cursor))
            .filter(|_| self.is_persons_turn())
    }

    pub fn act(&mut self, action: Action) {
        let game = self.session.position.game();
        self.reply = None;
        match action {
            Action::Step(rows, columns) => {
                let step = |from: u8, by: i8, size: usize| {
                    from.saturating_add_signed(by).min(size as u8 - 1)
                };
                self.cursor = Cell::new(
                    step(self.cursor.row, rows, game.height()),
                    step(self.cursor.column, columns, game.width()),
                );
                self.typed.clear();
            }
            Action::Point(cell) => self.cursor = cell,
            Action::Click(cell) => {
                self.cursor = cell;
                // With gravity a click means its column, but not a click on a disc.
                if !game.has_gravity() || self.session.position.board().get(cell).is_none() {
                    self.try_move(game.move_to(cell));
                }
            }
            Action::Confirm if self.typed.is_empty() => self.try_move(game.move_to(self.cursor)),
            Action::Confirm => self.play_typed(),
            Action::Type(character) => self.type_character(character),
            Action::Erase => self.typed.clear(),
            Action::Undo if self.session.undo() => self.position_changed(),
            Action::Undo => self.message = "There is no move to take back.".to_owned(),
            Action::Hint if self.is_persons_turn() => {
                self.message = "Looking for a hint…".to_owned();
                self.thinker.ask(Request::Hint, &self.session.position);
            }
            Action::Restart => {
                self.session.restart();
                self.position_changed();
            }
            Action::Swap => {
                self.session.swap_sides();
                self.position_changed();
            }
            Action::Hint | Action::Quit => {}
        }
    }

    /// Takes in the bot's answer, and says whether there was one.
    pub fn hear_thinker(&mut self) -> anyhow::Result<bool> {
        let Some((request, answer)) = self.thinker.take_answer() else { return Ok(false) };
        let (choice, position) = (answer?, &mut self.session.position);
        let reason = choice.explain(position);
        self.message = match request {
            Request::Reply => {
                self.reply = Some(position.play(choice.mv)?);
                format!("Computer: {reason}")
            }
            Request::Hint => {
                self.cursor = position.check(choice.mv)?;
                format!("Hint: {reason}")
            }
        };
        Ok(true)
    }

    fn type_character(&mut self, character: char) {
        // Longer than any move, so what is cut off there is refused and not misread.
        const MAX_TYPED: usize = 6;
        if character.is_ascii_alphabetic() {
            self.typed.clear();
        }
        self.typed.push(character);
        self.typed.truncate(MAX_TYPED);
        let game = self.session.position.game();
        match game.parse_move(&self.typed) {
            _ if game.has_gravity() && game.width() <= 9 => self.play_typed(),
            Ok(mv) => self.point_at(mv),
            Err(_) => {}
        }
    }

    fn play_typed(&mut self) {
        match self.session.position.game().parse_move(&std::mem::take(&mut self.typed)) {
            Ok(mv) => {
                self.point_at(mv);
                self.try_move(mv);
            }
            Err(error) if self.is_persons_turn() => self.message = format!("{error}."),
            Err(_) => {}
        }
    }

    fn point_at(&mut self, mv: Move) {
        self.cursor = self.session.position.board().target(mv).unwrap_or(self.cursor);
    }

    fn try_move(&mut self, mv: Move) {
        if !self.is_persons_turn() {
            return;
        }
        let position = &mut self.session.position;
        match position.play(mv) {
            Ok(_) => self.position_changed(),
            // The stone that is there says it all.
            Err(IllegalMove::Occupied) => {}
            Err(cause) => {
                self.message =
                    format!("{} cannot be played: {cause}.", position.game().format_move(mv))
            }
        }
    }

    fn position_changed(&mut self) {
        self.typed.clear();
        self.message.clear();
        if self.session.is_computers_turn() {
            self.thinker.ask(Request::Reply, &self.session.position);
        } else {
            self.thinker.cancel();
        }
    }
}
