//! One WebSocket on one game.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use axum::extract::ws::{self, WebSocket};
use governor::{Quota, RateLimiter};
use tafl_online::api::{Command, Kind, Message};
use tokio::time::{Instant, sleep, sleep_until};

use super::{
    Change, Online,
    games::{self, encode},
    record::Update,
};
use crate::{player::Player, refusal::Refusal};

pub const MOST_MESSAGE_BYTES: usize = 1024;
const MESSAGES_A_SECOND: NonZeroU32 = NonZeroU32::new(10).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(40).unwrap();
/// After this much silence the server pings, and after twice as much it closes. A browser answers
/// a ping even in a hidden tab.
const SILENCE: Duration = Duration::from_secs(8);
const RETRY: Duration = Duration::from_secs(2);

/// The socket has failed, or the client has broken a limit.
struct Closed;

struct Connection<'a> {
    online: &'a Online,
    socket: WebSocket,
    latest: Arc<Update>,
    player: Option<Player>,
    /// Whether the game counts this socket for its player.
    is_counted: bool,
}

/// Sends the events from a number on, then the whole game, and then each change.
pub async fn serve(
    online: &Online,
    socket: WebSocket,
    id: &str,
    player: Option<Player>,
    from: Option<u32>,
) {
    // Before the game is read, so that no change can come between.
    let mut subscription = online.hub.subscribe(id);
    let Ok(record) = online.find(id).await else { return };
    let latest = Arc::new(Update { record, events: Vec::new() });
    online.hub.publish(latest.clone());
    let mut connection = Connection { online, socket, latest, player, is_counted: false };
    _ = connection.run(&mut subscription.receiver, from).await;
    let Connection { player, is_counted, socket, .. } = connection;
    drop((socket, subscription));
    if let Some(player) = player.filter(|_| is_counted) {
        while online
            .change(id, &player.hash, Change::Disconnect)
            .await
            .is_err_and(|it| it.is_temporary())
        {
            sleep(RETRY).await;
        }
    }
}

impl Connection<'_> {
    async fn run(
        &mut self,
        updates: &mut tokio::sync::watch::Receiver<Option<Arc<Update>>>,
        from: Option<u32>,
    ) -> Result<(), Closed> {
        if let Some(from) = from {
            for event in self.events_after(from.saturating_sub(1)).await? {
                self.send(&event).await?;
            }
        }
        self.send_game().await?;
        let limiter = RateLimiter::direct(Quota::per_second(MESSAGES_A_SECOND).allow_burst(BURST));
        let (mut heard, mut is_pinged) = (Instant::now(), false);
        loop {
            self.count().await?;
            tokio::select! {
                changed = updates.changed() => {
                    changed.map_err(|_| Closed)?;
                    let update = updates.borrow_and_update().clone();
                    self.forward(update.ok_or(Closed)?).await?;
                }
                received = self.socket.recv() => {
                    (heard, is_pinged) = (Instant::now(), false);
                    if limiter.check().is_err() {
                        let message = format!("a socket takes {MESSAGES_A_SECOND} messages a second");
                        return self.refuse(Refusal::rate_limited(message), None).await.and(Err(Closed));
                    }
                    match received.ok_or(Closed)?.map_err(|_| Closed)? {
                        ws::Message::Text(text) => self.handle_command(&text).await?,
                        ws::Message::Binary(_) => self.refuse(Refusal::malformed("send text"), None).await?,
                        _ => {}
                    }
                }
                () = sleep_until(heard + SILENCE * (1 + u32::from(is_pinged))) => {
                    if std::mem::replace(&mut is_pinged, true) {
                        return Err(Closed);
                    }
                    self.socket.send(ws::Message::Ping(Default::default())).await.map_err(|_| Closed)?;
                }
            }
        }
    }

    fn number(&self) -> u32 {
        self.latest.record.game.number()
    }

    /// A spectator may take a seat while the socket is open.
    async fn count(&mut self) -> Result<(), Closed> {
        let record = &self.latest.record;
        let seated = self.player.as_ref().filter(|player| record.side_of(&player.hash).is_some());
        if let Some(player) = seated.filter(|_| !self.is_counted) {
            self.online
                .change(&record.id, &player.hash, Change::Connect)
                .await
                .map_err(|_| Closed)?;
            self.is_counted = true;
        }
        Ok(())
    }

    async fn handle_command(&mut self, text: &str) -> Result<(), Closed> {
        let (change, ply) = match serde_json::from_str(text) {
            Ok(Command::Ping) => return self.send(&Message::new(Kind::Pong, self.number())).await,
            Ok(Command::Hello { token }) => {
                return match Player::of(&token) {
                    // A socket keeps its first player.
                    Ok(player) => {
                        self.player.get_or_insert(player);
                        self.send_game().await
                    }
                    Err(refusal) => self.refuse(refusal, None).await.and(Err(Closed)),
                };
            }
            Ok(Command::Move(new)) => (Change::Move(new), Some(new.ply)),
            Ok(Command::Act(new)) => (Change::Act(new), None),
            Err(error) => return self.refuse(error.into(), None).await,
        };
        let Some(player) = &self.player else { return self.refuse(Refusal::no_token(), ply).await };
        match self.online.change(&self.latest.record.id, &player.hash, change).await {
            Ok(update) if update.record.game.number() > self.number() => self.forward(update).await,
            Ok(_) => self.send_game().await,
            Err(refusal) => self.refuse(refusal, ply).await,
        }
    }

    async fn forward(&mut self, update: Arc<Update>) -> Result<(), Closed> {
        let sent = self.number();
        if update.record.game.number() <= sent {
            return Ok(());
        }
        self.latest = update;
        let at_hand = &self.latest.events;
        let mut events = match at_hand.iter().position(|event| event.number == sent + 1) {
            Some(next) => at_hand[next..].to_vec(),
            None => self.events_after(sent).await?,
        };
        let Some(last) = events.last_mut() else { return self.send_game().await };
        last.game = Some(self.online.view(&self.latest.record, self.player.as_ref()).await.into());
        for event in events {
            self.send(&event).await?;
        }
        Ok(())
    }

    /// As far as the latest state that this socket has.
    async fn events_after(&mut self, number: u32) -> Result<Vec<Message>, Closed> {
        let (mut sql, known) =
            (self.online.database.sql().await, [(self.latest.record.id.clone(), number)]);
        let events =
            self.online.report(games::events_after(&mut sql, &known).await).ok_or(Closed)?;
        Ok(events
            .into_iter()
            .map(|(_, event)| event)
            .filter(|it| it.number <= self.number())
            .collect())
    }

    async fn send_game(&mut self) -> Result<(), Closed> {
        let view = self.online.view(&self.latest.record, self.player.as_ref()).await;
        self.send(&Message::of_game(view)).await
    }

    async fn refuse(&mut self, refusal: Refusal, ply: Option<usize>) -> Result<(), Closed> {
        let problem = Some(refusal.into_problem());
        self.send(&Message { problem, ply, ..Message::new(Kind::Refused, self.number()) }).await
    }

    async fn send(&mut self, message: &Message) -> Result<(), Closed> {
        self.socket.send(ws::Message::text(encode(message))).await.map_err(|_| Closed)
    }
}
