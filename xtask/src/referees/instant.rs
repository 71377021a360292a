//! A Gomocup engine that takes no time, so that a match measures its referee.

use std::io::{BufRead, Write};

use anyhow::{Context, Result};
use kinrow::{Cell, GameKind, GameSpec};
use kinrow_arena::protocol::{cell_at, format_cell, numbers};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

/// Plays 15x15, always the first free cell of one shuffled list, so both referees see the same games.
pub fn run() -> Result<()> {
    let game = GameSpec::from(GameKind::Gomoku);
    let mut order: Vec<Cell> = game.cells().collect();
    order.shuffle(&mut Pcg64Mcg::seed_from_u64(1));
    // The middle comes first, which makes games of a usual length.
    order.sort_by_key(|cell| cell.row.abs_diff(7).max(cell.column.abs_diff(7)) > 3);
    let mut is_taken = vec![false; game.cell_count()];
    let mut out = std::io::stdout().lock();
    for line in std::io::stdin().lock().lines() {
        let line = line?;
        let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let point = numbers(rest).or(numbers(command).map(|[x, y, _]| [x, y]));
        if let Some(cell) = point.and_then(|point| cell_at(game, point)) {
            is_taken[game.index(cell)] = true;
        }
        let answer = match command {
            "START" => {
                is_taken.fill(false);
                "OK".to_owned()
            }
            "BEGIN" | "TURN" | "DONE" => {
                let free = order.iter().find(|&&cell| !is_taken[game.index(cell)]);
                let cell = *free.context("the board is full")?;
                is_taken[game.index(cell)] = true;
                format_cell(cell)
            }
            "ABOUT" => "name=\"instant\"".to_owned(),
            "END" => break,
            _ => continue,
        };
        out.write_all((answer + "\n").as_bytes())?;
    }
    Ok(())
}
