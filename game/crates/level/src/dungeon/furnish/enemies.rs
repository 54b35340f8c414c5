//! Chooses a room's enemies, wave by wave, and the spawn point of each.
//!
//! A scene's spawn markers are grouped by the wave that they name. Each wave of the fight takes one group, as the
//! realm's wave order says, and fills as many of its points as the difficulty and the room's budget allow. What the
//! realm's `waves` decide is drawn from a second random stream, `wave_rng`.

use super::{
    budget::{Budget, MIN_ENEMIES, affordable_kinds, cost_of, lowest_cost},
    room_ground::RoomGround,
};
use crate::{
    dungeon::{
        error::FloorError,
        floor::{EnemySpawn, Room},
        plan::FloorPlan,
        validate::MIN_SPAWN_TO_DOOR,
    },
    space::{NavGrid, Tile},
};
use ashroot_content::{Choice, HIGH_GROUND, RoomKind, RoomTemplate, SpawnOptions, WaveOrder};
use ashroot_core::{
    math::{Vec3, distance_xz, heading},
    rng::Rng,
};
use std::{collections::BTreeMap, f32::consts::TAU};

/// The radius of the smallest ring of enemies, in metres.
const MIN_RING_RADIUS: u32 = 4;
/// How many rotations are tried for a ring of each radius.
const TRIES_PER_RING: u32 = 6;
/// Each cell of a room beyond the first allows one more enemy in a wave, and adds this share to the wave's budget.
const BUDGET_PER_EXTRA_CELL: f32 = 0.15;
/// The chance that an enemy in a challenge room is an elite.
const CHALLENGE_ELITE_CHANCE: f32 = 0.45;

pub(super) fn place_enemies(
    plan: &FloorPlan,
    room: &mut Room,
    budget: Budget,
    nav_grid: &NavGrid,
) -> Result<(), FloorError> {
    match room.kind {
        RoomKind::Boss => add_boss(plan, room),
        RoomKind::Combat => {
            add_waves(plan, room, budget, nav_grid)?;
            roll_elites(plan, room, if budget.is_early { 0.0 } else { plan.realm.elite_chance });
        }
        RoomKind::Challenge => {
            add_waves(plan, room, Budget::UNLIMITED, nav_grid)?;
            roll_elites(plan, room, CHALLENGE_ELITE_CHANCE);
        }
        RoomKind::Start | RoomKind::Treasure | RoomKind::Altar | RoomKind::Secret | RoomKind::Shop => {}
    }
    Ok(())
}

fn add_boss(plan: &FloorPlan, room: &mut Room) {
    let named = plan.template(room).map_or(&[][..], RoomTemplate::named_bosses);
    let known: Vec<&String> = named.iter().filter(|id| plan.content.enemies.contains_key(*id)).collect();
    let boss = plan.room_rng("boss", room).pick(&known).copied().unwrap_or(&plan.realm.boss);
    if !room.spawn_points.is_empty() {
        room.enemies.push(EnemySpawn {
            kind: boss.clone(),
            elite: None,
            point: 0,
            wave: 0,
            patrol: Vec::new(),
        });
    }
}

fn add_waves(
    plan: &FloorPlan,
    room: &mut Room,
    budget: Budget,
    nav_grid: &NavGrid,
) -> Result<(), FloorError> {
    let template = plan.template(room);
    // The points of a cavern or of a ring have no marker, and get the default settings.
    let marker = |point: usize| {
        template.and_then(|template| template.spawn_options.get(point)).cloned().unwrap_or_default()
    };
    let mut points_by_wave = BTreeMap::<u32, Vec<usize>>::new();
    for point in 0..room.spawn_points.len() {
        points_by_wave.entry(marker(point).wave).or_default().push(point);
    }
    let groups: Vec<Vec<usize>> = points_by_wave.into_values().collect();
    if groups.is_empty() {
        return Err(FloorError::in_room(room, "has no place for an enemy"));
    }

    let mut rng = plan.room_rng("enemies", room);
    let mut wave_rng = plan.room_rng("waves", room);
    let order = if template.is_some_and(RoomTemplate::is_set_piece) {
        WaveOrder::Fixed
    } else {
        plan.realm.waves.order
    };
    let mut wave_count = roll_wave_count(plan, room, &mut wave_rng);
    if order == WaveOrder::Fixed {
        wave_count = wave_count.max(groups.len() as u32);
    }
    if budget.is_early {
        wave_count = 1;
    }
    let extra_cells = room.cells.len().saturating_sub(1);

    for wave in 0..wave_count {
        let mut points = if order == WaveOrder::Drawn && wave > 0 {
            wave_rng.pick(&groups[1..]).unwrap_or(&groups[0]).clone()
        } else {
            groups[wave as usize % groups.len()].clone()
        };
        rng.shuffle(&mut points);
        let enemy_count = (rng.count(plan.difficulty.enemies)
            + wave_rng.count(plan.realm.waves.extra_enemies)) as usize
            + extra_cells;
        // A marker that names its enemy is always used.
        let is_required = |&point: &usize| !marker(point).enemies.is_empty();
        let required_count = points.iter().copied().filter(is_required).count();
        points.sort_by_key(|point| !is_required(point));
        points.truncate(enemy_count.max(required_count));
        if order == WaveOrder::Ring
            && groups.len() == 1
            && room.spawn_points.iter().all(|point| point.y < HIGH_GROUND)
            && let Some(ring) =
                find_ring(RoomGround { room, nav_grid, exit: room.center }, enemy_count, &mut wave_rng)
        {
            let first_point = room.spawn_points.len();
            room.spawn_points.extend(ring);
            points = (first_point..room.spawn_points.len()).collect();
        }
        let mut budget_left = budget.per_wave * (1.0 + BUDGET_PER_EXTRA_CELL * extra_cells as f32);
        for (index, point) in points.into_iter().enumerate() {
            let marker = marker(point);
            let Some(choices) = choices_at(plan, room, &marker, budget, budget_left, index) else { break };
            budget_left -= add_enemy(plan, room, point, wave, &choices, &marker, &mut rng);
        }
    }
    Ok(())
}

fn roll_wave_count(plan: &FloorPlan, room: &Room, rng: &mut Rng) -> u32 {
    let mut count = rng.count(plan.realm.waves.count) + plan.extra_waves;
    if rng.chance(plan.realm.waves.extra_chance) {
        count += 1;
    }
    if room.kind == RoomKind::Challenge {
        count += 1;
    }
    count
}

/// The kinds that the enemy at `index` in its wave is drawn from, or none if the wave is full. They are those that
/// its marker names, or else those of the realm that the rest of the budget pays for.
fn choices_at(
    plan: &FloorPlan,
    room: &Room,
    marker: &SpawnOptions,
    budget: Budget,
    budget_left: f32,
    index: usize,
) -> Option<Vec<Choice>> {
    let choice = |id: &String| Choice { name: id.clone(), weight: 1.0 };
    if budget.is_first_fight {
        let choices = room
            .enemies
            .first()
            .map_or_else(|| affordable_kinds(plan, 0.0), |first| vec![choice(&first.kind)]);
        return (index < MIN_ENEMIES).then_some(choices);
    }
    let named: Vec<Choice> =
        marker.enemies.iter().filter(|id| plan.content.enemies.contains_key(*id)).map(choice).collect();
    if !named.is_empty() && !budget.is_early {
        return Some(named);
    }
    let cheapest = lowest_cost(plan);
    let kept_for_others = MIN_ENEMIES.saturating_sub(index + 1) as f32 * cheapest;
    (index < MIN_ENEMIES || budget_left >= cheapest)
        .then(|| affordable_kinds(plan, budget_left - kept_for_others))
}

/// Adds an enemy at a spawn point, and returns its cost.
fn add_enemy(
    plan: &FloorPlan,
    room: &mut Room,
    point: usize,
    wave: u32,
    choices: &[Choice],
    marker: &SpawnOptions,
    rng: &mut Rng,
) -> f32 {
    // A kind that is already in the wave is drawn less often, so that the wave mixes its bullet patterns.
    let weight = |choice: &Choice| {
        let in_wave =
            room.enemies.iter().filter(|spawn| spawn.wave == wave && spawn.kind == choice.name).count();
        choice.weight / (1 + 2 * in_wave) as f32
    };
    let Some(choice) = rng.weighted(choices, weight) else { return 0.0 };
    let mut patrol: Vec<Vec3> =
        marker.waypoints.iter().map(|&waypoint| room.placement.apply(waypoint)).collect();
    if !patrol.is_empty() {
        patrol.push(room.spawn_points[point]);
    }
    room.enemies.push(EnemySpawn { kind: choice.name.clone(), elite: None, point, wave, patrol });
    cost_of(plan, &choice.name)
}

/// Makes each enemy an elite with the given chance. Only a mode with builds has elites.
fn roll_elites(plan: &FloorPlan, room: &mut Room, chance: f32) {
    if !plan.mode.builds.enabled {
        return;
    }
    let mut rng = plan.room_rng("elites", room);
    for spawn in &mut room.enemies {
        if let Some(elite) = rng.weighted_id(&plan.content.elites, |_, elite| elite.weight)
            && rng.chance(chance)
        {
            spawn.elite = Some(elite.to_owned());
        }
    }
}

/// The widest ring of `count` evenly spaced points that all have space for a large enemy, away from the doors.
fn find_ring(ground: RoomGround, count: usize, rng: &mut Rng) -> Option<Vec<Vec3>> {
    let room = ground.room;
    let spawn_point_at = |point: Vec3| {
        let position = ground.walkable_point(Tile::at(point).center(0.0))?;
        let is_far_from_doors =
            room.doors.iter().all(|door| distance_xz(door.position, position) >= MIN_SPAWN_TO_DOOR);
        (is_far_from_doors && ground.nav_grid.has_clearance(position)).then_some(position)
    };
    let max_radius = (room.half_size.xz().min() * 0.65) as u32;
    for radius in (MIN_RING_RADIUS..=max_radius).rev() {
        for _ in 0..TRIES_PER_RING {
            let first_yaw = rng.between(0.0, TAU);
            let direction = |step: usize| heading(first_yaw + step as f32 * TAU / count as f32);
            let ring: Option<Vec<Vec3>> = (0..count)
                .map(|step| spawn_point_at(room.placement.origin + direction(step) * radius as f32))
                .collect();
            if ring.is_some() {
                return ring;
            }
        }
    }
    None
}
