//! What the menus are filled from.

use crate::{assets::Library, input::Prompts, settings::Settings};
use ashroot_keep::{Label, Survey};
use ashroot_sim::{content::Content, run::Run};

/// All that the menus tell of.
pub(crate) struct Scene<'a> {
    pub run: &'a Run,
    pub label: Option<&'a Label>,
    pub standing: Standing,
    /// The library's, which a saved run's may differ from.
    pub content: &'a Content,
    pub library: &'a Library,
    pub prompts: Prompts<'a>,
    pub settings: &'a Settings,
    pub survey: &'a Survey,
    pub troubles: &'a [String],
    /// The titles of those done in this run.
    pub feats: &'a [String],
}

/// What becomes of the run.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Standing {
    Kept,
    /// It should be kept, but the last try failed.
    Unsaved,
    Practice,
    Tutorial,
    Passing,
}
