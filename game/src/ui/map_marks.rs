//! The symbols that lie over the map and the minimap: what each room is, what is left in it, and its locks.
//!
//! They are widgets and not part of the map's texture, so that they are sharp and of one size on any floor.

use super::{
    images::{icon_cache::IconCache, map_symbols::MapSymbol, map_texture::Exploration},
    widgets::{UiWriter, Widget},
};
use ashroot_content::{ROOM_SIZE, RoomKind};
use ashroot_core::math::Vec3;
use ashroot_level::{
    dungeon::{Lock, Room},
    loot::{ContainerKind, Price},
};
use ashroot_sim::run::PlayerView;
use fyrox::{
    core::{algebra::Vector2, color::Color},
    graph::SceneGraph,
    gui::{
        HorizontalAlignment, UserInterface, VerticalAlignment, brush::Brush, image::ImageBuilder,
        widget::WidgetBuilder,
    },
};
use std::collections::BTreeSet;

/// The size of a symbol that is alone in its room, and the least, in layout units.
const MAX_SIZE: f32 = 28.0;
const MIN_SIZE: f32 = 14.0;
/// A symbol is this many metres wide, within those sizes.
const SIZE_METRES: f32 = 17.0;
/// The share of that size that a lock has, and a symbol that shares its room.
const SMALL_SHARE: f32 = 0.72;
const MAX_IN_ROOM: usize = 4;

pub(super) struct MapMark {
    symbol: MapSymbol,
    position: Vec3,
    /// From `position`, in widths of the symbol.
    offset: Vector2<f32>,
    is_small: bool,
}

/// Adds the images `mark_0` and so on to the widget `map`, under its other children.
pub(super) fn add_mark_widgets(ui: &mut UserInterface, map: &str, count: usize) {
    let Some((map, _)) = ui.find_by_name_from_root(map) else { return };
    for index in 0..count {
        let widget = WidgetBuilder::new()
            .with_name(&format!("mark_{index}"))
            .with_visibility(false)
            .with_width(MAX_SIZE)
            .with_height(MAX_SIZE)
            .with_background(Brush::Solid(Color::WHITE).into())
            .with_horizontal_alignment(HorizontalAlignment::Center)
            .with_vertical_alignment(VerticalAlignment::Center);
        let mark = ImageBuilder::new(widget).with_sync_with_texture_size(false).build(&mut ui.build_ctx());
        ui.link_nodes(mark, map, true);
    }
}

/// Shows the marks that lie on a map of `width` layout units, which has `center` in its middle.
pub(super) fn show_marks(
    ui: UiWriter,
    widgets: &[Widget],
    marks: &[MapMark],
    center: Vec3,
    units_per_metre: f32,
    width: f32,
    icons: &IconCache,
) {
    let full_size = (SIZE_METRES * units_per_metre).clamp(MIN_SIZE, MAX_SIZE);
    let placed = marks.iter().map(|mark| {
        let size = if mark.is_small { (full_size * SMALL_SHARE).max(MIN_SIZE) } else { full_size }.round();
        (mark.symbol, size, (mark.position - center).xz() * units_per_metre + mark.offset * size)
    });
    let mut visible = placed.filter(|(_, _, place)| place.amax() < width / 2.0);
    for &widget in widgets {
        let mark = visible.next();
        ui.set_texture(widget, mark.and_then(|(symbol, ..)| icons.get(&symbol.icon())));
        if let Some((_, size, place)) = mark {
            ui.set_size(widget, Vector2::repeat(size));
            ui.set_transform(widget, 0.0, place);
        }
    }
}

pub(super) fn marks(view: PlayerView) -> Vec<MapMark> {
    let floor = view.floor();
    let state = &view.world().floor_state;
    let exploration = Exploration::new(view);
    let is_revealed = |position| exploration.is_revealed(&state.fog, position);
    let mut marks = Vec::new();
    for link in floor.links.iter().filter(|link| exploration.knows_link(link)) {
        let door = &link.lock_door;
        if !state.is_open(door.link) && is_revealed(door.position) {
            let symbol = if link.lock == Lock::Key { MapSymbol::Lock } else { MapSymbol::Seal };
            marks.push(MapMark { symbol, position: door.position, offset: Vector2::zeros(), is_small: true });
        }
    }
    for room in floor.rooms.iter().filter(|room| exploration.knows_room(floor, room)) {
        if !is_revealed(room.center) && !room.doors.iter().any(|door| is_revealed(door.position)) {
            continue;
        }
        let symbols = if exploration.has_entered(room.id) {
            Vec::from_iter(left_in(room, view).into_iter().take(MAX_IN_ROOM))
        } else {
            vec![MapSymbol::for_room(room.kind).unwrap_or(MapSymbol::Unexplored)]
        };
        let is_current = room.id == view.player().room;
        // The middle of the rectangle round an L is on its edge.
        let middle = if room.is_l_shaped {
            room.placement.apply(Vec3::new(-1.0, 0.0, -1.0) * ROOM_SIZE / 2.0)
        } else {
            room.placement.origin
        };
        let count = symbols.len();
        for (index, symbol) in symbols.into_iter().enumerate() {
            let is_small = is_current || count > 1 || symbol == MapSymbol::Unexplored;
            let offset = offset_in_room(index, count, is_current);
            marks.push(MapMark { symbol, position: middle, offset, is_small });
        }
    }
    marks
}

/// Symbols stand in rows of two round a room's middle. In the player's room, they leave the middle to the arrow.
fn offset_in_room(index: usize, count: usize, is_current: bool) -> Vector2<f32> {
    let corner = Vector2::new((index % 2) as f32 - 0.5, (index / 2) as f32 - 0.5);
    if is_current {
        return corner * 1.5;
    }
    let is_alone_in_row = index + 1 == count && index.is_multiple_of(2);
    Vector2::new(if is_alone_in_row { 0.0 } else { corner.x }, if count > 2 { corner.y } else { 0.0 })
}

/// What a visited room still has for the player: its own offers, items, closed chests and the way down.
fn left_in(room: &Room, view: PlayerView) -> BTreeSet<MapSymbol> {
    let world = view.world();
    let floor = view.floor();
    let is_here = |position| room.distance_inside(position) > 0.0;
    let mut symbols = BTreeSet::new();
    for pedestal in world.loot.pedestals.iter().filter(|pedestal| pedestal.room == room.id) {
        let Some(offer) = &pedestal.offer else { continue };
        let own_symbol = MapSymbol::for_offer(offer).filter(|_| pedestal.price == Price::Free);
        let room_symbol = MapSymbol::for_room(room.kind).filter(|&symbol| symbol != MapSymbol::Boss);
        symbols.insert(own_symbol.or(room_symbol).unwrap_or(MapSymbol::Treasure));
    }
    let pickups = world.loot.pickups.iter().filter(|pickup| !pickup.is_drop && is_here(pickup.position));
    symbols.extend(pickups.filter_map(|pickup| MapSymbol::for_item(&pickup.item, view.content())));
    for ((owner, container), &is_opened) in floor.containers().zip(&world.loot.opened) {
        if owner.id == room.id && container.kind == ContainerKind::Chest && !is_opened {
            symbols.insert(MapSymbol::Chest);
        }
    }
    let is_boss_dead = world.floor_state.open_exit.is_some();
    if is_here(floor.exit.position) && (floor.exit.is_stairs || is_boss_dead) {
        symbols.insert(MapSymbol::Exit);
    }
    if room.kind == RoomKind::Boss && !is_boss_dead {
        symbols.insert(MapSymbol::Boss);
    }
    symbols
}
