//! Two windows change one record, each from the state that it last saw.

use std::fs;

use chrono::DateTime;
use pollster::block_on;
use tablut_save::{
    Attempt, Backup, Change, DailyTag, Folder, Identity, Posting, Progress, SavedGame, Settings,
    Solved, Stored, Theme, View,
};
use tafl_daily::Daily;
use tempfile::TempDir;

/// What is stored after `first` and then `stale` have each changed `base`.
fn merged<R: Stored + Clone>(base: &R, first: impl Fn(&mut R), stale: impl Fn(&mut R)) -> R {
    let directory = TempDir::new().unwrap();
    let save = |change: &dyn Fn(&mut R)| {
        let mut record = base.clone();
        change(&mut record);
        Folder(directory.path().to_owned()).save(&Change::new(Some(base), &record)).unwrap()
    };
    save(&first);
    R::decode(save(&stale).as_bytes()).unwrap()
}

fn identity(secret: u128) -> Identity {
    Identity::new(secret, "Wary Otter".parse().unwrap())
}

fn post(identity: &mut Identity) {
    identity.token_mut(&identity.own().secret.clone()).has_posted = true;
}

fn attempt(seed: u32, posting: Posting) -> Attempt {
    let tag = DailyTag { daily: Daily::FIRST, counted: true };
    let mut game = SavedGame::of_daily(DateTime::UNIX_EPOCH, seed, tag);
    game.game.resign(tag.daily.side()).unwrap();
    Attempt { daily: tag.daily, game, posting, token: None }
}

#[test]
fn each_window_changes_only_its_own_settings() {
    let stored =
        merged(&Settings::default(), |it| it.theme = Theme::Birka, |it| it.view = View::ThreeD);
    assert_eq!(stored, Settings { theme: Theme::Birka, view: View::ThreeD, ..Settings::default() });
}

#[test]
fn a_rename_in_an_old_window_keeps_the_post_and_is_sent() {
    let stored = merged(&identity(1), post, |it| it.rename("Čuđi".parse().unwrap()));
    assert!(stored.has_posted() && stored.is_name_unsent() && stored.name.as_str() == "Čuđi");
}

#[test]
fn of_two_made_up_tokens_the_second_is_kept_only_if_it_was_used() {
    let secrets = |stale: fn(&mut Identity)| {
        let stored = merged(&identity(2), |it| *it = identity(1), stale);
        stored.tokens().iter().map(|token| token.secret.parse().unwrap()).collect::<Vec<u8>>()
    };
    assert_eq!((secrets(|_| {}), secrets(post)), (vec![1], vec![1, 2]));
}

#[test]
fn an_old_window_takes_no_post_back_and_brings_no_deleted_one_again() {
    use Posting::*;
    for (base, first, stale, expected) in [
        (Unasked, Posted, Queued, Posted),
        (Unasked, Posted, Unasked, Posted),
        (Queued, Unasked, Queued, Unasked),
        (Queued, Posted, Unasked, Unasked),
    ] {
        let stored = merged(
            &attempt(1, base),
            |it| it.posting = first.clone(),
            |it| it.posting = stale.clone(),
        );
        assert_eq!(stored.posting, expected);
    }
}

#[test]
fn help_in_one_window_is_not_forgotten_in_another() {
    let progress = merged(&Progress::default(), |it| it.note_help("a"), |it| it.solve("a"));
    assert_eq!((progress.puzzles["a"], progress.helped.len()), (Solved::Helped, 0));

    let mut game = attempt(1, Posting::Unasked).game;
    game.game = Daily::start().into();
    let play = |it: &mut SavedGame| it.game = it.game.after_moves("e3-h3").unwrap();
    let stored = merged(&game, |it| it.used_hint = true, play);
    assert!(stored.used_hint && stored.game.position().plies() == 1);
}

#[test]
fn a_record_that_a_newer_version_has_written_meanwhile_is_left_alone() {
    let directory = TempDir::new().unwrap();
    let (folder, newer) = (Folder(directory.path().to_owned()), r#"{"version":2}"#);
    folder.write(Settings::KEY, newer).unwrap();
    let error = folder.save(&Change::new(None, &Settings::default())).unwrap_err();
    assert!(error.contains("newer version"));
    assert_eq!(fs::read_to_string(folder.0.join("settings.json")).unwrap(), newer);
}

#[test]
fn the_added_fields_and_an_unfinished_change_of_version_1_open_whole() {
    fn is_whole<R: Stored>(text: &str) -> R {
        let record = R::decode(text.as_bytes()).unwrap();
        assert_eq!(record.encode().unwrap(), text.trim());
        record
    }
    assert_eq!(
        is_whole::<Identity>(include_str!("fixtures/identity-tokens-v1.json")).tokens().len(),
        2
    );
    assert!(is_whole::<Attempt>(include_str!("fixtures/attempt-token-v1.json")).token.is_some());
    assert_eq!(
        is_whole::<Progress>(include_str!("fixtures/progress-helped-v1.json")).helped.len(),
        1
    );
    assert!(
        is_whole::<SavedGame>(include_str!("fixtures/analysis-played-v1.json")).played.is_some()
    );

    let change = Change::from_json(include_str!("fixtures/change-v1.json")).unwrap();
    let stored = change.apply(Some(br#"{"version":1,"theme":"birka"}"#)).unwrap();
    let expected =
        Settings { theme: Theme::Birka, trust_small_squares: true, ..Settings::default() };
    assert_eq!(Settings::decode(stored.as_bytes()).unwrap(), expected);
}

#[test]
fn a_stored_name_stays_even_if_it_would_be_refused_today() {
    let name = format!("a{}", "\u{301}".repeat(23));
    let text = identity(1).encode().unwrap().replace("Wary Otter", &name);
    assert_eq!(Identity::decode(text.as_bytes()).unwrap().name.as_str(), name);
}

#[test]
fn a_merged_daily_keeps_the_token_of_the_device_that_played_it() {
    let device = |secret, attempt: Attempt| {
        let (directory, mut identity) = (TempDir::new().unwrap(), identity(secret));
        let folder = Folder(directory.path().to_owned());
        post(&mut identity);
        folder.save(&Change::new(None, &identity)).unwrap();
        folder.save(&Change::new(None, &attempt)).unwrap();
        (directory, folder)
    };
    let backup =
        |folder: &Folder| Backup::read(&block_on(Backup::write(folder)).unwrap().0).unwrap();
    // Another game of that day, and then the same one.
    for ours in [attempt(2, Posting::Posted), attempt(1, Posting::Unasked)] {
        let ((_first, there), (_second, here)) =
            (device(1, attempt(1, Posting::Posted)), device(2, ours));
        for (from, to) in [(&there, &here), (&here, &there)] {
            let merge = block_on(backup(from).merge(to)).unwrap();
            merge.changes.iter().for_each(|change| _ = to.save(change).unwrap());
            let merged = backup(to);
            let (identity, attempt) = (merged.identity.unwrap(), &merged.attempts[0]);
            assert_eq!((identity.tokens().len(), attempt.game.seed), (2, 1));
            assert_eq!(
                (attempt.secret(&identity).parse(), &attempt.posting),
                (Ok(1), &Posting::Posted)
            );
        }
    }
}
