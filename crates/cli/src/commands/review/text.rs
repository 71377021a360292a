//! A review for a person to read: the deciding move first.

use kinrow::coach::{Judgement, Review, Verdict, Worth};
use kinrow::internal::plural;
use kinrow::{Position, Side};

use crate::picture;

/// Later moves of a line are not numbered on the board.
const NUMBERED_PLIES: usize = 19;

pub fn review(game: &Position, number: Option<u32>, review: &Review, is_complete: bool) -> String {
    let title = number.map_or(String::new(), |number| format!("Game {number}: "));
    let length = plural(game.played().len(), "move");
    let mut parts = vec![format!("{title}{}, {length}. {}", game.game(), picture::status(game))];
    if !is_complete {
        parts.push("The review was stopped. This is what it had found.".to_owned());
    }
    if game.played().is_empty() {
        parts.push("No move has been played, so there is nothing to review.".to_owned());
    }
    if !review.moves.is_empty() {
        parts.push(review.decisive().map_or_else(|| undecided(review), decided));
        parts.push(overview(review));
        parts.push(review.moves.iter().map(row).collect::<Vec<_>>().join("\n"));
    }
    parts.join("\n\n") + "\n"
}

fn decided(judged: &Judgement) -> String {
    let decided = if judged.is_estimate() { "Probably decided" } else { "Decided" };
    let mut parts = vec![format!("{decided} by {}.\n{}", headline(judged), judged.explain())];
    if let Some(plan) = &judged.plan {
        let is_missed = plan.side == judged.position.to_move();
        let after = judged.position.after(judged.mv).ok().filter(|_| !is_missed);
        let numbered = &plan.filled[..plan.filled.len().min(NUMBERED_PLIES)];
        let when = if is_missed { "Before" } else { "After" };
        parts.push(format!(
            "{}\n{when} the move. The numbers show how {} wins, playing 1.",
            picture::board_with_line(after.as_ref().unwrap_or(&judged.position), numbered),
            plan.side
        ));
    }
    parts.join("\n\n")
}

fn undecided(review: &Review) -> String {
    match &review.moves[0] {
        first
            if first.number == 1 && first.before.proven.is_some() && first.before.outlook != 50 =>
        {
            let mover = first.position.to_move();
            let winner = if first.before.outlook > 50 { mover } else { mover.other() };
            format!("No move decided the game: {winner} had a win from the start, and kept it.")
        }
        _ => "No move was found that decided the game.".to_owned(),
    }
}

fn overview(review: &Review) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let share = |side| match review.kept(side) {
        (_, 0) => format!("{side} made no move"),
        (kept, moves) => {
            format!("{side} {kept} of {moves} ({}%)", (200 * kept / moves).div_ceil(2))
        }
    };
    let bar = |judged: &Judgement| {
        let outlook = usize::from(judged.after.outlook);
        let firsts = if judged.position.to_move() == Side::First { outlook } else { 100 - outlook };
        BARS[firsts * (BARS.len() - 1) / 100]
    };
    format!(
        "Moves that kept the result: {}, {}.\nFirst's chances, move by move: {}",
        share(Side::First),
        share(Side::Second),
        review.moves.iter().map(bar).collect::<String>()
    )
}

pub fn headline(judged: &Judgement) -> String {
    let (mover, mv) = (judged.position.to_move(), judged.position.game().format_move(judged.mv));
    let verdict = judged.verdict.name();
    format!("move {}, {mover} ({}) at {mv}: {verdict}", judged.number, mover.symbol())
}

pub fn row(judged: &Judgement) -> String {
    let worth = |worth: Worth| {
        worth.proven.map_or(format!("~{}%", worth.outlook), |result| result.name().to_owned())
    };
    let is_told = judged.fault.is_some() || judged.verdict == Verdict::Doubtful;
    let row = format!(
        "{:>3}. {} {:<3}  {:<8}  {:>4} -> {:<4}  {}",
        judged.number,
        judged.position.to_move().symbol(),
        judged.position.game().format_move(judged.mv),
        judged.verdict.name(),
        worth(judged.before),
        worth(judged.after),
        if is_told { judged.explain() } else { String::new() }
    );
    row.trim_end().to_owned()
}
