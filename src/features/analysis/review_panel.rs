//! The panel of a review: the graph, the verdict on the move shown, and the way to the next mistake.

use super::{
    graph,
    review::{CurrentReview, GameReview, ReviewCommand},
    review_text,
};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Analysis, draw);
}

fn draw(
    mut panel: SidePanel,
    current: Res<CurrentReview>,
    session: Res<Session>,
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    let Some(game) = current.shown(&session) else { return };
    let note = review_text::note(game, session.shown());
    // Its progress is not worth saying aloud.
    panel.announcer.say_on_appearing(if game.is_running() {
        t!("review-running")
    } else {
        note.spoken()
    });
    let Some((mut ui, mut rest)) = panel.open() else { return };
    let gap = side_panel::spacing(rest);
    let [plot, verdict, row, list] = if rest.width() >= TWO_COLUMNS {
        let [mut left, mut right] = halves(rest);
        let [row, list] = [&mut left, &mut right].map(|column| cut_bottom(column, TOUCH, gap));
        [right, left, row, list]
    } else if rest.height() >= side_panel::TALL {
        let [plot, verdict, row] =
            [140.0, 150.0, TOUCH].map(|height| cut_top(&mut rest, height, gap));
        [plot, verdict, row, rest]
    } else {
        let [list, row] = [(); 2].map(|()| cut_bottom(&mut rest, TOUCH, gap));
        let height = (0.48 * rest.height()).max(TOUCH);
        [cut_top(&mut rest, height, gap), rest, row, list]
    };
    requests.extend(graph::draw(&ui, plot, game, session.shown().plies()).map(Request::Show));
    note.draw(&mut ui, verdict);
    buttons(&ui, row, game, session.shown().plies(), &mut commands);
    move_list::draw(&mut ui, list, &session, Some(&game.review), &mut requests);
}

fn buttons(ui: &Ui, row: Rect, game: &GameReview, ply: usize, commands: &mut Commands) {
    use ButtonStyle::{Plain, Primary};
    let button = |label, command| SlotButton(label, Callback::message(command));
    let plies: Vec<_> = game.own_bad_moves().map(|bad| bad.ply).collect();
    let onward = if plies.last() > Some(&ply) {
        label!("review-next-mistake")
    } else {
        label!("review-first-mistake")
    };
    let onward = Label { id: "review-onward".into(), ..onward };
    if game.is_running() {
        button(label!("cancel"), ReviewCommand::Cancel).draw(ui, row, Plain, commands);
    } else if plies.contains(&ply) {
        let [left, right] = halves(row);
        if widgets::styled_button(ui, left, onward, Plain, plies.len() > 1) {
            commands.write_message(ReviewCommand::NextMistake);
        }
        button(label!("review-retry"), ReviewCommand::Retry).draw(ui, right, Primary, commands);
    } else if game.is_cancelled {
        button(label!("review-resume"), ReviewCommand::Show).draw(ui, row, Primary, commands);
    } else if !plies.is_empty() {
        button(onward, ReviewCommand::NextMistake).draw(ui, row, Primary, commands);
    } else if widgets::button(ui, row, label!("review-show-lines")) {
        commands.write_message(StartAnalysis);
    }
}
