use std::{num::NonZeroU32, path::PathBuf, time::Duration};

use axum::http::HeaderValue;
use clap::{Args, value_parser};

/// The longest game, of 160 plies, takes about 1,400.
pub const MOST_BODY_BYTES: usize = 8 << 10;

#[derive(Args, Clone)]
pub struct Options {
    /// Also serve the web build in this folder
    #[arg(long, env = "TABLUT_SITE", value_name = "FOLDER")]
    pub site: Option<PathBuf>,
    /// Let only pages of this origin, such as https://example.org, call the API [default: any]
    #[arg(long, env = "TABLUT_ORIGINS", value_delimiter = ',', value_name = "ORIGIN")]
    pub allow_origin: Vec<HeaderValue>,
    /// How many of your own proxies stand in front and add to X-Forwarded-For
    #[arg(long, env = "TABLUT_PROXIES", default_value_t = 0)]
    pub proxies: u8,
    /// For each address
    #[arg(long, default_value = "240")]
    pub reads_per_minute: NonZeroU32,
    /// For each address. Moves, actions and new sockets get 15 times as many
    #[arg(long, default_value = "40")]
    pub writes_per_minute: NonZeroU32,
    /// How many WebSockets may be open
    #[arg(long, default_value_t = 16_000)]
    pub sockets: u32,
    /// [default: as many as the reads a minute]
    #[arg(long)]
    sockets_per_address: Option<u32>,
    /// How many games may be in or waiting for a replay
    #[arg(long, default_value_t = 64, value_parser = value_parser!(u16).range(1..))]
    pub queue: u16,
    /// The longest that a request to the API may take
    #[arg(long, default_value_t = 10_000)]
    pub timeout_ms: u64,
    /// The longest that a client may take none of an answer
    #[arg(long, default_value_t = 15_000, value_parser = value_parser!(u64).range(1..))]
    stall_ms: u64,
}

impl Options {
    pub fn sockets_per_address(&self) -> u32 {
        self.sockets_per_address.unwrap_or(self.reads_per_minute.get())
    }

    pub fn stall_limit(&self) -> Duration {
        Duration::from_millis(self.stall_ms)
    }
}
