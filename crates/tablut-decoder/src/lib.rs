//! Decodes pictures off the page's thread: a small wasm file of its own, loaded by `web/decoder-worker.js`.
//!
//! The browser's decoder is not used. Its pixels can be read only through a canvas, which
//! premultiplies them, and which a browser that resists fingerprinting fills with noise.
#![cfg(target_arch = "wasm32")]

use tablut_art::Mipmaps;
use wasm_bindgen::prelude::*;

/// Answers a WebP file with the bytes of its [`Mipmaps`].
#[wasm_bindgen]
pub fn decode(file: &[u8]) -> Option<Vec<u8>> {
    Mipmaps::from_webp(file).map(Mipmaps::into_bytes)
}
