//! What a room's scene adds to the space of a floor beside its own solids: the walls that close it, the space that its
//! platforms pass through, and its rides. Generation and validation both build their nav grids from these.

use super::floor::Placement;
use crate::space::{Body, CollisionWorld, Cylinder, Ride, RideStop};
use ashroot_content::{DOOR_WIDTH, Edge, HazardDef, HazardEffect, RoomTemplate, Table, WALL_HEIGHT};
use ashroot_core::{
    geometry::Solid,
    math::{Vec3, distance_xz, heading, horizontal, up},
    time::TICK_RATE,
};

/// The invisible walls of a room reach from this many metres below its doorways to this many above.
const INVISIBLE_WALL_REACH: f32 = 64.0;
/// Metres from the edge of a platform or an updraft within which a player gets on or off.
const BOARDING_GAP: f32 = 2.5;
const MAX_BOARDING_REACH: f32 = 16.0;
/// The gravity and the running speed with which the flight from a launch pad is worked out.
const GRAVITY: f32 = 26.0;
const RUN_SPEED: f32 = 9.0;

/// An invisible wall on top of the outer wall along one edge, so that nothing high is a way out of a fight.
pub(super) fn wall_above(edge: Edge) -> Solid {
    let inner_corner = edge.point(-edge.half_length) - edge.side.outward();
    Solid::block(inner_corner + up(WALL_HEIGHT), edge.point(edge.half_length) + up(INVISIBLE_WALL_REACH))
}

/// Invisible walls along the parts of a scene's outline that have no wall and no doorway, as where a pit reaches it.
pub(super) fn walls_across_gaps(template: &RoomTemplate) -> Vec<Solid> {
    let doorways: Vec<Vec3> = template.valid_doorways().map(|doorway| doorway.position).collect();
    let mut walls = Vec::new();
    for edge in template.outline().edges() {
        let is_closed = |&offset: &f32| {
            let point = edge.point(offset) - edge.side.outward() * 0.3;
            doorways.iter().any(|&doorway| distance_xz(doorway, point) < DOOR_WIDTH / 2.0)
                || [0.5, WALL_HEIGHT - 1.0]
                    .iter()
                    .all(|&height| is_solid_at(template, point + up(height), 0.3))
        };
        let offsets: Vec<f32> = edge.metres().collect();
        for gap in offsets.split(is_closed) {
            if let (Some(first), Some(last)) = (gap.first(), gap.last()) {
                let inner_corner = edge.point(first - 0.5) - edge.side.outward() * 0.1;
                walls.push(Solid::block(
                    inner_corner - up(INVISIBLE_WALL_REACH),
                    edge.point(last + 0.5) + up(WALL_HEIGHT),
                ));
            }
        }
    }
    walls
}

/// Whether a point of a scene is in one of its solids, or within `margin` metres of one.
pub(super) fn is_solid_at(template: &RoomTemplate, point: Vec3, margin: f32) -> bool {
    let is_near = |solid: &&Solid| (point.sup(&solid.min).inf(&solid.max) - point).amax() <= margin;
    template.solids.iter().filter(is_near).any(|solid| solid.contains(point, margin))
}

pub(super) fn swept_solids(template: &RoomTemplate, placement: Placement) -> impl Iterator<Item = Solid> {
    let solids = template.moving_platforms.iter().flat_map(|platform| platform.swept_solids());
    solids.map(move |solid| placement.apply_to_solid(&solid))
}

/// A ride for each of a scene's moving platforms, launch pads and updrafts.
pub(super) fn rides(
    template: &RoomTemplate,
    placement: Placement,
    hazards: &Table<HazardDef>,
    collision: CollisionWorld,
) -> Vec<Ride> {
    let both_ways = |stops: Vec<RideStop>| Ride { boarding: stops.clone(), leaving: stops };
    let mut rides = Vec::new();
    for platform in &template.moving_platforms {
        let stop_on = |solid: Solid| {
            let middle = horizontal(solid.min + solid.max) / 2.0 + up(solid.max.y);
            let reach = (solid.max - solid.min).xz().max() / 2.0 + BOARDING_GAP;
            RideStop { position: placement.apply(middle), reach: reach.min(MAX_BOARDING_REACH) }
        };
        rides.push(both_ways(platform.swept_solids().map(stop_on).collect()));
    }
    for marker in &template.hazards {
        let Some(hazard) = hazards.get(&marker.name) else { continue };
        let (base, radius) = (placement.apply(marker.position), hazard.radius * marker.scale);
        match hazard.effect {
            HazardEffect::Updraft(height) => {
                let reach = (radius + BOARDING_GAP).min(MAX_BOARDING_REACH);
                let stops =
                    (0..=height as u32).map(|metres| RideStop { position: base + up(metres as f32), reach });
                rides.push(both_ways(stops.collect()));
            }
            HazardEffect::Launch { height, speed } => {
                let velocity = placement.facing.rotate(heading(marker.yaw)) * speed.min(RUN_SPEED * 1.2);
                let boarding = vec![RideStop { position: base, reach: radius }];
                rides.push(Ride {
                    boarding,
                    leaving: flight(base, velocity + up((2.0 * GRAVITY * height).sqrt()), collision),
                });
            }
            _ => {}
        }
    }
    rides
}

/// The places on the way down at which a player who has been thrown could steer to the ground.
fn flight(from: Vec3, velocity: Vec3, collision: CollisionWorld) -> Vec<RideStop> {
    let mut body = Body { velocity, grounded: false, ..Body::new(Cylinder::PLAYER, from) };
    let mut stops = Vec::new();
    for tick in 0..3 * TICK_RATE {
        body.velocity = horizontal(velocity) + up(body.velocity.y);
        body.advance(collision, GRAVITY);
        if body.velocity.y <= 0.0 && (tick % 6 == 0 || body.grounded) {
            stops.push(RideStop { position: body.feet, reach: 1.5 });
        }
        if body.grounded {
            break;
        }
    }
    stops
}
