//! The files of the web build.

use std::{io::ErrorKind, path::Path};

use axum::{
    extract::Request,
    http::{HeaderValue, StatusCode, header::LOCATION},
    response::{IntoResponse, Response},
    routing::{MethodRouter, any},
};
use tower_http::services::ServeDir;

pub(super) fn files(folder: &Path) -> MethodRouter {
    let files = ServeDir::new(folder).precompressed_br().precompressed_gzip();
    any(move |request| serve(files, request))
}

async fn serve(mut files: ServeDir, request: Request) -> Response {
    let mut response = match files.try_call(request).await {
        Ok(response) => response.into_response(),
        Err(error) if names_no_file(error.kind()) => StatusCode::NOT_FOUND.into_response(),
        Err(error) => {
            tracing::error!(%error, "a file of the site cannot be read");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        }
    };
    if let Some(location) = response.headers_mut().get_mut(LOCATION) {
        *location = on_this_host(location);
    }
    response
}

fn names_no_file(kind: ErrorKind) -> bool {
    use ErrorKind::*;
    matches!(kind, NotFound | PermissionDenied | NotADirectory | InvalidFilename | InvalidInput)
}

/// A browser reads `//name/` and `/\name/` as another host.
fn on_this_host(location: &HeaderValue) -> HeaderValue {
    let bytes = location.as_bytes();
    let path = match bytes.iter().take_while(|byte| b"/\\".contains(byte)).count() {
        0 => bytes.to_vec(),
        slashes => [b"/", &bytes[slashes..]].concat(),
    };
    path.try_into().expect("a part of a valid header")
}
