//! What `check` says of a room that would not play as it looks.

use crate::support::{
    Folder,
    scenes::{add_block, add_marker, save, with_name},
};
use ashroot::{
    nodes::{Limb, Marker, MarkerKind, Movement},
    rooms::new_room,
};
use ashroot_content::RoomKind;
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

fn folder_with_room(furnish: impl FnOnce(&mut Graph)) -> Folder {
    let data = Folder::new();
    let mut room = new_room(RoomKind::Combat);
    furnish(&mut room.graph);
    save(room, &data.path().join("rooms/mine.rgs"));
    data
}

/// The node and the message of the one flaw that a room has.
fn flaw_of(furnish: impl FnOnce(&mut Graph)) -> (String, String) {
    let errors = folder_with_room(furnish).check_errors();
    assert_eq!(errors.len(), 1, "{errors:?}");
    ["field", "message"].map(|key| errors[0][key].as_str().unwrap().to_owned()).into()
}

/// A well of high walls, and stairs up to its rim.
fn add_well(graph: &mut Graph) {
    for (x, z, width, depth) in
        [(5.0, 3.5, 6.0, 1.0), (5.0, 8.5, 6.0, 1.0), (2.5, 6.0, 1.0, 6.0), (7.5, 6.0, 1.0, 6.0)]
    {
        add_block(graph, with_name("Rim"), [x, 2.0, z], [width, 4.0, depth]);
    }
    for step in 0..10 {
        let height = 4.0 - 0.4 * step as f32;
        add_block(graph, with_name("Step"), [5.0, height / 2.0, 2.5 - step as f32], [2.0, height, 1.0]);
    }
}

#[test]
fn a_pit_is_named_until_it_has_a_way_out() {
    let (node, message) = flaw_of(add_well);
    assert!(
        node == "Ground" && message.contains("never leave") && message.contains("add a ramp"),
        "{node}: {message}"
    );
    let with_way_out = folder_with_room(|graph| {
        add_well(graph);
        for (height, x) in [(1.0, 3.5), (2.0, 4.5), (3.0, 5.5), (4.0, 6.5)] {
            add_block(graph, with_name("Ledge"), [x, height / 2.0, 7.0], [1.0, height, 2.0]);
        }
    });
    with_way_out.ashroot("check").assert().success();
}

#[test]
fn a_solid_that_changes_size_is_named_and_one_that_moves_is_not() {
    let add_lift = |graph: &mut Graph, movement| {
        let limb = graph.add_node(Node::new(Limb::new(with_name("Lift"), movement, 1.0, 0.2, 0.0)));
        let platform = add_block(graph, with_name("Platform"), [4.0, 0.2, 4.0], [2.0, 0.4, 2.0]);
        graph.link_nodes(platform, limb);
    };
    let (node, message) = flaw_of(|graph| add_lift(graph, Movement::Swell));
    assert!(node == "Platform" && message.contains("only its picture"), "{node}: {message}");
    folder_with_room(|graph| add_lift(graph, Movement::Bob)).ashroot("check").assert().success();
}

#[test]
fn a_chest_on_a_roof_is_named() {
    let (node, message) = flaw_of(|graph| {
        add_block(graph, with_name("Roof"), [0.0, 11.5, 0.0], [32.0, 1.0, 32.0]);
        add_marker(graph, Marker::new(with_name("Hoard"), MarkerKind::Chest), [4.5, 12.0, 4.5]);
    });
    assert!(node == "Hoard" && message.contains("12.0 m above"), "{node}: {message}");
}

#[test]
fn a_spawn_marker_in_the_air_is_named() {
    let (node, message) = flaw_of(|graph| {
        add_marker(graph, Marker::new(with_name("Archer"), MarkerKind::Spawn), [4.5, 4.0, 4.5]);
    });
    assert!(node == "Archer" && message.contains("4.0 m below itself"), "{node}: {message}");
}
