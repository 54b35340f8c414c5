//! Pictures for `--plot`, as SVG or PNG.

use crate::{destination, floor::Record, output::Failure};
use ashroot::assets::{SIGNATURE, png_of};
use ashroot_sim::{
    augment::Census,
    content::{Content, Rgb},
    dungeon::{Lock, RoomKind},
    text::escape_controls,
};
use fyrox::gui::font::BUILT_IN_FONT;
use plotters::{
    coord::Shift,
    prelude::*,
    style::{
        register_font,
        text_anchor::{HPos, Pos, VPos},
    },
};
use std::path::Path;

const PAPER: RGBColor = RGBColor(24, 28, 34);
const INK: RGBColor = RGBColor(232, 230, 220);

/// A rectangle by its corners, a line by its points, or a disc or a label by its middle; in pixels.
enum Mark {
    Box([i32; 2], [i32; 2], RGBColor),
    Disc([i32; 2], i32, RGBColor),
    Line(Vec<[i32; 2]>, RGBColor),
    Label([i32; 2], HPos, String),
}

/// How often each rarity and stat came up.
fn bars(census: &Census) -> Vec<(String, RGBColor, u64)> {
    let rarities = census.pool.rarities.iter().zip(&census.rarities).map(|(rarity, &count)| {
        let Rgb { r, g, b } = rarity.color;
        (rarity.name.clone(), RGBColor(r, g, b), count)
    });
    let stats = census.pool.stats.iter().enumerate().flat_map(|(index, entry)| {
        [("boon", RGBColor(110, 200, 130), &census.boons), ("bane", RGBColor(220, 100, 90), &census.banes)]
            .map(|(side, color, sizes)| (format!("{} as a {side}", entry.stat), color, sizes[index].total()))
    });
    rarities.chain(stats).collect()
}

pub fn augments(census: &Census, file: &Path) -> Result<(), Failure> {
    let bars = bars(census);
    let mut marks = vec![Mark::Label([20, 24], HPos::Left, format!("Share of {} augments", census.rolls))];
    for ((name, color, count), y) in bars.iter().zip((64..).step_by(28)) {
        let share = *count as f64 / census.rolls as f64;
        let end = 250 + (share * 480.0) as i32;
        marks.push(Mark::Label([240, y], HPos::Right, name.clone()));
        marks.push(Mark::Box([250, y - 10], [end, y + 10], *color));
        marks.push(Mark::Label([end + 8, y], HPos::Left, format!("{:.1}%", share * 100.0)));
    }
    save(&marks, [800, 64 + 28 * bars.len() as u32], file)
}

pub fn floor(record: &Record, content: &Content, file: &Path) -> Result<(), Failure> {
    let (realm, of) = (&content.realms[&record.realm], |Rgb { r, g, b }| RGBColor(r, g, b));
    // Snow must not be as light as the labels.
    let dimmed = |color: Rgb| {
        of(if color.g > 140 { Rgb::new(color.r / 5 * 3, color.g / 3 * 2, color.b / 4 * 3) } else { color })
    };
    let lighter = |color: Rgb, by: u8| {
        of(Rgb::new(color.r.saturating_add(by), color.g.saturating_add(by), color.b.saturating_add(by)))
    };
    let (columns, rows) = (record.tiles.first().map_or(0, String::len) as i32, record.tiles.len() as i32);
    let scale = (1100 / columns.max(rows).max(1)).clamp(1, 10);
    let corner = |x: i32, y: i32| [10 + x * scale, 44 + y * scale];
    let mut marks = vec![Mark::Label(
        [12, 22],
        HPos::Left,
        format!(
            "{}: {}, seed {}. Pink: an enemy. Gold: a lock. Red: a seal. White: a cracked wall. Else: hazards.",
            realm.title, record.generator, record.seed
        ),
    )];
    for (row, y) in record.tiles.iter().zip(0..) {
        let mut x = 0;
        for run in row.as_bytes().chunk_by(u8::eq) {
            let color = match run[0] {
                b'.' => Some(dimmed(realm.look.turf)),
                b':' => Some(lighter(realm.look.stone, 30)),
                b'o' => Some(of(realm.look.stone)),
                _ => None,
            };
            marks.extend(
                color.map(|color| Mark::Box(corner(x, y), corner(x + run.len() as i32, y + 1), color)),
            );
            x += run.len() as i32;
        }
    }
    let middle = |[x, y]: [i32; 2]| corner(x, y).map(|pixels| pixels + scale / 2);
    for hazard in record.rooms.iter().flat_map(|room| &room.hazards) {
        let (color, route) = (of(content.hazards[&hazard.kind].color), &hazard.route);
        marks.push(Mark::Disc(middle(route[0]), (hazard.radius * scale as f32) as i32, color));
        marks.push(Mark::Line(route.iter().chain(&route[..1]).copied().map(middle).collect(), color));
    }
    for link in &record.links {
        let color = match link.lock {
            Lock::Key => RGBColor(250, 208, 84),
            Lock::Seal => RGBColor(230, 50, 50),
            Lock::Hidden => INK,
            _ => continue,
        };
        marks.push(Mark::Disc(middle(link.at), 2 * scale, color));
    }
    marks.extend(
        record.exit.stairs.then(|| Mark::Label(middle(record.exit.at), HPos::Center, "stairs".into())),
    );
    for room in &record.rooms {
        for [x, y] in room.enemies.iter().map(|&index| room.spawn_points[index]) {
            marks.push(Mark::Box(corner(x, y), corner(x + 1, y + 1), RGBColor(255, 70, 140)));
        }
        let words = [
            (room.kind != RoomKind::Combat, room.kind.to_string()),
            (room.keys > 0, "key".into()),
            (room.runes > 0, "rune".into()),
        ];
        let words: Vec<String> = words.into_iter().filter(|word| word.0).map(|word| word.1).collect();
        marks.push(Mark::Label(corner(room.at[0], room.at[1] - 4), HPos::Center, words.join(", ")));
    }
    save(&marks, corner(columns.max(960 / scale), rows).map(|pixels| pixels as u32 + 10), file)
}

fn save(marks: &[Mark], [width, height]: [u32; 2], file: &Path) -> Result<(), Failure> {
    let failed = |cause: String| Failure::of_file(file, cause);
    let font = BUILT_IN_FONT.data_source.as_ref().map_or(&[][..], |source| &source.bytes);
    register_font("sans-serif", FontStyle::Normal, font)
        .map_err(|_| failed("the font cannot be read".into()))?;
    if file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("svg")) {
        let mut text = String::new();
        draw(marks, SVGBackend::with_string(&mut text, (width, height)).into_drawing_area())
            .map_err(failed)?;
        // After the tag that opens the picture.
        destination::write(file, text.replacen('>', &format!(">\n<!-- {SIGNATURE} -->"), 1))
    } else {
        let mut picture = image::RgbImage::new(width, height);
        draw(marks, BitMapBackend::with_buffer(&mut picture, (width, height)).into_drawing_area())
            .map_err(failed)?;
        destination::write(file, png_of(&picture))
    }
}

fn draw<B: DrawingBackend>(marks: &[Mark], area: DrawingArea<B, Shift>) -> Result<(), String> {
    let marked = |mark: &Mark| match mark {
        Mark::Box(a, b, color) => area.draw(&Rectangle::new([(*a).into(), (*b).into()], color.filled())),
        Mark::Disc(at, radius, color) => {
            area.draw(&Circle::new(<(i32, i32)>::from(*at), *radius, color.filled()))
        }
        Mark::Line(points, color) => area.draw(&PathElement::new(
            points.iter().map(|&at| at.into()).collect::<Vec<_>>(),
            color.stroke_width(2),
        )),
        // Its shadow keeps it legible on snow.
        Mark::Label([x, y], side, text) => {
            [(&PAPER, 1), (&PAPER, -1), (&INK, 0)].into_iter().try_for_each(|(color, shift)| {
                let style = ("sans-serif", 18).into_font().color(color).pos(Pos::new(*side, VPos::Center));
                area.draw_text(&escape_controls(text), &style, (x + shift, y + shift))
            })
        }
    };
    let drawn =
        area.fill(&PAPER).and_then(|()| marks.iter().try_for_each(marked)).and_then(|()| area.present());
    drawn.map_err(|error| error.to_string())
}
