//! The engine as its callers see it: a position and a budget in, the best lines out.

use std::sync::Arc;

use kinrow_rules::{Board, Cell, GameSpec, Position, Side};
use kinrow_solver::{Instructions, Memory, Meter};

use crate::board::{PatternBoard, points_in};
use crate::deepening::{Deepening, RootMoves};
use crate::lines::{POINT_BITS, Point};
use crate::network::{AccumulatorStack, Evaluator, Network, ScoredMoves};
use crate::pv;
use crate::score::{EvalNoise, Score, win_at};
use crate::search::History;
use crate::table::Table;
use crate::tuning::Tuning;

const MAX_DEPTH: u32 = 90;
/// Where there is only one move, a short look is enough to say how things stand.
const FORCED_NODES: u64 = 2_000;
const MIN_TABLE_BYTES: usize = 1 << 16;
/// A table no larger than the budget calls for stays in the caches, and its pages are few to clear.
const TABLE_BYTES_FOR_A_NODE: u64 = 16;
const NODES_IN_A_MILLISECOND: u64 = 1000;

/// A principal variation: a move, with the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pv {
    /// Never empty.
    pub cells: Vec<Cell>,
    /// For the side that plays the first of them.
    pub score: Score,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The best first. Never empty.
    pub lines: Vec<Pv>,
    /// The last depth that was finished; 0 if none was needed, or the budget allowed none.
    pub depth: u32,
    /// Whether every other move is proven to lose at once.
    pub is_forced: bool,
}

/// Plays five in a row without gravity, under any rule and on any board.
pub struct Engine {
    memory: Memory,
    /// How much of the memory is in use. It only grows, as a change of size loses the entries.
    words: usize,
    age: u8,
    /// One for each thread. Like the table, they are kept from move to move.
    histories: Vec<Box<History>>,
    /// Threads for one search. With more than one, the result varies from run to run.
    pub threads: usize,
    /// How many of the best moves get a line of their own.
    pub lines: usize,
    /// The greatest depth, in plies.
    pub depth: u32,
    /// The instructions that the network runs on.
    pub instructions: Instructions,
    /// The search's numbers.
    pub tuning: Tuning,
    /// None by default.
    pub noise: EvalNoise,
    /// In place of the built-in network.
    pub network: Option<Arc<Network>>,
}

impl Engine {
    /// Whether this is a game for the engine.
    pub fn plays(game: GameSpec) -> bool {
        game.k() == 5 && !game.has_gravity()
    }

    /// Builds the tables for `game` now, which the first search would otherwise do.
    pub fn warm_up(game: GameSpec) {
        crate::patterns::PatternTable::of(game.kind());
        Network::of(game.kind());
    }

    /// An engine whose table takes no more than `bytes`, or as much of that as the machine gives.
    pub fn up_to(bytes: usize) -> Engine {
        Engine {
            memory: Memory::up_to(bytes, MIN_TABLE_BYTES),
            words: 0,
            age: 0,
            histories: Vec::new(),
            threads: 1,
            lines: 1,
            depth: MAX_DEPTH,
            instructions: Instructions::default(),
            tuning: Tuning::default(),
            network: None,
            noise: EvalNoise::default(),
        }
    }

    /// `None` if there is no legal move.
    pub fn think(&mut self, position: &Position, meter: &mut Meter) -> Option<Report> {
        self.think_on(board_of(position), meter).filter(|_| !position.is_over())
    }

    /// As [`think`](Self::think), for stones that no game need have reached.
    pub fn think_for(&mut self, side: Side, stones: &Board, meter: &mut Meter) -> Option<Report> {
        self.think_on(PatternBoard::new(stones, side, [Point::NOWHERE; 2]), meter)
    }

    /// The network's estimate for the side to move, with no search.
    pub fn static_eval(&self, position: &Position) -> i32 {
        let (board, network) = (board_of(position), self.network_for(position.game()));
        AccumulatorStack::new(self.evaluator(&network), &board).value(&board, 0).0
    }

    /// The legal moves with the network's logits, in 256ths, the best first.
    pub fn policy(&self, position: &Position) -> Vec<(Cell, i32)> {
        let (board, network) = (board_of(position), self.network_for(position.game()));
        let scored = scored_moves(&board, self.evaluator(&network));
        scored.into_iter().map(|(point, logit)| (point.cell(), logit)).collect()
    }

    fn network_for(&self, game: GameSpec) -> Arc<Network> {
        self.network.clone().unwrap_or_else(|| Network::of(game.kind()))
    }

    fn evaluator<'a>(&self, network: &'a Network) -> Evaluator<'a> {
        Evaluator { network, level: self.instructions.level(), noise: self.noise }
    }

    fn think_on(&mut self, mut board: PatternBoard, meter: &mut Meter) -> Option<Report> {
        self.size_table(meter);
        self.age = self.age.wrapping_add(1);
        self.histories.resize_with(self.threads.max(1), bytemuck::zeroed_box);
        let network = self.network_for(board.game);
        let evaluator = self.evaluator(&network);
        let table = Table::new(&self.memory.words()[..self.words], self.age);
        let (me, them) = (board.to_move, board.to_move.other());

        let win = match (board.five(me), board.five(them)) {
            (Some(point), _) => Some((point, win_at(1))),
            (None, Some(_)) => None,
            (None, None) => {
                let wins = [board.quick_win(), pv::shortest_vcf(&mut board)];
                let quickest = wins.into_iter().flatten().min_by_key(|win| win.plies);
                quickest.map(|win| (win.point, win_at(win.plies as usize)))
            }
        };
        let blocks = board.five(them).map(|five| board.blocks(five, them).count());
        let is_forced = win.is_none() && blocks == Some(1);
        let (tuning, lines, depth) = (self.tuning, self.lines, self.depth.clamp(1, MAX_DEPTH));
        let deepening = Deepening { board: &board, evaluator, table, tuning, lines, depth };
        let mut root_moves = match win {
            Some(win) if self.lines == 1 || win.1 == win_at(1) => {
                RootMoves { moves: vec![win], depth: 0 }
            }
            _ if is_forced => {
                meter.at_most(FORCED_NODES, |meter| deepening.run(&mut self.histories[..1], meter))
            }
            _ => deepening.run(&mut self.histories, meter),
        };
        if let Some(win) = win {
            root_moves.moves.retain(|&(point, _)| point != win.0);
            root_moves.moves.insert(0, win);
            root_moves.moves.truncate(self.lines);
        }
        if root_moves.moves.is_empty() {
            let guess = pv::best_move(&mut board, None);
            let guess = guess.or_else(|| Some(scored_moves(&board, evaluator).first()?.0))?;
            root_moves.moves.push((guess, 0));
        }

        let line = |&(point, score): &(Point, i32)| {
            let cells = pv::extract(&board, table, point, root_moves.depth as usize);
            Pv { score: allow_for_stalemate(&board, Score::of(score)), cells }
        };
        Some(Report {
            lines: root_moves.moves.iter().map(line).collect(),
            depth: root_moves.depth,
            is_forced,
        })
    }

    /// Grows the table to suit what is left of the budget, as each search does. Growing loses its entries.
    pub fn size_table(&mut self, meter: &Meter) {
        let milliseconds = meter.time_left().map_or(u64::MAX, |time| time.as_millis() as u64);
        let by_time = milliseconds.saturating_mul(NODES_IN_A_MILLISECOND * self.threads as u64);
        let nodes = meter.nodes_left().min(by_time);
        let bytes =
            nodes.saturating_mul(TABLE_BYTES_FOR_A_NODE).clamp(MIN_TABLE_BYTES as u64, 1 << 40);
        let words = usize::try_from(bytes.next_power_of_two() / 8).unwrap_or(usize::MAX);
        self.words = self.words.max(words.min(self.memory.capacity()));
        self.memory.need_only(self.words);
        if self.words >= 1 << 19 {
            self.memory.expect_heavy_use();
        }
    }
}

fn board_of(position: &Position) -> PatternBoard {
    let mut played = position.played().iter().rev().map(|&cell| Point::from(cell));
    let last_moves = [(); 2].map(|()| played.next().unwrap_or(Point::NOWHERE));
    PatternBoard::new(position.board(), position.to_move(), last_moves)
}

fn scored_moves(board: &PatternBoard, evaluator: Evaluator) -> Vec<(Point, i32)> {
    let (mut accumulators, mut moves) =
        (AccumulatorStack::new(evaluator, board), ScoredMoves::new());
    let (_, hidden) = accumulators.value(board, 0);
    accumulators.score_moves(board, &hidden, (&board.empty_rows(), |_| 0), &mut moves);
    moves.all().sort_unstable_by_key(|&scored| std::cmp::Reverse(scored));
    let moves =
        moves.all().iter().map(|&scored| (Point::unpack(scored as u32), scored >> POINT_BITS));
    moves.filter(|&(point, _)| board.is_legal(point)).collect()
}

/// In renju First draws by having no legal move, which the search's short cuts overlook. So a win
/// for Second is proven only if First has more cells than could be filled or become forbidden.
fn allow_for_stalemate(board: &PatternBoard, score: Score) -> Score {
    let has_room = |plies: u32| {
        let harmless = |&point: &Point| board.strength(point, Side::First) == 0;
        points_in(&board.empty_rows()).filter(harmless).count() > plies as usize + 16
    };
    let is_first = board.to_move == Side::First;
    match score {
        _ if board.referee_for(Side::First).is_none() => score,
        Score::Win(plies @ 2..) if !is_first && !has_room(plies) => Score::SeemsWon,
        Score::Loss(plies @ 3..) if is_first && !has_room(plies) => Score::SeemsLost,
        _ => score,
    }
}
