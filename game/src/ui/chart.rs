//! What the player knows of a floor, as one picture with north up. The minimap and the map both show it.

use super::canvas::{Canvas, Point, texture};
use crate::mesh::Tint;
use ashroot_sim::{
    dungeon::{Floor, Lock, Room, RoomId, RoomKind},
    loot::{CacheKind, Item, ItemEffect, Price, Ware},
    math::{Vec3, apart},
    run::{Fog, Run},
    space::{Reach, Tile},
};
use fyrox::resource::texture::TextureResource;
use std::{sync::Arc, thread::JoinHandle};

const PALE: Tint = Tint::new(240, 236, 220);
const GOLD: Tint = Tint::new(250, 208, 84);
const RED: Tint = Tint::new(255, 60, 110);
const BLUE: Tint = Tint::new(130, 220, 255);
const GREEN: Tint = Tint::new(120, 230, 130);
const DARK: Tint = Tint::new(14, 18, 22);

pub(super) struct Chart {
    pub frame: Frame,
    pub texture: TextureResource,
    painted: Option<Known>,
    /// Painting takes too long for a frame.
    painter: Option<JoinHandle<Vec<u8>>>,
}

/// The square of the world that is pictured.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    middle: Vec3,
    /// Metres from the middle to an edge.
    pub reach: f32,
    pixels: u32,
}

/// All that the picture depends on, the fog aside.
#[derive(Clone, PartialEq)]
struct Known {
    here: RoomId,
    /// By room id.
    visited: Vec<bool>,
    /// By link id.
    open: Vec<bool>,
    marks: Vec<(Mark, Vec3)>,
    /// About where the player is, under fog of war.
    lantern: Option<Vec3>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Key,
    Rune,
    Healing,
    Weapon,
    Item,
    Chest,
    Exit,
}

impl Chart {
    pub fn new(floor: &Floor) -> Self {
        let (corner, columns, rows) = floor.ground.extent();
        let middle =
            Vec3::new(corner.x as f32 + columns as f32 / 2.0, 0.0, corner.z as f32 + rows as f32 / 2.0);
        let reach = columns.max(rows) as f32 / 2.0 + 4.0;
        let pixels = ((reach * 5.0) as u32).clamp(256, 768);
        let texture = texture(pixels, pixels, vec![0; (pixels * pixels * 4) as usize]);
        Self { frame: Frame { middle, reach, pixels }, texture, painted: None, painter: None }
    }

    /// Whether the picture shows the run as it was last given.
    pub fn is_current(&self) -> bool {
        self.painted.is_some() && self.painter.is_none()
    }

    pub fn update(&mut self, run: &Run) {
        if let Some(Ok(bytes)) = self.painter.take_if(|painter| painter.is_finished()).map(JoinHandle::join) {
            self.texture.data_ref().modify().data_mut().copy_from_slice(&bytes);
        }
        let Some(known) = self.painter.is_none().then(|| Known::of(run)) else { return };
        if self.painted.as_ref() != Some(&known) {
            let (floor, fog, frame) = (Arc::clone(run.floor()), run.state().fog.clone(), self.frame);
            self.painted = Some(known.clone());
            self.painter = Some(std::thread::spawn(move || known.paint(&floor, &fog, frame).into_bytes()));
        }
    }
}

impl Frame {
    /// From -1 to 1 across the picture.
    pub fn place(self, at: Vec3) -> Point {
        (at - self.middle).xz() / self.reach
    }

    pub fn world(self, point: Point) -> Vec3 {
        self.middle + Vec3::new(point.x, 0.0, point.y) * self.reach
    }
}

impl Known {
    fn of(run: &Run) -> Self {
        let (state, floor) = (run.state(), run.floor());
        let lying = state.pickups.iter().filter(|pickup| !pickup.is_drop);
        let free = state.pedestals.iter().filter(|stand| stand.price == Price::Free);
        let items = lying
            .filter_map(|pickup| Some((Mark::of_item(&pickup.item, run)?, pickup.at)))
            .chain(free.filter_map(|stand| Some((Mark::of_ware(stand.ware.as_ref()?)?, stand.at))));
        let shut = floor
            .caches()
            .zip(&state.opened)
            .filter(|((_, cache), opened)| cache.kind == CacheKind::Chest && !**opened);
        let exit = (floor.exit.is_stairs || state.portal.is_some()).then_some((Mark::Exit, floor.exit.at));
        let marks = items.chain(shut.map(|((_, chest), _)| (Mark::Chest, chest.at))).chain(exit);
        Self {
            here: state.room,
            visited: floor.rooms.iter().map(|room| state.has_visited(room.id)).collect(),
            open: floor.links.iter().map(|link| state.is_open(link.guarded.link)).collect(),
            marks: marks
                .filter(|mark| floor.room_at(mark.1).is_some_and(|room| state.has_visited(room.id)))
                .collect(),
            lantern: run
                .realm()
                .fog_of_war
                .then(|| state.player.body.feet.map(|metres| (metres / 3.0).round() * 3.0)),
        }
    }

    /// Whether it has been visited, or a door to it seen.
    fn knows(&self, floor: &Floor, room: &Room) -> bool {
        let is_plain = |link| floor.link(link).lock != Lock::Hidden || self.open[link.0];
        let is_adjacent = room.doors.iter().any(|door| self.visited[door.to.0] && is_plain(door.link));
        room.id == self.here || self.visited[room.id.0] || is_adjacent
    }

    fn paint(&self, floor: &Floor, fog: &Fog, frame: Frame) -> Canvas {
        let (mut canvas, metre) = (Canvas::new(frame.pixels), 1.0 / frame.reach);
        let rooms: Vec<&Room> = floor.rooms.iter().filter(|room| self.knows(floor, room)).collect();
        let ways: Vec<_> =
            floor.links.iter().filter(|link| self.visited[link.a.0] || self.visited[link.b.0]).collect();
        let is_lit = |at: Vec3| self.lantern.is_none() || fog.is_lifted(at);
        let (corner, columns, rows) = floor.ground.extent();
        for tile in (0..columns * rows).map(|n| Tile { x: corner.x + n % columns, z: corner.z + n / columns })
        {
            let at = floor.ground.footing(tile);
            let tint = match (self.lantern, floor.room_at(at)) {
                (Some(_), _) if floor.ground.reach(tile) == Reach::Never || !is_lit(at) => continue,
                (Some(lantern), _) => Tint::new(92, 100, 106)
                    .mixed(PALE, (Fog::REACH - apart(at, lantern)).clamp(0.0, 3.0) / 4.0),
                // Of a room that has not been entered, only the outline is known.
                (None, Some(room)) if !rooms.iter().any(|known| known.id == room.id) => continue,
                (None, Some(room)) if !self.visited[room.id.0] && room.id != self.here => {
                    if room.depth_inside(at) < 1.0 {
                        continue;
                    } else if room.depth_inside(at) < 2.0 {
                        Tint::new(150, 158, 156)
                    } else {
                        Tint::new(30, 38, 44)
                    }
                }
                _ if floor.ground.reach(tile) == Reach::Never => continue,
                (None, Some(room)) if room.id == self.here => Tint::new(176, 190, 180),
                (None, Some(_)) => Tint::new(104, 128, 124),
                (None, None) if ways.iter().any(|link| link.passes(at)) => Tint::new(116, 136, 136),
                (None, None) => continue,
            };
            let tint = tint.shaded(1.0 + at.y.clamp(0.0, 2.0) * 0.12);
            canvas
                .wash(frame.place(at), metre / 2.0, tint, |offset| f32::from(offset.amax() <= metre * 0.51));
        }
        for link in ways.iter().filter(|link| !self.open[link.guarded.link.0] && link.lock != Lock::Hidden) {
            let (at, along) = (link.guarded.at, link.guarded.side.turn(Vec3::x()) * 3.0);
            let (tint, width, shifts) =
                if link.lock == Lock::Key { (GOLD, 2.5, &[0.0][..]) } else { (RED, 1.5, &[-1.5, 1.5][..]) };
            for at in
                shifts.iter().filter(|_| is_lit(at)).map(|shift| at + link.guarded.side.outward() * *shift)
            {
                canvas.line(frame.place(at - along), frame.place(at + along), width * metre, tint);
            }
        }
        for room in
            rooms.iter().filter(|room| is_lit(room.centre) || room.doors.iter().any(|door| is_lit(door.at)))
        {
            sign(&mut canvas, room.kind, frame.place(room.placement.origin), metre);
        }
        self.marks.iter().for_each(|&(mark, at)| mark.paint(&mut canvas, frame.place(at), metre));
        canvas
    }
}

/// Fills a shape whose distances are in metres, over a dark rim.
fn stamp(canvas: &mut Canvas, at: Point, metre: f32, tint: Tint, distance: impl Fn(Point) -> f32) {
    for (tint, rim) in [(DARK, 1.0), (tint, 0.0)] {
        canvas.fill(at, 9.0 * metre, tint, |offset| (distance(offset / metre) - rim) * metre);
    }
}

fn sign(canvas: &mut Canvas, kind: RoomKind, at: Point, metre: f32) {
    match kind {
        RoomKind::Treasure | RoomKind::Secret => {
            stamp(canvas, at, metre, GOLD, |p| (p.x.abs() + p.y.abs() - 5.0) * 0.7)
        }
        RoomKind::Boss => {
            stamp(canvas, at, metre, RED, |p| ((p.x.abs() - p.y.abs()).abs() * 0.7 - 1.3).max(p.norm() - 6.0))
        }
        RoomKind::Altar => stamp(canvas, at, metre, PALE, |p| (p.x.abs() * 0.87 + p.y * 0.5).max(-p.y) - 2.6),
        RoomKind::Shop => stamp(canvas, at, metre, GREEN, |p| (p.amax() - 3.4).abs() - 1.1),
        RoomKind::Challenge => {
            stamp(canvas, at, metre, BLUE, |p| (p.norm() - 4.0 - 1.8 * (5.0 * p.x.atan2(-p.y)).cos()) * 0.7)
        }
        _ => {}
    }
}

impl Mark {
    fn of_item(item: &Item, run: &Run) -> Option<Self> {
        Some(match item {
            Item::Key => Self::Key,
            Item::Rune => Self::Rune,
            _ => match run.content().items.get(item.name())?.effect {
                ItemEffect::Heal(_) => Self::Healing,
                _ => Self::Item,
            },
        })
    }

    fn of_ware(ware: &Ware) -> Option<Self> {
        match ware {
            Ware::Health(_) => Some(Self::Healing),
            Ware::Weapon(_) => Some(Self::Weapon),
            Ware::Companion(_) => Some(Self::Item),
            _ => None,
        }
    }

    fn paint(self, canvas: &mut Canvas, at: Point, metre: f32) {
        match self {
            Self::Key => stamp(canvas, at, metre, GOLD, |p| {
                ((p - Point::new(0.0, -2.0)).norm() - 2.2).min((p.x.abs() - 0.8).max(p.y.abs() - 4.5))
            }),
            Self::Rune => stamp(canvas, at, metre, BLUE, |p| (p.x.abs() * 1.8 + p.y.abs() - 5.0) * 0.5),
            Self::Healing => stamp(canvas, at, metre, GREEN, |p| (p.abs().min() - 0.7).max(p.amax() - 2.2)),
            Self::Weapon => {
                stamp(canvas, at, metre, BLUE, |p| (p.amax() - 2.4).max((p.x + 1.0).min(1.0 - p.y)))
            }
            Self::Item => stamp(canvas, at, metre, PALE, |p| p.norm() - 1.3),
            Self::Chest => stamp(canvas, at, metre, GOLD, |p| (p.x.abs() - 2.2).max(p.y.abs() - 1.4)),
            Self::Exit => stamp(canvas, at, metre, BLUE, |p| (p.norm() - 3.6).abs() - 1.0),
        }
    }
}
