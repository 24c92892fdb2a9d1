use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2, emath::GuiRounding, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

/// The blank modules around a code, which a camera needs.
const MARGIN: i32 = 4;

/// Fills the next row with a QR code of about this size.
pub fn qr_code(ui: &mut Ui, text: &str, size: f32, description: &str) {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return };
    let (across, density) = ((code.size() + 2 * MARGIN) as f32, ui.pixels_per_point());
    // A whole number of pixels for each module keeps its edges sharp.
    let module = (size * density / across).floor().max(1.0) / density;
    let row = super::row_of_height(ui, module * across);
    let corner = (row.center() - Vec2::splat(row.height() / 2.0)).round_to_pixels(density);
    let (rect, mut mesh) =
        (Rect::from_min_size(corner, Vec2::splat(row.height())), Mesh::default());
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            let at = corner + module * vec2((x + MARGIN) as f32, (y + MARGIN) as f32);
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
        }
    }
    ui.painter().rect_filled(rect, 6.0, Color32::from_rgb(0xfb, 0xf4, 0xe4));
    ui.painter().add(mesh);
    super::describe(ui, rect, description);
}
