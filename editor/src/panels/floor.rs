//! The Floor panel: a realm's generator, a map of the floor that it makes, and the whole floor in the viewport.

use super::{
    context::PanelContext,
    panel::Panel,
    preview_setup::{DEFAULT_DIFFICULTY, advance_seed, preview_setup},
};
use crate::{
    form::{Form, SettingsForm},
    scene_files::{InitialView, create_and_open_scene},
    store::{ContentStore, first_unused_file, id_in_folder},
    widgets::{self, DrawingArea, Label, Painter, Widget, colors, editor_ui},
};
use ashroot::preview::{OrbitCamera, floor_map, floor_scene};
use ashroot_content::{ROOM_SIZE, RoomKind};
use ashroot_core::{ids::Depth, math::Vec3};
use ashroot_level::dungeon::{Floor, FloorPlan};
use fyrox::{
    core::{algebra::Vector2, math::Rect, reflect::prelude::*},
    gui::{UserInterface, grid::Column, message::UiMessage},
};
use std::sync::Arc;

/// Rooms on the map are labelled only when they are wider than this.
const MIN_LABELLED_ROOM_PIXELS: f32 = 30.0;

pub struct FloorPanel {
    root: Widget,
    settings: SettingsForm<FloorSettings>,
    generator_form: Form,
    map: DrawingArea,
    status: Label,
    generate_button: Widget,
    reroll_button: Widget,
    play_button: Widget,
    export_button: Widget,
    /// The last floor that was generated, or the reason that there is none.
    floor: Result<Arc<Floor>, String>,
    /// Whether the next refresh generates a floor even if the `live` setting is off.
    must_generate: bool,
}

#[derive(Clone, Debug, Reflect)]
struct FloorSettings {
    /// The file in realms/ to preview.
    #[reflect(tag = "realms")]
    realm: String,
    /// The difficulty adds or takes away rooms and enemies.
    #[reflect(tag = "difficulties")]
    difficulty: String,
    /// How many floors lie above this one. Deeper floors have more rooms.
    #[reflect(min_value = 0.0, max_value = 99.0)]
    depth: u32,
    /// The seed is a number or any text, as in the game.
    seed: String,
    /// Generate after every change, without the button.
    live: bool,
}

impl FloorPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let defaults = FloorSettings {
            realm: "dusk_grove".into(),
            difficulty: DEFAULT_DIFFICULTY.into(),
            depth: 0,
            seed: "1".into(),
            live: true,
        };
        let settings = SettingsForm::new(defaults, Form::horizontal(ui, "floor"));
        let generator_form = Form::vertical(ui, "generator", 140.0);
        let ctx = &mut ui.build_ctx();
        let generate_button = widgets::button(ctx, "Generate", "Make the floor of these settings");
        let reroll_button = widgets::button(ctx, "Reroll", "Make the floor of the next seed");
        let play_button =
            widgets::button(ctx, "Play it", "Start the game with this realm as its one floor, at depth 0");
        let export_button =
            widgets::button(ctx, "Export as a scene", "Save the floor in data/floors/, and open it");
        let map = DrawingArea::new(ctx, "map");
        let status = Label::wrapping(ctx);
        let toolbar =
            widgets::wrapping_row(ctx, [generate_button, reroll_button, play_button, export_button]);
        let left_column = widgets::column(ctx, [toolbar, status.root(), generator_form.root()]);
        let left_pane = widgets::scroll_area(ctx, left_column);
        let body = widgets::panes(ctx, [(Column::strict(370.0), left_pane), (Column::stretch(), map.root())]);
        let root = widgets::header_and_body(ctx, [settings.root()], body);
        Self {
            root,
            settings,
            generator_form,
            map,
            status,
            generate_button,
            reroll_button,
            play_button,
            export_button,
            floor: Err(String::new()),
            must_generate: true,
        }
    }

    fn file(&self) -> String {
        format!("realms/{}.ron", self.settings.value.realm)
    }

    fn generate(&self, store: &ContentStore) -> Result<Arc<Floor>, String> {
        let FloorSettings { realm, difficulty, depth, seed, .. } = &self.settings.value;
        let content = &store.library.content;
        let mut setup = preview_setup(seed, difficulty);
        // The mode that the realm belongs to says how its floors grow with depth.
        if let Some((mode, _)) = content.home_realm(realm, "saga") {
            setup.mode = mode.to_owned();
        }
        let floor =
            FloorPlan::in_realm(content, &setup, Depth(*depth), realm).and_then(|plan| plan.preview());
        floor.map(Arc::new).map_err(|error| error.to_string())
    }

    fn draw_map(&mut self, ui: &mut UserInterface) {
        let area_size = self.map.size();
        self.map.draw(ui, |painter| {
            if let Ok(floor) = &self.floor {
                paint_map(painter, floor, area_size);
            }
            Vector2::zeros()
        });
    }

    fn export(&self, context: &mut PanelContext) -> Result<(), String> {
        let floor = self.floor.as_ref().map_err(|_| "Generate a floor first.")?;
        let file = first_unused_file(|number| format!("floors/{}_{number}.rgs", floor.realm));
        let scene = floor_scene(&context.store.library, floor)?;
        let camera = overview_camera(floor);
        let view =
            InitialView { focus: camera.focus, distance: camera.distance * 0.7, ..InitialView::OF_ROOM };
        create_and_open_scene(context.editor, context.store, &file, scene, view)
    }
}

impl Panel for FloorPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn previewed_file(&self) -> Option<String> {
        Some(self.file())
    }

    fn switch_to_file(&mut self, file: &str) -> bool {
        let Some(id) = id_in_folder(file, "realms") else { return false };
        self.settings.value.realm = id.to_owned();
        true
    }

    fn refresh(&mut self, context: &mut PanelContext) {
        self.settings.show(editor_ui(context.editor), &context.store.known_ids);
        let file = self.file();
        let library = &context.store.library;
        context.show_file_form(&file, &mut self.generator_form, &["generator"]);
        if self.must_generate || self.settings.value.live {
            self.must_generate = false;
            self.floor = self.generate(context.store);
        } else if self.floor.as_ref().is_ok_and(|floor| !floor.is_valid_for(&library.content)) {
            self.floor = Err("This floor used a file that no longer exists. Generate another.".to_owned());
        }
        self.draw_map(editor_ui(context.editor));
        if context.has_viewport
            && let Ok(floor) = &self.floor
        {
            context.viewport.show(context.editor, overview_camera(floor), |preview_scene, scenes| {
                preview_scene.show_floor(scenes, library, floor);
            });
            context
                .viewport
                .set_caption(editor_ui(context.editor), &library.content.realms[&floor.realm].title);
        }
        let preview = self.floor.as_deref().map(summarize).map_err(String::clone);
        context.show_status(&mut self.status, &file, preview);
    }

    fn on_message(&mut self, message: &UiMessage, context: &mut PanelContext) -> bool {
        let file = self.file();
        if widgets::is_click(message, self.generate_button) {
            self.must_generate = true;
        } else if widgets::is_click(message, self.reroll_button) {
            advance_seed(&mut self.settings.value.seed);
            self.must_generate = true;
        } else if widgets::is_click(message, self.export_button) {
            if let Err(error) = self.export(context) {
                context.store.report_error(error);
            }
        } else if widgets::is_click(message, self.play_button) {
            let FloorSettings { difficulty, seed, .. } = &self.settings.value;
            context.start_game(&[
                format!("--try={file}"),
                format!("--seed={seed}"),
                format!("--difficulty={difficulty}"),
            ]);
        }
        let has_setting_changed =
            self.settings.on_message(message, editor_ui(context.editor), || &context.store.known_ids);
        let has_form_changed = context.apply_form_edits(&file, &mut self.generator_form, message);
        self.must_generate || has_setting_changed || has_form_changed
    }

    fn update(&mut self, context: &mut PanelContext, _dt: f32) -> bool {
        let ui = editor_ui(context.editor);
        if self.map.update_size(ui) {
            self.draw_map(ui);
        }
        false
    }
}

/// Draws a floor's map as large as fits, and labels every room that is not a combat room.
fn paint_map(painter: &mut Painter, floor: &Floor, area_size: Vector2<f32>) {
    let (corner, columns, rows) = floor.nav_grid.extent();
    let corner = Vector2::new(corner.x as f32, corner.z as f32);
    let size_in_metres = Vector2::new(columns as f32, rows as f32);
    let pixels_per_metre = area_size.add_scalar(-8.0).component_div(&size_in_metres).min().max(0.0);
    let map_size = size_in_metres * pixels_per_metre;
    let origin = (area_size - map_size) / 2.0;
    painter.image(Rect { position: origin, size: map_size }, floor_map(floor));
    if pixels_per_metre * ROOM_SIZE > MIN_LABELLED_ROOM_PIXELS {
        for room in &floor.rooms {
            let center = origin + (room.center.xz() - corner) * pixels_per_metre;
            let label = if room.kind == RoomKind::Combat { String::new() } else { room.kind.to_string() };
            painter.centered_text(
                Rect::new(center.x - 40.0, center.y - 8.0, 80.0, 16.0),
                &label,
                colors::TEXT,
            );
        }
    }
}

/// Looks at the whole floor from the south, so that north is up as on the map.
fn overview_camera(floor: &Floor) -> OrbitCamera {
    let (corner, columns, rows) = floor.nav_grid.extent();
    OrbitCamera {
        focus: Vec3::new(corner.x as f32 + columns as f32 / 2.0, 0.0, corner.z as f32 + rows as f32 * 0.54),
        yaw: std::f32::consts::PI,
        pitch: -1.0,
        distance: (rows as f32 * 1.3).max(columns as f32 * 0.8) + 10.0,
    }
}

fn summarize(floor: &Floor) -> String {
    let count_rooms = |kind| floor.rooms.iter().filter(|room| room.kind == kind).count();
    let rooms = floor.rooms.len();
    let fights = count_rooms(RoomKind::Combat);
    let treasures = count_rooms(RoomKind::Treasure);
    let enemies: usize = floor.rooms.iter().map(|room| room.enemies.len()).sum();
    let hazards: usize = floor.rooms.iter().map(|room| room.hazards.len()).sum();
    let mut scenes: Vec<&str> = floor.rooms.iter().filter_map(|room| room.scene.as_deref()).collect();
    scenes.sort_unstable();
    scenes.dedup();
    format!(
        "{rooms} rooms: {fights} fights, {treasures} treasures, {enemies} enemies, {hazards} hazards.\n{}",
        scenes.join(", ")
    )
}
