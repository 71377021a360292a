//! Whole matches, and their parts used apart.

use kinrow::bot::{Bot, BotError, Choice, Reason};
use kinrow::{Budget, Move, Position, Watch};
use kinrow_arena::matches::{Arena, Referee, Report, Schedule, Settings, Tally, built_in};
use kinrow_arena::stats::{Sprt, Verdict};

fn settings(game: &str, bots: &[&str], games: u64) -> Settings {
    let settings = Settings::new(game.parse().unwrap(), bots.iter().copied());
    Settings { games: Some(games), nodes: Some(2_000), seed: 7, ..settings }
}

/// All that may not depend on how a match was played.
fn outcome(report: &Report) -> impl PartialEq + std::fmt::Debug + use<> {
    let bots: Vec<_> = report.standings.iter().map(|bot| (bot.results, bot.moves)).collect();
    (report.games, report.verdict, report.pairings.clone(), bots)
}

#[test]
fn threads_and_the_order_of_games_change_nothing() {
    let settings = settings("connect4", &["best", "rules:sharp", "maps"], 11);
    let alone = Arena::new(&settings).run().unwrap();
    assert_eq!(outcome(&Arena::new(&settings).with_threads(5).run().unwrap()), outcome(&alone));

    let mut tally = Tally::new(&settings);
    for number in (0..33).rev() {
        let fixture = Schedule::new(&settings).unwrap().nth(number).unwrap();
        let game = Referee::new(&settings, &built_in).play(&fixture, &Watch::new());
        let game = game.unwrap().unwrap();
        assert!(tally.add(game.clone()) && tally.add(game));
    }
    assert_eq!(outcome(tally.report()), outcome(&alone));
    for results in alone.pairings.iter().map(|pairing| pairing.results) {
        assert_eq!((results.games(), results.pairs.count()), (11, 5));
    }
}

#[test]
fn a_test_stops_at_the_same_pair_on_any_threads() {
    let mut settings = settings("connect4", &["maps", "random"], 0);
    (settings.games, settings.sprt) = (None, Sprt::new([0.0, 20.0], 0.05, 0.05).ok());
    let alone = Arena::new(&settings).run().unwrap();
    assert_eq!((alone.verdict, alone.games % 2), (Some(Verdict::H1), 0));
    assert_eq!(outcome(&Arena::new(&settings).with_threads(8).run().unwrap()), outcome(&alone));
}

#[test]
fn the_two_bots_of_a_pairing_have_mirrored_results() {
    let report = Arena::new(&settings("tictactoe", &["random", "random"], 400)).run().unwrap();
    let [one, mut other] = [0, 1].map(|bot| report.standings[bot].results);
    other.pairs.0.reverse();
    assert_eq!((one.wins, one.draws, one.pairs), (other.losses, other.draws, other.pairs));
    let halves: u64 = (0..).zip(one.pairs.0).map(|(halves, count)| halves * count).sum();
    assert_eq!(halves, 2 * one.wins + one.draws);
    assert!(one.pairs.0.iter().all(|&count| count > 0));
}

struct Faulty(Result<Move, BotError>);

impl Bot for Faulty {
    fn choose(&mut self, _: &Position, _: &Budget) -> Result<Choice, BotError> {
        Ok(Choice::new(self.0.clone()?, Reason::Unsearched))
    }
}

#[test]
fn a_bot_of_ones_own_forfeits_as_an_engine_does() {
    let make_bot = |name: &str, seed, memory| -> Result<Box<dyn Bot>, String> {
        match name {
            "wild" => Ok(Box::new(Faulty(Ok(Move::Column(9))))),
            "broken" => Ok(Box::new(Faulty(Err(BotError::Failed("no idea".into()))))),
            _ => built_in(name, seed, memory),
        }
    };
    let mut settings = settings("connect4", &["random", "wild", "broken"], 2);
    (settings.gauntlet, settings.openings.moves) = (true, Some(0));
    let report = Arena::new(&settings).with_bots(&make_bot).run().unwrap();
    let forfeits: Vec<_> = report.standings.iter().map(|bot| bot.first_forfeit.clone()).collect();
    let wild = (0, "Second played 10, but it is off the board".to_owned());
    assert_eq!(forfeits, [None, Some(wild), Some((1, "Second failed: no idea".to_owned()))]);
    assert_eq!(report.standings[0].results.wins, 4);
}
