//! The kinds of RON file, for tools that treat them all alike.

use crate::{diagnostic::Diagnostic, ron_text::parse, validator::Definition};
use fyrox_core::reflect::Reflect;
use serde::Serialize;

/// The value of a RON file of any kind.
pub trait AnyDefinition: Reflect {
    /// The value as RON, with every field and no white space.
    fn compact(&self) -> String;
}

/// One kind of RON file. `KINDS` has them all.
#[derive(Debug)]
pub struct FileKind {
    /// The folder of `data/` that holds files of this kind.
    pub folder: &'static str,
    parse: ParseFn,
    default: fn() -> Box<dyn AnyDefinition>,
}

type ParseFn = fn(file: &str, text: &str) -> Result<Box<dyn AnyDefinition>, Diagnostic>;

impl<T: Reflect + Serialize> AnyDefinition for T {
    fn compact(&self) -> String {
        let options = ron::Options::default().without_recursion_limit();
        options.to_string(self).expect("plain data always serialises")
    }
}

impl FileKind {
    pub(crate) const fn new<T: Definition>() -> Self {
        Self {
            folder: T::FOLDER,
            parse: |file, text| Ok(Box::new(parse::<T>(file, text)?)),
            default: || Box::new(T::default()),
        }
    }

    /// Parses a file without validating it.
    pub fn parse(&self, file: &str, text: &str) -> Result<Box<dyn AnyDefinition>, Diagnostic> {
        (self.parse)(file, text)
    }

    /// Parses a file, and returns its value as [compact](AnyDefinition::compact) RON.
    pub fn compact(&self, file: &str, text: &str) -> Result<String, Diagnostic> {
        Ok(self.parse(file, text)?.compact())
    }

    /// A value of this kind with nothing filled in.
    pub fn blank(&self) -> Box<dyn AnyDefinition> {
        (self.default)()
    }
}
