//! What is shown over the game during play.

use super::{
    canvas::Point,
    graph,
    icon::Icons,
    minimap::Minimap,
    offer::Offer,
    ring,
    screen::{Pen, Screen, scale_for},
};
use crate::{files::Library, play::Frame, render::Overlay};
use ashroot_sim::{
    dungeon::RoomKind,
    math::{turn_between, yaw_of},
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
    icons: Icons,
    /// Each of these is 1 at its event, and runs down.
    hit: f32,
    hurt: f32,
    graze: f32,
    /// How dark the threat ring's track is.
    ring: f32,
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

    /// Call it last in a frame. `frames` are for the graph, if that is wanted.
    pub fn present(
        &self,
        uis: &mut UiContainer,
        overlay: &mut Overlay,
        shown: bool,
        size: Point,
        frames: Option<&[Frame]>,
    ) {
        let pen = self.screen.pen(uis);
        pen.present(shown, size);
        pen.show("frame_times", frames.is_some());
        overlay.size = size / scale_for(size);
        if !shown {
            overlay.list.clear();
        } else if let Some(frames) = frames {
            pen.write("frame_times", graph::draw(frames, overlay.size, &mut overlay.list));
        }
        self.screen.settle(uis, size);
    }

    pub fn update_ring(&mut self, uis: &UiContainer, overlay: &mut Overlay, run: &Run, yaw: f32, dt: f32) {
        let (pen, state) = (self.screen.pen(uis), run.state());
        let width = pen.node("threat_ring").map(|ring| ring.width()).filter(|width| width.is_finite());
        let radius = width.map_or(ring::RADIUS, |width| width / 2.0);
        // The circle is there only while it has something to say, and is darker the more that is.
        let marks = if state.outcome.is_none() { state.ring.marks() } else { 0 };
        let wanted = if marks == 0 { 0.0 } else { (0.2 + marks as f32 * 0.03).min(0.75) };
        self.floor.ring += (wanted - self.floor.ring).clamp(-dt * 0.6, dt * 4.0);
        pen.fade("threat_ring", self.floor.ring * 4.0);
        overlay.list.clear();
        overlay.list.extend((self.floor.ring > 0.0).then(|| ring::track(radius, self.floor.ring)));
        if marks > 0 {
            ring::draw(&state.ring, yaw, radius, &mut overlay.list);
        }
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

    pub fn reset(&mut self, icons: Icons) {
        self.floor = PerFloor { icons, ..PerFloor::default() };
    }

    pub fn observe(&mut self, run: &Run) {
        for event in run.events() {
            match event {
                Event::EnemyHurt { .. } => self.floor.hit = 1.0,
                Event::Hurt { from, .. } => (self.floor.hurt, self.floor.hurt_from) = (1.0, yaw_of(*from)),
                Event::Grazed { .. } => self.floor.graze = 1.0,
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
        pen.fill("mana_fill", player.mana / run.hero().mana.most);
        pen.fade("mana_fill", 0.75 + 0.25 * floor.graze);
        floor.graze = (floor.graze - dt * 4.0).max(0.0);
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
        floor.offer.update(pen, &floor.icons, run, slot);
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
            "WASD  move      Space  jump      Shift  dash      Click  fire      V  camera\n\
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

fn pointer(pen: Pen, run: &Run, yaw: f32) {
    let angle = run.pointer().map(|sought| -turn_between(yaw, sought));
    pen.show("pointer", angle.is_some());
    if let Some(angle) = angle {
        pen.turn("pointer", angle, Point::new(angle.sin(), -angle.cos()) * 70.0);
    }
}
