//! The outline of a room, seen from above: a rectangle or an L.

use super::room_template::Side;
use ashroot_core::math::Vec3;

/// An outline that is centered on the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    /// The vector from the center to the south-east corner.
    pub half_size: Vec3,
    /// Whether the south-east quarter is left out.
    pub is_l_shaped: bool,
}

/// One straight piece of an outline.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The side that it faces.
    pub side: Side,
    pub middle: Vec3,
    pub half_length: f32,
}

impl Outline {
    /// Metres from a point to the nearest edge. The distance is negative outside.
    #[inline]
    pub fn distance_inside(self, point: Vec3) -> f32 {
        let in_rectangle = (self.half_size - point.abs()).xz().min();
        if self.is_l_shaped { in_rectangle.min(-point.xz().min()) } else { in_rectangle }
    }

    pub fn edges(self) -> Vec<Edge> {
        let [x, z] = [self.half_size.x, self.half_size.z];
        let edge = |side, x, z, half_length| Edge { side, middle: Vec3::new(x, 0.0, z), half_length };
        let [north, west] = [edge(Side::North, 0.0, -z, x), edge(Side::West, -x, 0.0, z)];
        if !self.is_l_shaped {
            return vec![edge(Side::South, 0.0, z, x), edge(Side::East, x, 0.0, z), north, west];
        }
        vec![
            edge(Side::South, -x / 2.0, z, x / 2.0),
            edge(Side::South, x / 2.0, 0.0, x / 2.0),
            edge(Side::East, x, -z / 2.0, z / 2.0),
            edge(Side::East, 0.0, z / 2.0, z / 2.0),
            north,
            west,
        ]
    }
}

impl Edge {
    /// The point so many metres along the edge from its middle.
    pub fn point(self, offset: f32) -> Vec3 {
        self.middle + self.side.rotate(Vec3::x()) * offset
    }

    /// The metres along the edge from its middle at which a point lies.
    pub fn offset_of(self, point: Vec3) -> f32 {
        self.side.rotate(Vec3::x()).dot(&(point - self.middle))
    }

    /// The offset of the middle of each metre of the edge.
    pub fn metres(self) -> impl Iterator<Item = f32> {
        (0..(self.half_length * 2.0) as u32).map(move |metre| metre as f32 + 0.5 - self.half_length)
    }
}
