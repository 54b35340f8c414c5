//! Giant roots and boughs that can be walked on.
//!
//! A turtle follows the symbols of the style's word that are outside brackets, and so draws a winding line. How far
//! that line strays from a straight one gives the bough's bends, between the two points that it has to join. The
//! bough is solid, with a flat top. Each bracket of the word becomes a twig on its side, which is only drawn.

use super::{
    grammar::{Grammar, StyleError, Symbol},
    skeleton::Skeleton,
    turtle::Turtle,
};
use crate::space::{CollisionWorld, Cylinder, STEP_HEIGHT};
use ashroot_content::{Angles, BoughMarker, BoughStyle, TreeStyle};
use ashroot_core::{
    geometry::Solid,
    math::{Vec3, distance_xz, horizontal, normalize_or_zero, right_of, up},
    seed::Seed,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// Metres along the ground between two joints of the spine.
const JOINT_SPACING: f32 = 2.0;
/// No stretch of a bough climbs more than this many metres in a metre.
const MAX_SLOPE: f32 = 0.6;
/// The most metres by which it moves sideways in a metre, so that no bend folds its inner edge.
const MAX_SWERVE: f32 = 0.7;
/// Its top lies this many metres above the ground that it joins, so that the two are not drawn in one plane.
const LIFT: f32 = 0.08;
const MAX_TWIGS: usize = 24;

/// A bough on a floor. Its style and its seed are enough to grow its twigs again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bough {
    /// The id of a file in `trees/`.
    pub style: String,
    pub seed: Seed,
    /// The line along the middle of its top.
    pub spine: Vec<Vec3>,
    /// The metres across its flat top.
    pub width: f32,
}

/// The corners of a bough's cross-section, going round from the left edge of its top.
pub type BoughRing = [Vec3; 7];

impl Bough {
    /// A bough with no bends and no style, which is what a room can always fall back on.
    pub fn straight(from: Vec3, to: Vec3, width: f32) -> Self {
        let count = (distance_xz(from, to) / JOINT_SPACING).round().max(1.0);
        let spine = (0..=count as u32).map(|joint| from.lerp(&to, joint as f32 / count) + up(LIFT)).collect();
        Self { style: String::new(), seed: Seed(0), spine, width }
    }

    /// This straight bough with the bends of a style and a seed, scaled by `bend` from 0 to 1.
    pub fn grown(mut self, id: &str, style: &BoughStyle, seed: Seed, bend: f32) -> Self {
        self.style = id.to_owned();
        self.seed = seed;
        let last = self.spine.len() - 1;
        let line = self.spine[last] - self.spine[0];
        let length = horizontal(line).norm().max(1e-3);
        let step = length / last as f32;

        let drawn = draw_axis(&rewrite(style, seed).unwrap_or_default());
        let arch = seed.derive("arch", 0).rng().span(style.arch);
        let fractions = (0..=last).map(|joint| joint as f32 / last as f32);
        let (mut sideways, mut raised): (Vec<f32>, Vec<f32>) = fractions
            .map(|fraction| {
                let stray = stray_at(&drawn, fraction);
                (stray.x * length, (stray.y.max(0.0) + arch * libm::sinf(fraction * PI)) * length)
            })
            .unzip();
        let widest = sideways.iter().fold(1e-3, |widest, metres| metres.abs().max(widest));
        let sway_factor = (style.sway * length / widest).min(1.0);
        sideways.iter_mut().for_each(|metres| *metres *= sway_factor);
        flatten(&mut sideways, MAX_SWERVE * step);
        flatten(&mut raised, (MAX_SLOPE - line.y.abs() / length).max(0.0) * step);

        let right = right_of(horizontal(line) / length);
        for (joint, (sideways, raised)) in self.spine.iter_mut().zip(sideways.into_iter().zip(raised)) {
            *joint += (right * sideways + up(raised)) * bend;
        }
        self
    }

    /// A cross-section at each joint. The sides are too steep to stand on, so all that looks like the top is the top.
    pub fn rings(&self) -> Vec<BoughRing> {
        let half = self.width / 2.0;
        let depth = 0.6 + 0.22 * self.width;
        let profile = [
            (-half, 0.0),
            (half, 0.0),
            (half + 0.3, 0.4),
            (half * 0.8, 0.82),
            (0.0, 1.0),
            (-half * 0.8, 0.82),
            (-half - 0.3, 0.4),
        ];
        let ring = |(joint, center): (usize, &Vec3)| {
            let right = self.right_at(joint);
            profile.map(|(across, down)| center + right * across - up(down * depth))
        };
        self.spine.iter().enumerate().map(ring).collect()
    }

    pub fn solids(&self) -> Vec<Solid> {
        let rings = self.rings();
        let solid = |pair: &[BoughRing]| {
            let origin = pair[0][0];
            let corners: Vec<Vec3> = pair.iter().flatten().map(|corner| corner - origin).collect();
            Solid::hull(&corners, |corner| corner + origin)
        };
        rings.windows(2).filter_map(solid).collect()
    }

    /// The first point of the spine that a player cannot walk past. `collision` must include the bough's own solids.
    pub fn first_obstruction(&self, collision: CollisionWorld) -> Option<Vec3> {
        const STEPS: u32 = 5;
        let mut height = self.spine.first()?.y;
        let mut points = self
            .spine
            .windows(2)
            .flat_map(|pair| (1..=STEPS).map(move |step| pair[0].lerp(&pair[1], step as f32 / STEPS as f32)));
        points.find(|point| {
            let at = |height: f32| Vec3::new(point.x, height, point.z);
            let ground = Cylinder::PLAYER.ground_height(collision, at(height));
            let Some(ground) = ground.filter(|ground| height - ground <= STEP_HEIGHT) else { return true };
            height = ground;
            !Cylinder::PLAYER.fits(collision, at(ground))
        })
    }

    /// The twigs on its two sides. They reach outwards and down, so that they hide nothing from whoever stands on it.
    pub fn twigs(&self, style: &TreeStyle) -> Vec<Skeleton> {
        let word = rewrite(&style.bough, self.seed).unwrap_or_default();
        let brackets = top_level_brackets(&word);
        let mut rng = self.seed.derive("twigs", 0).rng();
        let count = brackets.len().min(MAX_TWIGS).min(self.spine.len().saturating_sub(2));
        let twig = |(index, word): (usize, &[Symbol<f32>])| {
            let joint = 1 + index * (self.spine.len() - 2) / count;
            let outward = self.right_at(joint) * rng.sign();
            let forward = normalize_or_zero(
                outward + right_of(outward) * rng.plus_minus(0.6) + up(rng.between(-0.5, 0.15)),
            );
            let base = self.spine[joint] + outward * (self.width / 2.0 - 0.2) - up(0.55);
            Skeleton::twig(style, word, base, forward, 0.1 * self.width)
        };
        brackets.into_iter().take(count).enumerate().map(twig).collect()
    }

    fn right_at(&self, joint: usize) -> Vec3 {
        let along = self.spine[(joint + 1).min(self.spine.len() - 1)] - self.spine[joint.saturating_sub(1)];
        normalize_or_zero(right_of(along))
    }
}

/// Why no bough can lead from a marker to one of its targets, if that is so.
pub fn bough_error(marker: &BoughMarker, target: Vec3) -> Option<String> {
    let length = distance_xz(marker.start, target);
    let rise = (target.y - marker.start.y).abs();
    let (min, max) = BoughMarker::LENGTHS.into_inner();
    if !BoughMarker::LENGTHS.contains(&length) {
        Some(format!("is {length:.1} m long; move its waypoint to between {min} and {max} m from it"))
    } else if rise > length * BoughMarker::MAX_SLOPE {
        let needed = rise / BoughMarker::MAX_SLOPE;
        Some(format!("is too steep to walk on; to climb {rise:.1} m it must be {needed:.1} m long"))
    } else {
        None
    }
}

/// Fails for a style that `ashroot check` rejects, with the field's path and a message.
pub(crate) fn check_bough_style(style: &BoughStyle, seed: Seed) -> Result<(), StyleError> {
    rewrite(style, seed).map(drop)
}

fn rewrite(style: &BoughStyle, seed: Seed) -> Result<Vec<Symbol<f32>>, StyleError> {
    let grammar = Grammar::compile(&style.rules, "bough.rules")?;
    let start = grammar.parse_start(&style.start, "bough.start")?;
    let word = grammar.rewrite(&start, style.generations, &mut seed.derive("growth", 0).rng());
    word.map_err(|message| ("bough.generations".to_owned(), message))
}

/// The points that the turtle passes when it sets out along +Z, and skips every bracket.
fn draw_axis(word: &[Symbol<f32>]) -> Vec<Vec3> {
    let mut turtle = Turtle { joint: 0, forward: Vec3::z(), left: Vec3::x() };
    let mut points = vec![Vec3::zeros()];
    let mut depth = 0;
    for symbol in word {
        let value = symbol.values.first().copied().filter(|value| value.is_finite()).unwrap_or_default();
        match symbol.letter {
            '[' => depth += 1,
            ']' => depth -= 1,
            _ if depth > 0 => {}
            'F' => points.push(points[points.len() - 1] + turtle.forward * value.clamp(0.0, 20.0)),
            letter => turtle.turn(letter, value, Angles::default()),
        }
    }
    points
}

/// How far a line strays from the straight one between its ends, to the right in X and upwards in Y, as shares of that
/// straight line's length.
fn stray_at(points: &[Vec3], fraction: f32) -> Vec3 {
    let last = points.len() - 1;
    let chord = points[last];
    let position = fraction * last as f32;
    let point = points[position as usize].lerp(&points[(position as usize + 1).min(last)], position.fract());
    let stray = (point - chord * fraction) / chord.norm().max(1.0);
    Vec3::new(stray.dot(&normalize_or_zero(right_of(chord))), stray.y, 0.0)
}

/// Scales some offsets down until no two neighbours differ by more than `max_step`.
fn flatten(offsets: &mut [f32], max_step: f32) {
    let greatest = offsets.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(1e-3, f32::max);
    let factor = (max_step / greatest).min(1.0);
    offsets.iter_mut().for_each(|offset| *offset *= factor);
}

fn top_level_brackets(word: &[Symbol<f32>]) -> Vec<&[Symbol<f32>]> {
    let mut opened = Vec::new();
    let mut brackets = Vec::new();
    for (index, symbol) in word.iter().enumerate() {
        if symbol.letter == '[' {
            opened.push(index + 1);
        } else if symbol.letter == ']'
            && let Some(start) = opened.pop()
            && opened.is_empty()
        {
            brackets.push(&word[start..index]);
        }
    }
    brackets
}
