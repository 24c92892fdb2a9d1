//! The themes, each as a picture of its board and pieces.

use bevy_egui::egui::{ColorImage, TextureHandle, TextureOptions};
use tablut_art::{
    Artwork, Detail, Style,
    mat::{Mat, Motifs},
    piece::{PORTRAIT_FOOT, PORTRAIT_WIDTH},
};
use tablut_save::Theme;
use tafl_rules::{Piece, Variant};

use crate::{platform::AssetTask, shell::prelude::*};

/// The squares that a picture shows across.
const SQUARES: f32 = 3.6;

/// Loaded when the page first opens.
pub struct Preview {
    mat: Texture,
    half_width: f32,
    pieces: [Texture; 3],
}

struct Texture(AssetTask<tablut_art::Mipmaps>, Option<TextureHandle>);

impl Texture {
    fn paint(&mut self, ui: &Ui, rect: Rect, part: Rect) {
        if let Some(picture) = self.0.poll() {
            // egui has no mipmaps, and a portrait is drawn at well under half its size.
            let picture = if picture.size() <= 256 { picture.halved() } else { picture };
            let image =
                ColorImage::from_rgba_unmultiplied([picture.size() as usize; 2], picture.largest());
            self.1 = Some(ui.ctx().load_texture("theme", image, TextureOptions::LINEAR));
        }
        if let Some(texture) = &self.1 {
            ui.painter().image(texture.id(), rect, part, Color32::WHITE);
        }
    }
}

impl Preview {
    fn new(style: Style) -> Self {
        let load = |artwork| Texture(AssetTask::picture(artwork), None);
        let variant = Variant::by_id("brandubh").unwrap_or_else(Variant::tablut);
        let mat = Mat::new(style, variant.layout().size(), false);
        Self {
            mat: load(Artwork::Mat(mat, Motifs::of(&variant), Detail::Small)),
            half_width: mat.half_width(),
            pieces: [Piece::Attacker, Piece::King, Piece::Defender]
                .map(|piece| load(Artwork::Portrait(style, piece))),
        }
    }

    fn paint(&mut self, ui: &Ui, rect: Rect) {
        let square = (rect.width() / SQUARES).min(rect.height() / 1.3);
        let part =
            Rect::from_center_size(pos2(0.5, 0.5), rect.size() / square / (2.0 * self.half_width));
        self.mat.paint(ui, rect, part);
        for (file, piece) in [-1.0, 0.0, 1.0].into_iter().zip(&mut self.pieces) {
            let size = if file == 0.0 { 0.75 } else { 1.0 } * square;
            let middle = rect.center() + vec2(file * square, 0.26 * square - PORTRAIT_FOOT * size);
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            piece.paint(
                ui,
                Rect::from_center_size(middle, Vec2::splat(PORTRAIT_WIDTH * size)),
                whole,
            );
        }
    }
}

pub fn choose(ui: &mut Ui, current: &mut Theme, previews: &mut Option<[Preview; 2]>) {
    let previews = previews.get_or_insert_with(|| [Style::Hide, Style::Glass].map(Preview::new));
    let themes = [
        (Theme::Hide, label!("settings-theme-hide")),
        (Theme::Birka, label!("settings-theme-birka")),
    ];
    let cells = halves(widgets::row_of_height(ui, 44.0 + 0.17 * ui.available_width()));
    for ((rect, (option, label)), preview) in cells.into_iter().zip(themes).zip(previews) {
        let is_current = option == *current;
        let response = widgets::control(
            ui,
            rect,
            &widgets::option_label(&label!("settings-theme"), &label),
            true,
            Some(is_current),
        );
        widgets::background(ui, &response, rect, ButtonStyle::Plain);
        let mut rest = rect.shrink(6.0);
        let color = if is_current { theme::GOLD } else { theme::TEXT };
        widgets::fitted(
            ui,
            cut_bottom(&mut rest, 22.0, 4.0),
            CENTER,
            &label.text,
            theme::small(13.5).color(color),
        );
        preview.paint(ui, rest);
        if is_current {
            widgets::outline(ui, rect);
        }
        if response.clicked() {
            *current = option;
        }
    }
}
