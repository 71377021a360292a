//! The opponents that look at the present position alone: `random` and `maps`.

use kinrow_rules::{Cell, Maps, Position, Side};
use kinrow_solver::Budget;

use super::{Bot, BotError, Choice, Dice, Reason};

pub(super) struct RandomBot(pub Dice);

impl Bot for RandomBot {
    fn choose(&mut self, position: &Position, _: &Budget) -> Result<Choice, BotError> {
        let moves = position.legal_moves();
        let mv = self.0.pick(&moves).ok_or(BotError::GameOver)?;
        Ok(Choice::new(mv, Reason::Random { among: moves.len() }))
    }
}

pub(super) struct MapsBot {
    dice: Dice,
    /// The position last seen, with its maps.
    known: Option<(Position, Maps)>,
}

impl MapsBot {
    pub fn new(dice: Dice) -> MapsBot {
        MapsBot { dice, known: None }
    }

    /// The maps of `position`: updated stone by stone if the same game has gone on, and otherwise made afresh.
    fn maps_of(&mut self, position: &Position) -> Maps {
        let updated = self.known.take().and_then(|(mut seen, mut maps)| {
            for &mv in position.moves().get(seen.played().len()..)? {
                let cell = seen.play(mv).ok()?;
                maps.update(seen.board(), cell);
            }
            (seen == *position).then_some(maps)
        });
        updated.unwrap_or_else(|| Maps::new(position.board()))
    }
}

impl Bot for MapsBot {
    fn choose(&mut self, position: &Position, _: &Budget) -> Result<Choice, BotError> {
        BotError::unless_in_play(position)?;
        let (maps, mover) = (self.maps_of(position), position.to_move());
        let playable: Vec<Cell> = position.board().playable(mover).collect();
        let mut highest = |side: Side| {
            let top = playable.iter().map(|&cell| maps.get(side, cell)).max()?;
            let tied: Vec<Cell> =
                playable.iter().copied().filter(|&cell| maps.get(side, cell) == top).collect();
            Some((self.dice.pick(&tied)?, top))
        };
        let (best, dangerous) =
            highest(mover).zip(highest(mover.other())).ok_or(BotError::GameOver)?;
        self.known = Some((position.clone(), maps));
        let (cell, _) = if dangerous.1 > best.1 { dangerous } else { best };
        Ok(Choice::new(position.game().move_to(cell), Reason::Maps { best, dangerous }))
    }
}
