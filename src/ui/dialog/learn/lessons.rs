use bevy_egui::egui::{Align2, Ui, vec2};
use tablut_save::Progress;
use tafl_coach::Lesson;

use crate::{
    action::Action,
    layout::{GAP, cut_top},
    study::{Learn, Task},
    ui::{
        icons::Icon,
        theme,
        widgets::{self, Weight},
    },
};

const HEIGHT: f32 = 52.0;

/// The first that is not finished stands out.
pub fn show(ui: &mut Ui, progress: &Progress) -> Option<Action> {
    ui.spacing_mut().item_spacing.y = GAP / 2.0;
    let (next, mut chosen) = (Task::unfinished_lesson(progress), None);
    for (index, lesson) in Lesson::all().iter().enumerate() {
        let rect = ui.allocate_space(vec2(ui.available_width(), HEIGHT)).1;
        let (task, is_done) = (Task::lesson(index), progress.lessons.contains(&lesson.id));
        let name = format!(
            "Lesson {}: {}{}",
            index + 1,
            lesson.title,
            if is_done { ", done" } else { "" }
        );
        let response = widgets::control(ui, rect, &name, true, None);
        let ink = widgets::face(ui, &response, rect, Weight::Plain);
        let (badge, text) = rect.split_left_right_at_x(rect.left() + HEIGHT);
        let is_next = next == Some(task);
        ui.painter().circle_filled(
            badge.center(),
            15.0,
            if is_next { theme::GOLD } else { theme::WELL },
        );
        if is_done {
            Icon::Tick.paint(ui.painter(), badge.center(), theme::MOSS);
        } else {
            let ink = if is_next { theme::WELL } else { theme::HIDE };
            widgets::fitted(
                ui,
                badge,
                Align2::CENTER_CENTER,
                &(index + 1).to_string(),
                theme::small(14.0),
                ink,
            );
        }
        let mut text = text.shrink2(vec2(2.0, 6.0));
        widgets::fitted(
            ui,
            cut_top(&mut text, 23.0, 0.0),
            Align2::LEFT_CENTER,
            &lesson.title,
            theme::title(19.0),
            ink,
        );
        widgets::fitted(
            ui,
            text,
            Align2::LEFT_CENTER,
            &lesson.summary,
            theme::small(12.0),
            theme::MUTED,
        );
        chosen = chosen.or(response.clicked().then_some(Action::Learn(Learn::Begin(task))));
    }
    chosen
}
