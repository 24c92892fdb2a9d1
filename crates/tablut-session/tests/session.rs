use chrono::DateTime;
use tablut_save::{DailyTag, Exercise, Glyph, Matchup, SavedGame, Stored, Study, TreeEdit};
use tablut_session::{
    ChapterMode, GameEvent, GameSetup, Kind, Refusal, Request, Seat, Session, Verdict, text,
};
use tafl_coach::Draft;
use tafl_daily::Daily;
use tafl_engine::{Budget, Level};
use tafl_rules::{IllegalMove, Side, Variant};

const NOW: DateTime<chrono::Utc> = DateTime::UNIX_EPOCH;

fn game(matchup: Matchup) -> SavedGame {
    GameSetup::new(&Variant::tablut(), matchup).begin(NOW)
}

fn two_players() -> Session {
    let mut session = Session::new(game(Matchup::default().two_players()));
    for mv in ["e3-a3", "d1-d2"] {
        assert_eq!(play(&mut session, mv), Ok(Some(GameEvent::Moved)));
    }
    session
}

fn daily() -> Session {
    let daily =
        (0..).filter_map(|day| Daily::FIRST.offset(day)).find(|it| it.side() == Side::Defenders);
    Session::new(SavedGame::of_daily(NOW, 1, DailyTag { daily: daily.unwrap(), counted: true }))
}

fn apply(session: &mut Session, request: Request) -> Option<GameEvent> {
    session.apply(request, NOW).unwrap()
}

fn play(session: &mut Session, mv: &str) -> Result<Option<GameEvent>, Refusal> {
    session.apply(Request::Move(mv.parse().unwrap()), NOW)
}

fn reply(session: &mut Session, mv: &str, revision: u64) -> Option<GameEvent> {
    apply(session, Request::Reply { mv: mv.parse().unwrap(), revision })
}

#[test]
fn no_move_is_made_while_looking_back() {
    let mut session = two_players();
    apply(&mut session, Request::Step(-2));
    assert_eq!(play(&mut session, "e4-b4"), Err(Refusal::LookingBack));
    assert!(session.present().plies() == 2 && !session.may_select("e4".parse().unwrap()));
    apply(&mut session, Request::Show(usize::MAX));
    assert_eq!(play(&mut session, "e4-b4"), Ok(Some(GameEvent::Moved)));
}

#[test]
fn a_dialog_holds_back_the_player_but_not_the_opponent() {
    let mut session = Session::new(game(Matchup::default()));
    play(&mut session, "e3-a3").unwrap();
    session.set_board_covered(true);
    assert_eq!(reply(&mut session, "d1-d2", 1), Some(GameEvent::Moved));
    assert_eq!(play(&mut session, "e4-b4"), Err(Refusal::BoardCovered));
    apply(&mut session, Request::NewGame(GameSetup::new(&Variant::tablut(), Matchup::default())));
    assert_eq!(play(&mut session, "e3-a3"), Err(Refusal::BoardCovered));
}

#[test]
fn only_the_engine_moves_for_its_seat_and_only_in_the_position_that_it_was_given() {
    let mut session = Session::new(game(Matchup::default()));
    assert!(session.engine_request(Budget::Nodes(1)).is_none());
    play(&mut session, "e3-a3").unwrap();
    assert_eq!(session.seat(Side::Attackers), Seat::Engine(Level::Easy.into()));
    assert!(session.engine_request(Budget::Nodes(1)).is_some());
    assert_eq!(play(&mut session, "d1-d2"), Err(Refusal::NotYourTurn));
    assert_eq!(apply(&mut session, Request::Resign(Side::Attackers)), None);
    assert_eq!(reply(&mut session, "d1-d2", 0), None);
    assert_eq!(reply(&mut session, "d1-d2", 1), Some(GameEvent::Moved));
    apply(&mut session, Request::Undo);
    assert!(session.present().plies() == 0 && session.on_board().used_undo);
}

#[test]
fn the_daily_that_counts_permits_no_help_until_it_ends() {
    let mut session = daily();
    play(&mut session, "e3-a3").unwrap();
    assert_eq!(apply(&mut session, Request::Undo), None);
    let permissions = session.permissions();
    assert!(
        !(permissions.hint || permissions.threats || permissions.export || permissions.analyse)
    );

    let analysis = game(Matchup::default()).to_analysis(NOW, 2);
    apply(&mut session, Request::BeginActivity(analysis.into()));
    assert!(session.permissions().analyse && !session.own_permissions().analyse);
    apply(&mut session, Request::LeaveActivity);
    apply(&mut session, Request::Resign(Side::Defenders));
    assert!(session.kind() == Kind::Free && session.permissions().export);
}

#[test]
fn an_analysis_branches_from_the_position_shown_and_leaves_the_game_as_it_was() {
    let mut session = two_players();
    let before = session.own().encode().unwrap();
    let analysis = session.on_board().to_analysis(NOW, 2);
    apply(&mut session, Request::BeginActivity(analysis.into()));
    apply(&mut session, Request::Step(-1));
    assert_eq!(session.edits(), 0);
    assert_eq!(play(&mut session, "f1-f2"), Ok(Some(GameEvent::Moved)));
    assert_eq!((session.edits(), session.tree().nodes().len()), (1, 3));
    assert_eq!(apply(&mut session, Request::Resign(Side::Defenders)), None);
    apply(&mut session, Request::LeaveActivity);
    assert_eq!(session.on_board().encode().unwrap(), before);
}

#[test]
fn an_exercise_gets_its_replies_from_a_remote_seat_and_takes_no_move_once_solved() {
    let mut session = two_players();
    apply(&mut session, Request::BeginActivity(game(Matchup::default()).into()));
    play(&mut session, "e3-a3").unwrap();
    assert_eq!(session.seat(Side::Attackers), Seat::Remote);
    assert!(session.engine_request(Budget::Nodes(1)).is_none());
    assert_eq!(apply(&mut session, Request::Undo), None);
    assert_eq!(apply(&mut session, Request::Retract), Some(GameEvent::Undone));
    apply(&mut session, Request::MarkSolved);
    assert_eq!(play(&mut session, "e3-a3"), Err(Refusal::Solved));

    let draft = Draft::of(session.shown());
    apply(&mut session, Request::Edit(draft.into()));
    assert_eq!(play(&mut session, "e3-a3"), Err(Refusal::Editing));
    assert_eq!(session.own().game.position().plies(), 2);
}

#[test]
fn playing_on_in_an_imported_game_makes_a_copy() {
    let mut session = Session::new(SavedGame { imported: true, ..two_players().own().clone() });
    let key = session.own().key();
    assert_eq!(play(&mut session, "e4-d3"), Err(Refusal::Illegal(IllegalMove::NotStraight)));
    assert_eq!(session.own().key(), key);
    play(&mut session, "e4-b4").unwrap();
    assert!(session.own().key() != key && !session.own().imported);
}

#[test]
fn a_refusal_calls_the_kings_side_by_that_name() {
    let refusal = play(&mut two_players(), "f1-f2").unwrap_err();
    assert_eq!(text::refusal(refusal), "It is the turn of the king’s side");
}

#[test]
fn the_editor_undoes_each_change_and_cancels_back_to_its_analysis() {
    let mut session = two_players();
    let analysis = session.on_board().to_analysis(NOW, 2);
    apply(&mut session, Request::BeginActivity(analysis.clone().into()));
    apply(&mut session, Request::Step(-1));
    let first = Draft::of(session.shown());
    let brandubh = Draft::of(&tafl_rules::Position::new("brandubh".parse().unwrap()));
    for draft in [first.clone(), Draft { brush: None, ..first.clone() }] {
        apply(&mut session, Request::Edit(draft.into()));
        assert!(!session.is_draft_changed());
    }
    apply(&mut session, Request::Edit(brandubh.into()));
    assert_eq!(session.shown().board().size(), 7);
    apply(&mut session, Request::UndoEdit);
    assert!(
        session.draft().unwrap().has_position_of(&first) && session.shown().board().size() == 9
    );
    apply(&mut session, Request::CancelEdit);
    assert_eq!((session.on_board().key(), session.shown().plies()), (analysis.key(), 1));
}

#[test]
fn a_chapter_takes_its_line_and_praised_moves_and_is_played_out_against_the_engine() {
    let mut session = two_players();
    let saved = game(Matchup::default()).to_analysis(NOW, 2);
    apply(&mut session, Request::OpenChapter(saved.into(), ChapterMode::Edit));
    let notes = [
        ("e3-a3", TreeEdit::Glyph(None)),
        ("e3-b3", TreeEdit::Glyph(Some(Glyph::Good))),
        ("e3-c3", TreeEdit::Comment("Too slow.".into())),
    ];
    for (mv, edit) in notes {
        play(&mut session, mv).unwrap();
        apply(&mut session, Request::Annotate(edit));
        apply(&mut session, Request::Show(0));
    }
    let mut study = Study::new(NOW, 1, String::new());
    study.put(None, session.on_board().clone());
    let verdicts = ["e3-a3", "e3-b3", "e3-c3", "e3-d3"].map(|mv| {
        let game = tafl_rules::Game::new(Variant::tablut()).after_moves(mv).unwrap();
        Verdict::of(&study.chapters[0], game.position())
    });
    let wrong = Verdict::Wrong(Some("Too slow.".into()));
    assert_eq!(verdicts, [Verdict::Right, Verdict::Right, wrong, Verdict::Wrong(None)]);

    let step = "step-3".parse().unwrap();
    let mode = ChapterMode::Exercise(Exercise::PlayOut(step));
    apply(&mut session, Request::OpenChapter(study.chapters[0].game.clone().into(), mode));
    assert!(session.seat(Side::Attackers) == Seat::Engine(step) && !session.permissions().hint);
    assert_eq!((session.tree().nodes().len(), session.own().game.position().plies()), (0, 2));
}
