//! The languages that have a file in `assets/locales`, and English.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// Such as `sv`.
    pub tag: &'static str,
    /// In that language.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self { tag: "en", name: "English" };
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    /// Takes a tag such as `sv-SE` or `sv_SE.UTF-8`. `web/text.js` does the same.
    pub fn find(tag: &str) -> Option<Self> {
        let wanted = tag.split(['-', '_', '.']).next()?.to_ascii_lowercase();
        let with_tag = |tag: &str| Self::ALL.iter().copied().find(|language| language.tag == tag);
        // Every Norwegian reads Bokmål.
        with_tag(&wanted).or_else(|| with_tag("nb").filter(|_| matches!(&*wanted, "no" | "nn")))
    }

    /// The first of a system's preferred languages that the game speaks.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Self {
        tags.into_iter().find_map(|tag| Self::find(&tag)).unwrap_or(Self::ENGLISH)
    }

    /// Its file within `assets/`. English has none.
    pub fn path(self) -> Option<String> {
        (self != Self::ENGLISH).then(|| format!("locales/{}.ftl", self.tag))
    }

    /// The text of that file. A browser fetches it instead.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn source(self) -> &'static str {
        const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
        SOURCES.iter().find(|(tag, _)| *tag == self.tag).map_or("", |(_, source)| source)
    }
}
