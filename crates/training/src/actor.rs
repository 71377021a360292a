//! An endless series of self-play games, which pauses wherever it needs the network.
//!
//! Thousands of actors run side by side, so that the network answers them all in one batch.

use kinrow_engine::TacticalBoard;
use kinrow_rules::{Cell, GameSpec, Side};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::openings::scattered;
use crate::root::Root;
use crate::samples::{Samples, index_of, write_record};
use crate::tree::{Leaf, Tree};

/// How much of a value target comes from what happened later: the λ of TD(λ).
const HINDSIGHT: f32 = 0.8;
/// The share of moves drawn from a flattened policy, so that poor positions are met too.
const STRAYING: f64 = 0.025;
/// The chance that an opening is played although one side has all but won it.
const UNEVEN: f64 = 0.02;
/// Later positions are mostly dead draws, and get a quarter of the search.
const MIDDLE_GAME: usize = 90;
/// A game is drawn when this share of the board is full.
const FULL: f32 = 0.75;
/// Dead draws are long, and would be most of the samples. So from this ply on a draw is agreed, by
/// this chance at each move, when so many searches in a row have found the game this near to even.
const LATE: usize = 50;
const AGREED_DRAW: f64 = 0.2;
const CALM_SEARCHES: usize = 10;
const CALM: f32 = 0.03;

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Opening,
    Root,
    Leaf,
}

/// What one search thought, as First's expected score.
struct Opinion {
    mover: Side,
    position: f32,
    /// After the move that was played, unless that was a stray.
    played: Option<f32>,
}

/// One game at a time, under one rule.
pub struct Actor {
    /// From the games that have ended.
    pub samples: Samples,
    /// First's score in each of them.
    pub results: Vec<f32>,
    evaluations: u32,
    dice: Pcg64Mcg,
    board: TacticalBoard,
    plies: usize,
    question: Question,
    moves: Vec<Cell>,
    tree: Tree,
    root: Root,
    spent: u32,
    unfinished: Samples,
    opinions: Vec<Opinion>,
}

fn seen_by(side: Side, value: f32) -> f32 {
    if side == Side::First { value } else { 1.0 - value }
}

impl Actor {
    /// Each move is searched with so many `evaluations` of the network.
    pub fn new(game: GameSpec, evaluations: u32, seed: u64) -> Actor {
        let mut actor = Actor {
            samples: Samples::default(),
            results: Vec::new(),
            evaluations,
            dice: Pcg64Mcg::seed_from_u64(seed),
            board: TacticalBoard::new(game),
            plies: 0,
            question: Question::Opening,
            moves: Vec::new(),
            tree: Tree::default(),
            root: Root::default(),
            spent: 0,
            unfinished: Samples::default(),
            opinions: Vec::new(),
        };
        actor.open();
        actor
    }

    /// Writes the record of the position that waits for the network.
    pub fn ask(&self, record: &mut [i16]) {
        write_record(&self.board, &self.moves, record);
    }

    /// Takes the policy's share for each cell and then the value, and plays on to the next question.
    pub fn answer(&mut self, answer: &[f32]) {
        let game = self.board.game();
        let value = answer[game.cell_count()];
        let prior = |&cell: &Cell| (cell, answer[index_of(game, cell)]);
        let mut priors: Vec<_> = self.moves.iter().map(prior).collect();
        let evenness = f64::from(4.0 * value * (1.0 - value)).powi(8);
        match self.question {
            Question::Opening if self.dice.random::<f64>() > evenness + UNEVEN => {
                return self.open();
            }
            Question::Leaf => self.tree.expand(&mut priors, value, &mut self.board),
            _ => {
                self.root.start(&mut self.tree, &priors, value, &mut self.dice);
                self.spent = 0;
            }
        }
        self.search();
    }

    fn open(&mut self) {
        loop {
            (0..self.plies).for_each(|_| self.board.undo());
            let opening = scattered(self.board.game(), &mut self.dice);
            opening.played().iter().for_each(|&cell| self.board.play(cell));
            (self.plies, self.question) = (opening.played().len(), Question::Opening);
            if !opening.is_over() && self.board.settle(&mut self.moves).is_none() {
                return;
            }
        }
    }

    fn search(&mut self) {
        let budget = self.evaluations / if self.plies < MIDDLE_GAME { 1 } else { 4 };
        while self.spent < budget.max(2)
            && let Some(edge) = self.root.next(&self.tree, self.spent as f32 / budget as f32)
        {
            let leaf = self.tree.descend(edge, &mut self.board, &mut self.moves);
            self.spent += u32::from(leaf != Leaf::Decided);
            if leaf == Leaf::Open {
                self.question = Question::Leaf;
                return;
            }
        }
        let cell = self.choose();
        let latest = self.opinions.iter().rev();
        let calm = latest.take_while(|opinion| (opinion.position - 0.5).abs() < CALM).count();
        if self.plies >= LATE && calm >= CALM_SEARCHES && self.dice.random_bool(AGREED_DRAW) {
            return self.finish(0.5);
        }
        self.play(cell);
    }

    fn choose(&mut self) -> Cell {
        let (choice, edges) = (self.root.choose(&self.tree), self.tree.root_edges());
        let moves: Vec<Cell> = edges.iter().map(|edge| edge.cell).collect();
        self.unfinished.push(&self.board, &moves, &choice.policy);
        let strays = !choice.edge.is_settled && self.dice.random_bool(STRAYING);
        let stray = strays.then(|| edges.choose_weighted(&mut self.dice, |edge| edge.prior.sqrt()));
        let stray = stray.and_then(Result::ok);
        let mover = self.board.to_move();
        self.opinions.push(Opinion {
            mover,
            position: seen_by(mover, choice.value),
            played: stray.is_none().then(|| seen_by(mover, choice.edge.value)),
        });
        stray.unwrap_or(&choice.edge).cell
    }

    /// Plays `cell`, and then every move that is forced.
    fn play(&mut self, mut cell: Cell) {
        loop {
            self.board.play(cell);
            self.plies += 1;
            let is_full = self.plies as f32 >= FULL * self.board.game().cell_count() as f32;
            if let Some(score) = self.board.settle(&mut self.moves).or(is_full.then_some(0.5)) {
                return self.finish(seen_by(self.board.to_move(), score));
            }
            self.question = Question::Root;
            let &[only] = self.moves.as_slice() else { return };
            cell = only;
        }
    }

    fn finish(&mut self, result: f32) {
        let mut later = result;
        for (target, opinion) in self.unfinished.values().rev().zip(self.opinions.drain(..).rev()) {
            // Only the surprise is passed back, so a move played to explore does not taint its position.
            let surprise = opinion.played.map_or(0.0, |expected| later - expected);
            later = (opinion.position + HINDSIGHT * surprise).clamp(0.0, 1.0);
            *target = seen_by(opinion.mover, later);
        }
        self.samples.append(&mut self.unfinished);
        self.results.push(result);
        self.open();
    }
}
