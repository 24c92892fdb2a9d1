use bevy_egui::egui::{
    self, Align, Sense, TextEdit, Ui, WidgetInfo,
    accesskit::{Action, ActionData},
    vec2,
};
use tablut_text::Label;

use crate::{
    platform::IS_WEB,
    ui::{layout::GAP, theme},
};

/// A line to type into. Returns whether Enter was pressed in it.
///
/// In a browser it is only a node of the AccessKit tree. The page covers that with a real input,
/// which raises a tablet's keyboard as a canvas cannot.
pub fn text_field(
    ui: &mut Ui,
    rect: egui::Rect,
    label: Label,
    text: &mut String,
    most_chars: usize,
) -> bool {
    let id = ui.id().with(&label.id);
    let is_submitted = if IS_WEB {
        ui.interact(rect.intersect(ui.clip_rect()), id, Sense::hover())
            .widget_info(|| WidgetInfo::text_edit(true, &*text, &*text, ""));
        false
    } else {
        let is_in_dialog = ui.layer_id() != egui::LayerId::background();
        let field = TextEdit::singleline(text)
            .id(id)
            .font(theme::small(17.0).font)
            .char_limit(most_chars)
            .hint_text(if is_in_dialog { "" } else { &label.text });
        let response = ui.place(rect, field.vertical_align(Align::Center).margin(vec2(GAP, 0.0)));
        let is_submitted =
            response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if !is_submitted && is_in_dialog && ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        is_submitted
    };
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_label(label.text);
        node.set_author_id(label.id);
        // AccessKit has no property for the length of a text, and only the page reads this one.
        if IS_WEB {
            node.set_max_numeric_value(most_chars as f64);
        }
        node.add_action(Action::SetValue);
    });
    ui.input(|input| {
        for request in input.accesskit_action_requests(id, Action::SetValue) {
            if let Some(ActionData::Value(value)) = &request.data {
                *text = value.chars().take(most_chars).collect();
            }
        }
    });
    is_submitted
}
