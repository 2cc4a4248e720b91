//! The page's built files, which are part of the binary.

use std::collections::HashMap;
use std::io::Write;
use std::sync::LazyLock;

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use include_dir::{Dir, File, include_dir};

static BUILT: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/dist");
const PAGE: &str = "index.html";

/// Each file is compressed once, when the first is asked for.
static GZIPPED: LazyLock<HashMap<&'static std::path::Path, Vec<u8>>> = LazyLock::new(|| {
    let gzip = |file: &'static File| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(file.contents()).ok()?;
        Some((file.path(), encoder.finish().ok()?))
    };
    BUILT.files().filter_map(gzip).collect()
});

pub async fn serve(uri: Uri, request_headers: HeaderMap) -> Response {
    let name = Some(uri.path().trim_start_matches('/')).filter(|name| !name.is_empty()).unwrap_or(PAGE);
    let Some(file) = BUILT.get_file(name) else { return StatusCode::NOT_FOUND.into_response() };
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    // The names of the other files change whenever their content does.
    let caching = if media_type.starts_with("text/html") || media_type.starts_with("text/plain") {
        "no-cache"
    } else {
        "public, max-age=31536000, immutable"
    };
    let headers =
        [(header::CONTENT_TYPE, media_type), (header::CACHE_CONTROL, caching), (header::VARY, "accept-encoding")];
    let accepted = request_headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    match GZIPPED.get(file.path()).filter(|_| accepted.is_some_and(|encodings| encodings.contains("gzip"))) {
        Some(gzipped) => (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped.as_slice()).into_response(),
        None => (headers, file.contents()).into_response(),
    }
}
