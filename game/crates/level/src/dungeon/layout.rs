//! Rooms and the ways between them, before they are furnished. Every generator ends in one of these.

use super::{Cell, Lock, Placement, RoomId, carving::Cutting};
use ashroot_content::{Content, Mouth, RoomKind, RoomTemplate, Side};
use ashroot_core::{math::Vec3, seed::Rng};

/// Metres that a corridor runs straight out from a doorway.
pub(super) const PORCH: f32 = 4.0;

#[derive(Default)]
pub(super) struct Layout {
    /// Columns and rows, if the rooms lie on a grid.
    pub grid_size: Option<[u32; 2]>,
    /// The first is the start.
    pub plots: Vec<Plot>,
    pub passages: Vec<Passage>,
    /// None if the rooms stand wall to wall, with no rock between them.
    pub cutting: Option<Cutting>,
}

/// The rectangle that a room has to itself.
pub(super) struct Plot {
    pub kind: RoomKind,
    pub cell: Option<Cell>,
    pub placement: Placement,
    /// From its middle to its south-east corner.
    pub half: Vec3,
    pub inside: Inside,
}

#[derive(Clone, PartialEq)]
pub(super) enum Inside {
    /// The stem of a scene.
    Scene(String),
    Carved(Outline),
}

/// The plan of a room that is cut from rock.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outline {
    Round,
    Rectangular,
    Irregular,
}

pub(super) struct Passage {
    pub ends: [(RoomId, Mouth); 2],
    /// The middle line of its corridor, from porch to porch. Empty between rooms that touch.
    pub path: Vec<Vec3>,
    pub lock: Lock,
}

/// Which rooms each room is joined to.
pub(super) struct Graph(Vec<Vec<usize>>);

impl Layout {
    /// Makes the last treasure room an altar, unless there is one.
    pub fn consecrate(&mut self) {
        let lacks_one = self.plots.iter().all(|plot| plot.kind != RoomKind::Altar);
        if let Some(plot) = self.plots.iter_mut().rfind(|plot| lacks_one && plot.kind == RoomKind::Treasure) {
            plot.kind = RoomKind::Altar;
        }
    }

    /// Turns a fight into a room of each kind, as long as two are left. Set pieces are taken last.
    pub fn set_aside(&mut self, kinds: impl Iterator<Item = RoomKind>, content: &Content, dice: &mut Rng) {
        let mut fights: Vec<&mut Plot> =
            self.plots.iter_mut().filter(|plot| plot.kind == RoomKind::Combat).collect();
        dice.shuffle(&mut fights);
        fights.sort_by_key(
            |plot| matches!(&plot.inside, Inside::Scene(name) if content.rooms[name].is_set_piece()),
        );
        fights.truncate(fights.len().saturating_sub(2));
        fights.into_iter().zip(kinds).for_each(|(plot, kind)| plot.kind = kind);
    }

    /// One scene by itself, as it was built.
    pub fn single(name: &str, template: &RoomTemplate) -> Self {
        let placement = Placement { origin: Vec3::zeros(), facing: Side::default() };
        Self {
            plots: vec![Plot::of_scene(template.likely_kind(), name, template, placement)],
            ..Self::default()
        }
    }
}

impl Plot {
    pub fn of_scene(kind: RoomKind, name: &str, template: &RoomTemplate, placement: Placement) -> Self {
        let half = placement.facing.turn(template.half()).abs();
        Self { kind, cell: None, placement, half, inside: Inside::Scene(name.to_owned()) }
    }

    pub fn carved(kind: RoomKind, outline: Outline, origin: Vec3, half: Vec3) -> Self {
        let placement = Placement { origin, facing: Side::default() };
        Self { kind, cell: None, placement, half, inside: Inside::Carved(outline) }
    }

    /// Metres from a point to the nearest edge; negative outside.
    pub fn depth_inside(&self, point: Vec3) -> f32 {
        (self.half - (point - self.placement.origin).abs()).xz().min()
    }

    pub fn middle_of(&self, side: Side) -> Mouth {
        Mouth { side, at: self.placement.origin + side.outward().component_mul(&self.half) }
    }
}

pub fn placed(mouth: Mouth, placement: Placement) -> Mouth {
    Mouth { side: mouth.side.turned_by(placement.facing), at: placement.apply(mouth.at) }
}

pub fn porch(mouth: Mouth) -> Vec3 {
    mouth.at + mouth.side.outward() * PORCH
}

impl Passage {
    pub fn new(a: (usize, Mouth), b: (usize, Mouth), path: Vec<Vec3>) -> Self {
        Self { ends: [a, b].map(|(room, mouth)| (RoomId(room), mouth)), path, lock: Lock::None }
    }
}

impl Graph {
    pub fn new(rooms: usize, pairs: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let mut beside = vec![Vec::new(); rooms];
        for [a, b] in pairs {
            beside[a].push(b);
            beside[b].push(a);
        }
        Self(beside)
    }

    pub fn doors(&self, room: usize) -> usize {
        self.0[room].len()
    }

    /// For each room, the fewest doors between it and any of `sources`; 0 if there is no way.
    pub fn distances(&self, sources: &[usize]) -> Vec<u32> {
        let (mut found, mut queue) = (vec![None; self.0.len()], sources.to_vec());
        sources.iter().for_each(|&source| found[source] = Some(0));
        let mut next = 0;
        while let Some(&here) = queue.get(next) {
            next += 1;
            for &there in &self.0[here] {
                if found[there].is_none() {
                    found[there] = found[here].map(|doors| doors + 1);
                    queue.push(there);
                }
            }
        }
        found.into_iter().map(Option::unwrap_or_default).collect()
    }

    /// The kind of each room. Treasure goes to the rooms with the fewest doors, and then the furthest.
    pub fn roles(&self, start: usize, boss: usize, treasures: u32) -> Vec<RoomKind> {
        let (far, mut kinds) = (self.distances(&[start]), vec![RoomKind::Combat; self.0.len()]);
        (kinds[start], kinds[boss]) = (RoomKind::Start, RoomKind::Boss);
        let mut others: Vec<usize> = (0..kinds.len()).filter(|room| ![start, boss].contains(room)).collect();
        others.sort_by_key(|&room| (self.doors(room), std::cmp::Reverse(far[room])));
        // At least half are fights, however small the floor.
        others.truncate((treasures as usize).min(others.len() / 2));
        others.into_iter().for_each(|room| kinds[room] = RoomKind::Treasure);
        kinds
    }
}

/// The nearest even number, so that walls lie on the lattice that rock is cut on.
pub(super) fn even(metres: f32) -> f32 {
    (metres / 2.0).round() * 2.0
}
