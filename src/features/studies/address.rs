//! The address of a chapter names its study and its place in it.

use tablut_save::Stored;

use super::{commands::StudyCommand, store::Studies};
use crate::{platform::HistoryEvent, shell::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Step::Decide))
        .add_systems(Update, record.in_set(Step::Annotate));
}

/// `wanted` waits for the studies to be read.
fn open(
    mut events: MessageReader<HistoryEvent>,
    (mut studies, mut navigator): (ResMut<Studies>, ResMut<Navigator>),
    mut wanted: Local<Option<StudyCommand>>,
    mut commands: MessageWriter<StudyCommand>,
) {
    for event in events.read() {
        let HistoryEvent::Open(address) = event else { continue };
        let is_open = navigator.is_activity_at(address);
        if let [kind @ ("study" | "study-moves"), key, number] =
            address.split('/').collect::<Vec<_>>()[..]
            && let Ok(number @ 1..) = number.parse::<usize>()
            && !is_open
        {
            (studies.selected, studies.is_stale) = ((key.to_owned(), None), true);
            let command = if kind == "study" { StudyCommand::Open } else { StudyCommand::Edit };
            *wanted = Some(command(number - 1));
        }
    }
    if let Some(command) = wanted.take_if(|_| !studies.is_reading()) {
        let count = studies.selected().map_or(0, |study| study.chapters.len());
        match command {
            StudyCommand::Open(index) | StudyCommand::Edit(index) if index < count => {
                _ = commands.write(command)
            }
            _ => navigator.open(Route::Studies),
        }
    }
}

fn record(session: Res<Session>, studies: Res<Studies>, mut navigator: ResMut<Navigator>) {
    if let Some((study, index)) = studies.open_chapter().filter(|_| session.chapter().is_some()) {
        let kind = if session.is_analysis() { "study-moves" } else { "study" };
        navigator.activity_address = format!("{kind}/{}/{}", study.key(), index + 1);
    }
}
