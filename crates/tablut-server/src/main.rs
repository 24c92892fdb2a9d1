mod log;

use std::{
    error::Error,
    io::{self, Write},
    net::SocketAddr,
    process::ExitCode,
    sync::Arc,
};

use clap::{Parser, Subcommand};
use tablut_server::{Database, Options, router, serve};
use tokio::{net::TcpListener, signal};
use tracing::level_filters::LevelFilter;

use log::Log;

/// Tablut's online games and leaderboard, and a host for the web build.
#[derive(Parser)]
#[command(name = "tablut-server", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<AdminCommand>,
    /// An SQLite file, which is made if it is missing, or a postgres:// URL
    #[arg(
        long,
        global = true,
        env = "TABLUT_DATABASE",
        hide_env_values = true,
        default_value = "leaderboard.sqlite"
    )]
    database: String,
    /// The address and port to listen on
    #[arg(long, env = "TABLUT_LISTEN", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// off, error, warn or info
    #[arg(long, env = "TABLUT_LOG", default_value = "info")]
    log: LevelFilter,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum AdminCommand {
    /// Take an entry off the leaderboard, or hide a player's name, by the id that the API gives it
    Hide { id: String },
    /// Put a hidden entry or name back
    Show { id: String },
    /// Copy an SQLite database to a new file, even while it is being served
    Backup { file: String },
}

#[tokio::main]
async fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut log = Log::start(arguments.log);
    let result = run(arguments).await;
    if let Err(error) = &result {
        _ = writeln!(log, "tablut-server: {error}");
    }
    _ = log.flush();
    if result.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

async fn run(
    Arguments { command, database, listen, options, .. }: Arguments,
) -> Result<(), Box<dyn Error>> {
    if let Some(site) = options.site.as_ref().filter(|site| !site.join("index.html").is_file()) {
        return Err(format!("{} holds no web build", site.display()).into());
    }
    let opened = Database::open(&database, command.is_none()).await;
    let database = opened.map_err(|error| format!("the database cannot be opened: {error}"))?;
    match &command {
        Some(AdminCommand::Hide { id } | AdminCommand::Show { id }) => {
            let hidden = matches!(command, Some(AdminCommand::Hide { .. }));
            database
                .set_hidden(id, hidden)
                .await?
                .then_some(())
                .ok_or(format!("no entry has the id {id}, and no player"))?;
        }
        Some(AdminCommand::Backup { file }) => database.back_up(file).await?,
        None => {
            let listener = TcpListener::bind(listen)
                .await
                .map_err(|error| format!("cannot listen on {listen}: {error}"))?;
            let stop = asked_to_stop()?;
            _ = writeln!(io::stdout(), "Listening on http://{}/", listener.local_addr()?);
            let router = router(database.clone(), &options, Arc::new(chrono::Utc::now));
            serve(listener, router, &options, stop).await;
        }
    }
    database.close().await;
    Ok(())
}

#[cfg(unix)]
fn asked_to_stop() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn asked_to_stop() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
