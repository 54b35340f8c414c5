//! Scattering hazards. None is solid and each can be jumped, so none can shut a way.

use super::site::Site;
use crate::{
    dungeon::{Exit, Plan, Room},
    hazard::Hazard,
    space::NavGrid,
};
use ashroot_content::{HazardEffect, RoomKind, RoomTemplate, Scatter, Spread};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, yaw_of},
    range::Count,
    seed::Rng,
};
use std::f32::consts::TAU;

const TRIES: u32 = 25;
/// Metres from a pedestal at which its guards may go round, the best first.
const ORBITS: [f32; 5] = [4.5, 5.0, 4.0, 6.0, 7.0];

pub(super) fn scatter(plan: &Plan, room: &mut Room, ground: &NavGrid, exit: Exit) {
    let mut dice = plan.seed.derive("hazards", room.id.0 as u64).rng();
    if room.kind == RoomKind::Treasure && room.hazards.is_empty() && exit.room != room.id {
        room.hazards = guards(plan, Site { room, ground, exit: exit.position });
    }
    let groups =
        if room.kind == RoomKind::Combat && !plan.template(room).is_some_and(RoomTemplate::is_set_piece) {
            dice.count(plan.realm.hazards_per_room)
        } else {
            0
        };
    for _ in 0..groups {
        let Some(scatter) = dice.weighted(&plan.realm.hazards, |scatter| scatter.weight) else { return };
        let group = (0..TRIES)
            .find_map(|_| group(plan, scatter, Site { room, ground, exit: exit.position }, &mut dice));
        room.hazards.extend(group.into_iter().flatten());
    }
}

/// One try at one group.
fn group(plan: &Plan, scatter: &Scatter, site: Site, dice: &mut Rng) -> Option<Vec<Hazard>> {
    let kind = &plan.content.hazards[&scatter.name];
    let (radius, yaw, first) = (kind.radius, dice.between(0.0, TAU), site.anywhere(dice)?);
    let may_lean = matches!(kind.effect, HazardEffect::Slow(_) | HazardEffect::Burn(_));
    let place = |point: Vec3| {
        let is_alone = |at: Vec3| site.room.hazards.iter().all(|other| other.distance_to(at) > radius + 0.5);
        site.footing(point)
            .filter(|&at| site.is_level(at, radius, may_lean) && site.is_spare(at, radius) && is_alone(at))
    };
    let row = |step: f32, most: u32| {
        (0..most).map_while(|n| place(first + heading(yaw) * step * n as f32)).collect()
    };
    if let HazardEffect::Patrol { .. } = kind.effect {
        let run: Vec<Vec3> = row(1.0, 15);
        let route = vec![*run.first()?, *run.last()?];
        let is_flat = run.iter().all(|at| (at.y - first.y).abs() < 0.1);
        let hazard = Hazard { phase: dice.between(0.0, 1.0), ..Hazard::new(&scatter.name, radius, route) };
        return (run.len() > 6 && is_flat).then(|| vec![hazard]);
    }
    let (places, fewest): (Vec<Vec3>, usize) = match scatter.spread {
        Spread::Single => (row(0.0, 1), 1),
        Spread::Path => (row(radius * 2.0, dice.count(Count::new(4, 7))), 3),
        Spread::Patch => {
            let round =
                (0..3).map(|n| first + heading(yaw + n as f32 * 2.0) * radius * dice.between(0.5, 0.9));
            (round.filter_map(place).collect(), 2)
        }
        Spread::Edge => {
            let mut places: Vec<Vec3> = Vec::new();
            for at in (0..36).filter_map(|step| place(site.edge(yaw + step as f32 * 0.035)?)) {
                places.extend(
                    places.last().is_none_or(|&last| distance_xz(last, at) > radius * 1.1).then_some(at),
                );
            }
            (places, 3)
        }
    };
    let hazard = |(index, &at): (usize, &Vec3)| Hazard {
        // A launch tile throws the player towards the middle, and so never at a wall beside it.
        yaw: if let HazardEffect::Launch { .. } = kind.effect { yaw_of(site.room.center - at) } else { yaw },
        phase: (index % 3) as f32 / 3.0,
        ..Hazard::new(&scatter.name, radius, vec![at])
    };
    (places.len() >= fewest).then(|| places.iter().enumerate().map(hazard).collect())
}

/// The realm's guards, evenly spaced on the most open circle round the pedestal.
fn guards(plan: &Plan, site: Site) -> Vec<Hazard> {
    const CORNERS: usize = 18;
    let (Some(offer), guards) = (site.room.pedestals.first(), &plan.realm.treasure_guards) else {
        return Vec::new();
    };
    let circle = |radius: f32| -> Vec<Vec3> {
        (0..CORNERS)
            .filter_map(|n| site.footing(offer.position + heading(n as f32 * TAU / CORNERS as f32) * radius))
            .collect()
    };
    let is_clear = |route: &Vec<Vec3>| route.iter().all(|&at| distance_xz(at, site.room.center) > 2.0);
    let route =
        ORBITS.into_iter().rev().map(circle).filter(is_clear).max_by_key(Vec::len).unwrap_or_default();
    let guard = |(index, name): (usize, &String)| {
        let (kind, mut route) = (&plan.content.hazards[name], route.clone());
        let ahead = index * route.len() / guards.len();
        route.rotate_left(ahead);
        route.truncate(if let HazardEffect::Patrol { .. } = kind.effect { CORNERS } else { 1 });
        Hazard::new(name, kind.radius, route)
    };
    guards.iter().enumerate().filter(|_| !route.is_empty()).map(guard).collect()
}
