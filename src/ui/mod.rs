//! The panels and dialogs: plain functions of a `Ui` and data, which answer with [`Action`]s.

mod choices;
mod desk;
mod dialog;
mod header;
mod icons;
mod moves;
mod notice;
mod offer;
mod overlay;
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
    action::{Action, OpenDialog},
    animation::Falling,
    board::Taken,
    daily::{Dailies, Now, Outbox, Server, Standings},
    input::{Gesture, Hand},
    layout::{self, Layout},
    library::Library,
    narration::Notices,
    platform::Device,
    play::GameInHand,
    preferences::Preferences,
    study::Study,
    view::{Detail, Kit, Orbit},
};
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
    quality: Quality,
    library: &'a Library,
    daily: dialog::DailyFacts<'a>,
    study: &'a Study<'a>,
}

/// The pieces' pictures, in the theme in use.
#[derive(Clone, Copy, Default)]
struct Portraits([egui::TextureId; 3]);

impl Portraits {
    /// Draws a piece on a round patch of hide.
    fn medallion(self, painter: &egui::Painter, piece: Piece, centre: egui::Pos2, radius: f32) {
        let (drop, square) = if piece == Piece::King { (0.64, 1.33) } else { (0.42, 1.72) };
        painter.circle_filled(centre, radius, theme::HIDE);
        self.paint(painter, piece, centre + egui::vec2(0.0, drop * radius), square * radius);
    }

    /// Draws a piece with the middle of its foot at `foot`, on a square `square` points wide.
    fn paint(self, painter: &egui::Painter, piece: Piece, foot: egui::Pos2, square: f32) {
        use tablut_art::piece::{PORTRAIT_FOOT, PORTRAIT_WIDTH};
        let middle = foot - egui::vec2(0.0, PORTRAIT_FOOT * square);
        let rect = egui::Rect::from_center_size(middle, egui::Vec2::splat(PORTRAIT_WIDTH * square));
        let whole = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
        painter.image(self.0[piece as usize], rect, whole, egui::Color32::WHITE);
    }
}

fn draw_panels(
    mut contexts: EguiContexts,
    (game, preferences, layout): (Res<GameInHand>, Res<Preferences>, Res<Layout>),
    (dialog, notices, hand): (Res<OpenDialog>, Res<Notices>, Res<Hand>),
    (kit, orbit, detail, device): (Res<Kit>, Res<Orbit>, Res<Detail>, Res<Device>),
    (library, study): (Res<Library>, Study),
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
        quality: detail.quality(&preferences),
        library: &library,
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
            actions.extend(game_panels(ui, &facts, pending.is_some(), &mut result_put_away));
        }
    }
    actions.extend(toolbar::show(ui, &facts));
    if orbit.is_moved(preferences.view) {
        actions.extend(header::reset_camera(context, &layout));
    }
    actions.extend(notices.front().and_then(|text| notice::show(context, &layout, text)));
    actions.extend(dialog.iter().find_map(|open| dialog::show(context, &facts, open)));

    action_writer.write_batch(actions);
    Ok(())
}

/// The status or the result, and whatever of the choices and the moves that leaves uncovered.
fn game_panels(
    ui: &mut egui::Ui,
    facts: &Facts,
    is_confirming: bool,
    result_put_away: &mut bool,
) -> Vec<Action> {
    let (game, layout, mut actions) = (facts.game, facts.layout, Vec::new());
    let ending = game.outcome().filter(|_| !game.is_looking_back() && !*result_put_away);
    let covered = |rect: egui::Rect| ending.is_some() && layout.result.intersects(rect);
    match ending {
        Some(outcome) => actions.extend(status::result(ui, facts, outcome, result_put_away)),
        None if is_confirming => {}
        None => actions.extend(status::turn(ui, facts)),
    }
    if let Some([sides, levels]) = layout.choices {
        let matchup = game.matchup();
        let side = (!covered(sides)).then(|| choices::sides(ui, sides, matchup)).flatten();
        let level = (!covered(levels)).then(|| choices::levels(ui, levels, matchup)).flatten();
        actions.extend(side.or(level).map(|matchup| Action::NewGame(game.rematch(matchup))));
    }
    if !facts.study.learnt.offered && !game.is_begun() {
        actions.extend(offer::show(ui, layout.moves));
    } else if !covered(layout.moves) {
        actions.extend(moves::show(ui, facts, layout.moves));
    }
    actions
}
