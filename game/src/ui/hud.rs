//! What is shown over the game during play.

use super::{
    canvas::Point,
    chart::Chart,
    cues::{beat, pointer, whereabouts},
    gear::Gear,
    graph,
    icon::Icons,
    map::Map,
    minimap,
    offer::Offer,
    ring,
    screen::{Screen, scale_for},
};
use crate::{files::Library, play::Frame, render::Overlay};
use ashroot_sim::{
    dungeon::{RoomId, RoomKind},
    math::{Vec3, turn_between, yaw_of},
    run::{Event, Run},
    tryout::Meter,
};
use fyrox::gui::{UiContainer, widget::WidgetMessage};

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
pub(super) const CONSOLE_WIDGETS: &[&str] = &["console_log", "console_line"];
const MOST_DASHES: u32 = 6;

pub(crate) struct Hud {
    screen: Screen,
    map: Map,
    console: Screen,
    floor: PerFloor,
}

/// What starts afresh on each floor.
#[derive(Default)]
struct PerFloor {
    chart: Option<Chart>,
    offer: Offer,
    gear: Gear,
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
        let pictures = super::screen_pictures();
        let [screen, map, console] =
            ["hud", "map", "console"].map(|stem| Screen::add(stem, library, &pictures, uis));
        Self { screen, map: Map { screen: map, chosen: None }, console, floor: PerFloor::default() }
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

    pub fn present_map(&mut self, uis: &mut UiContainer, shown: Option<&Run>, size: Point) {
        self.map.screen.pen(uis).present(shown.is_some(), size);
        match shown.zip(self.floor.chart.as_ref()) {
            Some((run, chart)) => {
                self.map.update(uis, chart, run);
                self.map.screen.settle(uis, size);
            }
            None => self.map.chosen = None,
        }
    }

    /// `shown` is the log and the line being typed.
    pub fn present_console(&self, uis: &mut UiContainer, shown: Option<(&[String], &str)>, size: Point) {
        let pen = self.console.pen(uis);
        pen.present(shown.is_some(), size);
        if let Some((log, line)) = shown {
            pen.write("console_log", log.join("\n"));
            pen.write("console_line", format!("> {line}_"));
            self.console.settle(uis, size);
        }
    }

    pub fn point_at_map(&mut self, uis: &UiContainer, run: &Run, pointer: Point) {
        let bounds = self.map.screen.pen(uis).node("map").map(|map| map.screen_bounds());
        if let Some((chart, bounds)) = self.floor.chart.as_ref().zip(bounds) {
            self.map.point(chart, run, (pointer - bounds.position).component_div(&bounds.size));
        }
    }

    pub fn step_on_map(&mut self, run: &Run, way: Vec3) {
        self.map.step(run, way);
    }

    pub fn chosen_on_map(&self) -> Option<RoomId> {
        self.map.chosen
    }

    /// Whether the minimap has caught up with the run.
    pub fn is_charted(&self) -> bool {
        self.floor.chart.as_ref().is_none_or(Chart::is_current)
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
        [&self.screen, &self.map.screen, &self.console].iter().for_each(|screen| screen.close(uis));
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

    /// In the place of this frame's own.
    pub fn hint(&self, uis: &UiContainer, hint: &str) {
        self.screen.pen(uis).write("hint", hint);
        self.screen.pen(uis).send("hint_back", WidgetMessage::Visibility(true));
    }

    /// After a jump in time, no mark of a hit lingers. The chart follows the run by itself.
    pub fn forget(&mut self) {
        let PerFloor { icons, chart, .. } = std::mem::take(&mut self.floor);
        self.floor = PerFloor { icons, chart, ..PerFloor::default() };
    }

    pub fn observe(&mut self, run: &Run) {
        self.floor.gear.observe(run);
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
        pen.fill("mana_fill", player.mana / player.stats.max_mana);
        pen.write("mana_text", format!("{:.0} / {:.0}", player.mana.floor(), player.stats.max_mana.floor()));
        pen.fade("mana_fill", 0.75 + 0.25 * floor.graze);
        floor.graze = (floor.graze - dt * 4.0).max(0.0);
        for dash in 0..MOST_DASHES {
            pen.show(&format!("dash_{dash}"), dash < player.stats.dash_charges as u32);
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
        let chart = floor.chart.get_or_insert_with(|| {
            let chart = Chart::new(run.floor());
            pen.picture("minimap", Some(chart.texture.clone()));
            self.map.screen.pen(uis).picture("map", Some(chart.texture.clone()));
            chart
        });
        chart.update(run);
        minimap::update(pen, chart, run, yaw);
        floor.gear.update(pen, run, dt);
        floor.offer.update(pen, &floor.icons, run, slot);
    }
}
