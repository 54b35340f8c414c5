//! Puts pieces and markers on the ground, on the grid.

use super::OpenScene;
use crate::{setup::GRID, widgets};
use ashroot::{
    nodes::{Hull, Marker, MarkerKind, RoomSettings, Shape},
    rooms::RoomReading,
};
use ashroot_sim::{
    dungeon::Side,
    math::{Vec3, distance_xz, horizontal, up},
    space::Solids,
};
use fyrox::{
    core::{math::aabb::AxisAlignedBoundingBox, pool::Handle},
    graph::SceneGraph,
    gui::{menu::MenuItemMessage, message::UiMessage},
    scene::node::Node,
};
use fyroxed_base::{
    Editor, Message,
    command::Command,
    scene::commands::graph::{AddNodeCommand, MoveNodeCommand},
};
use strum::VariantNames;

/// A new piece stands on whatever is lower than this, in metres, and not on walls or lintels.
const HIGHEST_GROUND: f32 = 2.0;

/// All that the Room panel has a button for.
pub fn pieces() -> Vec<Node> {
    let markers = MarkerKind::VARIANTS.iter().filter_map(|name| name.parse().ok()).map(Marker::of_kind);
    Shape::kit().map(Node::new).chain(markers.map(Node::new)).collect()
}

/// Takes over our entries of the Create menu, which would leave a node hanging in front of the camera.
pub fn place_created_node(message: &mut UiMessage, editor: &mut Editor) {
    let is_in_room = matches!(message.data(), Some(MenuItemMessage::Click))
        && OpenScene::of(editor).is_some_and(|scene| scene.is_room());
    if !is_in_room {
        return;
    }
    let (entry, menu) =
        (editor.scenes.current_scene_entry_mut(), &mut editor.menu.create_entity_menu.sub_menus);
    let made = menu.handle_ui_message(
        message,
        &editor.message_sender,
        &mut *entry.controller,
        &entry.selection,
        &mut editor.engine,
    );
    if let Some(node) = made.filter(|node| node.cast::<Shape>().is_some() || node.cast::<Marker>().is_some())
    {
        widgets::swallow(message);
        OpenScene::of(editor).into_iter().for_each(|scene| scene.place(node.clone()));
    }
}

impl OpenScene<'_> {
    /// Adds a node where the camera looks, and selects it.
    pub fn place(&self, node: Node) {
        let camera = &self.graph[self.game.camera_controller.camera];
        let (eye, ahead) = (camera.global_position(), camera.look_vector());
        let room = self.read().template;
        let reach = room.half().add_scalar(-2.0).abs();
        let looked_at = eye + ahead * if ahead.y < -0.05 { eye.y / -ahead.y } else { 8.0 };
        let mut foot = self.ground_under(looked_at.sup(&-reach).inf(&reach), HIGHEST_GROUND, None);
        let is = |kind| node.cast::<Marker>().is_some_and(|marker| *marker.kind == kind);
        if is(MarkerKind::Doorway) {
            let free = Side::ALL
                .into_iter()
                .filter(|&side| !room.has_doorway(side))
                .map(|side| room.middle_of(side));
            foot = free.min_by(|a, b| distance_xz(*a, foot).total_cmp(&distance_xz(*b, foot))).unwrap_or(foot);
        }
        let below = node.local_bounding_box().min.y * node.local_transform().scale().y;
        // A waypoint goes under the selected spawn or hazard, or beside the selected waypoint.
        let leader = |&selected| {
            self.graph.find_up(selected, &mut |node| node.cast::<Marker>().is_some_and(Marker::can_patrol))
        };
        let leader = self.selected().first().filter(|_| is(MarkerKind::Waypoint)).and_then(leader);
        let parent = leader.map_or(self.root(), |(handle, _)| handle);
        let to_parent = self.graph[parent].global_transform().try_inverse().unwrap_or_default();
        let place = to_parent.transform_point(&(foot - up(below)).into()).coords;
        // Adding a node puts it on the origin, whatever its own position.
        let handle = self.graph.generate_free_handles(1)[0];
        self.editor.message_sender.do_command_group(vec![
            Command::new(AddNodeCommand::new(node, parent, true)),
            Command::new(MoveNodeCommand::new(handle, Vec3::zeros(), place)),
        ]);
    }

    /// Moves each selected node to the nearest grid point, and stands it on what is below it.
    pub fn settle_selection(&self) -> Result<(), &'static str> {
        let moves: Vec<Command> = self
            .selected()
            .into_iter()
            .map(|handle| {
                let node = &self.graph[handle];
                let (at, bounds) = (node.global_position(), self.bounds_of(handle));
                let foot = self.ground_under(at, (bounds.min.y + 0.5).max(HIGHEST_GROUND), Some(bounds));
                let to_parent =
                    self.graph[node.parent()].global_transform().try_inverse().unwrap_or_default();
                let new = to_parent.transform_point(&(foot + up(at.y - bounds.min.y)).into()).coords;
                Command::new(MoveNodeCommand::new(handle, **node.local_transform().position(), new))
            })
            .collect();
        self.perform(moves, "Select what to stand on the ground.")
    }

    /// Gives a hull to each selected model that has none.
    pub fn solidify_selection(&self) -> Result<(), &'static str> {
        let bare = |handle: &Handle<Node>| {
            let has = |test: fn(&Node) -> bool| self.graph.traverse_iter(*handle).any(|(_, node)| test(node));
            has(Node::is_mesh) && !has(|node| node.cast::<Hull>().is_some())
        };
        let hull = |parent| Command::new(AddNodeCommand::new(Node::new(Hull::default()), parent, false));
        self.perform(
            self.selected().into_iter().filter(bare).map(hull).collect(),
            "Select an imported model that has no hull.",
        )
    }

    /// Selects the node with the room's weight, depths and rotations; adds it if there is none.
    pub fn select_settings(&self) {
        let sender = &self.editor.message_sender;
        match self.graph.find(self.root(), &mut |node| node.cast::<RoomSettings>().is_some()) {
            Some((handle, _)) => sender.send(Message::SelectObject { handle: handle.into() }),
            None => {
                sender.do_command(AddNodeCommand::new(Node::new(RoomSettings::default()), self.root(), true))
            }
        }
    }

    pub fn read(&self) -> RoomReading {
        RoomReading::of(self.graph, self.root())
    }

    fn selected(&self) -> Vec<Handle<Node>> {
        let selection = self.editor.scenes.current_scene_entry_ref().selection.as_graph();
        let nodes = selection.map(|selection| selection.root_nodes(self.graph)).unwrap_or_default();
        nodes.into_iter().filter(|&node| node != self.root()).collect()
    }

    fn perform(&self, commands: Vec<Command>, if_none: &'static str) -> Result<(), &'static str> {
        (!commands.is_empty()).then(|| self.editor.message_sender.do_command_group(commands)).ok_or(if_none)
    }

    /// The box round what can be seen of a node and its children.
    fn bounds_of(&self, handle: Handle<Node>) -> AxisAlignedBoundingBox {
        let is_seen =
            |node: &Node| node.is_mesh() || node.cast::<Shape>().is_some() || node.cast::<Marker>().is_some();
        let seen = self.graph.traverse_iter(handle).filter(|(_, node)| is_seen(node));
        let boxes = seen.map(|(_, node)| node.local_bounding_box().transform(&node.global_transform()));
        let joined = |a: AxisAlignedBoundingBox, b: AxisAlignedBoundingBox| {
            AxisAlignedBoundingBox::from_min_max(a.min.inf(&b.min), a.max.sup(&b.max))
        };
        boxes
            .reduce(joined)
            .unwrap_or(AxisAlignedBoundingBox::from_point(self.graph[handle].global_position()))
    }

    /// The grid point nearest to `at`, on the highest solid that is lower than `ceiling` and not within `own`.
    fn ground_under(&self, at: Vec3, ceiling: f32, own: Option<AxisAlignedBoundingBox>) -> Vec3 {
        let point = horizontal(at).map(|metres| (metres / GRID).round() * GRID);
        let mut solids = self.read().template.solids;
        solids.retain(|solid| {
            let (min, max) = solid.bounds();
            let is_own =
                own.is_some_and(|own| min.add_scalar(0.2) >= own.min && max.add_scalar(-0.2) <= own.max);
            !is_own && max.y <= ceiling
        });
        let fall = ceiling + 4.0;
        let share = Solids::new(solids).terrain().cast(point + up(ceiling), up(-fall));
        point + up(share.map_or(0.0, |share| ((ceiling - fall * share) * 100.0).round() / 100.0))
    }
}
