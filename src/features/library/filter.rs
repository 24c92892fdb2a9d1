//! Which games the library lists.

use tablut_save::SavedGame;
use tafl_engine::Level;
use tafl_rules::{Side, Variant};

use super::{
    games::Library,
    summary::{self, GameResult},
};
use crate::shell::prelude::*;

/// `None` lets any through.
#[derive(Clone, Default, PartialEq)]
pub struct Filter {
    /// Words that must all be in a game's two lines.
    pub text: String,
    variant: Option<VariantChoice>,
    opponent: Option<Opponent>,
    result: Option<GameResult>,
}

/// The index of a built-in variant, or `None` for any house rules.
type VariantChoice = Option<usize>;

#[derive(Clone, Copy, PartialEq)]
enum Opponent {
    /// `None` for any step that is not a level.
    Computer(Option<Level>),
    Daily,
    Person,
}

impl Filter {
    /// How many of the dialog's choices are made.
    pub fn choices(&self) -> usize {
        [self.variant.is_some(), self.opponent.is_some(), self.result.is_some()]
            .into_iter()
            .filter(|&it| it)
            .count()
    }

    pub fn matches(&self, saved: &SavedGame) -> bool {
        let variant = Variant::all().iter().position(|it| it == saved.game.position().variant());
        let opponent = match saved.matchup.computer {
            _ if saved.daily.is_some() => Opponent::Daily,
            Some(_) => Opponent::Computer(saved.matchup.step.level()),
            None => Opponent::Person,
        };
        let has_words = || {
            let lines =
                [summary::title(saved), summary::description(saved), summary::details(saved)]
                    .join(" ")
                    .to_lowercase();
            self.text.to_lowercase().split_whitespace().all(|word| lines.contains(word))
        };
        self.variant.is_none_or(|it| it == variant)
            && self.opponent.is_none_or(|it| it == opponent)
            && self.result.is_none_or(|it| it == GameResult::of(saved))
            && (self.text.is_empty() || has_words())
    }
}

pub fn draw(mut modals: Modals, mut library: ResMut<Library>) {
    let filter = &mut library.filter;
    let modal = Modal::new(label!("filter-title"), 520.0)
        .with_footer(Footer::Extra(label!("filter-clear")));
    let is_cleared = modals.show(modal, |ui, _| {
        let built_in = Variant::all()
            .iter()
            .enumerate()
            .map(|(index, it)| (Some(index), Label::new(it.id(), terms::variant(it))));
        choose(
            ui,
            label!("filter-variant"),
            &mut filter.variant,
            built_in.chain([(None, label!("house-rules"))]),
        );
        let won_by =
            |side| (GameResult::WonBy(side), label!("library-result-side-won", side).item(side));
        let levels =
            Level::ALL.map(|level| (Opponent::Computer(Some(level)), terms::level_label(level)));
        let others = [
            (Opponent::Computer(None), label!("filter-other-steps")),
            (Opponent::Daily, label!("daily")),
            (Opponent::Person, label!("two-players")),
        ];
        choose(
            ui,
            label!("filter-opponent"),
            &mut filter.opponent,
            levels.into_iter().chain(others),
        );
        choose(
            ui,
            label!("filter-result"),
            &mut filter.result,
            [
                (GameResult::Won, label!("result-won")),
                (GameResult::Drawn, label!("result-drawn")),
                (GameResult::Lost, label!("result-lost")),
                won_by(Side::Defenders),
                won_by(Side::Attackers),
                (GameResult::Unfinished, label!("library-result-unfinished")),
                (GameResult::Analysis, label!("analysis")),
            ],
        );
    });
    if is_cleared {
        *filter = default();
        modals.navigator.back();
    }
}

fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    group: Label,
    value: &mut Option<T>,
    options: impl IntoIterator<Item = (T, Label)>,
) {
    let options = options.into_iter().map(|(option, label)| (Some(option), label));
    let options: Vec<_> = [(None, label!("puzzles-any"))].into_iter().chain(options).collect();
    widgets::note(ui, &group.text);
    for row in options.chunks(3) {
        ui.add_space(-6.0);
        let rect = widgets::row(ui);
        let rect = rect.with_max_x(rect.left() + rect.width() * row.len() as f32 / 3.0);
        *value = widgets::segments(ui, rect, &group, Some(*value), row).unwrap_or(*value);
    }
}
