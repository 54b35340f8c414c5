//! Cutting rooms and corridors out of rock, for the generators whose rooms do not touch.
//!
//! All is written into one field, of metres from the nearest wall, so walls join up whatever made them.
//! Corridors go first. Each plot then overwrites its own rectangle and a rim round it, which no
//! corridor can breach; and last the doorways are cut through that rim.

mod rock;
mod tiles;

pub(super) use rock::PITCH;
pub use rock::{Rock, Square};
pub use tiles::Tiling;

use super::layout::{Inside, Layout, Outline, PORCH, Plot, porch};
use ashroot_content::{DOOR_WIDTH, Mouth, Tiles};
use ashroot_core::{
    math::{Vec3, distance_to_segment_xz, distance_xz, horizontal},
    range::Count,
    seed::Seed,
};
use fastnoise_lite::{FastNoiseLite, FractalType};

/// Metres of rock that are kept round all that is cut.
const SURROUND: f32 = 14.0;
/// Metres into a room that noise on its border reaches.
const BAND: f32 = 9.0;

/// How a layout is cut.
pub(super) struct Cutting {
    /// Metres across a corridor.
    pub corridor: f32,
    /// The most metres that noise takes from an irregular room's border.
    pub roughness: f32,
    /// The most metres that the domain warp moves it.
    pub warp: f32,
    pub crates: Count,
    pub tiles: Tiles,
}

struct Mason<'a> {
    rock: Rock,
    cutting: &'a Cutting,
    fractal: FastNoiseLite,
    warp: FastNoiseLite,
}

impl Default for Cutting {
    fn default() -> Self {
        Self {
            corridor: DOOR_WIDTH,
            roughness: 0.0,
            warp: 0.0,
            crates: Count::default(),
            tiles: Tiles::default(),
        }
    }
}

pub(super) fn carve(layout: &Layout, cutting: &Cutting, seed: Seed) -> Rock {
    let corners =
        layout.plots.iter().flat_map(|plot| [-1.0, 1.0].map(|way| plot.placement.origin + plot.half * way));
    let points = corners.chain(layout.passages.iter().flat_map(|passage| passage.path.iter().copied()));
    let (min, max) = bounds(points, SURROUND);
    let noise = |label: &str, frequency: f32| {
        let mut noise = FastNoiseLite::with_seed(seed.derive(label, 0).0 as i32);
        noise.set_frequency(Some(frequency));
        noise
    };
    let mut mason = Mason {
        rock: Rock::whole(min, max),
        cutting,
        fractal: noise("rough", 0.07),
        warp: noise("warp", 0.04),
    };
    mason.fractal.set_fractal_type(Some(FractalType::FBm));
    for pair in layout.passages.iter().flat_map(|passage| passage.path.windows(2)) {
        mason.corridor(pair[0], pair[1]);
    }
    layout.plots.iter().for_each(|plot| mason.room(plot));
    for &(room, mouth) in layout.passages.iter().flat_map(|passage| &passage.ends) {
        mason.doorway(&layout.plots[room.0], mouth);
    }
    let mut rock = mason.rock;
    let porches = layout.passages.iter().map(|passage| porch(passage.ends[0].1));
    rock.fill_specks(layout.plots.iter().map(|plot| plot.placement.origin).chain(porches));
    rock.tilings = tiles::lay(&cutting.tiles, &rock, &mut seed.derive("tiles", 0).rng());
    rock
}

impl Mason<'_> {
    fn corridor(&mut self, from: Vec3, to: Vec3) {
        let Cutting { corridor, roughness, .. } = *self.cutting;
        let (min, max) = bounds([from, to].into_iter(), corridor / 2.0 + 2.0 * PITCH);
        // Noise only ever widens a corridor, and by little, so it neither shuts one nor joins two.
        let bulge = |point: Vec3| self.fractal.get_noise_2d(point.x, point.z).abs() * roughness.min(1.0);
        self.rock.change(min, max, |point, open| {
            let plain = corridor / 2.0 - distance_to_segment_xz(point, from, to);
            if plain + 1.0 > open { open.max(plain + bulge(point)) } else { open }
        });
    }

    fn room(&mut self, plot: &Plot) {
        let (origin, &Cutting { roughness, warp, .. }) = (plot.placement.origin, self.cutting);
        let shape = |point: Vec3| match plot.inside {
            Inside::Scene(_) => -1.0,
            Inside::Carved(Outline::Rectangular) => plot.depth_inside(point) - 1.95,
            Inside::Carved(Outline::Round) => plot.half.x - 1.0 - distance_xz(point, origin),
            Inside::Carved(Outline::Irregular) => {
                let push = |shift: f32| self.warp.get_noise_2d(point.x + shift, point.z) * warp;
                let seen = point + Vec3::new(push(0.0), 0.0, push(500.0));
                let corner = plot.half.xz().min() * 0.6;
                let beyond = ((seen - origin).abs() - plot.half).xz().add_scalar(corner);
                let plain = corner - beyond.sup(&Default::default()).norm() - beyond.max().min(0.0);
                let bite = (0.45 + 0.9 * self.fractal.get_noise_2d(seen.x, seen.z)) * roughness;
                plain - 0.5 - bite * (1.0 - plain / BAND).clamp(0.0, 1.0)
            }
        };
        let reach = plot.half.add_scalar(PITCH);
        self.rock.change(origin - reach, origin + reach, |point, open| match plot.depth_inside(point) {
            depth @ ..=0.0 => open.min(-depth - 1.0),
            depth => shape(point).min(depth - 1.0),
        });
        if matches!(plot.inside, Inside::Scene(_)) {
            self.rock.leave_out(origin - plot.half, origin + plot.half);
        }
    }

    /// A straight cut as wide as a door, and from it a way to the room's middle, whatever the noise has done.
    fn doorway(&mut self, plot: &Plot, mouth: Mouth) {
        let (outward, along) = (mouth.side.outward(), mouth.side.turn(Vec3::x()));
        let is_carved = matches!(plot.inside, Inside::Carved(_));
        let inner = mouth.at - outward * if is_carved { PORCH } else { 0.0 };
        let (min, max) = bounds([inner, porch(mouth)].into_iter(), 0.0);
        let aside = along.abs() * DOOR_WIDTH;
        self.rock.change(min - aside, max + aside, |point, open| {
            open.max(DOOR_WIDTH / 2.0 - along.dot(&(point - mouth.at)).abs())
        });
        if is_carved {
            let origin = plot.placement.origin;
            self.rock.change(origin - plot.half, origin + plot.half, |point, open| {
                open.max(
                    (3.5 - distance_to_segment_xz(point, inner, origin)).min(plot.depth_inside(point) - 1.95),
                )
            });
        }
    }
}

fn bounds(points: impl Iterator<Item = Vec3>, margin: f32) -> (Vec3, Vec3) {
    let far = Vec3::repeat(f32::MAX);
    let (min, max) = points.fold((far, -far), |(min, max), point| (min.inf(&point), max.sup(&point)));
    (horizontal(min.add_scalar(-margin)), horizontal(max.add_scalar(margin)))
}
