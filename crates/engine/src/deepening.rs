//! Searches one depth after another, for several lines and on several threads.

use kinrow_solver::{Meter, Stopped};

use crate::board::PatternBoard;
use crate::lines::Point;
use crate::network::Evaluator;
use crate::pace::Pace;
use crate::pv;
use crate::score::{INFINITE, LIKELY_WIN, PROVEN, WINNING, damped, is_decided, undamped};
use crate::search::{History, Search};
use crate::table::Table;
use crate::tuning::Tuning;

/// From this depth a search starts with a narrow window round the last score.
const ASPIRATION_DEPTH: u32 = 4;
const ASPIRATION_WIDTH: i32 = 50;

/// The moves found best at one depth, with their scores.
#[derive(Clone, Default)]
pub struct RootMoves {
    pub moves: Vec<(Point, i32)>,
    pub depth: u32,
}

impl RootMoves {
    fn rescale(&mut self, scale: fn(i32) -> i32) {
        self.moves.iter_mut().for_each(|(_, score)| *score = scale(*score));
    }
}

/// All that the threads of one search share.
pub struct Deepening<'a> {
    pub board: &'a PatternBoard,
    pub evaluator: Evaluator<'a>,
    pub table: Table<'a>,
    pub tuning: Tuning,
    pub lines: usize,
    pub depth: u32,
}

impl Deepening<'_> {
    /// A thread for each history searches the whole position, and they help each other through the table.
    pub fn run(&self, histories: &mut [Box<History>], meter: &mut Meter) -> RootMoves {
        let pace = Pace::of(meter);
        let deepen = |(thread, history): (u32, &mut Box<History>), meter: &mut Meter| {
            self.deepen(thread, history, pace.filter(|_| thread == 0), meter)
        };
        let results = meter.with_overtime(|meter| match histories {
            [history] => vec![deepen((0, history), meter)],
            _ => meter.race((0..).zip(histories).collect(), deepen),
        });
        let worth = |root_moves: &RootMoves| {
            let is_proven =
                root_moves.moves.first().is_some_and(|&(_, score)| score.abs() >= PROVEN);
            (is_proven, root_moves.depth)
        };
        results.into_iter().rev().max_by_key(worth).unwrap_or_default()
    }

    fn deepen(
        &self,
        thread: u32,
        history: &mut History,
        mut pace: Option<Pace>,
        meter: &mut Meter,
    ) -> RootMoves {
        let Deepening { evaluator, table, tuning, .. } = *self;
        let mut search = Search::new(self.board.clone(), evaluator, table, tuning, history, meter);
        let mut root_moves = RootMoves::default();
        // Helpers skip some depths, so that the threads are seldom on the same one.
        let is_skipped =
            |depth: u32| thread > 0 && depth < self.depth && (depth + thread).is_multiple_of(3);
        for depth in (1..=self.depth).filter(|&depth| !is_skipped(depth)) {
            let mut found = Vec::new();
            let ended = self.search_lines(&mut search, &root_moves, depth, &mut found);
            let is_open = found.iter().any(|&(_, score)| score.abs() < PROVEN);
            // A depth that was cut short still counts for the moves that it got to.
            let is_lost = found.first().is_some_and(|&(_, score)| score <= -PROVEN);
            root_moves
                .moves
                .retain(|old| ended.is_err() && !is_lost && found.iter().all(|new| new.0 != old.0));
            root_moves.moves.splice(..0, found);
            root_moves.moves.truncate(self.lines);
            if ended.is_err() {
                break;
            }
            root_moves.moves.sort_by_key(|&(_, score)| -score);
            root_moves.depth = depth;
            if !is_open || depth as usize > 2 * self.board.free {
                break;
            }
            if !search.is_damped && root_moves.moves[0].1 >= WINNING {
                search.is_damped = true;
                root_moves.rescale(damped);
            }
            if let Some(pace) = &mut pace
                && pace.is_enough(root_moves.moves[0], search.meter.time_left().unwrap_or_default())
            {
                break;
            }
        }
        if search.is_damped {
            root_moves.rescale(undamped);
        }
        root_moves
    }

    fn search_lines(
        &self,
        search: &mut Search,
        before: &RootMoves,
        depth: u32,
        found: &mut Vec<(Point, i32)>,
    ) -> Result<(), Stopped> {
        for rank in 0..self.lines {
            search.excluded_root_moves = found.iter().map(|&(point, _)| point).collect();
            search.best_root_move = None;
            let expected = before.moves.get(rank).filter(|_| depth >= ASPIRATION_DEPTH);
            let ended = aspiration_search(search, expected.map(|&(_, score)| score), depth);
            // A loss is proven only once every move has been tried.
            let is_sound = |&(_, score): &(Point, i32)| ended.is_ok() || score > -LIKELY_WIN;
            found.extend(search.best_root_move.filter(is_sound));
            let score = ended?;
            // With no defence at all, no move was tried.
            if found.is_empty() {
                found.extend(pv::best_move(&mut search.board, None).map(|point| (point, score)));
            }
        }
        Ok(())
    }
}

/// Searches with a window round the `expected` score, and widens it until the score lies inside.
fn aspiration_search(
    search: &mut Search,
    expected: Option<i32>,
    depth: u32,
) -> Result<i32, Stopped> {
    let mut width = ASPIRATION_WIDTH;
    let (mut alpha, mut beta) = match expected {
        Some(LIKELY_WIN) => (LIKELY_WIN - 1, INFINITE),
        Some(score) if !is_decided(score) => (score - width, score + width),
        _ => (-INFINITE, INFINITE),
    };
    loop {
        let score = search.run(alpha, beta, depth)?;
        width *= 2;
        let opens_fully = is_decided(score) || width > 2000;
        if score <= alpha && alpha > -INFINITE {
            alpha = if opens_fully { -INFINITE } else { score - width };
        } else if score >= beta && score < PROVEN {
            beta = if opens_fully { INFINITE } else { score + width };
        } else {
            return Ok(score);
        }
    }
}
