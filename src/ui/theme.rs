//! Colours and type: dark leather, pale thread and a little gold.

use bevy::prelude::{App, Commands, Res, Resource, Result, Startup};
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, FontFamily, FontId, Painter, Pos2, Stroke, pos2},
};

use super::layout::{GAP, Layout};
use crate::platform::{FONT_PATHS, Launch};

pub const PANEL: Color32 = Color32::from_rgb(0x21, 0x16, 0x10);
pub const WELL: Color32 = Color32::from_rgb(0x17, 0x0f, 0x0a);
pub const RAISED: Color32 = Color32::from_rgb(0x38, 0x27, 0x1c);
pub const HOVERED: Color32 = Color32::from_rgb(0x4b, 0x36, 0x26);
pub const BORDER: Color32 = Color32::from_rgb(0x7a, 0x5a, 0x38);
pub const TAN: Color32 = Color32::from_rgb(0xcb, 0xa5, 0x74);
pub const GOLD: Color32 = Color32::from_rgb(0xe6, 0xb8, 0x55);
pub const TEXT: Color32 = Color32::from_rgb(0xf3, 0xe7, 0xcd);
pub const MUTED: Color32 = Color32::from_rgb(0xb9, 0xa3, 0x84);
pub const FAINT: Color32 = Color32::from_rgb(0x6e, 0x5c, 0x49);
pub const ALERT: Color32 = Color32::from_rgb(0xff, 0x9c, 0x66);
pub const DANGER: Color32 = Color32::from_rgb(0x9c, 0x2f, 0x1e);
pub const SUCCESS: Color32 = Color32::from_rgb(0x9c, 0xd0, 0x86);
pub const HINT: Color32 = Color32::from_rgb(0x86, 0xbd, 0xf5);

pub const ROUNDING: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    let fonts = Fonts(std::mem::take(&mut app.world_mut().resource_mut::<Launch>().fonts));
    app.insert_resource(fonts).add_systems(Startup, install);
}

#[derive(Resource)]
struct Fonts([Vec<u8>; 3]);

#[derive(Clone)]
pub struct TextStyle {
    pub font: FontId,
    pub color: Color32,
}

impl TextStyle {
    pub fn color(self, color: Color32) -> Self {
        Self { color, ..self }
    }

    pub fn muted(self) -> Self {
        self.color(MUTED)
    }
}

pub fn small(size: f32) -> TextStyle {
    TextStyle { font: FontId::proportional(size), color: TEXT }
}

pub fn prose(size: f32) -> TextStyle {
    TextStyle { font: FontId::new(size, FontFamily::Name("prose".into())), color: TEXT }
}

pub fn title(size: f32) -> TextStyle {
    TextStyle { font: FontId::new(size, FontFamily::Name("title".into())), color: TEXT }
}

/// In the order of [`FONT_PATHS`].
pub(super) fn families() -> [FontFamily; 3] {
    [small, prose, title].map(|style| style(1.0).font.family)
}

fn install(mut commands: Commands, mut contexts: EguiContexts, fonts: Res<Fonts>) -> Result {
    let mut definitions = egui::FontDefinitions::empty();
    for ((family, path), bytes) in families().into_iter().zip(FONT_PATHS).zip(&fonts.0) {
        definitions
            .font_data
            .insert(path.to_owned(), egui::FontData::from_owned(bytes.clone()).into());
        definitions.families.insert(family, vec![path.to_owned()]);
    }
    definitions.families.insert(FontFamily::Monospace, vec![FONT_PATHS[0].to_owned()]);
    commands.remove_resource::<Fonts>();

    let context = contexts.ctx_mut()?;
    context.set_fonts(definitions);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow frame can fall between a press and its release; only a resting palm stays longer.
        options.input_options.max_click_duration = 3.0;
        options.input_options.max_click_dist = 10.0;
    });
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = egui::vec2(GAP, GAP);
        style.spacing.scroll = egui::style::ScrollStyle {
            dormant_handle_opacity: 0.5,
            ..egui::style::ScrollStyle::floating()
        };
        style.interaction.selectable_labels = false;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        // The fonts have no hints, and working some out slows the start. `link-lean` drops the code for it.
        style.visuals.text_options.font_hinting = false;
        style.visuals.override_text_color = Some(TEXT);
        style.visuals.extreme_bg_color = WELL;
        let widgets = &mut style.visuals.widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.fg_stroke.color = TAN;
        }
    });
    Ok(())
}

/// Fills the panels, and draws stitches along the side that meets the table.
pub fn paint_panels(painter: &Painter, layout: &Layout) {
    for &panel in &layout.panels {
        painter.add(
            egui::Shadow {
                offset: [0, 0],
                blur: 22,
                spread: 0,
                color: Color32::from_black_alpha(150),
            }
            .as_shape(panel, 0),
        );
        painter.rect_filled(panel, 0, PANEL);
        let inner = panel.shrink(3.0);
        let (from, to) = if panel.left() >= layout.stage.right() {
            (inner.left_top(), inner.left_bottom())
        } else {
            let y = if panel.top() < layout.stage.top() { inner.bottom() } else { inner.top() };
            (pos2(inner.left(), y), pos2(inner.right(), y))
        };
        dashed_line(painter, &[from, to]);
    }
}

pub fn dashed_line(painter: &Painter, path: &[Pos2]) {
    painter.extend(egui::Shape::dashed_line(path, Stroke::new(1.2, BORDER), 7.0, 5.0));
}

pub fn dashed_rect(painter: &Painter, rect: egui::Rect) {
    dashed_line(
        painter,
        &[
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ],
    );
}
