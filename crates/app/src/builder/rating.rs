//! A rating on the levels' ladder, from pairs of games against any of the levels.

use kinrow::{GameKind, GameSpec};
use kinrow_matches::stats::expected_score;
use serde::Serialize;

/// Higher levels take long over a game, and no chain comes near them.
pub const HIGHEST_LEVEL: usize = 16;
const FIRST_LEVEL: usize = 6;
/// 95% of a normal distribution lies within this many standard deviations.
const DEVIATIONS: f64 = 1.96;

/// The ratings of `docs/levels.md`, from level 1.
pub struct Ladder {
    /// Each level's rating, and the error of the step to it from the level below.
    levels: [(f64, f64); HIGHEST_LEVEL],
}

const CONNECT_FOUR: Ladder = Ladder {
    levels: [
        (0., 0.),
        (100., 30.),
        (208., 30.),
        (336., 30.),
        (410., 30.),
        (504., 30.),
        (630., 30.),
        (712., 30.),
        (829., 30.),
        (924., 30.),
        (1052., 30.),
        (1165., 30.),
        (1311., 30.),
        (1384., 30.),
        (1526., 30.),
        (1597., 30.),
    ],
};

const GOMOKU: Ladder = Ladder {
    levels: [
        (0., 0.),
        (207., 40.),
        (432., 40.),
        (626., 40.),
        (836., 40.),
        (1006., 40.),
        (1197., 40.),
        (1388., 40.),
        (1631., 40.),
        (1844., 40.),
        (2010., 40.),
        (2235., 25.),
        (2399., 25.),
        (2589., 25.),
        (2836., 25.),
        (3112., 25.),
    ],
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
pub struct ChainRating {
    elo: i32,
    /// Half the 95% range that these games leave, taking the levels' ratings as given.
    error: i32,
    /// The nearest level, its rating, and how well that is known.
    level: usize,
    level_elo: i32,
    level_error: i32,
}

/// The level that was played, and the chain's share of the pair's points.
pub type Sample = (usize, f64);

impl Ladder {
    /// `None` for a game in which the levels were never rated.
    pub fn of(game: GameSpec) -> Option<&'static Ladder> {
        let rated = [(GameKind::Connect4, &CONNECT_FOUR), (GameKind::Gomoku, &GOMOKU)];
        rated.into_iter().find(|&(kind, _)| game == kind.into()).map(|(_, ladder)| ladder)
    }

    /// The level that tells most: the one that the chain has matched so far. In a game with no
    /// ratings the steps of Connect Four serve to find it.
    pub fn next_level(game: GameSpec, pairs: &[Sample]) -> usize {
        let ladder = Ladder::of(game).unwrap_or(&CONNECT_FOUR);
        ladder.fit(pairs).map_or(FIRST_LEVEL, |elo| ladder.nearest_level(elo))
    }

    fn rating(&self, level: usize) -> f64 {
        self.levels[level - 1].0
    }

    /// The steps were measured apart, so the squares of their errors add up.
    fn level_error(&self, level: usize) -> f64 {
        self.levels[..level].iter().map(|(_, error)| error.powi(2)).sum::<f64>().sqrt()
    }

    /// `None` with no pair.
    pub fn rate(&self, pairs: &[Sample]) -> Option<ChainRating> {
        let elo = self.fit(pairs)?;
        // The scatter of the points, over how fast their expected sum grows with the rating. The
        // scatter starts as that of one pair of coin tosses, so equal results never claim no error.
        let (mut scatter, mut slope) = (0.125, 0.0);
        for &(level, score) in pairs {
            let expected = self.expected(elo, level);
            scatter += (score - expected).powi(2);
            slope += expected * (1.0 - expected) * std::f64::consts::LN_10 / 400.0;
        }
        let level = self.nearest_level(elo);
        Some(ChainRating {
            elo: elo.round() as i32,
            error: (DEVIATIONS * scatter.sqrt() / slope).round() as i32,
            level,
            level_elo: self.rating(level) as i32,
            level_error: self.level_error(level).round() as i32,
        })
    }

    /// The rating at which the points expected are the points made. One drawn game is added against
    /// the last opponent, which keeps it finite after nothing but wins or losses.
    fn fit(&self, pairs: &[Sample]) -> Option<f64> {
        let &(last_level, _) = pairs.last()?;
        let surplus = |elo: f64| {
            let made = pairs.iter().map(|&(level, score)| score - self.expected(elo, level));
            made.sum::<f64>() + (0.5 - self.expected(elo, last_level)) / 2.0
        };
        let (mut low, mut high) = (-5_000.0, 10_000.0);
        while high - low > 0.01 {
            let middle = (low + high) / 2.0;
            *(if surplus(middle) > 0.0 { &mut low } else { &mut high }) = middle;
        }
        Some(low)
    }

    fn expected(&self, elo: f64, level: usize) -> f64 {
        expected_score(elo - self.rating(level))
    }

    fn nearest_level(&self, elo: f64) -> usize {
        1 + self.levels.windows(2).filter(|step| (step[0].0 + step[1].0) / 2.0 < elo).count()
    }
}

#[cfg(test)]
mod tests {
    use kinrow_matches::stats::Pairs;

    use super::*;

    #[test]
    fn the_ladders_are_those_of_the_manual() {
        let manual = include_str!("../../../../docs/levels.md");
        let table = manual.lines().skip_while(|line| !line.starts_with("| 1, `random`"));
        let column = |index: usize| -> Vec<f64> {
            let rating = |row: &str| row.split('|').nth(index).unwrap().trim().parse().unwrap();
            table.clone().take(HIGHEST_LEVEL).map(rating).collect()
        };
        assert_eq!(column(2), CONNECT_FOUR.levels.map(|(rating, _)| rating));
        assert_eq!(column(4), GOMOKU.levels.map(|(rating, _)| rating));
    }

    #[test]
    fn against_one_level_it_agrees_with_the_arena() {
        let counts = [10, 5, 40, 15, 30];
        let pairs: Vec<Sample> =
            (0..5).flat_map(|kind| vec![(8, kind as f64 / 4.0); counts[kind] as usize]).collect();
        let (rating, arena) = (CONNECT_FOUR.rate(&pairs).unwrap(), Pairs(counts).elo().unwrap());
        assert!((f64::from(rating.elo) - 712.0 - arena.difference).abs() < 2.0, "{}", rating.elo);
        assert!((f64::from(rating.error) - arena.error).abs() < 2.0, "{}", rating.error);
    }

    #[test]
    fn the_error_covers_the_true_rating_about_nineteen_times_in_twenty() {
        const RUNS: usize = 400;
        let mut state = 1_u64;
        let mut uniform = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 11) as f64 / (1_u64 << 53) as f64
        };
        let is_covered = |&run: &usize| {
            let (truth, mut pairs) = (6.0 * run as f64, Vec::new());
            for _ in 0..50 {
                let level = Ladder::next_level(GameKind::Gomoku.into(), &pairs);
                let wins = (0..2).filter(|_| uniform() < GOMOKU.expected(truth, level)).count();
                pairs.push((level, wins as f64 / 2.0));
            }
            let rating = GOMOKU.rate(&pairs).unwrap();
            (f64::from(rating.elo) - truth).abs() <= f64::from(rating.error)
        };
        let covered = (0..RUNS).filter(is_covered).count();
        assert!((365..=394).contains(&covered), "{covered} of {RUNS}");
    }
}
