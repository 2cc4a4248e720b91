//! The body of a REST request: JSON, with any files to upload.

use serde_json::{Value, json};

use crate::discord::message_builder::{CONTENT_LIMIT, File};
use crate::phrases::clipped;

const NO_UPLOADS: &str =
    "-# Discord is not taking pictures or files here just now. `/board text:True` gives the board in words.";

#[derive(Clone, Default)]
pub struct Body {
    pub json: Value,
    pub files: Vec<File>,
}

impl Body {
    /// Returns the same message with a note in place of its files, or `None` if it has no files.
    pub(super) fn without_files(&self) -> Option<Self> {
        self.files.first()?;
        let mut json = self.json.clone();
        // The first answer to an interaction has its message under `data`.
        let message = if json.get("data").is_some() { &mut json["data"] } else { &mut json };
        let content = clipped(message["content"].as_str().unwrap_or_default(), CONTENT_LIMIT - NO_UPLOADS.len() - 1);
        message["content"] = format!("{content}\n{NO_UPLOADS}").into();
        message["attachments"] = json!([]);
        Some(json.into())
    }
}

impl From<Value> for Body {
    fn from(json: Value) -> Self {
        Self { json, files: Vec::new() }
    }
}

impl From<(Value, Vec<File>)> for Body {
    fn from((json, files): (Value, Vec<File>)) -> Self {
        Self { json, files }
    }
}
