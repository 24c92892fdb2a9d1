//! Loads the catalogues and formats their messages.

use std::{
    borrow::Cow,
    cell::Cell,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

type Bundle = FluentBundle<FluentResource>;
type Language = (&'static str, &'static [&'static str]);

macro_rules! language {
    ($tag:literal) => {
        language!($tag: "analysis" "daily" "game" "learn" "lessons" "library" "online" "page" "play" "review" "rules" "settings" "studies" "system" "terms")
    };
    ($tag:literal: $($file:literal)*) => {
        ($tag, &[$(include_str!(concat!("../locales/", $tag, "/", $file, ".ftl"))),*])
    };
}

/// English is first. It supplies any message that another language lacks.
const LANGUAGES: [Language; 1] = [language!("en")];

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| load(LANGUAGES[0]));
static SELECTED: OnceLock<Bundle> = OnceLock::new();
static PSEUDO: LazyLock<Bundle> = LazyLock::new(|| {
    let mut bundle = load(LANGUAGES[0]);
    bundle.set_transform(Some(to_full_width));
    bundle
});

thread_local! {
    static USES_PSEUDO: Cell<bool> = const { Cell::new(false) };
}

/// Takes a tag such as `sv-SE`, once. The text stays English if there is no such catalogue.
pub fn select_language(tag: &str) {
    let wanted = tag.split(['-', '_']).next();
    if let Some(&language) = LANGUAGES.iter().skip(1).find(|(known, _)| Some(*known) == wanted) {
        SELECTED.get_or_init(|| load(language));
    }
}

/// Runs a test with messages that have no ASCII letters, so that any other text stands out.
pub fn with_pseudo_locale<T>(test: impl FnOnce() -> T) -> T {
    USES_PSEUDO.set(true);
    let result = test();
    USES_PSEUDO.set(false);
    result
}

/// Prefer [`t!`](crate::t), whose keys and variables a test checks.
pub fn format(key: &str, arguments: &[(&'static str, FluentValue<'static>)]) -> String {
    let preferred = if USES_PSEUDO.get() { Some(&*PSEUDO) } else { SELECTED.get() };
    let bundle = preferred.filter(|bundle| bundle.has_message(key)).unwrap_or(&ENGLISH);
    let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
        debug_assert!(false, "no message has the key {key}");
        return key.to_owned();
    };
    let (arguments, mut errors) = (FluentArgs::from_iter(arguments.iter().cloned()), Vec::new());
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    text
}

/// The keys of all English messages.
pub fn keys() -> impl Iterator<Item = &'static str> {
    let lines = LANGUAGES[0].1.iter().flat_map(|file| file.lines());
    lines.filter_map(|line| Some(line.split_once(" =")?.0)).filter(|key| ENGLISH.has_message(key))
}

/// The web page's messages by key, with each variable left as `{$name}` for its scripts to fill in.
pub fn page_messages() -> impl Iterator<Item = (&'static str, String)> {
    keys().filter(|key| key.starts_with("page-")).filter_map(|key| {
        let pattern = ENGLISH.get_message(key)?.value()?;
        Some((key, ENGLISH.format_pattern(pattern, None, &mut Vec::new()).into_owned()))
    })
}

fn load((tag, files): Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    // egui would draw the marks that isolate a variable's direction.
    bundle.set_use_isolating(false);
    for &file in files {
        let resource = FluentResource::try_new(file.to_owned()).map_err(|(_, errors)| errors);
        bundle.add_resource(resource.expect("a test loads it")).expect("a test loads it");
    }
    bundle
}

fn to_full_width(text: &str) -> Cow<'_, str> {
    const OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    let widen = |letter: char| {
        let wide = char::from_u32(u32::from(letter) + OFFSET);
        wide.filter(|_| letter.is_ascii_alphabetic()).unwrap_or(letter)
    };
    text.chars().map(widen).collect()
}

#[test]
fn every_language_loads() {
    for language in LANGUAGES {
        assert!(load(language).has_message("close"));
    }
}
