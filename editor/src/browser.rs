//! What we take over from the stock asset browser.

use crate::{
    files::{FileSelection, inside_data},
    new_file::ROOMS,
    widgets::{self, Widget},
};
use ashroot_sim::content::KINDS;
use fyrox::{
    graph::SceneGraph,
    gui::{button::ButtonMessage, file_browser::FileBrowserMessage, message::UiMessage, text::Text},
};
use fyroxed_base::{
    Editor,
    asset::item::{AssetItem, AssetItemMessage},
};

#[derive(Default)]
pub struct Browser {
    /// The item that was last clicked, if it was ours.
    item: Widget,
    /// The folder of `data/` on show.
    folder: String,
}

pub enum Wish {
    /// A RON file has been clicked, and is being selected.
    Selected,
    /// A new file in this folder.
    New(String),
}

impl Browser {
    pub fn on_message(&mut self, message: &mut UiMessage, editor: &Editor) -> Option<Wish> {
        let (ui, from) = (editor.engine.user_interfaces.first(), message.destination());
        let is_inside = || ui.is_node_child_of(from, editor.asset_browser.window);
        if let Some(FileBrowserMessage::Path(path)) = message.data().filter(|_| is_inside()) {
            let here = std::env::current_dir().ok()?;
            self.folder = inside_data(path.strip_prefix(here).unwrap_or(path)).unwrap_or_default();
        } else if let Some(ButtonMessage::Click) = message.data().filter(|_| is_inside()) {
            // The browser does not say which button is its +, but the tooltip does.
            let (tip, is_add) = (ui.try_get_node(from).ok()?.tooltip()?.handle(), |text: &Text| {
                text.text() == "Add New Resource"
            });
            ui.find(tip, &mut |node| node.cast::<Text>().is_some_and(is_add))?;
            let folder =
                KINDS.iter().map(|kind| kind.folder).chain([ROOMS]).find(|folder| *folder == self.folder)?;
            widgets::swallow(message);
            return Some(Wish::New(folder.to_owned()));
        } else if let Some(AssetItemMessage::Select(true)) = message.data() {
            // A screen in the Inspector can deadlock the engine with the same screen being opened, so none gets there.
            let file = inside_data(&ui.try_get_of_type::<AssetItem>(from).ok()?.path)?;
            [".ron", ".ui"].iter().find(|ending| file.ends_with(*ending))?;
            if self.item != from && ui.is_valid_handle(self.item) {
                ui.send_sync(self.item, AssetItemMessage::Select(false));
            }
            self.item = from;
            widgets::swallow(message);
            return file
                .ends_with(".ron")
                .then(|| FileSelection::whole(file).select(editor))
                .map(|()| Wish::Selected);
        }
        None
    }

    /// Highlights the item of the selected file; the browser does that only for its own kind of selection.
    pub fn mark(&self, editor: &Editor, selected: Option<&FileSelection>) {
        let ui = editor.engine.user_interfaces.first();
        if let Ok(item) = ui.try_get_of_type::<AssetItem>(self.item) {
            let is_selected = inside_data(&item.path).as_ref() == selected.map(|selected| &selected.file);
            ui.send_sync(self.item, AssetItemMessage::Select(is_selected));
        }
    }
}
