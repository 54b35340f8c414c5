//! What is shown over the game during play.

use super::{
    canvas::Point,
    minimap::Minimap,
    offer::Offer,
    screen::{Pen, Screen},
};
use crate::files::Library;
use ashroot_sim::{
    dungeon::RoomKind,
    enemy::Enemy,
    math::{apart, turn_between, yaw_of},
    run::{Event, Run},
    tryout::Meter,
};
use fyrox::gui::UiContainer;

pub(super) const WIDGETS: &[&str] = &[
    "health_fill",
    "health_text",
    "dash_0",
    "dash_fill_0",
    "beat_ring",
    "hit_mark",
    "chain",
    "hurt",
    "hurt_from",
    "boss",
    "boss_name",
    "boss_fill",
    "banner",
    "banner_title",
    "banner_note",
    "place",
    "hint",
    "curtain",
];
const MOST_DASHES: u32 = 6;
/// Seconds for which a realm's name stays up.
const BANNER: f32 = 3.5;

pub(crate) struct Hud {
    screen: Screen,
    floor: PerFloor,
}

/// What starts afresh on each floor.
#[derive(Default)]
struct PerFloor {
    minimap: Minimap,
    offer: Offer,
    /// Each of these is 1 at its event, and runs down.
    hit: f32,
    hurt: f32,
    /// The yaw that the last hit came from.
    hurt_from: f32,
    /// The share of health that the bar's pale trail still shows.
    trail: f32,
}

impl Hud {
    pub fn new(library: &Library, uis: &mut UiContainer) -> Self {
        let screen = Screen::add("hud", library, &super::screen_pictures(), uis);
        Self { screen, floor: PerFloor::default() }
    }

    pub fn present(&self, uis: &UiContainer, shown: bool, size: Point) {
        self.screen.pen(uis).present(shown, size);
    }

    pub fn close(&self, uis: &mut UiContainer) {
        self.screen.close(uis);
    }

    /// On the firing range, the boss bar is a damage meter.
    pub fn update_bar(&self, uis: &UiContainer, run: &Run, meter: Option<&Meter>) {
        let pen = self.screen.pen(uis);
        let boss = run.state().enemies.first().filter(|_| run.room().kind == RoomKind::Boss);
        let boss = boss.map(|boss| (run.content().enemies[&boss.kind].title.clone(), boss.health_share()));
        let bar = meter.map(|meter| (meter.to_string(), meter.rate / meter.best.max(1e-3))).or(boss);
        pen.show("boss", bar.is_some());
        if let Some((title, share)) = bar {
            pen.write("boss_name", title);
            pen.fill("boss_fill", share);
        }
    }

    pub fn reset(&mut self) {
        self.floor = PerFloor::default();
    }

    pub fn observe(&mut self, run: &Run) {
        for event in run.events() {
            match event {
                Event::EnemyHurt { .. } => self.floor.hit = 1.0,
                Event::Hurt { from, .. } => (self.floor.hurt, self.floor.hurt_from) = (1.0, yaw_of(*from)),
                _ => {}
            }
        }
    }

    /// `on_floor` is the seconds played on this floor.
    pub fn update(&mut self, uis: &UiContainer, run: &Run, yaw: f32, slot: u8, on_floor: f32, dt: f32) {
        let (pen, floor) = (self.screen.pen(uis), &mut self.floor);
        let player = &run.state().player;
        let health = player.health / player.stats.max_health;
        floor.trail = (floor.trail - dt * 0.25).max(health);
        pen.fill("health_fill", health);
        pen.fill("health_trail", floor.trail);
        let tenths = |health: f32| (health * 10.0 - 1e-3).ceil().abs() / 10.0;
        pen.write("health_text", format!("{} / {}", tenths(player.health), tenths(player.stats.max_health)));
        for dash in 0..MOST_DASHES {
            pen.show(&format!("dash_{dash}"), dash < run.hero().dash.charges);
            pen.fill(&format!("dash_fill_{dash}"), player.dashes - dash as f32);
            pen.fade(
                &format!("dash_fill_{dash}"),
                if player.dashes >= (dash + 1) as f32 { 1.0 } else { 0.35 },
            );
        }
        pen.fade("hit_mark", floor.hit);
        pen.fade("hurt", floor.hurt.max(if health < 0.25 { 0.35 } else { 0.0 }));
        pen.fade("hurt_from", floor.hurt * 2.0);
        pen.turn("hurt_from", -turn_between(yaw, floor.hurt_from), Point::zeros());
        floor.hit = (floor.hit - dt * 6.0).max(0.0);
        floor.hurt = (floor.hurt - dt * 1.2).max(0.0);
        beat(pen, run);
        pointer(pen, run, yaw);
        whereabouts(pen, run, on_floor);
        floor.minimap.update(pen, run, yaw);
        floor.offer.update(pen, run, slot);
    }
}

/// A ring closes on the crosshair and meets it on the beat, so that the beat can be seen coming.
fn beat(pen: Pen, run: &Run) {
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

fn whereabouts(pen: Pen, run: &Run, on_floor: f32) {
    let state = run.state();
    let floor = format!("Floor {} of {}", state.depth.0 + 1, run.floors().len());
    pen.fade("curtain", 1.0 - on_floor * 2.0);
    pen.fade("banner", if state.fight.is_none() { BANNER - on_floor } else { 0.0 });
    pen.write("banner_title", &run.realm().title);
    pen.write("banner_note", &floor);
    let hint = match run.room().kind {
        _ if state.pedestal_in_reach().is_some() => "",
        RoomKind::Boss if state.offers_here() > 1 => "Choose a reward, then step into the portal",
        RoomKind::Boss if state.portal.is_some() => "Step into the portal",
        RoomKind::Start if state.depth.0 == 0 => {
            "WASD  move      Space  jump      Shift  dash      Click  fire\n\
             Click as the ring closes on the crosshair to build a chain"
        }
        _ => "",
    };
    pen.write("hint", hint);
    pen.show("hint_back", !hint.is_empty());
    let place = match state.enemies.len() {
        0 => floor,
        1 => "1 enemy".to_owned(),
        enemies => format!("{enemies} enemies"),
    };
    pen.write("place", place);
}

/// While no enemy is in sight, a pointer leads to the nearest, so that nobody hunts for the last one.
fn pointer(pen: Pen, run: &Run, yaw: f32) {
    let (enemies, eye) = (&run.state().enemies, run.state().player.eye());
    let bearing = |enemy: &Enemy| turn_between(yaw, yaw_of(enemy.body.feet - eye));
    let in_sight =
        |enemy: &Enemy| bearing(enemy).abs() < 0.8 && run.terrain().is_clear(eye, enemy.body.middle());
    let nearest = enemies.iter().min_by(|a, b| apart(a.body.feet, eye).total_cmp(&apart(b.body.feet, eye)));
    let sought = nearest.filter(|_| !enemies.iter().any(in_sight));
    pen.show("pointer", sought.is_some());
    if let Some(angle) = sought.map(|enemy| -bearing(enemy)) {
        pen.turn("pointer", angle, Point::new(angle.sin(), -angle.cos()) * 90.0);
    }
}
