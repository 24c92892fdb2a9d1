use std::{collections::HashSet, sync::atomic::AtomicBool};

use serde::Deserialize;
use tafl_daily::{BadName, Daily, InvalidGame, Name, NoDaily};
use tafl_engine::{Budget, Engine, Level, Request};
use tafl_rules::{Move, Position, Side, Symmetry};

#[derive(Deserialize)]
struct Golden {
    date: Daily,
    seed: u64,
    side: Side,
    moves: Vec<Move>,
    score: u32,
}

fn golden() -> Vec<Golden> {
    include_str!("data/golden.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn day(number: i32) -> Daily {
    Daily::FIRST.offset(number - 1).unwrap()
}

/// Plays until the game ends, or `player` has no legal move to offer.
fn play(daily: Daily, mut player: impl FnMut(&Position) -> Option<Move>) -> Position {
    let mut position = Daily::start();
    while let Some(mv) = daily.reply(&position).or_else(|| player(&position)) {
        if position.play(mv).is_err() {
            break;
        }
    }
    position
}

fn by(level: Level, seed: u64) -> impl FnMut(&Position) -> Option<Move> {
    let mut engine = Engine::new(1, 1);
    move |position| {
        let mut request = Request::new(position.clone(), level, seed);
        request.budget = Budget::Nodes(8_000);
        Some(engine.think(&request, &AtomicBool::new(false))?.best)
    }
}

fn is_won(daily: Daily, position: &Position) -> bool {
    position.outcome().is_some_and(|outcome| outcome.winner == Some(daily.side()))
}

#[test]
fn the_date_decides_the_number_the_side_and_the_close() {
    let daily: Daily = "2027-01-31".parse().unwrap();
    assert_eq!((daily.number(), daily.side(), daily.generation()), (62, Side::Attackers, 1));
    assert_eq!(daily.closes().to_string(), "2027-02-01 03:00:00 UTC");
    assert_eq!(Daily::at("2027-02-01T00:30:00+01:00".parse().unwrap()), Ok(daily));
    assert_eq!("2026-11-30".parse::<Daily>(), Err(NoDaily::TooEarly));
    for text in ["2027-02-29", "tomorrow", "+262142-12-31"] {
        assert_eq!(text.parse::<Daily>(), Err(NoDaily::NotADate));
    }
}

/// These games have been played, so the file is never to be written again.
#[test]
fn golden_games_get_the_same_replies_from_any_move() {
    assert_eq!(golden().len(), 12);
    for Golden { date, seed, side, moves, score } in golden() {
        let finished = date.finished(&moves, false).unwrap();
        assert_eq!(
            (date.request(&Daily::start()).seed, date.side(), finished.score.points()),
            (seed, side, score)
        );
        // Last move first, so that no reply can lean on the thinking for the one before.
        for (ply, &mv) in moves.iter().enumerate().rev() {
            let resumed = finished.game.position().rewound_to(ply);
            assert_eq!(
                date.reply(&resumed),
                (resumed.to_move() != side).then_some(mv),
                "{date}, ply {ply}"
            );
        }
    }
}

#[test]
fn an_invalid_game_is_refused_with_its_error() {
    let Golden { date, moves, .. } = golden().remove(0);
    let error = |moves: &[Move], resigned| date.finished(moves, resigned).unwrap_err().to_string();
    assert_eq!(error(&moves[..4], false), "the game is not finished");
    assert_eq!(error(&moves, true), "the game was over before the resignation");
    assert_eq!(
        error(&["e5-e6".parse().unwrap()], true),
        "ply 1, e5-e6, is illegal: e6 is occupied"
    );

    let game = date.finished(&moves, false).unwrap().game;
    assert_eq!(date.check_replies(game.position()), Ok(()));
    let other_day = date.offset(2).unwrap().check_replies(game.position());
    assert!(matches!(other_day, Err(InvalidGame::WrongReply(ply, _)) if ply % 2 == 0));
}

#[test]
fn a_winning_line_fails_on_the_next_day_of_that_side_in_every_mirror_image() {
    // `docs/daily.md` states these. A new net for Tablut changes them.
    for (first, most) in [(1, 8), (2, 0)] {
        let copies_that_win = (first..=100).step_by(2).map(day).filter(|&daily| {
            let mut games = (0..).map(|seed| play(daily, by(Level::Hard, seed)));
            let won = games.find(|position| is_won(daily, position)).unwrap();
            let next = daily.offset(2).unwrap();
            Symmetry::ALL.into_iter().any(|symmetry| {
                let mut line = won.history().filter(|ply| ply.piece.side() == daily.side());
                let copy = |_: &Position| {
                    line.next().map(|ply| Move {
                        from: symmetry.square(ply.mv.from, 9),
                        to: symmetry.square(ply.mv.to, 9),
                    })
                };
                is_won(next, &play(next, copy))
            })
        });
        let count = copies_that_win.count();
        assert!(count <= most, "a copied line won on {count} days of 50");
    }
}

#[test]
fn against_the_same_play_thirty_dailies_differ_within_ten_plies() {
    for first in [1, 31, 400] {
        let openings = (first..first + 30).map(|number| {
            let first_legal = |position: &Position| {
                position.legal_moves().next().filter(|_| position.plies() < 10)
            };
            play(day(number), first_legal).history().take(10).map(|ply| ply.mv).collect::<Vec<_>>()
        });
        assert!(openings.collect::<HashSet<_>>().len() >= 27);
    }
}

#[test]
fn a_name_is_any_short_visible_line() {
    let read = |text: &str| text.parse::<Name>().map(|name| name.to_string());
    assert_eq!(read(" Čuđi \n Ŋŧžšá  ").as_deref(), Ok("Čuđi Ŋŧžšá"));
    assert_eq!(read("<b>'); DROP--").as_deref(), Ok("<b>'); DROP--"));
    assert_eq!(
        (read(&"ŋ".repeat(24)).is_ok(), read(&"ŋ".repeat(25))),
        (true, Err(BadName::TooLong))
    );
    assert_eq!(
        (read(" "), read("a\0"), read("a\u{202e}b")),
        (Err(BadName::Blank), Err(BadName::Invisible('\0')), Err(BadName::Invisible('\u{202e}')))
    );
    for name in (0..=u16::MAX).map(|random| Name::generated(u32::from(random) * 0x10001)) {
        assert_eq!(name.as_str().parse(), Ok(name));
    }
}

#[test]
fn a_name_has_visible_letters_in_any_script_and_no_tower_of_accents() {
    let scotland = "\u{1f3f4}\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    let flagged = format!("Catrìona NicDhòmhnaill {scotland}");
    for name in [
        &flagged,
        "Nguye\u{302}\u{303}n",
        "علی\u{200c}رضا",
        "ශ්\u{200d}රී",
        "Bo ❤\u{fe0f}",
        &"a\u{301}\u{302}\u{303}\u{20dd}".repeat(2),
        "Al 🏳\u{fe0f}\u{200d}🌈",
    ] {
        assert_eq!(name.parse::<Name>().map(|name| name.to_string()).as_deref(), Ok(name));
    }
    for (name, error) in [
        ("\u{2800}", BadName::Invisible('\u{2800}')),
        ("a\u{2800}\u{2800}", BadName::Invisible('\u{2800}')),
        ("a\u{34f}", BadName::Invisible('\u{34f}')),
        ("\u{3164}", BadName::Invisible('\u{3164}')),
        ("a\u{e0067}", BadName::Invisible('\u{e0067}')),
        ("a\u{200d}\u{200d}", BadName::Invisible('\u{200d}')),
        ("\u{345}", BadName::Blank),
        ("a \u{200d}b", BadName::Invisible('\u{200d}')),
        (scotland, BadName::Blank),
        (&scotland.replace("\u{e007f}", "a"), BadName::Invisible('\u{e0067}')),
        (&scotland.replace("\u{e0067}\u{e0062}", ""), BadName::Invisible('\u{e0073}')),
        (&scotland.replace("\u{e0067}", &"\u{e0061}".repeat(3)), BadName::Invisible('\u{e0061}')),
        (&format!("a{}", "\u{301}".repeat(23)), BadName::StackedMarks),
        (&format!("a{}", "\u{301}\u{200d}".repeat(5)), BadName::StackedMarks),
        (&format!("a{}", "🐟\u{200d}".repeat(60)), BadName::TooLong),
    ] {
        assert_eq!(name.parse::<Name>(), Err(error), "{name:?}");
    }
}
