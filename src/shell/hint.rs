//! A hint shows a piece, and at a second request its move. The screen's feature finds that move.

use tafl_rules::Move;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_shortcut('i', || t!("hint"), Callback::system(request_hint))
        .add_systems(Update, clear.run_if(on_message::<SessionEvent>).in_set(Step::Sync))
        .add_systems(Update, annotate.in_set(Step::Annotate))
        .add_systems(EguiPrimaryContextPass, announce.in_set(UiStep::Toolbar));
}

#[derive(Resource, Default)]
pub struct Hint {
    /// How often it has been asked for in this position.
    pub requests: u8,
    pub mv: Option<Move>,
    /// Why that move is good.
    reason: Option<String>,
}

impl Hint {
    /// Whether another request would show anything more.
    pub fn has_more(&self, session: &Session) -> bool {
        session.can_hint() && self.requests < 2
    }

    /// The button of an exercise.
    pub fn button(&self, ui: &Ui, rect: Rect, session: &Session, commands: &mut Commands) {
        let label = if self.requests == 0 { label!("hint") } else { label!("hint-show-move") };
        let label = Label { id: "hint".into(), ..label };
        if widgets::styled_button(ui, rect, label, ButtonStyle::Plain, self.has_more(session)) {
            commands.run_system_cached(request_hint);
        }
    }

    /// `offers_more` is for where no button says that a second request shows the move.
    pub fn text(&self, offers_more: bool) -> Option<String> {
        Some(match self.mv {
            Some(mv) if self.requests > 1 => {
                sentences([Some(t!("hint-move", move = mv)), self.reason.clone()])
            }
            Some(mv) if offers_more => t!("hint-piece-and-offer", square = mv.from),
            Some(mv) => t!("hint-piece", square = mv.from),
            None if self.requests > 0 => t!("hint-searching"),
            None => return None,
        })
    }
}

pub fn request_hint(
    session: Res<Session>,
    mut hint: ResMut<Hint>,
    mut announcer: ResMut<Announcer>,
) {
    match session.can_hint() {
        true => hint.requests = hint.requests.saturating_add(1),
        false => announcer.say(t!("hint-unavailable")),
    }
}

fn clear(mut hint: ResMut<Hint>) {
    *hint = default();
}

fn annotate(
    mut hint: ResMut<Hint>,
    session: Res<Session>,
    mut annotations: ResMut<Annotations>,
    mut language: Local<Option<tablut_text::Language>>,
) {
    if language.replace(tablut_text::language()) != *language {
        hint.reason = None;
    }
    if let Some(mv) = hint.mv {
        hint.reason.get_or_insert_with(|| tafl_coach::hint_reason(session.playable(), mv));
        (annotations.piece, annotations.arrow) = (Some(mv.from), (hint.requests > 1).then_some(mv));
    }
}

fn announce(hint: Res<Hint>, mut announcer: ResMut<Announcer>) {
    announcer.say_on_appearing(hint.text(true).unwrap_or_default());
}
