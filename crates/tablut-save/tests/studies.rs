//! Studies, and whole trees on their way between devices.

use pollster::block_on;
use tablut_save::{Backup, Change, Exercise, Folder, Shared, Stored, Study, TreeEdit, link};
use tempfile::TempDir;

const FILE: &str = include_str!("fixtures/study-v1.json");
/// The first chapter of that study. Links like it have been sent, so it is never written again.
const LINK: &str = include_str!("fixtures/link-tree-v1.txt");

fn study() -> Study {
    Study::decode(FILE.as_bytes()).unwrap()
}

fn text_of(shared: Shared) -> String {
    match shared {
        Shared::Analysis(saved) => saved.encode().unwrap(),
        Shared::Study(study) => study.encode().unwrap(),
    }
}

fn commented(mut study: Study, chapter: usize, text: &str) -> Study {
    study.chapters[chapter].game.edit(0, TreeEdit::Comment(text.into()));
    study
}

#[test]
fn a_study_comes_whole_through_its_file_and_its_link() {
    assert_eq!(study().chapters[1].exercise, Some(Exercise::PlayOut("step-3".parse().unwrap())));
    let link = format!("Try this (https://example.org/{}).", link::of_study(&study()));
    let pretty = serde_json::to_string_pretty(&FILE.parse::<serde_json::Value>().unwrap()).unwrap();
    for text in [FILE, &link, &format!("\u{feff}\r\n{}", pretty.replace('\n', "\r\n"))] {
        assert_eq!(text_of(Shared::read(text).unwrap().unwrap()), FILE.trim_end());
    }
    let about_backups = commented(study(), 0, "tablut-backup").encode().unwrap();
    assert!(Shared::read(&about_backups).unwrap().is_ok());
}

#[test]
fn a_link_carries_a_whole_tree_and_a_bare_game_keeps_its_short_one() {
    let chapter = study().chapters.remove(0).game;
    for link in [LINK, &link::of_game(&chapter)] {
        assert_eq!(text_of(Shared::read(link).unwrap().unwrap()), chapter.encode().unwrap());
    }
    let bare = link::of_game(&study().chapters[1].game);
    assert!(bare == "#tafl=1&variant=brandubh" && Shared::read(&bare).is_none());
}

#[test]
fn a_bad_link_or_file_names_its_cause() {
    let link = link::of_study(&study());
    let mut long = study();
    long.chapters = vec![long.chapters[1].clone(); Study::MOST_CHAPTERS + 1];
    let huge = commented(study(), 0, &"a".repeat(5 << 20));
    for (text, cause) in [
        (link[..link.len() - 20].to_owned(), "cut short"),
        (link[..40].to_owned() + &link[48..], "has been changed"),
        (link::of_study(&huge), "4 MiB"),
        (long.encode().unwrap(), "at most 64 chapters"),
        (FILE.replace("\"version\":1", "\"version\":2"), "newer version"),
        (FILE.replace("c3-c4", "c3-d4"), "c3-d4 is illegal"),
        (FILE[..200].to_owned(), "EOF"),
    ] {
        let error = Shared::read(&text).unwrap().unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_study_that_comes_again_is_kept_once_and_always_opens_as_it_was_sent() {
    let directory = TempDir::new().unwrap();
    let folder = Folder(directory.path().to_owned());
    let (fuller, mut corrected) = (commented(study(), 1, "More."), commented(study(), 1, "More."));
    corrected.chapters[0].game.edit(2, TreeEdit::Promote);
    let states =
        [(study(), 1), (study(), 1), (fuller.clone(), 1), (corrected.clone(), 2), (corrected, 2)];
    for (state, count) in states {
        let (opened, change) = block_on(Shared::Study(state.clone()).adopt(&folder)).unwrap();
        assert_eq!(
            text_of(opened).split_once("chapters").unwrap().1,
            state.encode().unwrap().split_once("chapters").unwrap().1
        );
        change.iter().for_each(|change| _ = folder.save(change).unwrap());
        assert_eq!(block_on(Study::load_all(&folder)).unwrap().0.len(), count);
    }

    let text = block_on(Backup::write(&folder)).unwrap().0;
    assert!(Shared::read(&text).is_none());
    let other = Folder(directory.path().join("other"));
    let merge = block_on(Backup::read(&text).unwrap().merge(&other)).unwrap();
    let texts: Vec<_> = merge.changes.iter().map(Change::text).collect();
    assert!(merge.studies == 2 && texts.contains(&&*fuller.encode().unwrap()));
}

#[test]
fn two_windows_keep_each_others_changes_to_a_study() {
    let mut ours = commented(study(), 0, "Ours.");
    ours.chapters.pop();
    let mut theirs = Study { name: "Theirs".into(), ..study() };
    theirs.chapters[0].exercise = None;
    theirs.put(None, tablut_save::SavedGame { seed: 3, ..theirs.chapters[1].game.clone() });
    let text = Change::new(Some(&study()), &ours).apply(Some(theirs.encode().unwrap().as_bytes()));
    let merged = Study::decode(text.unwrap().as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(merged.chapters.iter().map(|it| it.game.seed)), [1, 3]);
    let first = &merged.chapters[0];
    assert_eq!(
        (&*merged.name, first.exercise, &*first.game.comments[&0]),
        ("Theirs", None, "Ours.")
    );
}
