//! Answers that come a piece at a time: one JSON object a line.

use std::convert::Infallible;

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::problem::Problem;

#[derive(Clone)]
pub struct Lines(UnboundedSender<String>);

impl Lines {
    pub fn send(&self, piece: &impl Serialize) {
        // If the client has gone, the work is being cancelled.
        let _ = self.0.send(serde_json::to_string(piece).unwrap_or_default() + "\n");
    }
}

/// Answers with what `work` sends, and ends with its problem if it has one. When the client hangs
/// up, the work is dropped.
pub fn respond<F>(work: impl FnOnce(Lines) -> F) -> Response
where
    F: Future<Output = Result<(), Problem>> + Send + 'static,
{
    let (sender, mut receiver) = unbounded_channel();
    let lines = Lines(sender);
    let work = work(lines.clone());
    tokio::spawn(async move {
        tokio::select! {
            done = work => done.unwrap_or_else(|problem| lines.send(&problem)),
            () = lines.0.closed() => {}
        }
    });
    let pieces = futures_util::stream::poll_fn(move |context| {
        receiver.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
    });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(pieces)).into_response()
}
