//! The faults that players have reported of other sites.

use tafl_online::{
    Client, Game, Millis, Output, SocketEvent,
    api::{Action, Kind, Message},
};
use tafl_rules::Side::{Attackers, Defenders};

use crate::{MINUTE, act, after, new_move, play, terms};

/// The king's side, with an open socket at time 0.
fn connected(game: &Game) -> Client {
    let mut client = Client::new(game.view(Some(Defenders), 0), Some("secret".into()), 0);
    assert_eq!(client.poll(0), [Output::Connect]);
    client.receive(SocketEvent::Opened, 0);
    assert_eq!(sent(&mut client, 0), ["hello"]);
    client
}

fn sent(client: &mut Client, now: Millis) -> Vec<String> {
    let name = |output| match output {
        Output::Connect => "connect".to_owned(),
        Output::Send(text) => text.split('"').nth(3).unwrap().to_owned(),
    };
    client.poll(now).into_iter().map(name).collect()
}

fn tell(client: &mut Client, message: Message, at: Millis) {
    client.receive(SocketEvent::Text(serde_json::to_string(&message).unwrap()), at);
}

fn show(client: &mut Client, game: &Game, at: Millis) {
    tell(client, Message::of_game(game.view(Some(Defenders), at)), at);
}

#[test]
fn a_move_made_during_a_dropped_connection_shows_with_the_right_clock_running() {
    let mut game = after(3, terms(Some(MINUTE)));
    let mut client = connected(&game);
    client.receive(SocketEvent::Closed, 1_000);
    play(&mut game, 4, 1_100);
    assert!(!client.is_connected(1_100));
    assert_eq!(sent(&mut client, 1_250), ["connect"]);
    client.receive(SocketEvent::Opened, 2_000);
    // The spectator's view, which comes before the server has had the token.
    tell(&mut client, Message::of_game(game.view(None, 2_000)), 2_000);
    assert_eq!(client.game().you, Some(Defenders));
    show(&mut client, &game, 2_000);
    assert!(client.game().is_your_turn());
    assert_eq!(client.time_left(Defenders, 3_100), Some(60_000));
}

#[test]
fn a_move_that_came_while_the_tab_was_hidden_counts_from_when_it_came() {
    let mut game = after(3, terms(Some(MINUTE)));
    let mut client = connected(&game);
    play(&mut game, 4, 1_000);
    show(&mut client, &game, 1_000);
    assert_eq!(client.time_left(Defenders, 31_000), Some(32_000));
    assert_eq!(sent(&mut client, 31_000), ["connect"]);
}

#[test]
fn a_move_is_sent_until_the_server_has_it() {
    let mut game = after(2, terms(None));
    let mut client = connected(&game);
    client.play(new_move(3).mv, 100);
    assert_eq!((sent(&mut client, 100), client.moves().count()), (vec!["move".into()], 3));
    show(&mut client, &game, 2_000);
    assert_eq!((client.next_poll(), sent(&mut client, 2_600)), (2_600, vec!["move".into()]));
    client.receive(SocketEvent::Opened, 2_700);
    assert_eq!(sent(&mut client, 2_700), ["hello", "move"]);
    play(&mut game, 3, 2_800);
    show(&mut client, &game, 2_800);
    assert!(client.pending_move().is_none() && client.moves().count() == 3);
}

#[test]
fn a_socket_that_stays_open_and_silent_is_replaced() {
    let mut client = connected(&after(2, terms(None)));
    let mut log = Vec::new();
    for _ in 0..4 {
        let now = client.next_poll();
        log.push(format!("{now} {}", sent(&mut client, now).concat()));
    }
    assert_eq!(log, ["2500 ping", "5000 ping", "7500 ping", "9000 connect"]);
}

#[test]
fn a_gap_in_the_numbers_fetches_the_whole_game_again() {
    let game = after(2, terms(None));
    let mut client = connected(&game);
    tell(&mut client, Message::new(Kind::Pong, game.number()), 100);
    assert_eq!(sent(&mut client, 1_000), [""; 0]);
    tell(&mut client, Message::new(Kind::Pong, game.number() + 1), 1_000);
    assert_eq!(sent(&mut client, 1_250), ["connect"]);
}

#[test]
fn both_ends_agree_on_the_turn_after_a_take_back_that_crosses_a_move() {
    let mut game = after(4, terms(None));
    let mut client = connected(&game);
    act(&mut game, Attackers, Action::OfferTakeback, 0);
    let before = game.clone();
    client.play(new_move(5).mv, 0);
    act(&mut game, Defenders, Action::AcceptTakeback, 0);
    show(&mut client, &game, 10);
    show(&mut client, &before, 20);
    assert_eq!((client.moves().count(), client.game().to_move), (3, Attackers));
}

#[test]
fn an_action_that_went_into_a_dead_socket_is_sent_on_the_next() {
    let mut client = connected(&after(2, terms(None)));
    client.act(Action::Resign);
    assert_eq!(sent(&mut client, 100), ["act", "ping"]);
    client.receive(SocketEvent::Opened, 200);
    assert_eq!(sent(&mut client, 200), ["hello", "act", "ping"]);
    tell(&mut client, Message::new(Kind::Pong, 0), 300);
    assert!(!client.has_unsent());
}

#[test]
fn the_pong_of_an_earlier_ping_confirms_no_action() {
    let mut client = connected(&after(2, terms(None)));
    assert_eq!(sent(&mut client, 2_500), ["ping"]);
    client.act(Action::Resign);
    assert_eq!(sent(&mut client, 2_600), ["act", "ping"]);
    for is_unsent in [true, false] {
        tell(&mut client, Message::new(Kind::Pong, 0), 2_700);
        assert_eq!(client.has_unsent(), is_unsent);
    }
}

#[test]
fn a_player_whose_data_was_deleted_elsewhere_sees_the_end() {
    let mut game = after(2, terms(None));
    let mut client = connected(&game);
    game.withdraw(Defenders, 0);
    tell(&mut client, Message::of_game(game.view(None, 0)), 100);
    assert!(client.game().is_over() && client.game().you == Some(Defenders));
    assert!(!act(&mut game, Attackers, Action::Rematch, 0));
}
