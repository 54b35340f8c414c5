//! The Floor panel: a realm's generator, its map, and the whole floor in the viewport.

use super::{Desk, Panel, reroll, save_new_scene, setup_of, ui};
use crate::{
    files::{FileSelection, Workshop, on_disk, stem_in},
    form::{Dials, Form},
    widgets::{self, Board, Label, Widget, ink},
};
use ashroot::preview::{Orbit, floor_map, floor_scene};
use ashroot_sim::{
    dungeon::{Depth, Floor, Plan, ROOM_SIZE, RoomKind},
    math::Vec3,
};
use fyrox::{
    core::{algebra::Vector2, math::Rect, reflect::prelude::*},
    gui::{HorizontalAlignment, UserInterface, grid::Column, message::UiMessage},
};
use std::sync::Arc;

pub struct FloorPanel {
    root: Widget,
    dials: Dials<Settings>,
    generator: Form,
    map: Board,
    status: Label,
    generate: Widget,
    reroll: Widget,
    play: Widget,
    export: Widget,
    floor: Result<Arc<Floor>, String>,
    /// Whether the next refresh makes a floor even if the panel is not live.
    is_asked: bool,
}

#[derive(Clone, Debug, Reflect)]
struct Settings {
    /// The file in realms/.
    #[reflect(tag = "realms")]
    realm: String,
    /// Adds or takes away rooms and enemies.
    #[reflect(tag = "difficulties")]
    difficulty: String,
    /// How many floors lie above it. Deeper ones have more rooms.
    #[reflect(min_value = 0.0, max_value = 99.0)]
    depth: u32,
    /// A number or any text, as in the game.
    seed: String,
    /// Generate after every change, without the button.
    live: bool,
}

impl FloorPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let settings = Settings {
            realm: "dusk_grove".into(),
            difficulty: "normal".into(),
            depth: 0,
            seed: "1".into(),
            live: true,
        };
        let (dials, generator) =
            (Dials::new(settings, Form::strip(ui, "floor")), Form::column(ui, "generator", 140.0));
        let ctx = &mut ui.build_ctx();
        let generate = widgets::button(ctx, "Generate", "Make the floor of these settings");
        let reroll = widgets::button(ctx, "Reroll", "Make the floor of the next seed");
        let play =
            widgets::button(ctx, "Play it", "Start the game with this realm as its one floor, at depth 0");
        let export = widgets::button(ctx, "Export as a scene", "Save the floor in data/floors/, and open it");
        let (map, status) = (Board::new(ctx, "map"), Label::wrapped(ctx));
        let buttons = widgets::flow(ctx, [generate, reroll, play, export]);
        let left = widgets::column(ctx, [buttons, status.root(), generator.root()]);
        let left = widgets::scrolling(ctx, left, false);
        let body = widgets::panes(ctx, [(Column::strict(370.0), left), (Column::stretch(), map.root())]);
        let root = widgets::headed(ctx, [dials.root()], body);
        Self {
            root,
            dials,
            generator,
            map,
            status,
            generate,
            reroll,
            play,
            export,
            floor: Err(String::new()),
            is_asked: true,
        }
    }

    fn make(&self, shop: &Workshop) -> Result<Arc<Floor>, String> {
        let Settings { realm, difficulty, depth, seed, .. } = &self.dials.value;
        let (content, mut setup) = (&shop.library.content, setup_of(seed, difficulty));
        // Its own mode says how it grows with depth.
        setup.mode = content.home_of(realm, "saga").map_or(setup.mode, |(mode, _)| mode.to_owned());
        Plan::in_realm(content, &setup, Depth(*depth), realm)
            .and_then(|plan| plan.preview())
            .map(Arc::new)
            .map_err(|error| error.to_string())
    }

    fn draw_map(&mut self, ui: &mut UserInterface) {
        let space = self.map.size();
        self.map.draw(ui, |drawing| {
            let Ok(floor) = &self.floor else { return Vector2::zeros() };
            let (corner, columns, rows) = floor.nav_grid.extent();
            let metres = Vector2::new(columns as f32, rows as f32);
            let scale = space.add_scalar(-8.0).component_div(&metres).min().max(0.0);
            let origin = (space - metres * scale) / 2.0;
            drawing.picture(Rect { position: origin, size: metres * scale }, floor_map(floor));
            for room in floor.rooms.iter().filter(|_| scale * ROOM_SIZE > 30.0) {
                let at = origin + (room.center.xz() - Vector2::new(corner.x as f32, corner.z as f32)) * scale;
                let name = if room.kind == RoomKind::Combat { String::new() } else { room.kind.to_string() };
                drawing.aligned(
                    Rect::new(at.x - 40.0, at.y - 8.0, 80.0, 16.0),
                    &name,
                    ink::TEXT,
                    HorizontalAlignment::Center,
                );
            }
            Vector2::zeros()
        });
    }

    fn export(&self, desk: &mut Desk) -> Result<(), String> {
        let floor = self.floor.as_ref().map_err(|_| "Generate a floor first.")?;
        let mut files = (1..).map(|number| format!("floors/{}_{number}.rgs", floor.realm));
        let file = files.find(|file| !on_disk(file).exists()).unwrap_or_default();
        let Orbit { focus, distance, .. } = overview(floor);
        save_new_scene(
            desk.editor,
            desk.shop,
            &file,
            floor_scene(&desk.shop.library, floor)?,
            (focus, distance * 0.7),
        )
    }
}

impl Panel for FloorPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn file(&self) -> Option<String> {
        Some(format!("realms/{}.ron", self.dials.value.realm))
    }

    fn adopt(&mut self, selection: &FileSelection, _: &Workshop) -> bool {
        stem_in(&selection.file, "realms").map(|name| self.dials.value.realm = name.to_owned()).is_some()
    }

    fn refresh(&mut self, desk: &mut Desk) {
        self.dials.show(ui(desk.editor), &desk.shop.names);
        let (file, library) = (self.file().unwrap_or_default(), &desk.shop.library);
        desk.fill(&mut self.generator, &file, &["generator"]);
        if std::mem::take(&mut self.is_asked) || self.dials.value.live {
            self.floor = self.make(desk.shop);
        } else if self.floor.as_ref().is_ok_and(|floor| !floor.fits(&library.content)) {
            self.floor = Err("It used a file that has gone. Generate another.".to_owned());
        }
        self.draw_map(ui(desk.editor));
        if let (Ok(floor), true) = (&self.floor, desk.on_stage) {
            desk.viewport.show(desk.editor, overview(floor), |theatre, scenes| {
                theatre.show_floor(scenes, library, floor)
            });
            desk.viewport.set_caption(ui(desk.editor), &library.content.realms[&floor.realm].title);
        }
        desk.report(&mut self.status, &file, self.floor.as_deref().map(summary).map_err(String::clone));
    }

    fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk) -> bool {
        let file = self.file().unwrap_or_default();
        if widgets::clicked(message, self.reroll) {
            reroll(&mut self.dials.value.seed);
        } else if widgets::clicked(message, self.export) {
            self.export(desk).unwrap_or_else(|cause| desk.shop.complain(cause));
        } else if widgets::clicked(message, self.play) {
            let Settings { difficulty, seed, .. } = &self.dials.value;
            let options =
                [format!("--try={file}"), format!("--seed={seed}"), format!("--difficulty={difficulty}")];
            desk.launcher.start(desk.editor, desk.shop, &options);
        }
        self.is_asked |= widgets::clicked(message, self.reroll) || widgets::clicked(message, self.generate);
        self.is_asked
            | self.dials.on_message(message, ui(desk.editor), || &desk.shop.names)
            | desk.edit(&file, &mut self.generator, message)
    }

    fn update(&mut self, desk: &mut Desk, _: f32) -> bool {
        if self.map.measure(ui(desk.editor)) {
            self.draw_map(ui(desk.editor));
        }
        false
    }
}

/// From the south, so that north is up as on the map.
fn overview(floor: &Floor) -> Orbit {
    let (corner, columns, rows) = floor.nav_grid.extent();
    let focus = Vec3::new(corner.x as f32 + columns as f32 / 2.0, 0.0, corner.z as f32 + rows as f32 * 0.54);
    Orbit {
        focus,
        yaw: std::f32::consts::PI,
        pitch: -1.0,
        distance: (rows as f32 * 1.3).max(columns as f32 * 0.8) + 10.0,
    }
}

fn summary(floor: &Floor) -> String {
    let count = |kind| floor.rooms.iter().filter(|room| room.kind == kind).count();
    let enemies: usize = floor.rooms.iter().map(|room| room.enemies.len()).sum();
    let mut scenes: Vec<&str> = floor.rooms.iter().filter_map(|room| room.scene.as_deref()).collect();
    scenes.sort_unstable();
    scenes.dedup();
    let hazards: usize = floor.rooms.iter().map(|room| room.hazards.len()).sum();
    let (rooms, fights, treasures) = (floor.rooms.len(), count(RoomKind::Combat), count(RoomKind::Treasure));
    format!(
        "{rooms} rooms: {fights} fights, {treasures} treasures, {enemies} enemies, {hazards} hazards.\n{}",
        scenes.join(", ")
    )
}
