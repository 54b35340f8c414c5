//! The parts of the HUD that say when to fire, where one is, and where to look.

use super::{canvas::Point, objective, screen::Pen};
use ashroot_sim::{math::turn_between, run::Run};

/// Seconds for which a realm's name stays up.
const BANNER: f32 = 3.5;

/// A ring closes on the crosshair and meets it on the beat, so that the beat can be seen coming.
pub(super) fn beat(pen: Pen, run: &Run) {
    let player = &run.state().player;
    let (flow, tuning) = (&player.flow, &run.hero().flow);
    pen.resize("beat_ring", Point::repeat(26.0 + 44.0 * (1.0 - flow.phase)));
    pen.fade("beat_ring", 0.05 + 0.75 * flow.phase.powi(2));
    pen.fade("beat_flash", 0.55 + 0.45 * (1.0 - flow.phase * 4.0).max(0.0));
    pen.write(
        "chain",
        if flow.chain == 0 {
            String::new()
        } else {
            format!("\u{d7}{:.2}", flow.bonus(tuning, &player.stats))
        },
    );
}

pub(super) fn whereabouts(pen: Pen, run: &Run, on_floor: f32) {
    let state = run.state();
    let floor = objective::floor_number(run);
    pen.fade("curtain", 1.0 - on_floor * 2.0);
    let boss = state
        .enemies
        .iter()
        .find(|enemy| enemy.is_entering)
        .map(|boss| (&run.content().enemies[&boss.kind], boss.dormant));
    let is_free = state.fight.is_none() && state.pedestal_in_reach().is_none();
    pen.fade(
        "banner",
        boss.map_or(if is_free { BANNER - on_floor } else { 0.0 }, |(_, left)| left.seconds() * 2.0),
    );
    pen.write("banner_title", boss.map_or(&run.realm().title, |(kind, _)| &kind.title));
    pen.write("banner_note", boss.map_or(&floor, |(kind, _)| &kind.epithet));
    let hint = objective::hint(run);
    pen.write("objective", objective::objective(run));
    pen.write("pouch", objective::pouch(run));
    pen.write("hint", hint);
    pen.show("hint_back", !hint.is_empty());
    let place = match state.enemies.len() {
        0 => floor,
        1 => "1 enemy".to_owned(),
        enemies => format!("{enemies} enemies"),
    };
    let waves = if state.fight.is_some() { run.room().waves() } else { 0 };
    pen.write("place", if waves > 1 { format!("Wave {} of {waves}: {place}", state.wave) } else { place });
}

pub(super) fn pointer(pen: Pen, run: &Run, yaw: f32) {
    let angle = run.pointer().map(|sought| -turn_between(yaw, sought));
    pen.show("pointer", angle.is_some());
    if let Some(angle) = angle {
        pen.turn("pointer", angle, Point::new(angle.sin(), -angle.cos()) * 70.0);
    }
}
