//! The lines between a command and its `DONE`.

use kinrow::internal::quote;
use kinrow::{Cell, GameSpec};

use super::stones::{Owner, Stones};
use crate::protocol::{cell_at, numbers};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// `BOARD`.
    Move,
    /// `yxboard`.
    SetUp,
    Swap2,
    /// One of Yixin-Board's that the engine has no use for.
    Nothing,
}

impl Purpose {
    /// `None` unless `command` is followed by a listing.
    pub fn of(command: &str) -> Option<Purpose> {
        let has_stones =
            ["query", "delete", "edit", "bestmove"].iter().any(|part| command.contains(part));
        match command {
            "board" => Some(Purpose::Move),
            "yxboard" => Some(Purpose::SetUp),
            "swap2board" => Some(Purpose::Swap2),
            "yxblock" | "yxblockundo" | "yxblockpath" | "yxblockpathundo" => Some(Purpose::Nothing),
            _ if command.starts_with("yx") && command.contains("database") && has_stones => {
                Some(Purpose::Nothing)
            }
            _ => None,
        }
    }
}

pub struct Listing {
    pub purpose: Purpose,
    /// Or the first fault, which waits for `DONE` to be told.
    pub stones: Result<Stones, String>,
}

impl Listing {
    pub fn new(purpose: Purpose) -> Listing {
        Listing { purpose, stones: Ok(Stones::default()) }
    }

    pub fn add(&mut self, line: &str, game: Result<GameSpec, String>) {
        let purpose = self.purpose;
        let add = |stones: &mut Stones| {
            let (point, owner) = match numbers(line) {
                _ if purpose == Purpose::Swap2 => (numbers(line), Owner::Opponent),
                Some([x, y, 1]) => (Some([x, y]), Owner::Engine),
                Some([x, y, 2]) => (Some([x, y]), Owner::Opponent),
                _ => return Err(format!("{} is not a stone x,y,1 or x,y,2", quote(line))),
            };
            let cell = cell_of(game?, point, line)?;
            stones.put(cell, owner).map_err(|cause| format!("{}: {cause}", quote(line)))
        };
        if let Ok(Err(fault)) = self.stones.as_mut().map(add) {
            self.stones = Err(fault);
        }
    }
}

/// `point` was read from `text`.
pub fn cell_of(game: GameSpec, point: Option<[i64; 2]>, text: &str) -> Result<Cell, String> {
    let point = point.ok_or_else(|| format!("{} is not a cell x,y", quote(text)))?;
    cell_at(game, point).ok_or_else(|| format!("{} is off the board", quote(text)))
}
