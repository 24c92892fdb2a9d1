//! Online games through the routes.

use std::thread;

use chrono::TimeDelta;
use serde_json::{Value, json};

use crate::{
    Kind, Server,
    players::{MOVES, id_of, minutes, terms},
    process::{command, of_version_1},
    refusal,
    support::{NO_LIMITS, token},
};

fn rated() -> Value {
    json!({ "clock": { "initial_s": 600, "increment_s": 5 }, "rated": true })
}

pub fn two_players_finish_a_game_on_a_released_database(kind: Kind) {
    let server = Server::on(of_version_1(kind), &[]);
    let client = &server.client;
    let (status, offer) = client.offer(1, &Value::Null);
    let id = id_of((status, offer.clone()));
    assert_eq!(
        (status, &offer["status"], &offer["attackers"]),
        (201, &json!("open"), &Value::Null)
    );
    assert!(refusal(client.play(&id, 1)).starts_with("409 not-started"));
    assert_eq!(client.join(&id, 1).1["status"], "open");
    assert_eq!(client.join(&id, 2).1["you"], "attackers");
    assert_eq!((client.join(&id, 2).0, client.join(&id, 3).0), (200, 409));
    for ply in 1..=7 {
        let first = client.play(&id, ply);
        assert_eq!((first.0, &first), (200, &client.play(&id, ply)));
    }
    let game = client.game(&id);
    for (field, value) in json!({ "variant": "tablut", "moves": MOVES, "result": "defenders", "reason": "escape", "you": null })
        .as_object()
        .unwrap()
    {
        assert_eq!(&game[field], value, "{field}");
    }
    assert_eq!(game["attackers"]["name"], "Player 2");
    for player in [1, 2] {
        assert_eq!(client.get("me/games?ended_after=0", player)["ended"][0]["id"], id);
        let later = client.get(&format!("me/games?ended_after={}", game["ended_ms"]), player);
        assert_eq!(later, json!({ "current": [], "your_turn": 0, "ended": [] }));
    }
}

pub fn each_bad_request_is_refused_with_its_cause(kind: Kind) {
    let server = Server::start(kind, &[]);
    let client = &server.client;
    let id = client.game_after(2, &Value::Null);
    let play = |player, body| client.call("POST", &format!("games/{id}/moves"), player, &body);
    for (answer, wanted) in [
        (play(3, json!({ "ply": 3, "move": "e4-b4" })), "403 not-a-player"),
        (play(2, json!({ "ply": 3, "move": "e4-b4" })), "409 not-your-turn"),
        (play(1, json!({ "ply": 1, "move": "e4-b4" })), "409 wrong-ply: the next ply is 3"),
        (play(1, json!({ "ply": 3, "move": "e4-b5" })), "422 illegal-move: e4-b5 is illegal"),
        (play(1, json!({ "ply": 3, "move": "s19-a19" })), "422 illegal-move"),
        (play(1, json!({ "ply": -1, "move": "e4-b4" })), "400 malformed"),
        (client.act(&id, 1, "accept-draw"), "409 not-allowed"),
        (client.act(&id, 1, "shout"), "400 malformed: unknown variant `shout`"),
        (client.join("AAAAAAAAAAAAAAAA", 1), "404 no-game"),
        (client.join("%00", 1), "404 no-game"),
        (client.offer(1, &json!({ "variant": "chess" })), "400 malformed"),
        (client.offer(1, &json!({ "name": "\u{202e}x" })), "400 malformed: a name cannot hold"),
        (client.offer(1, &minutes(0)), "422 bad-terms: a clock starts with 1 second"),
        (
            client.offer(1, &json!({ "variant": "dim:5 esc:e cor: start:/K4/5/5/5/4t/" })),
            "422 bad-terms: under these rules the game is over",
        ),
        (client.offer(1, &json!({ "rated": true })), "422 bad-terms: a rated game needs a clock"),
        (client.call("GET", "me/games?ended_after=x", 1, &Value::Null), "400 malformed"),
        (client.call("GET", &format!("games/{id}/socket"), 1, &Value::Null), "400 malformed"),
    ] {
        let answer = refusal(answer);
        assert!(answer.starts_with(wanted), "{answer}");
    }
    assert_eq!(client.game(&id)["moves"], json!(MOVES[..2]));
}

pub fn house_rules_and_odd_names_stay_text(kind: Kind) {
    let server = Server::start(kind, &[]);
    let name = r#"'"); --\u0000 <b>"#;
    let rules = "dim:7 name:x'\"\\\0 start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/ esc:e";
    let (status, offer) =
        server.client.offer(1, &json!({ "name": name, "variant": rules, "public": true }));
    assert_eq!(status, 201, "{offer}");
    let listed = &server.client.get("lobby", 2)["offers"][0];
    assert_eq!(
        (&listed["defenders"]["name"], &listed["variant"]),
        (&json!(name), &offer["variant"])
    );
}

pub fn a_clock_runs_out_with_nobody_connected_but_not_while_the_server_is_down(kind: Kind) {
    let server = Server::start(kind, &[]);
    let id = server.client.game_after(2, &minutes(1));
    *server.now.lock().unwrap() += TimeDelta::hours(1);
    assert_eq!(server.client.play(&id, 3).1["defenders"]["time_left_ms"], 60_000);
    server.pass_game_time(60);
    let game = server.client.game_when(&id, |game| game["status"] == "ended");
    assert_eq!((&game["result"], &game["reason"]), (&json!("defenders"), &json!("timeout")));
}

pub fn racing_players_take_one_seat_make_one_rematch_and_pair_off(kind: Kind) {
    let server = Server::start(kind, &NO_LIMITS);
    let client = &server.client;
    let race = |call: &(dyn Fn(u32) -> (u16, Value) + Sync)| {
        thread::scope(|scope| {
            [1, 2, 3, 4, 5, 6].map(|n| scope.spawn(move || call(n))).map(|it| it.join().unwrap())
        })
    };
    let id = id_of(client.offer(9, &Value::Null));
    assert_eq!(race(&|n| client.join(&id, n)).iter().filter(|it| it.0 == 200).count(), 1);

    race(&|n| client.call("POST", "pairings", 10 + n, &terms(n, &minutes(5))));
    let lobby = client.get("lobby", 0);
    assert_eq!(
        [&lobby["offers"], &lobby["playing"]].map(|it| it.as_array().unwrap().len()),
        [0, 3]
    );

    let id = client.game_after(7, &json!({ "match": true }));
    race(&|n| client.act(&id, 1 + n % 2, "rematch"));
    let next = client.game(client.game(&id)["next"].as_str().unwrap());
    assert_eq!(next["attackers"]["name"], "Player 1");
    assert_eq!(next["first_leg"], json!({ "winner": "defenders", "moves": 4 }));
    let current = client.get("me/games", 1)["current"].as_array().unwrap().clone();
    assert_eq!(current.iter().filter(|game| game["match"] == true).count(), 1);
}

pub fn only_public_games_are_listed_and_your_turn_comes_first(kind: Kind) {
    let server = Server::start(kind, &[]);
    let client = &server.client;
    let public = json!({ "public": true });
    let (offer, waiting) = (id_of(client.offer(1, &public)), client.game_after(1, &public));
    let yours = client.game_after(2, &Value::Null);
    let ids = |games: &Value| {
        Value::from_iter(games.as_array().unwrap().iter().map(|it| it["id"].clone()))
    };
    let (lobby, mine) = (client.get("lobby", 3), client.get("me/games", 1));
    assert_eq!((ids(&lobby["offers"]), ids(&lobby["playing"])), (json!([offer]), json!([waiting])));
    assert_eq!(
        (ids(&mine["current"]), &mine["your_turn"]),
        (json!([yours, waiting, offer]), &json!(1))
    );
}

pub fn a_player_has_a_limited_number_of_offers_and_games(kind: Kind) {
    let server = Server::start(kind, &NO_LIMITS);
    let client = &server.client;
    for _ in 0..80 {
        client.game_after(0, &Value::Null);
    }
    let offers = [(); 20].map(|()| id_of(client.offer(1, &Value::Null)));
    assert!(refusal(client.offer(1, &Value::Null)).starts_with("409 too-many-games"));
    offers.iter().for_each(|_| assert_eq!(client.offer(3, &Value::Null).0, 201));
    assert!(refusal(client.offer(3, &Value::Null)).starts_with("409 too-many-offers"));
    assert_eq!(client.act(&offers[0], 1, "abort").1["status"], "aborted");
    assert_eq!(client.offer(1, &Value::Null).0, 201);
}

pub fn rated_games_move_ratings_and_only_established_players_are_ranked(kind: Kind) {
    let server = Server::start(kind, &NO_LIMITS);
    let client = &server.client;
    client.game_after(7, &minutes(5));
    assert_eq!(client.get("ratings/tablut", 1)["you"], Value::Null);
    let game = client.game(&client.game_after(7, &rated()));
    let (table, change) =
        (client.get("ratings/tablut", 1), game["defenders"]["rating_change"].as_i64().unwrap());
    assert!(change > 100 && game["attackers"]["rating_change"] == -change, "{game}");
    assert_eq!((&table["you"]["rating"], &table["top"]), (&json!(1500 + change), &json!([])));
    assert_eq!(
        (&table["attackers_advantage"], &client.get("ratings/brandubh", 1)["you"]),
        (&json!(-4), &Value::Null)
    );
    for game in 0..20 {
        client.act(&client.game_after(2, &rated()), 1 + game % 2, "resign");
    }
    assert_eq!(client.get("ratings/tablut", 3)["top"].as_array().unwrap().len(), 2);
}

pub fn a_bot_stays_labelled_and_plays_no_rated_game(kind: Kind) {
    let server = Server::start(kind, &[]);
    let client = &server.client;
    client.offer(2, &json!({ "bot": true, "public": true, "side": "random" }));
    assert_eq!(client.call("POST", "pairings", 1, &terms(1, &Value::Null)).1["status"], "open");
    assert_eq!(client.game(&client.game_after(0, &Value::Null))["attackers"]["bot"], true);
    assert_eq!(client.call("POST", "pairings", 2, &terms(2, &Value::Null)).0, 422);
    let id = id_of(client.offer(1, &rated()));
    assert!(refusal(client.join(&id, 2)).contains("a bot plays no rated game"));
    assert_eq!(client.game(&id)["status"], "open");
}

pub fn a_name_is_changed_hidden_and_deleted_in_every_game(kind: Kind) {
    let server = Server::start(kind, &[]);
    let client = &server.client;
    let (ended, playing) = (client.game_after(7, &rated()), client.game_after(2, &rated()));
    let offer = id_of(client.offer(1, &Value::Null));
    let host = || client.game(&ended)["defenders"].clone();
    client.call("PUT", "me", 1, &json!({ "name": "Renamed" }));
    assert_eq!(host()["name"], "Renamed");
    command(&server.scratch.place, &["hide", host()["id"].as_str().unwrap()]).unwrap();
    assert_eq!(client.offer(1, &Value::Null).1["defenders"]["name"], Value::Null);
    assert_eq!(
        (&host()["name"], &client.get("ratings/tablut", 1)["you"]["name"]),
        (&Value::Null, &Value::Null)
    );

    assert_eq!(client.call("DELETE", "me", 1, &Value::Null).0, 204);
    assert_eq!(
        (&host()["id"], &client.get("ratings/tablut", 1)["you"]),
        (&Value::Null, &Value::Null)
    );
    assert_eq!(
        client.get("me/games?ended_after=0", 1),
        json!({ "current": [], "your_turn": 0, "ended": [] })
    );
    assert_eq!(
        (&client.game(&playing)["result"], &client.game(&offer)["status"]),
        (&json!("attackers"), &json!("aborted"))
    );
    assert_eq!(client.get("ratings/tablut", 2)["you"]["games"], 2);
    server.pass_game_time(86_400);
    client.game_when(&offer, |game| game["code"] == "no-game");
    assert_eq!(client.game(&ended)["attackers"]["name"], "Player 2");
    client.call("DELETE", "me", 2, &Value::Null);
    client.game_when(&ended, |game| game["code"] == "no-game");
}

pub fn a_code_carries_a_token_once_and_for_ten_minutes(kind: Kind) {
    let server = Server::start(kind, &[]);
    let make = || {
        server.client.call("POST", "transfers", 1, &json!({ "name": "Wary Otter" })).1["code"]
            .clone()
    };
    let claim =
        |code: &Value| server.client.call("POST", "transfers/claim", 2, &json!({ "code": code }));
    let (replaced, code) = (make(), make());
    let typed = json!(code.as_str().unwrap().to_lowercase().replace('-', " "));
    assert_eq!(claim(&typed), (200, json!({ "token": token(1), "name": "Wary Otter" })));
    assert_eq!((claim(&code).0, claim(&replaced).0), (404, 404));
    let old = make();
    for file in std::fs::read_dir(server.scratch.folder.path()).unwrap() {
        let stored =
            String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!(!stored.contains(&token(1)) && !stored.contains(old.as_str().unwrap()));
    }
    *server.now.lock().unwrap() += TimeDelta::minutes(10);
    assert!(refusal(claim(&old)).starts_with("404 no-code"));
}

pub fn a_stored_game_of_version_2_goes_on(kind: Kind) {
    let server = Server::start(kind, &[]);
    server.scratch.execute(include_str!("../fixtures/v2-games.sql").into());
    let game = server.client.play("0000000000000001", 4).1;
    assert_eq!(
        (&game["moves"], &game["defenders"]["name"]),
        (&json!(MOVES[..4]), &json!("Player 1"))
    );
    assert_eq!(server.client.get("ratings/tablut", 1)["you"]["games"], 1);
    let game = server.client.act("0000000000000001", 2, "resign").1;
    assert!(game["defenders"]["rating"].as_i64() > Some(1600), "{game}");
}
