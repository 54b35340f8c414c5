//! Takes over from the stock asset browser: clicks on RON files and screens, its + button, and renaming and deleting.

use crate::{
    file_commands::FileCommand,
    store::{FileSelection, content_file, creatable_folders},
    widgets::{self, Widget},
};
use fyrox::{
    graph::SceneGraph,
    gui::{
        UserInterface,
        button::ButtonMessage,
        file_browser::FileBrowserMessage,
        menu::MenuItemMessage,
        message::UiMessage,
        popup::{Placement, PopupMessage},
        text::Text,
    },
};
use fyroxed_base::{
    Editor,
    asset::item::{AssetItem, AssetItemMessage},
};

#[derive(Default)]
pub struct AssetBrowserHook {
    /// The browser's item for the RON file or screen that was last clicked.
    last_item: Widget,
    /// The folder inside `data/` that the browser shows.
    folder: String,
    /// The file of another kind that was last clicked, which the stock editor selects.
    pub last_asset: Option<String>,
    /// The browser's context menu, and the file or folder that it was last opened on.
    context_menu: Option<(Widget, String)>,
}

pub enum BrowserEvent {
    /// A RON file has been clicked, and is being selected.
    FileSelected,
    /// The + button has been clicked in a folder that the editor can create a file in.
    NewFileRequested {
        folder: String,
    },
    CommandRequested(FileCommand),
}

impl AssetBrowserHook {
    pub fn on_message(&mut self, message: &mut UiMessage, editor: &Editor) -> Option<BrowserEvent> {
        let ui = editor.engine.user_interfaces.first();
        let source = message.destination();
        let is_from_browser = || ui.is_node_child_of(source, editor.asset_browser.window);
        if let Some(FileBrowserMessage::Path(path)) = message.data()
            && is_from_browser()
        {
            let working_directory = std::env::current_dir().ok()?;
            let relative = path.strip_prefix(working_directory).unwrap_or(path);
            self.folder = content_file(relative).unwrap_or_default();
            None
        } else if let Some(ButtonMessage::Click) = message.data()
            && is_from_browser()
            && is_add_button(ui, source)
            && creatable_folders().any(|folder| folder == self.folder)
        {
            widgets::consume_message(message);
            Some(BrowserEvent::NewFileRequested { folder: self.folder.clone() })
        } else if let Some(AssetItemMessage::Select(true)) = message.data() {
            self.on_item_clicked(message, editor)
        } else if let Some(PopupMessage::Placement(Placement::Cursor(target))) = message.data() {
            let item = ui.try_get_of_type::<AssetItem>(*target).ok();
            self.context_menu = item.and_then(|item| Some((source, content_file(&item.path)?)));
            None
        } else if let Some(MenuItemMessage::Click) = message.data() {
            let command = self.menu_command(ui, source)?;
            widgets::consume_message(message);
            Some(BrowserEvent::CommandRequested(command))
        } else {
            None
        }
    }

    /// Highlights the item of the selected file. The browser does that only for its own kind of selection.
    pub fn highlight(&self, editor: &Editor, selection: Option<&FileSelection>) {
        let ui = editor.engine.user_interfaces.first();
        if let Ok(item) = ui.try_get_of_type::<AssetItem>(self.last_item) {
            let is_selected = content_file(&item.path).as_ref() == selection.map(|selection| &selection.file);
            ui.send_sync(self.last_item, AssetItemMessage::Select(is_selected));
        }
    }

    /// The browser does not expose its menu, so an item is recognized by its text.
    fn menu_command(&self, ui: &UserInterface, item: Widget) -> Option<FileCommand> {
        let (_, path) = self.context_menu.as_ref().filter(|(menu, _)| ui.is_node_child_of(item, *menu))?;
        if has_text(ui, item, "Rename") {
            Some(FileCommand::Rename(path.clone()))
        } else {
            has_text(ui, item, "Delete").then(|| FileCommand::Delete(path.clone()))
        }
    }

    fn on_item_clicked(&mut self, message: &mut UiMessage, editor: &Editor) -> Option<BrowserEvent> {
        let ui = editor.engine.user_interfaces.first();
        let item = message.destination();
        let file = content_file(&ui.try_get_of_type::<AssetItem>(item).ok()?.path)?;
        let is_ron = file.ends_with(".ron");
        // A screen is kept out of the Inspector, where it can deadlock the engine while the same screen opens.
        let is_screen = file.ends_with(".ui");
        if !is_ron && !is_screen {
            self.last_asset = Some(file);
            return None;
        }
        if self.last_item != item && ui.is_valid_handle(self.last_item) {
            ui.send_sync(self.last_item, AssetItemMessage::Select(false));
        }
        self.last_item = item;
        widgets::consume_message(message);
        if is_screen {
            return None;
        }
        FileSelection::whole_file(file).select(editor);
        Some(BrowserEvent::FileSelected)
    }
}

/// The browser does not expose its + button, so it is recognized by its tooltip.
fn is_add_button(ui: &UserInterface, button: Widget) -> bool {
    let Some(tooltip) = ui.try_get_node(button).ok().and_then(|node| node.tooltip()) else { return false };
    has_text(ui, tooltip.handle(), "Add New Resource")
}

fn has_text(ui: &UserInterface, root: Widget, wanted: &str) -> bool {
    ui.find(root, &mut |node| node.cast::<Text>().is_some_and(|text| text.text() == wanted)).is_some()
}
