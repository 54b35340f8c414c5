//! Our panels. Each is a dockable window, and all but the first preview one file in the viewport.

mod augments;
mod behavior;
mod dock;
mod floor;
mod pattern;
mod playback;
mod proving;
mod room;
mod tree;

pub use dock::{Dock, window_name};
pub use room::{Worn, place_created_node, room_kind, room_kinds};

use crate::{
    files::{FileSelection, Workshop, on_disk},
    form::{Deed, Form},
    launcher::Launcher,
    new_file::NewFile,
    setup,
    viewport::Viewport,
    widgets::{Label, Widget, ink},
};
use ashroot_sim::{dungeon::Setup, math::Vec3};
use fyrox::{
    core::visitor::Visitor,
    gui::{UserInterface, message::UiMessage},
    scene::Scene,
};
use fyroxed_base::{Editor, Message};
use std::time::Instant;

pub const ROOM: &str = "Room";
/// Previews take their hero and their first realm from this mode, which every content folder has.
const MODE: &str = "classic";

type Maker = fn(&mut UserInterface) -> Box<dyn Panel>;

/// Every panel by its title, in the order of their tabs.
pub const ALL: [(&str, Maker); 6] = [
    (ROOM, |ui| Box::new(room::RoomPanel::new(ui))),
    ("Floor", |ui| Box::new(floor::FloorPanel::new(ui))),
    ("Tree", |ui| Box::new(tree::TreePanel::new(ui))),
    ("Pattern", |ui| Box::new(pattern::PatternPanel::new(ui))),
    ("Behaviour", |ui| Box::new(behavior::BehaviorPanel::new(ui))),
    ("Augments", |ui| Box::new(augments::AugmentPanel::new(ui))),
];

pub trait Panel {
    fn root(&self) -> Widget;

    /// The file that it previews.
    fn file(&self) -> Option<String>;

    /// Turns to a selected file if it can preview it, and says whether it can.
    fn adopt(&mut self, selection: &FileSelection, shop: &Workshop) -> bool;

    /// Shows everything again: content, a dial or the stage has changed.
    fn refresh(&mut self, desk: &mut Desk);

    /// Says whether it needs a refresh.
    fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk) -> bool;

    /// Called while it can be seen. Says whether it is moving.
    fn update(&mut self, _desk: &mut Desk, _dt: f32) -> bool {
        false
    }
}

/// What a panel works with.
pub struct Desk<'a> {
    pub editor: &'a mut Editor,
    pub shop: &'a Workshop,
    pub viewport: &'a mut Viewport,
    pub new_file: &'a mut NewFile,
    pub launcher: &'a mut Launcher,
    /// Whether the viewport is this panel's.
    pub on_stage: bool,
    /// When the file was saved that this refresh is for, if it is for one.
    pub since: Option<Instant>,
}

impl Desk<'_> {
    /// Carries out what a message does to the form of a file. Says whether to show the form again.
    pub fn edit(&mut self, file: &str, form: &mut Form, message: &mut UiMessage) -> bool {
        let Some(deed) = form.on_message(message, ui(self.editor)) else { return false };
        if let Deed::Edit(edit) = deed {
            match self.shop.edit(file, |value, names| edit.apply(value, names)) {
                Ok(command) => {
                    command.into_iter().for_each(|command| self.editor.message_sender.send_command(command))
                }
                Err(reason) => form.refuse(&edit, reason),
            }
        }
        true
    }

    pub fn offer_copy_of(&mut self, file: &str) {
        let (folder, name) = file.trim_end_matches(".ron").split_once('/').unwrap_or_default();
        self.new_file.open(ui(self.editor), self.shop, folder, name);
    }

    /// Shows `parts` of a file in a form.
    fn fill(&mut self, form: &mut Form, file: &str, parts: &[&str]) {
        match self.shop.value(file) {
            Ok(value) => {
                drop(form.show(ui(self.editor), &*value, parts, &self.shop.names, &self.shop.notes(file)))
            }
            Err(_) => form.clear(ui(self.editor)),
        }
    }

    /// Plays a file by itself, with the Room panel's difficulty and loadout.
    fn try_out(&mut self, file: &str, seed: &str) {
        let options =
            [vec![format!("--try={file}"), format!("--seed={seed}")], self.launcher.loadout.clone()];
        self.launcher.start(self.editor, self.shop, &options.concat());
    }

    /// Writes a panel's status line: `outcome`, unless a fault in `file` matters more.
    fn report(&mut self, label: &mut Label, file: &str, outcome: Result<String, String>) {
        let fault = self.shop.library.faults().iter().find(|fault| fault.file == file);
        let outcome = outcome.and_then(|text| {
            if self.shop.library.has_version(file) { Ok(text) } else { Err(format!("{file} has gone.")) }
        });
        if outcome.is_err() && self.on_stage {
            self.viewport.close(self.editor);
        }
        let (text, color) = match (fault, outcome) {
            (Some(fault), Ok(_)) => (format!("This is the last good version. {fault}"), Some(ink::FAULT)),
            (Some(fault), Err(_)) => (fault.to_string(), Some(ink::FAULT)),
            (None, Err(_)) if self.shop.library.content.modes.is_empty() => {
                ("There are no previews until the game can start.".to_owned(), Some(ink::FAULT))
            }
            (None, Err(cause)) => (cause, Some(ink::FAULT)),
            (None, Ok(text)) => (text, None),
        };
        label.set(ui(self.editor), &text, color);
    }
}

pub fn ui(editor: &mut Editor) -> &mut UserInterface {
    editor.engine.user_interfaces.first_mut()
}

/// Saves a scene that is not there yet, and opens it seen from above: on a point, from a distance.
pub fn save_new_scene(
    editor: &mut Editor,
    shop: &Workshop,
    file: &str,
    mut scene: Scene,
    view: (Vec3, f32),
) -> Result<(), String> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map_err(|error| format!("{file} cannot be saved: {error}"))?;
    shop.create(file, visitor.save_ascii_to_string().as_bytes())?;
    editor.engine.resource_manager.update_or_load_registry();
    setup::look_down_on(&mut editor.settings, &on_disk(file), view.0, view.1);
    editor.message_sender.send(Message::LoadScene(on_disk(file)));
    Ok(())
}

fn setup_of(seed: &str, difficulty: &str) -> Setup {
    let Ok(seed) = seed.parse();
    Setup::new(seed, MODE, difficulty)
}

/// Moves a typed seed on to the next.
fn reroll(seed: &mut String) {
    *seed = seed.trim().parse::<u64>().map_or(1, |number| number.wrapping_add(1)).to_string();
}
