//! Decides which `.ui` files are visible.
//!
//! The files form a tree of layers. One dialog is open at a time, and has all input. A layer is visible while it
//! contains that dialog, at any depth, and then all its panels are visible too.

use super::{screen_file::ScreenFile, screen_name::ScreenName};
use LayerNode::{Dialog, Layer, Panel};

enum LayerNode {
    /// A file that is visible whenever its layer is.
    Panel(ScreenFile),
    /// A file that is visible while its screen is open.
    Dialog(ScreenName, ScreenFile),
    Layer(&'static [LayerNode]),
}

const PLAY: LayerNode = Layer(&[
    Panel(ScreenFile::Hud),
    Dialog(ScreenName::Playing, ScreenFile::Lesson),
    Dialog(ScreenName::Playing, ScreenFile::Hint),
    Dialog(ScreenName::Playing, ScreenFile::Loading),
    Dialog(ScreenName::Replay, ScreenFile::Replay),
]);
const RUN: LayerNode = Layer(&[
    PLAY,
    Dialog(ScreenName::Death, ScreenFile::Death),
    Dialog(ScreenName::Victory, ScreenFile::Victory),
    Dialog(ScreenName::Ending, ScreenFile::Ending),
    Dialog(ScreenName::Credits, ScreenFile::Credits),
    Panel(ScreenFile::Subtitle),
]);
const JOURNAL: LayerNode = Layer(&[
    Panel(ScreenFile::Journal),
    Dialog(ScreenName::Journal, ScreenFile::Pages),
    Dialog(ScreenName::Map, ScreenFile::Map),
    Panel(ScreenFile::Equipment),
]);
const MENUS: LayerNode = Layer(&[
    Dialog(ScreenName::Title, ScreenFile::Title),
    Dialog(ScreenName::Paused, ScreenFile::Pause),
    Dialog(ScreenName::Settings, ScreenFile::Settings),
    Dialog(ScreenName::Calibration, ScreenFile::Calibration),
    Dialog(ScreenName::Mods, ScreenFile::Mods),
    JOURNAL,
]);
const ROOT: LayerNode = Layer(&[RUN, MENUS, Dialog(ScreenName::Console, ScreenFile::Console)]);

/// Which screen is open, and which one it leads back to.
#[derive(Clone, Copy)]
pub(crate) struct ScreenLayers {
    pub open: ScreenName,
    /// The screen that the journal and the settings return to.
    pub return_to: ScreenName,
}

impl ScreenLayers {
    /// Opens a screen, and so hides the one that was open.
    pub fn open(&mut self, screen: ScreenName) {
        let is_submenu_open = JOURNAL.contains(self.open)
            || matches!(self.open, ScreenName::Settings | ScreenName::Calibration | ScreenName::Credits);
        if !is_submenu_open {
            self.return_to = self.open;
        }
        self.open = screen;
    }

    pub fn shows(self, file: ScreenFile) -> bool {
        ROOT.shows(file, self.open)
    }

    /// Whether the open screen lets the run and its dialogue go on.
    pub fn is_in_run(self) -> bool {
        RUN.contains(self.open)
    }
}

impl LayerNode {
    fn contains(&self, screen: ScreenName) -> bool {
        match self {
            Panel(_) => false,
            Dialog(name, _) => *name == screen,
            Layer(children) => children.iter().any(|child| child.contains(screen)),
        }
    }

    fn shows(&self, file: ScreenFile, open: ScreenName) -> bool {
        match self {
            Panel(own_file) => *own_file == file,
            Dialog(name, own_file) => *own_file == file && *name == open,
            Layer(children) => self.contains(open) && children.iter().any(|child| child.shows(file, open)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    #[test]
    fn a_dialog_hides_the_others_and_brings_the_panels_of_its_layers() {
        let mut layers = ScreenLayers { open: ScreenName::Title, return_to: ScreenName::Title };
        let mut visible_files = |screen| {
            layers.open(screen);
            Vec::from_iter(ScreenFile::VARIANTS.iter().copied().filter(|file| layers.shows(*file)))
        };
        assert_eq!(
            visible_files(ScreenName::Playing),
            [
                ScreenFile::Hud,
                ScreenFile::Lesson,
                ScreenFile::Hint,
                ScreenFile::Loading,
                ScreenFile::Subtitle
            ]
        );
        assert_eq!(visible_files(ScreenName::Death), [ScreenFile::Death, ScreenFile::Subtitle]);
        assert_eq!(visible_files(ScreenName::Paused), [ScreenFile::Pause]);
        assert_eq!(
            visible_files(ScreenName::Journal),
            [ScreenFile::Journal, ScreenFile::Pages, ScreenFile::Equipment]
        );
        assert_eq!(
            visible_files(ScreenName::Map),
            [ScreenFile::Journal, ScreenFile::Map, ScreenFile::Equipment]
        );
        assert_eq!(visible_files(ScreenName::Calibration), [ScreenFile::Calibration]);
        assert_eq!(visible_files(ScreenName::Settings), [ScreenFile::Settings]);
        assert_eq!(layers.return_to, ScreenName::Paused);
    }
}
