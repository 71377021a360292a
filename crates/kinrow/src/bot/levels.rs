//! `level:1` to `level:20`. `cargo xtask ladder` measures each against the one below.
//!
//! A level keeps nothing from one move to the next, so it is as strong on the page as in a match.

use kinrow_engine::{Engine, EvalNoise};
use kinrow_rules::{Cell, GameKind, GameSpec, Move, Position};
use kinrow_solver::{Budget, Meter, Solver};

use super::deepening::Manner;
use super::simple::RandomBot;
use super::{Bot, BotError, Choice, Dice, Reason, best, patterns};
use crate::chain::{Eyesight, Novice};
use crate::searchers::{Method, SOLVER_PERCENT};

/// The highest level.
pub const LEVELS: u32 = 20;
const SEES_EVERY_WIN: u32 = 4;
const SEES_EVERY_BLOCK: u32 = 8;
/// A level's tables take no more than this, so that the memory allowed does not change its moves.
const TABLE_BYTES: usize = 16 << 20;

#[derive(Clone, Copy)]
enum Skill {
    Random,
    /// A [`Novice`]: its acuity and its glance.
    Rules(u32, u32),
    /// A search: its nodes, and by how much it may misjudge a position.
    Search(u64, i32),
    /// The same, but the solver is asked first, with so many nodes of its own.
    Solver(u64, i32, u64),
}

/// Where the engine plays. A noise of 200 is one logit of the expected score.
const FIVE_IN_A_ROW: [Skill; LEVELS as usize] = [
    Skill::Random,
    Skill::Rules(21, 10),
    Skill::Rules(36, 11),
    Skill::Rules(42, 11),
    Skill::Rules(55, 13),
    Skill::Rules(64, 16),
    Skill::Rules(72, 20),
    Skill::Rules(77, 28),
    Skill::Rules(84, 56),
    Skill::Rules(92, 150),
    Skill::Rules(98, 600),
    Skill::Search(20, 2300),
    Skill::Search(28, 800),
    Skill::Search(62, 410),
    Skill::Search(145, 270),
    Skill::Search(410, 185),
    Skill::Search(1_400, 125),
    Skill::Search(5_300, 82),
    Skill::Search(36_000, 40),
    Skill::Search(380_000, 10),
];

/// In every other game. The noise is in the units of the window score.
const OTHER_GAMES: [Skill; LEVELS as usize] = [
    Skill::Random,
    Skill::Rules(30, 10),
    Skill::Rules(50, 11),
    Skill::Rules(55, 12),
    Skill::Rules(70, 14),
    Skill::Rules(78, 18),
    Skill::Rules(88, 22),
    Skill::Rules(90, 25),
    Skill::Rules(98, 45),
    Skill::Search(100, 12),
    Skill::Search(300, 7),
    Skill::Search(1_000, 5),
    Skill::Search(3_000, 3),
    Skill::Solver(5_000, 3, 300),
    Skill::Solver(5_000, 2, 2_000),
    Skill::Solver(8_000, 2, 6_000),
    Skill::Solver(10_000, 2, 22_000),
    Skill::Solver(15_000, 2, 80_000),
    Skill::Solver(20_000, 2, 250_000),
    Skill::Solver(500_000, 2, 8_000_000),
];

pub(super) struct Level {
    number: u32,
    dice: Dice,
    memory: usize,
}

impl Level {
    pub fn new(number: u32, dice: Dice, memory: usize) -> Level {
        Level { number: number.clamp(1, LEVELS), dice, memory: memory.min(TABLE_BYTES) }
    }

    fn skill(&self, game: GameSpec) -> Skill {
        let skills = if Engine::plays(game) { &FIVE_IN_A_ROW } else { &OTHER_GAMES };
        skills[self.number as usize - 1]
    }

    fn search(&mut self, position: &Position, size: i32, meter: &mut Meter) -> Option<Choice> {
        let noise = EvalNoise { seed: self.dice.seed(), size };
        if Method::of_estimates(position.game()) == Method::Windows {
            return best::without_the_solver(
                position,
                Manner { noise, ..Manner::default() },
                meter,
            );
        }
        let mut engine = Engine::up_to(self.memory);
        engine.noise = noise;
        patterns::choose(&mut engine, position, meter)
    }

    /// One of the moves with the best score, if the solver gets to the end of them all.
    fn solve(&mut self, position: &Position, meter: &mut Meter) -> Option<Choice> {
        let solver = Solver::with_memory(self.memory).ok()?;
        let mut solver = if self.number < LEVELS { solver.without_book() } else { solver };
        let mut scored: Vec<(Move, i32)> = Vec::new();
        let solution = solver.solve_on(position, meter);
        let score = solution.score()?;
        for mv in position.legal_moves() {
            let after = solver.solve_on(&position.after(mv).ok()?, meter).score();
            scored.extend(after.map(|after| (mv, -after)).filter(|&(_, worth)| worth == score));
        }
        let mv = self.dice.pick(&scored).map(|(mv, _)| mv).or(solution.best_move())?;
        Some(best::proof(mv, &solution))
    }
}

impl Bot for Level {
    fn choose(&mut self, position: &Position, budget: &Budget) -> Result<Choice, BotError> {
        BotError::unless_in_play(position)?;
        let game = position.game();
        if game.kind() == GameKind::Renju && position.board().stone_count() == 0 {
            let centre = Cell::new(game.height() as u8 / 2, game.width() as u8 / 2);
            return Ok(Choice::new(Move::Cell(centre), Reason::Centre));
        }
        let (nodes, size, solver_nodes) = match self.skill(game) {
            Skill::Random => {
                return RandomBot(Dice::new(self.dice.seed())).choose(position, budget);
            }
            Skill::Rules(acuity, glance) => {
                let sees_every_win = self.number >= SEES_EVERY_WIN;
                let sees_every_block = self.number >= SEES_EVERY_BLOCK;
                let eyesight = Eyesight { acuity, glance, sees_every_win, sees_every_block };
                return Novice { eyesight, dice: Dice::new(self.dice.seed()) }
                    .choose(position, budget);
            }
            Skill::Search(nodes, size) => (nodes, size, 0),
            Skill::Solver(nodes, size, solver_nodes) => (nodes, size, solver_nodes),
        };
        let mut meter = Meter::start(budget);
        let mut choice = None;
        if solver_nodes > 0 && Method::of(position) == Method::Solver {
            let solve = |meter: &mut Meter| {
                meter.at_most(solver_nodes, |meter| self.solve(position, meter))
            };
            choice = meter.share(SOLVER_PERCENT, solve);
        }
        let choice =
            choice.or_else(|| meter.at_most(nodes, |meter| self.search(position, size, meter)));
        Ok(Choice { nodes: meter.nodes().max(1), ..choice.ok_or(BotError::GameOver)? })
    }
}
