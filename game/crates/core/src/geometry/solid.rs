//! A convex solid, kept as its planes so that every query on it is exact and cheap.

use super::planes::{Plane, Planes};
use crate::math::{Isometry, Vec3, horizontal, right_of, up};
use parry3d::{math::Vector, transformation::try_convex_hull};
use serde::{Deserialize, Serialize};

/// A face whose normal points up less than this (about 45°) cannot be stood on.
const MIN_WALKABLE_NORMAL_Y: f32 = 0.7;
/// A hull is refused if any of its coordinates is this many metres from the origin.
const MAX_COORDINATE: f32 = 10_000.0;

/// A hull's slanted planes are rounded to so many steps in a metre. That moves them by a millimetre or two, and halves
/// their size in a save, which is mostly planes.
const HULL_STEPS: f32 = 4096.0;

/// A convex solid: the points that are behind all of its planes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solid {
    pub planes: Planes,
    /// The lowest corner of the bounding box.
    pub min: Vec3,
    /// The highest corner of the bounding box.
    pub max: Vec3,
}

/// The range of heights that a solid fills under a horizontal disc.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub bottom: f32,
    pub top: f32,
    /// Whether the top is too steep to stand on.
    pub steep: bool,
}

impl Solid {
    /// The convex hull of some vertices, stretched and moved by `transform`. `None` if it encloses nothing or
    /// lies absurdly far away.
    pub fn hull(vertices: &[Vec3], transform: impl Fn(Vec3) -> Vec3) -> Option<Self> {
        let points: Vec<Vec3> = vertices.iter().map(|&vertex| transform(vertex)).collect();
        if points.len() < 4 || !points.iter().flatten().all(|coordinate| coordinate.abs() < MAX_COORDINATE) {
            return None;
        }
        let center = points.iter().sum::<Vec3>() / points.len() as f32;
        // The faces are found before stretching, because the search fails on a very thin hull.
        let unstretched: Vec<_> =
            vertices.iter().map(|vertex| Vector::new(vertex.x, vertex.y, vertex.z)).collect();
        let (corners, faces) = try_convex_hull(&unstretched).ok()?;
        let mut planes: Vec<Plane> = Vec::new();
        for face in faces {
            let [a, b, c] = face.map(|index| transform(corners[index as usize].to_array().into()));
            let Some(normal) = (b - a).cross(&(c - a)).try_normalize(1e-7) else { continue };
            // A mirrored face winds the other way, so the normal is turned to point outwards.
            let normal = normal * normal.dot(&(a - center)).signum();
            let normal = snap_to_axes(normal).map(|component| (component * HULL_STEPS).round() / HULL_STEPS);
            let is_new = planes.iter().all(|plane| (plane.normal - normal).norm() > 0.0045);
            if is_new {
                let offset = points.iter().map(|point| normal.dot(point)).fold(f32::MIN, f32::max);
                let is_along_axis = normal.amax() == 1.0;
                planes.push(Plane::new(
                    normal,
                    if is_along_axis { offset } else { (offset * HULL_STEPS).ceil() / HULL_STEPS },
                ));
            }
        }
        let min = points.iter().fold(points[0], |min, point| min.inf(point));
        let max = points.iter().fold(points[0], |max, point| max.sup(point));
        let has_thickness = planes.iter().all(|plane| plane.offset - plane.normal.dot(&center) > 1e-4);
        (planes.len() >= 4 && has_thickness).then(|| Self { planes: planes.into(), min, max })
    }

    /// An axis-aligned box between two opposite corners.
    pub fn block(a: Vec3, b: Vec3) -> Self {
        let min = a.inf(&b);
        let max = a.sup(&b);
        let planes = [Vec3::x(), Vec3::y(), Vec3::z()]
            .into_iter()
            .flat_map(|axis| [Plane::new(axis, axis.dot(&max)), Plane::new(-axis, -axis.dot(&min))]);
        Self { planes: planes.collect::<Vec<_>>().into(), min, max }
    }

    /// An upright eight-sided post. `base` is the middle of its bottom face.
    pub fn post(base: Vec3, radius: f32, height: f32) -> Self {
        let half_size = Vec3::new(radius, 0.0, radius);
        let block = Self::block(base - half_size, base + half_size + Vec3::y() * height);
        let diagonals = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, z)| {
            let normal = Vec3::new(x, 0.0, z).normalize();
            Plane::new(normal, normal.dot(&base) + radius)
        });
        Self { planes: block.planes.iter().copied().chain(diagonals).collect::<Vec<_>>().into(), ..block }
    }

    /// An upright solid on a convex outline. The inside is to the right when going round the outline. `None`
    /// if the outline has no area.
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

    /// An upright solid whose top is a triangle, which may slope. The corners go round as those of a
    /// [`prism`](Self::prism) do.
    pub fn under_triangle(corners: [Vec3; 3], bottom: f32) -> Option<Self> {
        let [a, b, c] = corners;
        let prism = Self::prism(&corners.map(horizontal), bottom, a.y.max(b.y).max(c.y))?;
        let normal = (b - a).cross(&(c - a)).try_normalize(1e-7)?;
        let normal = normal * normal.y.signum();
        let sides_and_bottom = prism.planes.iter().copied().filter(|plane| plane.normal.y <= 0.0);
        let planes: Vec<Plane> = sides_and_bottom.chain([Plane::new(normal, normal.dot(&a))]).collect();
        Some(Self { planes: planes.into(), ..prism })
    }

    /// This solid after any rotation and move. Its bounding box may be larger than it need be.
    pub fn transformed(&self, transform: &Isometry) -> Self {
        let planes = self.planes.iter().map(|plane| {
            let normal = snap_to_axes(transform.rotation * plane.normal);
            let on_plane = transform.rotation * (plane.normal * plane.offset) + transform.translation.vector;
            Plane::new(normal, normal.dot(&on_plane))
        });
        let center = transform.rotation * ((self.min + self.max) / 2.0) + transform.translation.vector;
        let half_size =
            transform.rotation.to_rotation_matrix().matrix().abs() * ((self.max - self.min) / 2.0);
        Self { planes: planes.collect::<Vec<_>>().into(), min: center - half_size, max: center + half_size }
    }

    /// This solid, rotated and then moved. `rotate` has to be a whole number of quarter turns about the vertical.
    pub fn placed(&self, rotate: impl Fn(Vec3) -> Vec3, translation: Vec3) -> Self {
        let planes = self.planes.iter().map(|plane| {
            let normal = rotate(plane.normal);
            Plane::new(normal, plane.offset + normal.dot(&translation))
        });
        let corner = rotate(self.min) + translation;
        let opposite = rotate(self.max) + translation;
        Self {
            planes: planes.collect::<Vec<_>>().into(),
            min: corner.inf(&opposite),
            max: corner.sup(&opposite),
        }
    }

    /// The lowest and the highest corner of the bounding box.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        (self.min, self.max)
    }

    /// Whether a point is inside, or no more than `margin` metres beyond any face.
    pub fn contains(&self, point: Vec3, margin: f32) -> bool {
        self.planes.iter().all(|plane| plane.normal.dot(&point) - plane.offset <= margin)
    }

    /// The corners of each face, anticlockwise when seen from outside.
    pub fn faces(&self) -> impl Iterator<Item = Vec<Vec3>> {
        let center = (self.min + self.max) / 2.0;
        let diagonal = (self.max - self.min).norm();
        // Each face starts as a large square on its plane, which the other planes then cut down.
        self.planes.iter().map(move |&Plane { normal, offset, .. }| {
            let other_axis = if normal.y.abs() < 0.9 { Vec3::y() } else { Vec3::x() };
            let across = normal.cross(&other_axis).normalize();
            let along = normal.cross(&across);
            let face_center = center + normal * (offset - normal.dot(&center));
            let square = [across, along, -across, -along].map(|direction| face_center + direction * diagonal);
            self.planes
                .iter()
                .filter(|other| other.normal != normal)
                .fold(square.to_vec(), |face, other| other.clip(&face))
        })
    }

    /// The heights that this solid fills under a disc round `position`. The height of `position` is ignored.
    #[inline]
    pub fn column(&self, position: Vec3, radius: f32) -> Option<Column> {
        if self.bounding_walls().iter().any(|wall| wall.depth(position, 0.0, radius) <= 0.0) {
            return None;
        }
        let mut column = Column { bottom: self.min.y, top: self.max.y, steep: false };
        for plane in self.planes.iter() {
            let depth = plane.depth(position, 0.0, radius);
            let normal_y = plane.normal.y;
            if normal_y > 0.0 && depth / normal_y < column.top {
                column.top = depth / normal_y;
                column.steep = normal_y < MIN_WALKABLE_NORMAL_Y;
            } else if normal_y < 0.0 {
                column.bottom = column.bottom.max(depth / normal_y);
            } else if normal_y == 0.0 && depth <= 0.0 {
                return None;
            }
        }
        (column.bottom < column.top).then_some(column)
    }

    /// The shortest horizontal move that takes an upright cylinder out of this solid. `None` if they do not
    /// overlap. The cylinder reaches from the height `bottom` to the height `top`.
    #[inline]
    pub fn push_out(&self, position: Vec3, radius: f32, bottom: f32, top: f32) -> Option<Vec3> {
        self.column(position, radius).filter(|column| column.top > bottom && column.bottom < top)?;
        let walls = self.bounding_walls();
        let exits =
            self.planes.iter().chain(&walls).filter(|plane| plane.normal_length_xz > 0.05).map(|plane| {
                let height = if plane.normal.y > 0.0 { bottom } else { top };
                (plane.depth(position, height, radius) / plane.normal_length_xz, plane)
            });
        let (distance, plane) = exits.min_by(|(a, _), (b, _)| a.total_cmp(b))?;
        Some(horizontal(plane.normal) / plane.normal_length_xz * (distance + 1e-3))
    }

    /// The four upright sides of the bounding box. Widening a solid by a radius draws its sharp corners out into
    /// long spikes, and these planes cut them off.
    #[inline]
    fn bounding_walls(&self) -> [Plane; 4] {
        let wall = |normal, offset| Plane { normal, offset, normal_length_xz: 1.0 };
        [
            wall(Vec3::x(), self.max.x),
            wall(-Vec3::x(), -self.min.x),
            wall(Vec3::z(), self.max.z),
            wall(-Vec3::z(), -self.min.z),
        ]
    }
}

/// Rounding tilts walls and floors very slightly, so the tiny components of a normal are made zero.
fn snap_to_axes(normal: Vec3) -> Vec3 {
    normal.map(|component| if component.abs() < 1e-4 { 0.0 } else { component }).normalize()
}
