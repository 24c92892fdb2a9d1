//! The studies on this device, which of them is open, and saving them.

use bevy::window::WindowFocused;
use tablut_save::{Stored, Study};

use crate::{session::AnalysisEdited, shell::prelude::*, storage::Merged};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Studies>()
        .add_systems(OnEnter(Screen(Route::Studies)), refresh)
        .add_systems(OnEnter(Route::AddToStudy), refresh)
        .add_systems(Update, (save_chapter, read, refresh_chapter).chain().in_set(Step::Io));
}

#[derive(Resource, Default)]
pub struct Studies {
    /// The newest first. They are read when first needed.
    pub all: Vec<Study>,
    pub unreadable: usize,
    /// One that is played through and never stored.
    pub(super) unsaved: Option<Study>,
    /// The keys of the study, and of any chapter of it, that the dialogs are about.
    pub(super) selected: (String, Option<String>),
    /// The keys of the study and of the chapter on the board.
    pub(super) on_board: (String, String),
    pub(super) is_stale: bool,
    /// The chapter on the board has yet to be compared with the list.
    is_new: bool,
    reading: ReadTask<(Vec<Study>, usize)>,
}

impl Studies {
    pub(super) fn get(&self, key: &str) -> Option<&Study> {
        self.all.iter().chain(&self.unsaved).find(|study| study.key() == key)
    }

    pub(super) fn is_stored(&self, study: &Study) -> bool {
        self.unsaved.as_ref().is_none_or(|unsaved| unsaved.key() != study.key())
    }

    pub(super) fn is_reading(&self) -> bool {
        self.is_stale || self.reading.is_pending()
    }

    pub(super) fn selected(&self) -> Option<&Study> {
        self.get(&self.selected.0)
    }

    pub(super) fn selected_chapter(&self) -> Option<(&Study, usize)> {
        let study = self.selected()?;
        Some((study, study.index_of(self.selected.1.as_ref()?)?))
    }

    pub(super) fn open_chapter(&self) -> Option<(&Study, usize)> {
        let study = self.get(&self.on_board.0)?;
        Some((study, study.index_of(&self.on_board.1)?))
    }

    /// Puts a study in the list, in place of any other state of it.
    pub(super) fn insert(&mut self, study: Study) {
        match self.all.iter_mut().find(|other| other.key() == study.key()) {
            Some(other) => *other = study,
            None => self.all.insert(0, study),
        }
        // What is being read would be out of date.
        self.is_stale |= self.reading.is_pending();
        self.is_new = true;
    }
}

/// What a system needs in order to change a study.
#[derive(SystemParam)]
pub struct StudyEditor<'w> {
    pub studies: ResMut<'w, Studies>,
    saver: ResMut<'w, Saver>,
}

impl StudyEditor<'_> {
    /// Saves a new study, or a changed one. Returns whether it is within the limits.
    pub fn save(&mut self, study: Study, navigator: &mut Navigator) -> bool {
        if let Err(cause) = study.check() {
            navigator.report_error(t!("study-not-changed", cause));
            return false;
        }
        if self.studies.is_stored(&study) {
            self.saver.save(self.studies.get(&study.key()), &study);
            self.studies.insert(study);
        } else {
            self.studies.unsaved = Some(study);
        }
        true
    }

    pub fn delete(&mut self, key: &str) {
        self.saver.storage.remove(key.to_owned());
        self.studies.all.retain(|study| study.key() != key);
        self.studies.is_stale = true;
    }
}

fn refresh(mut studies: ResMut<Studies>) {
    studies.is_stale = true;
}

fn save_chapter(
    mut edits: MessageReader<AnalysisEdited>,
    session: Res<Session>,
    mut editor: StudyEditor,
    mut navigator: ResMut<Navigator>,
) {
    for AnalysisEdited(base) in edits.read().filter(|_| session.chapter().is_some()) {
        let Some(mut study) = editor.studies.get(&editor.studies.on_board.0).cloned() else {
            return;
        };
        study.put(base.as_ref(), session.on_board().clone());
        if editor.save(study, &mut navigator) {
            editor.studies.on_board.1 = session.on_board().key();
        }
    }
}

fn read(
    (mut merges, mut focus): (MessageReader<Merged>, MessageReader<WindowFocused>),
    (mut studies, saver): (ResMut<Studies>, Res<Saver>),
    (mut navigator, mut redraw): (ResMut<Navigator>, ResMut<Redraw>),
) {
    let is_merged = merges.read().filter_map(Merged::of::<Study>).count() > 0;
    let is_focused = focus.read().filter(|window| window.focused).count() > 0;
    let is_wanted = is_merged || (is_focused && !studies.all.is_empty());
    // While saving fails, a study may exist nowhere else.
    if (std::mem::take(&mut studies.is_stale) || is_wanted)
        && (studies.all.is_empty() || !saver.has_failed())
    {
        studies.reading.start(&saver, |store| async move { Study::load_all(&store).await });
    }
    match studies.reading.poll(&mut redraw) {
        Some(Ok(read)) => ((studies.all, studies.unreadable), studies.is_new) = (read, true),
        Some(Err(cause)) => navigator.report_error(t!("library-read-failed", cause)),
        None => {}
    }
}

/// Shows a new name, or what another window has changed.
fn refresh_chapter(
    mut studies: ResMut<Studies>,
    session: Res<Session>,
    (mut requests, mut notices): (ResMut<Requests>, ResMut<Notices>),
) {
    if !std::mem::take(&mut studies.is_new) || session.chapter().is_none() {
        return;
    }
    // Edits would have nowhere to go.
    if studies.get(&studies.on_board.0).is_none() {
        notices.push_back(t!("study-gone"));
        return requests.push(Request::LeaveActivity);
    }
    let (ours, stored) =
        (session.on_board(), studies.open_chapter().map(|(it, at)| &it.chapters[at].game));
    let changed = stored.filter(|stored| !stored.has_tree_of(ours) || stored.name != ours.name);
    requests.extend(changed.map(|stored| Request::Refresh(stored.clone().into())));
}
