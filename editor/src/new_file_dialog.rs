//! The dialog that creates a room, or a RON file of any kind.

use crate::{
    form::{Form, SettingsForm},
    room_kinds::{parse_room_kind, room_kind_names},
    scene_files::{InitialView, create_and_open_scene},
    store::{ContentStore, FileSelection, ROOMS_FOLDER, creatable_folders, disk_path},
    widgets::{self, Label, Widget, colors, editor_ui},
};
use ashroot_content::{KINDS, KnownIds};
use fyrox::{
    core::reflect::prelude::*,
    graph::SceneGraph,
    gui::{
        UserInterface,
        button::ButtonMessage,
        message::{KeyCode, UiMessage},
        widget::{WidgetBuilder, WidgetMessage},
        window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use fyroxed_base::{Editor, Message};

/// The template that stands for a file with nothing filled in.
const BLANK_TEMPLATE: &str = "(blank)";

pub struct NewFileDialog {
    window: Widget,
    request: SettingsForm<NewFileRequest>,
    error_label: Label,
    create_button: Widget,
    cancel_button: Widget,
}

#[derive(Clone, Debug, Default, Reflect)]
struct NewFileRequest {
    /// The folder of data/ that the new file goes in.
    #[reflect(tag = "folders")]
    kind: String,
    /// The file that the new one starts as a copy of, or the template for a room.
    #[reflect(tag = "templates")]
    start_from: String,
    /// The file name, without its extension. Other files refer to the new one by it.
    name: String,
}

impl NewFileDialog {
    pub fn new(ui: &mut UserInterface) -> Self {
        let request = SettingsForm::new(NewFileRequest::default(), Form::vertical(ui, "new", 80.0));
        let ctx = &mut ui.build_ctx();
        let error_label = Label::wrapping(ctx);
        let create_button = widgets::button(ctx, "Make it", "");
        let cancel_button = widgets::button(ctx, "Cancel", "");
        let buttons = widgets::wrapping_row(ctx, [create_button, cancel_button]);
        let content = widgets::column(ctx, [request.root(), error_label.root(), buttons]);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(340.0).with_height(180.0))
            .with_title(WindowTitle::text("New file"))
            .can_minimize(false)
            .can_maximize(false)
            .open(false)
            .with_content(content)
            .build(ctx);
        Self { window: window.to_base(), request, error_label, create_button, cancel_button }
    }

    /// Opens the dialog with the file that has the id `template` as the one to copy.
    pub fn open(&mut self, ui: &mut UserInterface, store: &ContentStore, folder: &str, template: &str) {
        self.request.value =
            NewFileRequest { kind: folder.to_owned(), start_from: template.to_owned(), name: String::new() };
        self.request.show(ui, &self.dropdown_options(store));
        self.error_label.set(ui, "", None);
        ui.send(
            self.window,
            WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: false },
        );
        self.request.focus(ui, "name");
    }

    /// Opens the dialog with the first file of a folder as the one to copy.
    pub fn open_for_folder(&mut self, ui: &mut UserInterface, store: &ContentStore, folder: &str) {
        self.open(ui, store, folder, &default_template(store, folder));
    }

    pub fn on_message(&mut self, message: &UiMessage, editor: &mut Editor, store: &ContentStore) {
        let ui = editor_ui(editor);
        if !ui[self.window].visibility() {
            return;
        }
        let options = self.dropdown_options(store);
        let old_folder = self.request.value.kind.clone();
        let has_changed = self.request.on_message(message, ui, || &options);
        if has_changed && self.request.value.kind != old_folder {
            self.request.value.start_from = default_template(store, &self.request.value.kind);
            self.request.show(ui, &self.dropdown_options(store));
        }

        let is_name_entered = is_key_release(message, KeyCode::Enter)
            && ui.try_get_node(message.destination()).is_ok_and(|widget| widget.name() == "new:name");
        if widgets::is_click(message, self.cancel_button) || is_key_release(message, KeyCode::Escape) {
            ui.send(self.window, WindowMessage::Close);
        } else if is_name_entered {
            // The click is queued behind the message that carries the name.
            ui.post(self.create_button, ButtonMessage::Click);
        } else if widgets::is_click(message, self.create_button) {
            match self.create_file(editor, store) {
                Ok(()) => editor_ui(editor).send(self.window, WindowMessage::Close),
                Err(error) => self.error_label.set(editor_ui(editor), &error, Some(colors::ERROR)),
            }
        }
    }

    fn dropdown_options(&self, store: &ContentStore) -> KnownIds {
        let folders = creatable_folders().map(str::to_owned).collect();
        let templates = match self.request.value.kind.as_str() {
            ROOMS_FOLDER => room_kind_names(),
            folder => {
                let mut templates = store.known_ids.get(folder).cloned().unwrap_or_default();
                // A blank file that is not a behavior keeps the game from starting until it is filled in.
                if templates.is_empty() || folder == "behaviors" {
                    templates.insert(BLANK_TEMPLATE.to_owned());
                }
                templates
            }
        };
        KnownIds::from([("folders".to_owned(), folders), ("templates".to_owned(), templates)])
    }

    fn create_file(&self, editor: &mut Editor, store: &ContentStore) -> Result<(), String> {
        let NewFileRequest { kind: folder, start_from, name } = &self.request.value;
        let id = name.trim().trim_end_matches(".ron").trim_end_matches(".rgs");
        let is_allowed = |character: char| character.is_alphanumeric() || "_-".contains(character);
        if id.is_empty() || !id.chars().all(is_allowed) {
            return Err("Enter a name made of letters, digits, _ and -.".to_owned());
        }
        // Of the folders on offer, only that of rooms holds no kind of RON file.
        let Some(kind) = KINDS.iter().find(|kind| kind.folder == folder) else {
            let room = ashroot::rooms::new_room(parse_room_kind(start_from));
            let file = format!("{ROOMS_FOLDER}/{id}.rgs");
            return create_and_open_scene(editor, store, &file, room, InitialView::OF_ROOM);
        };
        let file = format!("{folder}/{id}.ron");
        let text = store.initial_text(kind, &format!("{folder}/{start_from}.ron"));
        store.create(&file, text.as_bytes())?;
        show_new_file(editor, file);
        Ok(())
    }
}

/// Selects a RON file that has just been created, which opens it in the Inspector and in its panel.
pub fn show_new_file(editor: &mut Editor, file: String) {
    editor.engine.resource_manager.update_or_load_registry();
    editor.message_sender.send(Message::ShowInAssetBrowser(disk_path(&file)));
    FileSelection::whole_file(file).select(editor);
}

fn is_key_release(message: &UiMessage, key: KeyCode) -> bool {
    matches!(message.data(), Some(WidgetMessage::KeyUp(released)) if *released == key)
}

/// Returns the first id in a folder, or the template of a combat room.
fn default_template(store: &ContentStore, folder: &str) -> String {
    match store.known_ids.get(folder).and_then(|ids| ids.first()) {
        Some(first_id) if folder != ROOMS_FOLDER => first_id.clone(),
        _ => "combat".to_owned(),
    }
}
