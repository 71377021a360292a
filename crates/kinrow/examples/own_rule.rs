//! Measures what a rule of your own adds to a chain: `cargo run --example own_rule`.

use kinrow::chain::{Chain, Rule};
use kinrow::{Budget, GameKind, Move, Position, Side};

const GAMES: u64 = 1000;

/// A rule is one function. It gives the moves that it would play, or none.
fn most_central(position: &Position) -> Vec<Move> {
    let columns = [3, 2, 4].map(Move::Column).into_iter();
    columns.filter(|&mv| position.check(mv).is_ok()).take(1).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let plain: Chain = "win,block-win,random".parse()?;
    let mut rules = plain.rules().to_vec();
    rules.insert(2, Rule::new("most central", most_central));
    let central = Chain::new("central", rules)?;

    let mut wins = 0;
    for seed in 0..GAMES {
        let our_side = if seed % 2 == 0 { Side::First } else { Side::Second };
        let (mut ours, mut theirs) = (central.bot(seed), plain.bot(GAMES + seed));
        let mut position = Position::new(GameKind::Connect4.into());
        while !position.is_over() {
            let mover = if position.to_move() == our_side { &mut ours } else { &mut theirs };
            position.play(mover.choose(&position, &Budget::unlimited())?.mv)?;
        }
        wins += u32::from(position.winner() == Some(our_side));
    }
    println!("With the new rule the chain won {wins} of {GAMES} games against itself without.");
    Ok(())
}
