//! The baseline. It commits each move as one row, as durably as the real server, and then sends it to both players.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade, ws::WebSocket},
    response::Response,
    routing::get,
    serve::ListenerExt,
};
use sqlx::{AnyPool, any::AnyPoolOptions};
use tokio::{net::TcpListener, sync::watch};

/// With this variable set, the benchmark's program is this server.
pub const DATABASE: &str = "TABLUT_ECHO_DATABASE";

struct Echo {
    pool: AnyPool,
    games: Mutex<HashMap<String, watch::Sender<String>>>,
}

pub async fn serve(place: &str) {
    sqlx::any::install_default_drivers();
    let is_postgres = place.starts_with("postgres:");
    let file = format!("sqlite://{}?mode=rwc", place.replace('%', "%25").replace('?', "%3F"));
    let options = AnyPoolOptions::new().max_connections(if is_postgres { 8 } else { 1 });
    let pool = options.connect(if is_postgres { place } else { &file }).await.expect("a database");
    if !is_postgres {
        let durable = sqlx::raw_sql("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
        durable.execute(&pool).await.expect("its settings");
    }
    sqlx::raw_sql("CREATE TABLE moves (game TEXT, move TEXT)")
        .execute(&pool)
        .await
        .expect("a table");
    let echo = Arc::new(Echo { pool, games: Mutex::default() });
    let router = Router::new().route("/api/v1/games/{id}/socket", get(upgrade)).with_state(echo);
    let listener = TcpListener::bind("127.0.0.1:0").await.expect("a port");
    println!("Listening on http://{}/", listener.local_addr().expect("an address"));
    axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), router)
        .await
        .expect("it serves");
}

async fn upgrade(
    State(echo): State<Arc<Echo>>,
    Path(id): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(0);
    upgrade.on_upgrade(async move |socket| _ = relay(&echo, &id, socket).await)
}

async fn relay(echo: &Echo, id: &str, mut socket: WebSocket) -> Option<()> {
    let game = echo.games.lock().ok()?.entry(id.to_owned()).or_default().clone();
    let mut moves = game.subscribe();
    loop {
        let answer = tokio::select! {
            _ = moves.changed() => moves.borrow_and_update().clone(),
            received = socket.recv() => {
                let text = received?.ok()?.into_text().ok()?.to_string();
                if text.contains(r#""type":"move""#) {
                    let insert = sqlx::query("INSERT INTO moves VALUES ($1, $2)").bind(id).bind(&text);
                    insert.execute(&echo.pool).await.ok()?;
                    game.send_replace(text);
                    continue;
                }
                text
            }
        };
        socket.send(answer.into()).await.ok()?;
    }
}
