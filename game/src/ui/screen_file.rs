//! The files in `data/ui/`. A screen shows one or more of them.

use strum::VariantArray;

/// A file in `data/ui/`. Later ones are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::VariantArray, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ScreenFile {
    Hud,
    /// The tutorial's card.
    Lesson,
    /// The card with a hint or a new enemy.
    Hint,
    /// The picture that covers a floor while it loads.
    Loading,
    Replay,
    Console,
    Title,
    Pause,
    Death,
    Victory,
    Ending,
    Credits,
    Settings,
    Calibration,
    Mods,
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
    /// The names of the files that every content folder must have, without their extension. The game does without
    /// the others, so that older folders still load.
    pub(crate) fn required_ids() -> impl Iterator<Item = &'static str> {
        let required = Self::VARIANTS.iter().filter(|file| {
            !matches!(
                file,
                Self::Hint | Self::Loading | Self::Ending | Self::Credits | Self::Calibration | Self::Mods
            )
        });
        required.map(<&str>::from)
    }

    /// Whether it is shown over the world during a run, along the window's edges.
    pub(super) fn is_overlay(self) -> bool {
        matches!(self, Self::Hud | Self::Lesson | Self::Hint | Self::Subtitle | Self::Replay | Self::Console)
    }
}
