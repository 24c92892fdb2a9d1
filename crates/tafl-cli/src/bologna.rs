//! `tafl bologna`: a player for the server of the University of Bologna's Tablut Challenge.

use std::{
    io::{self, Read, Write},
    net::{IpAddr, TcpStream},
    sync::atomic::AtomicBool,
    thread,
    time::{Duration, Instant},
};

use clap::{Args, ValueEnum, value_parser};
use serde::Deserialize;
use serde_json::{Value, json};
use tafl_engine::Budget;
use tafl_rules::{Board, Move, Piece, Position, Side, Square, Variant};

use crate::{Result, computer::Computer};

/// A state has under 1,000.
const MOST_MESSAGE_BYTES: u32 = 64 << 10;
/// Kept back from each move's time, for the network and a busy machine.
const RESERVE_MS: u64 = 500;
/// A script may start the server and its players at the same moment.
const TIME_TO_CONNECT: Duration = Duration::from_secs(10);

#[derive(Args)]
pub struct Bologna {
    /// White is the king's side
    #[arg(ignore_case = true)]
    role: Role,
    /// The server's limit for each move
    #[arg(default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    seconds: u32,
    /// The server's host, with :PORT if that is not 5800 for White or 5801 for Black
    #[arg(default_value = "localhost")]
    address: String,
    /// The player's name, of which the server keeps ten letters
    #[arg(long, default_value = "Tafl")]
    name: String,
    #[command(flatten)]
    computer: Computer,
}

#[derive(Clone, Copy, ValueEnum)]
enum Role {
    White,
    Black,
}

#[derive(Deserialize)]
struct State {
    board: [[Cell; 9]; 9],
    turn: Turn,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Cell {
    Empty,
    Throne,
    White,
    Black,
    King,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Turn {
    White,
    Black,
    WhiteWin,
    BlackWin,
    Draw,
}

impl Bologna {
    pub fn run(&self, json: bool, out: &mut impl Write) -> Result {
        self.computer.limits.check_memory(1)?;
        let (side, turn, port) = match self.role {
            Role::White => (Side::Defenders, "WHITE", 5800),
            Role::Black => (Side::Attackers, "BLACK", 5801),
        };
        let mut server = self.connect(port)?;
        send(&mut server, &json!(self.name))?;
        let mut engine = self.computer.limits.engine();
        let mut position = Position::new(Variant::by_id("ashton").expect("a built-in game"));
        let result = loop {
            let state = receive(&mut server)?;
            let to_move = match state.turn {
                Turn::White => Side::Defenders,
                Turn::Black => Side::Attackers,
                Turn::WhiteWin => break "defenders",
                Turn::BlackWin => break "attackers",
                Turn::Draw => break "draw",
            };
            position = followed(position, &state, to_move)?;
            if to_move != side {
                continue;
            }
            let mut request = self.computer.request(&position);
            let by_clock = Budget::Millis(1000 * u64::from(self.seconds) - RESERVE_MS);
            request.budget = self.computer.limits.budget().unwrap_or(by_clock);
            let reply = engine.think(&request, &AtomicBool::new(false));
            let Move { from, to } =
                reply.ok_or("there is no legal move, so the game is lost")?.best;
            send(&mut server, &json!({ "from": from, "to": to, "turn": turn }))?;
            if !json {
                writeln!(out, "{from}-{to}")?;
            }
        };
        Ok(match (json, result) {
            (true, _) => writeln!(out, "{}", json!({ "side": side, "result": result })),
            (_, "draw") => writeln!(out, "Game over: a draw."),
            (_, winner) => writeln!(out, "Game over: the {winner} win."),
        }?)
    }

    fn connect(&self, port: u16) -> Result<TcpStream> {
        let (address, started) = (self.address.as_str(), Instant::now());
        let has_port = address.contains(':') && address.parse::<IpAddr>().is_err();
        loop {
            let tried = if has_port {
                TcpStream::connect(address)
            } else {
                TcpStream::connect((address, port))
            };
            match tried {
                Err(error)
                    if error.kind() == io::ErrorKind::ConnectionRefused
                        && started.elapsed() < TIME_TO_CONNECT =>
                {
                    thread::sleep(Duration::from_millis(100));
                }
                Err(error) => return Err(format!("cannot connect to {address}: {error}").into()),
                Ok(stream) => return Ok(stream.set_nodelay(true).map(|()| stream)?),
            }
        }
    }
}

/// The position of a state. A state holds no move, so that is found here, which keeps the history
/// that repetition needs.
fn followed(mut position: Position, state: &State, to_move: Side) -> Result<Position> {
    let mut board: Board = position.board().cleared();
    for (rank, cells) in (0..).zip(state.board) {
        for (file, cell) in (0..).zip(cells) {
            let piece = match cell {
                Cell::Empty | Cell::Throne => None,
                Cell::White => Some(Piece::Defender),
                Cell::Black => Some(Piece::Attacker),
                Cell::King => Some(Piece::King),
            };
            board.set(Square::new(file, rank), piece);
        }
    }
    let agrees = |it: &Position| (it.board(), it.to_move()) == (&board, to_move);
    for mv in position.legal_moves().filter(|_| !agrees(&position)).collect::<Vec<_>>() {
        position.play_unchecked(mv);
        if agrees(&position) {
            break;
        }
        position.undo();
    }
    // The server plays on where we count the start as an occurrence, or where it allows more.
    if agrees(&position) && position.outcome().is_none() {
        return Ok(position);
    }
    let set_up = Position::from_setup(position.variant().clone(), board, to_move);
    Ok(set_up.map_err(|error| format!("the server sent a board that is not Ashton's: {error}"))?)
}

fn send(server: &mut TcpStream, message: &Value) -> Result {
    let text = message.to_string();
    let length = u32::try_from(text.len())?.to_be_bytes();
    server.write_all(&[&length, text.as_bytes()].concat()).map_err(lost)
}

fn receive(server: &mut TcpStream) -> Result<State> {
    let mut length = [0; 4];
    server.read_exact(&mut length).map_err(lost)?;
    let length = u32::from_be_bytes(length);
    if length > MOST_MESSAGE_BYTES {
        let limit = MOST_MESSAGE_BYTES >> 10;
        return Err(format!("the server sent a message of more than {limit} KiB").into());
    }
    let mut bytes = vec![0; length as usize];
    server.read_exact(&mut bytes).map_err(lost)?;
    let state = serde_json::from_slice(&bytes);
    Ok(state.map_err(|error| format!("the server sent something that is not a state: {error}"))?)
}

fn lost(_: io::Error) -> Box<dyn std::error::Error> {
    "the server closed the connection with no result, as it does when either player is late".into()
}
