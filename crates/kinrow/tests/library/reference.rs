//! The rules and scores written straight from their definitions, with no thought for speed.

use std::collections::{BTreeSet, HashMap};

use kinrow::{Cell, Forbidden, GameKind, GameSpec, Move, Outcome, Position, Side};

type Spot = (i32, i32);
const WAYS: [Spot; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

fn along((row, column): Spot, (down, right): Spot, steps: i32) -> Spot {
    (row + down * steps, column + right * steps)
}

#[derive(Clone)]
pub struct Plain {
    game: GameSpec,
    stones: HashMap<Spot, Side>,
}

impl Plain {
    pub fn of(position: &Position) -> Plain {
        let stones = position
            .board()
            .stones()
            .map(|(cell, side)| ((cell.row.into(), cell.column.into()), side));
        Plain { game: position.game(), stones: stones.collect() }
    }

    fn spots(&self) -> Vec<Spot> {
        let (width, height) = (self.game.width() as i32, self.game.height() as i32);
        (0..height).flat_map(|row| (0..width).map(move |column| (row, column))).collect()
    }

    fn is_on_board(&self, (row, column): Spot) -> bool {
        (0..self.game.height() as i32).contains(&row)
            && (0..self.game.width() as i32).contains(&column)
    }

    fn has(&self, spot: Spot, side: Side) -> bool {
        self.stones.get(&spot) == Some(&side)
    }

    fn is_empty(&self, spot: Spot) -> bool {
        self.is_on_board(spot) && !self.stones.contains_key(&spot)
    }

    fn with_black(&self, spot: Spot) -> Plain {
        let mut next = self.clone();
        next.stones.insert(spot, Side::First);
        next
    }

    /// Whether k stones of `side` run from `start`, in a way that wins.
    fn wins_from(&self, start: Spot, way: Spot, side: Side) -> bool {
        let k = self.game.k() as i32;
        let ends = [along(start, way, -1), along(start, way, k)];
        let is_exact = !ends.iter().any(|&end| self.has(end, side));
        (0..k).all(|steps| self.has(along(start, way, steps), side))
            && match self.game.kind() {
                GameKind::Standard => is_exact,
                GameKind::Renju => is_exact || side == Side::Second,
                GameKind::Caro => is_exact && !ends.iter().all(|&end| self.has(end, side.other())),
                GameKind::Caro6 => !ends.iter().all(|&end| self.has(end, side.other())),
                _ => true,
            }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = self
            .stones
            .iter()
            .find(|&(&spot, &side)| WAYS.iter().any(|&way| self.wins_from(spot, way, side)));
        match winner {
            Some((_, &side)) => Some(Outcome::Win(side)),
            None => self.moves().is_empty().then_some(Outcome::Draw),
        }
    }

    /// The moves that would be legal if nobody had won.
    pub fn moves(&self) -> Vec<Move> {
        if self.game.has_gravity() {
            return (0..self.game.width() as u8)
                .filter(|&column| self.is_empty((0, column.into())))
                .map(Move::Column)
                .collect();
        }
        let has_limits = self.game.kind() == GameKind::Renju && self.stones.len().is_multiple_of(2);
        let allowed =
            |&spot: &Spot| self.is_empty(spot) && !(has_limits && self.forbidden(spot).is_some());
        self.spots()
            .into_iter()
            .filter(allowed)
            .map(|(row, column)| Move::Cell(Cell::new(row as u8, column as u8)))
            .collect()
    }

    pub fn forbidden(&self, spot: Spot) -> Option<Forbidden> {
        let after = self.with_black(spot);
        let is_overline = |way| {
            (-5..=0).any(|from| {
                (from..from + 6).all(|steps| after.has(along(spot, way, steps), Side::First))
            })
        };
        if after.has_five_through(spot) {
            None
        } else if WAYS.into_iter().any(is_overline) {
            Some(Forbidden::Overline)
        } else if WAYS.iter().map(|&way| after.fours(spot, way).len()).sum::<usize>() >= 2 {
            Some(Forbidden::DoubleFour)
        } else {
            let threes = WAYS.map(|way| after.straight_four_points(spot, way));
            let is_real = |points: &&Vec<Spot>| {
                points.iter().any(|&point| {
                    !after.with_black(point).has_five_through(point)
                        && after.forbidden(point).is_none()
                })
            };
            let is_double = threes.iter().filter(|points| !points.is_empty()).count() >= 2
                && threes.iter().filter(is_real).count() >= 2;
            is_double.then_some(Forbidden::DoubleThree)
        }
    }

    fn has_five_through(&self, spot: Spot) -> bool {
        WAYS.iter().any(|&way| {
            (-4..=0).any(|from| self.wins_from(along(spot, way, from), way, Side::First))
        })
    }

    /// Each set of four stones, `spot` among them, that one more makes exactly five; and in how many ways.
    fn fours(&self, spot: Spot, way: Spot) -> HashMap<BTreeSet<Spot>, usize> {
        let mut fours = HashMap::new();
        for from in -4..=0 {
            let window = (from..from + 5).map(|steps| along(spot, way, steps));
            let (stones, rest): (BTreeSet<Spot>, BTreeSet<Spot>) =
                window.partition(|&here| self.has(here, Side::First));
            if let [gap] = Vec::from_iter(rest)[..]
                && self.is_empty(gap)
                && self.with_black(gap).wins_from(along(spot, way, from), way, Side::First)
            {
                *fours.entry(stones).or_default() += 1;
            }
        }
        fours
    }

    fn straight_four_points(&self, spot: Spot, way: Spot) -> Vec<Spot> {
        let line = || (-3..=3).map(|steps| along(spot, way, steps));
        if line().filter(|&here| self.has(here, Side::First)).count() < 3 {
            return Vec::new();
        }
        let makes_one = |&point: &Spot| {
            self.is_empty(point)
                && self
                    .with_black(point)
                    .fours(spot, way)
                    .iter()
                    .any(|(four, &ways)| ways == 2 && four.contains(&point))
        };
        line().filter(makes_one).collect()
    }

    pub fn window_score(&self) -> i64 {
        let weight = |stones: usize| {
            if stones == 0 { 0 } else { (1..stones).fold(1, |weight, _| 3 * weight - 1) }
        };
        let mut score = 0;
        for (start, way) in self.spots().into_iter().flat_map(|start| WAYS.map(|way| (start, way)))
        {
            let window: Vec<Spot> =
                (0..self.game.k() as i32).map(|steps| along(start, way, steps)).collect();
            let [first, second] =
                Side::BOTH.map(|side| window.iter().filter(|&&spot| self.has(spot, side)).count());
            if window.iter().all(|&spot| self.is_on_board(spot)) && first.min(second) == 0 {
                score += weight(first) - weight(second);
            }
        }
        score
    }

    pub fn map(&self, side: Side) -> Vec<Vec<u8>> {
        let touching = |spot, way, sign: i32| {
            (1..).take_while(|steps| self.has(along(spot, way, sign * steps), side)).count() as u8
        };
        let reach = |&spot: &Spot| match self.is_empty(spot) {
            true => WAYS
                .iter()
                .map(|&way| touching(spot, way, 1) + touching(spot, way, -1))
                .max()
                .unwrap(),
            false => 0,
        };
        self.spots().chunks(self.game.width()).map(|row| row.iter().map(reach).collect()).collect()
    }
}

/// Exact scores from trying every move of every position.
#[derive(Default)]
pub struct Exhaustion(HashMap<String, i32>);

impl Exhaustion {
    pub fn score(&mut self, position: &Position) -> i32 {
        let stones_before_last = position.board().stone_count() as i32 - 1;
        match position.outcome() {
            Some(Outcome::Draw) => return 0,
            Some(Outcome::Win(_)) => {
                return -((position.game().cell_count() as i32 + 1 - stones_before_last) / 2);
            }
            None => {}
        }
        let key = position.board().to_string();
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let score = position
            .legal_moves()
            .into_iter()
            .map(|mv| self.score_of_move(position, mv))
            .max()
            .unwrap();
        self.0.insert(key, score);
        score
    }

    pub fn score_of_move(&mut self, position: &Position, mv: Move) -> i32 {
        -self.score(&position.after(mv).unwrap())
    }
}

/// The same score as [`Exhaustion`]'s, for a game in play of up to 128 cells, by textbook alpha-beta
/// with a memory. It knows only that a win at once is best.
pub fn alpha_beta_score(position: &Position) -> i32 {
    type Known = HashMap<[u128; 2], (i32, i32)>;
    fn search(at: &mut Position, new: [u128; 2], window: (i32, i32), known: &mut Known) -> i32 {
        let (free, mover) = (at.board().free_count() as i32, at.to_move());
        if at.board().playable(mover).any(|cell| at.board().wins_at(cell, mover)) {
            return (free + 1) / 2;
        }
        let (lower, upper) = known.get(&new).copied().unwrap_or((-free / 2, (free - 1).max(0) / 2));
        let (alpha, beta) = (window.0.max(lower), window.1.min(upper));
        if alpha >= beta {
            return if lower >= window.1 { lower } else { upper };
        }
        let mut best = i32::MIN;
        for mv in at.legal_moves() {
            let cell = at.play(mv).unwrap();
            let after = [new[1], new[0] | 1 << at.game().index(cell)];
            best = best.max(-search(at, after, (-beta, -alpha.max(best)), known));
            at.undo();
            if best >= beta {
                break;
            }
        }
        let learned =
            (if best > alpha { best } else { lower }, if best < beta { best } else { upper });
        known.insert(new, learned);
        best
    }
    search(&mut position.clone(), [0; 2], (-99, 99), &mut Known::new())
}
