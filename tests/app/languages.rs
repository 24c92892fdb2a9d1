//! Choosing a language, and letters that the usual fonts lack.

use bevy_egui::EguiContext;
use tablut::{features::analysis::CurrentReview, ui::theme};

use super::{
    driver::{Driver, Setup},
    records::receive,
};

#[test]
fn a_chosen_language_shows_at_once_and_after_a_restart_until_the_system_is_chosen() {
    let mut game = Setup::first_visit().start();
    game.press_all(["Settings", "Language: English", "Language: Svenska"]);
    game.wait_to_show("Språk");
    tablut_text::Catalogue::new(tablut_text::Language::ENGLISH, "").select();
    let mut game = game.restart();
    game.activate("settings");
    game.wait_to_show("Språk");
    ["settings-language", "settings-language/settings-language-system"]
        .into_iter()
        .for_each(|id| game.activate(id));
    game.wait_to_show("Language");
}

#[test]
fn the_wide_fonts_are_loaded_when_a_name_needs_them() {
    let can_draw = |game: &mut Driver| {
        let world = game.app.world_mut();
        let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
        let styles = [theme::small, theme::prose, theme::title].map(|style| style(12.0).font);
        context
            .get_mut()
            .fonts_mut(|fonts| styles.iter().all(|font| fonts.has_glyphs(font, "ЖΩȘț„")))
    };
    let mut game = Setup::first_visit().start();
    game.settle_after_thought();
    assert!(!can_draw(&mut game));
    receive(&mut game, "[attackers:Север][defenders:Νότος] e3-h3");
    game.wait_for("the fonts", can_draw);
}

#[test]
fn an_open_review_follows_a_change_of_language() {
    let reason = |game: &Driver| {
        game.resource::<CurrentReview>().get().unwrap().worst().unwrap().reason.clone()
    };
    let mut game = super::review::lost_game();
    game.press("Review");
    game.wait_to_show("Review complete");
    let english = reason(&game);
    game.press_all(["Settings", "Language: English", "Language: Svenska"]);
    game.wait_to_show("Språk");
    assert_ne!(reason(&game), english);
}
