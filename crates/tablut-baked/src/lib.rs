//! The pictures of `tablut-art` as WebP files. The native game embeds them, and the web build fetches them.

/// Each file by its path within `assets/`.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub fn file(path: &str) -> Option<&'static [u8]> {
    FILES.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes)
}

#[test]
fn every_small_file_looks_like_its_painting() {
    use tablut_art::{Artwork, Picture};
    for (name, artwork) in Artwork::built_in().iter().filter(|(name, _)| !name.contains("large")) {
        let (baked, painted) = (Picture::from_webp(file(name).unwrap()).unwrap(), artwork.paint());
        assert_eq!(baked.size, painted.size, "{name}");
        let (mut error, mut count) = (0, 0);
        for (ours, theirs) in baked.pixels.iter().zip(&painted.pixels) {
            assert_eq!(ours[3], theirs[3], "{name}");
            if theirs[3] == 255 {
                error += (0..3).map(|at| u32::from(ours[at].abs_diff(theirs[at]))).sum::<u32>();
                count += 3;
            }
        }
        assert!(error < 4 * count, "{name} is off by {} of 255", error / count);
    }
}
