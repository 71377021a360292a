//! What each command does.

use std::hash::{BuildHasher, RandomState};

use kinrow::bot::{self, Bot, Choice, Settings};
use kinrow::internal::{Engine, Meter, quote};
use kinrow::{Budget, Cell, GameKind, GameSpec, Position, Side};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::inbox::Command;
use super::limits::{Limits, MAX_THREADS};
use super::listing::{Listing, Purpose, cell_of};
use super::stones::{Owner, Stones};
use super::{Defaults, swap2};
use crate::protocol::{self, GAME_KEY, format_cell, numbers};

/// For stones that no game could reach, which the bots do not take.
const STUDY_TABLE_BYTES: usize = 4 << 20;

/// A line to send, or the cause of an `ERROR`.
type Answer = Result<Option<String>, String>;

pub struct Session {
    defaults: Defaults,
    seed: u64,
    limits: Limits,
    size: Option<[usize; 2]>,
    /// The kind of game and its k, or what was wrong with the manager's word for them.
    rule: Result<(GameKind, usize), String>,
    stones: Stones,
    /// The stones are from `yxboard`, which calls the side to move the engine's, whoever plays it.
    is_set_up: bool,
    listing: Option<Listing>,
    /// The bot, with the name and settings that it was made from.
    bot: Option<(String, Settings, Box<dyn Bot>)>,
}

impl Session {
    pub fn new(defaults: Defaults) -> Session {
        Session {
            seed: defaults.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
            defaults,
            limits: Limits::default(),
            size: None,
            rule: Ok((GameKind::Gomoku, 5)),
            stones: Stones::default(),
            is_set_up: false,
            listing: None,
            bot: None,
        }
    }

    /// The lines to send back, if any.
    pub fn obey(&mut self, command: &Command) -> Option<String> {
        let answer = match self.listing.take() {
            Some(listing) => self.go_on_listing(listing, command),
            None => self.dispatch(command),
        };
        answer.unwrap_or_else(|cause| Some(format!("ERROR {cause}")))
    }

    fn dispatch(&mut self, command: &Command) -> Answer {
        let (word, rest) =
            command.line.split_once(char::is_whitespace).unwrap_or((&command.line, ""));
        if let Some(purpose) = Purpose::of(word) {
            self.listing = Some(Listing::new(purpose));
            return Ok(None);
        }
        let ok = Ok(Some("OK".to_owned()));
        match word {
            "start" | "rectstart" => self.start(word, rest.trim()).and(ok),
            "restart" => self.game().map(|_| self.new_game()).and(ok),
            "info" => Ok(self.take_in(rest.trim())),
            "begin" if self.stones.len() > 0 => {
                Err("BEGIN needs an empty board; send RESTART first".to_owned())
            }
            "begin" => self.reply(command, 1),
            "turn" => self.take_turn(rest).and_then(|()| self.reply(command, 1)),
            "play" => self
                .change(rest, |stones, cell| stones.put(cell, Owner::Engine))
                .map(|cell| Some(format_cell(cell))),
            "takeback" => self.change(rest, Stones::lift).and(ok),
            "yxnbest" => self.reply(command, numbers(rest).map_or(1, |[lines]| lines.max(1))),
            "yxshowforbid" => self.forbidden_points().map(Some),
            "yxhashclear" => {
                self.bot = None;
                Ok(None)
            }
            "about" => {
                Ok(Some(format!(r#"name="Kinrow", version="{}""#, env!("CARGO_PKG_VERSION"))))
            }
            // The table's size is a power of two of kilobytes.
            "yxshowinfo" => Ok(Some(format!(
                "MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}\nMESSAGE INFO MAX_HASH_SIZE 22"
            ))),
            _ => Ok(Some(format!("UNKNOWN command {}", quote(word)))),
        }
    }

    fn start(&mut self, word: &str, size: &str) -> Result<(), String> {
        let [width, height] = match (numbers(size), numbers(size)) {
            (Some([side]), _) if word == "start" => [side, side],
            // Yixin-Board's cells are `row,column`, so its board is played on its side.
            (_, Some([width, height])) if word == "start" => [height, width],
            (_, Some(size)) => size,
            _ => return Err(format!("{} is no size; send START n or RECTSTART w,h", quote(size))),
        }
        .map(|side| usize::try_from(side).unwrap_or(0));
        GameSpec::new(GameKind::Gomoku, width, height, 5).map_err(|error| error.to_string())?;
        self.size = Some([width, height]);
        self.new_game();
        self.warm_up();
        Ok(())
    }

    fn new_game(&mut self) {
        (self.stones, self.is_set_up) = (Stones::default(), false);
        self.limits.new_game();
    }

    /// Builds tables now, while no move's clock runs.
    fn warm_up(&self) {
        self.game().into_iter().filter(|&game| Engine::plays(game)).for_each(Engine::warm_up);
    }

    /// `INFO` has no answer, so a complaint about the rule waits until a move is asked for.
    fn take_in(&mut self, info: &str) -> Option<String> {
        let (key, value) = info.split_once(char::is_whitespace)?;
        self.rule = match (key, numbers(value)) {
            ("rule", number) => {
                let kind = number.and_then(|[rule]| protocol::kind_of_rule(rule));
                let unknown =
                    || format!("the rule {} is not played; send 0, 1, 4, 8 or 9", quote(value));
                kind.map(|kind| (kind, 5)).ok_or_else(unknown)
            }
            (GAME_KEY, None) => {
                let game = value.parse::<GameSpec>().map_err(|error| error.to_string());
                game.map(|game| (game.kind(), game.k()))
            }
            (_, number) => {
                self.limits.set(key, number?[0]);
                return None;
            }
        };
        self.warm_up();
        None
    }

    fn game(&self) -> Result<GameSpec, String> {
        let [width, height] = self.size.ok_or("there is no board yet; send START first")?;
        let (kind, k) = self.rule.clone()?;
        GameSpec::new(kind, width, height, k).map_err(|error| error.to_string())
    }

    fn take_turn(&mut self, text: &str) -> Result<(), String> {
        self.change(text, |stones, cell| stones.put(cell, Owner::Opponent))?;
        if self.is_set_up {
            self.stones.share_out(Owner::Opponent);
        }
        Ok(())
    }

    fn change(
        &mut self,
        text: &str,
        change: fn(&mut Stones, Cell) -> Result<(), &'static str>,
    ) -> Result<Cell, String> {
        let cell = cell_of(self.game()?, numbers(text), text)?;
        change(&mut self.stones, cell).map_err(|cause| format!("{}: {cause}", quote(text)))?;
        Ok(cell)
    }

    fn go_on_listing(&mut self, mut listing: Listing, command: &Command) -> Answer {
        let word = command.line.split_whitespace().next().unwrap_or_default();
        match word {
            "done" if listing.purpose == Purpose::Nothing => return Ok(None),
            "done" => return self.take_listing(listing, command),
            // A manager that starts anew has given up the listing.
            "start" | "rectstart" | "restart" => return self.dispatch(command),
            _ if Purpose::of(word).is_some() => return self.dispatch(command),
            "info" => drop(self.dispatch(command)),
            _ => listing.add(&command.line, self.game()),
        }
        self.listing = Some(listing);
        Ok(None)
    }

    fn take_listing(&mut self, listing: Listing, command: &Command) -> Answer {
        let (game, stones) = (self.game()?, listing.stones?);
        if listing.purpose == Purpose::Swap2 {
            return self.swap2(game, stones, command).map(Some);
        }
        (self.stones, self.is_set_up) = (stones, listing.purpose == Purpose::SetUp);
        if self.is_set_up { Ok(None) } else { self.reply(command, 1) }
    }

    /// The bot is made anew only when its settings have changed, as that empties its table.
    fn bot(&mut self, lines: i64) -> Result<&mut dyn Bot, String> {
        let mut name = self.defaults.bot.clone();
        if name == "best" {
            let (depth, lines) = (self.limits.depth.unwrap_or(i64::MAX).min(1000), lines.min(1000));
            name = format!("best:depth={depth},lines={lines}");
        }
        let mut settings = Settings::default().with_seed(self.seed);
        settings.memory = Some(self.limits.table_bytes(&self.defaults));
        settings.threads = Some(self.limits.threads.unwrap_or(self.defaults.threads));
        let known = self.bot.take().filter(|known| (&known.0, &known.1) == (&name, &settings));
        // A table that the machine cannot give is replaced by the usual one.
        let usual = Settings::default().with_seed(self.seed);
        let make = || bot::by_name(&name, &settings).or_else(|_| bot::by_name(&name, &usual));
        let bot = known.map_or_else(make, |known| Ok(known.2));
        Ok(&mut *self.bot.insert((name, settings, bot.map_err(|error| error.to_string())?)).2)
    }

    /// Chooses a move and plays it. `lines` of the best are told before it.
    fn reply(&mut self, command: &Command, lines: i64) -> Answer {
        let (game, budget) = (self.game()?, self.limits.budget(&self.defaults, command));
        let (cell, messages) = match self.stones.position(game) {
            Some(position) => {
                let choice = self
                    .bot(lines)?
                    .choose(&position, &budget)
                    .map_err(|error| error.to_string())?;
                (
                    position.check(choice.mv).map_err(|error| error.to_string())?,
                    messages(&choice, &position),
                )
            }
            None => (self.study(game, &budget)?, String::new()),
        };
        self.stones.put(cell, Owner::Engine)?;
        self.is_set_up = false;
        self.limits.spend(command.arrived.elapsed());
        Ok(Some(messages + &format_cell(cell)))
    }

    fn study(&self, game: GameSpec, budget: &Budget) -> Result<Cell, &'static str> {
        if !Engine::plays(game) {
            return Err("no game could have reached this position");
        }
        let mut engine =
            Engine::up_to(self.limits.table_bytes(&self.defaults).min(STUDY_TABLE_BYTES));
        let report = engine.think_for(
            self.stones.side(),
            &self.stones.board(game),
            &mut Meter::start(budget),
        );
        Ok(report.ok_or("there is no move to make")?.lines[0].cells[0])
    }

    fn swap2(
        &mut self,
        game: GameSpec,
        mut stones: Stones,
        command: &Command,
    ) -> Result<String, String> {
        if ![0, 3, 5].contains(&stones.len()) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", stones.len()));
        }
        stones.share_out(Owner::Opponent);
        let position = stones.position(game).ok_or("no game could have reached this position")?;
        let (budget, mut dice) =
            (self.limits.budget(&self.defaults, command), Pcg64Mcg::seed_from_u64(self.seed));
        let added = swap2::answer(&position, self.bot(1)?, &budget, &mut dice)
            .map_err(|error| error.to_string())?;
        added.iter().try_for_each(|&cell| stones.put(cell, Owner::Engine))?;
        // Whatever the answer, the next move is the opponent's, or `BOARD` says otherwise.
        stones.share_out(Owner::Engine);
        (self.stones, self.seed) = (stones, self.seed.wrapping_add(1));
        self.limits.spend(command.arrived.elapsed());
        let added: Vec<String> = added.into_iter().map(format_cell).collect();
        Ok(if added.is_empty() { "SWAP".to_owned() } else { added.join(" ") })
    }

    fn forbidden_points(&self) -> Result<String, String> {
        let (game, is_limited) = (self.game()?, self.stones.side() == Side::First);
        let board = self.stones.board(game);
        let points = game.cells().filter(|&cell| is_limited && board.forbidden(cell).is_some());
        let digits: String =
            points.map(|cell| format!("{:02}{:02}", cell.column, cell.row)).collect();
        Ok(format!("FORBID {digits}."))
    }
}

/// What the bot thinks, a `MESSAGE` for each line, with cells as the protocol writes them.
fn messages(choice: &Choice, position: &Position) -> String {
    let tell = |candidate: &bot::Candidate| {
        let cells = candidate.line.iter().filter_map(|&mv| position.board().target(mv));
        let line: Vec<String> = cells.map(format_cell).collect();
        let worth = match candidate.proven {
            Some(result) => format!("proven {}", result.name()),
            None => format!("expects {}%", candidate.outlook),
        };
        let depth = match choice.reason {
            bot::Reason::Estimate { depth, .. } => format!("depth {depth} "),
            _ => String::new(),
        };
        format!("MESSAGE {depth}nodes {} {worth} line {}\n", choice.nodes, line.join(" "))
    };
    choice.candidates.iter().map(tell).collect()
}
