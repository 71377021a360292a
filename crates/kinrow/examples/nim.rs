//! Minimax and alpha-beta on a game of your own: `cargo run --example nim`.

use kinrow::search::{Algorithm, Game, Search};
use kinrow::{Budget, Side};

/// A move takes any number of matches from one heap. Whoever takes the last match wins.
struct Nim {
    heaps: Vec<u32>,
    to_move: Side,
}

#[derive(Clone, Copy)]
struct Take {
    heap: usize,
    matches: u32,
}

impl Game for Nim {
    type Move = Take;

    fn to_move(&self) -> Side {
        self.to_move
    }

    /// The search goes to the end, so it needs no estimate.
    fn score(&self) -> i64 {
        0
    }

    fn moves(&self) -> Vec<Take> {
        let heaps = self.heaps.iter().enumerate();
        heaps
            .flat_map(|(heap, &size)| (1..=size).map(move |matches| Take { heap, matches }))
            .collect()
    }

    fn play(&mut self, take: Take) {
        self.heaps[take.heap] -= take.matches;
        self.to_move = self.to_move.other();
    }

    fn undo(&mut self, take: Take) {
        self.heaps[take.heap] += take.matches;
        self.to_move = self.to_move.other();
    }

    fn winner(&self) -> Option<Side> {
        self.heaps.iter().all(|&size| size == 0).then(|| self.to_move.other())
    }

    fn is_draw(&self) -> bool {
        false
    }
}

fn main() {
    let mut nim = Nim { heaps: vec![3, 4, 5], to_move: Side::First };
    for algorithm in [Algorithm::Minimax, Algorithm::AlphaBeta] {
        let answer = Search::new(algorithm).run(&mut nim, &Budget::unlimited());
        if let (Some(Take { heap, matches }), Some(value)) = (answer.best_move(), answer.value) {
            let (name, nodes) = (algorithm.name(), answer.nodes);
            println!("{name}: take {matches} from heap {heap} ({value}), from {nodes} nodes");
        }
    }
}
