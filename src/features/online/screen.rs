//! The panel of an online game: the seats, the status, what waits for an answer, and the moves.

use std::time::Duration;

use tafl_online::{
    BySide, Client, Millis, SideChoice,
    api::{Action, OfferKind, Status},
};
use tafl_rules::Side;

use super::{actions::Act, commands::OnlineCommand, connections::Connections, status, words};
use crate::shell::{SeatCard, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_route(Route::OnlineGame, draw)
        .add_tools(&[Route::OnlineGame], fill_slots)
        .add_systems(Update, mark_premove.in_set(Step::Annotate));
}

/// How long a phrase stays.
const PHRASE_TIME: Millis = 6_000;

fn mark_premove(session: Res<Session>, mut annotations: ResMut<Annotations>) {
    annotations.arrow = session.premove().or(annotations.arrow);
}

fn fill_slots(
    (connections, session, clock): (Res<Connections>, Res<Session>, Res<WallClock>),
    mut slots: ResMut<Slots>,
) {
    let Some(client) = connections.on_board(&session) else { return };
    let (game, now) = (client.game(), clock.millis());
    slots.seats = Some(BySide::from_fn(|side| seat(client, side, now)));
    if client.may(Action::Resign, now) {
        slots.add_tool(
            10,
            Icon::Flag,
            label!("resign"),
            Callback::open(Route::ConfirmOnlineResign),
        );
    } else if client.may(Action::Abort, now) {
        let label = if game.status == Status::Open {
            label!("online-withdraw")
        } else {
            label!("online-abort")
        };
        slots.add_tool(10, Icon::Close, label, Callback::message(Act(Action::Abort)));
    } else if game.status == Status::Ended {
        let review = Callback::message(ReviewGame(session.on_board().clone()));
        slots.add_tool(10, Icon::Graph, label!("review-game"), review).caption(t!("review"));
    }
    match game.status {
        Status::Open if game.you.is_some() => {
            slots.add_tool(
                20,
                Icon::Link,
                label!("invitation-link"),
                Callback::open(Route::Invitation),
            );
        }
        Status::Open | Status::Aborted => {}
        _ => {
            _ = slots.add_tool(
                20,
                Icon::Speech,
                label!("online-more"),
                Callback::open(Route::GameActions),
            )
        }
    }
}

fn seat(client: &Client, side: Side, now: Millis) -> SeatCard {
    let (game, player) = (client.game(), client.game().player(side));
    let (is_own, is_undecided) = (
        game.you == Some(side),
        game.status == Status::Open && game.terms.side == SideChoice::Random,
    );
    let rating =
        player.and_then(|it| Some((words::rating(it.rating?, it.provisional), it.rating_change)));
    let is_to_move = game.status == Status::Playing && game.to_move == side;
    SeatCard {
        name: if is_own { t!("seat-you") } else { words::name(player) },
        detail: match rating {
            _ if is_undecided => t!("online-sides-by-lot"),
            Some((rating, Some(change))) => {
                t!("online-seat-changed", rating, change = format!("{change:+}"))
            }
            Some((rating, None)) => t!("online-seat-rated", side, rating),
            None => terms::side(side),
        },
        is_to_move,
        is_connected: player.map(|player| client.is_connected(now) && (is_own || player.connected)),
        time_left: client.time_left(side, now),
        is_clock_running: is_to_move && game.is_clock_running(),
    }
}

/// `heard` is the game and the number of the last phrase, and when it came.
fn draw(
    mut canvas: Canvas,
    (connections, session, selection): (Res<Connections>, Res<Session>, Res<Selection>),
    (clock, mut redraw, mut announcer): (Res<WallClock>, ResMut<Redraw>, ResMut<Announcer>),
    (mut requests, mut commands): (ResMut<Requests>, Commands),
    mut heard: Local<(String, Option<u32>, Millis)>,
) {
    let Some(client) = connections.on_board(&session) else { return };
    let (ui, layout, game, now) =
        (&mut canvas.ui("online"), &canvas.layout, client.game(), clock.millis());
    let number = game.said.map(|said| said.number);
    if (&heard.0, heard.1) != (&game.id, number) {
        *heard = (game.id.clone(), number, if heard.0 == game.id { now } else { 0 });
    }
    let phrase = game.said.filter(|_| (now - heard.2).abs() < PHRASE_TIME).map(|said| {
        t!(
            "online-said",
            name = words::name(game.player(said.by)),
            phrase = words::phrase(said.phrase).text
        )
    });
    let (alert, countdown) = (status::alert(client, now), status::countdown(client, now));
    alert.iter().chain(&phrase).for_each(|text| announcer.say_on_appearing(text.clone()));
    let headline = status::headline(client, &session);
    if matches!(game.status, Status::Open | Status::Aborted) {
        announcer.say_on_appearing(headline.clone());
    }
    if let Some((_, left @ 1..)) = countdown {
        redraw.request_after(Duration::from_millis((left % 1000 + 1).unsigned_abs()));
    }
    let (detail, color) = match (alert, phrase, countdown) {
        (Some(alert), ..) if !client.is_connected(now) => (alert, theme::ALERT),
        (_, Some(phrase), _) if game.offer.is_none() => (phrase, theme::TEXT),
        (Some(offer), ..) => (offer, theme::GOLD),
        (.., Some((countdown, _))) => (countdown, theme::ALERT),
        _ => status::detail(client, &session),
    };
    if selection.pending.is_none() {
        let mut rest = layout.status.shrink2(vec2(2.0, 0.0));
        let mut top = cut_top(&mut rest, 30.0, 0.0).translate(vec2(0.0, 1.0));
        if game.status == Status::Playing {
            let count = widgets::line(
                ui,
                top,
                RIGHT,
                &text::move_number(session.shown()),
                theme::small(12.5).muted(),
            );
            top.max.x = count.left() - GAP;
        }
        let tone = if game.status == Status::Ended { theme::GOLD } else { theme::TEXT };
        widgets::line(ui, top, LEFT, &headline, theme::title(23.0).color(tone));
        let written = widgets::wrapped(
            ui,
            rest,
            Align2::LEFT_TOP,
            &detail,
            theme::small(12.5).color(color),
            2,
        );
        widgets::describe(ui, written, &detail);
    }

    let (mut rest, buttons) = (layout.moves_without_choices(), buttons(client, now));
    if !buttons.is_empty() {
        let mut row = cut_top(&mut rest, TOUCH, GAP);
        // The button of a rematch keeps its place, so that a second tap hits no other.
        let is_offered =
            game.is_over() && game.offer.is_some_and(|offer| Some(offer.by) == game.you);
        if is_offered {
            let [left, right] = halves(row);
            widgets::styled_button(ui, right, label!("online-offered"), ButtonStyle::Plain, false);
            row = left;
        }
        let cells = columns(row, buttons.len(), GAP);
        for (index, (rect, button)) in cells.zip(&buttons).enumerate() {
            let style = if index + 1 == buttons.len() && !is_offered {
                ButtonStyle::Primary
            } else {
                ButtonStyle::Plain
            };
            button.draw(ui, rect, style, &mut commands);
        }
    }
    if rest.height() < move_list::TABLE_FROM {
        rest.max.y = rest.max.y.min(rest.min.y + TOUCH);
    }
    if rest.height() >= TOUCH - 0.5 && game.status != Status::Open {
        move_list::draw(ui, rest, &session, &mut requests);
    }
}

/// What the player is most likely to want now. The last is the primary one.
fn buttons(client: &Client, now: Millis) -> Vec<SlotButton> {
    let game = client.game();
    let act = |label, action| SlotButton(label, Callback::message(Act(action)));
    let rematch = if status::is_second_game_due(client) {
        label!("match-play-second")
    } else {
        label!("rematch")
    };
    let lobby = SlotButton(label!("online-new-opponent"), Callback::open(Route::Online));
    match (game.status, game.you, game.offer, &game.next) {
        (Status::Open, None, ..) => {
            vec![SlotButton(label!("invitation-open"), Callback::open(Route::Invitation))]
        }
        (Status::Open, ..) => {
            vec![SlotButton(label!("online-play-computer"), Callback::system(play_computer))]
        }
        (.., Some(next)) => {
            vec![SlotButton(
                label!("online-next-game"),
                Callback::message(OnlineCommand::Open(next.clone())),
            )]
        }
        (Status::Aborted, ..) => vec![lobby],
        (_, None, ..) => Vec::new(),
        _ if client.may(Action::Claim, now) => vec![act(label!("online-claim"), Action::Claim)],
        (_, Some(you), Some(offer), _) if offer.by != you => {
            let accept = match offer.kind {
                OfferKind::Draw => act(label!("online-accept-draw"), Action::AcceptDraw),
                OfferKind::Takeback => {
                    act(label!("online-accept-takeback"), Action::AcceptTakeback)
                }
                OfferKind::Rematch => act(rematch, Action::Rematch),
            };
            vec![act(label!("online-decline"), Action::Decline), accept]
        }
        (Status::Ended, ..) if client.may(Action::Rematch, now) => {
            vec![lobby, act(rematch, Action::Rematch)]
        }
        (Status::Ended, ..) => vec![lobby],
        _ => Vec::new(),
    }
}

/// The offer stays open meanwhile.
fn play_computer(
    session: Res<Session>,
    mut navigator: ResMut<Navigator>,
    mut games: MessageWriter<ProposeGame>,
) {
    let own = session.own();
    if own.matchup.computer.is_some() && own.game.result().is_none() {
        navigator.show_game();
    } else {
        let computer = own.matchup.computer.or(Some(Side::Attackers));
        games.write(ProposeGame(session.rematch(tablut_save::Matchup { computer, ..own.matchup })));
    }
}
