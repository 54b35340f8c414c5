//! The dialog that makes a room, or a RON file of any kind.

use crate::{
    files::{FileSelection, Workshop, on_disk},
    form::{Dials, Form},
    panels::{room_kind, room_kinds, save_new_scene, ui},
    setup::ROOM_VIEW,
    widgets::{self, Label, Widget, ink},
};
use ashroot_sim::content::{KINDS, KnownIds};
use fyrox::{
    core::{algebra::Vector3, reflect::prelude::*},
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

pub const ROOMS: &str = "rooms";
const BLANK: &str = "(blank)";

pub struct NewFile {
    window: Widget,
    order: Dials<Order>,
    problem: Label,
    create: Widget,
    cancel: Widget,
}

#[derive(Clone, Debug, Default, Reflect)]
struct Order {
    /// The folder of data/ that it goes in.
    #[reflect(tag = "kinds")]
    kind: String,
    /// The file that it is a copy of at first; for a room, the template.
    #[reflect(tag = "models")]
    start_from: String,
    /// What other files know it by.
    name: String,
}

impl NewFile {
    pub fn new(ui: &mut UserInterface) -> Self {
        let order = Dials::new(Order::default(), Form::column(ui, "new", 80.0));
        let ctx = &mut ui.build_ctx();
        let (problem, create, cancel) =
            (Label::wrapped(ctx), widgets::button(ctx, "Make it", ""), widgets::button(ctx, "Cancel", ""));
        let buttons = widgets::flow(ctx, [create, cancel]);
        let content = widgets::column(ctx, [order.root(), problem.root(), buttons]);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(340.0).with_height(180.0))
            .with_title(WindowTitle::text("New file"))
            .can_minimize(false)
            .can_maximize(false)
            .open(false)
            .with_content(content)
            .build(ctx);
        Self { window: window.to_base(), order, problem, create, cancel }
    }

    pub fn open(&mut self, ui: &mut UserInterface, shop: &Workshop, folder: &str, model: &str) {
        self.order.value =
            Order { kind: folder.to_owned(), start_from: model.to_owned(), name: String::new() };
        self.order.show(ui, &self.choices(shop));
        self.problem.set(ui, "", None);
        ui.send(
            self.window,
            WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: false },
        );
        self.order.focus(ui, "name");
    }

    /// Opens on the first file of a folder.
    pub fn open_for(&mut self, ui: &mut UserInterface, shop: &Workshop, folder: &str) {
        self.open(ui, shop, folder, &first_model(shop, folder));
    }

    pub fn on_message(&mut self, message: &mut UiMessage, editor: &mut Editor, shop: &Workshop) {
        let ui = ui(editor);
        if !ui[self.window].visibility() {
            return;
        }
        let (choices, kind) = (self.choices(shop), self.order.value.kind.clone());
        if self.order.on_message(message, ui, || &choices) && self.order.value.kind != kind {
            self.order.value.start_from = first_model(shop, &self.order.value.kind);
            self.order.show(ui, &self.choices(shop));
        }
        let key = |key| matches!(message.data(), Some(WidgetMessage::KeyUp(it)) if *it == key);
        let entered = key(KeyCode::Enter)
            && ui.try_get_node(message.destination()).is_ok_and(|it| it.name() == "new:name");
        if widgets::clicked(message, self.cancel) || key(KeyCode::Escape) {
            ui.send(self.window, WindowMessage::Close);
        } else if entered {
            // Behind the message that carries the name.
            ui.post(self.create, ButtonMessage::Click);
        } else if widgets::clicked(message, self.create) {
            match self.make(editor, shop) {
                Ok(()) => crate::panels::ui(editor).send(self.window, WindowMessage::Close),
                Err(problem) => self.problem.set(crate::panels::ui(editor), &problem, Some(ink::FAULT)),
            }
        }
    }

    fn choices(&self, shop: &Workshop) -> KnownIds {
        let kinds = KINDS.iter().map(|kind| kind.folder).chain([ROOMS]).map(str::to_owned).collect();
        let models = match self.order.value.kind.as_str() {
            ROOMS => room_kinds(),
            folder => {
                let mut models = shop.names.get(folder).cloned().unwrap_or_default();
                // Any other blank file keeps the game from starting until all of it is filled in.
                models.extend((models.is_empty() || folder == "behaviors").then(|| BLANK.to_owned()));
                models
            }
        };
        KnownIds::from([("kinds".to_owned(), kinds), ("models".to_owned(), models)])
    }

    fn make(&self, editor: &mut Editor, shop: &Workshop) -> Result<(), String> {
        let Order { kind: folder, start_from, name } = &self.order.value;
        let name = name.trim().trim_end_matches(".ron").trim_end_matches(".rgs");
        let is_plain = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
        if name.is_empty() || !name.chars().all(is_plain) {
            return Err("A name is made of letters, digits, _ and -.".to_owned());
        }
        let Some(kind) = KINDS.iter().find(|kind| kind.folder == folder) else {
            let room = ashroot::rooms::new_room(room_kind(start_from));
            return save_new_scene(
                editor,
                shop,
                &format!("{ROOMS}/{name}.rgs"),
                room,
                (Vector3::zeros(), ROOM_VIEW),
            );
        };
        let file = format!("{folder}/{name}.ron");
        shop.create(&file, shop.starter(kind, Some(&format!("{folder}/{start_from}.ron"))).as_bytes())?;
        editor.engine.resource_manager.update_or_load_registry();
        editor.message_sender.send(Message::ShowInAssetBrowser(on_disk(&file)));
        FileSelection::whole(file).select(editor);
        Ok(())
    }
}

fn first_model(shop: &Workshop, folder: &str) -> String {
    let first = shop.names.get(folder).and_then(|names| names.first()).filter(|_| folder != ROOMS);
    first.map_or("combat".to_owned(), String::clone)
}
