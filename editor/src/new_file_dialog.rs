//! The dialog that creates a room, a prefab, or a RON file of any kind.

use crate::{
    form::{Form, SettingsForm},
    prefabs::new_prefab,
    room_kinds::{parse_room_kind, room_kind_names},
    scene_files::{InitialView, create_and_open_scene},
    store::{
        ContentStore, FileSelection, PREFABS_FOLDER, ROOMS_FOLDER, check_file_name, creatable_folders,
        disk_path, is_model,
    },
    widgets::{self, Label, Widget, colors, editor_ui, is_key_release},
};
use ashroot_content::{KINDS, KnownIds};
use fyrox::{
    core::reflect::prelude::*,
    graph::SceneGraph,
    gui::{
        UserInterface,
        button::ButtonMessage,
        message::{KeyCode, UiMessage},
        widget::WidgetBuilder,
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
    /// The file that the new one starts as a copy of, the template for a room, or the model for a prefab.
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
                templates.insert(BLANK_TEMPLATE.to_owned());
                if folder == PREFABS_FOLDER {
                    templates.extend(models(store));
                }
                templates
            }
        };
        KnownIds::from([("folders".to_owned(), folders), ("templates".to_owned(), templates)])
    }

    fn create_file(&self, editor: &mut Editor, store: &ContentStore) -> Result<(), String> {
        let NewFileRequest { kind: folder, start_from, name } = &self.request.value;
        let id = name.trim().trim_end_matches(".ron").trim_end_matches(".rgs");
        check_file_name(id)?;
        let Some(kind) = KINDS.iter().find(|kind| kind.folder == folder) else {
            let (scene, view) = match folder.as_str() {
                ROOMS_FOLDER => (ashroot::rooms::new_room(parse_room_kind(start_from)), InitialView::OF_ROOM),
                _ => {
                    (new_prefab(store, &editor.engine.resource_manager, start_from)?, InitialView::OF_PREFAB)
                }
            };
            return create_and_open_scene(editor, store, &format!("{folder}/{id}.rgs"), scene, view);
        };
        let file = format!("{folder}/{id}.ron");
        let text = store.initial_text(kind, &format!("{folder}/{start_from}.ron"), id);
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

fn models(store: &ContentStore) -> impl Iterator<Item = String> {
    store.data.iter().map(|(file, _)| file).filter(|file| is_model(file)).map(str::to_owned)
}

/// Returns the first id in a folder, the template of a combat room, or for a prefab the newest model.
fn default_template(store: &ContentStore, folder: &str) -> String {
    let template = match folder {
        ROOMS_FOLDER => Some("combat".to_owned()),
        PREFABS_FOLDER => {
            models(store).max_by_key(|file| disk_path(file).metadata().and_then(|it| it.modified()).ok())
        }
        _ => store.known_ids.get(folder).and_then(|ids| ids.first().cloned()),
    };
    template.unwrap_or(BLANK_TEMPLATE.to_owned())
}
