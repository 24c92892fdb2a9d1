use std::io::{self, Write};

use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};

/// The file as brotli and as gzip, unless it is compressed already.
pub fn precompressed(name: &str, bytes: &[u8]) -> io::Result<Vec<(String, Vec<u8>)>> {
    if [".png", ".jpg", ".webp"].iter().any(|extension| name.ends_with(extension)) {
        return Ok(Vec::new());
    }
    // The best quality, and the largest window that browsers take.
    let best = BrotliEncoderParams {
        quality: 11,
        lgwin: 24,
        size_hint: bytes.len(),
        ..Default::default()
    };
    let mut br = Vec::new();
    brotli::BrotliCompress(&mut &*bytes, &mut br, &best)?;
    let mut gz = GzEncoder::new(Vec::new(), Compression::best());
    gz.write_all(bytes)?;
    Ok(vec![(format!("{name}.br"), br), (format!("{name}.gz"), gz.finish()?)])
}
