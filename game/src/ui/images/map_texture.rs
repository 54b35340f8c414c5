//! What the player has explored of a floor, as one texture with north up. The minimap and the map both show it.

use super::{
    canvas::{Canvas, Point, rgba_texture},
    map_ground::{Ground, GroundGrid, Relief},
};
use crate::{
    mesh::DrawColor,
    ui::widgets::{UiWriter, Widget},
};
use ashroot_content::HIGH_GROUND;
use ashroot_core::math::{Vec3, distance_xz, right_of};
use ashroot_level::{
    dungeon::{Floor, Link, Lock, Room, RoomId},
    space::Tile,
};
use ashroot_sim::{run::PlayerView, world::FogOfWar};
use fyrox::{core::math::Rect, gui::image::ImageMessage, resource::texture::TextureResource};
use std::{sync::Arc, thread::JoinHandle};

const DOOR_COLOR: DrawColor = DrawColor::new(247, 220, 138);
/// A room is drawn this many metres smaller on each side, which leaves a gap between neighbours.
const ROOM_INSET: f32 = 2.5;
/// How far a doorway reaches from its threshold, along the wall and into the room, in metres.
const DOORWAY_HALF_WIDTH: f32 = 3.0;
const DOORWAY_DEPTH: f32 = 3.5;
/// The metres round the known rooms on the map, which leave room for hallways, and how far it zooms in at most.
const KNOWN_MARGIN: f32 = 14.0;
const MIN_KNOWN_HALF_WIDTH: f32 = 70.0;

pub(in crate::ui) struct MapTexture {
    area: MapArea,
    /// The width and the height of the texture.
    pixels: u32,
    texture: TextureResource,
    /// What the texture shows, or will show when the painting thread has finished.
    exploration: Option<Exploration>,
    /// Painting takes too long for a frame, so a thread does it.
    painting_thread: Option<JoinHandle<Vec<u8>>>,
}

/// A square of the world.
#[derive(Clone, Copy)]
pub(in crate::ui) struct MapArea {
    pub center: Vec3,
    /// Metres from the center to an edge.
    pub half_width: f32,
}

/// Everything that the texture depends on, besides the floor and the fog of war.
#[derive(Clone, PartialEq)]
pub(in crate::ui) struct Exploration {
    current_room: RoomId,
    /// Indexed by room id.
    is_visited: Vec<bool>,
    /// Indexed by link id.
    is_open: Vec<bool>,
    /// Roughly where the player is, on a floor that has fog of war.
    position_in_fog: Option<Vec3>,
}

impl MapTexture {
    pub fn new(floor: &Floor) -> Self {
        let (corner, columns, rows) = floor.nav_grid.extent();
        let center = Vec3::new((corner.x + columns / 2) as f32, 0.0, (corner.z + rows / 2) as f32);
        let half_width = (columns.max(rows) / 2 + 6) as f32;
        let pixels = ((half_width * 6.0) as u32).clamp(512, 1024);
        let texture = rgba_texture(pixels, pixels, vec![0; (pixels * pixels * 4) as usize]);
        Self {
            area: MapArea { center, half_width },
            pixels,
            texture,
            exploration: None,
            painting_thread: None,
        }
    }

    /// Fills an image with a part of the map.
    pub fn show(&self, ui: UiWriter, image: Widget, part: MapArea) {
        let center = self.area.world_to_map(part.center).add_scalar(1.0) / 2.0;
        let size = Point::repeat(part.half_width / self.area.half_width);
        ui.set_texture(image, Some(self.texture.clone()));
        ui.send(image, ImageMessage::UvRect(Rect { position: center - size / 2.0, size }));
    }

    /// Whether the texture shows the run as [`Self::update`] last saw it.
    pub fn is_up_to_date(&self) -> bool {
        self.exploration.is_some() && self.painting_thread.is_none()
    }

    pub fn update(&mut self, view: PlayerView) {
        if let Some(thread) = self.painting_thread.take_if(|thread| thread.is_finished())
            && let Ok(bytes) = thread.join()
        {
            self.texture.data_ref().modify().data_mut().copy_from_slice(&bytes);
        }
        if self.painting_thread.is_some() {
            return;
        }
        let exploration = Exploration::new(view);
        if self.exploration.as_ref() != Some(&exploration) {
            let floor = Arc::clone(view.floor());
            let fog = view.world().floor_state.fog.clone();
            let (area, pixels) = (self.area, self.pixels);
            self.exploration = Some(exploration.clone());
            self.painting_thread =
                Some(std::thread::spawn(move || exploration.paint(&floor, &fog, area, pixels).into_rgba()));
        }
    }
}

impl MapArea {
    /// The square round the player and the rooms that they know of.
    pub fn known(view: PlayerView) -> Self {
        let (floor, feet) = (view.floor(), view.player().body.feet);
        let exploration = Exploration::new(view);
        let known = floor.rooms.iter().filter(|room| exploration.knows_room(floor, room));
        let corners =
            known.flat_map(|room| [-1.0, 1.0].map(|sign| room.placement.origin + room.half_size * sign));
        let (min, max) =
            corners.fold((feet, feet), |(min, max), corner| (min.inf(&corner), max.sup(&corner)));
        let half_width = ((max - min).xz().max() / 2.0 + KNOWN_MARGIN).max(MIN_KNOWN_HALF_WIDTH);
        Self { center: (min + max) / 2.0, half_width }
    }

    /// The result runs from -1 to 1 across the square.
    pub fn world_to_map(self, position: Vec3) -> Point {
        (position - self.center).xz() / self.half_width
    }

    pub fn map_to_world(self, point: Point) -> Vec3 {
        self.center + Vec3::new(point.x, 0.0, point.y) * self.half_width
    }
}

impl Exploration {
    pub fn new(view: PlayerView) -> Self {
        let state = &view.world().floor_state;
        let floor = view.floor();
        // Rounding to 3 metres saves painting the map again at every step.
        let rough_position = view.player().body.feet.map(|metres| (metres / 3.0).round() * 3.0);
        Self {
            current_room: view.player().room,
            is_visited: floor.rooms.iter().map(|room| state.has_visited(room.id)).collect(),
            is_open: floor.links.iter().map(|link| state.is_open(link.lock_door.link)).collect(),
            position_in_fog: view.realm().fog_of_war.then_some(rough_position),
        }
    }

    pub fn has_entered(&self, room: RoomId) -> bool {
        room == self.current_room || self.is_visited[room.0]
    }

    /// Whether the player has entered the room, or seen a door to it.
    pub fn knows_room(&self, floor: &Floor, room: &Room) -> bool {
        self.has_entered(room.id) || room.doors.iter().any(|door| self.knows_link(floor.link(door.link)))
    }

    pub fn knows_link(&self, link: &Link) -> bool {
        let can_be_seen = link.lock != Lock::Hidden || self.is_open[link.lock_door.link.0];
        can_be_seen && (self.has_entered(link.a) || self.has_entered(link.b))
    }

    pub fn is_revealed(&self, fog: &FogOfWar, position: Vec3) -> bool {
        self.position_in_fog.is_none() || fog.is_revealed(position)
    }

    fn paint(&self, floor: &Floor, fog: &FogOfWar, area: MapArea, pixels: u32) -> Canvas {
        let size = 2 * area.half_width as usize;
        let corner = area.map_to_world(Point::repeat(-1.0));
        let known_links: Vec<&Link> = floor.links.iter().filter(|link| self.knows_link(link)).collect();
        let positions = (0..size * size)
            .map(|index| corner + Vec3::new((index % size) as f32 + 0.5, 0.0, (index / size) as f32 + 0.5));
        let tiles = positions.map(|position| {
            let ground =
                self.ground_at(floor, position, &known_links).filter(|_| self.is_revealed(fog, position))?;
            Some((
                ground,
                if ground == Ground::Unvisited { Relief::Level } else { relief_at(floor, position) },
            ))
        });
        let mut canvas = GroundGrid { size, tiles: tiles.collect() }.paint(pixels);
        for door in floor.rooms.iter().filter(|room| self.has_entered(room.id)).flat_map(|room| &room.doors) {
            if self.knows_link(floor.link(door.link)) && self.is_revealed(fog, door.position) {
                let along = right_of(door.side.outward()) * (DOORWAY_HALF_WIDTH + 0.5);
                let [from, to] = [-along, along].map(|offset| area.world_to_map(door.position + offset));
                canvas.draw_line(from, to, 1.7 / area.half_width, DOOR_COLOR);
            }
        }
        canvas
    }

    /// A room with a scene has a clean outline, whatever stands in it. A cavern has its real shape once it is seen.
    fn ground_at(&self, floor: &Floor, position: Vec3, known_links: &[&Link]) -> Option<Ground> {
        let has_fog = self.position_in_fog.is_some();
        let is_walkable = relief_at(floor, position) != Relief::NoGround;
        let Some(room) = floor.room_at(position) else {
            let is_known = is_walkable && (has_fog || known_links.iter().any(|link| link.contains(position)));
            return is_known.then_some(Ground::Corridor);
        };
        let ground = match self.has_entered(room.id) {
            true if room.id == self.current_room => Ground::Current,
            true => Ground::Visited,
            false if has_fog || self.knows_room(floor, room) => Ground::Unvisited,
            false => return None,
        };
        let is_in_doorway = room.doors.iter().any(|door| {
            let offset = position - door.position;
            distance_xz(position, door.position) < DOORWAY_DEPTH + DOORWAY_HALF_WIDTH
                && offset.dot(&right_of(door.side.outward())).abs() < DOORWAY_HALF_WIDTH
                && (has_fog || self.knows_link(floor.link(door.link)))
        });
        let is_inside = if room.scene.is_none() && (has_fog || ground != Ground::Unvisited) {
            is_walkable
        } else {
            room.distance_inside(position) > ROOM_INSET || is_in_doorway
        };
        is_inside.then_some(ground)
    }
}

fn relief_at(floor: &Floor, position: Vec3) -> Relief {
    let levels = floor.nav_grid.levels(Tile::at(position));
    match levels.iter().rfind(|node| !node.is_pit()) {
        Some(highest) if highest.position.y >= HIGH_GROUND => Relief::High,
        Some(_) => Relief::Level,
        None => Relief::NoGround,
    }
}
