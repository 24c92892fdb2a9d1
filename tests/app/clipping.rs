//! Every route on the smallest screens and with the largest text.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiOutput,
    egui::{self, accesskit::Role},
};
use tablut::{navigation::Navigator, ui::Layout};
use tablut_save::TextSize;
use tablut_text::Language;

use super::{
    driver::Driver,
    routes::{Painted, tour},
};

const SCREENS: [(f32, f32, TextSize); 7] = [
    (568.0, 320.0, TextSize::Normal),
    (844.0, 390.0, TextSize::Largest),
    (390.0, 844.0, TextSize::Largest),
    (390.0, 664.0, TextSize::Normal),
    (1024.0, 768.0, TextSize::Largest),
    (768.0, 1024.0, TextSize::Normal),
    // The tour goes on at this size.
    (320.0, 568.0, TextSize::Normal),
];

/// The name, the whole rectangle and the visible part of each control that is not under a dialog.
fn controls(game: &mut Driver) -> Vec<(String, egui::Rect, egui::Rect)> {
    let is_dialog = game.resource::<Navigator>().is_dialog_open();
    let world = game.app.world_mut();
    let (mut context, output) =
        world.query::<(&mut EguiContext, &EguiOutput)>().single_mut(world).unwrap();
    let nodes = &output.platform_output.accesskit_update.as_ref().unwrap().nodes;
    let widgets: Vec<_> = context
        .get_mut()
        .viewport(|it| it.prev_pass.widgets.layers().flat_map(|(_, all)| all.to_vec()).collect());
    let on_top =
        widgets.into_iter().filter(|it| !is_dialog || it.layer_id.order == egui::Order::Foreground);
    let named = |widget: egui::WidgetRect| {
        let (_, node) = nodes.iter().find(|(id, _)| *id == widget.id.accesskit_id())?;
        let is_control = matches!(node.role(), Role::Button | Role::RadioButton | Role::TextInput);
        is_control.then(|| {
            (node.label().unwrap_or_default().to_owned(), widget.rect, widget.interact_rect)
        })
    };
    on_top.filter_map(named).collect()
}

fn problems(game: &mut Driver) -> Vec<String> {
    let (layout, controls) = (game.resource::<Layout>().clone(), controls(game));
    let mut found: Vec<_> = game
        .resource::<Painted>()
        .elided
        .iter()
        .map(|text| format!("{text:?} is cut short"))
        .collect();
    let visible: Vec<_> = controls.iter().filter(|(.., seen)| seen.height() > 0.0).collect();
    let is_page = game.resource::<Navigator>().current().address().is_some();
    assert!(!visible.is_empty());
    for (index, (name, whole, seen)) in visible.iter().enumerate() {
        if whole.size().min_elem() * layout.zoom < 43.9 {
            found.push(format!("{name} is {}", whole.size()));
        }
        // A list that scrolls cuts its rows, but only above and below. Only a page's reaches the screen's edge.
        let is_at_edge = seen.top() <= layout.safe.top() || seen.bottom() >= layout.safe.bottom();
        if seen.width() < whole.width() - 0.6
            || (seen.height() < whole.height() - 0.6 && is_at_edge && !is_page)
        {
            found.push(format!("{name} is clipped"));
        }
        let overlapped = visible[..index]
            .iter()
            .find(|(.., other)| other.intersects(seen.shrink(0.6)) && seen.height() > 1.2);
        found.extend(overlapped.map(|(other, ..)| format!("{name} overlaps {other}")));
    }
    found
}

#[test]
fn no_control_on_any_route_is_clipped_overlapped_or_under_44_points_and_no_text_is_cut() {
    check(&[Language::ENGLISH]);
}

#[test]
fn nor_in_the_longest_language() {
    let length = |it: &&Language| {
        it.source()
            .lines()
            .filter(|line| !line.starts_with('#'))
            .map(|line| line.chars().count())
            .sum::<usize>()
    };
    check(&[*Language::ALL.iter().max_by_key(length).unwrap()]);
}

#[test]
#[ignore = "slow: `./build.sh soak` runs it"]
fn nor_in_any_language() {
    check(Language::ALL);
}

fn check(languages: &[Language]) {
    let mut found = Vec::new();
    tour(|game, route, _| {
        for language in languages {
            game.preferences().language = Some(language.tag.into());
            game.wait_for(language.name, |_| tablut_text::language() == *language);
            for (width, height, text_size) in SCREENS {
                game.preferences().text_size = text_size;
                game.set_size(width, height);
                game.frames(6);
                found.extend(
                    problems(game)
                        .into_iter()
                        .map(|it| format!("{}: {route:?} at {width}×{height}: {it}", language.tag)),
                );
            }
        }
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}
