//! What `ashroot simulate` reports of one run.

use crate::cli::SimulateArgs;
use ashroot_bot::{usage::Usage, way_out::WayOutCount};
use ashroot_core::time::TICK_RATE;
use ashroot_sim::{
    event::Outcome,
    run::{PlayerView, Run},
};
use serde::Serialize;
use std::{collections::BTreeMap, fmt};

#[derive(Serialize)]
pub(super) struct RunRecord {
    seed: u64,
    pub outcome: &'static str,
    /// The room and the place in it, for a run that is stuck.
    #[serde(skip_serializing_if = "Option::is_none")]
    stuck_in: Option<String>,
    ticks: u32,
    floors_cleared: u32,
    rooms_cleared: u32,
    kills: u32,
    hits: u32,
    damage_taken: f32,
    unwarned_hits: u32,
    forgiven_hits: u32,
    grazes: u32,
    peak_bullets: usize,
    harmless_share: f32,
    hidden_share: f32,
    raised_share: f32,
    falls: u32,
    fight_ticks: u32,
    boss_ticks: u32,
    boss_damage_taken: f32,
    weapon: String,
    relics: Vec<String>,
    /// The amount of each stat that the player has from all sources.
    stats: BTreeMap<String, f32>,
    engravings: usize,
    amber_earned: u32,
    amber_spent: u32,
    amber_asked: u32,
    #[serde(flatten)]
    pub extras: Extras,
    hash: String,
}

/// What is measured only if an option asks for it.
#[derive(Serialize)]
pub(super) struct Extras {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub used: Option<Usage>,
    #[serde(flatten)]
    ways_out: Option<WayOutCount>,
}

impl Extras {
    pub(super) fn new(args: &SimulateArgs) -> Self {
        Self { used: args.coverage.then(Usage::default), ways_out: args.ways_out.then(WayOutCount::default) }
    }

    pub(super) fn observe(&mut self, run: &Run) {
        if let Some(usage) = &mut self.used {
            usage.observe(run.first_view());
        }
        if let Some(ways_out) = &mut self.ways_out {
            ways_out.observe(run);
        }
    }
}

impl RunRecord {
    pub(super) fn new(view: PlayerView, extras: Extras) -> Self {
        let audit = view.audit().expect("every simulated run has an audit");
        let world = view.world();
        let stats = view.player().run_stats;
        Self {
            seed: view.setup().seed.0,
            outcome: match world.outcome {
                Some(Outcome::Won) => "won",
                Some(Outcome::Died) => "died",
                None => "stuck",
            },
            stuck_in: world.outcome.is_none().then(|| describe_place(view)),
            ticks: world.now.0,
            floors_cleared: world.progress.floors_cleared,
            rooms_cleared: world.progress.rooms_cleared,
            kills: stats.kills,
            hits: stats.hits_taken,
            damage_taken: audit.damage_taken,
            unwarned_hits: audit.unwarned_hits(),
            forgiven_hits: stats.forgiven_hits,
            grazes: stats.grazes,
            peak_bullets: world.progress.peak_bullets,
            harmless_share: audit.readability.harmless_share(),
            raised_share: audit.raised_share(),
            falls: audit.falls,
            fight_ticks: audit.fight_ticks,
            boss_ticks: audit.boss_ticks,
            boss_damage_taken: audit.boss_damage_taken,
            hidden_share: audit.readability.hidden_share(),
            weapon: view.weapon_id().to_owned(),
            relics: view.player().gear.relics.clone(),
            stats: view.player().effects.stats.clone(),
            engravings: view.player().gear.engravings.len(),
            amber_earned: stats.amber_earned,
            amber_spent: stats.amber_spent,
            amber_asked: world.progress.total_shop_prices,
            extras,
            hash: format!("{:016x}", view.hash()),
        }
    }
}

/// The player's room, and their position in the coordinates of its scene.
fn describe_place(view: PlayerView) -> String {
    let room = view.room();
    let feet = room.placement.undo(view.player().body.feet);
    let name = room.scene.as_deref().unwrap_or("a cavern");
    format!("{name}, at x {:.1}, y {:.1}, z {:.1}", feet.x, feet.y, feet.z)
}

impl fmt::Display for RunRecord {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            seed,
            outcome,
            floors_cleared,
            kills,
            hits,
            unwarned_hits,
            forgiven_hits,
            peak_bullets,
            ..
        } = self;
        let minutes = self.ticks / TICK_RATE / 60;
        let seconds = self.ticks / TICK_RATE % 60;
        let floors = if *floors_cleared == 1 { "floor" } else { "floors" };
        write!(f, "Seed {seed}: {outcome} at {minutes}:{seconds:02}, {floors_cleared} {floors} cleared, ")?;
        write!(
            f,
            "{kills} kills, {hits} hits taken ({unwarned_hits} unwarned, {forgiven_hits} more forgiven), "
        )?;
        write!(f, "at most {peak_bullets} bullets at once")?;
        if let Some(place) = &self.stuck_in {
            write!(f, ", and gave up in {place}")?;
        }
        if let Some(WayOutCount { moments, ways_out, ways_missed, .. }) = &self.extras.ways_out {
            write!(
                f,
                ", a way out of {ways_out} of {moments} moments, and of {ways_missed} more half a second earlier"
            )?;
        }
        Ok(())
    }
}
