//! Imports a BulletML file, which the user chooses, as a new pattern.

use crate::{
    new_file_dialog::show_new_file,
    panels::context::PanelContext,
    store::{ContentStore, first_unused_file},
    widgets::{self, Label, Widget, colors, editor_ui},
};
use fyrox::gui::{
    BuildContext, UserInterface,
    file_browser::{FileSelectorBuilder, FileSelectorMessage, FileType, PathFilter},
    message::UiMessage,
    widget::WidgetBuilder,
    window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
};
use std::{fs::File, io::Read, path::Path};

/// No more of a file is read than this. The importer refuses far smaller ones.
const MAX_FILE_SIZE: u64 = 64 << 20;

pub struct BulletmlImport {
    pub button: Widget,
    chooser: Widget,
    /// Says why the last import failed.
    error: Label,
}

impl BulletmlImport {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let button =
            widgets::button(ctx, "Import BulletML\u{2026}", "Make a new pattern from a BulletML file");
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(460.0).with_height(480.0))
            .with_title(WindowTitle::text("Choose a BulletML file"))
            .open(false);
        let xml = FileType::new_extension("xml").with_description("BulletML");
        let chooser = FileSelectorBuilder::new(window)
            .with_filter(PathFilter::new().with_file_type(xml))
            .with_path(std::env::current_dir().unwrap_or_default())
            .build(ctx);
        Self { button, chooser: chooser.to_base(), error: Label::wrapping(ctx) }
    }

    pub fn error_label(&self) -> Widget {
        self.error.root()
    }

    pub fn clear_error(&mut self, ui: &UserInterface) {
        self.error.set(ui, "", None);
    }

    pub fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) {
        if widgets::is_click(message, self.button) {
            let ui = editor_ui(context.editor);
            self.clear_error(ui);
            ui.send(
                self.chooser,
                WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: true },
            );
            ui.send(self.chooser, FileSelectorMessage::FocusCurrentPath);
        } else if let Some(FileSelectorMessage::Commit(path)) = message.data_for(self.chooser) {
            match import(path, context.store) {
                Ok(file) => show_new_file(context.editor, file),
                Err(error) => {
                    let text = format!("Nothing was imported. {error}");
                    self.error.set(editor_ui(context.editor), &text, Some(colors::ERROR));
                }
            }
        }
    }
}

/// Writes the pattern under a name that no file has yet, and returns its path inside `data/`.
fn import(path: &Path, store: &ContentStore) -> Result<String, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // Opening a pipe would wait for ever.
    if !path.is_file() {
        return Err(format!("{} is not a file; choose a BulletML file.", path.display()));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_SIZE).read_to_end(&mut bytes))
        .map_err(|error| format!("{name} cannot be read: {error}"))?;
    let text = ashroot_bulletml::import(&name, &bytes, ashroot_bulletml::DEFAULT_SCALE)
        .map_err(|error| error.to_string())?;
    let id = pattern_id(&path.file_stem().unwrap_or_default().to_string_lossy());
    let file = first_unused_file(|number| match number {
        1 => format!("patterns/{id}.ron"),
        _ => format!("patterns/{id}_{number}.ron"),
    });
    store.create(&file, text.as_bytes())?;
    Ok(file)
}

/// A file's name in lower case, with `_` between its words.
fn pattern_id(name: &str) -> String {
    let words: Vec<&str> =
        name.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "imported".to_owned() } else { words.join("_").to_lowercase() }
}

#[cfg(test)]
mod tests {
    use super::pattern_id;

    #[test]
    fn any_file_name_becomes_a_plain_id() {
        assert_eq!(pattern_id("[Game]_round 2.boss"), "game_round_2_boss");
        assert_eq!(pattern_id(".."), "imported");
    }
}
