//! The scene is the only source of a room: what is changed in it, the rules meet.

use crate::{
    content_faults::faults,
    rig::{
        Folder,
        scenes::{edit, named, stopped_at},
    },
};
use ashroot_sim::math::Vec3;
use fyrox::{
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
    },
};

#[test]
fn the_rules_meet_a_moved_shape_and_a_scaled_collider() {
    let data = Folder::new();
    assert_eq!(stopped_at(data.path()), -14.6);
    edit(&data, "glade", |graph| {
        let stone = named(graph, "Runestone 1");
        stone.set_position(Vec3::new(0.0, 1.0, -3.0));
        stone.set_rotation(Default::default());
        stone.set_scale(Vec3::new(4.0, 3.0, 1.0));
    });
    assert_eq!(stopped_at(data.path()), -2.1);
    edit(&data, "glade", |graph| {
        let collider = ColliderBuilder::new(BaseBuilder::new())
            .with_shape(ColliderShape::cuboid(2.0, 2.0, 0.5))
            .build(graph);
        graph[collider].set_position(Vec3::new(0.0, 0.0, 5.0));
        graph[collider].set_scale(Vec3::new(1.0, 1.0, 4.0));
    });
    assert_eq!(stopped_at(data.path()), 7.4);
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
