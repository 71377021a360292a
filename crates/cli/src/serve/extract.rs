//! Request bodies, read within a limit, with refusals in the same form as all others.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::header;
use serde::de::DeserializeOwned;

use super::problem::{Code, Problem};

/// A full 26x26 game, with move numbers and a diagram, is under 8 kB.
pub const MAX_BODY_BYTES: usize = 64 << 10;
/// A body that has not arrived by then never will.
const BODY_PATIENCE: Duration = Duration::from_secs(10);

/// A JSON body of at most [`MAX_BODY_BYTES`].
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Body<T>, Problem> {
        let bytes = json_bytes(request, MAX_BODY_BYTES).await?;
        serde_json::from_slice(&bytes).map(Body).map_err(|error| {
            Problem::new(Code::BadRequest, format!("cannot read the body: {error}"))
        })
    }
}

pub async fn json_bytes(request: Request, limit: usize) -> Result<Bytes, Problem> {
    typed_bytes(request, "application/json", limit).await
}

/// A file of any format.
pub async fn file_bytes(request: Request, limit: usize) -> Result<Bytes, Problem> {
    typed_bytes(request, "application/octet-stream", limit).await
}

/// A form on another site can send neither type.
async fn typed_bytes(request: Request, wanted: &str, limit: usize) -> Result<Bytes, Problem> {
    let kind = request.headers().get(header::CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    if !kind.is_some_and(|kind| kind.to_ascii_lowercase().starts_with(wanted)) {
        return Err(Problem::new(Code::NotJson, format!("the Content-Type must be {wanted}")));
    }
    let reading = axum::body::to_bytes(request.into_body(), limit);
    let read = tokio::time::timeout(BODY_PATIENCE, reading).await.map_err(|_| {
        let seconds = BODY_PATIENCE.as_secs();
        Problem::new(Code::BadRequest, format!("the body did not arrive within {seconds} seconds"))
    })?;
    // The only other failure is a client that has gone, and hears no answer.
    read.map_err(|_| {
        Problem::new(Code::TooLarge, format!("the body is longer than the limit of {limit} bytes"))
            .with("limit", limit)
    })
}
