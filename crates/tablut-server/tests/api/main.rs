//! Every test in `on_both!` runs on SQLite and on PostgreSQL. The second needs the server that
//! `./build.sh test` starts, so a plain `cargo test` leaves it out.

mod entries;
mod guards;
mod online;
mod players;
mod process;
mod released;
mod sockets;
mod stress;
#[path = "../support/mod.rs"]
mod support;

use std::sync::{Arc, Mutex};

use chrono::{DateTime, TimeDelta, Utc};
use clap::Parser;
use serde_json::Value;
use support::{Client, Kind, Scratch};
use tablut_server::{Database, Options, router, serve};
use tafl_daily::Daily;
use tokio::{net::TcpListener, runtime::Runtime};

macro_rules! on_both {
    ($($module:ident::$test:ident),* $(,)?) => {$(
        mod $test {
            #[test]
            fn sqlite() {
                crate::$module::$test(crate::Kind::Sqlite);
            }

            #[test]
            #[cfg_attr(not(feature = "postgres-tests"), ignore = "needs PostgreSQL")]
            fn postgres() {
                crate::$module::$test(crate::Kind::Postgres);
            }
        }
    )*};
}

on_both![
    entries::the_server_works_out_scores_and_ties_share_a_rank,
    entries::each_kind_of_false_entry_is_refused_with_its_reason,
    entries::the_same_entry_again_is_harmless_and_another_is_refused,
    entries::a_day_closes_after_its_grace_and_only_then_shows_moves,
    entries::a_player_beyond_the_top_100_still_has_a_rank,
    entries::a_player_renames_and_deletes_only_their_own_entries,
    entries::answers_have_the_fields_that_the_description_gives,
    guards::a_failed_database_is_reported_as_unavailable,
    online::two_players_finish_a_game_on_a_released_database,
    online::each_bad_request_is_refused_with_its_cause,
    online::house_rules_and_odd_names_stay_text,
    online::a_clock_runs_out_with_nobody_connected_but_not_while_the_server_is_down,
    online::racing_players_take_one_seat_make_one_rematch_and_pair_off,
    online::only_public_games_are_listed_and_your_turn_comes_first,
    online::a_player_has_a_limited_number_of_offers_and_games,
    online::rated_games_move_ratings_and_only_established_players_are_ranked,
    online::a_bot_stays_labelled_and_plays_no_rated_game,
    online::a_name_is_changed_hidden_and_deleted_in_every_game,
    online::a_code_carries_a_token_once_and_for_ten_minutes,
    online::a_stored_game_of_version_2_goes_on,
    sockets::a_socket_sends_the_events_from_a_number_on_and_then_each_new_one,
    sockets::a_visitor_who_takes_the_seat_is_counted_and_one_who_leaves_can_be_claimed_against,
    sockets::a_game_goes_on_after_a_kill_with_its_moves_and_its_time,
    sockets::two_instances_serve_one_game_with_a_player_on_each,
    process::no_acknowledged_entry_is_lost_to_a_kill,
    process::racing_duplicates_make_one_entry_across_two_instances,
    process::the_operator_hides_and_shows_an_entry,
    process::a_database_from_a_newer_version_is_refused,
    process::a_database_of_version_1_opens_whole,
    released::every_route_answers_as_the_release_did,
    stress::health_fails_while_the_database_is_read_only_and_no_restart_is_needed_after,
];

const DAY: Daily = Daily::FIRST;

/// The server within this process, where its clock can be set. It begins at noon of `DAY`.
struct Server {
    client: Client,
    scratch: Scratch,
    now: Arc<Mutex<DateTime<Utc>>>,
    _runtime: Runtime,
}

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

impl Server {
    fn start(kind: Kind, flags: &[&str]) -> Self {
        Self::on(Scratch::new(kind), flags)
    }

    fn on(scratch: Scratch, flags: &[&str]) -> Self {
        let runtime = Runtime::new().unwrap();
        let now = Arc::new(Mutex::new(DAY.ends() - TimeDelta::hours(12)));
        let database = runtime.block_on(Database::open(&scratch.place, true)).unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let client = Client::new(&format!("http://{}/", listener.local_addr().unwrap()));
        let (options, clock) =
            (Flags::parse_from([&["test"], flags].concat()).options, now.clone());
        runtime.spawn(async move {
            let router = router(database, &options, Arc::new(move || *clock.lock().unwrap()));
            serve(listener, router, &options, std::future::pending()).await;
        });
        Self { client, scratch, now, _runtime: runtime }
    }

    fn set_clock(&self, now: DateTime<Utc>) {
        *self.now.lock().unwrap() = now;
    }
}

/// One field of each of the top entries.
fn column(board: &Value, field: &str) -> Value {
    board["top"].as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

fn refusal((status, problem): (u16, Value)) -> String {
    let text =
        |field: &str| problem[field].as_str().unwrap_or_else(|| panic!("{status}: {problem}"));
    format!("{status} {}: {}", text("code"), text("message"))
}
