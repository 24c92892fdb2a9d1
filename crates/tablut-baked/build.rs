//! Paints every built-in picture, and lists the files for `lib.rs`.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf, thread};

use tablut_art::{Artwork, Detail};
use webp::{Encoder, WebPConfig};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let (folder, mut list) = (PathBuf::from(env::var("OUT_DIR")?), String::new());
    // Every crate of the game waits for this, so it takes all cores.
    for batch in Artwork::built_in().chunks(thread::available_parallelism()?.get()) {
        let files = thread::scope(|scope| {
            let jobs: Vec<_> = batch.iter().map(|(_, it)| scope.spawn(|| encode(it))).collect();
            jobs.into_iter().map(|job| job.join().expect("a painter panicked")).collect::<Vec<_>>()
        });
        for ((name, _), file) in batch.iter().zip(files) {
            let path = folder.join(name.replace('/', "-"));
            fs::write(&path, file.map_err(|error| format!("{name}: {error}"))?)?;
            writeln!(list, "({name:?}, include_bytes!({path:?})),")?;
        }
    }
    Ok(fs::write(folder.join("files.rs"), format!("&[{list}]"))?)
}

fn encode(artwork: &Artwork) -> Result<Vec<u8>, String> {
    let mut config = WebPConfig::new().map_err(|()| "libwebp is of another version")?;
    config.quality = if matches!(artwork, Artwork::Mat(_, _, Detail::Small)) { 82.0 } else { 91.0 };
    // Thin coloured thread would otherwise fade, and the grain of the leather be smoothed away.
    (config.use_sharp_yuv, config.filter_strength) = (1, 0);
    let picture = artwork.paint();
    let encoder = Encoder::from_rgba(picture.pixels.as_flattened(), picture.size, picture.size);
    Ok(encoder.encode_advanced(&config).map_err(|error| format!("{error:?}"))?.to_vec())
}
