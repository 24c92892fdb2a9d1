//! The linker of the optimised web build: `rust-lld`, less the constructors of Bevy's reflection.
//!
//! bevy_egui turns on Bevy's automatic reflection, which gives every type a constructor that adds it
//! to a list. The game never reads that list, but it keeps megabytes of code from being dropped, and
//! no feature of ours can turn it off again. Any other crate's constructors stay.
//! <https://github.com/bevyengine/bevy/pull/15030> <https://github.com/bevyengine/bevy/issues/20038>

use std::{env, error::Error, fs, process::Command};

use wasm_encoder::{CustomSection, Encode, Module, RawSection};
use wasmparser::{
    InitFunc, KnownCustom, Linking, LinkingSectionReader, Parser, Payload, SymbolInfo,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

// https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md
const INIT_FUNCS: u8 = 6;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    for path in arguments.iter().filter(|argument| argument.ends_with(".o")) {
        let lean =
            without_reflection(&fs::read(path)?).map_err(|error| format!("{path}: {error}"))?;
        fs::write(path, lean)?;
    }
    let status = Command::new("rust-lld").args(arguments).status()?;
    status.success().then_some(()).ok_or_else(|| "rust-lld failed".into())
}

/// The `inventory` crate, through which Bevy registers types, gives its constructors this name.
fn is_reflection(symbol: &str) -> bool {
    let path = format!("{:#}", rustc_demangle::demangle(symbol));
    path.trim_start_matches('<').starts_with("bevy_") && path.ends_with("::__ctor")
}

fn without_reflection(object: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(object) {
        let payload = payload?;
        if let Payload::CustomSection(section) = &payload
            && let KnownCustom::Linking(linking) = section.as_known()
        {
            module.section(&CustomSection {
                name: section.name().into(),
                data: lean_linking(linking, object)?.into(),
            });
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &object[range] });
        }
    }
    Ok(module.finish())
}

fn lean_linking(linking: LinkingSectionReader, object: &[u8]) -> Result<Vec<u8>> {
    let (mut lean, mut symbols, mut parts) = (Vec::new(), Vec::new(), linking.subsections());
    linking.version().encode(&mut lean);
    let mut start = parts.original_position();
    while let Some(part) = parts.next() {
        let bytes = &object
            [std::mem::replace(&mut start, parts.original_position())..parts.original_position()];
        match part? {
            Linking::InitFuncs(constructors) => {
                let mut kept = constructors.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
                kept.retain(|it| {
                    let symbol = symbols.get(it.symbol_index as usize);
                    !matches!(symbol, Some(SymbolInfo::Func { name: Some(name), .. }) if is_reflection(name))
                });
                let mut content = Vec::new();
                kept.len().encode(&mut content);
                for InitFunc { priority, symbol_index } in kept {
                    priority.encode(&mut content);
                    symbol_index.encode(&mut content);
                }
                lean.push(INIT_FUNCS);
                content[..].encode(&mut lean);
            }
            Linking::SymbolTable(table) => {
                symbols = table.into_iter().collect::<wasmparser::Result<_>>()?;
                lean.extend(bytes);
            }
            _ => lean.extend(bytes),
        }
    }
    Ok(lean)
}

#[test]
fn only_the_constructors_of_bevy_are_left_out() {
    let object = |constructors: &[u8]| {
        let mut table = wasm_encoder::SymbolTable::new();
        for (index, name) in
            (0..).zip(["_ZN9bevy_math1_6__ctorE", "_ZN5other1_6__ctorE", "_ZN9bevy_math4initE"])
        {
            table.function(0, index, Some(name));
        }
        let mut data = vec![2];
        table.encode(&mut data);
        data.push(INIT_FUNCS);
        constructors.encode(&mut data);
        let mut module = Module::new();
        module.section(&CustomSection { name: "linking".into(), data: data.into() });
        module.finish()
    };
    // A count, and then a priority and a symbol for each.
    let whole = object(&[3, 9, 0, 9, 1, 9, 2]);
    assert_eq!(without_reflection(&whole).unwrap(), object(&[2, 9, 1, 9, 2]));
    assert!(without_reflection(&whole[..whole.len() - 1]).is_err());
}
