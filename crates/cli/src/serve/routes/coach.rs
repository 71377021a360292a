//! The routes that review a game, judge a move and analyse a position. They save nothing.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use kinrow::bot::BotError;
use kinrow::coach::{self, Coach};
use kinrow::{Budget, Position, Watch};
use serde::Serialize;

use super::{Answer, Server, Shared};
use crate::coached::{Judgement, Upshot};
use crate::output::move_names;
use crate::serve::extract::Body;
use crate::serve::page;
use crate::serve::problem::Problem;
use crate::serve::stream;
use crate::serve::wire::{Link, PositionView, Verdict};

const REVIEW_TIME: Duration = Duration::from_secs(10);
const PUZZLES_TIME: Duration = Duration::from_secs(4);
const JUDGING_TIME: Duration = Duration::from_secs(3);
/// An analysis that nobody stops ends after this long.
const ANALYSIS_TIME: Duration = Duration::from_secs(15 * 60);

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
pub enum Finding {
    /// It replaces any earlier one with its number.
    Move { judgement: Box<Judgement> },
    /// Every move has its last verdict.
    Summary { summary: Upshot },
    /// The last line.
    Puzzles { puzzles: Vec<Practice> },
}

/// A puzzle that a move's fault gives.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
pub struct Practice {
    number: usize,
    /// From the game's start to the puzzle.
    moves: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
pub struct Tried {
    judgement: Judgement,
    position: PositionView,
    /// After the coach's answer, unless the game is over.
    answered: Option<PositionView>,
}

impl Tried {
    pub fn new(judged: &coach::Judgement, position: &Position) -> Tried {
        let answered = judged.reply.and_then(|mv| position.after(mv).ok());
        let answered = answered.as_ref().map(PositionView::from);
        Tried { judgement: judged.into(), position: position.into(), answered }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
pub struct Analysis {
    /// The best first.
    moves: Vec<Variation>,
    nodes: u64,
    /// Whether every move's result is proven.
    proven: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
pub struct Variation {
    line: Vec<String>,
    proven: Option<Verdict>,
    plies: Option<u32>,
    exact: bool,
    outlook: u8,
}

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/review", get(page::document))
        .route("/analysis", get(page::document))
        .route("/api/review", post(review))
        .route("/api/judge", post(judge))
        .route("/api/analysis", post(analyse))
}

async fn review(State(server): Shared, Body(link): Body<Link>) -> Result<Response, Problem> {
    let (game, time) = server.check(move || Ok((link.position()?, link.time()?))).await?;
    Ok(stream::respond(|lines| async move {
        let spec = game.game();
        let work = move |coach: &mut Coach, watch: &Watch| {
            let tell = |it: &coach::Judgement| {
                lines.send(&Finding::Move { judgement: Box::new(it.into()) })
            };
            let review = coach.review(&game, &budget(time.unwrap_or(REVIEW_TIME), watch), tell);
            lines.send(&Finding::Summary { summary: (&review).into() });
            let puzzles = coach.puzzles_from(&review, &budget(PUZZLES_TIME, watch));
            let practice = |(number, puzzle): (usize, coach::Puzzle)| Practice {
                number,
                moves: move_names(spec, &puzzle.position.moves()),
            };
            lines.send(&Finding::Puzzles { puzzles: puzzles.into_iter().map(practice).collect() });
        };
        server.coached(spec, work).await
    }))
}

/// Judges the last move of the link.
async fn judge(State(server): Shared, Body(link): Body<Link>) -> Answer<Tried> {
    let position = server.check(move || link.position()).await?;
    let spec = position.game();
    let work = move |coach: &mut Coach, watch: &Watch| {
        judge_the_last(coach, &position, watch).map(|judged| Json(Tried::new(&judged, &position)))
    };
    server.coached(spec, work).await?
}

pub fn judge_the_last(
    coach: &mut Coach,
    position: &Position,
    watch: &Watch,
) -> Result<coach::Judgement, Problem> {
    let mut before = position.clone();
    let mv = before.undo().ok_or_else(|| Problem::bad_field("moves", "", "a move is needed"))?;
    coach.judge(&before, mv, &budget(JUDGING_TIME, watch)).map_err(Problem::internal)
}

async fn analyse(State(server): Shared, Body(link): Body<Link>) -> Result<Response, Problem> {
    let (position, time) = server.check(move || Ok((link.position()?, link.time()?))).await?;
    if position.is_over() {
        return Err(BotError::GameOver.into());
    }
    Ok(stream::respond(|lines| async move {
        let game = position.game();
        let variation = move |it: &coach::Variation| Variation {
            line: move_names(game, &it.line),
            proven: it.worth.proven.map(Verdict::from),
            plies: it.worth.plies,
            exact: it.worth.is_exact,
            outlook: it.worth.outlook,
        };
        let tell = move |found: &coach::Analysis| {
            let moves = found.moves.iter().map(variation).collect();
            lines.send(&Analysis { moves, nodes: found.nodes, proven: found.is_proven() });
        };
        let work = move |coach: &mut Coach, watch: &Watch| {
            coach.analyse(&position, &budget(time.unwrap_or(ANALYSIS_TIME), watch), tell);
        };
        server.coached(game, work).await
    }))
}

pub fn budget(time: Duration, watch: &Watch) -> Budget {
    Budget::unlimited().with_time(time).with_watch(watch)
}
