//! The routes of the lessons.

use std::sync::Arc;

use anyhow::Context;
use axum::extract::{Path, State};
use axum::routing::get;
use axum::{Extension, Json, Router};
use kinrow::Watch;

use super::{Answer, Server, Shared};
use crate::serve::lessons::{Cases, Courses, Figures, Lesson, Shelf};
use crate::serve::page;
use crate::serve::problem::{Code, Problem};

type StepPath = Path<(String, String)>;

pub fn routes() -> Router<Arc<Server>> {
    let cases = |server, shelf, path| about_step(server, shelf, path, Cases::new);
    let figures = |server, shelf, path| about_step(server, shelf, path, Figures::new);
    Router::new()
        .route("/learn", get(page::document))
        .route("/learn/{course}/{step}", get(page::document))
        .route("/api/lessons", get(list))
        .route("/api/lessons/{course}/{step}/cases", get(cases))
        .route("/api/lessons/{course}/{step}/figures", get(figures))
}

async fn list(State(server): Shared, Extension(shelf): Extension<Shelf>) -> Answer<Courses> {
    server.check(move || Ok(Json(shelf.all()))).await
}

async fn about_step<T: Send + 'static>(
    State(server): Shared,
    Extension(shelf): Extension<Shelf>,
    Path((id, name)): StepPath,
    ask: fn(&Lesson, &Watch) -> anyhow::Result<T>,
) -> Answer<T> {
    let faulty = |fault: anyhow::Error| Problem::new(Code::FaultyFile, format!("{fault:#}"));
    let missing = || Problem::new(Code::NotFound, "there is no such step; /api/lessons lists them");
    let job = move |_: &_, watch: &Watch| {
        let course = shelf.course(&id).map_err(faulty)?.ok_or_else(missing)?;
        let answer = ask(course.step(&name).ok_or_else(missing)?, watch);
        answer.with_context(|| format!("{id}: course.toml, step {name}")).map(Json).map_err(faulty)
    };
    server.search(job).await
}
