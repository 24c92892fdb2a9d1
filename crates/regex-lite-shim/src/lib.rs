//! `regex-lite` under the name of `regex`. The root `Cargo.toml` patches it in.
//!
//! Bevy's shader composer, `naga_oil`, compiles some forty patterns at every start. With the full
//! crate that is slow in a browser, and adds to the download. Here `\w`, `\d` and `\s` match only
//! ASCII, and there is no `\p{…}`.

pub use regex_lite::*;
