//! All text that a player sees or hears. [`t!`] looks a message up in the Fluent catalogues under
//! `locales/en` or a translation of them, and the functions here name things that many screens show.

mod argument;
mod catalogue;
pub mod date;
pub mod errors;
mod language;
pub mod terms;

use std::fmt;

use serde::Deserialize;

#[doc(hidden)]
pub use argument::Argument;
pub use catalogue::{Catalogue, format, isolate_language, keys, language, with_pseudo_locale};
pub use language::Language;

/// The message with this key, as a `String`: `t!("move-number", number = 3)`. A bare `number`
/// stands for `number = number`.
#[macro_export]
macro_rules! t {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::format($key, &[$((stringify!($name), $crate::t!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $crate::Argument::value(&$name) };
    (@value $name:ident $value:expr) => { $crate::Argument::value(&$value) };
}

/// As [`t!`], but gives a [`Label`] whose id is the key.
#[macro_export]
macro_rules! label {
    ($key:literal $($arguments:tt)*) => { $crate::Label::new($key, $crate::t!($key $($arguments)*)) };
}

/// The text of a control, and an id that is the same in every language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub id: String,
    pub text: String,
}

impl Label {
    pub fn new(id: impl ToString, text: impl Into<String>) -> Self {
        Self { id: id.to_string(), text: text.into() }
    }

    /// Tells apart the controls of a list.
    pub fn item(self, item: impl fmt::Display) -> Self {
        Self { id: format!("{}/{item}", self.id), ..self }
    }
}

/// A key that a data file names. It prints as its message.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Key(String);

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format(&self.0, &[]))
    }
}

/// Items one after another, such as "a1, b2".
pub fn list(items: impl IntoIterator<Item: ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(&t!("list-separator"))
}

/// Joins whole sentences, and leaves out those that are empty or `None`.
pub fn sentences(parts: impl IntoIterator<Item: Into<Option<String>>>) -> String {
    let parts = parts.into_iter().filter_map(Into::into).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}
