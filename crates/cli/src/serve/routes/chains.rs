//! The routes of the rule builder.

use std::io::Cursor;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::routing::{get, post, put};
use axum::{Json, Router};
use kinrow::chain::{Chain, Rule};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::files::Exported;
use super::games::{IdInPath, game_id};
use super::{Answer, Server, Shared};
use crate::input;
use crate::serve::builder::{ChainDraft, ChainFault, ChainReply, LostGame};
use crate::serve::builder::{Measured, Measuring, Trial};
use crate::serve::extract::{Body, file_bytes};
use crate::serve::page;
use crate::serve::problem::{Code, Problem};

const PRESETS: [&str; 2] = ["classic", "sharp"];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
struct ChainShelf {
    saved: Vec<SavedChain>,
    /// Why a saved chain is missing from the list. It stays in the database.
    unreadable: Option<Problem>,
    presets: Vec<ChainDraft>,
    /// The rules that always apply, one of which must end a chain.
    endings: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "api.ts"))]
struct SavedChain {
    id: String,
    chain: ChainDraft,
}

#[derive(Deserialize)]
struct Inquest {
    chain: ChainDraft,
    #[serde(flatten)]
    lost: LostGame,
}

pub fn routes() -> Router<Arc<Server>> {
    Router::new()
        .route("/rules", get(page::document))
        .route("/api/chains", get(list))
        .route("/api/chains/{id}", put(save).delete(delete))
        .route("/api/chain/import", post(import))
        .route("/api/chain/export", post(export))
        .route("/api/chain/reply", post(reply))
        .route("/api/chain/measure", post(measure))
        .route("/api/chain/fault", post(fault))
}

async fn list(State(server): Shared) -> Answer<ChainShelf> {
    let rows = server.stored(|store| store.chains()).await?;
    let read = move || {
        let (mut saved, mut unreadable) = (Vec::new(), None);
        for (id, toml) in rows {
            match ChainDraft::from_toml(&toml) {
                Ok(chain) => saved.push(SavedChain { id, chain }),
                Err(Problem { error, .. }) => {
                    unreadable = Some(Problem::new(
                        Code::BadChain,
                        format!("the saved chain {id}: {error}"),
                    ));
                }
            }
        }
        let preset = |name: &str| Ok(ChainDraft::from(&name.parse::<Chain>()?));
        Ok(Json(ChainShelf {
            saved,
            unreadable,
            presets: PRESETS.into_iter().map(preset).collect::<Result<_, Problem>>()?,
            endings: Rule::built_in_names().filter(|name| name.parse::<Chain>().is_ok()).collect(),
        }))
    };
    server.check(read).await
}

async fn save(
    State(server): Shared,
    id: IdInPath,
    Body(chain): Body<ChainDraft>,
) -> Answer<serde_json::Value> {
    let (id, toml) = (game_id(id)?, chain.to_toml()?);
    server
        .stored(move |store| store.save_chain(&id, &toml).map(|()| Json(json!({ "id": id }))))
        .await
}

async fn delete(State(server): Shared, id: IdInPath) -> Answer<serde_json::Value> {
    let id = game_id(id)?;
    server.stored(move |store| store.delete_chain(&id).map(|()| Json(json!({ "id": id })))).await
}

async fn import(State(server): Shared, request: Request) -> Answer<ChainDraft> {
    let bytes = file_bytes(request, Chain::MAX_FILE_BYTES).await?;
    let read = move || {
        let text = input::read_text(Cursor::new(bytes), Chain::MAX_FILE_BYTES)
            .map_err(|error| Problem::new(Code::BadChain, error))?;
        ChainDraft::from_toml(&text).map(Json)
    };
    server.check(read).await
}

async fn export(Body(chain): Body<ChainDraft>) -> Answer<Exported> {
    Ok(Json(Exported { name: chain.file_name(), text: chain.to_toml()? }))
}

async fn reply(State(server): Shared, Body(trial): Body<Trial>) -> Answer<ChainReply> {
    server.search(move |_, watch| trial.reply(watch)).await.map(Json)
}

async fn measure(State(server): Shared, Body(so_far): Body<Measuring>) -> Answer<Measured> {
    server.search(move |_, watch| so_far.next_pair(watch)).await.map(Json)
}

async fn fault(State(server): Shared, Body(inquest): Body<Inquest>) -> Answer<Option<ChainFault>> {
    let Inquest { chain, lost } = inquest;
    server.search(move |searcher, watch| lost.fault(&chain, searcher, watch)).await.map(Json)
}
