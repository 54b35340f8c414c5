//! The steps of a tick in which relics answer what has happened, and their patches of ground act.

use super::{Event, Rules, State};
use crate::{
    arsenal::{Shot, Source},
    enemy::EnemyId,
    math::{Vec3, direction, up},
    player::Surge,
    relic::{Deed, Occasion},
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
pub struct Patch {
    pub at: Vec3,
    pub radius: f32,
    pub shot_type: String,
    pub left: Ticks,
}

/// Where something happened, and to whom. Neither is known of what happens to the player.
#[derive(Clone, Copy, Default)]
struct Spot {
    at: Option<Vec3>,
    enemy: Option<EnemyId>,
}

impl State {
    /// What a deed adds to the events is answered too. Cooldowns let each reaction happen once a tick at most.
    pub(super) fn react(&mut self, rules: Rules, events: &mut Vec<Event>) {
        self.cooldowns.resize(self.player.gear.relics.len(), Vec::new());
        let mut next = 0;
        while next <= events.len() && !self.cooldowns.is_empty() {
            // The turn before the first event is for what goes on without one.
            let event = next.checked_sub(1).map(|index| events[index].clone());
            next += 1;
            if !matches!(event, Some(Event::Shown { .. })) {
                (0..self.cooldowns.len()).for_each(|relic| self.answer(relic, event.as_ref(), rules, events));
            }
        }
    }

    pub(super) fn pulse_patches(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let mut patches = std::mem::take(&mut self.patches);
        patches.retain_mut(|patch| !patch.left.count_down());
        for patch in patches.iter().filter(|patch| patch.left.0.is_multiple_of(PATCH_PULSE)) {
            for index in self.enemies_within(patch.at, patch.radius) {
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
            let is_dashing = reaction.on == Occasion::Dashing && self.player.dashing.is_running();
            let spot = event.map_or(is_dashing.then(Spot::default), |event| spot_of(&reaction.on, event));
            let Some(spot) = spot.filter(|_| self.cooldowns[held][index] <= self.now) else { continue };
            if self.dice.chance(reaction.chance) {
                self.cooldowns[held][index] = self.now + Ticks::from_seconds(reaction.cooldown);
                events.push(Event::Reacted { relic: name.clone() });
                self.perform(&reaction.deed, spot, rules, events);
            }
        }
    }

    fn perform(&mut self, deed: &Deed, spot: Spot, rules: Rules, events: &mut Vec<Event>) {
        let (at, might) = (spot.at.unwrap_or(self.player.body.middle()), self.player.might());
        let own = self.enemies.iter().position(|enemy| Some(enemy.id) == spot.enemy);
        match *deed {
            Deed::Afflict { ref shot_type, radius } => {
                events.extend((radius > 0.0).then_some(Event::Burst { at, radius }));
                let reached =
                    if radius > 0.0 { self.enemies_within(at, radius) } else { own.into_iter().collect() };
                reached.into_iter().for_each(|index| self.afflict(index, shot_type, rules, events));
            }
            Deed::Patch { ref shot_type, radius, seconds } => {
                let drop = self.terrain(rules).cast(at + up(0.1), up(-8.0)).unwrap_or_default() * 8.0;
                self.patches.drain(..self.patches.len().saturating_sub(MOST_PATCHES - 1));
                self.patches.push(Patch {
                    at: at + up(0.1 - drop),
                    radius,
                    shot_type: shot_type.clone(),
                    left: Ticks::from_seconds(seconds),
                });
            }
            Deed::Blast { radius, damage } => {
                events.push(Event::Burst { at, radius });
                for index in self.enemies_within(at, radius) {
                    self.wound(
                        index,
                        damage * might,
                        self.enemies[index].body.middle(),
                        Source::Blast,
                        events,
                    );
                }
            }
            Deed::Arc { targets, damage } => {
                let mut reached = self.enemies_within(at, ARC_REACH);
                reached.sort_by(|&a, &b| self.enemies[a].gap(at).total_cmp(&self.enemies[b].gap(at)));
                for index in reached.into_iter().filter(|&index| Some(index) != own).take(targets as usize) {
                    let to = self.enemies[index].body.middle();
                    events.push(Event::Arced { from: at, to });
                    self.wound(index, damage * might, to, Source::Blast, events);
                }
            }
            Deed::Volley { shots, arc, damage } => {
                let pitch = if spot.at.is_none() && arc < 180.0 { self.player.pitch } else { 0.0 };
                for place in (0..shots).map(|shot| (shot as f32 + 0.5) / shots as f32 - 0.5) {
                    let velocity = direction(self.player.yaw + arc.to_radians() * place, pitch) * VOLLEY.1;
                    let mut shot = Shot::new(at, velocity, 0.16, damage * might, VOLLEY.0, Source::Shot)
                        .with(&self.player.stats, &mut self.dice);
                    shot.struck.extend(spot.enemy);
                    self.loose(shot);
                }
            }
            Deed::Wipe(radius) => {
                events.push(Event::Burst { at, radius });
                self.bullets.retain(|bullet| (bullet.at - at).norm() > radius);
            }
            Deed::Surge { ref bonus, seconds } => {
                self.player.gear.surges.retain(|surge| surge.bonus != *bonus);
                self.player
                    .gear
                    .surges
                    .push(Surge { bonus: bonus.clone(), left: Ticks::from_seconds(seconds) });
                self.player.refit(rules.hero, rules.content);
            }
            Deed::Mana(mana) => self.player.gain_mana(mana),
            Deed::Recharge(dashes) => {
                self.player.dashes = (self.player.dashes + dashes).min(self.player.stats.dash_charges)
            }
            Deed::Item(ref item) => self.apply(item, rules, events),
            Deed::Heal(health) => self.player.heal(health, events),
            Deed::Vanish(seconds) => self.vanish(seconds),
            Deed::Freeze(seconds) => self.stop_time(seconds),
        }
    }
}

/// None unless the event is the occasion.
fn spot_of(occasion: &Occasion, event: &Event) -> Option<Spot> {
    let on = |id: &EnemyId, at: &Vec3| Spot { at: Some(*at), enemy: Some(*id) };
    Some(match (occasion, event) {
        (Occasion::Hit, Event::EnemyHurt { id, at, source: Source::Shot | Source::Critical, .. })
        | (Occasion::Critical, Event::EnemyHurt { id, at, source: Source::Critical, .. })
        | (Occasion::Cut, Event::EnemyHurt { id, at, source: Source::Sword, .. })
        | (Occasion::Kill, Event::EnemyDied { id, at }) => on(id, at),
        (Occasion::Afflicted(wanted), Event::Afflicted { id, at, shot_type }) if wanted == shot_type => {
            on(id, at)
        }
        (Occasion::Miss, Event::Missed { at }) => Spot { at: Some(*at), enemy: None },
        (Occasion::Shot, Event::Fired { .. })
        | (Occasion::BeatShot, Event::Fired { chain: 1.. })
        | (Occasion::Swing, Event::Swung)
        | (Occasion::Block, Event::Blocked { by_shield: true, .. })
        | (Occasion::Dash, Event::Dashed)
        | (Occasion::Jump, Event::Jumped)
        | (Occasion::Land, Event::Landed { .. })
        | (Occasion::Graze, Event::Grazed { .. })
        | (Occasion::Hurt, Event::Hurt { .. })
        | (Occasion::Cleared, Event::DoorsOpened) => Spot::default(),
        _ => return None,
    })
}
