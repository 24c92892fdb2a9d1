//! Holds the catalogues against the source of the whole workspace.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{TokenStream, TokenTree};
use regex::Regex;
use tablut_text::{Catalogue, Language, errors, t, terms, with_pseudo_locale};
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
    thread_local!(static COMPILED: RefCell<BTreeMap<String, Regex>> = RefCell::default());
    COMPILED.with_borrow_mut(|compiled| {
        let regex =
            compiled.entry(pattern.to_owned()).or_insert_with(|| Regex::new(pattern).unwrap());
        regex.captures_iter(text).map(|found| found[1].to_owned()).collect()
    })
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
                r#"self\.format\("([\w-]+)""#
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
    messages_of(&files("crates/tablut-text/locales/en").map(|(_, text)| text).collect::<String>())
}

fn messages_of(text: &str) -> BTreeMap<String, String> {
    let (mut messages, mut key) = (BTreeMap::<_, String>::new(), String::new());
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap().to_owned();
        }
        messages.entry(key.clone()).or_default().push_str(line);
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

#[test]
fn no_english_key_stands_twice_and_every_message_parses() {
    let keys: Vec<_> = tablut_text::keys().collect();
    assert_eq!(keys.len(), BTreeSet::from_iter(&keys).len());
    let english = files("crates/tablut-text/locales/en");
    for (file, text) in english.chain(files("assets/locales")) {
        let errors = fluent_bundle::FluentResource::try_new(text).err().map(|(_, errors)| errors);
        assert_eq!(errors, None, "{}", file.display());
    }
}

#[test]
fn a_translation_uses_only_the_variables_that_english_gets_and_has_no_stray_message() {
    let (english, mut problems) = (messages(), Vec::new());
    let variables = |key: &str, messages: &BTreeMap<String, String>| -> BTreeSet<_> {
        with_references(key, messages)
            .iter()
            .flat_map(|key| captures(r"\$(\w+)", &messages[key]))
            .collect()
    };
    for language in Language::ALL {
        let own = messages_of(language.source());
        let both: BTreeMap<_, _> = english.clone().into_iter().chain(own.clone()).collect();
        for (key, source) in own.iter().filter(|(key, _)| english.get(*key) != own.get(*key)) {
            let is_sound = match english.contains_key(key) {
                true => variables(key, &both).is_subset(&variables(key, &english)),
                false => own.values().any(|other| other.contains(&format!("{{ {key} }}"))),
            };
            if !is_sound || (key.starts_with("page-") && source.contains("->")) {
                problems.push(format!("{}: {key}", language.tag));
            }
        }
    }
    assert_eq!(problems, [""; 0]);
}

#[test]
fn a_partial_translation_has_its_own_plurals_and_decimals_and_english_for_the_rest() {
    tablut_text::isolate_language();
    let source = "decimal-separator = ,\nseat-taken = { $count ->\n [one] 1\n [two] 2\n *[other] ŋ\n }\nclose = {";
    Catalogue::new(Language { tag: "se", name: "Davvisámegiella" }, source).select();
    assert_eq!([1, 2, 3].map(|count| t!("seat-taken", count)), ["1", "2", "ŋ"]);
    assert!(t!("settings-seconds", seconds = 0.3).starts_with("0,3") && t!("close") == "Close");
}

#[test]
fn the_first_language_of_the_system_that_has_a_catalogue_is_taken() {
    for (tags, expected) in
        [("se-NO sv_SE.UTF-8 en", "sv"), ("nn-NO", "nb"), ("en-GB de", "en"), ("C", "en")]
    {
        assert_eq!(Language::preferred(tags.split(' ').map(String::from)).tag, expected);
    }
}

#[test]
fn a_record_is_refused_in_the_players_language() {
    tablut_text::isolate_language();
    let start = tafl_rules::Game::new(Variant::tablut());
    let refusal = |text: &str| tafl_rules::Record::read(text, &start).unwrap_err();
    let texts = [
        "\n1. e5-e1",
        "e3-d4",
        "[a",
        "[result:7]",
        "[rules:dim:5 ber:c]",
        "e3-h3xa1",
        "{\"a\":1}",
        "/9/9/",
    ];
    for error in texts.map(refusal) {
        assert_eq!(errors::record(&error), error.to_string());
        let shown = with_pseudo_locale(|| errors::record(&error))
            .replace("berserk moves", "")
            .replace("JSON", "");
        assert!(
            shown.split(|it: char| !it.is_ascii_alphabetic()).all(|word| word.len() < 4),
            "{shown}"
        );
    }
}
