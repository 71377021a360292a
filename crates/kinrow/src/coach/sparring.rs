//! Puzzles from games that the levels play against each other.

use std::collections::HashSet;

use kinrow_rules::internal::ThreatBoard;
use kinrow_rules::{Board, GameSpec, Position, Weights};
use kinrow_solver::Budget;
use kinrow_solver::internal::Meter;

use super::puzzle::FAIR_MOVES;
use super::{Coach, Puzzle};
use crate::bot::{self, Dice, Settings};

/// These levels make mistakes, but few that a glance would punish.
const LEVELS: [u32; 7] = [5, 7, 9, 10, 11, 12, 13];
/// The nodes for one position, when the budget has no limit.
const USUAL_NODES: u64 = 2_000_000;
/// A small game runs out of puzzles, and some have none. The search ends after so many games, moves
/// or nodes without a new one.
const PATIENCE: Effort = Effort { games: 400, moves: 10_000, nodes: 100_000_000 };

/// The column, row and side of each stone, in order.
type Image = Vec<(u8, u8, u8)>;

#[derive(Default)]
struct Effort {
    games: u32,
    moves: usize,
    nodes: u64,
}

impl Effort {
    fn is_exhausted(&self) -> bool {
        self.games >= PATIENCE.games || self.moves >= PATIENCE.moves || self.nodes >= PATIENCE.nodes
    }
}

impl Coach {
    /// Different puzzles of `game`, one from each game of self-play that has one, for as long as new
    /// ones turn up.
    ///
    /// The budget is for each position, and is two million nodes if it has no limit. Without a limit
    /// on time, a seed gives the same puzzles on every machine.
    pub fn puzzles<'a>(
        &'a mut self,
        game: GameSpec,
        seed: u64,
        budget: &Budget,
    ) -> impl Iterator<Item = Puzzle> + use<'a> {
        let budget = if budget.is_limited() {
            budget.clone()
        } else {
            budget.clone().with_nodes(USUAL_NODES)
        };
        let (mut dice, mut seen) = (Dice::new(seed), HashSet::new());
        std::iter::from_fn(move || {
            let mut effort = Effort::default();
            while !effort.is_exhausted() && !budget.is_cancelled() {
                effort.games += 1;
                if let Some(puzzle) = self.spar(game, &mut dice, &mut seen, &budget, &mut effort) {
                    return Some(puzzle);
                }
            }
            None
        })
        .fuse()
    }

    /// Plays one game, up to its first new puzzle.
    fn spar(
        &mut self,
        game: GameSpec,
        dice: &mut Dice,
        seen: &mut HashSet<Image>,
        budget: &Budget,
        effort: &mut Effort,
    ) -> Option<Puzzle> {
        let mut level = || {
            let name = format!("level:{}", dice.pick(&LEVELS)?);
            bot::by_name(&name, &Settings::default().with_seed(dice.seed())).ok()
        };
        let mut players = [level()?, level()?];
        let most_moves = dice.pick(&Vec::from_iter(2..=FAIR_MOVES))?;
        // A line that lacks one stone, a choice of two or three moves, or the mirror image of an
        // earlier puzzle is the last resort.
        let is_last_resort = effort.games > PATIENCE.games / 4;
        let (least_difficulty, least_choice) = if is_last_resort { (1, 2) } else { (2, 4) };
        let mut position = Position::new(game);
        let mut stones = ThreatBoard::new(position.board(), &Weights::default());
        while !effort.is_exhausted() && !budget.is_cancelled() {
            let mover = position.to_move();
            let mv = players[mover as usize].choose(&position, &Budget::unlimited()).ok()?.mv;
            stones.put(position.play(mv).ok()?, mover);
            effort.moves += 1;
            let needed = [mover, mover.other()].map(|side| stones.windows().stones_needed(side));
            let is_near = needed.into_iter().flatten().any(|stones| stones <= most_moves as usize);
            let has_choice = position.legal_moves().len() >= least_choice;
            let is_known = || {
                let images = images(position.board()).into_iter();
                images.take(if is_last_resort { 1 } else { 8 }).any(|image| seen.contains(&image))
            };
            if !is_near || !has_choice || is_known() {
                continue;
            }
            let mut meter = Meter::start(budget);
            let puzzle = self.puzzle_within(&position, most_moves, &mut meter);
            effort.nodes += meter.nodes();
            if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.difficulty >= least_difficulty) {
                seen.insert(images(position.board()).swap_remove(0));
                return Some(puzzle);
            }
        }
        None
    }
}

/// The board as it is, and then as each of its game's symmetries turns it.
fn images(board: &Board) -> Vec<Image> {
    let game = board.game();
    let (right, bottom) = (game.width() as u8 - 1, game.height() as u8 - 1);
    let count = match game.has_gravity() {
        true => 2,
        false if right == bottom => 8,
        false => 4,
    };
    let image = |turn: u8| {
        let mut stones = Vec::from_iter(board.stones().map(|(cell, side)| {
            let column = if turn & 1 == 0 { cell.column } else { right - cell.column };
            let row = if turn & 2 == 0 { cell.row } else { bottom - cell.row };
            if turn & 4 == 0 { (column, row, side as u8) } else { (row, column, side as u8) }
        }));
        stones.sort_unstable();
        stones
    };
    (0..count).map(image).collect()
}
