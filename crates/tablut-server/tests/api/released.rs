//! What the release's own program answered, on the database of version 1. These files are never
//! written again.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tablut_golden::{holds, missing_flags};
use tempfile::TempDir;

use crate::{Kind, Server, process::of_version_1, support::BINARY};

#[derive(Deserialize)]
struct Exchange {
    time: DateTime<Utc>,
    method: String,
    path: String,
    headers: Vec<(String, String)>,
    body: String,
    /// The status, headers and body.
    answer: Value,
    varying: Vec<String>,
}

#[test]
fn every_flag_and_variable_of_the_release_is_still_there() {
    assert_eq!(missing_flags(BINARY, include_str!("../fixtures/released-help.txt")), [""; 0]);
}

pub fn every_route_answers_as_the_release_did(kind: Kind) {
    let site = TempDir::new().unwrap();
    std::fs::write(site.path().join("index.html"), "page").unwrap();
    let flags =
        ["--site", site.path().to_str().unwrap(), "--writes-per-minute", "1", "--proxies", "1"];
    let server = Server::on(of_version_1(kind), &flags);
    for line in include_str!("../fixtures/released-routes.jsonl").lines() {
        let Exchange { time, method, path, headers, body, answer, varying } =
            serde_json::from_str(line).unwrap();
        server.set_clock(time);
        let headers: Vec<_> = headers.iter().map(|(name, value)| (&**name, &**value)).collect();
        let response = server.client.send(&method, &path, &headers, &body).unwrap();
        let headers = response.headers().iter();
        let actual = json!({
            "status": response.status().as_u16(),
            "headers": headers.map(|(name, value)| (name.to_string(), json!(value.to_str().unwrap()))).collect::<Map<_, _>>(),
            "body": serde_json::from_str(response.body()).unwrap_or(json!(response.body())),
        });
        assert!(holds(&answer, &actual, &varying), "{method} {path}\n{answer}\n{actual}");
    }
}
