//! Online games, against the real server.

use std::sync::Arc;

use bevy::{input::keyboard::Key, prelude::*};
use serde_json::{Value, json};
use tablut::{
    clock::WallClock,
    features::online::Lists,
    navigation::Route,
    platform::{FileRequest, HistoryEvent, ServerUrl, Turns},
    storage::PlayerIdentity,
};
use tablut_art::Sound;
use tablut_session::Request;

use super::{
    daily::transfer,
    driver::{Driver, Setup},
    review::key,
    server::Server,
};

fn player(server: &Server) -> Driver {
    let mut game = Setup::first_visit().start();
    server.serve(&mut game);
    game.hurry();
    game
}

impl Driver {
    fn activate_all(&mut self, ids: &str) {
        ids.split(' ').for_each(|id| self.activate(id));
    }

    fn online_id(&mut self) -> String {
        self.wait_for("an online game", |it| it.game().online().is_some());
        self.game().online().unwrap().id.clone()
    }

    fn open_link(&mut self, id: &str) {
        self.message(HistoryEvent::Open(format!("online/game/{id}")));
        assert_eq!(self.online_id(), id);
    }

    fn wait_for_moves(&mut self, moves: &str) {
        self.wait_for(moves, |it| it.moves() == moves);
    }

    fn move_when_due(&mut self, mv: &str) {
        self.wait_for("the turn", |it| {
            it.game().check_board().is_ok() && it.game().is_players_move()
        });
        self.tap(mv);
        self.frames(2);
    }
}

/// The host, who has the king's side, and the guest, after a move each.
fn friends(server: &Server, choices: &str) -> [Driver; 2] {
    let [mut host, mut guest] = [(); 2].map(|()| player(server));
    host.activate_all(&format!("home online-friend play-as/defenders {choices}offer-make-link"));
    guest.open_link(&host.online_id());
    guest.activate("online-accept");
    host.move_when_due("e3-a3");
    guest.move_when_due("d1-d2");
    host.wait_for_moves("e3-a3 d1-d2");
    [host, guest]
}

#[test]
fn with_no_server_the_page_says_so_and_home_offers_no_invitation() {
    let mut game = Setup::first_visit().start();
    game.activate("online");
    assert!(game.shows("has no server"));
    game.activate("home");
    assert!(!game.try_activate("online-friend"));
}

#[test]
fn a_link_is_three_taps_from_home_and_takes_no_seat_until_it_is_accepted() {
    let server = Server::start();
    let [mut host, mut visitor] = [(); 2].map(|()| player(&server));
    host.activate_all("home online-friend offer-make-link");
    let id = host.online_id();
    let link = format!("{}#/online/game/{id}", host.resource::<ServerUrl>().0.as_ref().unwrap());
    assert_eq!(transfer(&mut host, "Copy the link"), FileRequest::Copy(link));

    visitor.open_link(&id);
    assert!(visitor.shows("offers a casual game of Tablut") && visitor.shows("Sides by lot"));
    visitor.activate("invitation-not-now");
    visitor.enter("e3-a3");
    assert_eq!(visitor.last_announcement(), "You are watching this game");
    assert_eq!(server.call(&format!("games/{id}"), Value::Null)["status"], "open");
    assert!(!visitor.resource::<PlayerIdentity>().has_posted());
    host.activate_all("close online-withdraw");
    visitor.wait_to_show("Called off");

    visitor.message(HistoryEvent::Open("online/game/AAAAAAAAAAAAAAAA".into()));
    visitor.wait_to_show("there is no such game");
}

#[test]
fn friends_premove_take_back_talk_and_draw_and_the_game_lands_in_both_libraries_once() {
    let server = Server::start();
    let [mut host, mut guest] = friends(&server, "");
    let permissions = host.game().permissions();
    assert!(
        !(permissions.hint || permissions.analyse || permissions.export || permissions.threats)
    );

    guest.tap("d2-d1");
    assert_eq!(guest.see().arrow.unwrap().to_string(), "d2-d1");
    guest.tap("c7");
    assert_eq!(guest.see().arrow, None);
    guest.tap("d2-c2");
    host.move_when_due("e4-b4");
    guest.wait_for_moves("e3-a3 d1-d2 e4-b4 d2-c2");

    host.wait_for_moves("e3-a3 d1-d2 e4-b4 d2-c2");
    host.activate_all("online-more online-offer-takeback");
    guest.activate("online-accept-takeback");
    for player in [&mut host, &mut guest] {
        player.wait_for_moves("e3-a3 d1-d2");
    }
    assert!(host.shows("Your move") && guest.shows("Their move"));

    let mut second_window = Driver::open(guest.directory.clone());
    guest.activate_all("online-more phrase-good-luck");
    host.wait_to_show(": “Good luck”");
    host.activate_all("online-more online-offer-draw");
    guest.activate("online-accept-draw");
    for player in [&mut host, &mut guest] {
        player.wait_to_show("A draw");
        player.wait_for("the library", |it| it.library() == ["e3-a3 d1-d2"]);
    }
    host.activate("review-game");
    assert!(host.is_analysis());

    guest.activate_all("library library-more/1 details-delete place-play");
    guest.wait_for("the deletion", |it| it.library().is_empty());
    server.serve(&mut second_window);
    second_window.wait_for("the ended game", |it| {
        it.resource::<PlayerIdentity>().own().online_until_ms > Some(0)
    });
    let mut guest = guest.restart();
    guest.activate("online");
    guest.wait_to_show("Nobody else is looking");
    assert!(guest.library().is_empty());
}

#[test]
fn a_match_is_two_games_with_sides_swapped_and_rated_games_show_their_change() {
    let server = Server::start();
    let [mut host, mut guest] =
        friends(&server, "offer-length/offer-match clock/clock-fast online-stakes/online-rated ");
    assert!(host.shows("Attackers: 10:00 left"));
    host.activate_all("resign resign-yes");
    guest.wait_to_show("You win");
    assert!(guest.shows(" (+") && guest.shows("The king’s side resigned."));
    guest.activate("match-play-second");
    guest.wait_to_show("You are ready");
    let controls = guest.see().controls;
    assert_eq!(
        controls["Offered…"][2], controls["New opponent"][2],
        "a second tap must not leave the game"
    );
    host.activate("match-play-second");
    for player in [&mut host, &mut guest] {
        player.wait_to_show("won game 1 in one move");
    }
    guest.move_when_due("e3-a3");
    host.move_when_due("d1-d2");
    guest.move_when_due("e4-b4");
    host.move_when_due("d2-d1");
    guest.wait_for_moves("e3-a3 d1-d2 e4-b4 d2-d1");
    guest.activate_all("resign resign-yes");
    let name = guest.resource::<PlayerIdentity>().name.to_string();
    host.wait_to_show(&format!("{name} wins the match by the faster win"));
    host.activate_all("online tabs/online-tab-ratings");
    host.wait_to_show("after 2 games");
}

#[test]
fn a_move_made_while_the_server_is_down_arrives_even_if_the_player_has_left_the_board() {
    let mut server = Server::start();
    let [mut host, mut guest] = friends(&server, "");
    server.kill();
    host.move_when_due("e4-b4");
    host.wait_to_show("Reconnecting… Your move will be sent.");
    host.activate("place-play");
    server.restart();
    guest.wait_for("the move", |guest| {
        host.frames(1);
        guest.moves() == "e3-a3 d1-d2 e4-b4"
    });
}

#[test]
fn a_move_that_could_not_be_sent_goes_out_after_the_next_start() {
    let mut server = Server::start();
    let [mut host, mut guest] = friends(&server, "");
    server.kill();
    host.move_when_due("e4-b4");
    host.library();
    let mut host = host.restart();
    server.restart();
    host.focus();
    guest.wait_for("the move", |guest| {
        host.frames(1);
        guest.moves() == "e3-a3 d1-d2 e4-b4"
    });
    host.wait_for("the answer", |it| it.resource::<PlayerIdentity>().unsent_moves.is_empty());
}

#[test]
fn a_stranger_who_comes_during_a_game_with_the_computer_is_not_missed() {
    let server = Server::start();
    let mut game = player(&server);
    game.activate_all("online online-quick/180+2");
    game.wait_to_show("Nobody else wants this game");
    game.activate_all("online online-quick/300+3 online-play-computer");
    game.move_when_due("e3-h3");
    assert!(game.game().permissions().hint);
    game.heard();

    let id = server.take_newest_offer();
    assert_eq!(game.online_id(), id);
    assert!(game.heard().contains(&Sound::Turn));
    game.wait_for("the other offer to go", |_| {
        server.call("lobby", Value::Null)["offers"] == json!([])
    });
    game.activate("place-play");
    assert!(
        game.moves().starts_with("e3-h3")
            && !game.game().permissions().hint
            && !game.game().own_permissions().analyse
    );

    server.call(&format!("games/{id}/actions"), json!({ "action": "abort" }));
    game.wait_for("hints", |it| it.game().permissions().hint);
}

#[test]
fn a_turn_in_a_slow_game_is_told_of_on_any_screen_and_on_a_second_device() {
    let server = Server::start();
    let (mut game, id) = (player(&server), server.offer(json!({ "initial_s": 259_200 })));
    game.activate_all(&format!("online online-offer/{id} online-accept"));
    game.wait_to_show("Their move");
    game.activate("place-play");
    game.wait_for("the list", |it| it.resource::<Lists>().my_games().count() == 1);
    game.heard();
    server.play(&id, 1, "e3-a3");
    game.app.insert_resource(WallClock(Arc::new(|| {
        chrono::Utc::now() + chrono::TimeDelta::seconds(31)
    })));
    game.wait_for("the turn", |it| it.resource::<Turns>().count == 1);
    assert_eq!(game.heard(), [Sound::Turn]);

    game.activate_all("online tabs/online-tab-you online-show-code");
    game.wait_to_show("It works once");
    let code =
        game.see().texts.into_iter().find(|text| text.len() == 14 && text.contains('-')).unwrap();
    let mut other = player(&server);
    other.message(HistoryEvent::Open(format!("online/device/{code}")));
    other.frames(4);
    assert_eq!(*other.resource::<State<Route>>().get(), Route::EnterCode);
    other.key(KeyCode::Enter, Key::Enter);
    other.wait_to_show("This device now plays as");
    let mut other = other.restart();
    assert_eq!(other.resource::<PlayerIdentity>().name, game.resource::<PlayerIdentity>().name);
    other.activate_all("home online-your-turn");
    other.wait_for_moves("e3-a3");
    other.request(Request::Move("d1-d2".parse().unwrap()));
    other.wait_for("the move", |it| it.resource::<Turns>().count == 0);

    other.activate_all("online tabs/online-tab-you online-delete delete-yes");
    other.wait_for("the deletion", |_| {
        server.call(&format!("games/{id}"), Value::Null)["result"] == "defenders"
    });
}

#[test]
fn a_public_game_can_be_watched_and_not_played() {
    let server = Server::start();
    let [mut host, mut watcher] = [(); 2].map(|()| player(&server));
    host.activate_all(
        "online online-friend play-as/attackers offer-audience/offer-in-lobby offer-post",
    );
    host.online_id();
    let id = server.take_newest_offer();
    watcher.activate_all(&format!("online tabs/online-tab-watch online-watch/{id}"));
    watcher.online_id();
    server.play(&id, 1, "e3-a3");
    watcher.wait_for_moves("e3-a3");
    watcher.tap("d1-d2");
    assert!(
        watcher.moves() == "e3-a3"
            && watcher.shows("Attackers to move")
            && !watcher.try_activate("online-abort")
    );
}

#[test]
fn a_leaves_a_game_on_the_board_r_resigns_it_and_the_library_says_who_won() {
    let server = Server::start();
    let [mut host, mut guest] = friends(&server, "");
    key(&mut host, "a");
    key(&mut host, "r");
    host.activate("resign-yes");
    for (player, result) in [(&mut host, "Lost"), (&mut guest, "Won")] {
        player.wait_for("the library", |it| it.library().len() == 1);
        player.activate("library");
        player.wait_for(result, |it| {
            it.see().controls.keys().any(|name| name.contains(&format!("{result} ·")))
        });
    }
}

#[test]
fn a_game_that_the_server_no_longer_has_is_closed_with_a_word() {
    let mut server = Server::start();
    let [mut host, _] = friends(&server, "");
    server.restart_empty();
    host.wait_to_show("there is no such game");
    assert!(host.game().online().is_none());
}
