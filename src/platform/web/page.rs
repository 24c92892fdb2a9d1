//! The real HTML controls beside the canvas, through which a screen reader plays.

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::EguiContext;
use serde::{Deserialize, Serialize};
use tablut_save::Matchup;
use tafl_rules::{Side, Variant};
use wasm_bindgen::closure::Closure;

use super::{bindings, spoken_daily};
use crate::{
    action::Action,
    dialog::{Dialog, LastReport, OpenDialog},
    frame::{Awake, Step},
    input::Gesture,
    narration::Announcement,
    play::{GameInHand, Plan},
    study::Learn,
    words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, wake_on_command)
        .add_systems(Update, obey.in_set(Step::Input))
        .add_systems(Last, publish);
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Command {
    Enter(String),
    ReadPosition,
    NewGame { variant: String, matchup: Matchup },
    Undo,
    Resign,
    ResignAs(Side),
    Accept,
    Close,
    Rename(String),
    Daily(spoken_daily::Command),
    Learn(Learn),
    Browse(isize),
}

#[derive(Serialize, PartialEq)]
#[serde(rename_all = "camelCase")]
struct State {
    announcement: String,
    serial: u32,
    matchup: Matchup,
    variant: String,
    /// The id and the name of each game on offer.
    variants: Vec<[String; 2]>,
    question: Option<String>,
    /// The question is answered by a side, and not by yes.
    asks_who_resigns: bool,
    renaming: Option<Renaming>,
    /// Tab then stays in the canvas.
    focus_in_panels: bool,
    /// A reload would then interrupt something.
    busy: bool,
}

#[derive(Serialize, PartialEq)]
struct Renaming {
    name: String,
    problem: Option<String>,
}

fn wake_on_command(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = proxy.clone();
    bindings::on_wake(
        Closure::<dyn Fn()>::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp))
            .into_js_value(),
    );
}

/// One command a frame, so that each meets the game as the one before left it.
fn obey(
    (game, dialog): (Res<GameInHand>, Res<OpenDialog>),
    mut daily: MessageWriter<spoken_daily::Command>,
    mut actions: MessageWriter<Action>,
    mut gestures: MessageWriter<Gesture>,
    mut announcement: ResMut<Announcement>,
    mut awake: ResMut<Awake>,
) -> Result {
    let Some(json) = bindings::next_command() else { return Ok(()) };
    awake.stay();
    let action = match serde_json::from_str(&json)? {
        Command::Enter(text) => {
            match (
                text.parse(),
                text.parse().ok().filter(|&square| game.shown().board().contains(square)),
            ) {
                (Ok(mv), _) => _ = gestures.write(Gesture::Typed(mv)),
                (_, Some(square)) => announcement.say(words::spoken::reach(&game, square)),
                (Err(error), None) => announcement.say(format!("{error}.")),
            }
            None
        }
        Command::ReadPosition => {
            announcement.say(words::spoken::position(&game));
            None
        }
        Command::Rename(name) => {
            let Some(Dialog::Rename(_, page, day)) = **dialog else { return Ok(()) };
            actions.write(Action::Open(Dialog::Rename(name, page, day)));
            Some(Action::Accept)
        }
        Command::Daily(command) => {
            daily.write(command);
            None
        }
        Command::Learn(wish) => Some(Action::Learn(wish)),
        Command::Browse(step) => Some(Action::Browse(step)),
        Command::Undo if game.on_board().is_at_stake() => {
            announcement.say("There is no undo in the attempt that counts.".to_owned());
            None
        }
        Command::Undo if !game.can_undo() => {
            announcement.say("There is no move to take back.".to_owned());
            None
        }
        Command::NewGame { variant, matchup } => {
            let variant =
                Variant::by_id(&variant).unwrap_or_else(|| game.present().variant().clone());
            Some(Action::NewGame(Plan::fresh(&variant, matchup)))
        }
        Command::Undo => Some(Action::Undo),
        Command::Resign => Some(Action::Open(Dialog::Resign)),
        Command::ResignAs(side) => Some(Action::Resign(side)),
        Command::Accept => Some(Action::Accept),
        Command::Close => Some(Action::Close),
    };
    actions.write_batch(action);
    Ok(())
}

fn publish(
    (game, dialog, announcement): (Res<GameInHand>, Res<OpenDialog>, Res<Announcement>),
    report: Res<LastReport>,
    mut egui: Single<&mut EguiContext>,
    mut published: Local<Option<State>>,
) -> Result {
    let variant = game.own().game.position().variant();
    let offered = Variant::all().iter().chain((variant.id() == Variant::HOUSE).then_some(variant));
    let asks_who_resigns = matches!(**dialog, Some(Dialog::Resign)) && game.resigner().is_none();
    let state = State {
        announcement: announcement.text.clone(),
        serial: announcement.serial,
        matchup: game.own().matchup,
        variant: variant.id().to_owned(),
        variants: offered
            .map(|variant| [variant.id(), variant.name()].map(str::to_owned))
            .collect(),
        question: match &**dialog {
            Some(Dialog::NewGame(_)) if game.is_under_way() => {
                Some(words::abandon_warning(&game).to_owned())
            }
            Some(Dialog::NewGame(_)) => Some("Start a new game?".to_owned()),
            Some(Dialog::Resign) if asks_who_resigns => {
                Some(format!("Who resigns? {}", words::resign_warning(&game)))
            }
            Some(Dialog::Analyse(_)) => {
                Some(format!("Analyse this game? {}", words::ANALYSIS_WARNING))
            }
            Some(Dialog::Resign) => Some(format!("Resign? {}", words::resign_warning(&game))),
            Some(Dialog::Replace(_)) => Some(format!("Open this game? {}", words::REPLACE_WARNING)),
            Some(Dialog::DeleteEntries(_)) => Some(words::daily::DELETE_WARNING.to_owned()),
            _ => None,
        },
        asks_who_resigns,
        renaming: match &**dialog {
            Some(Dialog::Rename(name, ..)) => Some(Renaming {
                name: name.clone(),
                problem: (**report).as_ref().map(|it| it.text.clone()),
            }),
            _ => None,
        },
        focus_in_panels: dialog.is_some()
            || egui.get_mut().memory(|memory| memory.focused().is_some()),
        busy: game.is_under_way() || game.is_study() || dialog.is_some(),
    };
    if published.as_ref() != Some(&state) {
        bindings::show_state(&serde_json::to_string(&state)?);
        *published = Some(state);
    }
    Ok(())
}
