//! The files in `data/ui/`. A screen shows one or more of them.

use strum::VariantArray;

/// A file in `data/ui/`. Later ones are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::VariantArray, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ScreenFile {
    Hud,
    /// The tutorial's card.
    Lesson,
    Replay,
    Console,
    Title,
    Pause,
    Death,
    Victory,
    Settings,
    /// The journal's background and tabs.
    Journal,
    /// The journal's list, and the details of the selected entry.
    Pages,
    Map,
    /// The panel beside the journal's pages and the map.
    Equipment,
    Subtitle,
}

impl ScreenFile {
    /// The names of all the files, without their extension.
    pub(crate) fn ids() -> impl Iterator<Item = &'static str> {
        Self::VARIANTS.iter().map(<&str>::from)
    }
}
