//! Carves caverns and corridors out of rock, for the generators whose rooms do not touch.
//!
//! Everything is written into one field of distances to the nearest wall, so walls join up whatever made them.
//! Corridors are carved first. Each room then overwrites its own rectangle and a rim round it, so that no corridor
//! can break in. Then the doorways are cut through that rim, and `terrain` gives the ground its heights.

mod decorations;
mod terrain;

use super::{
    layout::{APPROACH_LENGTH, CarveSettings, CavernShape, Interior, Layout, LayoutRoom, approach_point},
    rock::{LATTICE_SPACING, Rock},
};
use ashroot_content::{BoughMarker, DOOR_WIDTH, Doorway, Terrain};
use ashroot_core::{
    math::{Vec3, distance_to_segment_xz, distance_xz, horizontal},
    seed::Seed,
};
use fastnoise_lite::{FastNoiseLite, FractalType};

/// Metres of rock that are kept round all that is carved.
const OUTER_MARGIN: f32 = 14.0;
/// The noise on a cavern's border fades out over this many metres inwards.
const NOISE_FADE_DISTANCE: f32 = 9.0;
/// Metres from the edge of a rectangular cavern's rectangle to its wall.
const WALL_INSET: f32 = 1.95;
/// Half the width of the path from a cavern's doorway to its middle, in metres.
const INNER_PATH_RADIUS: f32 = 3.5;

/// Returns the rock, and for each room the markers of the boughs that join its terraces.
pub(super) fn carve(
    layout: &Layout,
    settings: &CarveSettings,
    terrain: &Terrain,
    seed: Seed,
) -> (Rock, Vec<Vec<BoughMarker>>) {
    let corners = layout
        .rooms
        .iter()
        .flat_map(|room| [room.placement.origin - room.half_size, room.placement.origin + room.half_size]);
    let path_points = layout.links.iter().flat_map(|link| link.path.iter().copied());
    let (min, max) = padded_bounds(corners.chain(path_points), OUTER_MARGIN);
    let mut rock = Rock::uncarved(min, max);

    let carver = Carver::new(settings, seed);
    for segment in layout.links.iter().flat_map(|link| link.path.windows(2)) {
        carver.carve_corridor(&mut rock, segment[0], segment[1]);
    }
    let bays =
        terrain::place_bays(layout, terrain, settings.corridor_width, &mut seed.derive("bays", 0).rng());
    for bay in &bays {
        let (min, max) = padded_bounds([bay.center], bay.radius + 2.0 * LATTICE_SPACING);
        rock.update_distances(min, max, |point, old| old.max(bay.radius - distance_xz(point, bay.center)));
    }
    for room in &layout.rooms {
        carver.carve_room(&mut rock, room);
    }
    for end in layout.links.iter().flat_map(|link| &link.ends) {
        carve_doorway(&mut rock, &layout.rooms[end.room], end.doorway);
    }

    let in_rooms = layout.rooms.iter().map(|room| room.placement.origin);
    let in_corridors = layout.links.iter().map(|link| approach_point(link.ends[0].doorway));
    rock.fill_pockets(in_rooms.chain(in_corridors));

    terrain::shape_corridors(&mut rock, layout, terrain, &bays, seed);
    let mut boughs = vec![Vec::new(); layout.rooms.len()];
    for (index, room) in layout.rooms.iter().enumerate().filter(|(_, room)| room.scene_id().is_none()) {
        let ends = layout.links.iter().flat_map(|link| link.ends).filter(|end| end.room == index);
        let doorways: Vec<Doorway> = ends.map(|end| end.doorway).collect();
        boughs[index] =
            terrain::shape_cavern(&mut rock, room, &doorways, terrain, seed.derive("terrain", index as u64));
    }

    rock.decorations = decorations::place(&settings.tiles, &rock, layout, &mut seed.derive("tiles", 0).rng());
    (rock, boughs)
}

/// The settings and the noise that shape corridors and caverns.
struct Carver<'a> {
    settings: &'a CarveSettings,
    roughness_noise: FastNoiseLite,
    warp_noise: FastNoiseLite,
}

impl<'a> Carver<'a> {
    fn new(settings: &'a CarveSettings, seed: Seed) -> Self {
        let new_noise = |label: &str, frequency: f32| terrain::noise(seed.derive(label, 0), frequency);
        let mut roughness_noise = new_noise("rough", 0.07);
        roughness_noise.set_fractal_type(Some(FractalType::FBm));
        Self { settings, roughness_noise, warp_noise: new_noise("warp", 0.04) }
    }

    fn carve_corridor(&self, rock: &mut Rock, from: Vec3, to: Vec3) {
        let radius = self.settings.corridor_width / 2.0;
        let (min, max) = padded_bounds([from, to], radius + 2.0 * LATTICE_SPACING);
        // Noise only widens a corridor, and by a metre at most, so it neither shuts one nor joins two.
        let max_bulge = self.settings.roughness.min(1.0);
        let bulge = |point: Vec3| self.roughness_noise.get_noise_2d(point.x, point.z).abs() * max_bulge;
        rock.update_distances(min, max, |point, old| {
            let smooth = radius - distance_to_segment_xz(point, from, to);
            // Noise is costly, so it is skipped where even the largest bulge would change nothing.
            if smooth + 1.0 > old { old.max(smooth + bulge(point)) } else { old }
        });
    }

    fn carve_room(&self, rock: &mut Rock, room: &LayoutRoom) {
        let origin = room.placement.origin;
        let extent = room.half_size.add_scalar(LATTICE_SPACING);
        rock.update_distances(origin - extent, origin + extent, |point, old| {
            let inside = room.distance_inside(point);
            if inside <= 0.0 {
                old.min(-inside - 1.0)
            } else {
                self.wall_distance(room, point).min(inside - 1.0)
            }
        });
        if room.scene_id().is_some() {
            rock.reserve_for_scene(origin - room.half_size, origin + room.half_size);
        }
    }

    /// The distance from a point in a room's rectangle to the room's own wall. A scene counts as rock.
    fn wall_distance(&self, room: &LayoutRoom, point: Vec3) -> f32 {
        match room.interior {
            Interior::Scene(_) => -1.0,
            Interior::Cavern(CavernShape::Rectangular) => room.distance_inside(point) - WALL_INSET,
            Interior::Cavern(CavernShape::Round) => {
                room.half_size.x - 1.0 - distance_xz(point, room.placement.origin)
            }
            Interior::Cavern(CavernShape::Irregular) => self.irregular_wall_distance(room, point),
        }
    }

    /// An irregular cavern is a rounded rectangle, seen through a domain warp, with noise taken from its border.
    fn irregular_wall_distance(&self, room: &LayoutRoom, point: Vec3) -> f32 {
        // Two distant parts of one noise give unrelated shifts along X and Z.
        let shift =
            |offset: f32| self.warp_noise.get_noise_2d(point.x + offset, point.z) * self.settings.warp;
        let warped = point + Vec3::new(shift(0.0), 0.0, shift(500.0));

        let corner_radius = room.half_size.xz().min() * 0.6;
        let beyond_core =
            ((warped - room.placement.origin).abs() - room.half_size).xz().add_scalar(corner_radius);
        let smooth = corner_radius - beyond_core.sup(&Default::default()).norm() - beyond_core.max().min(0.0);

        let indent =
            (0.45 + 0.9 * self.roughness_noise.get_noise_2d(warped.x, warped.z)) * self.settings.roughness;
        let fade = (1.0 - smooth / NOISE_FADE_DISTANCE).clamp(0.0, 1.0);
        smooth - 0.5 - indent * fade
    }
}

/// Makes a straight cut as wide as a door. In a cavern it also clears a path to the middle, whatever noise has done.
fn carve_doorway(rock: &mut Rock, room: &LayoutRoom, doorway: Doorway) {
    let is_cavern = room.scene_id().is_none();
    let cut_depth = if is_cavern { APPROACH_LENGTH } else { 0.0 };
    let inner_end = doorway.position - doorway.side.outward() * cut_depth;
    let (min, max) = padded_bounds([inner_end, approach_point(doorway)], 0.0);
    let along_wall = doorway.side.rotate(Vec3::x());
    let padding = along_wall.abs() * DOOR_WIDTH;
    rock.update_distances(min - padding, max + padding, |point, old| {
        old.max(DOOR_WIDTH / 2.0 - along_wall.dot(&(point - doorway.position)).abs())
    });
    if is_cavern {
        let origin = room.placement.origin;
        rock.update_distances(origin - room.half_size, origin + room.half_size, |point, old| {
            let in_path = INNER_PATH_RADIUS - distance_to_segment_xz(point, inner_end, origin);
            old.max(in_path.min(room.distance_inside(point) - WALL_INSET))
        });
    }
}

/// The minimum and maximum corner of the rectangle that holds `points`, with `padding` metres all round.
fn padded_bounds(points: impl IntoIterator<Item = Vec3>, padding: f32) -> (Vec3, Vec3) {
    let mut min = Vec3::repeat(f32::MAX);
    let mut max = Vec3::repeat(f32::MIN);
    for point in points {
        min = min.inf(&point);
        max = max.sup(&point);
    }
    (horizontal(min.add_scalar(-padding)), horizontal(max.add_scalar(padding)))
}
