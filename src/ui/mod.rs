//! The panels and dialogs: plain functions of a `Ui` and data, which answer with [`Action`]s.

mod choices;
mod desk;
mod dialog;
mod game;
mod header;
mod icons;
mod moves;
mod notice;
mod offer;
mod overlay;
mod portraits;
mod result;
mod seats;
mod status;
mod theme;
mod toolbar;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, EguiTextureHandle, egui,
};
use tablut_save::Quality;
use tafl_rules::{Move, Piece};

use crate::{
    action::Action,
    animation::Falling,
    board::{Hand, Taken},
    clock::Now,
    daily::{Dailies, Outbox, Server, Standings},
    dialog::{LastReport, OpenDialog, Report},
    frame::Awake,
    input::Gesture,
    layout::{self, Layout},
    library::Library,
    narration::Notices,
    platform::Device,
    play::GameInHand,
    preferences::Preferences,
    study::Study,
    view::{Detail, Kit, Orbit},
};
use portraits::Portraits;
pub use theme::Fonts;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .add_systems(Startup, theme::install)
        .add_systems(EguiPrimaryContextPass, (overlay::draw, draw_panels).chain());
}

/// All that the panels show.
struct Facts<'a> {
    game: &'a GameInHand,
    preferences: &'a Preferences,
    layout: &'a Layout,
    portraits: Portraits,
    reduced_motion: bool,
    may_clear_storage: bool,
    quality: Quality,
    library: &'a Library,
    report: Option<&'a Report>,
    daily: dialog::DailyFacts<'a>,
    study: &'a Study<'a>,
}

fn draw_panels(
    mut contexts: EguiContexts,
    (game, preferences, layout): (Res<GameInHand>, Res<Preferences>, Res<Layout>),
    (dialog, notices, hand): (Res<OpenDialog>, Res<Notices>, Res<Hand>),
    (kit, orbit, detail, device): (Res<Kit>, Res<Orbit>, Res<Detail>, Res<Device>),
    (library, report, study): (Res<Library>, Res<LastReport>, Study),
    (now, dailies, outbox, standings, server): (
        Res<Now>,
        Res<Dailies>,
        Res<Outbox>,
        Res<Standings>,
        Res<Server>,
    ),
    falling: Query<&Taken, With<Falling>>,
    (mut result_put_away, mut seen_revision): (Local<bool>, Local<u64>),
    mut action_writer: MessageWriter<Action>,
    mut gestures: MessageWriter<Gesture>,
    mut awake: ResMut<Awake>,
) -> Result {
    let portraits = Portraits(
        Piece::ALL
            .map(|piece| contexts.add_image(EguiTextureHandle::Weak(kit.piece(piece).icon.id()))),
    );
    let context = contexts.ctx_mut()?;
    context.set_zoom_factor(layout.zoom);
    let reduced_motion = preferences.reduced_motion(&device);
    let facts = Facts {
        game: &game,
        preferences: &preferences,
        layout: &layout,
        portraits,
        reduced_motion,
        may_clear_storage: device.may_clear_storage,
        quality: detail.quality(&preferences),
        library: &library,
        report: (**report).as_ref(),
        study: &study,
        daily: dialog::DailyFacts {
            now: now.get(),
            attempts: dailies.attempts.as_ref(),
            outbox: &outbox,
            standings: &standings,
            has_server: server.0.is_some(),
        },
    };
    let builder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let ui = &mut egui::Ui::new(context.clone(), "panels".into(), builder);
    let mut actions = Vec::new();

    theme::paint_panels(ui.painter(), &layout);
    actions.extend(header::show(ui, &facts));
    if std::mem::replace(&mut *seen_revision, game.revision()) != game.revision() {
        *result_put_away = false;
    }
    let pending = hand.held.zip(hand.pending).map(|(from, to)| Move { from, to });
    match (layout.desk.filter(|_| game.is_study()), pending) {
        (Some(desk), Some(mv)) => {
            let row = desk.with_max_y(desk.top() + layout::TOUCH);
            gestures.write_batch(status::confirmation(ui, row, mv));
        }
        (Some(desk), None) => actions.extend(desk::show(ui, &facts, desk)),
        // The layout follows a frame later.
        _ if game.is_study() || layout.desk.is_some() => {}
        (None, _) => {
            let still_falling =
                falling.iter().filter(|taken| !taken.captors.is_empty()).map(|taken| taken.piece);
            seats::show(ui, &facts, &still_falling.collect::<Vec<_>>());
            gestures
                .write_batch(pending.and_then(|mv| status::confirmation(ui, layout.status, mv)));
            actions.extend(game::show(ui, &facts, pending.is_some(), &mut result_put_away));
        }
    }
    actions.extend(toolbar::show(ui, &facts));
    if orbit.is_moved(preferences.view) {
        actions.extend(header::reset_camera(context, &layout));
    }
    actions.extend(notices.front().and_then(|text| notice::show(context, &layout, text)));
    actions.extend(dialog.iter().find_map(|open| dialog::show(context, &facts, open)));

    if !actions.is_empty() {
        awake.stay();
    }
    action_writer.write_batch(actions);
    Ok(())
}
