//! The kinds of RON file, for tools that treat them all alike.

use crate::{Diagnostic, ron_text::parse, validator::Definition};
use fyrox_core::reflect::Reflect;
use serde::Serialize;

/// The value of a RON file of any kind.
pub trait AnyDefinition: Reflect {
    /// As RON, with every field and no white space.
    fn compact(&self) -> String;
}

/// One kind of RON file. [`KINDS`](super::KINDS) has them all.
#[derive(Debug)]
pub struct FileKind {
    /// The folder of `data/` that holds files of this kind.
    pub folder: &'static str,
    read: Reader,
    default: fn() -> Box<dyn AnyDefinition>,
}

type Reader = fn(&str, &str) -> Result<Box<dyn AnyDefinition>, Diagnostic>;

impl<T: Reflect + Serialize> AnyDefinition for T {
    fn compact(&self) -> String {
        let unlimited = ron::Options::default().without_recursion_limit();
        unlimited.to_string(self).expect("plain data always serialises")
    }
}

impl FileKind {
    pub(crate) const fn new<T: Definition>() -> Self {
        Self {
            folder: T::FOLDER,
            read: |file, text| Ok(Box::new(parse::<T>(file, text)?)),
            default: || Box::new(T::default()),
        }
    }

    /// The kind of a path inside `data/`, such as `patterns/ring.ron`.
    pub fn of(file: &str) -> Option<&'static Self> {
        let (folder, _) = file.split_once('/').filter(|_| file.ends_with(".ron"))?;
        super::KINDS.iter().find(|kind| kind.folder == folder)
    }

    /// A file's value, which may still break the rules of its kind.
    pub fn parse(&self, file: &str, text: &str) -> Result<Box<dyn AnyDefinition>, Diagnostic> {
        (self.read)(file, text)
    }

    /// A value with nothing filled in.
    pub fn blank(&self) -> Box<dyn AnyDefinition> {
        (self.default)()
    }
}
