//! The game's side of the leaderboard, against a stand-in that answers as each test tells it to.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
};

use bevy::{input::keyboard::Key, prelude::*};
use serde_json::{Value, json};
use tablut::{
    features::daily::{Dailies, Outbox},
    platform::{FileEvent, FileRequest, ServerUrl},
    shell::TokenReplaced,
    storage::PlayerIdentity,
};

use super::{
    daily::{NOON, at, begin, resign, transfer},
    driver::Driver,
    failures::beside,
};

struct Call {
    line: String,
    token: Option<String>,
    body: Value,
    stream: TcpStream,
}

impl Call {
    fn answer(mut self, status: u16, body: impl ToString) {
        let body = body.to_string();
        write!(
            self.stream,
            "HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
    }
}

/// A game whose Daily is over, with its result open.
fn finished() -> (Driver, TcpListener) {
    let (mut game, listener) = (at(NOON), TcpListener::bind("127.0.0.1:0").unwrap());
    listener.set_nonblocking(true).unwrap();
    game.app
        .insert_resource(ServerUrl(Some(format!("http://{}/", listener.local_addr().unwrap()))));
    begin(&mut game, "Play today’s game");
    resign(&mut game);
    game.press("Your result");
    (game, listener)
}

/// The next call with this method. Others before it get no answer.
fn next_call(game: &mut Driver, listener: &TcpListener, method: &str) -> Call {
    let mut found = None;
    game.wait_for(method, |_| {
        found = listener
            .accept()
            .ok()
            .map(|(stream, _)| read(stream))
            .filter(|call| call.line.starts_with(method));
        found.is_some()
    });
    found.unwrap()
}

fn read(stream: TcpStream) -> Call {
    stream.set_nonblocking(false).unwrap();
    let mut reader = BufReader::new(&stream);
    let head: Vec<_> =
        (&mut reader).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let header =
        |name: &str| head.iter().find_map(|line| Some(line.strip_prefix(name)?.to_owned()));
    let length = header("content-length: ").map_or(0, |length| length.parse().unwrap());
    let body = serde_json::from_reader(reader.take(length)).unwrap_or_default();
    Call { line: head[0].clone(), token: header("authorization: Bearer "), body, stream }
}

fn board(closed: bool) -> Value {
    let moves = closed.then_some(["e3-h3"]);
    let entry = json!({"id": "0123456789", "rank": 1, "name": "[Rival]", "score": 0, "result": "loss", "resigned": true, "hidden": false, "moves": moves});
    json!({"date": "2026-12-03", "number": 3, "closed": closed, "players": 1, "top": [entry], "you": null, "spread": [{"score": 0, "players": 1}]})
}

#[test]
fn with_no_server_the_game_says_so_and_shows_the_players_own_history() {
    let mut game = at(NOON);
    begin(&mut game, "Play today’s game");
    resign(&mut game);
    game.press("Your result");
    assert!(!game.see().controls.contains_key("Post my game"));
    game.press("Page: Leaders");
    assert!(
        game.shows("no leaderboard server")
            && game.see().controls.contains_key("#3. 3 Dec 2026: Lost, 0 points")
    );
}

#[test]
fn a_post_is_the_players_choice_and_is_retried_even_after_a_restart() {
    let (mut game, listener) = finished();
    game.frames(20);
    assert!(listener.accept().is_err(), "nothing is sent unasked");
    game.press("Post my game");
    let first = next_call(&mut game, &listener, "POST /api/v1/dailies/2026-12-03/entries ");
    let (token, body) = (first.token.clone(), first.body.clone());
    assert_eq!(body, json!({"generation": 1, "name": body["name"], "moves": [], "resigned": true}));
    first.answer(200, "<html>Welcome to the hotel</html>");
    game.wait_to_show("The game will keep trying");

    game.set_clock("2026-12-03T12:00:05Z");
    next_call(&mut game, &listener, "POST")
        .answer(503, json!({"code": "busy", "message": "too busy"}));
    game.wait_to_show("too busy");
    let mut game = game.restart();
    let last = next_call(&mut game, &listener, "POST");
    assert_eq!((&last.token, &last.body), (&token, &body));
    game.press("Your result");
    assert!(game.shows("Posting…"), "the game goes on while the server is silent");
    last.answer(201, "{}");
    game.wait_to_show("Your game is on the leaderboard.");
}

#[test]
fn a_refusal_is_shown_with_its_reason_and_is_not_sent_again_unasked() {
    let (mut game, listener) = finished();
    game.press("Post my game");
    next_call(&mut game, &listener, "POST")
        .answer(422, json!({"code": "closed-day", "message": "that day closed"}));
    game.wait_to_show("refused this game: that day closed.");
    let mut game = game.restart();
    game.press("Your result");
    assert!(game.shows("that day closed") && game.see().controls.contains_key("Post my game"));
}

#[test]
fn a_name_is_typed_and_entries_are_deleted() {
    let (mut game, listener) = finished();
    game.press("Post my game");
    next_call(&mut game, &listener, "POST").answer(201, "{}");
    game.wait_for("the post", |game| !game.shows("Posting…"));
    game.press("Change name");
    (0..24).for_each(|_| game.key(KeyCode::Backspace, Key::Backspace));
    game.press("Save");
    assert!(game.shows("a name needs a letter or a digit"));
    for letter in ["Č", "u", "đ", "i"] {
        game.key(KeyCode::KeyU, Key::Character(letter.into()));
    }
    game.key(KeyCode::Enter, Key::Enter);
    let renaming = next_call(&mut game, &listener, "PUT /api/v1/me ");
    assert_eq!(renaming.body, json!({"name": "Čuđi"}));
    renaming.answer(204, "");

    game.press("Delete my entries");
    game.press("Yes, delete");
    next_call(&mut game, &listener, "DELETE /api/v1/me ").answer(204, "");
    game.wait_for("the deletion", |game| !game.shows("will be deleted"));
    assert!(game.shows("Post it as “Čuđi”?"));
}

#[test]
fn a_game_on_the_leaderboard_can_be_replayed_once_its_day_has_closed() {
    let (mut game, listener) = finished();
    let row = "1. [Rival]: Lost, 0 points";
    game.press("Page: Leaders");
    let call = next_call(&mut game, &listener, "GET /api/v1/dailies/2026-12-03 ");
    assert_eq!(call.token, None);
    call.answer(200, board(false));
    game.wait_to_show("Replays open in 15 h 0 min");
    game.press(row);
    assert!(game.see().dialog);

    game.press("Page: Game");
    game.press("Page: Leaders");
    drop(next_call(&mut game, &listener, "GET"));
    game.wait_to_show("cannot be reached");
    game.press("Try again");
    next_call(&mut game, &listener, "GET").answer(200, board(true));
    game.wait_to_show("Choose a game to replay it.");
    game.press(row);
    assert_eq!((game.moves().as_str(), game.game().on_board().imported), ("e3-h3", true));
}

#[test]
fn play_goes_on_while_the_server_says_nothing_and_the_post_outlives_its_death() {
    let (mut game, listener) = finished();
    game.press("Post my game");
    let unanswered = next_call(&mut game, &listener, "POST");
    game.press("Back");
    game.press("Daily");
    game.press("Back to free play");
    game.settle();
    game.tap("e3-b3");
    game.settle();
    assert_eq!(game.game().present().plies(), 2);

    drop(unanswered);
    game.wait_for("the failure", |game| game.resource::<Outbox>().error.is_some());
    let mut game = game.restart();
    next_call(&mut game, &listener, "POST");
    assert_eq!(game.game().present().plies(), 2);
}

/// Answers with the token.
fn post(game: &mut Driver, listener: &TcpListener) -> String {
    game.press("Post my game");
    let call = next_call(game, listener, "POST");
    let token = call.token.clone().unwrap();
    call.answer(201, "{}");
    game.wait_for("the post", |game| !game.shows("Posting…"));
    token
}

/// The tokens of the next calls with this method, which are all granted.
fn grant<const N: usize>(game: &mut Driver, listener: &TcpListener, method: &str) -> [String; N] {
    let mut tokens = [(); N].map(|()| {
        let call = next_call(game, listener, method);
        let token = call.token.clone().unwrap_or_default();
        call.answer(204, "");
        token
    });
    tokens.sort();
    tokens
}

fn rename(game: &mut Driver) {
    game.press("Change name");
    game.key(KeyCode::KeyX, Key::Character("x".into()));
    game.press("Save");
}

fn backup(game: &mut Driver) -> FileEvent {
    ["Back", "Library", "Page: Backup"].into_iter().for_each(|name| game.press(name));
    let FileRequest::SaveFile { text, .. } = transfer(game, "Export all") else {
        panic!("no file")
    };
    game.press("Back");
    FileEvent::Bytes(text.into())
}

#[test]
fn a_rename_in_an_old_window_reaches_the_entries_and_they_can_still_be_deleted() {
    let (mut first, listener) = finished();
    rename(&mut first);
    let mut old = beside(&first);
    old.app.insert_resource(first.resource::<ServerUrl>().clone());
    old.press("Your result");
    let token = post(&mut first, &listener);
    drop(first);

    rename(&mut old);
    assert_eq!(grant::<1>(&mut old, &listener, "PUT"), [token.as_str()]);
    old.wait_for("the answer", |old| !old.resource::<PlayerIdentity>().is_name_unsent());
    let mut game = old.restart();
    for name in ["Your result", "Page: Leaders", "Delete my entries", "Yes, delete"] {
        game.press(name);
    }
    assert_eq!(grant(&mut game, &listener, "DELETE"), [token]);
}

#[test]
fn a_rename_that_has_not_reached_the_server_says_so() {
    let (mut game, listener) = finished();
    post(&mut game, &listener);
    rename(&mut game);
    drop(next_call(&mut game, &listener, "PUT"));
    game.wait_to_show("still has your old name");
    game.set_clock("2026-12-03T12:00:05Z");
    next_call(&mut game, &listener, "PUT")
        .answer(400, json!({"code": "malformed", "message": "no"}));
    game.wait_to_show("refused your new name: no.");
    assert!(!game.shows("still has your old name"));
}

#[test]
fn after_a_merge_the_entries_of_both_devices_are_found_renamed_and_deleted() {
    let (mut there, listener) = finished();
    let theirs = post(&mut there, &listener);
    there.preferences().turn_board(1);
    let file = backup(&mut there);
    drop(there);

    let mut here = at("2026-12-03T13:00:00Z");
    here.app
        .insert_resource(ServerUrl(Some(format!("http://{}/", listener.local_addr().unwrap()))));
    here.press("Level: Hard");
    begin(&mut here, "Play today’s game");
    resign(&mut here);
    here.press("Your result");
    let mut both = [theirs.clone(), post(&mut here, &listener)];
    both.sort();
    ["Back", "Library"].into_iter().for_each(|name| here.press(name));
    here.app.world_mut().write_message(file);
    here.wait_to_show("This device’s settings were kept.");
    assert!(here.shows("entries of both devices"));

    let mut here = here.restart();
    listener.incoming().map_while(Result::ok).for_each(drop);
    ["Daily", "Page: Leaders"].into_iter().for_each(|name| here.press(name));
    let call = next_call(&mut here, &listener, "GET");
    assert_eq!(call.token, Some(theirs), "the attempt that was begun first counts");
    rename(&mut here);
    assert_eq!(grant(&mut here, &listener, "PUT"), both);
    ["Delete my entries", "Yes, delete"].into_iter().for_each(|name| here.press(name));
    assert_eq!(grant(&mut here, &listener, "DELETE"), both);
}

#[test]
fn a_game_that_two_devices_hold_is_posted_under_one_token() {
    let (mut there, listener) = finished();
    let file = backup(&mut there);
    let mut here = at("2026-12-02T12:00:00Z");
    here.app.insert_resource(there.resource::<ServerUrl>().clone());
    begin(&mut here, "Play today’s game");
    resign(&mut here);
    here.press("Your result");
    let own = post(&mut here, &listener);
    here.set_clock(NOON);
    here.app.world_mut().write_message(file);
    here.wait_to_show("Merged in");

    ["Back", "Daily"].into_iter().for_each(|name| here.press(name));
    there.press("Your result");
    let tokens = [post(&mut there, &listener), post(&mut here, &listener)];
    assert!(tokens[0] == tokens[1] && tokens[0] != own);
}

#[test]
fn a_posted_daily_stays_under_its_token_when_the_device_takes_another() {
    let (mut game, _listener) = finished();
    game.activate("daily-post");
    let secret = game.resource::<PlayerIdentity>().own().secret.clone();
    game.message(TokenReplaced(secret.clone()));
    game.frames(2);
    let game = game.restart();
    let attempts = &game.resource::<Dailies>().attempts.as_ref().unwrap().by_day;
    assert_eq!(Vec::from_iter(attempts.values().map(|it| it.token.clone())), [Some(secret)]);
}
