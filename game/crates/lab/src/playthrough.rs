//! A whole run of the bot, and what is noted of it.

use crate::{
    bout,
    record::{Case, End, Fight, Playthrough, Toll},
};
use ashroot_keep::guarded;
use ashroot_sim::{
    bot::Bot,
    content::Content,
    dungeon::{Depth, FloorError, RoomId, RoomKind, Setup},
    loot::Offer,
    run::{Event, DamageKind, Outcome, Run},
    sight::ThreatId,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

#[derive(Default)]
struct Notes {
    fights: Vec<Fight>,
    /// The pattern of the bullets from each id on.
    volleys: Vec<(ThreatId, String)>,
    /// The paths of what is behind the hit that is being reported.
    blamed: Vec<String>,
    damage: BTreeMap<String, f32>,
    choices: BTreeSet<(Depth, RoomId)>,
}

/// The very run that `ashroot simulate` plays.
pub(crate) fn play(content: &Arc<Content>, mode: &str, case: Case) -> Result<Playthrough, FloorError> {
    let mut run = Run::new(content.clone(), Setup::new(case.seed, mode, &case.player.difficulty))?;
    let (mut bot, mut notes) = (Bot::new(case.player.skill, case.seed), Notes::default());
    let bare = endurance(&run);
    let played = guarded(|| {
        while bot.can_go_on(&run) {
            run.tick(bot.input(&run));
            notes.observe(&run);
        }
    });
    let (state, tally) = (run.world(), run.world().stats);
    let outcome = match played.map(|()| state.outcome) {
        Some(Some(Outcome::Won)) => End::Won,
        Some(Some(Outcome::Died)) => End::Died,
        Some(None) => End::Stuck,
        None => End::Panicked,
    };
    Ok(Playthrough {
        outcome,
        ticks: state.now,
        floors_cleared: tally.floors_cleared,
        realm: run.floor().realm.clone(),
        choices: notes.choices.len() as u32,
        hits: tally.hits,
        unwarned_hits: run.unwarned_hits(),
        forgiven_hits: tally.forgiven_hits,
        relics: state.player.gear.relics.clone(),
        damage: notes.damage,
        fights: notes.fights,
        growth: if outcome == End::Won { bout::growth(&run, case.player.skill)? } else { Vec::new() },
        endurance: endurance(&run) / bare,
        case,
    })
}

/// The damage that kills the player from full health.
fn endurance(run: &Run) -> f32 {
    let stats = &run.world().player.stats;
    stats.max_health / (1.0 - stats.defense)
}

impl Notes {
    fn observe(&mut self, run: &Run) {
        let state = run.world();
        for event in run.events() {
            match event {
                Event::DoorsClosed => self.begin_fight(run),
                Event::EnteredRoom { .. } | Event::DoorsOpened => {
                    let is_reward =
                        |ware: &Offer| matches!(ware, Offer::Augment(_) | Offer::Relic(_) | Offer::Weapon(_));
                    let stands = state.pedestals.iter().filter(|stand| stand.room == state.room);
                    let offers = stands.flat_map(|stand| &stand.offer).any(is_reward);
                    self.choices.extend(offers.then_some((state.depth, state.room)));
                }
                Event::BulletsFired { pattern, first } => self.volleys.push((*first, pattern.clone())),
                Event::Blamed { means, by } => {
                    let folder = match means {
                        DamageKind::Hazard => "hazards",
                        DamageKind::OwnBomb => "items",
                        _ => "enemies",
                    };
                    self.blamed = vec![format!("{folder}/{by}")];
                    if let DamageKind::SpecialAttack(kind) = means {
                        self.blamed.push(format!("menaces/{kind:?}").to_lowercase());
                    }
                }
                Event::Struck { by } if matches!(&self.blamed[..], [only] if only.starts_with("enemies/")) => {
                    let volley = self.volleys.iter().rfind(|(first, _)| first <= by);
                    self.blamed.extend(volley.map(|(_, pattern)| format!("patterns/{pattern}")));
                }
                Event::Hurt { damage, .. } => {
                    self.blamed.drain(..).for_each(|path| *self.damage.entry(path).or_default() += damage)
                }
                _ => {}
            }
        }
        if let Some(fight) = self.fights.last_mut().filter(|_| state.fight.is_some()) {
            fight.toll.count(run);
            fight.peak_bullets = fight.peak_bullets.max(state.bullets.len());
        }
    }

    fn begin_fight(&mut self, run: &Run) {
        self.volleys.clear();
        self.fights.push(Fight {
            realm: run.floor().realm.clone(),
            boss: run.room().kind == RoomKind::Boss,
            weapon: run.weapon_id().to_owned(),
            relics: run.world().player.gear.relics.len(),
            peak_bullets: 0,
            toll: Toll::default(),
        });
    }
}
