//! Counting games in the order of their numbers, whatever order they end in.

use std::collections::BTreeMap;
use std::time::Duration;

use super::schedule::Slot;
use super::{Details, Ending, Game, Pairing, Report, Results, Settings, Standing};
use crate::stats::Sprt;

/// Turns games into a [`Report`]. A game waits until all before it are in, so quick games do not
/// bias the test, which ends at the same pair however the games were shared out.
pub struct Tally {
    report: Report,
    pairings: Vec<[usize; 2]>,
    total_games: Option<u64>,
    sprt: Option<Sprt>,
    waiting: BTreeMap<u64, Summary>,
    /// For each pairing, its first bot's half points from the first game of the pair in hand.
    first_halves: Vec<usize>,
}

struct Summary {
    ending: Ending,
    forfeit: Option<String>,
    details: Details,
}

impl Tally {
    /// A tally of no games.
    pub fn new(settings: &Settings) -> Tally {
        let (pairings, total_games) = (settings.pairings(), settings.total_games());
        let unplayed = |&bots| Pairing { bots, results: Results::default() };
        let report = Report {
            is_finished: total_games == Some(0),
            standings: vec![Standing::default(); settings.bots.len()],
            pairings: pairings.iter().map(unplayed).collect(),
            ..Report::default()
        };
        let (first_halves, waiting) = (vec![0; pairings.len()], BTreeMap::new());
        Tally { report, pairings, total_games, sprt: settings.sprt, waiting, first_halves }
    }

    /// The games counted so far.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Whether game `number` is in, counted or waiting.
    pub fn has(&self, number: u64) -> bool {
        number < self.report.games || self.waiting.contains_key(&number)
    }

    /// Takes in a game, or says `false` if it is none of this match. One that is in already, or
    /// that comes after the end, changes nothing.
    pub fn add(&mut self, game: Game) -> bool {
        let number = game.details.number;
        let seats = Slot::of(number, self.pairings.len()).seats(&self.pairings);
        let Some(ending) = game.ending().filter(|_| game.details.bots == seats) else {
            return false;
        };
        if !self.report.is_finished && !self.has(number) {
            let forfeit = game.stated.map(|_| game.comment.unwrap_or_default());
            self.waiting.insert(number, Summary { ending, forfeit, details: game.details });
        }
        while !self.report.is_finished
            && let Some(summary) = self.waiting.remove(&self.report.games)
        {
            self.count(&summary);
        }
        true
    }

    fn count(&mut self, Summary { ending, forfeit, details }: &Summary) {
        let slot = Slot::of(details.number, self.pairings.len());
        let halves_by_side = match ending {
            Ending::First => [2, 0],
            Ending::Draw => [1, 1],
            Ending::Second => [0, 2],
        };
        let host_side = usize::from(slot.is_return);
        let earlier =
            std::mem::replace(&mut self.first_halves[slot.pairing], halves_by_side[host_side]);
        for (side, halves) in halves_by_side.into_iter().enumerate() {
            let earlier = if side == host_side { earlier } else { 2 - earlier };
            let forfeit = forfeit.as_ref().filter(|_| halves == 0);
            let add_to = |results: &mut Results| {
                *[&mut results.losses, &mut results.draws, &mut results.wins][halves] += 1;
                results.forfeits += u64::from(forfeit.is_some());
                results.pairs.0[earlier + halves] += u64::from(slot.is_return);
            };
            if side == host_side {
                add_to(&mut self.report.pairings[slot.pairing].results);
            }
            let standing = &mut self.report.standings[details.bots[side]];
            add_to(&mut standing.results);
            standing.moves += u64::from(details.moves[side]);
            standing.time += Duration::from_nanos(details.nanoseconds[side]);
            if let Some(why) = forfeit {
                standing.first_forfeit.get_or_insert_with(|| (details.number, why.clone()));
            }
        }

        let report = &mut self.report;
        report.games += 1;
        if let Some(sprt) = self.sprt.filter(|_| slot.is_return) {
            report.verdict = sprt.verdict(&report.pairings[0].results.pairs);
        }
        report.is_finished = report.verdict.is_some() || Some(report.games) == self.total_games;
    }
}
