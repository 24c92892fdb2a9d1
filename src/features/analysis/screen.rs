//! The panel of the analysis board: how the position stands, the best lines, and the variations.

use tafl_engine::{Line, Reply, plies_to_end, winning_chance};
use tafl_rules::{Move, Position, Side};

use super::{
    explorer::{self, Explorer},
    lines::{LINES, Lines},
    review::CurrentReview,
    review_text::chances,
};
use crate::shell::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::Analysis, draw);
}

const STACKED: f32 = LINES as f32 * TOUCH;
const VARIATION_WIDTH: f32 = 76.0;

fn draw(
    mut panel: SidePanel,
    (session, lines, review): (Res<Session>, Res<Lines>, Res<CurrentReview>),
    explorer: Res<Explorer>,
    mut requests: ResMut<Requests>,
    mut navigator: ResMut<Navigator>,
) {
    if review.shown(&session).is_some() {
        return;
    }
    let heading = session.shown().outcome().map_or_else(
        || text::whose_turn(&session),
        |outcome| terms::ending(outcome.into(), session.shown().variant()),
    );
    panel.announcer.say_on_appearing(heading.clone());
    let Some((mut ui, mut rest)) = panel.open() else { return };
    let gap = side_panel::spacing(rest);
    if explorer.is_shown(&session) {
        let is_tall = rest.height() >= side_panel::TALL;
        let height = if is_tall { (rest.height() - 8.0 * TOUCH).max(TOUCH) } else { TOUCH };
        let list = cut_bottom(&mut rest, height, gap);
        requests
            .extend(explorer::draw(&mut ui, rest, &explorer, session.shown()).map(Request::Move));
        return move_list::draw(&mut ui, list, &session, None, &mut requests);
    }
    let [status, best, forks, list] = if rest.width() >= TWO_COLUMNS {
        let [left, mut right] = halves(rest);
        let [list, forks] = [(); 2].map(|()| cut_bottom(&mut right, TOUCH, gap));
        [right, left, forks, list]
    } else if rest.height() >= side_panel::TALL {
        let [status, best, forks] =
            [76.0, STACKED, TOUCH].map(|height| cut_top(&mut rest, height, gap));
        [status, best, forks, rest]
    } else {
        let [list, forks] = [(); 2].map(|()| cut_bottom(&mut rest, TOUCH, gap));
        let height = if rest.height() >= STACKED + TOUCH + gap { STACKED } else { TOUCH };
        let best = cut_bottom(&mut rest, height, gap);
        [rest, best, forks, list]
    };
    draw_status(&ui, status, &heading, &session, lines.reply.as_ref(), &mut navigator);
    requests.extend(draw_lines(&ui, best, &session, lines.reply.as_ref()).map(Request::Move));
    requests.extend(draw_variations(&ui, forks, &session).map(Request::GoTo));
    move_list::draw(&mut ui, list, &session, None, &mut requests);
}

fn draw_status(
    ui: &Ui,
    rect: Rect,
    heading: &str,
    session: &Session,
    reply: Option<&Reply>,
    navigator: &mut Navigator,
) {
    let (shown, mut rest) = (session.shown(), rect.shrink2(vec2(2.0, 0.0)));
    let mut top = cut_top(&mut rest, 22.0, 2.0);
    let sign = if shown.to_move() == Side::Defenders { 1 } else { -1 };
    let chance =
        reply.map(|reply| winning_chance(shown.variant(), Side::Defenders, sign * reply.score));
    if let Some(chance) = chance {
        let bar = cut_right(&mut top, 0.3 * rect.width(), GAP).shrink2(vec2(0.0, 6.0));
        ui.painter().rect_filled(bar, 3.0, theme::RAISED);
        ui.painter().rect_filled(
            bar.with_max_x(bar.left() + chance * bar.width()),
            3.0,
            theme::TEXT,
        );
    }
    widgets::title(ui, top, heading, theme::title(20.0));
    if let Some(comment) = session.comment() {
        comment_teaser(
            ui,
            rect,
            rest,
            ((rest.height() / 15.0) as usize).max(1),
            comment,
            navigator,
        );
    } else if let Some(chance) = chance {
        widgets::line(
            ui,
            cut_top(&mut rest, 18.0, 0.0),
            LEFT,
            &chances(chance),
            theme::small(12.5).muted(),
        );
    }
}

/// One under another where there is room, and else side by side. Returns a tapped line's first move.
fn draw_lines(ui: &Ui, area: Rect, session: &Session, reply: Option<&Reply>) -> Option<Move> {
    widgets::well(ui, area);
    let Some(reply) = reply else {
        let text = match session.is_over() {
            _ if session.own().is_at_stake() => t!("analysis-no-lines-daily"),
            _ if !session.own_permissions().analyse => t!("analysis-no-lines-online"),
            true => t!("analysis-no-lines-over"),
            false => t!("analysis-thinking"),
        };
        widgets::line(ui, area, CENTER, &text, theme::prose(17.0).muted());
        return None;
    };
    let (is_stacked, mut rest, mut chosen) = (area.height() >= STACKED, area, None);
    let cells: Vec<_> = match is_stacked {
        true => (0..LINES).map(|_| cut_top(&mut rest, area.height() / LINES as f32, 0.0)).collect(),
        false => columns(area, LINES, 0.0).collect(),
    };
    for ((number, rect), Line { score, pv, .. }) in (1..).zip(cells).zip(reply.lines()) {
        let (first, score) = (*pv.first()?, score_text(session.shown(), score));
        let response = widgets::control(
            ui,
            rect,
            &label!("analysis-line", number, move = first, score).item(number),
            true,
            None,
        );
        widgets::background(ui, &response, rect, ButtonStyle::Quiet);
        let (inner, style) = (
            rect.shrink2(vec2(8.0, 4.0)),
            theme::small(14.5).color(if number == 1 { theme::HINT } else { theme::TEXT }),
        );
        if is_stacked {
            let (left, right) = inner.split_left_right_at_x(inner.left() + 74.0);
            let (head, tail) = right.split_left_right_at_x(right.left() + 58.0);
            widgets::fitted(ui, left, LEFT, &score, theme::small(13.0).color(theme::TAN));
            widgets::fitted(ui, head, LEFT, &first.to_string(), style);
            draw_continuation(ui, tail, &pv[1..]);
        } else {
            widgets::fitted(ui, inner, Align2::CENTER_TOP, &first.to_string(), style);
            widgets::fitted(
                ui,
                inner,
                Align2::CENTER_BOTTOM,
                &score,
                theme::small(12.0).color(theme::TAN),
            );
        }
        chosen = chosen.or(response.clicked().then_some(first));
    }
    chosen
}

/// A line's score for the side to move, in a few letters.
pub fn score_text(position: &Position, score: i32) -> String {
    match plies_to_end(score).map(|plies| (plies + 1) / 2) {
        Some(moves) if score > 0 => t!("analysis-wins-in", moves),
        Some(moves) => t!("analysis-loses-in", moves = moves.max(1)),
        None => terms::percent(winning_chance(position.variant(), position.to_move(), score)),
    }
}

/// As many whole moves as fit.
fn draw_continuation(ui: &Ui, rect: Rect, moves: &[Move]) {
    let (mut words, style) = (
        moves.iter().take(8).map(ToString::to_string).collect::<Vec<_>>(),
        theme::small(12.0).muted(),
    );
    while widgets::measure(ui, &words.join("  "), &style, f32::INFINITY).x > rect.width()
        && words.pop().is_some()
    {}
    widgets::fitted(ui, rect, LEFT, &words.join("  "), style);
}

/// The moves that have been tried at the nearest fork: here, or else further back on this line.
/// Returns the node of one that was chosen.
fn draw_variations(ui: &Ui, row: Rect, session: &Session) -> Option<usize> {
    let line = session.tree().line();
    let fork = (0..=session.shown().plies()).rev().find_map(|ply| {
        let (children, next) =
            (session.tree().children(line[ply]).collect::<Vec<_>>(), line.get(ply + 1).copied());
        (children.len() > usize::from(next.is_some())).then_some((ply, next, children))
    });
    let Some((ply, current, children)) = fork else {
        let (rect, help) = (row.shrink2(vec2(2.0, 0.0)), t!("analysis-help"));
        widgets::describe(
            ui,
            widgets::wrapped(ui, rect, LEFT, &help, theme::small(12.0).muted(), 2),
            &help,
        );
        return None;
    };
    let room = ((row.width() / VARIATION_WIDTH) as usize).clamp(1, children.len());
    let at = children.iter().position(|&(node, _)| Some(node) == current).unwrap_or(0);
    // With the current one in the middle, its neighbours lead on to all the others.
    let first = at.saturating_sub(room / 2).min(children.len() - room);
    let option = |&(node, mv): &(usize, Move)| {
        (Some(node), Label::new(mv, format!("{}. {mv}", ply / 2 + 1)))
    };
    let options: Vec<_> = children[first..first + room].iter().map(option).collect();
    widgets::segments(ui, row, &label!("analysis-variation"), Some(current), &options).flatten()
}
