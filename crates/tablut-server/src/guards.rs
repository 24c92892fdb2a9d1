//! What every request passes through: the log, the time limit and the limits on rate.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::HeaderMap,
    middleware::Next,
    response::{IntoResponse, Response},
};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use crate::{Options, refusal::Refusal};

/// Idle addresses are forgotten after this many requests, so that memory stays bounded.
const REQUESTS_BETWEEN_SWEEPS: u32 = 10_000;

/// Moves come much faster than other writes. They and sockets have a quota that no list uses up.
const PLAYS_PER_WRITE: NonZeroU32 = NonZeroU32::new(15).unwrap();

/// Who a request counts against.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

/// No address or token is logged.
pub async fn log(request: Request, next: Next) -> Response {
    let (method, path, started) =
        (request.method().clone(), request.uri().path().to_owned(), Instant::now());
    let response = next.run(request).await;
    tracing::info!(
        "{method} {path:.100} {} in {} ms",
        response.status().as_u16(),
        started.elapsed().as_millis()
    );
    response
}

pub async fn limit_time(State(limit): State<Duration>, request: Request, next: Next) -> Response {
    let late = |_| Refusal::unavailable("timeout", "the request took too long").into_response();
    tokio::time::timeout(limit, next.run(request)).await.unwrap_or_else(late)
}

pub struct Rates {
    reads: DefaultKeyedRateLimiter<IpAddr>,
    writes: DefaultKeyedRateLimiter<IpAddr>,
    plays: DefaultKeyedRateLimiter<IpAddr>,
    proxies: usize,
    requests: AtomicU32,
}

impl Rates {
    pub fn new(options: &Options) -> Self {
        let each_minute = |count: NonZeroU32| RateLimiter::keyed(Quota::per_minute(count));
        Self {
            reads: each_minute(options.reads_per_minute),
            writes: each_minute(options.writes_per_minute),
            plays: each_minute(options.writes_per_minute.saturating_mul(PLAYS_PER_WRITE)),
            proxies: options.proxies.into(),
            requests: AtomicU32::new(0),
        }
    }

    /// Each of our proxies adds the address that it heard from. Whatever stands before those is
    /// the client's own claim, and counts for nothing.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter();
        let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let told = self.proxies.checked_sub(1).and_then(|skipped| {
            let hop = str::from_utf8(hops.nth_back(skipped)?).ok()?.trim();
            hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
        });
        match told.unwrap_or(peer).to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }
}

pub async fn limit_rate(
    State(rates): State<Arc<Rates>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    if rates.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(REQUESTS_BETWEEN_SWEEPS) {
        rates.reads.retain_recent();
        rates.writes.retain_recent();
        rates.plays.retain_recent();
    }
    let limiter = match request.uri().path().rsplit('/').next() {
        Some("moves" | "actions" | "socket") => &rates.plays,
        _ if request.method().is_safe() => &rates.reads,
        _ => &rates.writes,
    };
    let client = rates.client(peer.ip(), request.headers());
    request.extensions_mut().insert(Address(client));
    limiter.check_key(&client).map_err(|refused| {
        let seconds = refused.wait_time_from(limiter.clock().now()).as_secs() + 1;
        let message = format!("too many requests from this address; try again in {seconds} s");
        Refusal::rate_limited(message).retry_after(seconds)
    })?;
    Ok(next.run(request).await)
}
