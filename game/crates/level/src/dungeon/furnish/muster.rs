//! A room's enemies, wave by wave.

use super::site::Site;
use crate::{
    dungeon::{FloorError, Plan, Room, Spawn, flaws::SPAWN_TO_DOOR},
    space::{NavGrid, Tile},
};
use ashroot_content::{Choice, RoomKind, RoomTemplate, SpawnTerms, WaveOrder};
use ashroot_core::{
    math::{Vec3, distance_xz, heading},
    seed::Rng,
};
use std::{collections::BTreeMap, f32::consts::TAU};

/// Metres of radius of the smallest ring.
const LEAST_RING: u32 = 4;
/// The chance that an enemy of a challenge is an elite.
const CHALLENGE_ELITES: f32 = 0.45;

pub(super) fn muster(plan: &Plan, room: &mut Room, ground: &NavGrid) -> Result<(), FloorError> {
    if room.kind == RoomKind::Boss {
        let boss =
            Spawn { kind: plan.realm.boss.clone(), elite: None, point: 0, wave: 0, patrol: Vec::new() };
        room.enemies.extend((!room.spawn_points.is_empty()).then_some(boss));
    }
    let is_challenge = room.kind == RoomKind::Challenge;
    if room.kind != RoomKind::Combat && !is_challenge {
        return Ok(());
    }
    // The points of a ring have no marker.
    let marked = plan.template(room).map_or(&[][..], |scene| &scene.spawn_terms);
    let terms = |point: usize| marked.get(point).cloned().unwrap_or_default();
    let mut named = BTreeMap::<u32, Vec<usize>>::new();
    (0..room.spawn_points.len()).for_each(|point| named.entry(terms(point).wave).or_default().push(point));
    let named: Vec<Vec<usize>> = named.into_values().collect();
    let first = named.first().ok_or_else(|| room.flaw("has no place for an enemy"))?;

    let [mut dice, mut fate] =
        ["enemies", "waves"].map(|label| plan.seed.derive(label, room.id.0 as u64).rng());
    let waves = &plan.realm.waves;
    let order = if plan.template(room).is_some_and(RoomTemplate::is_set_piece) {
        WaveOrder::Fixed
    } else {
        waves.order
    };
    let count = fate.count(waves.count)
        + u32::from(fate.chance(waves.extra_chance))
        + plan.extra_waves
        + u32::from(is_challenge);
    let count = if order == WaveOrder::Fixed { count.max(named.len() as u32) } else { count };
    for wave in 0..count {
        let mut points = match order {
            WaveOrder::Drawn if wave > 0 => fate.pick(&named[1..]).unwrap_or(first).clone(),
            _ => named[wave as usize % named.len()].clone(),
        };
        dice.shuffle(&mut points);
        let size = (dice.count(plan.difficulty.enemies) + fate.count(waves.extra_enemies)) as usize;
        // A marker that names its enemy is always used.
        points.sort_by_key(|&point| terms(point).enemies.is_empty());
        points.truncate(size.max(points.iter().filter(|&&point| !terms(point).enemies.is_empty()).count()));
        let site = Site { room, ground, exit: room.center };
        if let Some(ring) =
            (order == WaveOrder::Ring && named.len() == 1).then(|| ring(site, size, &mut fate)).flatten()
        {
            points = (room.spawn_points.len()..).take(ring.len()).collect();
            room.spawn_points.extend(ring);
        }
        for point in points {
            enlist(plan, room, point, wave, terms(point), &mut dice);
        }
    }
    promote(plan, room, if is_challenge { CHALLENGE_ELITES } else { plan.realm.elite_chance });
    Ok(())
}

/// Makes elites of some enemies, in a mode with builds.
fn promote(plan: &Plan, room: &mut Room, chance: f32) {
    let mut dice = plan.seed.derive("elites", room.id.0 as u64).rng();
    for spawn in room.enemies.iter_mut().filter(|_| plan.mode.builds.enabled) {
        let elite = dice.weighted_id(&plan.content.elites, |_, elite| elite.weight);
        spawn.elite = elite.filter(|_| dice.chance(chance)).map(str::to_owned);
    }
}

fn enlist(plan: &Plan, room: &mut Room, point: usize, wave: u32, terms: SpawnTerms, dice: &mut Rng) {
    let known = terms.enemies.into_iter().filter(|name| plan.content.enemies.contains_key(name));
    let own: Vec<Choice> = known.map(|name| Choice { name, weight: 1.0 }).collect();
    // A kind already in the wave is drawn less often, so that it mixes its patterns.
    let present = |choice: &Choice| {
        room.enemies.iter().filter(|spawn| spawn.wave == wave && spawn.kind == choice.name).count()
    };
    let pool = if own.is_empty() { &plan.realm.enemies } else { &own };
    let drawn = dice.weighted(pool, |choice| choice.weight / (1 + 2 * present(choice)) as f32);
    let home = room.spawn_points[point];
    let mut patrol: Vec<Vec3> =
        terms.waypoints.iter().map(|&waypoint| room.placement.apply(waypoint)).collect();
    patrol.extend((!patrol.is_empty()).then_some(home));
    room.enemies.extend(drawn.map(|choice| Spawn {
        kind: choice.name.clone(),
        elite: None,
        point,
        wave,
        patrol,
    }));
}

/// The widest ring of `count` evenly spaced points that all have room, away from the doorways.
fn ring(site: Site, count: usize, dice: &mut Rng) -> Option<Vec<Vec3>> {
    let (room, widest) = (site.room, (site.room.half_size.xz().min() * 0.65) as u32);
    let stand = |point: Vec3| {
        let (tile, at) = (Tile::at(point), site.footing(Tile::at(point).centre(0.0))?);
        let is_far = room.doors.iter().all(|door| distance_xz(door.position, at) >= SPAWN_TO_DOOR);
        (is_far && site.ground.is_roomy(tile)).then_some(at)
    };
    (LEAST_RING..=widest).rev().flat_map(|radius| [radius; 6]).find_map(|radius| {
        let first = dice.between(0.0, TAU);
        let way = |step: usize| heading(first + step as f32 * TAU / count as f32);
        (0..count).map(|step| stand(room.placement.origin + way(step) * radius as f32)).collect()
    })
}
