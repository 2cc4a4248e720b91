//! A message with its arguments, in no language yet, and the macros that check it against the English catalogue.

use fluent_bundle::{FluentArgs, FluentValue};

use crate::lexicon::ListName;
use crate::rules::pass::RowNumber;
use crate::rules::{Coordinate, Square};
use crate::table::{ChannelId, GameId};
use crate::tiles::Letter;

/// Make one with `phrase!`.
pub struct Phrase {
    pub(super) id: &'static str,
    pub(super) arguments: FluentArgs<'static>,
}

impl Phrase {
    pub(crate) fn new<const N: usize>(id: &'static str, arguments: [(&'static str, FluentValue<'static>); N]) -> Self {
        Self { id, arguments: arguments.into_iter().collect() }
    }
}

include!(concat!(env!("OUT_DIR"), "/arguments.rs"));

/// Makes a [`Phrase`], as in `phrase!("turn-yours", player = name, deadline)`. It does not compile unless English has
/// that message, with exactly those arguments. Text that a user wrote must be escaped first.
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:tt $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        const _: () = assert!(
            $crate::phrases::are_same_names($crate::phrases::arguments_of!($id), &[$(stringify!($name)),*]),
            concat!("locales/en gives other arguments to ", $id)
        );
        $crate::phrases::Phrase::new($id, [$((
            stringify!($name),
            $crate::phrases::Argument::to_fluent(&$crate::phrases::phrase!(@value $name $($value)?)),
        )),*])
    }};
}

/// Words a message in a markup and its language, as in `say!(markup, "tile-count", count = 7)`.
macro_rules! say {
    ($markup:expr, $($phrase:tt)+) => { $markup.say(&$crate::phrases::phrase!($($phrase)+)) };
}

pub(crate) use {arguments_of, phrase, say};

pub(crate) const fn are_same_names(wanted: &[&str], given: &[&str]) -> bool {
    wanted.len() == given.len() && has_all(given, wanted)
}

const fn has_all(names: &[&str], wanted: &[&str]) -> bool {
    let [first, rest @ ..] = wanted else { return true };
    has(names, first) && has_all(names, rest)
}

const fn has(names: &[&str], wanted: &str) -> bool {
    let [first, rest @ ..] = names else { return false };
    is_equal(first.as_bytes(), wanted.as_bytes()) || has(rest, wanted)
}

const fn is_equal(one: &[u8], other: &[u8]) -> bool {
    match (one, other) {
        ([first, rest @ ..], [other_first, other_rest @ ..]) => *first == *other_first && is_equal(rest, other_rest),
        _ => one.is_empty() && other.is_empty(),
    }
}

/// A value that a message can take. Numbers stay numbers, so that a catalogue can choose a plural by them.
pub(crate) trait Argument {
    fn to_fluent(&self) -> FluentValue<'static>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'static> {
        T::to_fluent(self)
    }
}

macro_rules! arguments {
    ($convert:expr => $($name:ty),+) => {$(
        impl Argument for $name {
            fn to_fluent(&self) -> FluentValue<'static> {
                $convert(self).into()
            }
        }
    )+};
}

arguments!(Clone::clone => i8, i16, i32, i64, u8, u16, u32, u64, usize);
arguments!(ToString::to_string => str, String, char, ChannelId, Coordinate, GameId, Letter, ListName, RowNumber, Square);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_must_match_in_any_order() {
        assert!(are_same_names(arguments_of!("page"), &["pages", "page"]));
        for given in [&["page"][..], &["page", "page"], &["page", "pager"], &["page", "pages", "more"]] {
            assert!(!are_same_names(arguments_of!("page"), given), "{given:?}");
        }
    }
}
