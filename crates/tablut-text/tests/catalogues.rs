//! Holds the catalogues against the source of the whole workspace.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};
use regex::Regex;
use tablut_text::{t, terms, with_pseudo_locale};
use tafl_rules::{Score, Variant};

/// A key that some file names, and the variables that it passes, if that can be read.
struct Use {
    file: PathBuf,
    key: String,
    variables: Option<BTreeSet<String>>,
}

fn files(folder: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let paths = walkdir::WalkDir::new(root).into_iter().map(|entry| entry.unwrap().into_path());
    paths.filter_map(|path| Some((path.clone(), fs::read_to_string(path).ok()?)))
}

fn captures(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn macro_calls(tokens: TokenStream, file: &Path, uses: &mut Vec<Use>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let before: String =
            tokens[at.saturating_sub(2)..at].iter().map(ToString::to_string).collect();
        let inside: Vec<_> = group.stream().into_iter().map(|token| token.to_string()).collect();
        if matches!(&*before, "t!" | "label!") && inside[0].starts_with('"') {
            let names = inside.windows(2).filter(|pair| pair[0] == ",").map(|pair| pair[1].clone());
            let key = inside[0].trim_matches('"').to_owned();
            uses.push(Use { file: file.to_owned(), key, variables: Some(names.collect()) });
        }
        macro_calls(group.stream(), file, uses);
    }
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for (file, text) in ["src", "crates", "web"].into_iter().flat_map(files) {
        let is_in = |folder: &str| file.iter().any(|part| part == folder);
        let pattern = match file.extension().and_then(|extension| extension.to_str()) {
            _ if is_in("tests") => continue,
            Some("rs") => {
                macro_calls(text.parse().unwrap(), &file, &mut uses);
                continue;
            }
            Some("json") if is_in("lessons") => r#""(lesson-[\w-]+)""#,
            _ if is_in("web") => r#"\bt\("([\w-]+)""#,
            _ => continue,
        };
        let keys = captures(pattern, &text).into_iter();
        uses.extend(keys.map(|key| Use { file: file.clone(), key, variables: None }));
    }
    uses
}

/// The source of each English message, by key.
fn messages() -> BTreeMap<String, String> {
    let (mut messages, mut key) = (BTreeMap::<_, String>::new(), String::new());
    for (_, text) in files("crates/tablut-text/locales/en") {
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap().to_owned();
            }
            messages.entry(key.clone()).or_default().push_str(line);
        }
    }
    messages.remove("");
    messages
}

/// A message's key, and those of all that it refers to.
fn with_references(key: &str, messages: &BTreeMap<String, String>) -> Vec<String> {
    let source = messages.get(key).map_or("", String::as_str);
    let direct = captures(r"\{ ([a-z][\w-]*) \}", source);
    direct.iter().flat_map(|key| with_references(key, messages)).chain([key.to_owned()]).collect()
}

#[test]
fn every_key_in_use_has_a_message_and_gets_its_variables() {
    let (messages, loaded) = (messages(), tablut_text::keys().collect::<BTreeSet<_>>());
    let mut problems = Vec::new();
    for Use { file, key, variables } in uses() {
        let keys = with_references(&key, &messages);
        if let Some(missing) = keys.iter().find(|key| !loaded.contains(key.as_str())) {
            problems.push(format!("{}: no message has the key {missing}", file.display()));
            continue;
        }
        let needed: BTreeSet<_> =
            keys.iter().flat_map(|key| captures(r"\$(\w+)", &messages[key])).collect();
        if variables.is_some_and(|given| given != needed) {
            problems.push(format!("{}: {key} takes {needed:?}", file.display()));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

#[test]
fn every_message_is_used() {
    let messages = messages();
    let used: BTreeSet<_> =
        uses().iter().flat_map(|it| with_references(&it.key, &messages)).collect();
    let unused: Vec<_> = messages.keys().filter(|key| !used.contains(*key)).collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn english_agrees_with_the_rules_crate() {
    for variant in Variant::all() {
        assert_eq!(terms::variant(variant), variant.name());
        assert_eq!(terms::variant_summary(variant), variant.summary());
        assert_ne!(with_pseudo_locale(|| terms::variant(variant)), variant.name());
    }
    let scores =
        (1..60).flat_map(|count| [Score::Win { moves: count }, Score::Loss { taken: count }]);
    for score in scores.chain([Score::Draw]) {
        assert_eq!(terms::score_sum(score), format!("{score:#}"));
    }
}

#[test]
fn a_players_text_stays_text() {
    let name = "{ $name } <b>";
    assert_eq!(t!("daily-appear-as", name), "You appear as “{ $name } <b>”.");
}
