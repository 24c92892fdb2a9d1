use chrono::TimeDelta;
use serde_json::{Value, json};
use tafl_engine::Level;

use crate::{DAY, Kind, Server, column, refusal, support::entry};

fn won() -> Value {
    entry(DAY, Level::Hard, 1, 160)
}

fn resigned(plies: usize) -> Value {
    entry(DAY, Level::Medium, 1, plies)
}

fn with(mut entry: Value, field: &str, value: Value) -> Value {
    entry[field] = value;
    entry
}

pub fn the_server_works_out_scores_and_ties_share_a_rank(kind: Kind) {
    let server = Server::start(kind, &[]);
    let points = 180 - (won()["moves"].as_array().unwrap().len() + 1);
    for (player, (name, game)) in
        (1..).zip([("Last", resigned(0)), ("Áilu", won()), ("<i>'; --", won())])
    {
        server.set_clock(DAY.ends() - TimeDelta::minutes(10 - i64::from(player)));
        assert_eq!(server.client.post(DAY, player, &with(game, "name", json!(name))).0, 201);
    }
    let board = server.client.board(DAY, 3);
    assert_eq!(column(&board, "name"), json!(["Áilu", "<i>'; --", "Last"]));
    assert_eq!(
        [column(&board, "rank"), column(&board, "score")],
        [json!([1, 1, 3]), json!([points, points, 0])]
    );
    assert_eq!(column(&board, "result"), json!(["win", "win", "loss"]));
    assert_eq!((&board["you"], &board["players"]), (&board["top"][1], &json!(3)));
    assert_eq!(
        board["spread"],
        json!([{"score": points, "players": 2}, {"score": 0, "players": 1}])
    );
    assert_eq!(server.client.board(DAY, 4)["you"], Value::Null);
}

pub fn each_kind_of_false_entry_is_refused_with_its_reason(kind: Kind) {
    let server = Server::start(kind, &[]);
    let of_another_day = entry(DAY.offset(2).unwrap(), Level::Hard, 1, 160);
    for (game, expected) in [
        (
            with(resigned(0), "moves", json!(["e5-e6"])),
            "422 illegal-game: ply 1, e5-e6, is illegal: e6 is occupied",
        ),
        (with(won(), "resigned", json!(true)), "422 illegal-game: the game was over before"),
        (with(resigned(6), "resigned", json!(false)), "422 unfinished-game"),
        (of_another_day, "422 wrong-reply: ply "),
        (with(won(), "generation", json!(2)), "422 wrong-generation"),
        (with(won(), "score", json!(178)), "400 malformed: unknown field `score`"),
        (
            with(won(), "name", json!("x".repeat(25))),
            "400 malformed: a name has at most 24 characters",
        ),
        (with(won(), "name", json!("a\0")), "400 malformed: a name cannot hold"),
        (with(won(), "moves", json!(["north"])), "400 malformed: \"north\" is not a move"),
        (with(won(), "moves", json!(vec!["e3-h3"; 1100])), "413 too-large"),
        (json!("a game"), "400 malformed"),
    ] {
        let said = refusal(server.client.post(DAY, 1, &game));
        assert!(said.starts_with(expected), "{said}");
    }
    let on = |date: &str| {
        refusal(server.client.call("POST", &format!("dailies/{date}/entries"), 1, &resigned(0)))
    };
    assert!(on("2026-12-02").starts_with("422 future-day"));
    assert!(
        ["2026-11-30", "today", "%ff"].into_iter().all(|date| on(date).starts_with("404 no-daily"))
    );
    assert_eq!(server.client.board(DAY, 1)["players"], 0);
}

pub fn the_same_entry_again_is_harmless_and_another_is_refused(kind: Kind) {
    let server = Server::start(kind, &[]);
    let (status, first) = server.client.post(DAY, 1, &resigned(4));
    assert_eq!((status, server.client.post(DAY, 1, &resigned(4))), (201, (200, first.clone())));
    assert!(refusal(server.client.post(DAY, 1, &won())).starts_with("409 second-entry"));
    assert_eq!(server.client.board(DAY, 1)["top"], json!([first]));
}

pub fn a_day_closes_after_its_grace_and_only_then_shows_moves(kind: Kind) {
    let server = Server::start(kind, &[]);
    server.set_clock(DAY.ends() + TimeDelta::hours(3) - TimeDelta::seconds(1));
    assert_eq!(server.client.post(DAY, 1, &won()).0, 201);
    let open = server.client.board(DAY, 1);
    assert_eq!(
        json!([open["closed"], open["top"][0]["moves"], open["you"]["moves"]]),
        json!([false, null, null])
    );

    server.set_clock(DAY.ends() + TimeDelta::hours(3));
    assert!(refusal(server.client.post(DAY, 2, &won())).starts_with("422 closed-day"));
    assert_eq!(
        server.client.post(DAY, 1, &won()).0,
        200,
        "a post whose answer was lost can be repeated"
    );
    let closed = server.client.board(DAY, 2);
    assert_eq!(
        json!([closed["closed"], column(&closed, "moves")]),
        json!([true, [won()["moves"]]])
    );
    assert_eq!(server.client.board(DAY.offset(1).unwrap(), 1)["players"], 0);
}

pub fn a_player_beyond_the_top_100_still_has_a_rank(kind: Kind) {
    let server = Server::start(kind, &[]);
    server.scratch.fill(DAY, 360);
    assert_eq!(server.client.post(DAY, 1, &resigned(0)).1["rank"], 359);
    let board = server.client.board(DAY, 1);
    assert_eq!(
        json!([
            board["players"],
            board["you"]["rank"],
            board["top"][99]["rank"],
            board["top"][100]
        ]),
        json!([361, 359, 99, null])
    );
}

pub fn a_player_renames_and_deletes_only_their_own_entries(kind: Kind) {
    let (server, next) = (Server::start(kind, &[]), DAY.offset(1).unwrap());
    let client = &server.client;
    server.set_clock(DAY.ends());
    for (daily, player) in [(DAY, 1), (next, 1), (DAY, 2)] {
        assert_eq!(client.post(daily, player, &resigned(0)).0, 201);
    }
    assert_eq!(client.call("PUT", "me", 1, &json!({"name": " Čuđiid  ŋ "})).0, 204);
    assert!(
        refusal(client.call("PUT", "me", 1, &json!({"name": ""}))).starts_with("400 malformed")
    );
    let own = [(DAY, 1), (next, 1), (DAY, 2)]
        .map(|(daily, player)| client.board(daily, player)["you"].clone());
    assert_eq!(
        own.each_ref().map(|entry| entry["name"].as_str().unwrap()),
        ["Čuđiid ŋ", "Čuđiid ŋ", "Tester"]
    );
    assert_ne!(own[0]["id"], own[1]["id"]);

    assert_eq!([(); 2].map(|()| client.call("DELETE", "me", 1, &Value::Null).0), [204, 204]);
    let (first, second) = (client.board(DAY, 1), client.board(next, 1));
    assert_eq!(
        json!([first["you"], first["players"], column(&first, "name")]),
        json!([null, 1, ["Tester"]])
    );
    assert_eq!(json!([second["top"], second["spread"]]), json!([[], []]));
}

pub fn answers_have_the_fields_that_the_description_gives(kind: Kind) {
    let server = Server::start(kind, &[]);
    let get = |route| server.client.call("GET", route, 1, &Value::Null).1;
    let description = get("openapi.json");
    let fields = |object: &Value| object.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    for (schema, value) in [
        ("Submission", resigned(0)),
        ("Entry", server.client.post(DAY, 1, &resigned(0)).1),
        ("Leaderboard", server.client.board(DAY, 1)),
        ("Lobby", get("lobby")),
        ("MyGames", get("me/games")),
        ("RatingTable", get("ratings/tablut")),
        ("Player", server.client.offer(1, &Value::Null).1["defenders"].clone()),
        ("Health", get("health")),
        ("Problem", get("nothing")),
    ] {
        assert_eq!(
            fields(&value),
            fields(&description["components"]["schemas"][schema]["properties"]),
            "{schema}"
        );
    }
    for (path, methods) in description["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let route = path[1..].replace("{date}", &DAY.to_string());
            let body = if operation["requestBody"].is_null() { Value::Null } else { json!({}) };
            let (status, answer) = server.client.call(&method.to_uppercase(), &route, 1, &body);
            assert!(
                answer["code"] != "no-route"
                    && operation["responses"][status.to_string()].is_object(),
                "{method} {path}: {status}"
            );
        }
    }
}
