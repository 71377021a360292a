//! Stone counts for every window (k cells in a line), kept up to date stone by stone.

use std::sync::Arc;

use crate::{Board, Cell, Direction, GameSpec, Side, Weights};

/// Which cells make up which windows.
struct Layout {
    /// The cells of each window, k at a time.
    cells: Vec<Cell>,
    /// For each cell index, the windows that hold it.
    through: Vec<Vec<u16>>,
}

impl Layout {
    fn new(game: GameSpec) -> Layout {
        let k = game.k();
        let mut layout = Layout { cells: Vec::new(), through: vec![Vec::new(); game.cell_count()] };
        // A single cell is the same window in every direction.
        let directions = &Direction::ALL[..if k == 1 { 1 } else { 4 }];
        for start in game.cells() {
            for &direction in directions {
                if game.step(start, direction, k as isize - 1).is_none() {
                    continue;
                }
                let window = (layout.cells.len() / k) as u16;
                for cell in (0..k as isize).filter_map(|steps| game.step(start, direction, steps)) {
                    layout.cells.push(cell);
                    layout.through[game.index(cell)].push(window);
                }
            }
        }
        layout
    }
}

/// The windows of a board. A window is *open* for a side while it holds none of the other's stones.
#[derive(Clone)]
pub struct Windows {
    game: GameSpec,
    layout: Arc<Layout>,
    weights: Weights,
    /// Each side's stones in each window.
    stones: Vec<[u8; 2]>,
    /// For each side, how many of its open windows hold 0, 1, 2… stones.
    open: [[u16; GameSpec::MAX_SIDE + 1]; 2],
}

impl Windows {
    /// Counts the stones on `board`.
    pub fn new(board: &Board, weights: &Weights) -> Windows {
        let game = board.game();
        let layout = Arc::new(Layout::new(game));
        let count = layout.cells.len() / game.k();
        let mut open = [[0; GameSpec::MAX_SIDE + 1]; 2];
        open.iter_mut().for_each(|by_stones| by_stones[0] = count as u16);
        let stones = vec![[0; 2]; count];
        let mut windows = Windows { game, layout, weights: weights.clone(), stones, open };
        board.stones().for_each(|(cell, side)| windows.add(cell, side));
        windows
    }

    /// Counts a new stone.
    #[inline]
    pub fn add(&mut self, cell: Cell, side: Side) {
        let (me, them) = (side as usize, side.other() as usize);
        for &window in &self.layout.through[self.game.index(cell)] {
            let stones = &mut self.stones[usize::from(window)];
            let (mine, theirs) = (usize::from(stones[me]), usize::from(stones[them]));
            stones[me] += 1;
            if theirs == 0 {
                self.open[me][mine] -= 1;
                self.open[me][mine + 1] += 1;
            }
            if mine == 0 {
                self.open[them][theirs] -= 1;
            }
        }
    }

    /// Forgets a stone that was counted.
    #[inline]
    pub fn remove(&mut self, cell: Cell, side: Side) {
        let (me, them) = (side as usize, side.other() as usize);
        for &window in &self.layout.through[self.game.index(cell)] {
            let stones = &mut self.stones[usize::from(window)];
            stones[me] -= 1;
            let (mine, theirs) = (usize::from(stones[me]), usize::from(stones[them]));
            if theirs == 0 {
                self.open[me][mine + 1] -= 1;
                self.open[me][mine] += 1;
            }
            if mine == 0 {
                self.open[them][theirs] += 1;
            }
        }
    }

    /// The window score for First.
    #[inline]
    pub fn score(&self) -> i64 {
        let lead =
            |stones: usize| i64::from(self.open[0][stones]) - i64::from(self.open[1][stones]);
        (1..=self.game.k()).map(|stones| lead(stones) * self.weights.get(stones)).sum()
    }

    /// How much a stone of `side` on the empty `cell` would move the window score its way.
    pub fn gain(&self, cell: Cell, side: Side) -> i64 {
        let gain_in = |&window: &u16| {
            let stones = self.stones[usize::from(window)];
            match (usize::from(stones[side as usize]), usize::from(stones[side.other() as usize])) {
                (mine, 0) => self.weights.get(mine + 1) - self.weights.get(mine),
                (0, theirs) => self.weights.get(theirs),
                _ => 0,
            }
        };
        self.layout.through[self.game.index(cell)].iter().map(gain_in).sum()
    }

    /// The fewest stones that `side` must add to fill a window; `None` if it has none left to fill.
    #[inline]
    pub fn stones_needed(&self, side: Side) -> Option<usize> {
        let k = self.game.k();
        (1..=k).find(|needed| self.open[side as usize][k - needed] > 0)
    }

    /// The sum over the open windows of `side` of 2 to the power of its stones in each.
    pub fn potential(&self, side: Side) -> u64 {
        let open = &self.open[side as usize][..=self.game.k()];
        open.iter().enumerate().map(|(stones, &count)| u64::from(count) << stones).sum()
    }

    /// Whether every window through `cell` holds stones of both sides.
    pub fn is_dead(&self, cell: Cell) -> bool {
        let through = &self.layout.through[self.game.index(cell)];
        through.iter().all(|&window| !self.stones[usize::from(window)].contains(&0))
    }

    /// The cells of each window that is open for `side` and lacks exactly `needed` stones.
    #[inline]
    pub fn lacking(&self, side: Side, needed: usize) -> impl Iterator<Item = &[Cell]> {
        let k = self.game.k();
        let held = k.checked_sub(needed);
        let count = held.map_or(0, |held| self.open[side as usize][held]);
        let mut wanted = [0; 2];
        wanted[side as usize] = held.unwrap_or(0) as u8;
        let matching = self.stones.iter().enumerate().filter(move |&(_, &stones)| stones == wanted);
        matching.take(count.into()).map(move |(window, _)| &self.layout.cells[window * k..][..k])
    }
}
