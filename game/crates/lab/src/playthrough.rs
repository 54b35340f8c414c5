//! Has the bot play a whole run, and records its fights and what damaged it.

use crate::{
    record::{Case, FightCost, Playthrough, RunFight, RunOutcome},
    single_fight,
};
use ashroot_bot::bot::Bot;
use ashroot_content::{Content, RoomKind};
use ashroot_core::ids::{Depth, ThreatId};
use ashroot_level::{
    dungeon::{FloorError, RoomId, Setup},
    loot::Offer,
};
use ashroot_save::guarded;
use ashroot_sim::{
    event::{DamageKind, Event, Outcome},
    run::Run,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// What is gathered from the events of a run.
#[derive(Default)]
struct RunLog {
    fights: Vec<RunFight>,
    /// For each volley of the current fight, the id of its first bullet and the id of its pattern.
    volleys: Vec<(ThreatId, String)>,
    /// The paths of the definitions that caused the hit whose events are being read, such as `enemies/wisp`.
    hit_sources: Vec<String>,
    damage_by_source: BTreeMap<String, f32>,
    rooms_with_rewards: BTreeSet<(Depth, RoomId)>,
}

/// Plays the same run that `ashroot simulate` plays for this seed.
pub(crate) fn play(content: &Arc<Content>, mode: &str, case: Case) -> Result<Playthrough, FloorError> {
    let mut run = Run::new(content.clone(), Setup::new(case.seed, mode, &case.player.difficulty))?;
    let mut bot = Bot::new(case.player.skill, case.seed);
    let mut log = RunLog::default();
    let starting_health = effective_health(&run);
    let finished = guarded(|| {
        while bot.can_go_on(&run) {
            run.tick(bot.input(&run));
            log.observe(&run);
        }
    });
    let state = run.world();
    let outcome = match state.outcome {
        _ if finished.is_none() => RunOutcome::Panicked,
        Some(Outcome::Won) => RunOutcome::Won,
        Some(Outcome::Died) => RunOutcome::Died,
        None => RunOutcome::Stuck,
    };
    let growth = if outcome == RunOutcome::Won {
        single_fight::measure_growth(&run, case.player.skill)?
    } else {
        Vec::new()
    };
    Ok(Playthrough {
        outcome,
        ticks: state.now,
        floors_cleared: state.progress.floors_cleared,
        realm: run.floor().realm.clone(),
        choices: log.rooms_with_rewards.len() as u32,
        hits: state.players[0].run_stats.hits,
        unwarned_hits: run.unwarned_hits(),
        forgiven_hits: state.players[0].run_stats.forgiven_hits,
        relics: state.players[0].gear.relics.clone(),
        damage: log.damage_by_source,
        fights: log.fights,
        growth,
        endurance: effective_health(&run) / starting_health,
        case,
    })
}

/// The damage that kills the player from full health.
fn effective_health(run: &Run) -> f32 {
    let stats = &run.world().players[0].stats;
    stats.max_health / (1.0 - stats.defense)
}

impl RunLog {
    fn observe(&mut self, run: &Run) {
        for event in run.events() {
            match event {
                Event::DoorsClosed => self.begin_fight(run),
                Event::EnteredRoom { .. } | Event::DoorsOpened => self.record_rewards(run),
                Event::Volley { pattern, first } => self.volleys.push((*first, pattern.clone())),
                Event::Blamed { means, by } => self.hit_sources = source_paths(means, by),
                Event::Struck { by } => self.blame_pattern(by),
                Event::Hurt { damage, .. } => {
                    for path in self.hit_sources.drain(..) {
                        *self.damage_by_source.entry(path).or_default() += damage;
                    }
                }
                _ => {}
            }
        }
        if run.world().level.fight.is_some()
            && let Some(fight) = self.fights.last_mut()
        {
            fight.toll.add_tick(run);
            fight.peak_bullets = fight.peak_bullets.max(run.world().projectiles.bullets.len());
        }
    }

    fn begin_fight(&mut self, run: &Run) {
        self.volleys.clear();
        self.fights.push(RunFight {
            realm: run.floor().realm.clone(),
            boss: run.room().kind == RoomKind::Boss,
            weapon: run.weapon_id().to_owned(),
            relics: run.world().players[0].gear.relics.len(),
            peak_bullets: 0,
            toll: FightCost::default(),
        });
    }

    fn record_rewards(&mut self, run: &Run) {
        let state = run.world();
        let pedestals = state.loot.pedestals.iter().filter(|pedestal| pedestal.room == state.players[0].room);
        let mut offers = pedestals.flat_map(|pedestal| &pedestal.offer);
        if offers.any(|offer| matches!(offer, Offer::Augment(_) | Offer::Relic(_) | Offer::Weapon(_))) {
            self.rooms_with_rewards.insert((state.level.depth, state.players[0].room));
        }
    }

    /// If the hit is from an enemy's bullet, counts it for the bullet's pattern too.
    fn blame_pattern(&mut self, threat: &ThreatId) {
        let is_bullet = matches!(&self.hit_sources[..], [only] if only.starts_with("enemies/"));
        if is_bullet && let Some((_, pattern)) = self.volleys.iter().rfind(|(first, _)| first <= threat) {
            self.hit_sources.push(format!("patterns/{pattern}"));
        }
    }
}

/// The paths under which a hit is counted. They are stored in results files, so they must not change.
fn source_paths(kind: &DamageKind, id: &str) -> Vec<String> {
    match kind {
        DamageKind::Bullet => vec![format!("enemies/{id}")],
        DamageKind::SpecialAttack(attack) => {
            vec![format!("enemies/{id}"), format!("menaces/{attack:?}").to_lowercase()]
        }
        DamageKind::Hazard => vec![format!("hazards/{id}")],
        DamageKind::OwnBomb => vec![format!("items/{id}")],
    }
}
