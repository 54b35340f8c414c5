//! The parts of the HUD that say where the player is: the fade-in, the banner, the floor, the objective and the hint.

use super::frame::HudFrame;
use crate::ui::{
    objective::{floor_text, hint_text, objective_text},
    widgets::{BackedText, UiWriter, declare_widgets, rich_text::with_keys},
};
use ashroot_sim::run::PlayerView;

/// How long a realm's name stays up.
const BANNER_SECONDS: f32 = 3.5;

declare_widgets! {
    pub(in crate::ui) struct LocationWidgets {
        required banner,
        required banner_title,
        required banner_note,
        /// The text with the floor's number, or with the enemies that are left.
        required status = "place",
        optional status_background = "place_back",
        optional objective,
        optional objective_background = "objective_back",
        required hint: BackedText,
        /// The cover that fades out at the start of a floor.
        required fade_in = "curtain",
    }
}

pub(super) fn update(ui: UiWriter, widgets: &LocationWidgets, view: PlayerView, frame: HudFrame) {
    let floor = if frame.is_tutorial { "Tutorial".to_owned() } else { floor_text(view.run()) };
    ui.set_opacity(widgets.fade_in, 1.0 - frame.seconds_on_floor * 2.0);
    update_banner(ui, widgets, view, frame, &floor);

    let objective = if frame.is_tutorial { String::new() } else { objective_text(view) };
    // At a large interface scale, the card of an offer would overlap these two.
    let is_at_pedestal = view.pedestal_in_reach().is_some();
    ui.set_visible(widgets.objective_background, !objective.is_empty() && !is_at_pedestal);
    ui.set_visible(widgets.status_background, !is_at_pedestal);
    ui.set_text(widgets.objective, objective);
    ui.set_text(widgets.status, status_text(view, floor));

    let hint = frame.hint.unwrap_or_else(|| hint_text(view, frame.is_new_player));
    ui.set_backed_text(&widgets.hint, with_keys(frame.prompts, hint));
}

/// Whether the banner with the realm's name may still be up.
pub(super) fn is_banner_time(frame: HudFrame) -> bool {
    frame.seconds_on_floor < BANNER_SECONDS
}

/// Names a boss while it makes its entrance, and the realm at the start of a floor.
fn update_banner(ui: UiWriter, widgets: &LocationWidgets, view: PlayerView, frame: HudFrame, floor: &str) {
    let world = view.world();
    if let Some(boss) = world.enemies.iter().find(|enemy| enemy.is_entering) {
        let definition = &view.content().enemies[&boss.kind];
        ui.set_opacity(widgets.banner, boss.wake_timer.seconds() * 2.0);
        ui.set_text(widgets.banner_title, &definition.title);
        ui.set_text(widgets.banner_note, &definition.epithet);
    } else {
        let is_in_the_way =
            world.floor_state.fight.is_some() || view.pedestal_in_reach().is_some() || frame.is_tutorial;
        ui.set_opacity(
            widgets.banner,
            if is_in_the_way { 0.0 } else { BANNER_SECONDS - frame.seconds_on_floor },
        );
        ui.set_text(widgets.banner_title, &view.realm().title);
        ui.set_text(widgets.banner_note, floor);
    }
}

fn status_text(view: PlayerView, floor: String) -> String {
    let world = view.world();
    let status = match world.enemies.len() + world.enemies.held_back_count() {
        0 => floor,
        1 => "1 enemy".to_owned(),
        count => format!("{count} enemies"),
    };
    let Some(fight) = world.floor_state.fight else { return status };
    let wave_count = view.floor().room(fight.room).wave_count();
    if wave_count > 1 { format!("Wave {} of {wave_count}: {status}", fight.waves_spawned) } else { status }
}
