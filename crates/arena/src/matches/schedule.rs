//! Who plays whom from where, game by game.
//!
//! The pairings take turns, so a longer match begins with all the games of a shorter one. Each
//! pairing plays the same openings, each twice.

use kinrow::Position;

use super::{MatchError, Settings};
use crate::openings::Openings;

/// A game to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    /// Its place in the match, from 0.
    pub number: u64,
    /// The bots that are First and Second, by their places in [`Settings::bots`].
    pub seats: [usize; 2],
    /// Where play begins.
    pub opening: Position,
}

/// The games of a match in order, as a function of the settings alone.
pub struct Schedule<'a> {
    pairings: Vec<[usize; 2]>,
    numbers: std::ops::Range<u64>,
    openings: Openings<'a>,
    opening: Position,
}

impl<'a> Schedule<'a> {
    /// The schedule, at its first game.
    ///
    /// # Errors
    ///
    /// The settings do not fit together.
    pub fn new(settings: &'a Settings) -> Result<Schedule<'a>, MatchError> {
        settings.check()?;
        Ok(Schedule {
            pairings: settings.pairings(),
            numbers: 0..settings.total_games().unwrap_or(u64::MAX),
            openings: Openings::new(settings.game, &settings.openings, settings.seed),
            opening: Position::new(settings.game),
        })
    }

    /// The openings, which tell whether they have run out so far.
    pub fn openings(&self) -> &Openings<'a> {
        &self.openings
    }
}

impl Iterator for Schedule<'_> {
    type Item = Fixture;

    fn next(&mut self) -> Option<Fixture> {
        let number = self.numbers.next()?;
        if number % (2 * self.pairings.len() as u64) == 0 {
            self.opening = self.openings.next();
        }
        let slot = Slot::of(number, self.pairings.len());
        let seats = slot.seats(&self.pairings);
        Some(Fixture { number, seats, opening: self.opening.clone() })
    }
}

/// What a game's number stands for.
pub(super) struct Slot {
    pub pairing: usize,
    /// It is the second game of its pair, with the colours changed.
    pub is_return: bool,
}

impl Slot {
    pub fn of(number: u64, pairings: usize) -> Slot {
        let pairings = pairings as u64;
        Slot { pairing: (number % pairings) as usize, is_return: number / pairings % 2 == 1 }
    }

    pub fn seats(&self, pairings: &[[usize; 2]]) -> [usize; 2] {
        let [host, guest] = pairings[self.pairing];
        if self.is_return { [guest, host] } else { [host, guest] }
    }
}
