//! The data that the menus, the settings screen and the journal are filled from.

use super::images::icon_cache::IconCache;
use crate::{input::ButtonPrompts, settings::Settings};
use ashroot_content::Content;
use ashroot_language::{Language, StoredNames};
use ashroot_save::{RunMeta, SaveListing};
use ashroot_sim::run::PlayerView;

pub(crate) struct MenuContext<'a> {
    pub view: PlayerView<'a>,
    pub run_meta: Option<&'a RunMeta>,
    pub save_status: SaveStatus,
    /// The content that is loaded now. A saved run may have been begun with other content.
    pub content: &'a Content,
    pub prompts: ButtonPrompts<'a>,
    pub language: &'a Language,
    pub icons: &'a IconCache,
    pub settings: &'a Settings,
    pub save_listing: &'a SaveListing,
    /// Errors about the player's files, which the title screen shows.
    pub errors: &'a [String],
    /// The ids of the feats that were done in this run.
    pub feats: &'a [String],
}

impl MenuContext<'_> {
    pub(super) fn names(&self) -> StoredNames<'_> {
        StoredNames { language: self.language, content: self.content }
    }
}

/// Whether the run is saved, and if not, why.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SaveStatus {
    Saved,
    /// The run should be saved, but the last attempt failed.
    SaveFailed,
    Practice,
    Tutorial,
    /// Any other run that is not saved, such as the bot's.
    NeverSaved,
}
