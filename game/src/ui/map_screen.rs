//! The map screen: the whole floor, a legend, and a cursor that picks a room to travel to.

use super::{
    images::{
        icon_cache::IconCache,
        map_symbols::MapSymbol,
        map_texture::{MapArea, MapTexture},
    },
    map_marks::{marks, show_marks},
    objective::objective_text,
    widgets::{UiWriter, Widget, declare_widgets, rich_text::with_keys},
};
use crate::input::ButtonPrompts;
use ashroot_core::math::{Vec3, normalize_or_zero};
use ashroot_language::tr;
use ashroot_level::dungeon::RoomId;
use ashroot_sim::run::PlayerView;
use fyrox::core::algebra::Vector2;
use std::f32::consts::PI;
use strum::VariantArray;

pub(super) const SYMBOL_COUNT: usize = MapSymbol::VARIANTS.len();

declare_widgets! {
    pub(super) struct MapWidgets {
        required map,
        required cursor = "map_cursor",
        required player_arrow = "map_arrow",
        optional marks: Vec<Widget> = "mark_",
        optional title = "map_title",
        optional legend: [LegendRowWidgets; SYMBOL_COUNT] = "sign_",
        optional objective = "map_objective",
        optional hint = "map_hint",
    }
}

declare_widgets! {
    pub(super) struct LegendRowWidgets {
        optional row = "{}",
        optional image = "{}_picture",
        optional text = "{}_text",
    }
}

#[derive(Default)]
pub(crate) struct MapScreen {
    /// The HUD keeps this texture up to date, since the minimap shows it too.
    pub(super) map_texture: Option<MapTexture>,
    /// The room under the cursor. It is always one that has been cleared.
    pub selected_room: Option<RoomId>,
}

impl MapScreen {
    pub fn update(&self, ui: UiWriter, view: PlayerView, prompts: ButtonPrompts, icons: &IconCache) {
        let Some(map_texture) = &self.map_texture else { return };
        let widgets: &MapWidgets = ui.widgets();
        let world = view.world();
        let language = prompts.language;
        let area = MapArea::known(view);
        map_texture.show(ui, widgets.map, area);
        let map_width = ui.node(widgets.map).map_or(0.0, |map| map.width());
        let offset_on_map = |position: Vec3| area.world_to_map(position) * map_width / 2.0;
        ui.set_transform(
            widgets.player_arrow,
            PI - view.player().yaw,
            offset_on_map(view.player().body.feet),
        );
        ui.set_visible(widgets.cursor, self.selected_room.is_some());
        if let Some(room) = self.selected_room {
            ui.set_transform(widgets.cursor, 0.0, offset_on_map(view.floor().room(room).center));
        }
        let units_per_metre = map_width / 2.0 / area.half_width;
        show_marks(ui, &widgets.marks, &marks(view), area.center, units_per_metre, map_width, icons);
        ui.set_text(widgets.title, language.text(&view.realm().title));
        for (index, symbol) in MapSymbol::VARIANTS.iter().enumerate() {
            let row = &widgets.legend[index];
            ui.set_visible(row.row, symbol.can_appear_on(view.floor()));
            ui.set_texture(row.image, icons.get(&symbol.icon()));
            ui.set_text(row.text, tr!(language, format!("map-symbol-{symbol:?}")));
        }
        ui.set_text(widgets.objective, objective_text(view, language));
        let hint = match self.selected_room {
            _ if world.floor_state.fight.is_some() => "map-travel.fight",
            Some(_) if prompts.is_using_gamepad => "map-travel.pad",
            Some(_) => "map-travel.mouse",
            None if prompts.is_using_gamepad => "map-travel.choose-pad",
            None => "map-travel.choose-mouse",
        };
        ui.set_rich_text(widgets.hint, with_keys(prompts, &tr!(language, hint)));
    }

    /// Selects the room under the pointer, whose position is in pixels.
    pub fn select_room_at(&mut self, ui: UiWriter, view: PlayerView, pointer: Vector2<f32>) {
        let widgets: &MapWidgets = ui.widgets();
        let Some(bounds) = ui.node(widgets.map).map(|map| map.screen_bounds()) else { return };
        let position =
            MapArea::known(view).map_to_world((pointer - bounds.center()).component_div(&bounds.size) * 2.0);
        let room = view.floor().room_at(position).map(|room| room.id);
        self.selected_room = room.filter(|&room| view.can_travel_to(room));
    }

    /// Selects the nearest room that lies more or less in a direction.
    pub fn select_room_towards(&mut self, view: PlayerView, direction: Vec3) {
        let floor = view.floor();
        let start = floor.room(self.selected_room.unwrap_or(view.player().room)).placement.origin;
        let candidates = floor.rooms.iter().filter(|room| view.can_travel_to(room.id)).filter_map(|room| {
            let offset = room.placement.origin - start;
            let alignment = normalize_or_zero(offset).dot(&direction);
            (alignment > 0.1).then(|| (room.id, offset.norm() / alignment.powi(2)))
        });
        if let Some((room, _)) = candidates.min_by(|(_, a), (_, b)| a.total_cmp(b)) {
            self.selected_room = Some(room);
        }
    }
}
