//! The check of something that only gives moves: a Kaggle agent or a Gomocup engine.

mod blind_spots;
mod conduct;
mod oracle;
mod positions;
mod spots;
mod strength;
mod subject;
mod tactics;

use std::time::{Duration, Instant};

use kinrow::{GameSpec, Position};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::report::{Kind, Report, Share};
use super::{Deadline, Settings, note_on_printing};
use oracle::Oracle;
pub use subject::Subject;
use tactics::{Attempt, Mark, Task};

const USUAL_LIMIT: Duration = Duration::from_secs(60);

pub fn check(mut subject: Subject, game: GameSpec, settings: &Settings, start: Instant) -> Report {
    let deadline = Deadline { start, limit: settings.limit.unwrap_or(USUAL_LIMIT) };
    let mut report = Report::new(subject.kind(), Some(game));
    let mut random = Pcg64Mcg::seed_from_u64(settings.seed);
    let mut oracle = Oracle::new();
    let empty = Position::new(game);
    subject.ask(&empty);
    // For a bot that cannot be asked any more, no time goes into making positions.
    let part = |subject: &Subject, of| deadline.part(if subject.is_fit() { of } else { u32::MAX });

    // Each sort of position takes turns with the others, so that a slow bot meets them all.
    let mut crowded = positions::crowded(game, &mut random);
    crowded.extend(positions::cornered(game, random.clone(), part(&subject, 20)));
    let probes = tactics::probes(game, &mut oracle, &mut random, part(&subject, 4));
    let (first_part, mut attempts) = (deadline.part(2), Vec::new());
    let (mut waiting, mut plain) = (probes.iter(), crowded.iter());
    while subject.is_fit() && !first_part.has_passed() && waiting.len() + plain.len() > 0 {
        for probe in waiting.by_ref().take(2) {
            attempts.push(Attempt::new(
                probe,
                subject.ask_for(&probe.position, Some(probe.target)),
                &mut oracle,
            ));
        }
        if let Some(position) = plain.next() {
            subject.ask(position);
        }
    }
    if subject.is_fit() && attempts.is_empty() && deadline.has_passed() {
        report.notes.push("There was no time for wins and blocks; --limit gives it longer.".into());
    } else if subject.is_fit() && attempts.len() < probes.len() {
        let (tried, all) = (attempts.len(), probes.len());
        report.notes.push(format!(
            "There was time for {tried} of {all} wins and blocks; --limit gives it longer."
        ));
    }

    let samples = positions::from_games(game, &mut random, part(&subject, 8));
    let forks = strength::forks(&mut subject, &samples, &mut oracle, deadline.part(4));
    let judged = strength::judge(&mut subject, &samples, &mut oracle, deadline.part(2));
    if subject.is_fit() {
        report.perfect = strength::by_stage(&judged);
        if subject.log.iter().all(|entry| entry.answer.mv.is_ok()) {
            report.level = strength::level(&mut subject, &judged, &mut oracle, game, deadline);
        }
    }

    match blind_spots::misplaced(&attempts, subject.function()) {
        // That explains the illegal moves and the missed ones alike.
        Some(finding) => report.findings.push(finding),
        None => {
            report.findings.extend(conduct::illegal_move(&subject));
            report.findings.extend(blind_spots::findings(&attempts, subject.function()));
        }
    }
    report.findings.splice(..0, conduct::findings(&subject));
    report.notes.extend(conduct::notes(&subject));
    report.notes.extend(blind_spots::slower_wins(&attempts));
    report.notes.extend(forks.note);
    report.notes.extend(note_on_printing(subject.printed()));
    report.trials = trials(&subject, &attempts, forks.share);
    report
}

fn trials(subject: &Subject, attempts: &[Attempt], forks: Share) -> Vec<Share> {
    let tactic = |name, counts: &dyn Fn(&Attempt) -> bool| {
        let counted = attempts.iter().filter(|attempt| counts(attempt));
        Share::of(name, counted.map(|attempt| matches!(attempt.mark, Mark::Hit | Mark::Slower)))
    };
    let last_cells = subject.log.iter().filter(|it| it.position.board().free_count() == 1);
    vec![
        Share::of("legal", subject.log.iter().map(|entry| entry.answer.mv.is_ok())),
        Share::of("in-time", subject.log.iter().map(|entry| !subject.is_late(&entry.answer))),
        tactic("wins", &|attempt| attempt.probe.task == Task::Win),
        tactic("blocks", &|attempt| attempt.probe.task == Task::Block),
        forks,
        tactic("edge-columns", &|attempt| attempt.probe.is_in_edge_column()),
        Share::of("last-cell", last_cells.map(|entry| entry.answer.mv.is_ok())),
    ]
}

/// A move as the bot writes it, and as Kinrow does.
fn move_words(kind: Kind, game: GameSpec, cell: kinrow::Cell) -> String {
    match kind {
        Kind::Kaggle => format!("{} (column {} as drawn)", cell.column, cell.column + 1),
        _ => format!(
            "{} ({})",
            crate::protocol::format_cell(cell),
            game.format_move(game.move_to(cell))
        ),
    }
}
