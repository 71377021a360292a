//! What keys and the mouse mean.

use kinrow::GameSpec;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position as Point;

use super::app::Action;
use super::view::Hotspots;

/// Each button's action, letter and label.
pub const BUTTONS: [(Action, char, &str); 5] = [
    (Action::Undo, 'u', "undo"),
    (Action::Hint, 'h', "hint"),
    (Action::Restart, 'n', "new game"),
    (Action::Swap, 's', "swap sides"),
    (Action::Quit, 'q', "quit"),
];

/// The key for a button: its letter, or the capital where the small letter names a column.
pub fn key_for(letter: char, game: GameSpec) -> char {
    if names_a_column(letter, game) { letter.to_ascii_uppercase() } else { letter }
}

fn names_a_column(letter: char, game: GameSpec) -> bool {
    !game.has_gravity() && ('a'..='z').take(game.width()).any(|column| column == letter)
}

pub fn for_key(key: KeyEvent, game: GameSpec) -> Option<Action> {
    let button = |pressed: char| {
        BUTTONS.iter().find(|&&(_, letter, _)| letter == pressed.to_ascii_lowercase())
    };
    Some(match key.code {
        _ if key.kind == KeyEventKind::Release => return None,
        KeyCode::Up => Action::Step(-1, 0),
        KeyCode::Down => Action::Step(1, 0),
        KeyCode::Left => Action::Step(0, -1),
        KeyCode::Right => Action::Step(0, 1),
        KeyCode::Enter | KeyCode::Char(' ') => Action::Confirm,
        KeyCode::Backspace | KeyCode::Esc => Action::Erase,
        KeyCode::Char('?') => Action::Hint,
        KeyCode::Char(typed) if typed.is_ascii_digit() || names_a_column(typed, game) => {
            Action::Type(typed)
        }
        KeyCode::Char(pressed) => match button(pressed) {
            Some(&(action, ..)) => action,
            None if names_a_column(pressed.to_ascii_lowercase(), game) => {
                Action::Type(pressed.to_ascii_lowercase())
            }
            None => return None,
        },
        _ => return None,
    })
}

pub fn for_mouse(mouse: MouseEvent, hotspots: &Hotspots) -> Option<Action> {
    let point = Point::new(mouse.column, mouse.row);
    let &(_, action) = hotspots.iter().find(|(area, _)| area.contains(point))?;
    match (mouse.kind, action) {
        (MouseEventKind::Down(MouseButton::Left), _) => Some(action),
        (MouseEventKind::Moved, Action::Click(cell)) => Some(Action::Point(cell)),
        _ => None,
    }
}
