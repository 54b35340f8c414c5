//! The Room panel: the kit, the room check, the room's place in the game, and what Play starts with.

mod check;
mod grove;
mod kit;
mod loadout;
mod scene;

pub use kit::place_created_node;
pub use loadout::Worn;

use super::{Desk, Panel, setup_of, ui};
use crate::{
    files::{FileSelection, Workshop},
    form::{Dials, Form},
    new_file::ROOMS,
    widgets::{self, Label, Widget, ink},
};
use ashroot_sim::{
    content::{Choice, KnownIds, RoomList},
    dungeon::RoomKind,
};
use check::{Check, Line};
use fyrox::{
    core::{reflect::prelude::*, uuid::Uuid},
    gui::{UserInterface, grid::Column, message::UiMessage},
    scene::node::Node,
};
use fyroxed_base::Message;
use loadout::{Loadout, Outfitter};
use scene::OpenScene;
use std::collections::BTreeSet;

pub struct RoomPanel {
    root: Widget,
    role: Dials<Role>,
    loadout: Outfitter,
    listing: Label,
    check: Check,
    grove: grove::Grove,
    kit: Vec<(Widget, Node)>,
    tools: Vec<(Widget, Tool)>,
    /// The scene that `role` was last set for.
    scene: Uuid,
}

#[derive(Clone, Copy)]
enum Tool {
    New,
    Settings,
    Settle,
    Solidify,
    Enlist,
    Play,
}

#[derive(Clone, Debug, Reflect)]
struct Role {
    /// What the room is checked and listed as.
    #[reflect(tag = "room kinds")]
    kind: String,
    /// The room list that it joins.
    #[reflect(tag = "room_lists")]
    list: String,
    /// Show the trees that its tree areas grow.
    trees: bool,
}

const KINDS: [RoomKind; 5] =
    [RoomKind::Start, RoomKind::Combat, RoomKind::Treasure, RoomKind::Altar, RoomKind::Boss];

pub fn room_kinds() -> BTreeSet<String> {
    KINDS.iter().map(RoomKind::to_string).collect()
}

pub fn room_kind(name: &str) -> RoomKind {
    KINDS.into_iter().find(|kind| kind.to_string() == name).unwrap_or(RoomKind::Combat)
}

impl RoomPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let role = Dials::new(
            Role { kind: String::new(), list: "ruins".into(), trees: true },
            Form::strip(ui, "room"),
        );
        let (loadout, check) = (Outfitter::new(ui), Check::new(ui));
        let ctx = &mut ui.build_ctx();
        let tools = [
            (Tool::New, "New room\u{2026}", "Start a room from a template"),
            (Tool::Settings, "Size, weight, depths", "Show the room's settings in the Inspector"),
            (
                Tool::Settle,
                "Snap to ground",
                "Move the selection onto the grid, and stand it on what is below",
            ),
            (Tool::Solidify, "Make solid", "Give the selected imported model a hull that the rules can read"),
            (Tool::Enlist, "Save and add to list", "Put the room in the game"),
            (Tool::Play, "Play this room", "Save it and start the game in it, as the Play button does"),
        ];
        let tools = tools.map(|(tool, text, tip)| (widgets::button(ctx, text, tip), tool));
        let [new, settings, settle, solidify, enlist, play] = tools.map(|(button, _)| button);
        let tip = "Put one on the ground where the camera looks";
        let piece = |node: Node| (widgets::button(ctx, &format!("+{}", node.name()), tip), node);
        let kit: Vec<_> = kit::pieces().into_iter().map(piece).collect();
        let listing = Label::wrapped(ctx);
        let head = [
            widgets::flow(ctx, [new, settings, settle, solidify]),
            widgets::flow(ctx, kit.iter().map(|(button, _)| *button)),
            widgets::flow(ctx, [role.root(), enlist]),
            listing.root(),
        ];
        let (findings, right) =
            (widgets::scrolling(ctx, check.root(), false), widgets::column(ctx, [play, loadout.root]));
        let (left, right) = (widgets::headed(ctx, head, findings), widgets::scrolling(ctx, right, false));
        let root = widgets::panes(ctx, [(Column::stretch(), left), (Column::strict(280.0), right)]);
        Self {
            root,
            role,
            loadout,
            listing,
            check,
            grove: Default::default(),
            kit,
            tools: tools.into(),
            scene: Uuid::nil(),
        }
    }

    /// Checks the open room. Returns where it is listed, and the findings.
    fn inspect(&mut self, desk: &mut Desk) -> Option<(String, Vec<Line>)> {
        let handle = OpenScene::of(desk.editor)?.game.scene;
        desk.editor.engine.scenes[handle].graph.update_hierarchical_data();
        let (scene, content) =
            (OpenScene::of(desk.editor).filter(OpenScene::is_room)?, &desk.shop.library.content);
        let (reading, name) = (scene.read(), scene.name());
        let entries = content
            .room_lists
            .iter()
            .flat_map(|(list, rooms)| RoomKind::ALL.map(|kind| (list, kind, rooms.of(kind))));
        let listed: Vec<_> =
            entries.filter(|(.., rooms)| rooms.iter().any(|it| Some(&it.name) == name.as_ref())).collect();
        let id = desk.editor.scenes.current_scene_entry_ref().id;
        if std::mem::replace(&mut self.scene, id) != id {
            self.role.value.kind =
                listed.first().map_or(reading.template.likely_kind(), |&(_, kind, _)| kind).to_string();
            // Unless the chosen list has it, the panel turns to one that does, and to a realm of that list.
            let mut lists = content
                .room_lists
                .iter()
                .filter(|(_, list)| name.as_ref().is_some_and(|name| list.has(name)));
            let is_elsewhere = lists.clone().all(|(list, _)| *list != self.role.value.list);
            if let Some((list, _)) = lists.next().filter(|_| is_elsewhere) {
                let realm = content.realms.iter().find(|(_, realm)| realm.rooms == *list);
                realm.into_iter().for_each(|(realm, _)| self.loadout.dials.value.realm.clone_from(realm));
                self.role.value.list.clone_from(list);
            }
        }
        let Loadout { realm, seed, .. } = &self.loadout.dials.value;
        let (trees, unplayable) =
            grove::trial(content, &reading.template, realm, setup_of(seed, "normal").seed);
        let lines =
            Line::all(scene.graph, &reading, room_kind(&self.role.value.kind), &desk.shop.names, unplayable);
        self.grove.show(
            &mut desk.editor.engine.scenes,
            handle,
            content,
            if self.role.value.trees { &trees } else { &[] },
        );
        let required = content
            .room_lists
            .iter()
            .filter(|(_, list)| name.as_ref().is_some_and(|name| list.required.contains(name)));
        let required = required.map(|(list, _)| format!("{list} as a required room"));
        let places: Vec<String> =
            listed.iter().map(|(list, kind, _)| format!("{list} as a {kind} room")).chain(required).collect();
        let listing = if places.is_empty() {
            "In no list, so not in the game yet.".to_owned()
        } else {
            format!("In {}.", places.join(", and in "))
        };
        Some((listing, lines))
    }

    fn enlist(&self, scene: &OpenScene, shop: &Workshop) -> Result<(), String> {
        let name = scene.name().ok_or("Save the room in data/rooms/ first.")?;
        if self.check.has_faults() {
            return Err(
                "Mend what the room check has found first; the game would not start with it.".to_owned()
            );
        }
        let (entry, sender) = (scene.editor.scenes.current_scene_entry_ref(), &scene.editor.message_sender);
        entry
            .path
            .iter()
            .for_each(|path| sender.send(Message::SaveScene { id: entry.id, path: path.clone() }));
        let Role { kind, list, .. } = &self.role.value;
        let edit = shop.edit(&format!("room_lists/{list}.ron"), |value, _| {
            let list = value.as_any_raw_mut().downcast_mut::<RoomList>().ok_or("is no room list")?;
            match room_kind(kind) {
                // Only `halls` has altars, and places those that the list requires.
                RoomKind::Altar if list.required.contains(&name) => {}
                RoomKind::Altar => list.required.push(name),
                kind if list.of(kind).iter().any(|choice| choice.name == name) => {}
                kind => list.of_mut(kind).push(Choice { name, weight: 1.0 }),
            }
            Ok(())
        });
        edit?.into_iter().for_each(|command| sender.send_command(command));
        Ok(())
    }

    fn use_tool(&self, tool: Tool, desk: &mut Desk) -> Result<(), String> {
        if let Tool::New = tool {
            desk.new_file.open_for(ui(desk.editor), desk.shop, ROOMS);
            return Ok(());
        }
        let scene = OpenScene::of(desk.editor).ok_or("Open a room first.")?;
        match tool {
            Tool::New => {}
            Tool::Settings => scene.select_settings(),
            Tool::Settle => scene.settle_selection()?,
            Tool::Solidify => scene.solidify_selection()?,
            Tool::Enlist => self.enlist(&scene, desk.shop)?,
            Tool::Play => {
                desk.editor.message_sender.send(Message::SwitchToEditMode);
                desk.editor.message_sender.send(Message::SwitchToBuildMode { play_after_build: true });
            }
        }
        Ok(())
    }
}

impl Panel for RoomPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn file(&self) -> Option<String> {
        None
    }

    fn adopt(&mut self, _: &FileSelection, _: &Workshop) -> bool {
        false
    }

    fn refresh(&mut self, desk: &mut Desk) {
        self.loadout.refresh(desk);
        let realm = self.loadout.dials.value.realm.clone();
        let none = || {
            (
                String::new(),
                vec![Line::plain("Open a scene of data/rooms/, or start a new room.", ink::FAINT)],
            )
        };
        let (listing, lines) = self.inspect(desk).unwrap_or_else(none);
        if realm != self.loadout.dials.value.realm {
            self.loadout.refresh(desk);
        }
        let ui = ui(desk.editor);
        self.role.show(ui, &names(desk.shop));
        self.listing.set(ui, &listing, Some(ink::FAINT));
        self.check.show(ui, lines);
    }

    fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk) -> bool {
        if let Some(&(_, tool)) = self.tools.iter().find(|(button, _)| widgets::clicked(message, *button)) {
            self.use_tool(tool, desk).unwrap_or_else(|cause| desk.shop.complain(cause));
        } else if let Some((_, node)) = self.kit.iter().find(|(button, _)| widgets::clicked(message, *button))
        {
            OpenScene::of(desk.editor)
                .map_or_else(|| desk.shop.complain("Open a room first."), |scene| scene.place(node.clone()));
        } else if let Some(node) = self.check.clicked(message) {
            desk.editor.message_sender.send(Message::SelectObject { handle: node.into() });
        }
        self.role.on_message(message, ui(desk.editor), || names(desk.shop))
            || self.loadout.on_message(message, desk)
    }
}

fn names(shop: &Workshop) -> KnownIds {
    let mut names = shop.names.clone();
    names.insert("room kinds".into(), room_kinds());
    names
}
