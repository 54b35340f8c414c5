//! The map screen: the whole floor, a legend, and a cursor that picks a room to travel to.

use super::{
    images::{map_symbols::MapSymbol, map_texture::MapTexture},
    objective::objective_text,
    widgets::{UiWriter, declare_widgets, rich_text::with_keys},
};
use crate::input::ButtonPrompts;
use ashroot_core::math::{Vec3, normalize_or_zero};
use ashroot_level::dungeon::RoomId;
use ashroot_sim::run::PlayerView;
use fyrox::{core::algebra::Vector2, resource::texture::TextureResource};
use std::{cell::OnceCell, f32::consts::PI};
use strum::{EnumMessage, VariantArray};

pub(super) const SYMBOL_COUNT: usize = MapSymbol::VARIANTS.len();

declare_widgets! {
    pub(super) struct MapWidgets {
        required map,
        required cursor = "map_cursor",
        required player_arrow = "map_arrow",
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
    legend_textures: [OnceCell<TextureResource>; SYMBOL_COUNT],
    /// The room under the cursor. It is always one that has been cleared.
    pub selected_room: Option<RoomId>,
}

impl MapScreen {
    pub fn update(&self, ui: UiWriter, view: PlayerView, prompts: ButtonPrompts) {
        let Some(map_texture) = &self.map_texture else { return };
        let widgets: &MapWidgets = ui.widgets();
        let world = view.world();
        ui.set_texture(widgets.map, Some(map_texture.texture.clone()));
        let map_width = ui.node(widgets.map).map_or(0.0, |map| map.width());
        let offset_on_map = |position: Vec3| map_texture.area.world_to_map(position) * map_width / 2.0;
        ui.set_transform(
            widgets.player_arrow,
            PI - view.player().yaw,
            offset_on_map(view.player().body.feet),
        );
        ui.set_visible(widgets.cursor, self.selected_room.is_some());
        if let Some(room) = self.selected_room {
            ui.set_transform(widgets.cursor, 0.0, offset_on_map(view.floor().room(room).center));
        }
        ui.set_text(widgets.title, &view.realm().title);
        for (index, symbol) in MapSymbol::VARIANTS.iter().enumerate() {
            let row = &widgets.legend[index];
            let texture = self.legend_textures[index].get_or_init(|| symbol.texture());
            ui.set_visible(row.row, symbol.can_appear_on(view.floor()));
            ui.set_texture(row.image, Some(texture.clone()));
            ui.set_text(row.text, symbol.get_documentation().unwrap_or_default());
        }
        ui.set_text(widgets.objective, objective_text(view));
        let hint = match self.selected_room {
            _ if world.floor_state.fight.is_some() => "No travel until the fight is won.",
            Some(_) if prompts.is_using_gamepad => "{accept} travels there.",
            Some(_) => "A click or {accept} travels there.",
            None if prompts.is_using_gamepad => "Choose a cleared room with the D-pad, to travel there.",
            None => "Point at a cleared room, or use the arrow keys, to travel there.",
        };
        ui.set_rich_text(widgets.hint, with_keys(prompts, hint));
    }

    /// Selects the room under the pointer, whose position is in pixels.
    pub fn select_room_at(&mut self, ui: UiWriter, view: PlayerView, pointer: Vector2<f32>) {
        let widgets: &MapWidgets = ui.widgets();
        let Some(map_texture) = &self.map_texture else { return };
        let Some(bounds) = ui.node(widgets.map).map(|map| map.screen_bounds()) else { return };
        let position =
            map_texture.area.map_to_world((pointer - bounds.center()).component_div(&bounds.size) * 2.0);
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
