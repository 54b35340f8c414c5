//! The panels' windows and menu, and which panel has the viewport.

use super::{ALL, Desk, Panel, ROOM, ui};
use crate::{files::FileSelection, new_file::ROOMS, widgets::Widget};
use fyrox::{
    core::{algebra::Vector2, uuid::Uuid},
    graph::SceneGraph,
    gui::{
        UserInterface,
        dock::{DockingManagerMessage, Tile},
        menu::MenuItemMessage,
        message::UiMessage,
        widget::{WidgetBuilder, WidgetMessage},
        window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    },
};
use fyroxed_base::{
    Editor,
    menu::{create_menu_item, create_root_menu_item},
};

pub struct Dock {
    berths: Vec<Berth>,
    /// The index of the panel whose preview is in the viewport.
    on_stage: Option<usize>,
    new_room: Widget,
    new_file: Widget,
}

struct Berth {
    title: &'static str,
    panel: Box<dyn Panel>,
    window: Widget,
    menu_item: Widget,
    /// None until the layout has been made.
    was_seen: Option<bool>,
    is_stale: bool,
}

/// What a saved layout knows a panel by.
pub fn window_name(title: &str) -> String {
    format!("Ashroot{title}")
}

impl Dock {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let berths: Vec<Berth> = ALL.iter().map(|&(title, make)| Berth::new(title, make(ui), ui)).collect();
        let ctx = &mut ui.build_ctx();
        let [new_room, new_file] = ["New Room\u{2026}", "New File\u{2026}"]
            .map(|text| create_menu_item(text, Uuid::new_v4(), Vec::new(), ctx));
        let items =
            [new_room, new_file].into_iter().chain(berths.iter().map(|berth| berth.menu_item.to_variant()));
        let menu = create_root_menu_item("Ashroot", Uuid::new_v4(), items.collect(), ctx);
        ui.send(menu, WidgetMessage::LinkWith(ui[editor.menu.help_menu.menu].parent()));
        Self { berths, on_stage: None, new_room: new_room.to_base(), new_file: new_file.to_base() }
    }

    pub fn scene_was_edited(&mut self) {
        self.berths.iter_mut().filter(|berth| berth.title == ROOM).for_each(|berth| berth.is_stale = true);
    }

    /// Ends the preview, if there is one, and brings the panel `title` to the front in its place.
    pub fn leave_stage(&mut self, ui: &UserInterface, title: &str) {
        if self.on_stage.take().is_some() {
            self.berths
                .iter()
                .filter(|berth| berth.title == title)
                .for_each(|berth| ui.send(berth.window, WidgetMessage::Topmost));
        }
    }

    /// Gives the viewport to the panel for a newly selected file, unless the user has closed that panel.
    pub fn follow(&mut self, selection: &FileSelection, desk: &mut Desk) {
        let Some(index) = self.berths.iter_mut().position(|berth| berth.panel.adopt(selection, desk.shop))
        else {
            return;
        };
        let (berth, ui) = (&mut self.berths[index], ui(desk.editor));
        berth.is_stale = true;
        if berth.is_open(ui) {
            ui.send(berth.window, WidgetMessage::Topmost);
            self.on_stage = Some(index);
        }
    }

    pub fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk) {
        let chosen =
            |item| matches!(message.data(), Some(MenuItemMessage::Click)) && message.destination() == item;
        if chosen(self.new_room) {
            desk.new_file.open_for(ui(desk.editor), desk.shop, ROOMS);
        } else if chosen(self.new_file) {
            let selected = FileSelection::current(desk.editor).map(|selection| selection.file.clone());
            desk.offer_copy_of(selected.as_deref().unwrap_or("augments/default.ron"));
        } else if let Some(index) = self.berths.iter().position(|berth| chosen(berth.menu_item)) {
            self.berths[index].open(desk.editor);
            self.take_stage(index, desk);
        }
        let pressed = matches!(message.data(), Some(WidgetMessage::MouseDown { .. }));
        for index in 0..self.berths.len() {
            let berth = &mut self.berths[index];
            if berth.was_seen != Some(true) {
                continue;
            }
            let before = berth.panel.file();
            desk.on_stage = self.on_stage == Some(index);
            berth.is_stale |= berth.panel.on_message(message, desk);
            let touched =
                pressed && ui(desk.editor).is_node_child_of(message.destination(), berth.panel.root());
            if berth.panel.file() != before || (touched && !desk.on_stage) {
                self.take_stage(index, desk);
            }
        }
    }

    /// Says whether anything is moving.
    pub fn update(&mut self, desk: &mut Desk, dt: f32) -> bool {
        let mut is_moving = false;
        for index in 0..self.berths.len() {
            let (berth, ui) = (&mut self.berths[index], ui(desk.editor));
            let is_seen = ui[berth.window].is_globally_visible();
            berth.is_stale |= desk.since.is_some();
            match (berth.was_seen.replace(is_seen), is_seen, self.on_stage == Some(index)) {
                // Its tab has been clicked.
                (Some(false), true, false) if berth.is_docked(ui) => self.take_stage(index, desk),
                (Some(true), false, true) => {
                    self.on_stage = None;
                    desk.viewport.close(desk.editor);
                }
                _ => {}
            }
        }
        for (index, berth) in self.berths.iter_mut().enumerate() {
            let is_seen = berth.was_seen == Some(true);
            desk.on_stage = self.on_stage == Some(index);
            // The Room panel also keeps up the trees in the scene and the options of the Play button.
            if (is_seen || desk.on_stage || (berth.title == ROOM && self.on_stage.is_none()))
                && std::mem::take(&mut berth.is_stale)
            {
                berth.panel.refresh(desk);
            }
            is_moving |= is_seen && berth.panel.update(desk, dt);
        }
        is_moving
    }

    fn take_stage(&mut self, index: usize, desk: &mut Desk) {
        let berth = &mut self.berths[index];
        match berth.panel.file() {
            Some(file) => {
                (self.on_stage, berth.is_stale) = (Some(index), true);
                if FileSelection::current(desk.editor).is_none_or(|selected| selected.file != file) {
                    FileSelection::whole(file).select(desk.editor);
                }
            }
            None if self.on_stage.take().is_some() => desk.viewport.close(desk.editor),
            None => {}
        }
    }
}

impl Berth {
    fn new(title: &'static str, panel: Box<dyn Panel>, ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let widget =
            WidgetBuilder::new().with_name(&window_name(title)).with_min_size(Vector2::new(240.0, 120.0));
        let window = WindowBuilder::new(widget)
            .with_title(WindowTitle::text(title))
            .with_tab_label(title)
            .open(false)
            .with_content(panel.root())
            .build(ctx);
        let menu_item = create_menu_item(&format!("{title} Panel"), Uuid::new_v4(), Vec::new(), ctx);
        Self {
            title,
            panel,
            window: window.to_base(),
            menu_item: menu_item.to_base(),
            was_seen: None,
            is_stale: true,
        }
    }

    fn is_docked(&self, ui: &UserInterface) -> bool {
        ui.try_get_of_type::<Tile>(ui[self.window].parent()).is_ok()
    }

    /// A docked panel is open even while another's tab is in front.
    fn is_open(&self, ui: &UserInterface) -> bool {
        self.is_docked(ui) || ui[self.window].visibility()
    }

    fn open(&self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        if !self.is_open(ui) {
            ui.send_many(self.window, [WidgetMessage::Width(840.0), WidgetMessage::Height(340.0)]);
            let place = Vector2::new((ui.screen_size().x - 840.0) / 2.0, ui.screen_size().y - 360.0)
                .map(|it| it.max(0.0));
            ui.send(
                self.window,
                WindowMessage::Open { alignment: WindowAlignment::None, modal: false, focus_content: false },
            );
            ui.send(self.window, WidgetMessage::DesiredPosition(place));
            ui.send(
                editor.docking_manager,
                DockingManagerMessage::AddFloatingWindow(self.window.to_variant()),
            );
        }
        ui.send(self.window, WidgetMessage::Topmost);
    }
}
