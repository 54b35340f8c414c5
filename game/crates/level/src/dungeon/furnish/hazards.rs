//! Scatters a realm's hazards through combat rooms, and places its guards round treasure.
//!
//! No hazard is solid and each can be jumped, so none can block a way.

use super::room_ground::RoomGround;
use crate::{
    dungeon::{
        floor::{Exit, Room},
        plan::FloorPlan,
    },
    hazard::Hazard,
    space::{NavGrid, Tile},
};
use ashroot_content::{HazardChoice, HazardDef, HazardEffect, RoomKind, RoomTemplate, Spread};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, up, yaw_of},
    range::Count,
    rng::Rng,
};
use std::f32::consts::TAU;

/// How many positions are tried for one group of hazards.
const MAX_GROUP_TRIES: u32 = 25;
/// The least and the most points, a metre apart, on the line that a scattered hazard patrols.
const MIN_PATROL_POINTS: usize = 7;
const MAX_PATROL_POINTS: u32 = 15;
/// The radii of the circles that a treasure's guards may follow, in metres and with the best first.
const GUARD_RADII: [f32; 5] = [4.5, 5.0, 4.0, 6.0, 7.0];
/// The number of waypoints on such a circle.
const GUARD_WAYPOINTS: usize = 18;

pub(super) fn place_hazards(plan: &FloorPlan, room: &mut Room, nav_grid: &NavGrid, exit: Exit) {
    if room.kind == RoomKind::Treasure && room.hazards.is_empty() && exit.room != room.id {
        room.hazards = treasure_guards(plan, RoomGround { room, nav_grid, exit: exit.position });
    }
    if room.kind != RoomKind::Combat || plan.template(room).is_some_and(RoomTemplate::is_set_piece) {
        return;
    }
    let mut rng = plan.room_rng("hazards", room);
    let group_count = rng.count(plan.realm.hazards_per_room);
    for _ in 0..group_count {
        let Some(scatter) = rng.weighted(&plan.realm.hazards, |scatter| scatter.weight) else { return };
        let placer = GroupPlacer {
            ground: RoomGround { room, nav_grid, exit: exit.position },
            scatter,
            definition: &plan.content.hazards[&scatter.name],
        };
        if let Some(group) = (0..MAX_GROUP_TRIES).find_map(|_| placer.try_group(&mut rng)) {
            room.hazards.extend(group);
        }
    }
}

/// Finds positions for one group of hazards of one kind.
struct GroupPlacer<'a> {
    ground: RoomGround<'a>,
    scatter: &'a HazardChoice,
    definition: &'a HazardDef,
}

impl GroupPlacer<'_> {
    /// Tries one random position and direction for the group.
    fn try_group(&self, rng: &mut Rng) -> Option<Vec<Hazard>> {
        let radius = self.definition.radius;
        let yaw = rng.between(0.0, TAU);
        let start = self.ground.random_point(rng)?;
        if let HazardEffect::Patrol { .. } = self.definition.effect {
            return self.try_patrol(start, yaw, rng).map(|hazard| vec![hazard]);
        }
        let (positions, min_count) = match self.scatter.spread {
            Spread::Single => (self.row(start, yaw, 0.0, 1), 1),
            Spread::Path => (self.row(start, yaw, radius * 2.0, rng.count(Count::new(4, 7))), 3),
            Spread::Patch => (self.patch(start, yaw, rng), 2),
            Spread::Edge => (self.along_wall(yaw), 3),
        };
        if positions.len() < min_count {
            return None;
        }
        let is_launch_pad = matches!(self.definition.effect, HazardEffect::Launch { .. });
        if is_launch_pad && !self.has_ground_to_land_on(start) {
            return None;
        }
        let to_hazard = |(index, position): (usize, Vec3)| Hazard {
            // A launch pad throws players towards the center, and so never at a wall beside it.
            yaw: if is_launch_pad { yaw_of(self.ground.room.center - position) } else { yaw },
            phase: (index % 3) as f32 / 3.0,
            ..Hazard::new(&self.scatter.name, radius, vec![position])
        };
        Some(positions.into_iter().enumerate().map(to_hazard).collect())
    }

    /// Whether a launch pad here throws players over walkable ground, and neither into a pit nor against a gallery.
    fn has_ground_to_land_on(&self, pad: Vec3) -> bool {
        let direction = heading(yaw_of(self.ground.room.center - pad));
        let point = |metres: u32| pad + direction * metres as f32 + up(3.0);
        let is_open_above = |metres| {
            self.ground
                .nav_grid
                .levels(Tile::at(point(metres)))
                .iter()
                .all(|node| node.position.y < pad.y + 2.0)
        };
        (0..4).all(is_open_above) && (4..=12).all(|metres| self.ground.nav_grid.is_over_ground(point(metres)))
    }

    /// A hazard that patrols a straight, level line from `start`.
    fn try_patrol(&self, start: Vec3, yaw: f32, rng: &mut Rng) -> Option<Hazard> {
        let line = self.row(start, yaw, 1.0, MAX_PATROL_POINTS);
        let route = vec![*line.first()?, *line.last()?];
        let phase = rng.between(0.0, 1.0);
        let is_level = line.iter().all(|point| (point.y - start.y).abs() < 0.1);
        (line.len() >= MIN_PATROL_POINTS && is_level)
            .then(|| Hazard { phase, ..Hazard::new(&self.scatter.name, self.definition.radius, route) })
    }

    /// Up to `max_count` positions in a straight row, which ends at the first that is not free.
    fn row(&self, start: Vec3, yaw: f32, spacing: f32, max_count: u32) -> Vec<Vec3> {
        (0..max_count)
            .map_while(|step| self.free_position(start + heading(yaw) * spacing * step as f32))
            .collect()
    }

    /// Up to three overlapping positions round `center`.
    fn patch(&self, center: Vec3, yaw: f32, rng: &mut Rng) -> Vec<Vec3> {
        let mut positions = Vec::new();
        for step in 0..3 {
            let offset = heading(yaw + step as f32 * 2.0) * self.definition.radius * rng.between(0.5, 0.9);
            positions.extend(self.free_position(center + offset));
        }
        positions
    }

    /// Positions along the wall, over a fifth of a turn from the direction `yaw`.
    fn along_wall(&self, yaw: f32) -> Vec<Vec3> {
        let mut positions: Vec<Vec3> = Vec::new();
        for step in 0..36 {
            if let Some(at_wall) = self.ground.outermost_point(yaw + step as f32 * 0.035)
                && let Some(position) = self.free_position(at_wall)
                && positions
                    .last()
                    .is_none_or(|&last| distance_xz(last, position) > self.definition.radius * 1.1)
            {
                positions.push(position);
            }
        }
        positions
    }

    /// `point` on the ground, if a hazard there lies level, is in nobody's way and touches no earlier group.
    fn free_position(&self, point: Vec3) -> Option<Vec3> {
        let radius = self.definition.radius;
        let may_touch_walls = matches!(self.definition.effect, HazardEffect::Slow(_) | HazardEffect::Burn(_));
        // A swamp, or lava along a wall, lies on low ground. On a deck it would look like a hole.
        let is_pool =
            matches!(self.definition.effect, HazardEffect::Slow(_)) || self.scatter.spread == Spread::Edge;
        let max_height = if is_pool { 0.2 } else { f32::MAX };
        self.ground.walkable_point(point).filter(|&position| {
            position.y < max_height
                && self.ground.is_level(position, radius, may_touch_walls)
                && self.ground.is_out_of_the_way(position, radius)
                && self.ground.room.is_clear_of_hazards(position, radius + 0.5)
        })
    }
}

/// The realm's guards, evenly spaced on the circle round the pedestal that has the most walkable waypoints.
fn treasure_guards(plan: &FloorPlan, ground: RoomGround) -> Vec<Hazard> {
    let Some(pedestal) = ground.room.pedestals.first() else { return Vec::new() };
    let walkable_waypoints = |radius: f32| -> Vec<Vec3> {
        let offsets =
            (0..GUARD_WAYPOINTS).map(|step| heading(step as f32 * TAU / GUARD_WAYPOINTS as f32) * radius);
        offsets.filter_map(|offset| ground.walkable_point(pedestal.position + offset)).collect()
    };
    let avoids_center =
        |circle: &Vec<Vec3>| circle.iter().all(|&point| distance_xz(point, ground.room.center) > 2.0);
    // `max_by_key` takes the last of equals, so the best radius must come last.
    let circles = GUARD_RADII.into_iter().rev().map(walkable_waypoints);
    let circle = circles.filter(avoids_center).max_by_key(Vec::len).unwrap_or_default();
    if circle.is_empty() {
        return Vec::new();
    }
    let ids = &plan.realm.treasure_guards;
    let mut guards = Vec::new();
    for (index, id) in ids.iter().enumerate() {
        let definition = &plan.content.hazards[id];
        let mut route = circle.clone();
        route.rotate_left(index * circle.len() / ids.len());
        if !matches!(definition.effect, HazardEffect::Patrol { .. }) {
            route.truncate(1);
        }
        guards.push(Hazard::new(id, definition.radius, route));
    }
    guards
}
