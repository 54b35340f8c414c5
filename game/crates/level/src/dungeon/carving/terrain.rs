//! Gives carved ground its heights: the slopes and pits of corridors, and the terraces and pits of caverns.
//!
//! No floor has to be thrown away for its terrain, because the ways through it are kept clear from the start. Those
//! are the center line of each corridor, and in a cavern the paths from its doorways to its middle. A pit that would
//! cross such a way stops on each side of it, so that the way becomes a bridge.

use super::padded_bounds;
use crate::dungeon::{
    layout::{APPROACH_LENGTH, Layout, LayoutRoom, approach_point},
    rock::{LATTICE_SPACING, Rock},
};
use ashroot_content::{BoughMarker, Doorway, RoomKind, Terrain};
use ashroot_core::{
    math::{Vec3, distance_to_segment_xz, distance_xz, heading, horizontal, right_of, up},
    range::Span,
    rng::Rng,
    seed::Seed,
};
use fastnoise_lite::FastNoiseLite;
use std::f32::consts::TAU;

/// No node of a pit is within this many metres of a way. That is more than the diagonal of a square, so every square
/// that the way crosses is whole.
const WAY_RADIUS: f32 = 3.0;
/// The ground is level for this many metres outside a room, and then climbs by at most this much in a metre.
const LEVEL_MARGIN: f32 = 4.0;
const CORRIDOR_SLOPE: f32 = 0.3;
/// The radius of the place where a corridor opens out, in metres.
const BAY_RADIUS: Span = Span::new(6.0, 9.5);

const TERRACE_HEIGHT: Span = Span::new(2.3, 2.7);
const TERRACE_RADIUS: Span = Span::new(5.5, 7.5);
/// Metres from a cavern's middle to that of a terrace.
const TERRACE_DISTANCE: Span = Span::new(8.0, 13.0);
/// A terrace's slope begins and ends this many metres from the cavern's middle.
const RAMP: Span = Span::new(2.5, 8.0);
const RAMP_HALF_WIDTH: f32 = 3.0;
/// Beside a path, a slope climbs by at most this much in a metre.
const BANK_SLOPE: f32 = 0.55;

/// A place where a corridor opens out.
#[derive(Clone, Copy)]
pub(super) struct Bay {
    pub center: Vec3,
    pub radius: f32,
}

struct Terrace {
    center: Vec3,
    radius: f32,
    height: f32,
}

/// The middle of one cavern, and the paths that lead there.
struct CavernWays {
    middle: Vec3,
    paths: Vec<[Vec3; 2]>,
}

/// Picks the corridors that open out half way. No bay comes near a doorway or another corridor.
pub(super) fn place_bays(layout: &Layout, terrain: &Terrain, corridor_width: f32, rng: &mut Rng) -> Vec<Bay> {
    let mut bays = Vec::new();
    for (index, link) in layout.links.iter().enumerate() {
        let Some((center, _)) = link.point_along(link.length() / 2.0) else { continue };
        let others = layout.links.iter().enumerate().filter(|(other, _)| *other != index);
        let to_corridors = others.map(|(_, other)| other.distance_to(center) - corridor_width / 2.0 - 3.0);
        let to_doorways = link.ends.iter().map(|end| distance_xz(approach_point(end.doorway), center));
        let radius = to_corridors.chain(to_doorways).fold(BAY_RADIUS.max, f32::min);
        if rng.chance(terrain.corridor_pit_chance) && radius >= BAY_RADIUS.min {
            bays.push(Bay { center, radius });
        }
    }
    bays
}

pub(super) fn shape_corridors(rock: &mut Rock, layout: &Layout, terrain: &Terrain, bays: &[Bay], seed: Seed) {
    let distance_to_rooms =
        |point: Vec3| layout.rooms.iter().map(|room| -room.distance_inside(point)).fold(f32::MAX, f32::min);
    if terrain.corridor_rise > 0.0 {
        let hills = noise(seed.derive("hills", 0), 0.02);
        let (min, max) = rock.bounds();
        rock.update_heights(min, max, |point, _| {
            let hill = (0.6 + 0.4 * hills.get_noise_2d(point.x, point.z)) * terrain.corridor_rise;
            hill.min((distance_to_rooms(point) - LEVEL_MARGIN) * CORRIDOR_SLOPE).max(0.0)
        });
    }
    for bay in bays {
        let (min, max) = padded_bounds([bay.center], bay.radius + LATTICE_SPACING);
        rock.update_heights(min, max, |point, _| {
            let is_pit = distance_xz(point, bay.center) < bay.radius + LATTICE_SPACING
                && distance_to_rooms(point) >= LATTICE_SPACING
                && layout.links.iter().all(|link| link.distance_to(point) > WAY_RADIUS);
            if is_pit { Rock::PIT_FLOOR } else { point.y }
        });
    }
}

/// Shapes the ground of one cavern. Returns the markers of the boughs that join its terraces.
pub(super) fn shape_cavern(
    rock: &mut Rock,
    room: &LayoutRoom,
    doorways: &[Doorway],
    terrain: &Terrain,
    seed: Seed,
) -> Vec<BoughMarker> {
    let mut rng = seed.rng();
    let ways = CavernWays::new(room.placement.origin, doorways);
    let has_fight = matches!(room.kind, RoomKind::Combat | RoomKind::Challenge);
    let mut terraces: Vec<Terrace> = Vec::new();
    let mut chasms = Vec::new();
    if has_fight {
        for _ in 0..rng.count(terrain.terraces) {
            terraces.extend(place_terrace(rock, &ways, &terraces, &mut rng));
        }
        for _ in 0..rng.count(terrain.chasms) {
            chasms.push((heading(rng.between(0.0, TAU)), rng.between(5.0, 9.0)));
        }
    }

    // Pedestals need level ground round the middle of a room that has no fight.
    let level_radius = if has_fight { 4.5 } else { 9.0 };
    let wobble = noise(seed.derive("wobble", 0), 0.09);
    let extent = room.half_size.add_scalar(-LATTICE_SPACING + 0.1);
    rock.update_heights(ways.middle - extent, ways.middle + extent, |point, wall_distance| {
        let offset = horizontal(point - ways.middle);
        let wobble = wobble.get_noise_2d(point.x, point.z);
        let height =
            terraces.iter().map(|terrace| terrace.height_at(point, &ways, wobble)).fold(0.0, f32::max);
        let is_in_chasm =
            |&(normal, distance): &(Vec3, f32)| (offset.dot(&normal) - distance + wobble * 2.0).abs() < 1.25;
        let is_pit = (chasms.iter().any(is_in_chasm) || (terrain.moats && wall_distance < 1.2 + wobble))
            && height == 0.0
            && offset.norm() > level_radius
            && ways.distance_to(point) > WAY_RADIUS
            && terraces.iter().all(|terrace| terrace.distance_to_ramp(point, &ways) > RAMP_HALF_WIDTH + 1.0);
        if is_pit { Rock::PIT_FLOOR } else { height }
    });

    let joined = terraces.windows(2).filter(|_| rng.chance(terrain.bough_chance));
    let top = |terrace: &Terrace| terrace.center + up(rock.ground_height(terrace.center));
    let marker = |pair: &[Terrace]| BoughMarker {
        start: top(&pair[0]),
        targets: vec![top(&pair[1])],
        width: BoughMarker::DEFAULT_WIDTH,
        styles: Vec::new(),
    };
    joined.map(marker).collect()
}

/// A terrace against the wall, in the direction that is furthest from the paths and from the other terraces.
fn place_terrace(rock: &Rock, ways: &CavernWays, others: &[Terrace], rng: &mut Rng) -> Option<Terrace> {
    const DIRECTIONS: u32 = 16;
    let first_yaw = rng.between(0.0, TAU);
    let centers = (0..DIRECTIONS).filter_map(|step| {
        let direction = heading(first_yaw + step as f32 * TAU / DIRECTIONS as f32);
        let points = (1..=TERRACE_DISTANCE.max as u32).map(|metres| ways.middle + direction * metres as f32);
        let center = points.take_while(|&point| rock.wall_distance(point) > 2.0).last()?;
        (distance_xz(center, ways.middle) >= TERRACE_DISTANCE.min).then_some(center)
    });
    let space = |center: &Vec3| {
        let to_others = others.iter().map(|other| distance_xz(other.center, *center) - other.radius);
        to_others.fold(ways.distance_to(*center), f32::min)
    };
    let center = centers.max_by(|a, b| space(a).total_cmp(&space(b))).filter(|center| space(center) > 6.4)?;
    Some(Terrace { center, radius: rng.span(TERRACE_RADIUS), height: rng.span(TERRACE_HEIGHT) })
}

impl Terrace {
    fn height_at(&self, point: Vec3, ways: &CavernWays, wobble: f32) -> f32 {
        let to_ways = ways.distance_to(point);
        let from_middle = distance_xz(point, ways.middle);
        let direction = (self.center - ways.middle).normalize();
        let along = (point - ways.middle).dot(&direction);
        let is_on_ramp =
            along < RAMP.max && (point - ways.middle).dot(&right_of(direction)).abs() <= RAMP_HALF_WIDTH;
        if is_on_ramp {
            let climbed = ((along - RAMP.min) / (RAMP.max - RAMP.min)).max(0.0);
            (self.height * climbed).min((to_ways - 2.0).max(0.0) * BANK_SLOPE)
        } else {
            let is_on_top = distance_xz(point, self.center) < self.radius + wobble * 1.5 && from_middle > 6.5;
            if is_on_top && to_ways > WAY_RADIUS { self.height } else { 0.0 }
        }
    }

    fn distance_to_ramp(&self, point: Vec3, ways: &CavernWays) -> f32 {
        distance_to_segment_xz(point, ways.middle, self.center)
    }
}

impl CavernWays {
    fn new(middle: Vec3, doorways: &[Doorway]) -> Self {
        let paths = doorways.iter().flat_map(|doorway| {
            let inner_end = doorway.position - doorway.side.outward() * APPROACH_LENGTH;
            [[doorway.position, inner_end], [inner_end, middle]]
        });
        Self { middle, paths: paths.collect() }
    }

    fn distance_to(&self, point: Vec3) -> f32 {
        let to_paths = self.paths.iter().map(|&[from, to]| distance_to_segment_xz(point, from, to));
        to_paths.fold(distance_xz(point, self.middle), f32::min)
    }
}

pub(super) fn noise(seed: Seed, frequency: f32) -> FastNoiseLite {
    let mut noise = FastNoiseLite::with_seed(seed.0 as i32);
    noise.set_frequency(Some(frequency));
    noise
}
