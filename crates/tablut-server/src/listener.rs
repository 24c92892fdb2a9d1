//! Accepts connections. `axum::serve` would wait for ever on a client that never sends its headers.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{Extension, Router, extract::ConnectInfo, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::TcpListener,
    sync::{Semaphore, watch},
    time::timeout,
};
use tokio_io_timeout::TimeoutWriter;
use tower_layer::Layer;

use crate::Options;

/// Also how long an idle connection is kept.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);
const TIME_TO_FINISH: Duration = Duration::from_secs(15);
const MOST_HEADER_BYTES: usize = 16 << 10;
/// More wait to be accepted. A WebSocket gives up its place, and has a limit of its own.
const MOST_CONNECTIONS: usize = 900;
/// A download holds a socket and a file, and the database needs a few. The usual limit is 1024.
const FILES_FOR_HTTP: u64 = 2 * MOST_CONNECTIONS as u64 + 200;

/// Serves until `stop`, and then lets the requests that have begun finish.
pub async fn serve(
    mut listener: TcpListener,
    router: Router,
    options: &Options,
    stop: impl Future<Output = ()>,
) {
    let files = FILES_FOR_HTTP + u64::from(options.sockets);
    if let Some(allowed) = rlimit::increase_nofile_limit(files).ok().filter(|&it| it < files) {
        tracing::warn!("only {allowed} files may be open, and a full load takes {files}");
    }
    let (stopping, places, mut stop) =
        (watch::Sender::new(()), Arc::new(Semaphore::new(MOST_CONNECTIONS)), pin!(stop));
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
        stream.set_timeout(Some(options.stall_limit()));
        let service = TowerToHyperService::new(Extension(ConnectInfo(peer)).layer(router.clone()));
        let connection =
            http.serve_connection(TokioIo::new(Box::pin(stream)), service).with_upgrades();
        let mut stopping = stopping.subscribe();
        // hyper-util's `GracefulShutdown` takes no HTTP/1 connection that can be upgraded.
        tokio::spawn(async move {
            let mut connection = pin!(connection);
            tokio::select! {
                _ = connection.as_mut() => {}
                _ = stopping.changed() => {
                    connection.as_mut().graceful_shutdown();
                    _ = connection.await;
                }
            }
            drop(place);
        });
    }
    drop(listener);
    tracing::info!("stopping");
    stopping.send_replace(());
    if timeout(TIME_TO_FINISH, stopping.closed()).await.is_err() {
        tracing::warn!("some connections were cut off");
    }
}
