//! What is taken out of an object file before it is linked.
//!
//! bevy_egui turns on Bevy's automatic reflection, which gives every type a constructor that adds it
//! to a list, and so keeps megabytes of code from being dropped. Any other crate's constructors stay.
//! <https://github.com/bevyengine/bevy/pull/15030> <https://github.com/bevyengine/bevy/issues/20038>
//!
//! encoding_rs links the tables of all its encodings, though `Record::decode` names none from East Asia.

use wasm_encoder::{CustomSection, Encode, Module, RawSection};
use wasmparser::{
    InitFunc, KnownCustom, Linking, LinkingSectionReader, Parser, Payload, SymbolInfo,
};

use crate::Result;

// https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md
const INIT_FUNCS: u8 = 6;

pub fn slim(object: &[u8]) -> Result<Vec<u8>> {
    without_reflection(object).and_then(without_east_asian_tables)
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

fn is_east_asian_table(symbol: &str) -> bool {
    let path = format!("{:#}", rustc_demangle::demangle(symbol));
    path.strip_prefix("encoding_rs::data::").is_some_and(|name| name != "SINGLE_BYTE_DATA")
}

/// Fills them with zeros, which compress to nothing and move no address.
fn without_east_asian_tables(mut object: Vec<u8>) -> Result<Vec<u8>> {
    let (mut segment_starts, mut symbols) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(&object) {
        match payload? {
            Payload::DataSection(segments) => {
                for segment in segments {
                    segment_starts.push(segment.map(|it| it.range.end - it.data.len())?);
                }
            }
            Payload::CustomSection(section) => {
                let KnownCustom::Linking(linking) = section.as_known() else { continue };
                for part in linking {
                    if let Linking::SymbolTable(table) = part? {
                        symbols = table.into_iter().collect::<wasmparser::Result<_>>()?;
                    }
                }
            }
            _ => {}
        }
    }
    let tables = symbols.into_iter().filter_map(|symbol| match symbol {
        SymbolInfo::Data { name, symbol, .. } if is_east_asian_table(name) => symbol,
        _ => None,
    });
    for table in tables.collect::<Vec<_>>() {
        let start = segment_starts[table.index as usize] + table.offset as usize;
        object[start..][..table.size as usize].fill(0);
    }
    Ok(object)
}

#[test]
fn only_the_east_asian_tables_are_emptied() {
    let object = |bytes: [u8; 6]| {
        let mut table = wasm_encoder::SymbolTable::new();
        let names = [
            "_ZN11encoding_rs4data16SINGLE_BYTE_DATAE",
            "_ZN11encoding_rs4data13BIG5_LOW_BITSE",
            "_ZN5other4data13BIG5_LOW_BITSE",
        ];
        for (offset, name) in [0, 2, 4].into_iter().zip(names) {
            let place = wasm_encoder::DataSymbolDefinition { index: 1, offset, size: 2 };
            table.data(0, name, Some(place));
        }
        let mut module = Module::new();
        module.section(wasm_encoder::DataSection::new().passive([7; 6]).passive(bytes));
        module.section(wasm_encoder::LinkingSection::new().symbol_table(&table));
        module.finish()
    };
    let lean = without_east_asian_tables(object([1, 2, 3, 4, 5, 6])).unwrap();
    assert_eq!(lean, object([1, 2, 0, 0, 5, 6]));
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
