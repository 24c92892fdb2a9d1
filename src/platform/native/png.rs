//! Draws an SVG diagram as a PNG file.

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree},
};

/// Pixels for each unit of the diagram. `web/pictures.js` has the same.
const SCALE: f32 = 2.0;

pub(super) fn from_svg(svg: &str) -> Result<Vec<u8>, String> {
    let mut options = Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_font_data(super::FONT_FILES[0].into());
    fonts.load_font_data(super::WIDE_FONT_FILES[0].into());
    let family = fonts.faces().find_map(|face| Some(face.families.first()?.0.clone()));
    fonts.set_sans_serif_family(family.unwrap_or_default());
    let tree = Tree::from_str(svg, &options).map_err(|error| error.to_string())?;
    let [width, height] = [tree.size().width(), tree.size().height()].map(|it| (SCALE * it) as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| tablut_text::t!("page-no-memory"))?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|error| error.to_string())
}

#[test]
fn text_is_drawn_in_the_games_own_font() {
    let inked = |text: &str| {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20" font-family="Inter, sans-serif"><text y="15">{text}</text></svg>"#
        );
        let picture = Pixmap::decode_png(&from_svg(&svg).unwrap()).unwrap();
        assert_eq!((picture.width(), picture.height()), (120, 40));
        picture.pixels().iter().filter(|pixel| pixel.alpha() > 0).count()
    };
    assert!(inked("") == 0 && inked("Sámi") > 100 && inked("ЖЖ") != inked("ΩΩ"));
}
