//! What tests of the real window and browser can see of the game. It only reads, is off unless a
//! test asks for it, and is no stable interface.

use std::collections::BTreeMap;

use bevy::{diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiOutput, egui::accesskit::Role};
use serde::Serialize;
use tablut_save::{Quality, Settings};
use tafl_rules::{Move, Reason, Side, Square};

use crate::{
    board::{Advice, Grid, Hand, Tile},
    dialog::OpenDialog,
    frame::Awake,
    layout::Layout,
    narration::{Notices, ShownRemark},
    opponent::Opponent,
    platform::Device,
    play::GameInHand,
    preferences::Preferences,
    view::{Detail, Lens},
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
    pub remark: Option<String>,
    pub notice: Option<String>,
    pub dialog: bool,
    pub settings: Settings,
    pub quality: Quality,
    pub reduced_motion: bool,
    /// The centre of each square, in the window's points.
    pub squares: BTreeMap<Square, [f32; 2]>,
    /// Left, top, width and height of each control, by the name that a screen reader is given.
    pub controls: BTreeMap<String, [f32; 4]>,
    pub texts: Vec<String>,
}

#[derive(SystemParam)]
pub struct Probe<'w, 's> {
    game: (Res<'w, GameInHand>, Res<'w, Opponent>, Res<'w, Hand>),
    words: (Res<'w, ShownRemark>, Res<'w, Notices>, Res<'w, OpenDialog>),
    frame: (Res<'w, FrameCount>, Res<'w, Awake>),
    screen: (Res<'w, Layout>, Res<'w, Grid>, Res<'w, Preferences>, Res<'w, Detail>),
    device: Res<'w, Device>,
    advice: Res<'w, Advice>,
    lens: Lens<'w, 's>,
    tiles: Query<'w, 's, &'static Tile>,
    egui: Single<'w, 's, (&'static mut EguiContext, &'static EguiOutput)>,
}

impl Probe<'_, '_> {
    pub fn snapshot(&mut self) -> Snapshot {
        let ((game, opponent, hand), (remark, notices, dialog)) = (&self.game, &self.words);
        let (layout, grid, preferences, detail) = &self.screen;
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
            .filter(|node| matches!(node.role(), Role::Button | Role::RadioButton))
            .filter_map(|node| {
                let at = node.bounds()?;
                Some((
                    node.label()?.to_owned(),
                    [at.x0, at.y0, at.width(), at.height()]
                        .map(|length| length as f32 * layout.zoom),
                ))
            });
        let squares = self.tiles.iter().filter_map(|&Tile(square)| {
            Some((square, self.lens.project(grid.centre(square).extend(0.0))?.into()))
        });
        Snapshot {
            frame: self.frame.0.0,
            settled: self.frame.1.is_settled(),
            position: game.board().to_string(),
            moves: game.present().history().map(|ply| ply.mv).collect(),
            legal_moves: game.playable().legal_moves().collect(),
            to_move: game.present().to_move(),
            thinking: opponent.thought.is_some(),
            reason: game.outcome().map(|outcome| outcome.reason),
            held: hand.held,
            shown_plies: game.shown().plies(),
            arrow: self.advice.arrow,
            remark: remark.remark.as_ref().map(|remark| remark.text.clone()),
            notice: notices.front().cloned(),
            dialog: dialog.is_some(),
            settings: preferences.0.clone(),
            reduced_motion: preferences.reduced_motion(&self.device),
            quality: detail.quality(preferences),
            squares: squares.collect(),
            controls: controls.collect(),
            texts: nodes
                .filter(|node| node.role() == Role::Label)
                .filter_map(|node| Some(node.value()?.to_owned()))
                .collect(),
        }
    }
}

/// Hands a snapshot in JSON to `report` at the end of every frame.
pub fn attach(app: &mut App, report: impl Fn(String) + Send + Sync + 'static) {
    let system = move |mut probe: Probe| -> Result {
        report(serde_json::to_string(&probe.snapshot())?);
        Ok(())
    };
    app.add_systems(Last, system.after(crate::frame::request_next_frame));
}
