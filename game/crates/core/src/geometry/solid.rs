//! A convex solid, kept as its planes so that every query on it is exact and cheap.

use super::planes::{Plane, Planes};
use crate::math::{Vec3, horizontal, right_of, up};
use parry3d::{math::Vector, transformation::try_convex_hull};
use serde::{Deserialize, Serialize};

/// A face whose normal points up less than this (about 45°) cannot be stood on.
const STEEP: f32 = 0.7;

/// The points on the inner side of all its planes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solid {
    pub planes: Planes,
    pub min: Vec3,
    pub max: Vec3,
}

/// The heights that a solid fills under a level disc.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub bottom: f32,
    pub top: f32,
    pub steep: bool,
}

impl Solid {
    /// The convex hull of an outline, stretched and moved by `place`; none if it encloses nothing or
    /// lies absurdly far away. The faces are found before stretching, as a very thin hull defeats the search.
    pub fn hull(outline: &[Vec3], place: impl Fn(Vec3) -> Vec3) -> Option<Self> {
        let points: Vec<Vec3> = outline.iter().map(|&point| place(point)).collect();
        if points.len() < 4 || !points.iter().flatten().all(|c| c.abs() < 10_000.0) {
            return None;
        }
        let centre = points.iter().sum::<Vec3>() / points.len() as f32;
        let cloud: Vec<_> = outline.iter().map(|p| Vector::new(p.x, p.y, p.z)).collect();
        let (corners, faces) = try_convex_hull(&cloud).ok()?;
        let mut planes: Vec<Plane> = Vec::new();
        for face in faces {
            let [a, b, c] = face.map(|i| place(corners[i as usize].to_array().into()));
            let Some(normal) = (b - a).cross(&(c - a)).try_normalize(1e-7) else { continue };
            // A mirrored outline winds the other way.
            let normal = normal * normal.dot(&(a - centre)).signum();
            // Rounding leaves walls and floors a hair off true.
            let normal = normal.map(|c| if c.abs() < 1e-4 { 0.0 } else { c }).normalize();
            if planes.iter().all(|plane| plane.normal.dot(&normal) < 0.99999) {
                let offset = points.iter().map(|p| normal.dot(p)).fold(f32::MIN, f32::max);
                planes.push(Plane::new(normal, offset));
            }
        }
        let min = points.iter().fold(points[0], |min, p| min.inf(p));
        let max = points.iter().fold(points[0], |max, p| max.sup(p));
        let thick = planes.iter().all(|plane| plane.offset - plane.normal.dot(&centre) > 1e-4);
        (planes.len() >= 4 && thick).then(|| Self { planes: planes.into(), min, max })
    }

    /// A box along the axes, between two opposite corners.
    pub fn block(a: Vec3, b: Vec3) -> Self {
        let (min, max) = (a.inf(&b), a.sup(&b));
        let planes = [Vec3::x(), Vec3::y(), Vec3::z()]
            .into_iter()
            .flat_map(|axis| [Plane::new(axis, axis.dot(&max)), Plane::new(-axis, -axis.dot(&min))]);
        Self { planes: planes.collect::<Vec<_>>().into(), min, max }
    }

    /// An upright eight-sided post.
    pub fn post(foot: Vec3, radius: f32, height: f32) -> Self {
        let reach = Vec3::new(radius, 0.0, radius);
        let block = Self::block(foot - reach, foot + reach + Vec3::y() * height);
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, z)| {
            let normal = Vec3::new(x, 0.0, z).normalize();
            Plane::new(normal, normal.dot(&foot) + radius)
        });
        Self { planes: block.planes.iter().copied().chain(corners).collect::<Vec<_>>().into(), ..block }
    }

    /// An upright solid on a convex outline, whose inside is to the right going round it. None without an area.
    pub fn prism(outline: &[Vec3], bottom: f32, top: f32) -> Option<Self> {
        let min = outline.iter().copied().reduce(|a, b| a.inf(&b))? + up(bottom);
        let max = outline.iter().copied().reduce(|a, b| a.sup(&b))? + up(top);
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let sides = edges.filter_map(|(from, to)| {
            let normal = -right_of(to - from).try_normalize(1e-5)?;
            Some(Plane::new(normal, normal.dot(from)))
        });
        let planes: Vec<Plane> =
            sides.chain([Plane::new(Vec3::y(), top), Plane::new(-Vec3::y(), -bottom)]).collect();
        (planes.len() >= 5).then(|| Self { planes: planes.into(), min, max })
    }

    /// This solid after quarter turns about the vertical, given as `turn`, and then a shift.
    pub fn placed(&self, turn: impl Fn(Vec3) -> Vec3, shift: Vec3) -> Self {
        let planes = self.planes.iter().map(|plane| {
            let normal = turn(plane.normal);
            Plane::new(normal, plane.offset + normal.dot(&shift))
        });
        let (a, b) = (turn(self.min) + shift, turn(self.max) + shift);
        Self { planes: planes.collect::<Vec<_>>().into(), min: a.inf(&b), max: a.sup(&b) }
    }

    /// The least and greatest corner of the box round it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        (self.min, self.max)
    }

    /// The corners of each face, anticlockwise from outside.
    pub fn faces(&self) -> impl Iterator<Item = Vec<Vec3>> {
        let (middle, reach) = ((self.min + self.max) / 2.0, (self.max - self.min).norm());
        self.planes.iter().map(move |&Plane { normal, offset, .. }| {
            let across = normal.cross(&if normal.y.abs() < 0.9 { Vec3::y() } else { Vec3::x() }).normalize();
            let (along, centre) = (normal.cross(&across), middle + normal * (offset - normal.dot(&middle)));
            let square = [across, along, -across, -along].map(|way| centre + way * reach).to_vec();
            self.planes
                .iter()
                .filter(|other| other.normal != normal)
                .fold(square, |face, other| other.clip(&face))
        })
    }

    /// What it fills under a disc round `at`, whatever the height of `at`.
    pub fn column(&self, at: Vec3, radius: f32) -> Option<Column> {
        if self.sides().iter().any(|side| side.depth(at, 0.0, radius) <= 0.0) {
            return None;
        }
        let mut column = Column { bottom: self.min.y, top: self.max.y, steep: false };
        for plane in self.planes.iter() {
            let (depth, rise) = (plane.depth(at, 0.0, radius), plane.normal.y);
            if rise > 0.0 && depth / rise < column.top {
                column.top = depth / rise;
                column.steep = rise < STEEP;
            } else if rise < 0.0 {
                column.bottom = column.bottom.max(depth / rise);
            } else if rise == 0.0 && depth <= 0.0 {
                return None;
            }
        }
        (column.bottom < column.top).then_some(column)
    }

    /// The shortest level move that frees an upright cylinder between two heights, if it overlaps.
    pub fn push_out(&self, at: Vec3, radius: f32, low: f32, high: f32) -> Option<Vec3> {
        self.column(at, radius).filter(|column| column.top > low && column.bottom < high)?;
        let sides = self.sides();
        let exits = self.planes.iter().chain(&sides).filter(|plane| plane.lean > 0.05).map(|plane| {
            let height = if plane.normal.y > 0.0 { low } else { high };
            (plane.depth(at, height, radius) / plane.lean, plane)
        });
        let (distance, plane) = exits.min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(horizontal(plane.normal) / plane.lean * (distance + 1e-3))
    }

    /// The walls of the box round it. They blunt the spikes that widening gives to sharp corners.
    fn sides(&self) -> [Plane; 4] {
        let side = |normal, offset| Plane { normal, offset, lean: 1.0 };
        [
            side(Vec3::x(), self.max.x),
            side(-Vec3::x(), -self.min.x),
            side(Vec3::z(), self.max.z),
            side(-Vec3::z(), -self.min.z),
        ]
    }
}
