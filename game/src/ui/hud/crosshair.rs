//! What is shown round the crosshair: the beat, an arrow that says where to look, and the name of an elite.

use super::frame::HudFrame;
use crate::ui::{
    images::icon_cache::Icon,
    widgets::{UiWriter, declare_widgets},
};
use ashroot_core::math::{angle_delta, distance_to_segment_xz};
use ashroot_language::{Decimal, tr};
use ashroot_sim::{event::Event, run::PlayerView};
use fyrox::core::algebra::Vector2;

const MISSED_BEAT_SECONDS: f32 = 0.8;
/// The width of the beat's ring as it lands, in layout units.
const BEAT_RING_SIZE: f32 = 16.0;
/// How far from the crosshair the arrow circles, in layout units.
const ARROW_DISTANCE: f32 = 100.0;
/// How far away an enemy can be the target, and by how much the aim may miss it, in metres.
const TARGET_RANGE: f32 = 60.0;
const TARGET_MARGIN: f32 = 0.8;

declare_widgets! {
    pub(in crate::ui) struct CrosshairWidgets {
        required beat_ring,
        optional beat_flash,
        /// The text with the damage bonus for shots on the beat.
        required chain,
        optional chain_icon,
        optional chain_back,
        optional arrow = "pointer",
        /// The text that names the elite under the crosshair.
        optional target_status = "target",
        optional target_icon,
    }
}

#[derive(Default)]
pub(super) struct Crosshair {
    /// The id of the message that says whether the last shot off the beat was early or late.
    missed_beat_text: &'static str,
    missed_beat_seconds_left: f32,
}

impl Crosshair {
    pub fn on_tick(&mut self, view: PlayerView) {
        if view.own_events().any(|event| matches!(event, Event::Fired { chain: 0, .. })) {
            self.missed_beat_text = if view.player().flow.phase < 0.5 { "beat-late" } else { "beat-early" };
            self.missed_beat_seconds_left = MISSED_BEAT_SECONDS;
        }
    }

    pub fn update(&mut self, ui: UiWriter, widgets: &CrosshairWidgets, view: PlayerView, frame: HudFrame) {
        self.missed_beat_seconds_left -= frame.dt;
        self.update_beat(ui, widgets, view, frame);
        update_arrow(ui, widgets, view, frame.yaw);
        let elite = elite_in_sights(view);
        let title = elite.map(|id| frame.language.text(&view.content().elites[id].title));
        ui.set_text(widgets.target_status, title.unwrap_or_default());
        ui.set_texture(
            widgets.target_icon,
            elite.and_then(|id| frame.icons.get(&Icon::of("elites", id, view.content()))),
        );
    }

    /// A ring closes on the crosshair and meets it on the beat, so that the beat can be seen coming.
    /// It is shown only while timing can pay. In the tutorial it is always there and bolder, and a word says how
    /// the last shot missed the beat.
    fn update_beat(&self, ui: UiWriter, widgets: &CrosshairWidgets, view: PlayerView, frame: HudFrame) {
        let is_tutorial = frame.is_tutorial;
        let player = view.player();
        let flow = &player.flow;
        let (travel, min_opacity, max_opacity) =
            if is_tutorial { (44.0, 0.45, 1.0) } else { (22.0, 0.0, 0.6) };
        let has_target = !view.world().enemies.is_empty() && !frame.prompts.settings.ignores_beat();
        let is_needed = is_tutorial || flow.chain != 0 || has_target;
        let strength = if is_needed { max_opacity } else { 0.0 };
        ui.set_size(widgets.beat_ring, Vector2::repeat(BEAT_RING_SIZE + travel * (1.0 - flow.phase)));
        ui.set_opacity(widgets.beat_ring, min_opacity + strength * flow.phase.powi(2));
        ui.set_opacity(widgets.beat_flash, min_opacity + strength * (1.0 - flow.phase * 4.0).max(0.0));
        let text = if flow.chain != 0 {
            tr!(
                frame.language,
                "factor",
                number = Decimal(flow.chain_multiplier(&view.hero().flow, &player.attributes), 2)
            )
        } else if is_tutorial && self.missed_beat_seconds_left > 0.0 {
            tr!(frame.language, self.missed_beat_text)
        } else {
            String::new()
        };
        ui.set_visible(widgets.chain_icon, flow.chain != 0);
        ui.set_visible(widgets.chain_back, !text.is_empty());
        ui.set_text(widgets.chain, text);
    }
}

/// Points the way that the run suggests, except while a boss makes its entrance.
fn update_arrow(ui: UiWriter, widgets: &CrosshairWidgets, view: PlayerView, camera_yaw: f32) {
    let is_boss_entering = view.world().enemies.iter().any(|enemy| enemy.is_entering);
    let target_yaw = view.nearest_enemy_yaw().filter(|_| !is_boss_entering);
    ui.set_visible(widgets.arrow, target_yaw.is_some());
    if let Some(target_yaw) = target_yaw {
        let angle = -angle_delta(camera_yaw, target_yaw);
        ui.set_transform(widgets.arrow, angle, Vector2::new(angle.sin(), -angle.cos()) * ARROW_DISTANCE);
    }
}

/// The id of the kind of elite that is under the crosshair.
fn elite_in_sights(view: PlayerView<'_>) -> Option<&String> {
    let world = view.world();
    let eye = view.player().eye();
    let aim_end = eye + view.player().aim() * TARGET_RANGE;
    let target = world.enemies.iter().find(|enemy| {
        distance_to_segment_xz(enemy.body.center(), eye, aim_end) < enemy.body.shape.radius + TARGET_MARGIN
    });
    target?.elite.as_ref()
}
