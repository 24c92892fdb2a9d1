//! Plays people on a Tablut server, one game at a time.

use std::{
    collections::HashMap,
    io::Write,
    sync::{atomic::AtomicBool, mpsc},
    thread,
    time::{Duration, Instant},
};

use clap::Args;
use serde::de::DeserializeOwned;
use serde_json::json;
use tafl_daily::{Name, api::Problem};
use tafl_engine::{Budget, Step};
use tafl_online::{
    Client, Millis, Output,
    api::{self, Action, GameView, Introduction, Lobby, MyGames, Status},
    socket::Socket,
};
use tafl_rules::Move;
use ureq::{
    Agent,
    tls::{RootCerts, TlsConfig},
};

use crate::{Result, computer::Computer, output};

const CALL_TIME: Duration = Duration::from_secs(15);
const LOBBY_PERIOD: Duration = Duration::from_secs(2);
/// It spends at most this share of its time on a move.
const MOVES_TO_COME: Millis = 30;
/// `Client` would take a much longer silence for a lost connection.
const LONGEST_SEARCH_MS: u64 = 6_000;

#[derive(Args)]
pub struct Bot {
    /// Such as https://example.org/tablut
    #[arg(long, value_name = "URL")]
    server: String,
    #[arg(long, default_value = "Tafl bot")]
    name: Name,
    /// With the same token, it goes on with its game after a restart [default: a new one]
    #[arg(long, env = "TABLUT_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// Play this one game, by its id or its link, and take no offer from the lobby
    #[arg(long, value_name = "GAME")]
    join: Option<String>,
    /// Stop after this many games
    #[arg(long)]
    games: Option<usize>,
    /// Leave each offer to people for this many seconds
    #[arg(long, default_value_t = 10)]
    wait_s: u64,
    #[command(flatten)]
    computer: Computer,
}

struct Player<'a> {
    flags: &'a Bot,
    token: String,
    agent: Agent,
}

impl Bot {
    pub fn run(&self, json: bool, out: &mut impl Write) -> Result {
        self.computer.limits.check_memory((self.computer.level == Step::TOP).into())?;
        let token =
            self.token.clone().unwrap_or_else(|| format!("{:032x}", rand::random::<u128>()));
        let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
        let config = Agent::config_builder().tls_config(tls).http_status_as_error(false);
        let agent = config.timeout_global(Some(CALL_TIME)).build().into();
        let player = Player { flags: self, token, agent };
        // A wrong address or token ends the program here. Later failures are waited out.
        let MyGames { current, .. } = player.call("me/games", None)?;
        let mut first = match &self.join {
            Some(link) => Some(player.join(link.rsplit('/').next().unwrap_or(link))?),
            None => current.into_iter().find(|game| game.status == Status::Playing),
        };
        let games = if self.join.is_some() { 1 } else { self.games.unwrap_or(usize::MAX) };
        for _ in 0..games {
            let game = player.play(first.take().unwrap_or_else(|| player.take_offer()))?;
            let ending = game.reason.as_deref().unwrap_or("aborted");
            match game.result.map(|result| result.side()) {
                _ if json => writeln!(out, "{}", json!(game)),
                Some(Some(side)) => writeln!(out, "{}: the {side} win ({ending})", game.id),
                Some(None) => writeln!(out, "{}: a draw ({ending})", game.id),
                None => writeln!(out, "{}: {ending}", game.id),
            }?;
            out.flush()?;
        }
        Ok(())
    }
}

impl Player<'_> {
    /// With a body it is a POST.
    fn call<T: DeserializeOwned>(&self, route: &str, body: Option<Vec<u8>>) -> Result<T> {
        let server = self.flags.server.trim_end_matches('/');
        let url = format!("{server}/api/v1/{route}");
        let (bearer, failed) =
            (format!("Bearer {}", self.token), |cause| format!("{server}: {cause}"));
        let response = match body {
            Some(body) => self.agent.post(url).header("Authorization", bearer).send(body),
            None => self.agent.get(url).header("Authorization", bearer).call(),
        };
        let mut response = response.map_err(failed)?;
        let bytes = response.body_mut().read_to_vec().map_err(failed)?;
        if let Ok(Problem { message, .. }) = serde_json::from_slice(&bytes) {
            return Err(format!("{server}: {message}").into());
        }
        let unknown =
            |_| format!("{server} is no Tablut server: it answers {}", response.status()).into();
        serde_json::from_slice(&bytes).map_err(unknown)
    }

    fn join(&self, id: &str) -> Result<GameView> {
        let introduction = Introduction { name: self.flags.name.clone(), bot: true };
        self.call(&format!("games/{id}/join"), Some(serde_json::to_vec(&introduction)?))
    }

    /// Only a single, unrated and fast game, since it plays nobody else meanwhile.
    fn take_offer(&self) -> GameView {
        let mut first_seen = HashMap::new();
        loop {
            let taken = self.call("lobby", None).and_then(|Lobby { mut offers, .. }| {
                offers.retain(|it| {
                    it.you.is_none() && it.terms.is_fast() && !it.terms.rated && !it.terms.is_match
                });
                let since = |id: &String| first_seen.get(id).copied().unwrap_or_else(Instant::now);
                first_seen =
                    offers.iter().map(|offer| (offer.id.clone(), since(&offer.id))).collect();
                let is_due = |offer: &&GameView| {
                    first_seen[&offer.id].elapsed().as_secs() >= self.flags.wait_s
                };
                offers.iter().rfind(is_due).map(|offer| self.join(&offer.id)).transpose()
            });
            match taken {
                Ok(Some(game)) => return game,
                Ok(None) => {}
                Err(error) => output::note(&error.to_string()),
            }
            thread::sleep(LOBBY_PERIOD);
        }
    }

    fn play(&self, game: GameView) -> Result<GameView> {
        let (url, started) = (api::socket_url(&self.flags.server, &game.id), Instant::now());
        let now = move || started.elapsed().as_millis() as Millis;
        let (mut client, mut socket) = (Client::new(game, Some(self.token.clone()), 0), None);
        let (mut events, mut engine) = (mpsc::channel().1, self.flags.computer.limits.engine());
        while !client.game().is_over() {
            if client.game().is_your_turn() && client.pending_move().is_none() && socket.is_some() {
                let mv = self.think(&mut engine, &client, now())?;
                client.play(mv, now());
            }
            if client.game().offer.is_some() {
                client.act(Action::Decline);
            } else if client.may(Action::Claim, now()) {
                client.act(Action::Claim);
            }
            for output in client.poll(now()) {
                match output {
                    Output::Send(text) => {
                        socket.iter().for_each(|it: &Socket| it.send(text.clone()))
                    }
                    Output::Connect => {
                        let (sender, receiver) = mpsc::channel();
                        events = receiver;
                        socket =
                            Some(Socket::open(url.clone(), move |it| _ = sender.send((it, now()))));
                    }
                }
            }
            let wait = || Duration::from_millis((client.next_poll() - now()).max(0).unsigned_abs());
            match events.recv_timeout(wait()) {
                Ok((event, at)) => client.receive(event, at),
                Err(_) => thread::sleep(wait()),
            }
            events.try_iter().for_each(|(event, at)| client.receive(event, at));
        }
        Ok(client.game().clone())
    }

    fn think(
        &self,
        engine: &mut tafl_engine::Engine,
        client: &Client,
        now: Millis,
    ) -> Result<Move> {
        let game = client.game();
        let mut request = self.flags.computer.request(&game.position());
        request.seed = request.seed.wrapping_add(game.created_ms as u64);
        if let Budget::Millis(millis) = &mut request.budget {
            let share = client
                .time_left(game.to_move, now)
                .map(|left| (left / MOVES_TO_COME).unsigned_abs());
            *millis = (*millis).min(share.unwrap_or(u64::MAX)).min(LONGEST_SEARCH_MS);
        }
        Ok(engine.think(&request, &AtomicBool::new(false)).ok_or("there is no legal move")?.best)
    }
}
