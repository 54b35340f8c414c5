//! The minimap: the part of the map texture that is round the player.

use super::frame::HudFrame;
use crate::ui::{
    images::map_texture::{MapArea, MapTexture},
    map_marks::{marks, show_marks},
    widgets::{UiWriter, Widget, declare_widgets},
};
use ashroot_sim::run::PlayerView;
use fyrox::core::algebra::Vector2;
use std::f32::consts::PI;

const WIDTH_METRES: f32 = 104.0;

declare_widgets! {
    pub(in crate::ui) struct MinimapWidgets {
        required image = "minimap",
        required player_arrow = "map_arrow",
        optional marks: Vec<Widget> = "mark_",
    }
}

pub(super) fn update(
    ui: UiWriter,
    widgets: &MinimapWidgets,
    map: &MapTexture,
    view: PlayerView,
    frame: HudFrame,
) {
    map.show(ui, widgets.image, MapArea { center: view.player().body.feet, half_width: WIDTH_METRES / 2.0 });
    ui.set_transform(widgets.player_arrow, PI - frame.yaw, Vector2::zeros());
    let width = ui.node(widgets.image).map_or(0.0, |image| image.width());
    show_marks(
        ui,
        &widgets.marks,
        &marks(view),
        view.player().body.feet,
        width / WIDTH_METRES,
        width,
        frame.icons,
    );
}
