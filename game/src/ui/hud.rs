//! What is shown over the game during play.

use super::{
    Pen,
    canvas::Point,
    chart::Chart,
    cues::{beat, boss_bar, pointer, target, whereabouts},
    gear::Gear,
    graph,
    icon::Icons,
    map::Map,
    minimap,
    offer::OfferCard,
    ring,
    vitals::{LOW, Vitals},
};
use crate::{input::Prompts, render::Overlay, timing::Frame};
use ashroot_sim::{
    math::{angle_delta, yaw_of},
    run::{Event, Run},
    tryout::Meter,
};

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

/// It starts afresh on each floor.
#[derive(Default)]
pub(crate) struct Hud {
    pub map: Map,
    vitals: Vitals,
    offer: OfferCard,
    gear: Gear,
    icons: Icons,
    /// Each of these is 1 at its event, and runs down.
    hit: f32,
    hurt: f32,
    /// How the last shot missed the beat, and the seconds for which that is still said.
    slip: (&'static str, f32),
    /// How dark the threat ring's track is.
    ring: f32,
    /// The yaw that the last hit came from.
    hurt_from: f32,
}

/// What the HUD needs of a frame, beside the run.
#[derive(Clone, Copy)]
pub(crate) struct Glance<'a> {
    pub dt: f32,
    /// Seconds played on this floor.
    pub on_floor: f32,
    /// Where the camera looks, which may be ahead of the rules.
    pub yaw: f32,
    pub slot: u8,
    pub prompts: Prompts<'a>,
    /// On the firing range.
    pub meter: Option<&'a Meter>,
    /// In the place of the hint that the place calls for.
    pub hint: Option<&'static str>,
    pub is_tutorial: bool,
    /// Whether the player has neither been through the tutorial nor ended a run.
    pub is_novice: bool,
}

impl Hud {
    pub fn new(icons: Icons) -> Self {
        Self { icons, ..Self::default() }
    }

    /// After a jump in time, no mark of a hit lingers. The chart follows the run by itself.
    pub fn forget(&mut self) {
        let Self { icons, map, .. } = std::mem::take(self);
        *self = Self { icons, map, ..Self::default() };
    }

    /// Whether the minimap has caught up with the run.
    pub fn is_charted(&self) -> bool {
        self.map.chart.as_ref().is_none_or(Chart::is_current)
    }

    /// Takes note of the tick that has just run.
    pub fn observe(&mut self, run: &Run) {
        self.gear.observe(run);
        self.vitals.observe(run);
        for event in run.events() {
            match event {
                Event::Fired { chain: 0 } => {
                    self.slip = (if run.world().player.flow.phase < 0.5 { "Late" } else { "Early" }, 0.8)
                }
                Event::EnemyHurt { .. } => self.hit = 1.0,
                Event::Hurt { from, .. } => (self.hurt, self.hurt_from) = (1.0, yaw_of(*from)),
                _ => {}
            }
        }
    }

    pub fn update(&mut self, pen: Pen, overlay: &mut Overlay, run: &Run, glance: Glance) {
        let (player, Glance { dt, yaw, prompts, .. }) = (&run.world().player, glance);
        self.update_ring(pen, overlay, run, glance);
        self.vitals.update(pen, run, dt);
        let is_low = player.health < LOW * player.stats.max_health;
        pen.fade("hit_mark", self.hit);
        pen.fade("hurt", (self.hurt * prompts.settings.flash).max(if is_low { 0.35 } else { 0.0 }));
        pen.fade("hurt_from", self.hurt * 2.0);
        pen.turn("hurt_from", -angle_delta(yaw, self.hurt_from), Point::zeros());
        self.hit = (self.hit - dt * 6.0).max(0.0);
        self.hurt = (self.hurt - dt * 1.2).max(0.0);
        self.slip.1 -= dt;
        beat(pen, run, (self.slip.1 > 0.0).then_some(self.slip.0), glance.is_tutorial);
        pointer(pen, run, yaw);
        target(pen, run);
        boss_bar(pen, run, glance.meter);
        whereabouts(pen, run, glance);
        let chart = self.map.chart.get_or_insert_with(|| Chart::new(run.floor()));
        chart.update(run);
        minimap::update(pen, chart, run, yaw);
        self.gear.update(pen, run, prompts, dt);
        self.offer.update(pen, &self.icons, run, glance.slot, prompts);
    }

    /// `frames` are for the graph, if that is wanted.
    pub fn graph(pen: Pen, overlay: &mut Overlay, frames: Option<&[Frame]>) {
        pen.show("frame_times", frames.is_some());
        frames.into_iter().for_each(|frames| {
            pen.write("frame_times", graph::draw(frames, overlay.size, &mut overlay.list))
        });
    }

    fn update_ring(&mut self, pen: Pen, overlay: &mut Overlay, run: &Run, glance: Glance) {
        let (state, Glance { yaw, dt, .. }) = (run.world(), glance);
        let width = pen.node("threat_ring").map(|ring| ring.width()).filter(|width| width.is_finite());
        let radius = width.map_or(ring::RADIUS, |width| width / 2.0);
        // The circle is there only while it has something to say, and is darker the more that is.
        let marks = if state.outcome.is_none() { state.ring.mark_count() } else { 0 };
        let wanted = if marks == 0 { 0.0 } else { (0.2 + marks as f32 * 0.03).min(0.75) };
        self.ring += (wanted - self.ring).clamp(-dt * 0.6, dt * 4.0);
        pen.fade("threat_ring", self.ring * 4.0);
        overlay.list.clear();
        overlay.list.extend((self.ring > 0.0).then(|| ring::track(radius, self.ring)));
        if marks > 0 {
            ring::draw(&state.ring, yaw, radius, glance.prompts.settings.palette, &mut overlay.list);
        }
    }
}
