//! The routes of the search viewer.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};

use super::{Answer, Server, Shared};
use crate::serve::extract::Body;
use crate::serve::page;
use crate::serve::viewer::{self, RecordedTree, TreeCount, TreeQuestion};

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/search", get(page::document))
        .route("/api/tree", post(tree))
        .route("/api/tree/counts", post(counts))
}

async fn tree(State(server): Shared, Body(question): Body<TreeQuestion>) -> Answer<RecordedTree> {
    let task = server.check(move || question.read()).await?;
    server.search(move |_, watch| viewer::recorded(task, watch)).await.map(Json)
}

async fn counts(
    State(server): Shared,
    Body(question): Body<TreeQuestion>,
) -> Answer<Vec<TreeCount>> {
    let task = server.check(move || question.read()).await?;
    server.views.run(move |watch| Ok(Json(viewer::counts(task, watch)))).await
}
