//! Puts new nodes in a room. One lands where the camera looks, and then follows the pointer until a click sets it down.

mod ground;

pub use ground::Ground;

use crate::{
    open_scene::{OpenScene, graph_mut},
    widgets,
};
use ashroot::nodes::{Form, Marker, MarkerKind, Shape};
use ashroot_content::{RoomTemplate, Side};
use ashroot_core::math::{Vec3, distance_xz, up};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, uuid::Uuid},
    graph::{SceneGraph, SceneGraphNode},
    gui::{
        menu::MenuItemMessage,
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
    scene::{graph::Graph, light::BaseLight, node::Node},
};
use fyroxed_base::{
    Editor,
    command::Command,
    scene::{
        Selection,
        commands::{
            ChangeSelectionCommand,
            graph::{AddModelCommand, MoveNodeCommand},
        },
    },
    world::selection::GraphSelection,
};

/// A new node keeps this far from the edge of the room.
const EDGE_MARGIN_METRES: f32 = 2.0;
/// A new node goes this far ahead of a camera that does not look down at the ground.
const DEFAULT_DISTANCE_METRES: f32 = 8.0;
/// A light that lay on the ground would not light it.
const LIGHT_HEIGHT_METRES: f32 = 2.0;
/// Some attacks rain from above, and need this much room under a roof.
const ROOF_HEIGHT_METRES: f32 = 11.0;

#[derive(Default)]
pub struct NodePlacer {
    carried: Option<CarriedNode>,
    /// The click that sets a node down must not also select what is under it.
    is_click_unfinished: bool,
}

struct CarriedNode {
    scene_id: Uuid,
    node: Handle<Node>,
    /// The position that the undo history has for the node.
    home: Vec3,
    height_above_ground: f32,
    ground: Ground,
}

impl NodePlacer {
    /// Adds the nodes that `build` makes to the open scene, as one step, and selects the one that it returns.
    pub fn place(&mut self, editor: &mut Editor, build: impl FnOnce(&mut Graph) -> Handle<Node>) {
        self.put_back(editor);
        let Some(room) = OpenScene::current(editor).map(|scene| scene.read_room().template) else { return };
        let Some(handle) = graph_mut(editor).map(build) else { return };
        let Some(scene) = OpenScene::current(editor) else { return };
        let node = &scene.graph[handle];
        let is_marker = |kind| node.cast::<Marker>().is_some_and(|marker| *marker.kind == kind);
        let ground = Ground::of(&room);
        let target = ground.under(camera_target(&scene, &room), 0.0);
        let doorway = nearest_free_doorway(&room, target).filter(|_| is_marker(MarkerKind::Doorway));
        let parent =
            selected_patroller(&scene).filter(|_| is_marker(MarkerKind::Waypoint)).unwrap_or(scene.root());
        let height_above_ground = height_above_ground(node);
        let home = scene.to_local(parent, doorway.unwrap_or(target) + up(height_above_ground));
        let name = unused_name(&scene, node.name());

        let Some(graph) = graph_mut(editor) else { return };
        graph.link_nodes(handle, parent);
        graph[handle].set_name(name);
        graph[handle].set_position(home);
        let nodes = graph.take_reserve_sub_graph(handle);
        editor.message_sender.do_command_group(vec![
            Command::new(AddModelCommand::new(nodes)),
            Command::new(ChangeSelectionCommand::new(Selection::new(GraphSelection::single_or_empty(
                handle,
            )))),
        ]);
        let scene_id = editor.scenes.current_scene_entry_ref().id;
        self.carried = doorway.is_none().then_some(CarriedNode {
            scene_id,
            node: handle,
            home,
            height_above_ground,
            ground,
        });
    }

    pub fn on_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let is_in_viewport = message.destination() == editor.scene_viewer.frame();
        if let Some(MenuItemMessage::Click) = message.data() {
            self.on_menu_click(message, editor);
        }
        match message.data() {
            Some(&WidgetMessage::MouseMove { pos, .. }) if is_in_viewport => self.show_at(editor, Some(pos)),
            Some(WidgetMessage::MouseLeave) if is_in_viewport => self.show_at(editor, None),
            Some(&WidgetMessage::MouseDown { pos, button: MouseButton::Left })
                if is_in_viewport && self.carried.is_some() =>
            {
                self.set_down(editor, pos);
                widgets::consume_message(message);
            }
            // The other buttons move the camera.
            Some(WidgetMessage::MouseDown { .. }) if is_in_viewport => {}
            Some(WidgetMessage::MouseUp { .. }) if std::mem::take(&mut self.is_click_unfinished) => {
                widgets::consume_message(message)
            }
            Some(WidgetMessage::MouseDown { .. } | WidgetMessage::KeyDown(_)) => self.put_back(editor),
            _ => {}
        }
    }

    /// Takes over the Create menu, which would leave a node hanging in front of the camera.
    fn on_menu_click(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if !OpenScene::current(editor).is_some_and(|scene| scene.is_room()) {
            return;
        }
        let entry = editor.scenes.current_scene_entry_mut();
        let menus = &mut editor.menu.create_entity_menu.sub_menus;
        let created = menus.handle_ui_message(
            message,
            &editor.message_sender,
            &mut *entry.controller,
            &entry.selection,
            &mut editor.engine,
        );
        if let Some(node) = created {
            widgets::consume_message(message);
            self.place(editor, |graph| graph.add_node(node));
        }
    }

    fn set_down(&mut self, editor: &mut Editor, pointer: Vector2<f32>) {
        if let Some(carried) = &self.carried
            && let Some(position) = carried.position_under(editor, pointer)
        {
            editor.message_sender.do_command(MoveNodeCommand::new(carried.node, carried.home, position));
        }
        self.put_back(editor);
        self.is_click_unfinished = true;
    }

    fn put_back(&mut self, editor: &mut Editor) {
        self.show_at(editor, None);
        self.carried = None;
    }

    fn show_at(&self, editor: &mut Editor, pointer: Option<Vector2<f32>>) {
        let Some(carried) = self
            .carried
            .as_ref()
            .filter(|carried| carried.scene_id == editor.scenes.current_scene_entry_ref().id)
        else {
            return;
        };
        let position =
            pointer.and_then(|pointer| carried.position_under(editor, pointer)).unwrap_or(carried.home);
        if let Some(node) = graph_mut(editor).and_then(|graph| graph.try_get_node_mut(carried.node).ok()) {
            node.set_position(position);
        }
    }
}

impl CarriedNode {
    fn position_under(&self, editor: &Editor, pointer: Vector2<f32>) -> Option<Vec3> {
        let scene = OpenScene::current(editor)
            .filter(|_| self.scene_id == editor.scenes.current_scene_entry_ref().id)?;
        let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
        let ray = scene.graph[scene.game_scene.camera_controller.camera]
            .make_ray(pointer - frame.position, frame.size);
        let parent = scene.graph.try_get_node(self.node).ok()?.parent();
        Some(scene.to_local(parent, self.ground.along(ray.origin, ray.dir)? + up(self.height_above_ground)))
    }
}

fn height_above_ground(node: &Node) -> f32 {
    if node.is_mesh() || node.cast::<Shape>().is_some() {
        let is_roof = node.cast::<Shape>().is_some_and(|shape| *shape.form == Form::Roof);
        let clearance = if is_roof { ROOF_HEIGHT_METRES } else { 0.0 };
        clearance - node.local_bounding_box().min.y * node.local_transform().scale().y
    } else if node.component_ref::<BaseLight>().is_some() {
        LIGHT_HEIGHT_METRES
    } else {
        0.0
    }
}

/// The first of `Wall`, `Wall 2`, `Wall 3` and so on that no node of the scene has.
fn unused_name(scene: &OpenScene, name: &str) -> String {
    let mut names = std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{name} {number}")));
    names.find(|name| scene.graph.find_by_name(scene.root(), name).is_none()).unwrap_or_default()
}

/// Returns the point where the camera's line of sight meets the ground, kept inside the room.
fn camera_target(scene: &OpenScene, room: &RoomTemplate) -> Vec3 {
    let camera = &scene.graph[scene.game_scene.camera_controller.camera];
    let position = camera.global_position();
    let forward = camera.look_vector();
    let looks_down = forward.y < -0.05;
    let distance = if looks_down { position.y / -forward.y } else { DEFAULT_DISTANCE_METRES };
    let limit = room.half_size().add_scalar(-EDGE_MARGIN_METRES).abs();
    (position + forward * distance).sup(&-limit).inf(&limit)
}

/// Returns the middle of the nearest side of the room that has no doorway yet.
fn nearest_free_doorway(room: &RoomTemplate, point: Vec3) -> Option<Vec3> {
    let free_sides = Side::ALL.into_iter().filter(|&side| !room.has_doorway(side));
    free_sides
        .map(|side| room.middle_of(side))
        .min_by(|a, b| distance_xz(*a, point).total_cmp(&distance_xz(*b, point)))
}

/// Returns the spawn or hazard marker that is selected, or that the selected waypoint belongs to.
fn selected_patroller(scene: &OpenScene) -> Option<Handle<Node>> {
    let selected = *scene.selected_nodes().first()?;
    let (handle, _) = scene
        .graph
        .find_up(selected, &mut |node| node.cast::<Marker>().is_some_and(Marker::takes_waypoints))?;
    Some(handle)
}
