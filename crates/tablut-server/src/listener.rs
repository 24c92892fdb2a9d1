//! Accepts connections. `axum::serve` would wait for ever on a client that never sends its headers.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{Extension, Router, extract::ConnectInfo, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, sync::Semaphore, time::timeout};
use tokio_io_timeout::TimeoutWriter;

/// Also how long an idle connection is kept.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
const TIME_TO_FINISH: Duration = Duration::from_secs(15);
const MOST_HEADER_BYTES: usize = 16 << 10;
/// More wait to be accepted.
const MOST_CONNECTIONS: usize = 900;
/// A download holds a socket and a file, and the database needs a few. The usual limit is 1024.
const OPEN_FILES: u64 = 2 * MOST_CONNECTIONS as u64 + 200;

/// Serves until `stop`, and then lets the requests that have begun finish.
pub async fn serve(
    mut listener: TcpListener,
    router: Router,
    stall_limit: Duration,
    stop: impl Future<Output = ()>,
) {
    if let Ok(allowed @ ..OPEN_FILES) = rlimit::increase_nofile_limit(OPEN_FILES) {
        tracing::warn!("only {allowed} files may be open, and a full load takes {OPEN_FILES}");
    }
    let (open, places, mut stop) =
        (GracefulShutdown::new(), Arc::new(Semaphore::new(MOST_CONNECTIONS)), pin!(stop));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .max_header_size(MOST_HEADER_BYTES);
    loop {
        let next =
            async { (places.clone().acquire_owned().await, Listener::accept(&mut listener).await) };
        let (place, (stream, peer)) = tokio::select! {
            accepted = next => accepted,
            () = &mut stop => break,
        };
        _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(stall_limit));
        let service = TowerToHyperService::new(router.clone().layer(Extension(ConnectInfo(peer))));
        let connection = open.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
        tokio::spawn(async move { drop((connection.await, place)) });
    }
    drop(listener);
    tracing::info!("stopping");
    if timeout(TIME_TO_FINISH, open.shutdown()).await.is_err() {
        tracing::warn!("some connections were cut off");
    }
}
