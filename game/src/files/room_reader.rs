//! Reads a room scene into the template that the rules use.

use crate::{
    mesh::{self, Form},
    nodes::{Marker, MarkerKind, Shape},
};
use ashroot_sim::{
    dungeon::{RoomTemplate, TreeArea},
    math::Vec3,
    space::Solid,
};
use fyrox::{
    core::algebra::Point3,
    scene::{
        collider::{Collider, ColliderShape},
        graph::Graph,
        node::Node,
    },
};

/// Nothing in a room lies further than this many metres from its origin.
const FURTHEST: f32 = 200.0;
const UNREADABLE: &str =
    "has a collider shape that the rules cannot read; use cuboids, cylinders, cones, balls or capsules";

/// The template, and the name and flaw of each node that could not be read.
pub(super) fn read_room(graph: &Graph) -> (RoomTemplate, Vec<(String, String)>) {
    let (mut room, mut flaws) = (RoomTemplate::default(), Vec::new());
    for node in graph.linear_iter().filter(|node| node.is_globally_enabled()) {
        if let Err(flaw) = read_node(node, &mut room) {
            flaws.push((node.name_owned(), flaw.to_owned()));
        }
    }
    (room, flaws)
}

fn read_node(node: &Node, room: &mut RoomTemplate) -> Result<(), &'static str> {
    let (transform, at) = (node.global_transform(), node.global_position());
    let (corners, size) = if let Some(marker) = node.cast::<Marker>() {
        if !transform.iter().all(|value| value.abs() <= FURTHEST) {
            return Err("is too far away or too large");
        }
        match *marker.kind {
            MarkerKind::Spawn => room.spawn_points.push(at),
            MarkerKind::Doorway => room.doorways.push(at),
            MarkerKind::Loot => room.loot.push(at),
            MarkerKind::TreeArea => {
                let half_axes = [Vec3::x(), Vec3::z()].map(|axis| transform.transform_vector(&axis) / 2.0);
                room.tree_areas.push(TreeArea { centre: at, half_axes });
            }
        }
        return Ok(());
    } else if let Some(shape) = node.cast::<Shape>().filter(|shape| *shape.solid) {
        (mesh::outline(*shape.form, *shape.variant), Vec3::repeat(1.0))
    } else if let Some(collider) = node.cast::<Collider>().filter(|collider| !collider.is_sensor()) {
        collider_outline(collider.shape()).ok_or(UNREADABLE)?
    } else {
        return Ok(());
    };
    // The engine ignores a collider's scale; here it counts, as it does for what is drawn.
    let place = |corner: Vec3| transform.transform_point(&Point3::from(corner.component_mul(&size))).coords;
    if !corners.iter().all(|&corner| place(corner).iter().all(|value| value.abs() <= FURTHEST)) {
        return Err("is too far away or too large");
    }
    room.solids.push(Solid::hull(&corners, place).ok_or("is solid, but has no thickness")?);
    Ok(())
}

/// Points whose hull is the shape, and what to scale them by.
fn collider_outline(shape: &ColliderShape) -> Option<(Vec<Vec3>, Vec3)> {
    let (form, half) = match shape {
        ColliderShape::Cuboid(cuboid) => (Form::Block, cuboid.half_extents),
        ColliderShape::Ball(ball) => (Form::Orb, Vec3::repeat(ball.radius)),
        ColliderShape::Cylinder(it) => (Form::Column, Vec3::new(it.radius, it.half_height, it.radius)),
        ColliderShape::Cone(it) => (Form::Spike, Vec3::new(it.radius, it.half_height, it.radius)),
        ColliderShape::Capsule(it) => {
            let ball = mesh::outline(Form::Orb, 0).into_iter().map(|point| point * it.radius * 2.0);
            return Some((ball.flat_map(|p| [p + it.begin, p + it.end]).collect(), Vec3::repeat(1.0)));
        }
        _ => return None,
    };
    Some((mesh::outline(form, 0), half * 2.0))
}
