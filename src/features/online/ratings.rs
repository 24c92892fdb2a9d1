//! The table of established players.

use tafl_online::api::RatedPlayer;
use tafl_rules::{Side, Variant};

use super::{
    lists::Lists,
    pages::{OnlinePages, fetched},
};
use crate::shell::prelude::*;

pub fn draw(mut pages: OnlinePages, mut lists: ResMut<Lists>) {
    pages.show(|ui, _| {
        let (row, index) = (widgets::row(ui), lists.rated_variant);
        let name = terms::variant(&Variant::all()[index]);
        widgets::line(ui, row.shrink2(vec2(TOUCH, 0.0)), CENTER, &name, theme::title(23.0));
        let steps = [
            (label!("ratings-game-before"), index.checked_sub(1)),
            (
                label!("ratings-game-after"),
                Some(index + 1).filter(|&next| next < Variant::all().len()),
            ),
        ];
        if let Some(other) = widgets::stepper(ui, row, steps) {
            (lists.rated_variant, lists.ratings) = (other, default());
        }
        let Some(table) = fetched(ui, &lists.ratings) else { return };
        let own = table.you.as_ref().map(|you| {
            t!(
                "ratings-yours",
                points = you.rating,
                games = you.games,
                provisional = you.provisional
            )
        });
        widgets::prose(ui, &own.unwrap_or_else(|| t!("ratings-none")));
        if table.top.is_empty() {
            widgets::note(ui, &t!("ratings-empty"));
        }
        for (rank, player) in (1..).zip(&table.top) {
            entry(ui, rank, player, table.you.as_ref() == Some(player));
        }
        let (points, is_attackers) =
            (table.attackers_advantage.abs(), table.attackers_advantage > 0);
        if points > 0 {
            let side = if is_attackers { Side::Attackers } else { Side::Defenders };
            widgets::note(ui, &t!("ratings-advantage", side, points));
        }
    });
}

fn entry(ui: &mut Ui, rank: u32, player: &RatedPlayer, is_own: bool) {
    let rect = widgets::row_of_height(ui, 34.0);
    widgets::well(ui, rect);
    if is_own {
        widgets::outline(ui, rect);
    }
    let (name, points) =
        (player.name.clone().unwrap_or_else(|| t!("online-anonymous")), player.rating);
    let mut rest = rect.shrink2(vec2(12.0, 0.0));
    widgets::fitted(
        ui,
        cut_left(&mut rest, 28.0, 12.0),
        RIGHT,
        &rank.to_string(),
        theme::small(13.0).muted(),
    );
    widgets::fitted(
        ui,
        cut_right(&mut rest, 48.0, GAP),
        RIGHT,
        &points.to_string(),
        theme::small(15.0),
    );
    widgets::fitted(ui, rest, LEFT, &name, theme::prose(18.0));
    widgets::describe(ui, rect, &t!("ratings-entry", rank, name, points));
}
