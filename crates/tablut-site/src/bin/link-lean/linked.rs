//! What is changed in the linked module, so that `wasm-opt` can make it smaller.

use std::collections::BTreeMap;

use wasm_encoder::{CodeSection, Module, NameMap, NameSection, RawSection};
use wasmparser::{KnownCustom, Name, NameSectionReader, Parser, Payload, TypeRef};

use crate::Result;

/// Bevy and egui link these.
const NEVER_RUN: [&str; 8] = [
    // The game has no GLSL shader, no `.meta` file and no asset processing.
    "naga::front::glsl::",
    "pp_rs::",
    "ron::",
    "bevy_asset::processor::",
    // Its fonts have TrueType outlines, and are drawn without hinting.
    "read_fonts::ps::cs::",
    "skrifa::outline::cff::",
    "skrifa::outline::autohint::",
    "skrifa::outline::glyf::hint::",
];
/// A shorter function may have been merged with a like one of another crate.
const SHORTEST_STUBBED: usize = 400;
/// No locals, `unreachable` and `end`.
const STUB: &[u8] = &[0x00, 0x00, 0x0b];

fn is_never_run(path: &str) -> bool {
    let path = path.trim_start_matches(['<', '&']).trim_start_matches("mut ");
    NEVER_RUN.iter().any(|prefix| path.starts_with(prefix))
}

/// Replaces the code that never runs with a trap. It also names the copies of a generic function by
/// their code, so that sorting by name puts those that are most alike side by side.
pub fn slim(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut bodies, mut paths, mut next) = (BTreeMap::new(), BTreeMap::new(), 0);
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports {
                    next += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => {
                bodies.insert(next, body.as_bytes());
                next += 1;
            }
            Payload::CustomSection(section) => {
                if let KnownCustom::Name(names) = section.as_known() {
                    paths = function_paths(names)?;
                }
            }
            _ => {}
        }
    }
    for (index, body) in &mut bodies {
        if body.len() >= SHORTEST_STUBBED && paths.get(index).is_some_and(|it| is_never_run(it)) {
            *body = STUB;
        }
    }
    let mut order: Vec<_> = bodies.iter().collect();
    order.sort_by_key(|&(_, body)| (body.len(), body));
    for (rank, (index, _)) in order.into_iter().enumerate() {
        paths.entry(*index).and_modify(|path| *path += &format!("::{rank:06}"));
    }

    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::CodeSectionStart { .. } = payload {
            let mut code = CodeSection::new();
            bodies.values().for_each(|body| _ = code.raw(body));
            module.section(&code);
        } else if let Payload::CustomSection(section) = &payload
            && let KnownCustom::Name(names) = section.as_known()
        {
            module.section(&renamed(names, &paths)?);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range] });
        }
    }
    Ok(module.finish())
}

/// The Rust path of each function that has one, by its index.
fn function_paths(names: NameSectionReader) -> Result<BTreeMap<u32, String>> {
    let mut paths = BTreeMap::new();
    for part in names {
        let Name::Function(functions) = part? else { continue };
        for function in functions {
            let function = function?;
            let path = rustc_demangle::try_demangle(function.name).ok();
            paths.extend(path.map(|path| (function.index, format!("{path:#}"))));
        }
    }
    Ok(paths)
}

/// Of the other names it keeps the globals', by which wasm-bindgen finds the stack pointer.
fn renamed(names: NameSectionReader, paths: &BTreeMap<u32, String>) -> Result<NameSection> {
    let copy = |old: wasmparser::NameMap, changes: &BTreeMap<u32, String>| {
        let mut new = NameMap::new();
        for naming in old {
            let naming = naming?;
            new.append(naming.index, changes.get(&naming.index).map_or(naming.name, |it| it));
        }
        Result::Ok(new)
    };
    let mut section = NameSection::new();
    for part in names {
        match part? {
            Name::Function(functions) => section.functions(&copy(functions, paths)?),
            Name::Global(globals) => section.globals(&copy(globals, &BTreeMap::new())?),
            _ => {}
        }
    }
    Ok(section)
}

#[test]
fn only_long_functions_that_never_run_are_stubbed_and_copies_are_named_by_length() {
    use wasm_encoder::{EntityType, FunctionSection, ImportSection};

    let module = |functions: [(&str, usize); 4]| {
        let (mut types, mut code) = (FunctionSection::new(), CodeSection::new());
        let (mut names, mut section) = (NameMap::new(), NameSection::new());
        names.append(0, "imported");
        for (index, (name, length)) in (1..).zip(functions) {
            let nops = [&[0], &vec![1; length][..], &[0x0b]].concat();
            types.function(0);
            code.raw(if length == 0 { STUB } else { &nops });
            names.append(index, name);
        }
        section.functions(&names);
        let mut module = Module::new();
        module.section(ImportSection::new().import("page", "imported", EntityType::Function(0)));
        module.section(&types).section(&code).section(&section);
        module.finish()
    };
    let whole = module([
        ("_ZN3ron5parse17h0000000000000000E", 500),
        ("_ZN3ron3fmt17h0000000000000000E", 9),
        ("_ZN4iron4sort17h0000000000000000E", 700),
        ("_ZN4iron4sort17hffffffffffffffffE", 600),
    ]);
    let lean = module([
        ("ron::parse::000000", 0),
        ("ron::fmt::000001", 9),
        ("iron::sort::000003", 700),
        ("iron::sort::000002", 600),
    ]);
    assert_eq!(slim(&whole).unwrap(), lean);
}
