//! The linker of the optimised web build: `rust-lld`, less the constructors that run before `main`.
//!
//! bevy_egui turns on Bevy's automatic reflection, which gives every type a constructor that adds it
//! to a list. The game never reads that list, but it keeps megabytes of code from being dropped, and
//! no feature of ours can turn it off again. The game has no other constructors.

use std::{env, error::Error, fs, process::Command};

// https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md
const HEADER: &[u8] = b"\0asm\x01\0\0\0";
const CUSTOM_SECTION: u8 = 0;
/// The section's name, and the version of its format.
const LINKING: &[u8] = b"\x07linking\x02";
const INIT_FUNCS: u8 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    for path in arguments.iter().filter(|argument| argument.ends_with(".o")) {
        let lean = without_constructors(&fs::read(path)?);
        fs::write(path, lean.ok_or_else(|| format!("{path} is no wasm object file"))?)?;
    }
    let status = Command::new("rust-lld").args(arguments).status()?;
    status.success().then_some(()).ok_or_else(|| "rust-lld failed".into())
}

fn without_constructors(object: &[u8]) -> Option<Vec<u8>> {
    let mut lean = HEADER.to_vec();
    for (id, content) in sections(object.strip_prefix(HEADER)?)? {
        match content.strip_prefix(LINKING).filter(|_| id == CUSTOM_SECTION) {
            Some(parts) => {
                let mut linking = LINKING.to_vec();
                for (id, part) in sections(parts)?.into_iter().filter(|(id, _)| *id != INIT_FUNCS) {
                    append(&mut linking, id, part)?;
                }
                append(&mut lean, id, &linking)?
            }
            None => append(&mut lean, id, content)?,
        }
    }
    Some(lean)
}

fn sections(mut bytes: &[u8]) -> Option<Vec<(u8, &[u8])>> {
    let mut sections = Vec::new();
    while let Some(&id) = bytes.split_off_first() {
        let length = leb128::read::unsigned(&mut bytes).ok()?.try_into().ok()?;
        sections.push((id, bytes.split_off(..length)?));
    }
    Some(sections)
}

fn append(bytes: &mut Vec<u8>, id: u8, content: &[u8]) -> Option<()> {
    bytes.push(id);
    leb128::write::unsigned(bytes, content.len() as u64).ok()?;
    bytes.extend(content);
    Some(())
}

#[test]
fn only_the_constructors_are_left_out() {
    let other: &[u8] = &[INIT_FUNCS, 1, 0];
    let object =
        |length, parts: &[u8]| [HEADER, other, &[CUSTOM_SECTION, length], LINKING, parts].concat();
    let whole = object(16, &[8, 1, 9, INIT_FUNCS, 2, 1, 1]);
    assert_eq!(without_constructors(&whole), Some(object(12, &[8, 1, 9])));
    assert_eq!(without_constructors(&whole[..whole.len() - 1]), None);
}
