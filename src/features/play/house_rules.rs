//! The dialog for changing a variant's board and rules.

use std::num::NonZeroU8;

use tafl_rules::{Goal, KingStrength, Rules, Side, Throne, Variant};

use super::new_game::keep_house_rules;
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::HouseRules, draw).add_systems(OnEnter(Route::HouseRules), begin);
}

/// Each size of board, by the id of a variant that has it.
const SIZES: [(&str, u8); 4] =
    [("brandubh", 7), ("tablut", 9), ("hnefatafl", 11), ("alea-evangelii", 19)];
/// The two layouts on 11×11.
const DIAMOND: &str = "hnefatafl";
const LEWIS: &str = "tawlbwrdd";

/// The variant as changed so far.
#[derive(Resource)]
struct HouseRules(Variant);

fn begin(proposal: Res<Proposal>, mut commands: Commands) {
    commands.insert_resource(HouseRules(proposal.variant().clone()));
}

fn draw(
    mut modals: Modals,
    mut house: ResMut<HouseRules>,
    mut proposal: ResMut<Proposal>,
    mut preferences: ResMut<Preferences>,
    mut files: MessageWriter<FileRequest>,
) {
    let modal =
        Modal::new(label!("house-rules"), 540.0).confirm(label!("cancel"), label!("house-use"));
    let is_accepted = modals.show(modal, |ui, navigator| {
        let current = &house.0;
        ui.vertical_centered(|ui| {
            let rect = ui.allocate_space(Vec2::splat(104.0)).1;
            thumbnail(ui, rect, current, current.layout());
        });
        let (board, mut rules) = (choose_board(ui, current), choose_rules(ui, *current.rules()));
        widgets::note(ui, &t!("house-help"));
        if widgets::wide_button(ui, label!("house-paste"), ButtonStyle::Plain) {
            files.write(FileRequest::Paste);
        }
        if board.is_none() && rules == *current.rules() {
            return;
        }
        // A limit is set for one size of board.
        rules.move_limit = rules.move_limit.filter(|_| board.is_none());
        navigator.clear_report();
        match board.as_ref().unwrap_or(current).with_rules(terms::HOUSE_RULES, rules) {
            Ok(variant) => house.0 = variant.or_built_in(),
            Err(error) => navigator.report_error(t!("house-invalid", cause = errors::any(&error))),
        }
    });
    if is_accepted {
        keep_house_rules(&house.0, &mut preferences);
        proposal.0 = GameSetup::new(&house.0, proposal.matchup);
        // Past the list of variants too.
        modals.navigator.back();
        modals.navigator.back();
    }
}

/// Returns a variant with the board that was newly chosen.
fn choose_board(ui: &mut Ui, current: &Variant) -> Option<Variant> {
    let has_layout =
        |id: &&str| Variant::by_id(id).is_some_and(|known| known.layout() == current.layout());
    let before =
        SIZES.map(|(id, _)| id).into_iter().chain([LEWIS]).find(has_layout).unwrap_or_default();
    let (mut size, mut layout) = (
        if before == LEWIS { DIAMOND } else { before },
        if before == LEWIS { LEWIS } else { DIAMOND },
    );
    widgets::setting(
        ui,
        label!("house-board"),
        &mut size,
        &SIZES.map(|(id, size)| (id, label!("board-size", size).item(size))),
    );
    if size == DIAMOND {
        let layouts =
            [(DIAMOND, label!("house-layout-diamond")), (LEWIS, label!("house-layout-lewis"))];
        widgets::setting(ui, label!("house-layout"), &mut layout, &layouts);
    }
    Some(if size == DIAMOND { layout } else { size })
        .filter(|&id| id != before)
        .and_then(Variant::by_id)
}

fn choose_rules(ui: &mut Ui, mut rules: Rules) -> Rules {
    let sides = [Side::Defenders, Side::Attackers].map(|side| (side, terms::side_label(side)));
    widgets::setting(ui, label!("house-first-move"), &mut rules.first, &sides);
    let goals =
        [(Goal::Edge, label!("house-goal-edge")), (Goal::Corner, label!("house-goal-corner"))];
    widgets::setting(ui, label!("house-goal"), &mut rules.goal, &goals);
    let strengths = [
        (KingStrength::Weak, label!("house-king-weak")),
        (KingStrength::StrongOnThrone, label!("house-king-on-throne")),
        (KingStrength::StrongNearThrone, label!("house-king-near-throne")),
        (KingStrength::Strong, label!("house-king-strong")),
    ];
    widgets::setting(ui, label!("house-king"), &mut rules.king, &strengths);
    let switch = || [(false, label!("option-off")), (true, label!("option-on"))];
    if rules.king == KingStrength::Strong {
        widgets::setting(ui, label!("house-edge"), &mut rules.edge_against_king, &switch());
    }
    let thrones = [
        (Throne::None, label!("house-throne-none")),
        (Throne::Plain, label!("house-throne-plain")),
        (Throne::Hostile, label!("house-throne-hostile")),
    ];
    widgets::setting(ui, label!("house-throne"), &mut rules.throne, &thrones);
    widgets::setting(ui, label!("house-linnaean"), &mut rules.linnaean_capture, &switch());
    let one = Some(NonZeroU8::MIN);
    let speeds = [
        ([None; 3], label!("house-speed-nobody")),
        ([None, None, one], label!("house-speed-king")),
        ([one; 3], label!("house-speed-all")),
    ];
    widgets::setting(ui, label!("house-speed"), &mut rules.speed_limits, &speeds);
    rules
}
