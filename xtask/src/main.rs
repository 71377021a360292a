//! Development tasks, run as `cargo xtask TASK`.

mod book;
mod draw;
mod load;
mod program;
mod race;
mod records;
mod threads;
mod together;
mod tune;
mod waits;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time `kinrow solve connect4 -` beside other solvers, on one thread, and check every score
    Race(race::Race),
    /// Time `kinrow solve connect4 - --all` with its book, position by position, beside other solvers
    Waits(waits::Waits),
    /// Time one thread beside two, and check the peak memory of batches
    Threads(threads::Threads),
    /// Print seeded random Connect Four positions, one a line, for tuning and racing
    Draw(draw::Draw),
    /// Make the opening book of Connect Four; it takes about an hour, and goes on where it stopped
    Book(book::Book),
    /// Fit the weights of the solver's move order to random positions, and print them
    Tune(tune::Tune),
    /// Play many games at once against `kinrow serve`, and time its list of saved games
    Load(load::Load),
    /// Measure `kinrow convert` on files of 1,000 and 10,000 games in each format
    Records(records::Records),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Race(race) => race.run(),
        Task::Draw(draw) => draw.run(),
        Task::Book(book) => book.run(),
        Task::Tune(tune) => tune.run(),
        Task::Waits(waits) => waits.run(),
        Task::Threads(threads) => threads.run(),
        Task::Load(load) => load.run(),
        Task::Records(records) => records.run(),
    }
}
