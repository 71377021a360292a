//! How many mistakes get a named idea.

use anyhow::{Result, ensure};
use kinrow::coach::{Coach, Judgement, Verdict};
use kinrow::{Budget, GameSpec, Proven};

use super::level_game;

/// A mistake loses soon if the opponent's line stands within so many plies after it.
const SOON: u32 = 9;
const TARGET_PERCENT: usize = 90;

#[derive(clap::Args)]
pub struct Ideas {
    #[arg(default_values = ["tictactoe", "connect4", "gomoku", "standard", "renju", "caro"])]
    kinds: Vec<GameSpec>,
    /// Games of each kind, between levels 3 to 12
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The budget of one review in five in a row; Connect Four is solved
    #[arg(long, default_value_t = 500_000)]
    nodes: u64,
    /// Print each mistake with its explanation
    #[arg(long)]
    list: bool,
}

impl Ideas {
    /// Fails if a game has a share under the target among the mistakes that lose soon.
    pub fn run(self) -> Result<()> {
        println!(
            "| Game | Lose within {SOON} plies | All mistakes | All, if a missed win needs a theme too |"
        );
        println!("|---|---|---|---|");
        let mut is_met = true;
        for &game in &self.kinds {
            let mistakes = self.mistakes(game)?;
            let loses_soon = |it: &&Judgement| {
                let is_soon = it.after.plies.is_some_and(|plies| plies <= SOON + 1);
                it.after.proven == Some(Proven::Loss) && is_soon
            };
            let is_named = |it: &Judgement| it.idea().is_some();
            let has_theme =
                |it: &Judgement| it.plan.as_ref().is_some_and(|plan| plan.theme.is_some());
            // Of these, "missed a win" alone would say nothing of the loss.
            let soon = share(mistakes.iter().filter(loses_soon), has_theme);
            let shares =
                [soon, share(mistakes.iter(), is_named), share(mistakes.iter(), has_theme)];
            let told = shares
                .map(|(named, all)| format!("{named} of {all} ({}%)", 100 * named / all.max(1)));
            println!("| {game} | {} |", told.join(" | "));
            is_met &= 100 * soon.0 >= TARGET_PERCENT * soon.1;
        }
        ensure!(is_met, "under {TARGET_PERCENT}% of the mistakes that lose soon have an idea");
        Ok(())
    }

    fn mistakes(&self, game: GameSpec) -> Result<Vec<Judgement>> {
        let (mut coach, mut mistakes) = (Coach::new(), Vec::new());
        let nodes = if game.has_gravity() { u64::MAX / 2 } else { self.nodes };
        for seed in self.seed..self.seed + self.games {
            let played = level_game(game, 3..=12, seed)?;
            let review = coach.review(&played, &Budget::unlimited().with_nodes(nodes), |_| ());
            mistakes.extend(review.moves.into_iter().filter(|it| it.verdict == Verdict::Mistake));
        }
        for it in mistakes.iter().filter(|_| self.list) {
            let (idea, plies) = (it.idea().unwrap_or("none"), it.after.plies.unwrap_or(0));
            println!("{game}\t{}\t{idea}\t{plies}\t{}", it.position, it.explain());
        }
        Ok(mistakes)
    }
}

fn share<'a>(
    mistakes: impl Iterator<Item = &'a Judgement>,
    counts: impl Fn(&Judgement) -> bool,
) -> (usize, usize) {
    mistakes.fold((0, 0), |(named, all), it| (named + usize::from(counts(it)), all + 1))
}
