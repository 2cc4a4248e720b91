//! The files that people attach to commands, which Discord serves without a token.

use axum::extract::{Path, State};
use axum::http::header::AUTHORIZATION;
use axum::http::{HeaderMap, StatusCode};

use super::Discord;

impl Discord {
    /// Stores a file, and returns its address, which is how to pass it as a command's option.
    pub fn attach(&self, bytes: impl Into<Vec<u8>>) -> String {
        let mut state = self.state();
        state.attachments.push(bytes.into());
        format!("{}/attachments/{}", self.url, state.attachments.len() - 1)
    }
}

pub(super) async fn serve(
    State(discord): State<Discord>,
    Path(number): Path<usize>,
    headers: HeaderMap,
) -> Result<Vec<u8>, StatusCode> {
    let file = discord.state().attachments.get(number).cloned().ok_or(StatusCode::NOT_FOUND);
    if headers.contains_key(AUTHORIZATION) { Err(StatusCode::FORBIDDEN) } else { file }
}
