//! What the game's code needs from a content folder.

use fyrox::gui::UserInterface;

/// The files, widgets and control names that the game's code refers to by name. A content folder that does not
/// match them is refused when it is loaded. [`manifest`](crate::manifest()) builds the game's own.
#[derive(Clone)]
pub struct Manifest {
    /// The files that must exist, by their paths inside the content folder.
    pub required_files: Vec<String>,
    /// Given a screen's id and its widgets, lists the names of the required widgets that it lacks.
    pub missing_widgets: fn(&str, &UserInterface) -> Vec<String>,
    /// Finds the first `{word}` in the text of a lesson or a hint that names no control.
    pub unknown_control: fn(&str) -> Option<&str>,
}
