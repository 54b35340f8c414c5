//! The image of `floor --plot`: a map of the floor from above.

use super::record::{FloorRecord, RoomRecord, TilePosition};
use crate::plot::{BACKGROUND, DrawResult, FOREGROUND, Plot, plot_color, text_style};
use ashroot_content::{Content, Rgb, RoomKind};
use ashroot_core::text::escape_controls;
use ashroot_level::dungeon::Lock;
use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

const ENEMY_COLOR: RGBColor = RGBColor(255, 70, 140);
const LOCK_COLOR: RGBColor = RGBColor(250, 208, 84);
const SEAL_COLOR: RGBColor = RGBColor(230, 50, 50);
const LEGEND: &str = "Pink: an enemy. Gold: a lock. Red: a seal. White: a cracked wall. Else: hazards.";

// These sizes are in pixels.
const MARGIN: i32 = 10;
const TITLE_HEIGHT: i32 = 44;
const TITLE_WIDTH: i32 = 960;
/// Tiles are made as large as lets the map's longer side fit into this.
const MAP_SIZE: i32 = 1100;
const MAX_TILE_SIZE: i32 = 10;

type Pixel = (i32, i32);

pub struct MapImage<'a> {
    floor: &'a FloorRecord,
    content: &'a Content,
    columns: i32,
    rows: i32,
    tile_size: i32,
}

impl<'a> MapImage<'a> {
    pub fn new(floor: &'a FloorRecord, content: &'a Content) -> Self {
        let columns = floor.tiles.first().map_or(0, String::len) as i32;
        let rows = floor.tiles.len() as i32;
        let tile_size = (MAP_SIZE / columns.max(rows).max(1)).clamp(1, MAX_TILE_SIZE);
        Self { floor, content, columns, rows, tile_size }
    }

    fn top_left(&self, [x, y]: TilePosition) -> Pixel {
        (MARGIN + x * self.tile_size, TITLE_HEIGHT + y * self.tile_size)
    }

    fn center(&self, tile: TilePosition) -> Pixel {
        let (x, y) = self.top_left(tile);
        (x + self.tile_size / 2, y + self.tile_size / 2)
    }

    /// A rectangle that covers `count` tiles of a row.
    fn tile_strip(&self, [x, y]: TilePosition, count: i32, color: RGBColor) -> Rectangle<Pixel> {
        Rectangle::new([self.top_left([x, y]), self.top_left([x + count, y + 1])], color.filled())
    }

    /// Neighboring tiles of one kind are drawn as one rectangle, which keeps an SVG file small.
    fn draw_tiles<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>) -> DrawResult<B> {
        let look = &self.content.realms[&self.floor.realm].look;
        for (row, y) in self.floor.tiles.iter().zip(0..) {
            let mut x = 0;
            for strip in row.as_bytes().chunk_by(u8::eq) {
                let color = match strip[0] {
                    b'.' => Some(dim_if_bright(look.turf)),
                    b':' => Some(lighten(look.stone)),
                    b'o' => Some(plot_color(look.stone)),
                    _ => None,
                };
                if let Some(color) = color {
                    area.draw(&self.tile_strip([x, y], strip.len() as i32, color))?;
                }
                x += strip.len() as i32;
            }
        }
        Ok(())
    }

    /// Each hazard is a disc where it starts, and a closed line along its route.
    fn draw_hazards<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>) -> DrawResult<B> {
        for hazard in self.floor.rooms.iter().flat_map(|room| &room.hazards) {
            let color = plot_color(self.content.hazards[&hazard.kind].color);
            let start = self.center(hazard.route[0]);
            let radius = (hazard.radius * self.tile_size as f32) as i32;
            area.draw(&Circle::new(start, radius, color.filled()))?;
            let route: Vec<Pixel> =
                hazard.route.iter().map(|&tile| self.center(tile)).chain([start]).collect();
            area.draw(&PathElement::new(route, color.stroke_width(2)))?;
        }
        Ok(())
    }

    fn draw_locks<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>) -> DrawResult<B> {
        for link in &self.floor.links {
            let color = match link.lock {
                Lock::None => continue,
                Lock::Key => LOCK_COLOR,
                Lock::Seal => SEAL_COLOR,
                Lock::Hidden => FOREGROUND,
            };
            area.draw(&Circle::new(self.center(link.at), 2 * self.tile_size, color.filled()))?;
        }
        Ok(())
    }

    fn draw_room<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>, room: &RoomRecord) -> DrawResult<B> {
        for &spawn_point in &room.enemies {
            area.draw(&self.tile_strip(room.spawn_points[spawn_point], 1, ENEMY_COLOR))?;
        }
        let mut words = Vec::new();
        if room.kind != RoomKind::Combat {
            words.push(room.kind.to_string());
        }
        if room.keys > 0 {
            words.push("key".into());
        }
        if room.runes > 0 {
            words.push("rune".into());
        }
        let [x, y] = room.at;
        draw_label(area, &words.join(", "), self.top_left([x, y - 4]), HPos::Center)
    }
}

impl Plot for MapImage<'_> {
    fn size(&self) -> (u32, u32) {
        let (right, bottom) = self.top_left([self.columns.max(TITLE_WIDTH / self.tile_size), self.rows]);
        ((right + MARGIN) as u32, (bottom + MARGIN) as u32)
    }

    fn draw<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>) -> DrawResult<B> {
        let floor = self.floor;
        let realm = &self.content.realms[&floor.realm];
        let title = format!("{}: {}, seed {}. {LEGEND}", realm.title, floor.generator, floor.seed);
        draw_label(area, &title, (12, TITLE_HEIGHT / 2), HPos::Left)?;
        self.draw_tiles(area)?;
        self.draw_hazards(area)?;
        self.draw_locks(area)?;
        if floor.exit.stairs {
            draw_label(area, "stairs", self.center(floor.exit.at), HPos::Center)?;
        }
        for room in &floor.rooms {
            self.draw_room(area, room)?;
        }
        Ok(())
    }
}

/// The label has a shadow on each side, which keeps it legible on snow.
fn draw_label<B: DrawingBackend>(
    area: &DrawingArea<B, Shift>,
    text: &str,
    (x, y): Pixel,
    align: HPos,
) -> DrawResult<B> {
    let text = escape_controls(text);
    for (color, offset) in [(BACKGROUND, 1), (BACKGROUND, -1), (FOREGROUND, 0)] {
        let style = text_style(&color).pos(Pos::new(align, VPos::Center));
        area.draw_text(&text, &style, (x + offset, y + offset))?;
    }
    Ok(())
}

/// Snow must not be as light as the labels.
fn dim_if_bright(color: Rgb) -> RGBColor {
    if color.g > 140 {
        RGBColor(color.r / 5 * 3, color.g / 3 * 2, color.b / 4 * 3)
    } else {
        plot_color(color)
    }
}

fn lighten(color: Rgb) -> RGBColor {
    RGBColor(color.r.saturating_add(30), color.g.saturating_add(30), color.b.saturating_add(30))
}
