//! The list of lessons. The first that is not finished stands out.

use tafl_coach::Lesson;

use super::{commands::LearnCommand, task::Task};
use crate::shell::prelude::*;

const HEIGHT: f32 = 52.0;

pub(super) fn draw(
    mut pages: Pages,
    progress: Res<LearningProgress>,
    mut commands: MessageWriter<LearnCommand>,
) {
    pages.show(super::page(), |ui, _| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        let next = Task::unfinished_lesson(&progress);
        for (index, lesson) in Lesson::all().iter().enumerate() {
            if index > 0 && lesson.is_of_tablut() != Lesson::all()[index - 1].is_of_tablut() {
                widgets::heading(ui, &t!("lessons-other-games"));
            }
            let (task, number, done) = (
                Task::resumed_lesson(index, &progress),
                index + 1,
                progress.lessons.contains(&lesson.id),
            );
            let rect = widgets::row_of_height(ui, HEIGHT);
            let label = label!("lessons-entry", done, number, title = lesson.title).item(number);
            let response = widgets::control(ui, rect, &label, true, None);
            widgets::background(ui, &response, rect, ButtonStyle::Plain);
            let (badge, text) = rect.split_left_right_at_x(rect.left() + HEIGHT);
            let (fill, color) = if next == Some(task) {
                (theme::GOLD, theme::WELL)
            } else {
                (theme::WELL, theme::TAN)
            };
            ui.painter().circle_filled(badge.center(), 15.0, fill);
            if done {
                Icon::Tick.paint(ui.painter(), badge.center(), theme::SUCCESS);
            } else {
                widgets::fitted(
                    ui,
                    badge,
                    CENTER,
                    &number.to_string(),
                    theme::small(14.0).color(color),
                );
            }
            let mut text = text.shrink2(vec2(2.0, 6.0));
            widgets::fitted(
                ui,
                cut_top(&mut text, 23.0, 0.0),
                LEFT,
                &lesson.title.to_string(),
                theme::title(19.0),
            );
            widgets::line(ui, text, LEFT, &lesson.summary.to_string(), theme::small(12.0).muted());
            commands.write_batch(response.clicked().then_some(LearnCommand::Begin(task)));
        }
    });
}
