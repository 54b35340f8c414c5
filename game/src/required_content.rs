//! Lists what the view, the screens, the sound and the button prompts need from a content folder.

use crate::{
    assets::Manifest,
    audio::{Cue, TITLE_MUSIC},
    input::ButtonPrompts,
    ui,
    view::REQUIRED_PREFABS,
};

/// What the game needs from a content folder. A [`Library`](crate::assets::Library) checks its files against this.
pub fn manifest() -> Manifest {
    Manifest {
        required_files: required_files(),
        missing_widgets: |id, screen| ui::missing_widgets(id, screen).collect(),
        unknown_control: ButtonPrompts::find_unknown_control,
    }
}

fn required_files() -> Vec<String> {
    let mut files = vec!["augments/default.ron".to_owned(), format!("music/{TITLE_MUSIC}.ron")];
    files.extend(REQUIRED_PREFABS.iter().map(|id| format!("prefabs/{id}.rgs")));
    files.extend(Cue::required_ids().map(|id| format!("sounds/{id}.ron")));
    files.extend(ui::ScreenFile::required_ids().map(|id| format!("ui/{id}.ui")));
    files.extend(ui::MODES.map(|id| format!("modes/{id}.ron")));
    files.extend(ui::DIFFICULTIES.map(|id| format!("difficulties/{id}.ron")));
    files
}
