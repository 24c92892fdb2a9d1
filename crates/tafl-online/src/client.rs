//! Keeps one player's copy of a game in step with the server, over sockets that may fail at any time.

use tafl_daily::api::Problem;
use tafl_rules::{Move, Side};

use crate::{
    Millis,
    api::{Action, Command, GameView, Kind, Message, NewAction, NewMove},
};

/// After this long with no word it pings, and sends a move again.
const HEARTBEAT: Millis = 2_500;
/// After this long it takes the socket for dead.
const SILENCE: Millis = 9_000;
/// The wait before another socket doubles from the first of these to the second.
const RETRY: [Millis; 2] = [250, 4_000];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
}

/// What the client wants done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// Drop the socket, if there is one, and open another.
    Connect,
    Send(String),
}

#[derive(Debug)]
pub struct Client {
    game: GameView,
    token: Option<String>,
    /// When `game` came, which is the moment of its clocks.
    received: Millis,
    turn_began: Millis,
    /// A move that the server has not acknowledged, and when it was last sent.
    pending: Option<(NewMove, Option<Millis>)>,
    /// They wait for an open socket.
    commands: Vec<Command>,
    /// Actions that were sent. A pong shows that they arrived, and else the next socket repeats them.
    unconfirmed: Vec<Command>,
    /// The pings on this socket that have had no pong.
    open_pings: u32,
    /// Those of them that were sent before the last action, so that their pongs say nothing of it.
    earlier_pings: u32,
    link: Link,
    failures: u32,
    refusal: Option<Problem>,
}

#[derive(Clone, Copy, Debug)]
enum Link {
    Down { since: Millis },
    Opening { since: Millis },
    Open { heard: Millis, pinged: Millis },
}

impl Client {
    /// Starts from the game as a route gave it to this token.
    pub fn new(game: GameView, token: Option<String>, now: Millis) -> Self {
        Self {
            game,
            token,
            received: now,
            turn_began: now,
            pending: None,
            commands: Vec::new(),
            unconfirmed: Vec::new(),
            open_pings: 0,
            earlier_pings: 0,
            link: Link::Down { since: now },
            failures: 0,
            refusal: None,
        }
    }

    /// As the server last told it.
    pub fn game(&self) -> &GameView {
        &self.game
    }

    /// With the player's own move, if that is still on its way.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.game.moves.iter().copied().chain(self.pending.map(|(new, _)| new.mv))
    }

    pub fn pending_move(&self) -> Option<NewMove> {
        self.pending.map(|(new, _)| new)
    }

    /// Takes up a move that an earlier run could not send, if it is still due.
    pub fn resume(&mut self, new: NewMove) {
        if self.game.is_your_turn() && new.ply == self.game.moves.len() + 1 {
            self.pending.get_or_insert((new, None));
        }
    }

    /// Whether the player would lose a move or an action if the client were dropped.
    pub fn has_unsent(&self) -> bool {
        self.pending.is_some() || self.commands.iter().chain(&self.unconfirmed).any(is_action)
    }

    /// Whether the server has answered lately. A first socket gets a moment to open.
    pub fn is_connected(&self, now: Millis) -> bool {
        match self.link {
            Link::Open { heard, .. } => now - heard < 2 * HEARTBEAT,
            Link::Down { since } | Link::Opening { since } => {
                self.failures == 0 && now - since < HEARTBEAT
            }
        }
    }

    /// How many sockets in a row have failed.
    pub fn failures(&self) -> u32 {
        self.failures
    }

    /// The mover's clock runs on until the server has their move.
    pub fn time_left(&self, side: Side, now: Millis) -> Option<Millis> {
        let left = self.game.player(side)?.time_left_ms;
        let is_running = self.game.is_clock_running() && side == self.game.to_move;
        if is_running { self.count_down(left, now) } else { left }
    }

    /// What remains now of one of the game's durations.
    pub fn count_down(&self, duration: Option<Millis>, now: Millis) -> Option<Millis> {
        duration.map(|duration| (duration - (now - self.received).max(0)).max(0))
    }

    pub fn may(&self, action: Action, now: Millis) -> bool {
        match action {
            Action::Claim => self.count_down(self.game.claim_in_ms, now) == Some(0),
            _ => self.game.may.contains(&action),
        }
    }

    /// Why the server refused the last move or action that it did refuse.
    pub fn take_refusal(&mut self) -> Option<Problem> {
        self.refusal.take()
    }

    pub fn play(&mut self, mv: Move, now: Millis) {
        if self.game.is_your_turn() && self.pending.is_none() {
            let (ply, seen) = (self.game.moves.len() + 1, Some(self.game.number));
            let think_ms = Some(now - self.turn_began);
            self.pending = Some((NewMove { ply, mv, think_ms, seen }, None));
        }
    }

    pub fn act(&mut self, action: Action) {
        let command = Command::Act(NewAction { action, seen: Some(self.game.number) });
        if !self.commands.contains(&command) {
            self.commands.push(command);
        }
    }

    /// Takes the game from any source, unless it has a later state already.
    pub fn update(&mut self, mut game: GameView, at: Millis) {
        // The seat is empty for good if the player has deleted their data on another device.
        if game.is_over() && game.number > self.game.number {
            game.you = game.you.or(self.game.you);
        }
        // A socket shows a spectator's view until the server has had the token.
        if game.number < self.game.number || (game.you.is_none() && self.game.you.is_some()) {
            return;
        }
        if (&game.moves, game.status) != (&self.game.moves, self.game.status) {
            (self.turn_began, self.pending) = (at, None);
        }
        (self.game, self.received) = (game, at);
    }

    /// `at` is when it happened, which in a hidden tab may be long ago.
    pub fn receive(&mut self, event: SocketEvent, at: Millis) {
        match event {
            SocketEvent::Opened => {
                self.link = Link::Open { heard: at, pinged: at };
                (self.open_pings, self.earlier_pings) = (0, 0);
                self.introduce();
            }
            SocketEvent::Text(text) => {
                if let Link::Open { heard, .. } = &mut self.link {
                    (*heard, self.failures) = (at, 0);
                }
                serde_json::from_str(&text).into_iter().for_each(|message| self.read(message, at));
            }
            SocketEvent::Closed => self.fail(at),
        }
    }

    /// Call it after anything else, and again within [`Self::next_poll`].
    pub fn poll(&mut self, now: Millis) -> Vec<Output> {
        if self.link_deadline() <= now && !matches!(self.link, Link::Down { .. }) {
            self.fail(now - RETRY[1]);
        }
        let deadline = self.link_deadline();
        let Link::Open { heard, pinged } = &mut self.link else {
            if deadline > now {
                return Vec::new();
            }
            self.link = Link::Opening { since: now };
            return vec![Output::Connect];
        };
        if let Some((new, sent)) = &mut self.pending
            && sent.is_none_or(|sent| now - sent >= HEARTBEAT)
        {
            *sent = Some(now);
            self.commands.push(Command::Move(*new));
        }
        let before = self.unconfirmed.len();
        self.unconfirmed.extend(self.commands.iter().filter(|it| is_action(it)).cloned());
        let has_acted = self.unconfirmed.len() > before;
        if has_acted {
            self.earlier_pings = self.open_pings;
        }
        if now - *heard.max(pinged) >= HEARTBEAT || has_acted {
            (*pinged, self.open_pings) = (now, self.open_pings + 1);
            self.commands.push(Command::Ping);
        }
        let text = |command| serde_json::to_string(&command).expect("it has only strings as keys");
        self.commands.drain(..).map(text).map(Output::Send).collect()
    }

    /// The moment at which there may be something to do, even if nothing happens.
    pub fn next_poll(&self) -> Millis {
        let Link::Open { heard, pinged } = self.link else { return self.link_deadline() };
        let sent = self.pending.and_then(|(_, sent)| sent).unwrap_or(Millis::MAX);
        self.link_deadline().min(heard.max(pinged).min(sent) + HEARTBEAT)
    }

    fn link_deadline(&self) -> Millis {
        match self.link {
            Link::Down { since } if self.failures == 0 => since,
            Link::Down { since } => since + RETRY[1].min(RETRY[0] << (self.failures - 1).min(8)),
            Link::Opening { since: heard } | Link::Open { heard, .. } => heard + SILENCE,
        }
    }

    fn fail(&mut self, since: Millis) {
        (self.link, self.failures) = (Link::Down { since }, self.failures + 1);
    }

    fn introduce(&mut self) {
        self.commands.retain(is_action);
        self.commands.splice(..0, self.unconfirmed.drain(..));
        self.commands.splice(..0, self.token.clone().map(|token| Command::Hello { token }));
        self.pending.iter_mut().for_each(|(_, sent)| *sent = None);
    }

    fn read(&mut self, message: Message, at: Millis) {
        if let Some(game) = message.game {
            self.update(*game, at);
        }
        if message.kind == Kind::Pong {
            self.open_pings = self.open_pings.saturating_sub(1);
            match self.earlier_pings.checked_sub(1) {
                Some(left) => self.earlier_pings = left,
                None => self.unconfirmed.clear(),
            }
        }
        match message.problem {
            Some(problem) if problem.code == "no-token" => self.introduce(),
            // The move is sent again.
            Some(problem) if message.ply.is_some() && is_temporary(&problem) => {}
            Some(problem) => {
                self.pending.take_if(|(new, _)| Some(new.ply) == message.ply);
                self.refusal = Some(problem);
            }
            // An event has been missed, and a new socket brings the whole game.
            None if message.kind == Kind::Pong && message.number > self.game.number => {
                self.fail(at)
            }
            None => {}
        }
    }
}

fn is_action(command: &Command) -> bool {
    matches!(command, Command::Act(_))
}

fn is_temporary(problem: &Problem) -> bool {
    ["busy", "timeout", "database", "rate-limited"].contains(&problem.code.as_str())
}
