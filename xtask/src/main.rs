//! Development tasks, run as `cargo xtask TASK`.

mod draw;
mod load;
mod program;
mod race;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time `kinrow solve connect4 -` beside other solvers, on one thread, and check every score
    Race(race::Race),
    /// Print seeded random Connect Four positions, one a line, for tuning and racing
    Draw(draw::Draw),
    /// Play many games at once against `kinrow serve`, and time its list of saved games
    Load(load::Load),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Race(race) => race.run(),
        Task::Draw(draw) => draw.run(),
        Task::Load(load) => load.run(),
    }
}
