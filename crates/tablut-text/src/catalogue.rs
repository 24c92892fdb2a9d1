//! Loads the catalogues and formats their messages.

use std::{
    borrow::Cow,
    cell::RefCell,
    sync::{Arc, LazyLock, PoisonError, RwLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::Language;

macro_rules! english {
    ($($file:literal)*) => { &[$(include_str!(concat!("../locales/en/", $file, ".ftl"))),*] };
}

const ENGLISH_FILES: &[&str] = english!(
    "analysis" "daily" "errors" "game" "learn" "lessons" "library" "online" "page" "play" "review" "rules"
    "settings" "studies" "system" "terms"
);

static ENGLISH: LazyLock<Vec<Arc<FluentResource>>> =
    LazyLock::new(|| ENGLISH_FILES.iter().map(|file| parse(file).into()).collect());
static SELECTED: LazyLock<RwLock<Arc<Catalogue>>> =
    LazyLock::new(|| Arc::new(Catalogue::new(Language::ENGLISH, "")).into());

thread_local! {
    /// In place of [`SELECTED`], for a test.
    static OWN: RefCell<Option<Arc<Catalogue>>> = const { RefCell::new(None) };
}

/// A translation, over the English messages that stand in for any that it lacks.
pub struct Catalogue {
    language: Language,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl Catalogue {
    pub fn new(language: Language, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
        // egui would draw the marks that isolate a variable's direction.
        bundle.set_use_isolating(false);
        let resources = ENGLISH.iter().cloned().chain([parse(source).into()]);
        resources.for_each(|resource| bundle.add_resource_overriding(resource));
        Self { language, bundle }
    }

    /// From now on all text comes from it.
    pub fn select(self) {
        OWN.with_borrow_mut(|own| match own {
            Some(own) => *own = self.into(),
            None => *SELECTED.write().unwrap_or_else(PoisonError::into_inner) = self.into(),
        })
    }

    pub fn format(&self, key: &str, arguments: &[(&'static str, FluentValue<'static>)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            debug_assert!(false, "no message has the key {key}");
            return key.to_owned();
        };
        let arguments = arguments.iter().map(|(name, value)| (*name, self.with_decimals(value)));
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text
    }

    /// The web page's messages by key, with each variable left as `{$name}` for its scripts to fill in.
    pub fn page_messages(&self) -> impl Iterator<Item = (&'static str, String)> {
        keys().filter(|key| key.starts_with("page-")).filter_map(|key| {
            let pattern = self.bundle.get_message(key)?.value()?;
            Some((key, self.bundle.format_pattern(pattern, None, &mut Vec::new()).into_owned()))
        })
    }

    /// Fluent writes every number as English does.
    fn with_decimals(&self, value: &FluentValue<'static>) -> FluentValue<'static> {
        match value {
            FluentValue::Number(number) if number.value.fract() != 0.0 => {
                number.as_string().replace('.', &self.format("decimal-separator", &[])).into()
            }
            other => other.clone(),
        }
    }
}

/// The language of the catalogue that is selected.
pub fn language() -> Language {
    selected().language
}

/// Prefer [`t!`](crate::t), whose keys and variables a test checks.
pub fn format(key: &str, arguments: &[(&'static str, FluentValue<'static>)]) -> String {
    selected().format(key, arguments)
}

/// The keys of all English messages.
pub fn keys() -> impl Iterator<Item = &'static str> {
    let lines = ENGLISH_FILES.iter().flat_map(|file| file.lines());
    let messages = lines.filter(|line| line.starts_with(char::is_alphabetic));
    messages.filter_map(|line| Some(line.split_once(" =")?.0))
}

/// For tests, which share a process: what this thread selects from now on holds for it alone.
pub fn isolate_language() {
    OWN.set(Some(selected()));
}

/// Runs a test with messages that have no ASCII letters, so that any other text stands out.
pub fn with_pseudo_locale<T>(test: impl FnOnce() -> T) -> T {
    let mut pseudo = Catalogue::new(Language::ENGLISH, "");
    pseudo.bundle.set_transform(Some(to_full_width));
    let before = OWN.replace(Some(pseudo.into()));
    let result = test();
    OWN.set(before);
    result
}

fn selected() -> Arc<Catalogue> {
    let shared = || SELECTED.read().unwrap_or_else(PoisonError::into_inner).clone();
    OWN.with_borrow(Clone::clone).unwrap_or_else(shared)
}

/// A message with an error is left out. The tests allow none.
fn parse(source: &str) -> FluentResource {
    FluentResource::try_new(source.to_owned()).unwrap_or_else(|(resource, _)| resource)
}

fn to_full_width(text: &str) -> Cow<'_, str> {
    const OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    let widen = |letter: char| {
        let wide = char::from_u32(u32::from(letter) + OFFSET);
        wide.filter(|_| letter.is_ascii_alphabetic()).unwrap_or(letter)
    };
    text.chars().map(widen).collect()
}
