//! Imports a file of many games into the library, a batch at a time.

use std::{collections::VecDeque, time::Duration};

use chrono::{DateTime, TimeDelta, Utc};
use tablut_save::{ImportIndex, Matchup, SavedGame};
use tafl_rules::{Entry, Game, Reader, Reading, Record, Variant};
use web_time::Instant;

use super::{games::Library, import};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ImportGames>()
        .add_route(Route::BulkImport, draw.run_if(resource_exists::<Job>))
        .add_systems(
            Update,
            (begin, advance.run_if(resource_exists::<Job>)).chain().in_set(Step::Io),
        );
}

/// A batch ends after this long, so that frames keep coming.
const BATCH_TIME: Duration = Duration::from_millis(80);
const BATCH_GAMES: usize = 200;
const REFUSALS_SHOWN: usize = 3;

#[derive(Message)]
pub struct ImportGames {
    pub entries: Vec<Entry>,
    pub reader: Reader,
}

#[derive(Resource)]
struct Job {
    reader: Reader,
    unread: VecDeque<Entry>,
    total: usize,
    started: DateTime<Utc>,
    /// The next game as each of those that it fits, while the player is asked.
    choices: Vec<Record>,
    chosen: Vec<Variant>,
    batch: Vec<Record>,
    /// The task holds it while it runs.
    index: Option<ImportIndex>,
    search: ReadTask<(ImportIndex, Vec<(SavedGame, bool)>)>,
    added: usize,
    known: usize,
    refused: Vec<String>,
}

fn begin(
    mut files: ResMut<Messages<ImportGames>>,
    (job, clock): (Option<Res<Job>>, Res<WallClock>),
    mut navigator: ResMut<Navigator>,
    mut commands: Commands,
) {
    let mut is_busy = job.is_some_and(|job| !job.is_done());
    for ImportGames { entries, reader } in files.drain() {
        if std::mem::replace(&mut is_busy, true) {
            navigator.report_error(t!("import-failed", cause = t!("import-busy")));
            continue;
        }
        commands.insert_resource(Job {
            reader,
            total: entries.len(),
            unread: entries.into(),
            started: clock.get(),
            choices: Vec::new(),
            chosen: Vec::new(),
            batch: Vec::new(),
            index: None,
            search: default(),
            added: 0,
            known: 0,
            refused: Vec::new(),
        });
        navigator.close_dialogs();
        navigator.open(Route::Library);
        navigator.open(Route::BulkImport);
    }
}

fn advance(
    mut job: ResMut<Job>,
    (mut saver, mut library): (ResMut<Saver>, ResMut<Library>),
    (mut navigator, mut announcer): (ResMut<Navigator>, ResMut<Announcer>),
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    let job = &mut *job;
    if !navigator.contains(Route::BulkImport) {
        if !job.is_done() {
            navigator.report_success(t!("import-stopped", count = job.added));
        }
        library.wanted = Some(0);
        redraw.request();
        return commands.remove_resource::<Job>();
    }
    if job.is_done() || !job.choices.is_empty() {
        return;
    }
    match job.search.poll(&mut redraw) {
        Some(Ok((index, games))) => {
            job.index = Some(index);
            for (saved, is_known) in games {
                job.known += usize::from(is_known);
                if !is_known {
                    job.added += 1;
                    saver.save(None, &saved);
                }
            }
        }
        Some(Err(cause)) => {
            job.unread.clear();
            navigator.report_error(t!("library-read-failed", cause));
        }
        None if job.search.is_pending() => return,
        None => {}
    }
    job.read_batch();
    job.search_library(&saver);
    redraw.request();
    if job.is_done() {
        library.wanted = Some(0);
        announcer.say(job.summary());
    }
}

impl Job {
    fn is_done(&self) -> bool {
        self.unread.is_empty()
            && self.choices.is_empty()
            && self.batch.is_empty()
            && !self.search.is_pending()
    }

    fn games_read(&self) -> usize {
        self.total - self.unread.len()
    }

    fn read_batch(&mut self) {
        let began = Instant::now();
        while self.choices.is_empty()
            && self.batch.len() < BATCH_GAMES
            && began.elapsed() < BATCH_TIME
            && let Some(Entry { text, lines_before, .. }) = self.unread.pop_front()
        {
            match self.reader.read(&text) {
                Reading::Whole(record) => self.batch.push(record),
                Reading::Assumed(record) => self.take_chosen(vec![record]),
                Reading::Ambiguous(records) => self.take_chosen(records),
                Reading::Partial(_, mut error) | Reading::Refused(mut error) => {
                    error.line = error.line.map(|line| line + lines_before);
                    self.refuse(errors::record(&error));
                }
                _ => {}
            }
        }
    }

    /// Takes a game that names no variant. The player is asked once for each board.
    fn take_chosen(&mut self, mut records: Vec<Record>) {
        let variant = |record: &Record| record.game.position().variant().clone();
        let board = variant(&records[0]);
        match records.iter().position(|record| self.chosen.contains(&variant(record))) {
            Some(index) => self.batch.push(records.swap_remove(index)),
            None if self.chosen.iter().any(|it| it.layout() == board.layout()) => {
                self.refuse(t!("import-other-rules"));
            }
            None if records.len() == 1 => self.batch.append(&mut records),
            None => self.choices = records,
        }
    }

    fn refuse(&mut self, cause: String) {
        self.refused.push(t!("import-refusal", number = self.games_read(), cause));
    }

    fn search_library(&mut self, saver: &Saver) {
        if self.batch.is_empty() {
            return;
        }
        // A time of its own gives each game a key of its own, and keeps the file's order.
        let games: Vec<_> = (self.added + self.known..)
            .zip(self.batch.drain(..))
            .map(|(number, record)| {
                let started = self.started - TimeDelta::milliseconds(number as i64);
                SavedGame {
                    imported: true,
                    ..SavedGame::of_import(started, Matchup::default(), record)
                }
            })
            .collect();
        let index = self.index.take();
        self.search.start(saver, |store| async move {
            let mut index = match index {
                Some(index) => index,
                None => ImportIndex::load(&store).await,
            };
            let mut checked = Vec::new();
            for saved in games {
                let is_known = index.find_or_add(&store, &saved).await.is_some();
                checked.push((saved, is_known));
            }
            Ok((index, checked))
        });
    }

    fn summary(&self) -> String {
        sentences([
            Some(t!("import-added", count = self.added)),
            (self.known > 0).then(|| t!("import-known", count = self.known)),
            (!self.refused.is_empty()).then(|| t!("import-refused", count = self.refused.len())),
        ])
    }
}

fn draw(mut modals: Modals, mut job: ResMut<Job>) {
    let (title, footer) = match () {
        () if job.is_done() => (label!("import-done-title"), Footer::Close(label!("close"))),
        () if job.choices.is_empty() => {
            (label!("import-title"), Footer::Cancel(label!("import-stop")))
        }
        () => (label!("import-choose-title"), Footer::Cancel(label!("import-stop"))),
    };
    modals.show(Modal::new(title, 460.0).with_footer(footer), |ui, _| {
        if job.is_done() {
            widgets::prose(ui, &job.summary());
            job.refused.iter().take(REFUSALS_SHOWN).for_each(|cause| widgets::note(ui, cause));
        } else if job.choices.is_empty() {
            widgets::prose(ui, &t!("import-progress", done = job.games_read(), total = job.total));
            widgets::progress_bar(ui, job.games_read() as f32 / job.total as f32);
        } else {
            widgets::prose(ui, &t!("import-choose-for-many", number = job.games_read()));
            if let Some(record) = import::choose_among(ui, &mut job.choices) {
                job.choices.clear();
                let variant = record.game.position().variant();
                job.reader.fallback = Game::new(variant.clone());
                job.chosen.push(variant.clone());
                job.batch.push(record);
            }
        }
    });
}
