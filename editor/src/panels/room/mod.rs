//! The Room panel: pieces to build a room from, the room check, the lists that have the room, and the loadout.

mod check;
mod loadout_form;
mod room_lists;
mod scripted_pieces;
mod selection_tools;
mod test_build;
mod tree_preview;

use super::{
    check_list::{CheckLine, CheckList},
    context::PanelContext,
    panel::Panel,
};
use crate::{
    form::{Form, SettingsForm},
    open_scene::OpenScene,
    room_kinds::{parse_room_kind, room_kind_names},
    store::{ContentStore, ROOMS_FOLDER},
    widgets::{self, Label, SearchMenu, Widget, colors, editor_ui},
};
use ashroot::nodes::{Marker, MarkerKind, Shape};
use ashroot_content::{Content, KnownIds, RoomTemplate};
use check::check_room;
use fyrox::{
    core::{reflect::prelude::*, uuid::Uuid},
    graph::SceneGraph,
    gui::{UserInterface, grid::Column, message::UiMessage},
    scene::node::Node,
};
use fyroxed_base::{Editor, Message};
use loadout_form::LoadoutForm;
use scripted_pieces::ScriptedPiece;
use strum::{EnumMessage, VariantArray, VariantNames};
use test_build::RoomTestBuild;
use tree_preview::TreePreview;

pub struct RoomPanel {
    root: Widget,
    settings: SettingsForm<RoomPanelSettings>,
    loadout: LoadoutForm,
    /// Says which room lists have the open room.
    membership: Label,
    check_list: CheckList,
    tree_preview: TreePreview,
    /// Each button, with the node that it adds a copy of.
    node_buttons: Vec<(Widget, Node)>,
    /// Offers [`Shape::realm_presets`].
    shape_menu: SearchMenu,
    script_menu: SearchMenu,
    new_room_button: Widget,
    room_settings_button: Widget,
    snap_button: Widget,
    make_solid_button: Widget,
    add_to_list_button: Widget,
    play_button: Widget,
    /// The editor's id of the scene that `settings` were last chosen for.
    last_scene_id: Uuid,
}

#[derive(Clone, Debug, Reflect)]
struct RoomPanelSettings {
    /// The kind of room that the open room is checked and listed as.
    #[reflect(tag = "room kinds")]
    kind: String,
    /// The room list to add the room to.
    #[reflect(tag = "room_lists")]
    list: String,
    /// Show the trees that grow in the room's tree areas.
    trees: bool,
}

/// What the panel says about the open room.
struct RoomReport {
    membership: String,
    check_lines: Vec<CheckLine>,
}

impl RoomPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let defaults = RoomPanelSettings { kind: String::new(), list: "ruins".into(), trees: true };
        let settings = SettingsForm::new(defaults, Form::horizontal(ui, "room"));
        let loadout = LoadoutForm::new(ui);
        let check_list = CheckList::new(ui);
        let ctx = &mut ui.build_ctx();
        let new_room_button = widgets::button(ctx, "New room\u{2026}", "Start a room from a template");
        let room_settings_button =
            widgets::button(ctx, "Size, weight, depths", "Show the room's settings in the Inspector");
        let snap_button = widgets::button(
            ctx,
            "Snap to ground",
            "Move the selection onto the grid, and stand it on what is below",
        );
        let make_solid_button =
            widgets::button(ctx, "Make solid", "Give the selected imported model a hull for collisions");
        let add_to_list_button = widgets::button(ctx, "Save and add to list", "Put the room in the game");
        let play_button = widgets::button(
            ctx,
            "Play this room",
            "Save it and start the game in it, as the Play button does",
        );
        let mut node_buttons = Vec::new();
        for node in placeable_nodes() {
            let tooltip = "Add one, and click in the room to set it down";
            node_buttons.push((widgets::button(ctx, &format!("+{}", node.name()), tooltip), node));
        }
        let shapes: Vec<Shape> = Shape::realm_presets().collect();
        let choices = shapes.iter().map(|shape| (shape.name(), ""));
        let shape_menu =
            SearchMenu::new(ctx, "+More shapes\u{2026}", "Add a piece of one of the realms", choices);
        let pieces = ScriptedPiece::VARIANTS
            .iter()
            .map(|piece| (piece.into(), piece.get_documentation().unwrap_or_default()));
        let tooltip = "Add a trigger, or an action for the selected trigger or else the newest";
        let script_menu = SearchMenu::new(ctx, "+Trigger or action\u{2026}", tooltip, pieces);
        let membership = Label::wrapping(ctx);

        let rows = [
            widgets::wrapping_row(
                ctx,
                [new_room_button, room_settings_button, snap_button, make_solid_button],
            ),
            widgets::wrapping_row(
                ctx,
                node_buttons.iter().map(|(button, _)| *button).chain([shape_menu.button, script_menu.button]),
            ),
            widgets::wrapping_row(ctx, [settings.root(), add_to_list_button]),
            check_list.root(),
            membership.root(),
        ];
        // In a small window the buttons alone fill the pane, so they scroll with the check.
        let left_column = widgets::column(ctx, rows);
        let left_pane = widgets::scroll_area(ctx, left_column);
        let right_column = widgets::column(ctx, [play_button, loadout.root]);
        let right_pane = widgets::scroll_area(ctx, right_column);
        let root = widgets::panes(ctx, [(Column::stretch(), left_pane), (Column::strict(280.0), right_pane)]);
        Self {
            root,
            settings,
            loadout,
            membership,
            check_list,
            tree_preview: TreePreview::default(),
            node_buttons,
            shape_menu,
            script_menu,
            new_room_button,
            room_settings_button,
            snap_button,
            make_solid_button,
            add_to_list_button,
            play_button,
            last_scene_id: Uuid::nil(),
        }
    }

    /// Checks the open room and shows its trees. Returns None if no room is open.
    fn inspect_open_room(&mut self, context: &mut PanelContext) -> Option<RoomReport> {
        let scene = OpenScene::updated(context.editor).filter(OpenScene::is_room)?;
        let scene_handle = scene.game_scene.scene;
        let content = &context.store.library.content;
        let room = scene.read_room();
        let room_id = scene.room_id();

        let scene_id = scene.editor.scenes.current_scene_entry_ref().id;
        if self.last_scene_id != scene_id {
            self.last_scene_id = scene_id;
            self.choose_settings_for(content, &room.template, room_id.as_deref());
        }

        let loadout = &self.loadout.settings.value;
        let trial = RoomTestBuild::build(content, &room.template, &loadout.realm, &loadout.seed);
        let kind = parse_room_kind(&self.settings.value.kind);
        let check_lines = check_room(&scene, &room, kind, context.store, trial.error);
        let trees = if self.settings.value.trees { trial.trees } else { Vec::new() };
        self.tree_preview.show(
            &mut context.editor.engine.scenes,
            scene_handle,
            content,
            &trees,
            &trial.boughs,
        );
        Some(RoomReport {
            membership: room_lists::describe_membership(content, room_id.as_deref()),
            check_lines,
        })
    }

    /// Chooses the kind, the list and the realm for a room that has just been opened.
    fn choose_settings_for(&mut self, content: &Content, room: &RoomTemplate, room_id: Option<&str>) {
        let settings = &mut self.settings.value;
        settings.kind = room.likely_kind().to_string();
        let Some(room_id) = room_id else { return };
        if let Some(entry) = room_lists::find_entries(content, room_id).first() {
            settings.kind = entry.kind.to_string();
        }
        // Unless the chosen list has the room, the panel turns to one that does, and to a realm that uses it.
        let list_ids = room_lists::lists_with_room(content, room_id);
        if !list_ids.contains(&settings.list.as_str())
            && let Some(&list_id) = list_ids.first()
        {
            settings.list = list_id.to_owned();
            if let Some((realm_id, _)) = content.realms.iter().find(|(_, realm)| realm.rooms == list_id) {
                self.loadout.settings.value.realm.clone_from(realm_id);
            }
        }
    }

    fn handle_button_click(&mut self, message: &UiMessage, context: &mut PanelContext) -> Result<(), String> {
        let is_click = |button| widgets::is_click(message, button);
        if is_click(self.new_room_button) {
            context.new_file_dialog.open_for_folder(editor_ui(context.editor), context.store, ROOMS_FOLDER);
        } else if is_click(self.room_settings_button) {
            selection_tools::select_room_settings(&require_scene(context.editor)?);
        } else if is_click(self.snap_button) {
            selection_tools::snap_selection_to_ground(&require_scene(context.editor)?)?;
        } else if is_click(self.make_solid_button) {
            selection_tools::add_hulls_to_selection(&require_scene(context.editor)?)?;
        } else if is_click(self.add_to_list_button) {
            self.save_and_add_to_list(&require_scene(context.editor)?, context.store)?;
        } else if is_click(self.play_button) {
            require_scene(context.editor)?.play();
        } else if let Some((_, node)) = self.node_buttons.iter().find(|(button, _)| is_click(*button)) {
            require_scene(context.editor)?;
            context.node_placer.place(context.editor, |graph| graph.add_node(node.clone()));
        } else if let Some(index) = self.shape_menu.on_message(message, editor_ui(context.editor))
            && let Some(shape) = Shape::realm_presets().nth(index)
        {
            require_scene(context.editor)?;
            context.node_placer.place(context.editor, |graph| graph.add_node(Node::new(shape)));
        } else if let Some(index) = self.script_menu.on_message(message, editor_ui(context.editor)) {
            let piece = ScriptedPiece::VARIANTS[index];
            let surroundings = piece.surroundings(&require_scene(context.editor)?)?;
            context.node_placer.place(context.editor, |graph| piece.build(graph, surroundings));
        } else if let Some(node) = self.check_list.clicked_node(message) {
            context.editor.message_sender.send(Message::SelectObject { handle: node.into() });
        }
        Ok(())
    }

    fn save_and_add_to_list(&self, scene: &OpenScene, store: &ContentStore) -> Result<(), String> {
        let room_id = scene.room_id().ok_or("Save the room in data/rooms/ first.")?;
        if self.check_list.has_errors() {
            return Err(
                "Fix the errors in the room check first. The room would not play as it looks.".to_owned()
            );
        }
        scene.save();
        let RoomPanelSettings { kind, list, .. } = &self.settings.value;
        if let Some(undo_step) = room_lists::add_to_list(store, list, room_id, parse_room_kind(kind))? {
            scene.editor.message_sender.send_command(undo_step);
        }
        Ok(())
    }
}

impl Panel for RoomPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn previewed_file(&self) -> Option<String> {
        None
    }

    fn suits_open_scene(&self, editor: &Editor) -> bool {
        OpenScene::current(editor).is_none_or(|scene| scene.prefab_id().is_none())
    }

    fn switch_to_file(&mut self, _file: &str) -> bool {
        false
    }

    fn refresh(&mut self, context: &mut PanelContext) {
        self.loadout.refresh(context);
        let old_realm = self.loadout.settings.value.realm.clone();
        let report = self.inspect_open_room(context).unwrap_or_else(RoomReport::without_room);
        // Opening a room may have changed the loadout's realm.
        if self.loadout.settings.value.realm != old_realm {
            self.loadout.refresh(context);
        }
        let ui = editor_ui(context.editor);
        self.settings.show(ui, &dropdown_options(context.store));
        self.membership.set(ui, &report.membership, Some(colors::DIM));
        self.check_list.show(ui, report.check_lines);
    }

    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        if let Err(error) = self.handle_button_click(message, context) {
            context.store.report_error(error);
        }
        self.settings.on_message(message, editor_ui(context.editor), || dropdown_options(context.store))
            || self.loadout.on_message(message, context)
    }
}

impl RoomReport {
    fn without_room() -> Self {
        let advice =
            CheckLine::without_node("Open a scene of data/rooms/, or start a new room.", colors::DIM);
        Self { membership: String::new(), check_lines: vec![advice] }
    }
}

/// Every node that the panel has a button for. A volume comes with its script, from the menu of triggers.
fn placeable_nodes() -> Vec<Node> {
    let kinds = MarkerKind::VARIANTS
        .iter()
        .filter_map(|name| name.parse().ok())
        .filter(|kind| *kind != MarkerKind::Volume);
    Shape::presets().map(Node::new).chain(kinds.map(Marker::preset).map(Node::new)).collect()
}

fn require_scene(editor: &Editor) -> Result<OpenScene<'_>, &'static str> {
    OpenScene::current(editor).ok_or("Open a room first.")
}

/// Adds the options of the `kind` setting to the ids of the content.
fn dropdown_options(store: &ContentStore) -> KnownIds {
    let mut names = store.known_ids.clone();
    names.insert("room kinds".into(), room_kind_names());
    names
}
