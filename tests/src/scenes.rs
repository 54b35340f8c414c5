//! The scene is the only source of a room: what is changed in it, the rules meet.

use crate::{
    content_faults::faults,
    rig::{Folder, classic, feet, load, play},
};
use ashroot::files::Data;
use ashroot_sim::{input::Input, math::Vec3, run::Run};
use fyrox::{
    core::{futures::executor::block_on, visitor::Visitor},
    graph::SceneGraph,
    scene::{
        SceneLoader,
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        graph::Graph,
        node::Node,
    },
};

/// Opens a room, changes it and saves it, as the editor would.
fn edit(data: &Folder, room: &str, change: impl FnOnce(&mut Graph)) {
    let engine = Data::read(data.path()).unwrap().engine(Default::default()).unwrap();
    let (resources, context) = (engine.resource_manager.clone(), engine.serialization_context.clone());
    let (file, io) = (format!("rooms/{room}.rgs"), resources.resource_io());
    let loading = SceneLoader::from_file(
        format!("data/{file}"),
        &*io,
        context,
        engine.dyn_type_constructors.clone(),
        resources,
    );
    let (mut scene, mut visitor) = (block_on(block_on(loading).unwrap().0.finish()), Visitor::new());
    change(&mut scene.graph);
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(data.path().join(file)).unwrap();
}

fn named<'a>(graph: &'a mut Graph, name: &str) -> &'a mut Node {
    let handle = graph.find_handle_by_name_from_root(name);
    &mut graph[handle]
}

/// Where running north from the glade's south doorway ends.
fn stopped_at(data: &Folder) -> f32 {
    let mut run = Run::trial(load(&Data::read(data.path()).unwrap()), classic(1, "normal"), "glade").unwrap();
    play(&mut run, 240, Input::default().moving(-Vec3::z()));
    (feet(&run).z * 10.0).round() / 10.0
}

#[test]
fn the_rules_meet_a_moved_shape_and_a_scaled_collider() {
    let data = Folder::new();
    assert_eq!(stopped_at(&data), -14.6);
    edit(&data, "glade", |graph| {
        let stone = named(graph, "Runestone 1");
        stone.set_position(Vec3::new(0.0, 1.0, -3.0));
        stone.set_rotation(Default::default());
        stone.set_scale(Vec3::new(4.0, 3.0, 1.0));
    });
    assert_eq!(stopped_at(&data), -2.1);
    edit(&data, "glade", |graph| {
        let collider = ColliderBuilder::new(BaseBuilder::new())
            .with_shape(ColliderShape::cuboid(2.0, 2.0, 0.5))
            .build(graph);
        graph[collider].set_position(Vec3::new(0.0, 0.0, 5.0));
        graph[collider].set_scale(Vec3::new(1.0, 1.0, 4.0));
    });
    assert_eq!(stopped_at(&data), 7.4);
}

#[test]
fn a_room_that_cannot_be_played_says_why() {
    let data = Folder::new();
    edit(&data, "ziggurat", |graph| graph.remove_node(graph.find_handle_by_name_from_root("Spawn 1")));
    edit(&data, "hollow", |graph| named(graph, "Wall 1").set_position(Vec3::new(0.0, 2.5, -14.0)));
    edit(&data, "glade", |graph| {
        ColliderBuilder::new(BaseBuilder::new().with_name("Terrain"))
            .with_shape(ColliderShape::Trimesh(Default::default()))
            .build(graph);
    });
    let said = faults(&data)
        .iter()
        .map(|fault| format!("{}: {}\n", fault["field"], fault["message"]))
        .collect::<String>();
    for hint in [
        "ziggurat.rgs has 4 spawn markers, and a combat room needs 5",
        "hollow.rgs has no way on foot to its north doorway",
        "hollow.rgs has a gap in its outer wall",
        "\"Terrain\": \"has a collider shape that the rules cannot read",
    ] {
        assert!(said.contains(hint), "no `{hint}` in\n{said}");
    }
}
