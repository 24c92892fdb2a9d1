//! Two clients play at random over a network that drops, repeats and reorders messages, and cuts sockets.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;
use tafl_daily::api::Problem;
use tafl_online::{
    BySide, Client, Game, Millis, Output, SocketEvent, TimeControl,
    api::{Action, Command, Kind, Message},
};
use tafl_rules::{Position, Side};

use crate::{after, terms};

const STEP: Millis = 100;
const ROUGH_TIME: Millis = 90_000;
const CALM_TIME: Millis = 25_000;

enum Packet {
    Up(String),
    Down(SocketEvent),
}

struct World {
    random: ChaCha8Rng,
    now: Millis,
    game: Game,
    clients: BySide<Client>,
    /// Whether the server has had the token on the current socket.
    is_known: BySide<bool>,
    /// With the time at which each arrives.
    packets: Vec<(Millis, Side, Packet)>,
    events: Vec<Message>,
}

impl World {
    fn is_rough(&self) -> bool {
        self.now < ROUGH_TIME
    }

    fn post(&mut self, side: Side, packet: impl Fn() -> Packet) {
        let (copies, delay) = match self.is_rough() {
            true => ([0, 1, 1, 1, 1, 2][self.random.random_range(..6_usize)], 1_500),
            false => (1, 1),
        };
        for _ in 0..copies {
            self.packets.push((self.now + self.random.random_range(0..delay), side, packet()));
        }
    }

    fn tell(&mut self, side: Side, message: Message) {
        let text = serde_json::to_string(&message).unwrap();
        self.post(side, || Packet::Down(SocketEvent::Text(text.clone())));
    }

    fn show(&mut self, side: Side) {
        let view = self.game.view(self.is_known[side].then_some(side), self.now);
        self.tell(side, Message::of_game(view));
    }

    fn serve(&mut self, side: Side, text: &str) {
        let (result, ply) = match serde_json::from_str(text).unwrap() {
            Command::Hello { .. } => {
                self.is_known[side] = true;
                return self.show(side);
            }
            Command::Ping => return self.tell(side, Message::new(Kind::Pong, self.game.number())),
            _ if !self.is_known[side] => (Err("no-token"), None),
            Command::Move(new) => {
                (self.game.play(side, new, self.now).map_err(|it| it.code()), Some(new.ply))
            }
            Command::Act(new) => (self.game.act(side, new, self.now).map_err(|it| it.code()), None),
        };
        if let Err(code) = result {
            let problem = Some(Problem { code: code.into(), message: String::new() });
            self.tell(side, Message { problem, ply, ..Message::new(Kind::Refused, 0) });
        }
    }

    fn behave(&mut self, side: Side) {
        let (client, random) = (&mut self.clients[side], &mut self.random);
        if client.game().is_your_turn() && random.random_bool(0.3) {
            let mut position = Position::new(client.game().terms.variant.clone());
            client.game().moves.iter().for_each(|&mv| position.play(mv).unwrap());
            client.play(position.legal_moves().choose(random).unwrap(), self.now);
        }
        let ends_game = |action: &Action| {
            matches!(action, Action::Abort | Action::Resign | Action::Claim | Action::AcceptDraw)
        };
        let action = client.game().may.iter().copied().choose(random);
        if let Some(action) =
            action.filter(|it| random.random_bool([0.1, 0.001][usize::from(ends_game(it))]))
        {
            client.act(action);
        }
        if random.random_bool(0.003) {
            client.receive(SocketEvent::Closed, self.now);
        }
    }

    fn step(&mut self) {
        self.now += STEP;
        self.game.advance(self.now);
        let now = self.now;
        let due: Vec<_> = self.packets.extract_if(.., |(time, ..)| *time <= now).collect();
        for (_, side, packet) in due {
            match packet {
                Packet::Up(text) => self.serve(side, &text),
                Packet::Down(event) => self.clients[side].receive(event, now),
            }
        }
        self.game.start_rematch(String::new, now);
        let events = self.game.take_events();
        for side in Side::ALL {
            if !events.is_empty() {
                self.show(side);
            }
            if self.is_rough() {
                self.behave(side);
            }
            for output in self.clients[side].poll(now) {
                match output {
                    Output::Send(text) => self.post(side, || Packet::Up(text.clone())),
                    Output::Connect => {
                        self.is_known[side] = false;
                        self.post(side, || Packet::Down(SocketEvent::Opened));
                        self.show(side);
                    }
                }
            }
        }
        self.events.extend(events);
    }
}

#[test]
fn both_clients_end_in_the_state_of_the_server() {
    let mut seen = BTreeSet::new();
    for seed in 0..150 {
        let clock = [None, Some(TimeControl { initial_s: 15, increment_s: 0 })][seed % 2];
        let game = after(0, terms(clock));
        let mut world = World {
            random: ChaCha8Rng::seed_from_u64(seed as u64),
            now: 0,
            clients: BySide::from_fn(|side| {
                Client::new(game.view(Some(side), 0), Some("t".into()), 0)
            }),
            game,
            is_known: BySide::default(),
            packets: Vec::new(),
            events: Vec::new(),
        };
        while world.now < ROUGH_TIME + CALM_TIME || !world.packets.is_empty() {
            world.step();
        }
        for side in Side::ALL {
            let (client, truth) = (&world.clients[side], world.game.view(Some(side), world.now));
            let copy = client.game();
            assert_eq!(
                (copy.number, client.moves().collect(), copy.to_move, copy.result, copy.offer),
                (truth.number, truth.moves, truth.to_move, truth.result, truth.offer),
                "seed {seed}"
            );
        }
        seen.extend(world.events.iter().map(|event| format!("{:?}", event.kind)));
        seen.extend(world.game.view(None, 0).reason);
    }
    for wanted in ["Move", "Takeback", "Declined", "timeout", "resignation"] {
        assert!(seen.contains(wanted), "no {wanted} in {seen:?}");
    }
}
