use std::{io::Write, time::Instant};

use serde_json::json;

use crate::Result;

pub fn run(json: bool, out: &mut impl Write) -> Result {
    let started = Instant::now();
    let nodes = tafl_engine::bench::run(&tafl_engine::Engine::default());
    let seconds = started.elapsed().as_secs_f64();
    let (time_ms, nps) = ((seconds * 1000.0) as u64, (nodes as f64 / seconds) as u64);
    if json {
        return Ok(writeln!(out, "{}", json!({ "nodes": nodes, "time_ms": time_ms, "nps": nps }))?);
    }
    Ok(writeln!(out, "{nodes} nodes in {time_ms} ms, {nps} a second")?)
}
