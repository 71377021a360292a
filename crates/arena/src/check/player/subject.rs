//! The agent or engine under test, with all that it has answered.

use std::time::{Duration, Instant};

use kinrow::{Budget, Cell, GameSpec, Position};

use super::move_words;
use crate::check::Settings;
use crate::check::mishaps::Mishap;
use crate::check::report::{Finding, Kind, cause};
use crate::engine::{Cause, Engine};
use crate::script::{Contents, KAGGLE_TIME, Script, move_in};

const ENGINE_TIME: Duration = Duration::from_millis(100);
/// An agent is stopped when it is late by this many times its time. Kaggle's reserve pays for less.
const MOST_LATENESS: u32 = 4;
/// So many lost processes are proof enough.
const MOST_STOPS: usize = 40;
/// An engine's first errors are put to a new process, in case it has kept old stones.
const SECOND_CHANCES: usize = 5;

enum Runner {
    Agent(Box<Script>),
    Engine(Box<Engine>),
}

#[derive(Clone)]
pub struct Answer {
    /// The cell that it filled.
    pub mv: Result<Cell, Mishap>,
    /// The column and row that it named, legal or not.
    pub point: Option<[i64; 2]>,
    /// The move or the mishap, for a finding.
    pub words: String,
    pub time: Duration,
    /// The type of a whole number that Kaggle would refuse.
    pub foreign_type: Option<String>,
}

impl Answer {
    pub fn is_none(&self) -> bool {
        self.words.starts_with("it returned None,")
    }
}

pub struct Entry {
    pub position: Position,
    pub answer: Answer,
}

pub struct Subject {
    runner: Runner,
    pub time: Duration,
    pub seed: u64,
    /// The engine remembers stones past `START`, so each game needs a new process.
    pub needs_restarts: bool,
    second_chances: usize,
    pub log: Vec<Entry>,
}

impl Subject {
    pub fn agent(script: Script, settings: &Settings) -> Subject {
        let time = settings.time.unwrap_or(KAGGLE_TIME);
        let tolerance = time.saturating_mul(MOST_LATENESS).max(Engine::USUAL_TOLERANCE);
        Subject::new(Runner::Agent(Box::new(script.with_tolerance(tolerance))), time, settings)
    }

    pub fn engine(engine: Engine, settings: &Settings) -> Subject {
        Subject::new(
            Runner::Engine(Box::new(engine)),
            settings.time.unwrap_or(ENGINE_TIME),
            settings,
        )
    }

    fn new(runner: Runner, time: Duration, settings: &Settings) -> Subject {
        Subject {
            runner,
            time,
            seed: settings.seed,
            needs_restarts: false,
            second_chances: SECOND_CHANCES,
            log: Vec::new(),
        }
    }

    pub fn script(&self) -> Option<&Script> {
        match &self.runner {
            Runner::Agent(script) => Some(script),
            Runner::Engine(_) => None,
        }
    }

    pub fn kind(&self) -> Kind {
        self.script().map_or(Kind::Gomocup, |_| Kind::Kaggle)
    }

    pub fn function(&self) -> Option<&str> {
        self.script().map(|script| script.function.as_str())
    }

    pub fn printed(&self) -> u64 {
        self.script().map_or(0, |script| script.host.printed)
    }

    /// A search that watches the clock ends a little after its time, and that is not late.
    pub fn is_late(&self, answer: &Answer) -> bool {
        answer.time > self.time.saturating_add((self.time / 4).max(Duration::from_millis(100)))
    }

    /// Whether more questions can be put without long waits.
    pub fn is_fit(&self) -> bool {
        let mishaps = || self.log.iter().filter_map(|entry| entry.answer.mv.as_ref().err());
        let is_lost = |mishap: &&Mishap| self.script().is_none() || mishap.code() == "crash";
        !mishaps().any(Mishap::is_costly) && mishaps().filter(is_lost).count() < MOST_STOPS
    }

    /// Kaggle runs the last callable of a file. If that is a helper, the real agent is checked.
    ///
    /// # Errors
    ///
    /// Nothing in the file looks or behaves like an agent.
    pub fn find_the_agent(
        &mut self,
        contents: &Contents,
        game: GameSpec,
    ) -> Result<Option<Finding>, ()> {
        if contents.likely_agent == contents.last_callable {
            return Ok(None);
        }
        let empty = Position::new(game);
        let answer = self.put(&empty);
        let gave_a_value = answer.mv.as_ref().is_err_and(|it| it.code() == "illegal-move");
        let is_helper = !contents.is_last_like_an_agent || (gave_a_value && !answer.is_none());
        if !is_helper || answer.point.is_some() || answer.mv.as_ref().is_err_and(Mishap::is_costly)
        {
            return Ok(None);
        }
        let (Runner::Agent(script), Some(agent)) = (&mut self.runner, &contents.likely_agent)
        else {
            return Err(());
        };
        let last = std::mem::replace(&mut script.function, agent.clone());
        let got = format!("{last} is last, and as an agent {}", answer.words);
        let finding =
            Finding::new("wrong-callable", &format!("{agent} as the last callable"), &got);
        let words = format!(
            "Kaggle runs the last function or class that a file defines or imports. Move {agent} to the end."
        );
        Ok(Some(finding.in_function(&*last).at(&empty).because(cause("agent-not-last", words))))
    }

    /// Its answer as the first of a new game. An unfit subject is not asked.
    pub fn ask(&mut self, position: &Position) -> Option<Answer> {
        self.ask_for(position, None)
    }

    /// As [`ask`](Self::ask), where only `target` will do.
    pub fn ask_for(&mut self, position: &Position, target: Option<Cell>) -> Option<Answer> {
        self.new_game();
        let mut answer = self.is_fit().then(|| self.put(position))?;
        let is_good = |answer: &Answer| {
            answer.mv.as_ref().is_ok_and(|&cell| target.is_none_or(|it| it == cell))
        };
        let was_used = self.log.last().is_some_and(|last| last.answer.mv.is_ok());
        if let Runner::Engine(engine) = &mut self.runner
            && was_used
            && !self.needs_restarts
            && self.second_chances > 0
            && !is_good(&answer)
            && !answer.mv.as_ref().is_err_and(Mishap::is_costly)
        {
            engine.stop();
            self.second_chances -= 1;
            answer = self.put(position);
            self.needs_restarts = is_good(&answer);
        }
        self.log.push(Entry { position: position.clone(), answer: answer.clone() });
        Some(answer)
    }

    pub fn new_game(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        match &mut self.runner {
            Runner::Agent(script) => script.reseed(self.seed),
            Runner::Engine(engine) if self.needs_restarts => engine.stop(),
            Runner::Engine(_) => {}
        }
    }

    /// Its next move in a game.
    pub fn play_on(&mut self, position: &Position) -> Option<Cell> {
        let answer = self.put(position);
        self.log.push(Entry { position: position.clone(), answer: answer.clone() });
        answer.mv.ok()
    }

    fn put(&mut self, position: &Position) -> Answer {
        let budget = Budget::unlimited().with_time(self.time);
        let (mut foreign_type, mut time) = (None, Duration::ZERO);
        let mv = match &mut self.runner {
            Runner::Agent(script) => {
                Mishap::sift(script.reply(position, &budget)).and_then(|reply| {
                    time = Duration::try_from_secs_f64(reply.seconds).unwrap_or_default();
                    foreign_type =
                        reply.column.filter(|_| !reply.is_int).map(|_| reply.type_name.clone());
                    move_in(&reply, position).map_err(Mishap::Stopped)
                })
            }
            Runner::Engine(engine) => engine
                .prepare(position, &budget)
                .and_then(|()| {
                    let start = Instant::now();
                    engine.ask(position, &budget).inspect(|_| time = start.elapsed())
                })
                .map_err(Mishap::Stopped),
        };
        let mv = mv.map(|mv| position.board().target(mv).unwrap_or(Cell::new(0, 0)));
        let (point, words) = match &mv {
            Ok(cell) => (
                Some([cell.column.into(), cell.row.into()]),
                move_words(self.kind(), position.game(), *cell),
            ),
            Err(Mishap::Stopped(fault)) => {
                time = if fault.cause == Cause::Time { Duration::MAX } else { time };
                (fault.point, format!("it {fault}"))
            }
            Err(mishap) => (None, format!("it {}", mishap.words())),
        };
        Answer { mv, point, words, time, foreign_type }
    }
}
