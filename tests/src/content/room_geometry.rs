//! A room's geometry comes from its scene alone, so a change to the scene changes what the player collides with.

use crate::support::{
    Folder, checkout, content, saga,
    scenes::{edit, engine, named, open, stopped_at},
};
use ashroot_core::math::Vec3;
use ashroot_sim::run::Run;
use fyrox::{
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
    },
};
use std::collections::BTreeSet;

#[test]
fn a_moved_shape_and_a_scaled_collider_stop_the_player() {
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
    let messages = data
        .check_errors()
        .iter()
        .map(|diagnostic| format!("{}: {}\n", diagnostic["field"], diagnostic["message"]))
        .collect::<String>();
    for hint in [
        "ziggurat.rgs has 4 spawn markers, and a combat room needs 5",
        "hollow.rgs has no way on foot to its north doorway",
        "hollow.rgs has a gap in its outer wall",
        "\"Terrain\": \"has a collider shape that the rules cannot read",
    ] {
        assert!(messages.contains(hint), "no `{hint}` in\n{messages}");
    }
}

#[test]
fn the_sign_over_every_door_stands_clear_of_the_stone() {
    let engine = engine(&checkout().join("data"));
    let plaques = ["altar", "boss", "challenge", "combat", "shop", "start", "treasure"].map(|kind| {
        let mut sign = open(&engine, &format!("prefabs/sign_{kind}.rgs"));
        **named(&mut sign.graph, "Plaque").local_transform().position()
    });
    let mut sunk = BTreeSet::new();
    let mut scenes = BTreeSet::new();
    for floor in
        (1..=12).flat_map(|seed| Run::new(content().clone(), saga(seed, "hard")).unwrap().floors().to_vec())
    {
        for (room, door) in
            floor.rooms.iter().flat_map(|room| room.doors.iter().map(move |door| (room, door)))
        {
            let (Some(scene), inwards) = (&room.scene, -door.side.outward()) else { continue };
            let is_clear = |plaque: &Vec3| {
                let at =
                    ashroot::preview::sign_position(&floor, door) + inwards * plaque.z + Vec3::y() * plaque.y;
                floor.solids.without_doors().is_clear(at + inwards * 0.6, at)
            };
            sunk.extend((!plaques.iter().all(is_clear)).then(|| scene.clone()));
            scenes.insert(scene.clone());
        }
    }
    assert!(sunk.is_empty() && scenes.len() > 35, "{sunk:?} of {}", scenes.len());
}
