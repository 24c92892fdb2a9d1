//! The panel of a game: the status or the result, the choices before the first move, and the moves.

use super::{aim, choices, new_game, result, status};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Game, draw);
}

/// What the parts of the screen read and change.
#[derive(SystemParam)]
pub struct GameScreen<'w, 's> {
    pub session: Res<'w, Session>,
    pub layout: Res<'w, Layout>,
    pub slots: ResMut<'w, Slots>,
    pub portraits: Res<'w, Portraits>,
    pub hint: Res<'w, Hint>,
    pub device: Res<'w, Device>,
    pub preferences: ResMut<'w, Preferences>,
    pub requests: ResMut<'w, Requests>,
    pub navigator: ResMut<'w, Navigator>,
    pub commands: Commands<'w, 's>,
}

/// `dismissed` is the revision whose result the player has closed.
fn draw(
    mut canvas: Canvas,
    mut screen: GameScreen,
    selection: Res<Selection>,
    mut dismissed: Local<Option<u64>>,
) {
    let (ui, session, layout) = (&mut canvas.ui("game"), &screen.session, &canvas.layout);
    let revision = Some(session.revision());
    // Somebody else's game has no score of the player's, and no rematch.
    let has_card = !session.is_looking_back() && !session.on_board().imported;
    let ending = session.result().filter(|_| has_card && *dismissed != revision);
    // Once a game has begun, New game has the choices and the moves have their room.
    let choices = layout.choices.filter(|_| !session.is_begun() && !screen.slots.is_matchup_fixed);
    let list = if ending.is_none() && choices.is_none() {
        layout.moves_without_choices()
    } else {
        layout.moves
    };
    if ending.is_some() && layout.toolbar.is_some_and(|bar| layout.result.intersects(bar)) {
        screen.slots.tools.clear();
    }
    match ending {
        Some(outcome) if result::draw(ui, &mut screen, outcome) => *dismissed = revision,
        None if selection.pending.is_none() => status::draw(ui, &screen, layout.status),
        _ => {}
    }
    let GameScreen { session, slots, preferences, requests, commands, portraits, .. } = &mut screen;
    if let Some(matchup) = choices.and_then(|rects| choices::draw(ui, rects, session.matchup())) {
        let setup = GameSetup::at(session.present().rewound_to(0), matchup);
        new_game::start(setup, preferences, requests);
    }
    if ending.is_some() && layout.result.intersects(list) {
        return;
    }
    let mut rest = list;
    let has_aim = session.present().plies() == 0 && list.height() >= aim::HEIGHT + TOUCH + GAP;
    if let Some(offer) = &slots.offer {
        draw_offer(
            ui,
            if has_aim { cut_bottom(&mut rest, TOUCH, GAP) } else { list },
            offer,
            commands,
        );
    }
    if has_aim {
        widgets::well(ui, rest);
        aim::draw(ui, rest, session.present().variant(), **portraits);
    } else if slots.offer.is_none() {
        move_list::draw(ui, list, session, requests);
    }
}

fn draw_offer(
    ui: &Ui,
    area: Rect,
    [accept, SlotButton(label, decline)]: &[SlotButton; 2],
    commands: &mut Commands,
) {
    widgets::well(ui, area);
    let margin = if area.height() > 2.0 * TOUCH { GAP } else { 0.0 };
    let mut row = Rect::from_center_size(area.center(), vec2(area.width() - 2.0 * margin, TOUCH));
    let cross = cut_right(&mut row, TOUCH, 0.0);
    accept.draw(ui, row, ButtonStyle::Primary, commands);
    if widgets::icon_button(ui, cross, Icon::Close, label.clone(), true) {
        decline.run(commands);
    }
}
