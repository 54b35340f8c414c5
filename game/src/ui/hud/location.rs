//! The parts of the HUD that say where the player is: the fade-in, the banner, the floor, the objective and the hint.

use super::frame::HudFrame;
use crate::ui::{
    images::icon_cache::Icon,
    objective::{floor_text, objective_text, prompt_id},
    widgets::{BackedText, UiWriter, declare_widgets, rich_text::with_keys},
};
use ashroot_language::{Language, tr};
use ashroot_sim::{run::PlayerView, special_attack::SpecialAttackKind};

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
        optional status_icon = "place_icon",
        optional objective,
        optional objective_background = "objective_back",
        required hint: BackedText,
        /// The cover that fades out at the start of a floor.
        required fade_in = "curtain",
    }
}

pub(super) fn update(ui: UiWriter, widgets: &LocationWidgets, view: PlayerView, frame: HudFrame) {
    let language = frame.language;
    let floor = if frame.is_tutorial { tr!(language, "tutorial") } else { floor_text(view.run(), language) };
    ui.set_opacity(widgets.fade_in, 1.0 - frame.seconds_on_floor * 2.0);
    update_banner(ui, widgets, view, frame, &floor);

    let objective = if frame.is_tutorial { String::new() } else { objective_text(view, language) };
    // At a large interface scale, the card of an offer would overlap these two.
    let is_at_pedestal = view.pedestal_in_reach().is_some();
    ui.set_visible(widgets.objective_background, !objective.is_empty() && !is_at_pedestal);
    ui.set_visible(widgets.status_background, !is_at_pedestal);
    ui.set_text(widgets.objective, objective);
    ui.set_text(widgets.status, status_text(view, floor, language));
    let place_icon = match view.world().floor_state.fight {
        Some(_) => Icon::hud("enemy"),
        None => Icon::of("realms", &view.floor().realm, view.content()),
    };
    ui.set_texture(widgets.status_icon, frame.icons.get(&place_icon));

    let mut attacks = view.world().projectiles.special_attacks.iter();
    let prompt = if frame.is_getting_ready {
        Some("prompt-get-ready")
    } else if attacks.any(|attack| attack.shape.kind() == SpecialAttackKind::Quake) {
        Some("prompt-quake")
    } else {
        prompt_id(view, frame.is_new_player)
    };
    let hint = prompt.map(|id| with_keys(frame.prompts, &tr!(language, id)));
    ui.set_backed_text(&widgets.hint, hint.unwrap_or_default());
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
        ui.set_text(widgets.banner_title, frame.language.text(&definition.title));
        ui.set_text(widgets.banner_note, frame.language.text(&definition.epithet));
    } else {
        let is_in_the_way =
            world.floor_state.fight.is_some() || view.pedestal_in_reach().is_some() || frame.is_tutorial;
        ui.set_opacity(
            widgets.banner,
            if is_in_the_way { 0.0 } else { BANNER_SECONDS - frame.seconds_on_floor },
        );
        ui.set_text(widgets.banner_title, frame.language.text(&view.realm().title));
        ui.set_text(widgets.banner_note, floor);
    }
}

fn status_text(view: PlayerView, floor: String, language: &Language) -> String {
    let world = view.world();
    let status = match world.enemies.len() + world.enemies.held_back_count() {
        0 => floor,
        count => tr!(language, "enemies-left", count = count),
    };
    let Some(fight) = world.floor_state.fight else { return status };
    let wave_count = view.floor().room(fight.room).wave_count();
    if wave_count > 1 {
        tr!(language, "wave", number = fight.waves_spawned, count = wave_count, enemies = status)
    } else {
        status
    }
}
