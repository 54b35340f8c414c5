//! The minimap: the part of the map texture that is round the player.

use crate::ui::{
    images::map_texture::MapTexture,
    widgets::{UiWriter, declare_widgets},
};
use ashroot_sim::run::PlayerView;
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::image::ImageMessage,
};
use std::f32::consts::PI;

const WIDTH_METRES: f32 = 130.0;

declare_widgets! {
    pub(in crate::ui) struct MinimapWidgets {
        required image = "minimap",
        required player_arrow = "map_arrow",
    }
}

pub(super) fn update(
    ui: UiWriter,
    widgets: &MinimapWidgets,
    map: &MapTexture,
    view: PlayerView,
    camera_yaw: f32,
) {
    let center_uv = map.area.world_to_map(view.player().body.feet).add_scalar(1.0) / 2.0;
    let size_uv = Vector2::repeat(WIDTH_METRES / 2.0 / map.area.half_width);
    ui.set_texture(widgets.image, Some(map.texture.clone()));
    ui.send(widgets.image, ImageMessage::UvRect(Rect { position: center_uv - size_uv / 2.0, size: size_uv }));
    ui.set_transform(widgets.player_arrow, PI - camera_yaw, Vector2::zeros());
}
