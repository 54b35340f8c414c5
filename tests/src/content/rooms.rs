//! Rooms as a designer builds them: templates, the kit, imported models, the room check, and what a room declares.

use crate::support::{
    Folder, classic, content, load,
    scenes::{edit, engine, named, open, save, stopped_at},
};
use ashroot::{
    assets::{AssetLibrary, ContentFiles},
    nodes::{Form, Hull, Paint, RoomSettings, Shape},
    preview::floor_scene,
    rooms::{ParsedRoom, new_room},
};
use ashroot_content::{Content, RoomKind, Side};
use ashroot_core::{ids::Depth, math::Vec3};
use ashroot_level::dungeon::{FloorPlan, Room};
use fyrox::{
    core::futures::executor::block_on,
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        graph::Graph,
        node::Node,
    },
};
use serde_json::json;

/// Every room of a scene, on the floors of some seeds at one depth.
fn rooms_of_scene(content: &Content, scene: &str, depth: u32) -> Vec<Room> {
    let floors = (0..12).map(|seed| {
        FloorPlan::new(content, &classic(seed, "normal"), Depth(depth)).unwrap().generate().unwrap()
    });
    floors.flat_map(|floor| floor.rooms).filter(|room| room.scene.as_deref() == Some(scene)).collect()
}

fn settings(graph: &mut Graph) -> &mut RoomSettings {
    named(graph, "Room Settings").cast_mut().unwrap()
}

fn add(graph: &mut Graph, name: &str, form: Form, at: [f32; 3], size: [f32; 3]) {
    let mut shape = Shape::new(BaseBuilder::new().with_name(name), form, Paint::Stone, true);
    shape.set_position(at.into());
    shape.set_scale(size.into());
    graph.add_node(Node::new(shape));
}

/// The room check's findings in a changed combat template, each after the name of its node.
fn findings(change: impl FnOnce(&mut Graph)) -> Vec<String> {
    let mut graph = new_room(RoomKind::Combat).graph;
    change(&mut graph);
    graph.update_hierarchical_data();
    let parsed = ParsedRoom::read(&graph, graph.root());
    let all = [
        parsed.errors.clone(),
        parsed.validate(RoomKind::Combat, crate::support::content()),
        parsed.non_solid.clone(),
    ]
    .concat();
    all.iter().map(|finding| format!("{}: {}", graph[finding.node].name(), finding.message)).collect()
}

#[test]
fn each_room_template_is_playable_unchanged() {
    let data = Folder::new();
    for kind in RoomKind::ALL {
        save(new_room(kind), &data.path().join(format!("rooms/new_{kind}.rgs")));
        data.edit(
            "room_lists/ruins.ron",
            &format!("{kind}: ["),
            &format!("{kind}: [(name: \"new_{kind}\", weight: 50),"),
        );
    }
    let content = load(&ContentFiles::read(data.path()).unwrap());
    for kind in RoomKind::ALL {
        assert!(rooms_of_scene(&content, &format!("new_{kind}"), 0).len() > 6, "{kind}");
    }
}

#[test]
fn the_room_check_names_the_node_that_is_wrong() {
    let only = |change: &dyn Fn(&mut Graph), expected: &str| {
        let found = findings(change);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{found:?}");
    };
    only(
        &|graph| graph.remove_node(graph.find_handle_by_name_from_root("Spawn 2")),
        "Spawn 5: has 4 spawn markers",
    );
    // The first doorway is where the search for walkable ground would start.
    only(
        &|graph| add(graph, "Rock", Form::Block, [0.0, 2.0, 14.2], [6.0, 4.0, 2.0]),
        "Rock: has no way on foot to its south",
    );
    only(
        &|graph| add(graph, "Dais", Form::Paving, [8.0, 0.6, 8.0], [4.0, 1.2, 4.0]),
        "Spawn 2: has a marker at x 8.0, z 8.0",
    );
    only(
        &|graph| named(graph, "Doorway east").set_position(Vec3::x() * 9.0),
        "Doorway east: has a doorway marker at x 9.0",
    );
    only(
        &|graph| *named(graph, "Tower east").cast_mut::<Shape>().unwrap().solid = false,
        "Tower east: is not solid",
    );
    only(&|graph| *settings(graph).min_depth = 200, "Room Settings: has a min depth greater");
    let trimesh = || {
        ColliderBuilder::new(BaseBuilder::new().with_name("Net"))
            .with_shape(ColliderShape::Trimesh(Default::default()))
    };
    only(&|graph| _ = trimesh().build(graph), "Net: has a collider shape that the rules cannot read");
}

#[test]
fn a_ramp_leads_up_and_a_door_leads_through() {
    let ramped = findings(|graph| {
        add(graph, "Dais", Form::Paving, [8.0, 0.6, 8.0], [4.0, 1.2, 4.0]);
        add(graph, "Ramp", Form::Ramp, [8.0, 0.6, 4.0], [3.0, 1.2, 4.0]);
    });
    assert_eq!(ramped, [""; 0]);
    let data = Folder::new();
    edit(&data, "glade", |graph| add(graph, "Gate", Form::Arch, [0.0, 2.7, 8.0], [6.0, 5.4, 1.4]));
    assert_eq!(stopped_at(data.path()), -14.6);
    edit(&data, "glade", |graph| named(graph, "Gate").set_position(Vec3::new(2.0, 2.7, 8.0)));
    assert!(stopped_at(data.path()) > 8.0, "a post of the door stopped nobody");
}

#[test]
fn a_room_keeps_to_its_weight_depths_and_rotations() {
    let data = Folder::new();
    edit(&data, "henge", |graph| *settings(graph).weight = 0.0);
    edit(&data, "ziggurat", |graph| {
        let settings = settings(graph);
        (*settings.min_depth, *settings.max_depth) = (1, 1);
        (*settings.unturned, *settings.half_turn, *settings.three_quarters) = (false, false, false);
    });
    let content = load(&ContentFiles::read(data.path()).unwrap());
    assert!(rooms_of_scene(&content, "henge", 1).is_empty());
    let [first, second, third] = [0, 1, 2].map(|depth| rooms_of_scene(&content, "ziggurat", depth));
    assert!(first.is_empty() && third.is_empty() && second.len() > 5);
    assert!(second.iter().all(|room| room.placement.facing == Side::East));

    edit(&data, "arena", |graph| *settings(graph).max_depth = 1);
    assert!(
        data.check_errors()[0]["message"]
            .as_str()
            .unwrap()
            .contains("no boss room that is allowed at depth 2")
    );
}

#[test]
fn a_room_with_two_doorways_is_used_only_where_they_fit() {
    let data = Folder::new();
    let mut corridor = new_room(RoomKind::Combat);
    for name in ["Doorway east", "Doorway west"] {
        corridor.graph.remove_node(corridor.graph.find_handle_by_name_from_root(name));
    }
    // Its markers lie on the edges of tiles, right beside a ledge.
    add(&mut corridor.graph, "Ledge", Form::Paving, [0.0, 0.6, -2.0], [4.0, 1.2, 4.0]);
    save(corridor, &data.path().join("rooms/corridor.rgs"));
    data.edit("room_lists/ruins.ron", "combat: [", "combat: [(name: \"corridor\", weight: 50),");
    let rooms = rooms_of_scene(&load(&ContentFiles::read(data.path()).unwrap()), "corridor", 0);
    assert!(rooms.len() > 6);
    for room in rooms {
        assert!(
            room.doors.iter().all(|door| door.side.outward().dot(&room.placement.facing.outward()) != 0.0)
        );
        assert_eq!((room.doors.len(), room.doorway_walls.len()), (2, 2));
    }
}

/// A binary glTF file of a block 4 m wide, 3 m high and 2 m deep.
fn block_model() -> Vec<u8> {
    let corners = (0..8)
        .flat_map(|n| [(n & 1) as f32 * 4.0 - 2.0, (n >> 1 & 1) as f32 * 3.0, (n >> 2) as f32 * 2.0 - 1.0]);
    let quads: [[u16; 4]; 6] =
        [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]];
    let indices = quads.into_iter().flat_map(|[a, b, c, d]| [a, b, c, a, c, d]);
    let buffer: Vec<u8> =
        corners.flat_map(f32::to_le_bytes).chain(indices.flat_map(u16::to_le_bytes)).collect();
    let text = json!({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "Altar", "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}], "materials": [{}],
        "buffers": [{"byteLength": 168}],
        "bufferViews": [{"buffer": 0, "byteLength": 96}, {"buffer": 0, "byteOffset": 96, "byteLength": 72}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 8, "type": "VEC3", "min": [-2, 0, -1], "max": [2, 3, 1]},
            {"bufferView": 1, "componentType": 5123, "count": 36, "type": "SCALAR"},
        ],
    });
    let text = format!("{:1000}", text.to_string());
    let size = |bytes: usize| (bytes as u32).to_le_bytes();
    [b"glTF", &size(2)[..], &size(1196), &size(1000), b"JSON", text.as_bytes(), &size(168), b"BIN\0", &buffer]
        .concat()
}

#[test]
fn an_imported_model_is_solid_once_it_has_a_hull() {
    let data = Folder::new();
    let glade = "rooms/glade.rgs";
    std::fs::write(data.path().join("altar.glb"), block_model()).unwrap();
    std::fs::write(
        data.path().join("altar.glb.meta"),
        r#"(resource_id: "c7635b5d-9761-4c30-be27-f179feaeb8db")"#,
    )
    .unwrap();
    let engine = engine(data.path());
    let mut scene = open(&engine, glade);
    let model =
        block_on(engine.resource_manager.request::<Model>("data/altar.glb")).unwrap().instantiate(&mut scene);
    scene.graph[model].set_position(Vec3::z() * 6.0);
    scene.graph.update_hierarchical_data();
    assert_eq!(
        ParsedRoom::read(&scene.graph, scene.graph.root()).non_solid[0].message,
        "is a mesh without a collider"
    );
    save(scene, &data.path().join(glade));
    assert_eq!(stopped_at(data.path()), -14.6);

    edit(&data, "glade", |graph| {
        let hull = graph.add_node(Node::new(Hull::default()));
        graph.link_nodes(hull, graph.find_handle_by_name_from_root("Altar"));
    });
    assert_eq!(stopped_at(data.path()), 7.4);
    std::fs::remove_file(data.path().join("altar.glb")).unwrap();
    assert!(
        data.check_errors()
            .iter()
            .any(|diagnostic| diagnostic["message"].as_str().unwrap().contains("model that is missing"))
    );
}

#[test]
fn an_exported_floor_has_every_room_wall_and_tree_in_its_place() {
    let data = Folder::new();
    let library = AssetLibrary::load(&ContentFiles::read(data.path()).unwrap(), ashroot::manifest()).unwrap();
    let floor = FloorPlan::new(content(), &classic(1, "normal"), Depth(0)).unwrap().generate().unwrap();
    save(floor_scene(&library, &floor).unwrap(), &data.path().join("floor.rgs"));
    let mut graph = open(&engine(data.path()), "floor.rgs").graph;
    graph.update_hierarchical_data();
    let has = |name: &str, at: Vec3| {
        graph
            .linear_iter()
            .any(|node| node.name().starts_with(name) && (node.global_position() - at).norm() < 0.2)
    };
    for room in &floor.rooms {
        assert!(room.trees.iter().all(|tree| has(&tree.style, tree.position)));
        assert!(room.spawn_points.iter().all(|&point| has("Spawn", point)));
        assert!(
            room.doorway_walls
                .iter()
                .map(|wall| wall.bounds())
                .all(|(min, max)| has("Walled-up", (min + max) / 2.0))
        );
    }
}

#[test]
fn a_room_with_no_space_for_a_tree_fails_alone_but_works_on_a_floor() {
    let data = Folder::new();
    let mut cramped = new_room(RoomKind::Start);
    named(&mut cramped.graph, "Trees").set_scale(Vec3::repeat(1.0));
    save(cramped, &data.path().join("rooms/glade.rgs"));
    let content = load(&ContentFiles::read(data.path()).unwrap());
    let plan = FloorPlan::new(&content, &classic(1, "normal"), Depth(0)).unwrap();
    assert!(plan.single_room("glade").unwrap_err().to_string().contains("no place for a tree"));
    assert!(plan.generate().unwrap().rooms[0].trees.is_empty());
}
