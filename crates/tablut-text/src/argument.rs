//! The types that a message takes as variables.

use fluent_bundle::FluentValue;
use tafl_rules::{Move, Piece, Reason, Side, Square};

use crate::Key;

pub trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! arguments {
    ($convert:expr; $($type:ty),*) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'static> {
                $convert(self).into()
            }
        }
    )*};
}

// Numbers choose plural forms.
arguments!(Clone::clone; u8, u16, u32, u64, usize, i32, f64);
// A side, a piece or a reason gives its id, on which a message selects.
arguments!(ToString::to_string; str, String, char, Key, Move, Square, Side, Reason);
arguments!(|piece: &Piece| piece.name(); Piece);
arguments!(|&flag: &bool| if flag { "yes" } else { "no" }; bool);

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

impl<T: Argument> Argument for Option<T> {
    fn value(&self) -> FluentValue<'static> {
        self.as_ref().map_or("none".into(), T::value)
    }
}
