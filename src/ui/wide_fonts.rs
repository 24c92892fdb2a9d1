//! Loads the fonts for Cyrillic, Greek and further Latin letters when such a letter is first drawn.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet,
    egui::{
        FontData, Shape,
        epaint::text::{FontInsert, FontPriority, InsertFontFamily},
    },
};

use super::theme;
use crate::{
    frame::Redraw,
    platform::{AssetTask, WIDE_FONT_PATHS},
};

pub(super) fn plugin(app: &mut App) {
    let load = load.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, load);
}

/// The usual fonts have every letter up to here, and these beyond it.
const LAST_USUAL: char = '\u{17f}';
const OTHER_USUAL: &str = "ƷǤǥǦǧǨǩǪǫǮǯʒ–—‘’“”•…←↑→↓−";

fn load(
    egui: Single<(&mut EguiContext, &EguiFullOutput)>,
    mut tasks: Local<Option<[AssetTask; 3]>>,
    mut redraw: ResMut<Redraw>,
) {
    let (mut context, output) = egui.into_inner();
    let Some(tasks) = &mut *tasks else {
        let is_wide = |letter| letter > LAST_USUAL && !OTHER_USUAL.contains(letter);
        let mut shapes = output.0.iter().flat_map(|output| &output.shapes);
        if shapes.any(
            |it| matches!(&it.shape, Shape::Text(text) if text.galley.text().contains(is_wide)),
        ) {
            *tasks = Some(WIDE_FONT_PATHS.map(|path| AssetTask::start(path.to_owned())));
        }
        return;
    };
    for ((task, path), family) in tasks.iter_mut().zip(WIDE_FONT_PATHS).zip(theme::families()) {
        if let Some(bytes) = task.poll().flatten() {
            let fallback = InsertFontFamily { family, priority: FontPriority::Lowest };
            context.get_mut().add_font(FontInsert::new(
                path,
                FontData::from_owned(bytes),
                vec![fallback],
            ));
            redraw.request();
        }
    }
}
