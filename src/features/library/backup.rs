//! Exports everything on the device to one file, and merges such a file in.

use tablut_save::{Backup, Merge, Settings, Stored};

use super::{games::Library, results::CountedResults};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ExportBackup>()
        .add_message::<MergeBackup>()
        .init_resource::<LeftOut>()
        .add_route(Route::Backup, draw)
        .add_systems(Update, (export, merge).in_set(Step::Io));
}

/// How many records the last export could not open.
#[derive(Resource, Default)]
struct LeftOut(usize);

#[derive(Message)]
struct ExportBackup;

#[derive(Message)]
pub struct MergeBackup(pub Backup);

fn draw(
    mut pages: Pages,
    device: Res<Device>,
    (left_out, saver): (Res<LeftOut>, Res<Saver>),
    mut exports: MessageWriter<ExportBackup>,
    mut files: MessageWriter<FileRequest>,
) {
    let warning = (left_out.0 > 0).then(|| t!("backup-left-out", count = left_out.0));
    pages.show(library_page::page(), |ui, _| {
        widgets::prose(ui, &t!("backup-about"));
        widgets::note(ui, &t!("backup-secret"));
        if device.may_clear_storage {
            widgets::status_note(ui, &t!("backup-not-persistent"), true);
        }
        if saver.has_failed() {
            widgets::status_note(ui, &t!("backup-unsaved"), true);
        }
        if let Some(text) = &warning {
            widgets::status_note(ui, text, true);
        }
        let [export, merge] = halves(widgets::row(ui));
        exports.write_batch(
            widgets::button(ui, export, label!("backup-export")).then_some(ExportBackup),
        );
        files.write_batch(
            widgets::button(ui, merge, label!("backup-merge")).then_some(FileRequest::OpenFile),
        );
    });
}

fn export(
    mut exports: MessageReader<ExportBackup>,
    mut reading: Local<ReadTask<(String, usize)>>,
    (mut left_out, mut announcer): (ResMut<LeftOut>, ResMut<Announcer>),
    (mut saver, mut identity, clock): (ResMut<Saver>, ResMut<PlayerIdentity>, Res<WallClock>),
    mut files: MessageWriter<FileRequest>,
    mut navigator: ResMut<Navigator>,
    mut redraw: ResMut<Redraw>,
) {
    if exports.read().count() > 0 {
        // With the token in the file, another device posts these Dailies as this one would.
        identity.update(&mut saver, |_| {});
        reading.start(&saver, |store| async move { Backup::write(&store).await });
    }
    match reading.poll(&mut redraw) {
        Some(Ok((text, count))) => {
            let name =
                format!("tablut-{}.json", clock.get().with_timezone(&chrono::Local).date_naive());
            files.write(FileRequest::SaveFile { name, text });
            left_out.0 = count;
            if count > 0 {
                announcer.say(t!("backup-left-out", count));
            }
        }
        Some(Err(cause)) => navigator.report_error(t!("backup-export-failed", cause)),
        None => {}
    }
}

fn merge(
    mut backups: ResMut<Messages<MergeBackup>>,
    mut reading: Local<ReadTask<(Backup, Merge)>>,
    (mut saver, session, mut requests): (ResMut<Saver>, Res<Session>, ResMut<Requests>),
    (mut preferences, mut progress, mut identity): (
        ResMut<Preferences>,
        ResMut<LearningProgress>,
        ResMut<PlayerIdentity>,
    ),
    (mut library, mut results): (ResMut<Library>, ResMut<CountedResults>),
    mut attempts: MessageWriter<AttemptsImported>,
    mut navigator: ResMut<Navigator>,
    mut redraw: ResMut<Redraw>,
) {
    for MergeBackup(backup) in backups.drain() {
        reading.start(&saver, |store| async move {
            backup.merge(&store).await.map(|merge| (backup, merge))
        });
    }
    let (backup, merge) = match reading.poll(&mut redraw) {
        Some(Ok(merged)) => merged,
        Some(Err(cause)) => return navigator.report_error(t!("backup-merge-failed", cause)),
        None => return,
    };
    merge.changes.into_iter().for_each(|change| saver.apply(change, true));
    let mut report =
        vec![t!("backup-merged", games = merge.games.len(), dailies = merge.attempts.len())];
    report.extend((merge.studies > 0).then(|| t!("backup-merged-studies", count = merge.studies)));
    let before = progress.clone();
    backup.progress.iter().for_each(|other| progress.merge(other));
    if (&before.lessons, &before.puzzles) != (&progress.lessons, &progress.puzzles) {
        report.push(t!("backup-merged-progress"));
    }
    match backup.settings.filter(|settings| *settings != preferences.0) {
        Some(settings) if preferences.0 == Settings::default() => {
            preferences.0 = settings;
            report.push(t!("backup-settings-taken"));
        }
        Some(_) => report.push(t!("backup-settings-kept")),
        None => {}
    }
    if let Some(merged) = merge.identity {
        report.extend(
            merged
                .has_posted()
                .then(|| t!("backup-merged-identity", name = merged.name.to_string())),
        );
        identity.0 = merged;
    }
    navigator.report_success(sentences(report));
    attempts.write(AttemptsImported(merge.attempts));
    let open = merge.games.into_iter().find(|saved| saved.key() == session.own().key());
    requests.extend(open.map(|saved| Request::ReplaceOwn(saved.into())));
    (library.wanted, results.is_stale) = (Some(0), true);
}
