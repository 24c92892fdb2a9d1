//! Fields that a record has only once the player has used them.

use tablut_save::{
    Backup, Change, Folder, Identity, Mistakes, Progress, SavedGame, Settings, Stored, link,
};
use tafl_rules::{Declaration, Game, Side};

fn read_and_write<R: Stored>(text: &str) -> R {
    let record = R::decode(text.as_bytes()).unwrap();
    assert_eq!(record.encode().unwrap(), text.trim_end());
    record
}

#[test]
fn house_rules_are_kept_in_the_settings() {
    let settings: Settings = read_and_write(include_str!("fixtures/settings-house-rules-v1.json"));
    assert_eq!(settings.house_rules.unwrap().name(), "House rules");
}

#[test]
fn only_a_renaming_changes_the_name_of_a_game() {
    let named: SavedGame = read_and_write(include_str!("fixtures/game-named-v1.json"));
    let called = |name: &str| SavedGame { name: Some(name.into()), ..named.clone() };
    let after = |ours: SavedGame, base| ours.merge_onto(base, named.clone()).name.unwrap();
    assert_eq!(after(called("An older name"), None), "Club final");
    assert_eq!(after(SavedGame { name: None, ..named.clone() }, None), "Club final");
    assert_eq!(after(called(""), Some(&named)), "");
}

#[test]
fn a_merge_keeps_retried_puzzles_and_the_steps_of_unfinished_lessons() {
    let theirs: Progress = read_and_write(include_str!("fixtures/progress-retried-v1.json"));
    let mut ours = Progress::default();
    ours.reach_step("moving", 3);
    ours.reach_step("capturing", 1);
    ours.merge(&theirs);
    assert_eq!([ours.is_failed("a"), ours.is_failed("b")], [false, true]);
    assert_eq!(ours.steps, theirs.steps);
}

#[test]
fn a_backup_brings_its_name_to_a_game_that_has_none() {
    let named: SavedGame = read_and_write(include_str!("fixtures/game-named-v1.json"));
    let directory = tempfile::TempDir::new().unwrap();
    let folder = Folder(directory.path().to_owned());
    folder.save(&Change::new(None, &SavedGame { name: None, ..named.clone() })).unwrap();
    let backup = Backup { games: vec![named.clone()], ..Backup::default() };
    for change in pollster::block_on(backup.merge(&folder)).unwrap().changes {
        folder.save(&change).unwrap();
    }
    let stored = pollster::block_on(SavedGame::find(&folder, &named.key())).unwrap().unwrap();
    assert_eq!(stored.name, named.name);
}

#[test]
fn a_backup_restores_a_damaged_game_beside_it_once() {
    let game: SavedGame = read_and_write(include_str!("fixtures/game-named-v1.json"));
    let directory = tempfile::TempDir::new().unwrap();
    let folder = Folder(directory.path().to_owned());
    folder.write(&game.key(), "{\"version\":1,\"sta").unwrap();
    let backup = Backup { games: vec![game.clone()], ..Backup::default() };
    let merge = || pollster::block_on(backup.merge(&folder)).unwrap();
    let first = merge();
    first.changes.iter().for_each(|change| _ = folder.save(change).unwrap());
    let [restored] = &first.games[..] else { panic!("{first:?}") };
    assert!(restored.key() != game.key() && restored.includes(&game) && merge().games.is_empty());
}

#[test]
fn an_ending_off_the_board_is_kept_in_a_game_its_analysis_and_its_link() {
    let text = include_str!("fixtures/game-timeout-v1.json");
    let saved: SavedGame = read_and_write(text);
    assert_eq!(saved.game.declared(), Some(Declaration::Timeout(Side::Attackers)));
    let mut analysis = saved.to_analysis(saved.started, 1);
    analysis.game.undo();
    let analysis = SavedGame::decode(analysis.encode().unwrap().as_bytes()).unwrap();
    assert_eq!(analysis.as_played().result(), saved.game.result());

    for ending in
        [saved.game.declared().unwrap(), Declaration::AgreedDraw, Declaration::Win(Side::Attackers)]
    {
        let mut game = Game::from(saved.game.position().clone());
        game.declare(ending).unwrap();
        assert_eq!(link::read(&link::fragment(&game)).unwrap().unwrap().declared(), Some(ending));
    }

    // As the release stored a draw that it had imported.
    let released = text
        .replace(r#""declared":{"timeout":"attackers"},"#, "")
        .replace(r#""tags":[]"#, r#""tags":[["result","0"]]"#);
    let drawn = SavedGame::decode(released.as_bytes()).unwrap();
    assert_eq!(drawn.game.declared(), Some(Declaration::AgreedDraw));
}

#[test]
fn a_game_keeps_its_clock_and_the_settings_the_next_one() {
    let game: SavedGame = read_and_write(include_str!("fixtures/game-clock-v1.json"));
    let settings: Settings = read_and_write(include_str!("fixtures/settings-clock-v1.json"));
    assert_eq!(
        (game.clock.unwrap().left_ms.attackers, settings.clock.unwrap().increment_s),
        (171_500, 2)
    );
}

#[test]
fn a_token_from_another_device_stays_the_own_one_through_a_merge() {
    let online: Identity = read_and_write(include_str!("fixtures/identity-online-v1.json"));
    let mut adopted = online.clone();
    adopted.adopt("other", "Calm Elk".parse().unwrap());
    let mut stored = online.clone();
    stored.token_mut(&online.own().secret).online_until_ms = Some(9);
    let merged = adopted.merge_onto(Some(&online), stored);
    let tokens = merged.tokens().iter().map(|token| (token.secret.len(), token.online_until_ms));
    assert_eq!(
        (Vec::from_iter(tokens), merged.name.as_str()),
        (vec![(5, Some(0)), (32, Some(9))], "Calm Elk")
    );
}

#[test]
fn a_game_keeps_its_step_beside_the_nearest_level_and_an_online_one_the_players_side() {
    let game: SavedGame = read_and_write(include_str!("fixtures/game-step-v1.json"));
    assert_eq!((game.matchup.step.number(), game.own_side()), (12, Some(Side::Defenders)));
    assert!(game.export().tags.contains(&("attackers".into(), "Computer (Step 12)".into())));
    let online: SavedGame = read_and_write(include_str!("fixtures/game-online-side-v1.json"));
    assert_eq!(online.own_side(), Some(Side::Defenders));
}

#[test]
fn a_games_mistakes_outlast_a_window_that_lacks_them_and_become_exercises() {
    let reviewed: SavedGame = read_and_write(include_str!("fixtures/game-mistakes-v1.json"));
    let unaware = SavedGame { mistakes: Vec::new(), ..reviewed.clone() };
    assert_eq!(unaware.merge_onto(None, reviewed.clone()).mistakes, reviewed.mistakes);

    let won = SavedGame { matchup: reviewed.matchup.swapped(), ..reviewed.clone() };
    let mistakes = Mistakes::of(&[reviewed.clone(), won]);
    let weakness = tablut_save::Weakness { cause: tafl_coach::Cause::SoldierLost, games: 1 };
    assert_eq!((mistakes.lost_games, &mistakes.weaknesses[..]), (1, &[weakness][..]));
    let chapter = &mistakes.study(reviewed.started).chapters[0].game;
    assert_eq!(chapter.tree().next_move(0), "f5-f4".parse().ok());
    assert!(chapter.comments[&0].starts_with("You played e3-a3 here."));
}

#[test]
fn the_editors_position_is_kept_though_it_is_not_valid() {
    let draft: tafl_coach::Draft = read_and_write(include_str!("fixtures/draft-v1.json"));
    assert!(draft.position().is_err() && draft.to_move == Side::Attackers);
}

#[test]
fn a_chosen_language_is_kept_in_the_settings() {
    let settings: Settings = read_and_write(include_str!("fixtures/settings-language-v1.json"));
    assert_eq!(settings.language.as_deref(), Some("sv"));
}
