//! Writes and reads records, and holds those that several features share.

mod preferences;
mod read_task;
mod records;
mod saver;

use bevy::prelude::*;
pub use preferences::Preferences;
pub use read_task::ReadTask;
pub use records::{AttemptsImported, LearningProgress, PlayerIdentity};
pub use saver::{Merged, Saver};

use crate::{platform::Launch, ui::Notices};

pub(super) fn plugin(app: &mut App) {
    let notices = std::mem::take(&mut app.world_mut().resource_mut::<Launch>().resumed.notices);
    notices.into_iter().for_each(|it| app.world_mut().resource_mut::<Notices>().push_important(it));
    app.add_plugins((saver::plugin, preferences::plugin, records::plugin));
}
