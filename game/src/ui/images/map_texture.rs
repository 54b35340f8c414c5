//! What the player has explored of a floor, as one texture with north up. The minimap and the map both show it.

use super::{
    canvas::{Canvas, Point, rgba_texture},
    map_symbols::{MapSymbol, PALE},
};
use crate::mesh::DrawColor;
use ashroot_content::RoomKind;
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_level::{
    dungeon::{Floor, Link, Lock, Room, RoomId},
    loot::{ContainerKind, Price},
    space::{Reachability, Tile},
};
use ashroot_sim::{
    run::{PlayerView, Run},
    world::FogOfWar,
};
use fyrox::resource::texture::TextureResource;
use std::{sync::Arc, thread::JoinHandle};

const CURRENT_ROOM_COLOR: DrawColor = DrawColor::new(176, 190, 180);
const VISITED_ROOM_COLOR: DrawColor = DrawColor::new(104, 128, 124);
const UNVISITED_ROOM_COLOR: DrawColor = DrawColor::new(30, 38, 44);
const UNVISITED_OUTLINE_COLOR: DrawColor = DrawColor::new(150, 158, 156);
const CORRIDOR_COLOR: DrawColor = DrawColor::new(116, 136, 136);
/// Under fog of war, all ground that has been seen has this color. It is lighter near the player.
const REVEALED_COLOR: DrawColor = DrawColor::new(92, 100, 106);

pub(in crate::ui) struct MapTexture {
    pub area: MapArea,
    pub texture: TextureResource,
    /// What the texture shows, or will show when the painting thread has finished.
    exploration: Option<Exploration>,
    /// Painting takes too long for a frame, so a thread does it.
    painting_thread: Option<JoinHandle<Vec<u8>>>,
}

/// The square of the world that the texture shows.
#[derive(Clone, Copy)]
pub(in crate::ui) struct MapArea {
    center: Vec3,
    /// Metres from the center to an edge.
    pub half_width: f32,
    pixels: u32,
}

/// Everything that the texture depends on, besides the floor and the fog of war.
#[derive(Clone, PartialEq)]
struct Exploration {
    current_room: RoomId,
    /// Indexed by room id.
    is_visited: Vec<bool>,
    /// Indexed by room id: whether the player has seen that nothing is left on the room's pedestals.
    is_looted: Vec<bool>,
    /// Indexed by link id.
    is_open: Vec<bool>,
    symbols: Vec<(MapSymbol, Vec3)>,
    /// Roughly where the player is, on a floor that has fog of war.
    position_in_fog: Option<Vec3>,
}

impl MapTexture {
    pub fn new(floor: &Floor) -> Self {
        let (corner, columns, rows) = floor.nav_grid.extent();
        let center =
            Vec3::new(corner.x as f32 + columns as f32 / 2.0, 0.0, corner.z as f32 + rows as f32 / 2.0);
        let half_width = columns.max(rows) as f32 / 2.0 + 4.0;
        let pixels = ((half_width * 5.0) as u32).clamp(256, 768);
        let texture = rgba_texture(pixels, pixels, vec![0; (pixels * pixels * 4) as usize]);
        Self {
            area: MapArea { center, half_width, pixels },
            texture,
            exploration: None,
            painting_thread: None,
        }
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
            let area = self.area;
            self.exploration = Some(exploration.clone());
            self.painting_thread =
                Some(std::thread::spawn(move || exploration.paint(&floor, &fog, area).into_rgba()));
        }
    }
}

impl MapArea {
    /// The result runs from -1 to 1 across the texture.
    pub fn world_to_map(self, position: Vec3) -> Point {
        (position - self.center).xz() / self.half_width
    }

    pub fn map_to_world(self, point: Point) -> Vec3 {
        self.center + Vec3::new(point.x, 0.0, point.y) * self.half_width
    }
}

impl Exploration {
    fn new(view: PlayerView) -> Self {
        let world = view.world();
        let floor = view.floor();
        let is_looted = |room: &Room| {
            let mut pedestals = world.loot.pedestals.iter().filter(|pedestal| pedestal.room == room.id);
            room.kind != RoomKind::Boss
                && world.floor_state.has_visited(room.id)
                && pedestals.all(|pedestal| pedestal.offer.is_none())
        };
        // Rounding to 3 metres saves painting the map again at every step.
        let rough_position = view.player().body.feet.map(|metres| (metres / 3.0).round() * 3.0);
        Self {
            current_room: view.player().room,
            is_visited: floor.rooms.iter().map(|room| world.floor_state.has_visited(room.id)).collect(),
            is_looted: floor.rooms.iter().map(is_looted).collect(),
            is_open: floor.links.iter().map(|link| world.floor_state.is_open(link.lock_door.link)).collect(),
            symbols: discovered_symbols(view.run()),
            position_in_fog: view.realm().fog_of_war.then_some(rough_position),
        }
    }

    fn has_entered(&self, room: &Room) -> bool {
        room.id == self.current_room || self.is_visited[room.id.0]
    }

    /// Whether the player has entered the room, or seen a door to it.
    fn knows_room(&self, floor: &Floor, room: &Room) -> bool {
        let can_be_seen = |link| floor.link(link).lock != Lock::Hidden || self.is_open[link.0];
        self.has_entered(room)
            || room.doors.iter().any(|door| self.is_visited[door.to.0] && can_be_seen(door.link))
    }

    fn paint(&self, floor: &Floor, fog: &FogOfWar, area: MapArea) -> Canvas {
        let mut canvas = Canvas::new(area.pixels);
        let metre = 1.0 / area.half_width;
        let known_rooms: Vec<&Room> =
            floor.rooms.iter().filter(|room| self.knows_room(floor, room)).collect();
        let known_links: Vec<&Link> = floor
            .links
            .iter()
            .filter(|link| self.is_visited[link.a.0] || self.is_visited[link.b.0])
            .collect();
        let is_revealed = |position: Vec3| self.position_in_fog.is_none() || fog.is_revealed(position);

        let (corner, columns, rows) = floor.nav_grid.extent();
        for z in 0..rows {
            for x in 0..columns {
                let tile = Tile { x: corner.x + x, z: corner.z + z };
                let position = floor.nav_grid.ground_position(tile);
                let color = match self.position_in_fog {
                    Some(player_position) => tile_color_in_fog(floor, fog, tile, player_position),
                    None => self.tile_color(floor, tile, &known_rooms, &known_links),
                };
                let Some(color) = color else { continue };
                // High ground is lighter.
                let color = color.shaded(1.0 + position.y.clamp(0.0, 2.0) * 0.12);
                let square = |offset: Point| if offset.amax() <= metre * 0.51 { 1.0 } else { 0.0 };
                canvas.blend(area.world_to_map(position), metre / 2.0, color, square);
            }
        }
        for link in known_links {
            let door = &link.lock_door;
            if !self.is_open[door.link.0] && link.lock != Lock::Hidden && is_revealed(door.position) {
                let symbol = if link.lock == Lock::Key { MapSymbol::Lock } else { MapSymbol::Seal };
                symbol.paint(
                    &mut canvas,
                    area.world_to_map(door.position),
                    metre,
                    door.side.outward().x.abs() > 0.5,
                );
            }
        }
        for room in known_rooms {
            let Some(symbol) = MapSymbol::for_room(room.kind) else { continue };
            let is_seen =
                is_revealed(room.center) || room.doors.iter().any(|door| is_revealed(door.position));
            if is_seen && !self.is_looted[room.id.0] {
                symbol.paint(&mut canvas, area.world_to_map(room.placement.origin), metre, false);
            }
        }
        for &(symbol, position) in &self.symbols {
            symbol.paint(&mut canvas, area.world_to_map(position), metre, false);
        }
        canvas
    }

    /// The color of a tile on a floor without fog of war, or `None` if the tile is not drawn.
    fn tile_color(
        &self,
        floor: &Floor,
        tile: Tile,
        known_rooms: &[&Room],
        known_links: &[&Link],
    ) -> Option<DrawColor> {
        let position = floor.nav_grid.ground_position(tile);
        let is_reachable = floor.nav_grid.reachability(tile) != Reachability::Never;
        let Some(room) = floor.room_at(position) else {
            let is_known_corridor = is_reachable && known_links.iter().any(|link| link.contains(position));
            return is_known_corridor.then_some(CORRIDOR_COLOR);
        };
        if !known_rooms.iter().any(|known| known.id == room.id) {
            return None;
        }
        if self.has_entered(room) {
            let color = if room.id == self.current_room { CURRENT_ROOM_COLOR } else { VISITED_ROOM_COLOR };
            return is_reachable.then_some(color);
        }
        // Only the outline of a room is known until it is entered.
        let depth = room.distance_inside(position);
        if depth < 1.0 {
            None
        } else if depth < 2.0 {
            Some(UNVISITED_OUTLINE_COLOR)
        } else {
            Some(UNVISITED_ROOM_COLOR)
        }
    }
}

fn tile_color_in_fog(floor: &Floor, fog: &FogOfWar, tile: Tile, player_position: Vec3) -> Option<DrawColor> {
    let position = floor.nav_grid.ground_position(tile);
    if floor.nav_grid.reachability(tile) == Reachability::Never || !fog.is_revealed(position) {
        return None;
    }
    let lightness = (FogOfWar::REVEAL_RADIUS - distance_xz(position, player_position)).clamp(0.0, 3.0) / 4.0;
    Some(REVEALED_COLOR.mixed(PALE, lightness))
}

/// The items, free offers, closed chests and the exit, as far as they lie in visited rooms.
fn discovered_symbols(run: &Run) -> Vec<(MapSymbol, Vec3)> {
    let world = run.world();
    let floor = run.floor();
    let mut symbols = Vec::new();
    for pickup in world.loot.pickups.iter().filter(|pickup| !pickup.is_drop) {
        if let Some(symbol) = MapSymbol::for_item(&pickup.item, run.content()) {
            symbols.push((symbol, pickup.position));
        }
    }
    for pedestal in world.loot.pedestals.iter().filter(|pedestal| pedestal.price == Price::Free) {
        if let Some(symbol) = pedestal.offer.as_ref().and_then(MapSymbol::for_offer) {
            symbols.push((symbol, pedestal.position));
        }
    }
    for ((_, container), &is_opened) in floor.containers().zip(&world.loot.opened) {
        if container.kind == ContainerKind::Chest && !is_opened {
            symbols.push((MapSymbol::Chest, container.position));
        }
    }
    if floor.exit.is_stairs || world.floor_state.open_exit.is_some() {
        symbols.push((MapSymbol::Exit, floor.exit.position));
    }
    symbols.retain(|&(_, position)| {
        floor.room_at(position).is_some_and(|room| world.floor_state.has_visited(room.id))
    });
    symbols
}
