//! The opening explorer.

use tafl_engine::Book;
use tafl_rules::{Game, Position, Variant};

use super::driver::Setup;

#[test]
fn the_book_stands_beside_the_players_own_games_and_a_tap_makes_its_move() {
    let mut setup = Setup::first_visit();
    setup.game = Game::new(Variant::tablut()).after_moves("e3-a3 d1-d2 ---").ok();
    let mut game = setup.start();
    game.press("Rematch");
    game.press("Home");
    game.activate("analysis-board");
    game.press("Opening explorer");
    let has_own_game = |name: &String| name.ends_with("Your games: 0 won, 0 drawn, 1 lost.");
    game.wait_for("the game", |game| game.see().controls.keys().any(has_own_game));

    let start = Position::new(Variant::tablut());
    let best = Book::of(start.variant()).unwrap().moves(&start)[0].mv;
    let is_its_row = |name: &String| name.starts_with(&format!("{best}. For the king’s side:"));
    let row = game.see().controls.into_keys().find(is_its_row).unwrap();
    game.press(&row);
    game.settle();
    assert_eq!(game.moves(), best.to_string());

    game.press("Lines");
    game.wait_to_show("For the king’s side");
}
