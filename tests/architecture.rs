//! Imports in `src/` point one way. `docs/architecture.md` has the diagram.

use std::{fs, path::Path};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A layer may import those before it.
const LAYERS: [&str; 12] = [
    "frame",
    "clock",
    "platform",
    "ui",
    "navigation",
    "storage",
    "session",
    "board",
    "ai",
    "shell",
    "features",
    "probe",
];

/// Each path that begins with `crate` or `super`, made absolute, with its line.
fn paths(tokens: TokenStream, module: &[String], found: &mut Vec<(Vec<String>, usize)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let is_inner = index > 1 && tokens[index - 2..index].iter().all(is_colon);
        match token {
            TokenTree::Ident(word) if !is_inner && (word == "crate" || word == "super") => {
                follow(&tokens[index..], module.to_vec(), found)
            }
            TokenTree::Group(group) => paths(group.stream(), module, found),
            _ => {}
        }
    }
}

fn is_colon(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(it) if it.as_char() == ':')
}

fn follow(tokens: &[TokenTree], mut path: Vec<String>, found: &mut Vec<(Vec<String>, usize)>) {
    match tokens.first() {
        Some(TokenTree::Ident(word)) if word == "crate" => path.clear(),
        Some(TokenTree::Ident(word)) if word == "super" => _ = path.pop(),
        Some(TokenTree::Ident(word)) => path.push(word.to_string()),
        Some(TokenTree::Punct(star)) => path.push(star.to_string()),
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
            let tokens: Vec<_> = group.stream().into_iter().collect();
            let branches =
                tokens.split(|it| matches!(it, TokenTree::Punct(it) if it.as_char() == ','));
            return branches.for_each(|branch| follow(branch, path.clone(), found));
        }
        _ => return,
    }
    match tokens {
        [_, one, other, rest @ ..] if is_colon(one) && is_colon(other) => follow(rest, path, found),
        // `pub(super)` is no path.
        [TokenTree::Ident(word), ..] if word == "crate" || word == "super" => {}
        _ => found.push((path, tokens[0].span().start().line)),
    }
}

/// `file` is within `src/`.
fn violations(file: &str, source: &str) -> Vec<String> {
    let module = file.trim_end_matches(".rs").trim_end_matches("/mod").split('/');
    let (module, mut found) = (module.map(str::to_owned).collect::<Vec<_>>(), Vec::new());
    let rank = |path: &[String]| LAYERS.iter().position(|layer| *layer == path[0]);
    let Some(own) = rank(&module) else { return vec![format!("src/{file} is in no layer")] };
    paths(source.parse().unwrap(), &module, &mut found);
    let is_wrong = |path: &[String]| {
        let crosses_features =
            path[0] == "features" && module.len() > 1 && path.get(1) != module.get(1);
        crosses_features || rank(path).is_none_or(|other| other > own)
    };
    let wrong = found.into_iter().filter(|(path, _)| is_wrong(path));
    wrong
        .map(|(path, line)| format!("src/{file}:{line} may not import {}", path.join("::")))
        .collect()
}

#[test]
fn imports_point_down_and_no_feature_imports_another() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut wrong, mut files) = (Vec::new(), 0);
    for path in walkdir::WalkDir::new(&src).into_iter().map(|it| it.unwrap().into_path()) {
        let file = path.strip_prefix(&src).unwrap().to_str().unwrap().replace('\\', "/");
        if file.ends_with(".rs") && file != "lib.rs" && file != "main.rs" {
            wrong.extend(violations(&file, &fs::read_to_string(path).unwrap()));
            files += 1;
        }
    }
    assert!(files > LAYERS.len() && wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_wrong_import_is_named_with_its_line_however_it_is_written() {
    let source = "use crate::{\n    ui::{Icon, theme},\n    features::daily::Outbox,\n};
        pub(super) fn draw() {
            super::seats::draw(super::super::learn::Task::lesson(0));
        }";
    let expected = [
        "src/features/play/screen.rs:3 may not import features::daily::Outbox",
        "src/features/play/screen.rs:6 may not import features::learn::Task::lesson",
    ];
    assert_eq!(violations("features/play/screen.rs", source), expected);
    assert_eq!(
        violations("ui/mod.rs", "use super::session::*;"),
        ["src/ui/mod.rs:1 may not import session::*"]
    );
    assert_eq!(violations("ui/mod.rs", "use crate::*;"), ["src/ui/mod.rs:1 may not import *"]);
}
