//! Which sheets are on show.
//!
//! A layer groups sheets and other layers. One dialog is open at a time, and has all input. A layer is on
//! show while it holds that dialog, at any depth, and then all its panels are too.

use super::ScreenName;
use Member::{Dialog, Layer, Panel};

/// A file in `data/ui/`. Later ones are drawn over earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::VariantArray, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Sheet {
    Hud,
    Lesson,
    Replay,
    Console,
    Title,
    Pause,
    Death,
    Victory,
    Settings,
    Journal,
    Pages,
    Map,
    Equipment,
    Subtitle,
}

enum Member {
    Panel(Sheet),
    Dialog(ScreenName, Sheet),
    Layer(&'static [Member]),
}

const PLAY: Member = Layer(&[
    Panel(Sheet::Hud),
    Dialog(ScreenName::Playing, Sheet::Lesson),
    Dialog(ScreenName::Replay, Sheet::Replay),
]);
const RUN: Member = Layer(&[
    PLAY,
    Dialog(ScreenName::Death, Sheet::Death),
    Dialog(ScreenName::Victory, Sheet::Victory),
    Panel(Sheet::Subtitle),
]);
const JOURNAL: Member = Layer(&[
    Panel(Sheet::Journal),
    Dialog(ScreenName::Journal, Sheet::Pages),
    Dialog(ScreenName::Map, Sheet::Map),
    Panel(Sheet::Equipment),
]);
const MENUS: Member = Layer(&[
    Dialog(ScreenName::Title, Sheet::Title),
    Dialog(ScreenName::Paused, Sheet::Pause),
    Dialog(ScreenName::Settings, Sheet::Settings),
    JOURNAL,
]);
const ALL: Member = Layer(&[RUN, MENUS, Dialog(ScreenName::Console, Sheet::Console)]);

/// The open dialog, and the one that it leads back to.
#[derive(Clone, Copy)]
pub(crate) struct Layers {
    pub open: ScreenName,
    pub behind: ScreenName,
}

impl Layers {
    /// Any other dialog is hidden.
    pub fn open(&mut self, dialog: ScreenName) {
        let is_aside = |dialog| JOURNAL.holds(dialog) || dialog == ScreenName::Settings;
        if !is_aside(self.open) {
            self.behind = self.open;
        }
        self.open = dialog;
    }

    pub fn shows(self, sheet: Sheet) -> bool {
        ALL.shows(sheet, self.open)
    }

    /// Whether a run may go on, and be spoken over.
    pub fn is_in_run(self) -> bool {
        RUN.holds(self.open)
    }
}

impl Member {
    fn holds(&self, open: ScreenName) -> bool {
        match self {
            Panel(_) => false,
            Dialog(name, _) => *name == open,
            Layer(members) => members.iter().any(|member| member.holds(open)),
        }
    }

    fn shows(&self, sheet: Sheet, open: ScreenName) -> bool {
        match self {
            Panel(own) => *own == sheet,
            Dialog(name, own) => *own == sheet && *name == open,
            Layer(members) => self.holds(open) && members.iter().any(|member| member.shows(sheet, open)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    #[test]
    fn a_dialog_hides_the_others_and_brings_the_panels_of_its_layers() {
        let mut layers = Layers { open: ScreenName::Title, behind: ScreenName::Title };
        let mut shown = |dialog| {
            layers.open(dialog);
            Vec::from_iter(Sheet::VARIANTS.iter().copied().filter(|sheet| layers.shows(*sheet)))
        };
        assert_eq!(shown(ScreenName::Playing), [Sheet::Hud, Sheet::Lesson, Sheet::Subtitle]);
        assert_eq!(shown(ScreenName::Death), [Sheet::Death, Sheet::Subtitle]);
        assert_eq!(shown(ScreenName::Paused), [Sheet::Pause]);
        assert_eq!(shown(ScreenName::Journal), [Sheet::Journal, Sheet::Pages, Sheet::Equipment]);
        assert_eq!(shown(ScreenName::Map), [Sheet::Journal, Sheet::Map, Sheet::Equipment]);
        assert_eq!(layers.behind, ScreenName::Paused);
    }
}
