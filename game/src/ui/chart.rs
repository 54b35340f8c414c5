//! What the player knows of a floor, as one picture with north up. The minimap and the map both show it.

use super::{
    canvas::{Canvas, Point, texture},
    signs::{PALE, Sign},
};
use crate::mesh::Tint;
use ashroot_sim::{
    dungeon::{Floor, Lock, Room, RoomId, RoomKind},
    loot::{ContainerKind, Item, ItemEffect, Price, Offer},
    math::{Vec3, distance_xz},
    run::{FogOfWar, Run},
    space::{Reach, Tile},
};
use fyrox::resource::texture::TextureResource;
use std::{sync::Arc, thread::JoinHandle};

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
    /// By room id: whether the player has seen that nothing is left on its stands.
    emptied: Vec<bool>,
    /// By link id.
    open: Vec<bool>,
    marks: Vec<(Sign, Vec3)>,
    /// About where the player is, under fog of war.
    lantern: Option<Vec3>,
}

impl Chart {
    pub fn new(floor: &Floor) -> Self {
        let (corner, columns, rows) = floor.nav_grid.extent();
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
            let (floor, fog, frame) = (Arc::clone(run.floor()), run.world().fog.clone(), self.frame);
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
        let (state, floor) = (run.world(), run.floor());
        let lying = state.pickups.iter().filter(|pickup| !pickup.is_drop);
        let free = state.pedestals.iter().filter(|stand| stand.price == Price::Free);
        let items = lying
            .filter_map(|pickup| Some((Sign::of_item(&pickup.item, run)?, pickup.position)))
            .chain(free.filter_map(|stand| Some((Sign::of_ware(stand.offer.as_ref()?)?, stand.position))));
        let shut = floor
            .containers()
            .zip(&state.opened)
            .filter(|((_, cache), opened)| cache.kind == ContainerKind::Chest && !**opened);
        let exit = (floor.exit.is_stairs || state.portal.is_some()).then_some((Sign::Exit, floor.exit.position));
        let marks = items.chain(shut.map(|((_, chest), _)| (Sign::Chest, chest.position))).chain(exit);
        let is_emptied = |room: &Room| {
            let mut stands = state.pedestals.iter().filter(|stand| stand.room == room.id);
            room.kind != RoomKind::Boss
                && state.has_visited(room.id)
                && stands.all(|stand| stand.offer.is_none())
        };
        Self {
            here: state.room,
            emptied: floor.rooms.iter().map(is_emptied).collect(),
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

    fn paint(&self, floor: &Floor, fog: &FogOfWar, frame: Frame) -> Canvas {
        let (mut canvas, metre) = (Canvas::new(frame.pixels), 1.0 / frame.reach);
        let rooms: Vec<&Room> = floor.rooms.iter().filter(|room| self.knows(floor, room)).collect();
        let ways: Vec<_> =
            floor.links.iter().filter(|link| self.visited[link.a.0] || self.visited[link.b.0]).collect();
        let is_lit = |at: Vec3| self.lantern.is_none() || fog.is_revealed(at);
        let (corner, columns, rows) = floor.nav_grid.extent();
        for tile in (0..columns * rows).map(|n| Tile { x: corner.x + n % columns, z: corner.z + n / columns })
        {
            let at = floor.nav_grid.footing(tile);
            let tint = match (self.lantern, floor.room_at(at)) {
                (Some(_), _) if floor.nav_grid.reach(tile) == Reach::Never || !is_lit(at) => continue,
                (Some(lantern), _) => Tint::new(92, 100, 106)
                    .mixed(PALE, (FogOfWar::REVEAL_RADIUS - distance_xz(at, lantern)).clamp(0.0, 3.0) / 4.0),
                // Of a room that has not been entered, only the outline is known.
                (None, Some(room)) if !rooms.iter().any(|known| known.id == room.id) => continue,
                (None, Some(room)) if !self.visited[room.id.0] && room.id != self.here => {
                    if room.distance_inside(at) < 1.0 {
                        continue;
                    } else if room.distance_inside(at) < 2.0 {
                        Tint::new(150, 158, 156)
                    } else {
                        Tint::new(30, 38, 44)
                    }
                }
                _ if floor.nav_grid.reach(tile) == Reach::Never => continue,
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
            let (door, sign) = (&link.guarded, if link.lock == Lock::Key { Sign::Lock } else { Sign::Seal });
            if is_lit(door.position) {
                sign.paint(&mut canvas, frame.place(door.position), metre, door.side.outward().x.abs() > 0.5);
            }
        }
        for room in
            rooms.iter().filter(|room| is_lit(room.center) || room.doors.iter().any(|door| is_lit(door.position)))
        {
            if let Some(sign) = Sign::of_room(room.kind).filter(|_| !self.emptied[room.id.0]) {
                sign.paint(&mut canvas, frame.place(room.placement.origin), metre, false);
            }
        }
        self.marks.iter().for_each(|&(mark, at)| mark.paint(&mut canvas, frame.place(at), metre, false));
        canvas
    }
}

impl Sign {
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

    fn of_ware(ware: &Offer) -> Option<Self> {
        match ware {
            Offer::Health(_) => Some(Self::Healing),
            Offer::Weapon(_) => Some(Self::Weapon),
            Offer::Companion(_) => Some(Self::Item),
            _ => None,
        }
    }
}
