use pollster::block_on;
use tablut_save::{Backup, Folder, Progress, Resumed, SavedGame, Solved, Stored};
use tempfile::TempDir;

const PROGRESS: &str = include_str!("fixtures/progress-v1.json");
const ANALYSIS: &str = include_str!("fixtures/analysis-v1.json");

#[test]
fn version_1_opens_whole_and_goes_through_a_backup() {
    let directory = TempDir::new().unwrap();
    let folder = Folder(directory.path().to_owned());
    folder.write(Progress::KEY, PROGRESS).unwrap();
    let progress = block_on(Resumed::from_store(&folder, chrono::Utc::now())).progress;
    assert!(progress.offered && progress.lessons.contains("moving"));
    assert_eq!(progress.puzzles.values().collect::<Vec<_>>(), [&Solved::Helped, &Solved::Clean]);
    assert_eq!(progress.encode().unwrap(), PROGRESS.trim());
    assert_eq!(
        Backup::read(&block_on(Backup::write(&folder)).unwrap().0).unwrap().progress,
        Some(progress)
    );

    let analysis = SavedGame::decode(ANALYSIS.as_bytes()).unwrap();
    assert!(analysis.analysis && analysis.used_hint);
    assert_eq!(analysis.encode().unwrap(), ANALYSIS.trim());
}

#[test]
fn merged_progress_has_the_best_of_both() {
    let mut ours = Progress::default();
    ours.lessons.insert("ring".to_owned());
    ours.solve("00a1b2c3d4");
    ours.note_help("00ffeeddcc");
    ours.solve("00ffeeddcc");
    ours.merge(&Progress::decode(PROGRESS.as_bytes()).unwrap());
    assert!(ours.offered && ours.lessons.len() == 3);
    assert_eq!(ours.puzzles.values().collect::<Vec<_>>(), [&Solved::Clean; 2]);
}
