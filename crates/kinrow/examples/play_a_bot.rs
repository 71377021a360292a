//! Tic-tac-toe against a bot: `cargo run --example play_a_bot`.

use kinrow::{Budget, GameKind, Outcome, Position, Side, bot};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut position = Position::new(GameKind::TicTacToe.into());
    let mut computer = bot::by_name("rules:classic", &bot::Settings::default())?;
    let mut lines = std::io::stdin().lines();

    while !position.is_over() {
        if position.to_move() == Side::Second {
            let choice = computer.choose(&position, &Budget::unlimited())?;
            println!("{}", choice.explain(&position));
            position.play(choice.mv)?;
            continue;
        }
        println!("{}\nYour move, from a1 to c3:", position.board().to_string().replace('/', "\n"));
        let Some(line) = lines.next() else { return Ok(()) };
        match position.game().parse_move(&line?).map(|mv| position.play(mv)) {
            Ok(Ok(_)) => {}
            Ok(Err(illegal)) => println!("No: {illegal}."),
            Err(unreadable) => println!("No: {unreadable}."),
        }
    }
    match position.outcome() {
        Some(Outcome::Win(Side::First)) => println!("You won!"),
        Some(Outcome::Win(Side::Second)) => println!("The computer won."),
        _ => println!("It is a draw."),
    }
    Ok(())
}
