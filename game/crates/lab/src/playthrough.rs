//! Has the bot play a whole run, and records its fights and what damaged it.

use crate::{
    growth::measure_growth,
    record::{Case, FightCost, Playthrough, RunFight, RunOutcome},
};
use ashroot_bot::bot::Bot;
use ashroot_content::{Content, RoomKind};
use ashroot_core::ids::Depth;
use ashroot_level::{
    dungeon::{FloorError, RoomId, RunSetup},
    loot::Offer,
};
use ashroot_sim::{
    event::{Event, Outcome, PlayerDamageCause, ThreatKind},
    run::{PlayerView, Run},
    special_attack::SpecialAttackKind,
    world::Player,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

/// What is gathered from the events of a run.
#[derive(Default)]
struct RunLog {
    fights: Vec<RunFight>,
    damage_by_source: BTreeMap<String, f32>,
    rooms_with_rewards: BTreeSet<(Depth, RoomId)>,
}

/// Plays the same run that `ashroot simulate` plays for this seed.
pub(crate) fn play(content: &Arc<Content>, mode: &str, case: Case) -> Result<Playthrough, FloorError> {
    let mut run =
        Run::new(content.clone(), RunSetup::new(case.seed, mode, &case.player.difficulty))?.with_audit();
    let mut bot = Bot::new(case.player.skill, case.seed);
    let mut log = RunLog::default();
    let starting_health = effective_health(run.first_view().player());
    let finished = catch_unwind(AssertUnwindSafe(|| {
        while bot.can_continue(&run) {
            let input = bot.input(run.first_view());
            run.tick(&[input]);
            log.observe(run.first_view());
        }
    }));
    let world = run.world();
    let player = run.first_view().player();
    let outcome = match world.outcome {
        _ if finished.is_err() => RunOutcome::Panicked,
        Some(Outcome::Won) => RunOutcome::Won,
        Some(Outcome::Died) => RunOutcome::Died,
        None => RunOutcome::Stuck,
    };
    let growth = if outcome == RunOutcome::Won {
        measure_growth(run.first_view(), case.player.skill)?
    } else {
        Vec::new()
    };
    Ok(Playthrough {
        outcome,
        ticks: world.now,
        floors_cleared: world.progress.floors_cleared,
        realm: run.floor().realm.clone(),
        choices: log.rooms_with_rewards.len() as u32,
        hits: player.run_stats.hits_taken,
        unwarned_hits: run.unwarned_hits().unwrap_or_default(),
        forgiven_hits: player.run_stats.forgiven_hits,
        relics: player.gear.relics.clone(),
        damage: log.damage_by_source,
        fights: log.fights,
        growth,
        endurance: effective_health(player) / starting_health,
        case,
    })
}

/// The damage that kills the player from full health.
fn effective_health(player: &Player) -> f32 {
    player.attributes.max_health / (1.0 - player.attributes.defense)
}

impl RunLog {
    fn observe(&mut self, view: PlayerView) {
        for event in view.own_events() {
            match event {
                Event::DoorsClosed => self.begin_fight(view),
                Event::EnteredRoom { .. } | Event::DoorsOpened => self.record_rewards(view),
                Event::PlayerHurt { damage, cause, .. } => {
                    for path in self.source_paths(cause) {
                        *self.damage_by_source.entry(path).or_default() += damage;
                    }
                }
                _ => {}
            }
        }
        if view.world().floor_state.fight.is_some()
            && let Some(fight) = self.fights.last_mut()
        {
            fight.toll.add_tick(view);
            fight.peak_bullets = fight.peak_bullets.max(view.world().projectiles.bullets.len());
        }
    }

    fn begin_fight(&mut self, view: PlayerView) {
        self.fights.push(RunFight {
            realm: view.floor().realm.clone(),
            boss: view.room().kind == RoomKind::Boss,
            weapon: view.weapon_id().to_owned(),
            relics: view.player().gear.relics.len(),
            peak_bullets: 0,
            toll: FightCost::default(),
        });
    }

    fn record_rewards(&mut self, view: PlayerView) {
        let world = view.world();
        let room = view.player().room;
        let pedestals = world.loot.pedestals.iter().filter(|pedestal| pedestal.room == room);
        let mut offers = pedestals.flat_map(|pedestal| &pedestal.offer);
        if offers.any(|offer| matches!(offer, Offer::Augment(_) | Offer::Relic(_) | Offer::Weapon(_))) {
            self.rooms_with_rewards.insert((world.floor_state.depth, room));
        }
    }

    /// The paths under which a hit is counted, such as `enemies/wisp`. They are stored in results files, so they
    /// must not change.
    fn source_paths(&self, cause: &PlayerDamageCause) -> Vec<String> {
        let id = &cause.source_id;
        match cause.kind {
            ThreatKind::Bullet => {
                let mut paths = vec![format!("enemies/{id}")];
                if !cause.pattern.is_empty() {
                    paths.push(format!("patterns/{}", cause.pattern));
                }
                paths
            }
            ThreatKind::SpecialAttack(kind) => {
                vec![format!("enemies/{id}"), special_attack_path(kind).to_owned()]
            }
            ThreatKind::Hazard => vec![format!("hazards/{id}")],
            ThreatKind::OwnBomb => vec![format!("items/{id}")],
            ThreatKind::Fall => Vec::new(),
        }
    }
}

fn special_attack_path(kind: SpecialAttackKind) -> &'static str {
    match kind {
        SpecialAttackKind::Lob => "menaces/bomb",
        SpecialAttackKind::Laser => "menaces/beam",
        SpecialAttackKind::Rush => "menaces/rush",
        SpecialAttackKind::Quake => "menaces/quake",
        SpecialAttackKind::Stomp => "menaces/stomp",
    }
}
