//! Keeps the editor's position until it is analysed or discarded, however the editor is left.

use tablut_save::{Stored, find_draft};
use tablut_session::GameEvent;
use tafl_coach::Draft;

use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeptDraft>()
        .add_route(Route::ResumeDraft, offer)
        .add_route(Route::ConfirmDiscardDraft, confirm_discarding)
        .add_systems(Update, follow_editor.in_set(Step::Effects));
}

const THUMBNAIL: f32 = 120.0;

#[derive(Resource, Default)]
struct KeptDraft {
    /// The position in the open editor is the stored one.
    is_current: bool,
    /// One that was left on an earlier visit.
    earlier: Option<Draft>,
    reading: ReadTask<Option<Draft>>,
}

fn follow_editor(
    mut events: MessageReader<SessionEvent>,
    (session, mut kept, mut saver): (Res<Session>, ResMut<KeptDraft>, ResMut<Saver>),
    (mut navigator, mut notices): (ResMut<Navigator>, ResMut<Notices>),
    (mut redraw, mut edits): (ResMut<Redraw>, Local<u64>),
) {
    // Only finishing the position makes an edit while the editor is open.
    let is_finished = std::mem::replace(&mut *edits, session.edits()) != session.edits();
    for event in events.read() {
        match (event.0, session.draft()) {
            (GameEvent::ActivityBegan, Some(_)) => {
                kept.reading.start(&saver, |store| async move { find_draft(&store).await })
            }
            (_, Some(draft)) if session.is_draft_changed() || kept.is_current => {
                saver.save(None, draft);
                kept.is_current = true;
            }
            (_, Some(_)) => {}
            _ if !std::mem::take(&mut kept.is_current) => {}
            _ if is_finished && session.is_analysis() => discard(&mut saver),
            (GameEvent::Started, _) => {}
            _ => notices.push_news(t!("editor-kept")),
        }
    }
    let found = kept.reading.poll(&mut redraw).and_then(Result::ok).flatten();
    if let Some((earlier, draft)) = found.zip(session.draft())
        && !earlier.has_position_of(draft)
        && navigator.current() == Route::Editor
    {
        kept.earlier = Some(earlier);
        navigator.open(Route::ResumeDraft);
    }
}

fn discard(saver: &mut Saver) {
    saver.storage.remove(Draft::KEY_PREFIX.to_owned());
}

fn offer(mut modals: Modals, mut kept: ResMut<KeptDraft>, mut requests: ResMut<Requests>) {
    let Some(earlier) = &kept.earlier else { return };
    let modal = Modal::new(label!("editor-resume-title"), 340.0)
        .confirm(label!("editor-resume-no"), label!("editor-resume-yes"));
    let is_accepted = modals.show(modal, |ui, _| {
        widgets::prose(ui, &t!("editor-resume"));
        let row = widgets::row_of_height(ui, THUMBNAIL);
        let picture = Rect::from_center_size(row.center(), Vec2::splat(THUMBNAIL));
        thumbnail(ui, picture, &earlier.variant, &earlier.board);
    });
    if is_accepted {
        requests.extend(kept.earlier.take().map(|draft| Request::Edit(draft.into())));
        modals.navigator.back();
    }
}

fn confirm_discarding(
    mut modals: Modals,
    (mut kept, mut saver): (ResMut<KeptDraft>, ResMut<Saver>),
    mut requests: ResMut<Requests>,
) {
    let modal = Modal::new(label!("editor-discard-title"), 340.0)
        .confirm_danger(label!("delete-no"), label!("editor-discard-yes"));
    if modals.show(modal, |ui, _| widgets::prose(ui, &t!("editor-discard"))) {
        discard(&mut saver);
        kept.is_current = false;
        requests.push(Request::CancelEdit);
        modals.navigator.close_dialogs();
    }
}
