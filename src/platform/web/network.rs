use super::bindings;
use crate::daily::Call;

/// Calls `done` with the answer's status and body.
pub fn fetch(
    Call { method, url, token, body }: Call,
    done: impl FnOnce(Result<(u16, String), String>) + 'static,
) {
    wasm_bindgen_futures::spawn_local(async move {
        let answer =
            bindings::call_server(method, &url, token, body).await.map_err(bindings::cause);
        done(answer.and_then(|json| {
            serde_json::from_str(&json.as_string().unwrap_or_default())
                .map_err(|error| error.to_string())
        }));
    });
}
