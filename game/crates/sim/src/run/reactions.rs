//! The steps of a tick in which relics answer what has happened, and their patches of ground act.

use super::{Event, Rules, World};
use crate::{
    arsenal::{Shot, DamageSource},
    enemy::EnemyId,
    math::{Vec3, direction, up},
    player::TimedBonus,
    relic::{RelicEffect, RelicTrigger},
    time::Ticks,
};
use serde::{Deserialize, Serialize};

const MOST_PATCHES: usize = 48;
/// A patch afflicts this often.
const PATCH_PULSE: u32 = 15;
/// Metres that an arc leaps, and that a relic's shots fly; and their metres a second.
const ARC_REACH: f32 = 12.0;
const VOLLEY: (f32, f32) = (30.0, 36.0);

/// Ground that gives enemies an ailment. It does nothing to the player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StatusPatch {
    pub position: Vec3,
    pub radius: f32,
    pub shot_type: String,
    pub time_left: Ticks,
}

/// Where something happened, and to whom. Neither is known of what happens to the player.
#[derive(Clone, Copy, Default)]
struct Spot {
    at: Option<Vec3>,
    enemy: Option<EnemyId>,
}

impl World {
    /// What a deed adds to the events is answered too. Cooldowns let each reaction happen once a tick at most.
    pub(super) fn react(&mut self, rules: Rules, events: &mut Vec<Event>) {
        self.cooldowns.resize(self.player.gear.relics.len(), Vec::new());
        let mut next = 0;
        while next <= events.len() && !self.cooldowns.is_empty() {
            // The turn before the first event is for what goes on without one.
            let event = next.checked_sub(1).map(|index| events[index].clone());
            next += 1;
            if !matches!(event, Some(Event::ThreatShown { .. })) {
                (0..self.cooldowns.len()).for_each(|relic| self.answer(relic, event.as_ref(), rules, events));
            }
        }
    }

    pub(super) fn pulse_patches(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let mut patches = std::mem::take(&mut self.patches);
        patches.retain_mut(|patch| !patch.time_left.count_down());
        for patch in patches.iter().filter(|patch| patch.time_left.0.is_multiple_of(PATCH_PULSE)) {
            for index in self.enemies_within(patch.position, patch.radius) {
                self.afflict(index, &patch.shot_type, rules, events);
            }
        }
        self.patches = patches;
    }

    fn answer(&mut self, held: usize, event: Option<&Event>, rules: Rules, events: &mut Vec<Event>) {
        let Some((name, relic)) = rules.content.relics.get_key_value(&self.player.gear.relics[held]) else {
            return;
        };
        self.cooldowns[held].resize(relic.reactions.len(), Ticks(0));
        for (index, reaction) in relic.reactions.iter().enumerate() {
            let is_dashing = reaction.on == RelicTrigger::Dashing && self.player.dash_timer.is_running();
            let spot = event.map_or(is_dashing.then(Spot::default), |event| spot_of(&reaction.on, event));
            let Some(spot) = spot.filter(|_| self.cooldowns[held][index] <= self.now) else { continue };
            if self.dice.chance(reaction.chance) {
                self.cooldowns[held][index] = self.now + Ticks::from_seconds(reaction.cooldown);
                events.push(Event::RelicTriggered { relic: name.clone() });
                self.perform(&reaction.deed, spot, rules, events);
            }
        }
    }

    fn perform(&mut self, deed: &RelicEffect, spot: Spot, rules: Rules, events: &mut Vec<Event>) {
        let (at, might) = (spot.at.unwrap_or(self.player.body.center()), self.player.damage_factor());
        let own = self.enemies.iter().position(|enemy| Some(enemy.id) == spot.enemy);
        match *deed {
            RelicEffect::Afflict { ref shot_type, radius } => {
                events.extend((radius > 0.0).then_some(Event::Burst { position: at, radius }));
                let reached =
                    if radius > 0.0 { self.enemies_within(at, radius) } else { own.into_iter().collect() };
                reached.into_iter().for_each(|index| self.afflict(index, shot_type, rules, events));
            }
            RelicEffect::Patch { ref shot_type, radius, seconds } => {
                let drop = self.terrain(rules).cast(at + up(0.1), up(-8.0)).unwrap_or_default() * 8.0;
                self.patches.drain(..self.patches.len().saturating_sub(MOST_PATCHES - 1));
                self.patches.push(StatusPatch {
                    position: at + up(0.1 - drop),
                    radius,
                    shot_type: shot_type.clone(),
                    time_left: Ticks::from_seconds(seconds),
                });
            }
            RelicEffect::Blast { radius, damage } => {
                events.push(Event::Burst { position: at, radius });
                for index in self.enemies_within(at, radius) {
                    self.wound(
                        index,
                        damage * might,
                        self.enemies[index].body.center(),
                        DamageSource::Blast,
                        events,
                    );
                }
            }
            RelicEffect::Arc { targets, damage } => {
                let mut reached = self.enemies_within(at, ARC_REACH);
                reached.sort_by(|&a, &b| self.enemies[a].distance_to(at).total_cmp(&self.enemies[b].distance_to(at)));
                for index in reached.into_iter().filter(|&index| Some(index) != own).take(targets as usize) {
                    let to = self.enemies[index].body.center();
                    events.push(Event::Arced { from: at, to });
                    self.wound(index, damage * might, to, DamageSource::Blast, events);
                }
            }
            RelicEffect::Volley { shots, arc, damage } => {
                let pitch = if spot.at.is_none() && arc < 180.0 { self.player.pitch } else { 0.0 };
                for place in (0..shots).map(|shot| (shot as f32 + 0.5) / shots as f32 - 0.5) {
                    let velocity = direction(self.player.yaw + arc.to_radians() * place, pitch) * VOLLEY.1;
                    let mut shot = Shot::new(at, velocity, 0.16, damage * might, VOLLEY.0, DamageSource::Shot)
                        .with(&self.player.stats, &mut self.dice);
                    shot.struck.extend(spot.enemy);
                    self.loose(shot);
                }
            }
            RelicEffect::Wipe(radius) => {
                events.push(Event::Burst { position: at, radius });
                self.bullets.retain(|bullet| (bullet.position - at).norm() > radius);
            }
            RelicEffect::Surge { ref bonus, seconds } => {
                self.player.gear.timed_bonuses.retain(|surge| surge.bonus != *bonus);
                self.player
                    .gear
                    .timed_bonuses
                    .push(TimedBonus { bonus: bonus.clone(), time_left: Ticks::from_seconds(seconds) });
                self.player.refit(rules.hero, rules.content);
            }
            RelicEffect::Mana(mana) => self.player.gain_mana(mana),
            RelicEffect::Recharge(dashes) => {
                self.player.dashes = (self.player.dashes + dashes).min(self.player.stats.dash_charges)
            }
            RelicEffect::Item(ref item) => self.apply(item, rules, events),
            RelicEffect::Heal(health) => self.player.heal(health, events),
            RelicEffect::Vanish(seconds) => self.vanish(seconds),
            RelicEffect::Freeze(seconds) => self.stop_time(seconds),
        }
    }
}

/// None unless the event is the occasion.
fn spot_of(occasion: &RelicTrigger, event: &Event) -> Option<Spot> {
    let on = |id: &EnemyId, at: &Vec3| Spot { at: Some(*at), enemy: Some(*id) };
    Some(match (occasion, event) {
        (RelicTrigger::Hit, Event::EnemyHurt { id, position: at, source: DamageSource::Shot | DamageSource::Critical, .. })
        | (RelicTrigger::Critical, Event::EnemyHurt { id, position: at, source: DamageSource::Critical, .. })
        | (RelicTrigger::Cut, Event::EnemyHurt { id, position: at, source: DamageSource::Sword, .. })
        | (RelicTrigger::Kill, Event::EnemyDied { id, position: at }) => on(id, at),
        (RelicTrigger::Afflicted(wanted), Event::StatusApplied { id, position: at, shot_type }) if wanted == shot_type => {
            on(id, at)
        }
        (RelicTrigger::Miss, Event::ShotHitWall { position: at }) => Spot { at: Some(*at), enemy: None },
        (RelicTrigger::Shot, Event::Fired { .. })
        | (RelicTrigger::BeatShot, Event::Fired { chain: 1.. })
        | (RelicTrigger::Swing, Event::SwungSword)
        | (RelicTrigger::Block, Event::Blocked { by_shield: true, .. })
        | (RelicTrigger::Dash, Event::Dashed)
        | (RelicTrigger::Jump, Event::Jumped)
        | (RelicTrigger::Land, Event::Landed { .. })
        | (RelicTrigger::Graze, Event::Grazed { .. })
        | (RelicTrigger::Hurt, Event::Hurt { .. })
        | (RelicTrigger::Cleared, Event::DoorsOpened) => Spot::default(),
        _ => return None,
    })
}
