//! No input may make a reader panic, and whatever is read must read back from how it is written.
#![no_main]

use std::{fmt::Display, str::FromStr};

use tablut_save::{
    Attempt, Backup, Change, CurrentGame, Identity, Progress, SavedGame, Settings, Shared, Stored,
    Study, link,
};
use tafl_rules::{Board, Game, Move, Reader, Reading, Record, Square, Variant};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stored::<SavedGame>(bytes);
    stored::<Study>(bytes);
    stored::<Settings>(bytes);
    stored::<CurrentGame>(bytes);
    stored::<Attempt>(bytes);
    stored::<Identity>(bytes);
    stored::<Progress>(bytes);
    tafl_engine::Net::read(bytes).ok();
    let Ok(text) = Record::decode(bytes) else { return };
    Backup::read(&text).ok();
    if let Some(Ok(Shared::Study(study))) = Shared::read(&text) {
        study.chapters.iter().for_each(|it| _ = (it.game.tree().passages(), it.game.export()));
        Shared::read(&link::of_study(&study)).expect("a link").expect("a good link");
    }
    Change::from_json(&text).map(|change| change.apply(Some(bytes)));
    Record::decode_lines(bytes).into_iter().flatten().for_each(drop);
    notation::<Square>(&text);
    notation::<Move>(&text);
    notation::<Board>(&text);
    notation::<Variant>(&text);
    record(&text);
    if let Some(Ok(game)) = link::read(&text) {
        let again = link::read(&link::fragment(&game)).expect("a link").expect("a good link");
        assert_eq!(summary(&again), summary(&game));
    }
});

fn stored<T: Stored>(bytes: &[u8]) {
    if let Ok(value) = T::decode(bytes) {
        let text = value.encode().unwrap();
        assert_eq!(T::decode(text.as_bytes()).unwrap().encode().unwrap(), text);
    }
}

fn notation<T: FromStr + Display + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert!(value.to_string().parse().ok().as_ref() == Some(&value), "{value}");
    }
}

fn record(text: &str) {
    let fallback = Game::new(Variant::tablut());
    Record::read_without_repetition(text, &fallback).ok();
    let reader = Reader::new(fallback.clone());
    let entries = Record::split(text).unwrap_or_default();
    let records = entries.iter().flat_map(|entry| match reader.read(&entry.text) {
        Reading::Whole(record) | Reading::Assumed(record) | Reading::Partial(record, _) => {
            vec![record]
        }
        Reading::Ambiguous(records) => records,
        _ => Vec::new(),
    });
    for record in records {
        record.replays_in_opentafl();
        let written = record.to_string();
        let again =
            Record::read(&written, &fallback).unwrap_or_else(|error| panic!("{error}\n{written}"));
        assert_eq!(summary(&again.game), summary(&record.game), "{written}");
        assert!(again.comments.len() == record.comments.len(), "{written}");
    }
}

fn summary(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let position = game.position();
    (
        position.variant().clone(),
        position.hash(),
        position.plies(),
        game.nodes().len(),
        game.result(),
    )
}
