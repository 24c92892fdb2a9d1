//! How long a browser may keep each answer.

use axum::{
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    middleware::Next,
    response::Response,
};

/// The web build puts so many hex digits of a file's hash before its extension.
const HASH_DIGITS: usize = 16;

pub async fn label(request: Request, next: Next) -> Response {
    let is_hashed = is_hashed(request.uri().path());
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let rule = match is_hashed && is_found {
        true => "public, max-age=31536000, immutable",
        // A browser may keep it, but must ask whether it is still current.
        false => "private, no-cache",
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(rule));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// The hash follows a dot, in the file's name or in its folder's.
fn is_hashed(path: &str) -> bool {
    path.split('/').flat_map(|name| name.split('.').skip(1)).any(|part| {
        part.len() == HASH_DIGITS && part.bytes().all(|digit| digit.is_ascii_hexdigit())
    })
}
