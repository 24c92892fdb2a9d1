use std::{sync::LazyLock, thread, time::Duration};

use ureq::{Agent, http::Request};

use crate::daily::Call;

const TIME_LIMIT: Duration = Duration::from_secs(15);
/// A leaderboard with all its moves takes about 150 kB.
const MOST_BYTES: u64 = 1 << 20;

static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    #[expect(deprecated, reason = "the alternative, aws-lc, takes minutes more to compile")]
    let provider = rustls::crypto::ring::default_provider();
    _ = provider.install_default();
    Agent::config_builder()
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_global(Some(TIME_LIMIT))
        .build()
        .into()
});

/// Calls `done`, from another thread, with the answer's status and body.
pub fn fetch(call: Call, done: impl FnOnce(Result<(u16, String), String>) + Send + 'static) {
    thread::spawn(move || {
        done(exchange(call).map_err(|error| match error {
            ureq::Error::Io(error) => error.kind().to_string(),
            ureq::Error::Timeout(_) => "it did not answer in time".to_owned(),
            other => other.to_string(),
        }))
    });
}

fn exchange(Call { method, url, token, body }: Call) -> Result<(u16, String), ureq::Error> {
    let mut request = Request::builder().method(method).uri(url);
    if let Some(token) = token {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    let mut response = match body {
        Some(body) => AGENT.run(request.header("Content-Type", "application/json").body(body)?),
        None => AGENT.run(request.body(())?),
    }?;
    Ok((
        response.status().as_u16(),
        response.body_mut().with_config().limit(MOST_BYTES).read_to_string()?,
    ))
}
