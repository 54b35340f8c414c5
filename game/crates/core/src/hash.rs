//! Hashes of the data that the rules read. They are equal on every machine, and leave presentation out.

use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64;

/// The hash of a value, without its [`cosmetic`] fields.
pub fn hash_of(value: &impl Serialize) -> u64 {
    xxh3_64(&postcard::to_allocvec(value).expect("plain data always serialises"))
}

/// Marks a field that no rule reads, such as a color or a title: `#[serde(serialize_with = "cosmetic")]`.
///
/// The field is written to files, but [`hash_of`] skips it. The two are told apart by
/// [`Serializer::is_human_readable`], so any serializer that stores content has to answer true.
pub fn cosmetic<S: Serializer>(value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() { value.serialize(serializer) } else { serializer.serialize_unit() }
}

/// Marks a text whose wording is [`cosmetic`], but which the rules test for being empty. Only that is hashed.
pub fn cosmetic_wording<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        text.serialize(serializer)
    } else {
        text.is_empty().serialize(serializer)
    }
}
