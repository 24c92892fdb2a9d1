//! What tests of the real window and browser can see of the game. It only reads, is off unless a
//! test asks for it, and is no stable interface.

use std::collections::BTreeMap;

use bevy::{diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiOutput, egui::accesskit::Role};
use serde::Serialize;
use tablut_save::{Quality, Settings};
use tafl_rules::{Move, Reason, Side, Square};

use crate::{
    ai::Opponent,
    board::{Annotations, AutoQuality, BoardCamera, Grid, Selection, ShownCallout, Tile},
    frame::Redraw,
    navigation::Navigator,
    platform::Device,
    session::Session,
    storage::Preferences,
    ui::{Layout, Notices},
};

#[derive(Serialize)]
pub struct Snapshot {
    pub frame: u32,
    pub settled: bool,
    pub position: String,
    pub moves: Vec<Move>,
    pub legal_moves: Vec<Move>,
    pub to_move: Side,
    pub thinking: bool,
    pub reason: Option<Reason>,
    pub held: Option<Square>,
    pub shown_plies: usize,
    pub arrow: Option<Move>,
    pub callout: Option<String>,
    pub notice: Option<String>,
    /// A dialog or a page covers the board.
    pub dialog: bool,
    pub route: String,
    pub settings: Settings,
    pub quality: Quality,
    pub reduced_motion: bool,
    /// The centre of each square, in the window's points.
    pub squares: BTreeMap<Square, [f32; 2]>,
    /// Left, top, width and height of each control, by the name that a screen reader is given.
    pub controls: BTreeMap<String, [f32; 4]>,
    /// The name of each control, by its id.
    pub ids: BTreeMap<String, String>,
    pub headings: Vec<String>,
    /// With the headings.
    pub texts: Vec<String>,
}

#[derive(SystemParam)]
pub struct Probe<'w, 's> {
    session: (Res<'w, Session>, Res<'w, Opponent>, Res<'w, Selection>),
    words: (Res<'w, ShownCallout>, Res<'w, Notices>, Res<'w, Navigator>),
    frame: (Res<'w, FrameCount>, Res<'w, Redraw>),
    screen: (Res<'w, Layout>, Res<'w, Grid>, Res<'w, Preferences>, Res<'w, AutoQuality>),
    device: Res<'w, Device>,
    annotations: Res<'w, Annotations>,
    camera: BoardCamera<'w, 's>,
    tiles: Query<'w, 's, &'static Tile>,
    egui: Single<'w, 's, (&'static mut EguiContext, &'static EguiOutput)>,
}

impl Probe<'_, '_> {
    pub fn snapshot(&mut self) -> Snapshot {
        let ((session, opponent, selection), (callout, notices, navigator)) =
            (&self.session, &self.words);
        let (layout, grid, preferences, auto_quality) = &self.screen;
        let (context, output) = &mut *self.egui;
        context.get_mut().enable_accesskit();
        let nodes = output
            .platform_output
            .accesskit_update
            .iter()
            .flat_map(|update| &update.nodes)
            .map(|(_, node)| node);
        let controls = nodes
            .clone()
            .filter(|node| {
                matches!(node.role(), Role::Button | Role::RadioButton | Role::TextInput)
            })
            .filter_map(|node| {
                let at = node.bounds()?;
                Some((
                    node.label()?.to_owned(),
                    [at.x0, at.y0, at.width(), at.height()]
                        .map(|length| length as f32 * layout.zoom),
                ))
            });
        let squares = self.tiles.iter().filter_map(|&Tile(square)| {
            Some((square, self.camera.project(grid.centre(square).extend(0.0))?.into()))
        });
        Snapshot {
            frame: self.frame.0.0,
            settled: self.frame.1.is_settled(),
            position: session.board().to_string(),
            moves: session.present().played_moves().collect(),
            legal_moves: session.playable().legal_moves().collect(),
            to_move: session.present().to_move(),
            thinking: opponent.search.is_some(),
            reason: session.tree().outcome().map(|outcome| outcome.reason),
            held: selection.held,
            shown_plies: session.shown().plies(),
            arrow: self.annotations.arrow,
            callout: callout.callout.as_ref().map(|callout| callout.text.clone()),
            notice: notices.front().cloned(),
            dialog: navigator.is_board_covered(),
            route: format!("{:?}", navigator.current()),
            settings: preferences.0.clone(),
            reduced_motion: preferences.reduced_motion(&self.device),
            quality: auto_quality.quality(preferences),
            squares: squares.collect(),
            controls: controls.collect(),
            ids: nodes
                .clone()
                .filter_map(|node| Some((node.author_id()?.to_owned(), node.label()?.to_owned())))
                .collect(),
            headings: nodes
                .clone()
                .filter(|node| node.role() == Role::Heading)
                .filter_map(|node| Some(node.label()?.to_owned()))
                .collect(),
            texts: nodes
                .filter(|node| matches!(node.role(), Role::Label | Role::Heading))
                .filter_map(|node| Some(node.label().or(node.value())?.to_owned()))
                .collect(),
        }
    }
}

/// Reports a snapshot in JSON at the end of every frame, if a test has asked for that.
pub(super) fn plugin(app: &mut App) {
    let Some(report) = crate::platform::probe_output() else { return };
    let system = move |mut probe: Probe| -> Result {
        report(serde_json::to_string(&probe.snapshot())?);
        Ok(())
    };
    app.add_systems(Last, system.after(crate::frame::request_next_frame));
}
