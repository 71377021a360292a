//! How the time and memory of `kinrow convert` grow with a file.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use kinrow::bot::{self, Settings};
use kinrow::record::{Format, Record, Sheet};
use kinrow::{Budget, GameKind, Position, Side};
use serde_json::{Value as Json, json};

use crate::program::{build_kinrow, peak_megabytes};
use crate::race::cpu_seconds_of_children;

const COUNTS: [usize; 2] = [1_000, 10_000];
/// About as long as a game at Gomocup.
const MOST_MOVES: usize = 50;
/// Ten times the games may cost this many times the time and the memory. On a busy machine CPU time
/// varies nearly twofold, and a cost that went with the square would grow a hundredfold.
const MOST_GROWTH: f64 = 25.0;
/// The answers to this many games overfill a pipe, so the program cannot end while they are unread.
const UNREAD_GAMES: usize = 400;

#[derive(clap::Args)]
pub struct Records {
    /// Take the least of this many runs
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

impl Records {
    /// Fails if a cost grows much faster than the file.
    pub fn run(self) -> Result<()> {
        let (kinrow, folder) = (build_kinrow()?, tempfile::tempdir()?);
        let path = folder.path().join("games");
        let (free, dropped) = (games(GameKind::Gomoku)?, games(GameKind::Connect4)?);
        println!("| Format | 1,000 games: file | CPU | Peak | 10,000 games: file | CPU | Peak |");
        println!("|---|---|---|---|---|---|---|");
        for format in ["psq", "sgf", "playok", "moves", "diagrams", "kaggle", "json", "svg"] {
            let (mut row, mut costs) = (format!("| {format} |"), Vec::new());
            for count in COUNTS {
                let text =
                    file(format, &(if format == "kaggle" { &dropped } else { &free })[..count])?;
                fs::write(&path, &text)?;
                let runs: Vec<_> = (0..self.rounds)
                    .map(|_| convert(&kinrow, &path, count))
                    .collect::<Result<_>>()?;
                let (seconds, peak) = runs
                    .into_iter()
                    .min_by(|one, two| one.0.total_cmp(&two.0))
                    .context("no run")?;
                row += &format!(
                    " {:.1} MB | {:.0} ms | {peak:.0} MB |",
                    text.len() as f64 / 1e6,
                    seconds * 1e3
                );
                costs.push((seconds, peak));
            }
            println!("{row}");
            let growth = (costs[1].0 / costs[0].0).max(costs[1].1 / costs[0].1);
            ensure!(growth <= MOST_GROWTH, "{format} grows {growth:.1} times");
        }
        Ok(())
    }
}

fn games(kind: GameKind) -> Result<Vec<Record>> {
    let mut random = bot::by_name("random", &Settings::default().with_seed(1))?;
    let mut play = |number| {
        let mut position = Position::new(kind.into());
        while !position.is_over() && position.played().len() < MOST_MOVES {
            position.play(random.choose(&position, &Budget::unlimited())?.mv)?;
        }
        let mut record = Record::new(position);
        record.players.first = Some(format!("Player {number}"));
        Ok(record)
    };
    (0..COUNTS[1]).map(&mut play).collect()
}

fn file(format: &str, games: &[Record]) -> Result<String> {
    let each = |write: fn(&Record) -> String| games.iter().map(|game| write(game) + "\n").collect();
    Ok(match (format, Format::from_name(format)) {
        (_, Some(Format::Svg)) => {
            let mut sheet = Sheet::default();
            games.iter().for_each(|game| sheet.add(game));
            sheet.finish()
        }
        (_, Some(format)) => {
            games.iter().map(|game| game.write(format)).collect::<Result<_, _>>()?
        }
        ("playok", _) => each(playok),
        ("kaggle", _) => each(episode),
        _ => each(|game| game.position().board().to_string()),
    })
}

fn playok(record: &Record) -> String {
    let pairs = record.position().moves();
    let pairs = pairs.chunks(2).zip(1..).map(|(pair, number)| {
        let names: Vec<String> = pair.iter().map(|&mv| record.game().format_move(mv)).collect();
        format!("{number}. {} ", names.join(" "))
    });
    format!("[Site \"PlayOK\"]\n[GameType \"61,15\"]\n\n{}1-0\n", pairs.collect::<String>())
}

/// With the whole board at every step, as Kaggle has it.
fn episode(record: &Record) -> String {
    let mut position = record.start();
    let step = |position: &Position| -> Json {
        let mark =
            |cell| position.board().get(cell).map_or(0, |side| 1 + u8::from(side == Side::Second));
        let board: Vec<u8> = position.game().cells().map(mark).collect();
        let action = position.played().last().map_or(0, |cell| cell.column);
        let status = |side| if side == position.to_move() { "ACTIVE" } else { "INACTIVE" };
        json!([
            { "action": action, "reward": 0, "status": status(Side::First), "observation": { "board": board } },
            { "action": action, "reward": 0, "status": status(Side::Second), "observation": {} },
        ])
    };
    let mut steps = vec![step(&position)];
    for mv in record.position().moves() {
        steps.extend(position.play(mv).ok().map(|_| step(&position)));
    }
    json!({ "name": "connectx", "steps": steps }).to_string()
}

/// The CPU seconds, and the peak memory in MB.
fn convert(kinrow: &Path, path: &Path, count: usize) -> Result<(f64, f64)> {
    let before = cpu_seconds_of_children()?;
    let mut command = Command::new(kinrow);
    command.arg("convert").arg(path).args(["--to", "sgf", "--json"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut lines =
        BufReader::new(child.stdout.take().context("no pipe from the program")?).lines();
    let mut answered = lines.by_ref().take(count - UNREAD_GAMES).count();
    let peak = peak_megabytes(child.id()).context("only Linux tells the peak")?;
    answered += lines.count();
    ensure!(child.wait()?.success() && answered == count, "the conversion failed");
    Ok((cpu_seconds_of_children()? - before, peak))
}
