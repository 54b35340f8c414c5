//! The parts of the HUD that say when to fire, where one is, and where to look.

use super::{canvas::Point, hud::Glance, keyed, objective, screen::Pen};
use ashroot_sim::{
    dungeon::RoomKind,
    math::{distance_to_segment_xz, angle_delta},
    run::Run,
    tryout::Meter,
};

/// Seconds for which a realm's name stays up.
const BANNER: f32 = 3.5;

/// A ring closes on the crosshair and meets it on the beat, so that the beat can be seen coming.
/// In the tutorial it is bolder, and `slip` says how the last shot missed it.
pub(super) fn beat(pen: Pen, run: &Run, slip: Option<&str>, is_tutorial: bool) {
    let player = &run.world().player;
    let (flow, tuning) = (&player.flow, &run.hero().flow);
    pen.resize("beat_ring", Point::repeat(26.0 + 44.0 * (1.0 - flow.phase)));
    pen.fade("beat_ring", if is_tutorial { 0.45 } else { 0.1 } + 0.8 * flow.phase.powi(2));
    pen.fade("beat_flash", 0.55 + 0.45 * (1.0 - flow.phase * 4.0).max(0.0));
    pen.write(
        "chain",
        if flow.chain == 0 {
            slip.filter(|_| is_tutorial).unwrap_or_default().to_owned()
        } else {
            format!("\u{d7}{:.2}", flow.chain_multiplier(tuning, &player.stats))
        },
    );
}

pub(super) fn whereabouts(
    pen: Pen,
    run: &Run,
    Glance { on_floor, hint, is_tutorial, is_novice, prompts, .. }: Glance,
) {
    let state = run.world();
    let floor = if is_tutorial { "Tutorial".to_owned() } else { objective::floor_number(run) };
    pen.fade("curtain", 1.0 - on_floor * 2.0);
    let boss = state
        .enemies
        .iter()
        .find(|enemy| enemy.is_entering)
        .map(|boss| (&run.content().enemies[&boss.kind], boss.wake_timer));
    let is_free = state.fight.is_none() && run.pedestal_in_reach().is_none() && !is_tutorial;
    pen.fade(
        "banner",
        boss.map_or(if is_free { BANNER - on_floor } else { 0.0 }, |(_, left)| left.seconds() * 2.0),
    );
    pen.write("banner_title", boss.map_or(&run.realm().title, |(kind, _)| &kind.title));
    pen.write("banner_note", boss.map_or(&floor, |(kind, _)| &kind.epithet));
    let hint = hint.unwrap_or(objective::hint(run, is_novice));
    let goal = if is_tutorial { String::new() } else { objective::objective(run) };
    // At a large scale, the card of an offer reaches this far.
    pen.show("objective_back", !goal.is_empty() && run.pedestal_in_reach().is_none());
    pen.show("place_back", run.pedestal_in_reach().is_none());
    pen.write("objective", goal);
    pen.write("pouch", objective::pouch(run));
    pen.write_backed("hint", keyed(prompts, hint));
    let place = match state.enemies.len() {
        0 => floor,
        1 => "1 enemy".to_owned(),
        enemies => format!("{enemies} enemies"),
    };
    let waves = if state.fight.is_some() { run.room().waves() } else { 0 };
    pen.write("place", if waves > 1 { format!("Wave {} of {waves}: {place}", state.wave) } else { place });
}

pub(super) fn pointer(pen: Pen, run: &Run, yaw: f32) {
    let angle = run
        .nearest_enemy_yaw()
        .filter(|_| run.world().enemies.iter().all(|it| !it.is_entering))
        .map(|sought| -angle_delta(yaw, sought));
    pen.show("pointer", angle.is_some());
    if let Some(angle) = angle {
        pen.turn("pointer", angle, Point::new(angle.sin(), -angle.cos()) * 70.0);
    }
}

/// On the firing range, it is a damage meter.
pub(super) fn boss_bar(pen: Pen, run: &Run, meter: Option<&Meter>) {
    let boss = run.world().enemies.first().filter(|_| run.room().kind == RoomKind::Boss);
    let boss = boss.map(|boss| (run.content().enemies[&boss.kind].title.clone(), boss.health_fraction()));
    let bar = meter.map(|meter| (meter.to_string(), meter.rate / meter.best.max(1e-3))).or(boss);
    pen.show("boss", bar.is_some());
    if let Some((title, share)) = bar {
        pen.write("boss_name", title);
        pen.fill("boss_fill", share);
    }
}

/// Says in words what the colours of the enemy under the crosshair say.
pub(super) fn target(pen: Pen, run: &Run) {
    let (player, content) = (&run.world().player, run.content());
    let (eye, far) = (player.eye(), player.eye() + player.aim() * 60.0);
    let aimed_at = run
        .world()
        .enemies
        .iter()
        .find(|enemy| distance_to_segment_xz(enemy.body.center(), eye, far) < enemy.body.shape.radius + 0.8);
    let words = aimed_at.into_iter().flat_map(|enemy| {
        let condition = &enemy.status;
        let states = [
            (condition.shield > 0.0, "shielded"),
            (condition.healing_timer.is_running(), "healing"),
            (condition.paralysed.is_running(), "held"),
            (condition.slowed.is_running(), "slowed"),
            (condition.burns_left > 0, "burning"),
        ];
        let elite = enemy.elite.as_ref().map(|elite| content.elites[elite].title.as_str());
        elite.into_iter().chain(states.into_iter().filter_map(|(holds, word)| holds.then_some(word)))
    });
    pen.write("target", words.collect::<Vec<_>>().join(" \u{b7} "));
}
