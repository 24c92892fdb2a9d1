//! `tafl bologna`, against a small mock of the Tablut Challenge's server.

use std::{
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};
use tafl_rules::{Piece, Position, Side, Square, Variant};

use crate::TAFL;

/// A player that has connected and given its name.
fn player(role: &str) -> (Child, TcpStream) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let mut command = Command::new(TAFL);
    command.args(["bologna", role, "60", &address, "--nodes", "2000", "--json"]);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stream = listener.accept().unwrap().0;
    assert_eq!(receive(&mut stream), "Tafl");
    (child, stream)
}

fn receive(stream: &mut TcpStream) -> Value {
    let mut length = [0; 4];
    stream.read_exact(&mut length).unwrap();
    serde_json::from_reader(stream.take(u32::from_be_bytes(length).into())).unwrap()
}

fn framed(text: &str) -> Vec<u8> {
    [&(text.len() as u32).to_be_bytes(), text.as_bytes()].concat()
}

fn state(position: &Position) -> Value {
    let cell = |square| match position.board().piece_at(square) {
        Some(Piece::Attacker) => "BLACK",
        Some(Piece::Defender) => "WHITE",
        Some(Piece::King) => "KING",
        None if position.variant().is_throne(square) => "THRONE",
        None => "EMPTY",
    };
    let row = |rank| (0..9).map(|file| cell(Square::new(file, rank))).collect::<Vec<_>>();
    let turn = match position.outcome().map(|outcome| outcome.winner) {
        None => ["BLACK", "WHITE"][position.to_move() as usize],
        Some(Some(winner)) => ["BLACKWIN", "WHITEWIN"][winner as usize],
        Some(None) => "DRAW",
    };
    json!({ "board": (0..9).map(row).collect::<Vec<_>>(), "turn": turn })
}

#[test]
fn two_players_finish_a_game_with_legal_moves_and_report_its_result() {
    let mut players = ["BLACK", "white"].map(player);
    let mut position = Position::new(Variant::by_id("ashton").unwrap());
    let outcome = loop {
        let state = state(&position);
        for (_, stream) in &mut players {
            stream.write_all(&framed(&state.to_string())).unwrap();
        }
        if let Some(outcome) = position.outcome() {
            break outcome;
        }
        let action = receive(&mut players[position.to_move() as usize].1);
        assert_eq!(action["turn"], state["turn"]);
        let [from, to] = ["from", "to"].map(|end| action[end].as_str().unwrap().to_owned());
        position.play(format!("{from}-{to}").parse().unwrap()).unwrap();
    };
    let result = outcome.winner.map_or("draw".to_owned(), |side| side.to_string());
    for (side, (child, _)) in Side::ALL.into_iter().zip(players) {
        let said: Value =
            serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(said, json!({ "side": side, "result": result }));
    }
}

#[test]
fn a_server_that_breaks_off_or_sends_nonsense_is_named() {
    for (bytes, message) in [
        (Vec::new(), "closed the connection with no result"),
        (framed("{\"turn\":\"WHITE\"}"), "not a state"),
        (vec![0xff; 4], "more than 64 KiB"),
    ] {
        let (child, mut stream) = player("white");
        stream.write_all(&bytes).unwrap();
        drop(stream);
        let output = child.wait_with_output().unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains(message), "{message}");
        assert_eq!(output.status.code(), Some(1));
    }
}
