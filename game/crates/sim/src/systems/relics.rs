//! Has a player's relics react to the tick's events, and the patches of ground that they leave act.
//!
//! What a relic does adds to the events, and other relics react to that in turn. So relics combine without knowing
//! of each other. Cooldowns let each reaction happen once a tick at most, so the chain always ends.

use super::{
    enemy_damage::{apply_status, hurt_enemy},
    items,
};
use crate::{
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Enemy, Player, Projectiles, Shot, ShotSpec, StatusPatch, TimedBonus},
};
use ashroot_content::{RelicEffect, RelicTrigger};
use ashroot_core::{
    ids::EnemyId,
    math::{Vec3, direction, up},
    time::Ticks,
};
use ashroot_level::space::CollisionWorld;

const MAX_PATCHES: usize = 48;
/// Ticks between two times that a patch applies its status effect.
const PATCH_INTERVAL: u32 = 15;
/// Metres that lightning leaps.
const ARC_RANGE: f32 = 12.0;
/// Metres that a relic's shots fly, and their metres a second.
const VOLLEY_RANGE: f32 = 30.0;
const VOLLEY_SPEED: f32 = 36.0;

/// Where a trigger happened, and to which enemy. A trigger that happens to the player has neither.
#[derive(Clone, Copy, Default)]
struct TriggerSite {
    position: Option<Vec3>,
    enemy: Option<EnemyId>,
}

/// What a relic's effect can change.
struct Effects<'a> {
    player: &'a mut Player,
    enemies: &'a mut [Enemy],
    projectiles: &'a mut Projectiles,
    collision: CollisionWorld<'a>,
    context: &'a TickContext<'a>,
    events: &'a mut Vec<Event>,
}

pub fn react(
    player: &mut Player,
    enemies: &mut [Enemy],
    projectiles: &mut Projectiles,
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    player.relic_ready_at.resize(player.gear.relics.len(), Vec::new());
    if player.gear.relics.is_empty() {
        return;
    }
    let mut effects = Effects { player, enemies, projectiles, collision, context, events };
    effects.react_to(None);
    // The list grows while it is read.
    let mut next = 0;
    while let Some(event) = effects.events.get(next).cloned() {
        next += 1;
        if event.concerns(effects.player.id) {
            effects.react_to(Some(&event));
        }
    }
}

pub fn pulse_patches(
    patches: &mut Vec<StatusPatch>,
    enemies: &mut [Enemy],
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    patches.retain_mut(|patch| !patch.time_left.count_down());
    for patch in patches.iter().filter(|patch| patch.time_left.0.is_multiple_of(PATCH_INTERVAL)) {
        for enemy in enemies.iter_mut().filter(|enemy| enemy.is_alive_within(patch.position, patch.radius)) {
            apply_status(enemy, patch.owner, &patch.shot_type, context.content, events);
        }
    }
}

impl Effects<'_> {
    /// Has every relic react to an event. Without an event, they react to what goes on all the time: a dash.
    fn react_to(&mut self, event: Option<&Event>) {
        let TickContext { content, now, .. } = *self.context;
        for held in 0..self.player.gear.relics.len() {
            let Some((id, relic)) = content.relics.get_key_value(&self.player.gear.relics[held]) else {
                continue;
            };
            self.player.relic_ready_at[held].resize(relic.reactions.len(), Ticks(0));
            for (index, reaction) in relic.reactions.iter().enumerate() {
                let site = match event {
                    Some(event) => trigger_site(&reaction.on, event),
                    None => (reaction.on == RelicTrigger::Dashing && self.player.dash_timer.is_running())
                        .then(TriggerSite::default),
                };
                if let Some(site) = site
                    && self.player.relic_ready_at[held][index] <= now
                    && self.player.rng.chance(reaction.chance)
                {
                    self.player.relic_ready_at[held][index] = now + Ticks::from_seconds(reaction.cooldown);
                    self.events.push(Event::RelicTriggered { player: self.player.id, relic: id.clone() });
                    self.apply(&reaction.deed, site);
                }
            }
        }
    }

    fn apply(&mut self, effect: &RelicEffect, site: TriggerSite) {
        let position = site.position.unwrap_or(self.player.body.center());
        let player = &mut *self.player;
        match *effect {
            RelicEffect::Afflict { ref shot_type, radius } => {
                self.afflict(position, radius, site.enemy, shot_type)
            }
            RelicEffect::Patch { ref shot_type, radius, seconds } => {
                self.leave_patch(position, radius, shot_type, seconds)
            }
            RelicEffect::Blast { radius, damage } => self.blast(position, radius, damage),
            RelicEffect::Arc { targets, damage } => self.arc(position, site.enemy, targets, damage),
            RelicEffect::Volley { shots, arc, damage } => {
                self.fire_volley(position, site, shots, arc, damage)
            }
            RelicEffect::Wipe(radius) => {
                self.events.push(Event::ShotExploded { position, radius });
                self.projectiles
                    .bullets
                    .remove_near(position, radius, |bullet| (bullet.position() - position).norm() <= radius);
            }
            RelicEffect::Surge { ref bonus, seconds } => {
                player.gear.timed_bonuses.retain(|timed| timed.bonus != *bonus);
                player
                    .gear
                    .timed_bonuses
                    .push(TimedBonus { bonus: bonus.clone(), time_left: Ticks::from_seconds(seconds) });
                player.update_stats(self.context.hero, self.context.content);
            }
            RelicEffect::Mana(mana) => player.gain_mana(mana),
            RelicEffect::Recharge(dashes) => {
                player.dashes = (player.dashes + dashes).min(player.stats.dash_charges)
            }
            RelicEffect::Item(ref id) => {
                items::use_item(player, id, self.projectiles, self.collision, self.context, self.events)
            }
            RelicEffect::Heal(health) => player.heal(health, self.events),
            RelicEffect::Vanish(seconds) => player.turn_invisible(seconds),
            RelicEffect::Freeze(seconds) => self.projectiles.stop_time(seconds),
        }
    }

    /// With a radius of 0, only the enemy of the trigger gets the status effect.
    fn afflict(&mut self, position: Vec3, radius: f32, triggering_enemy: Option<EnemyId>, shot_type: &str) {
        if radius > 0.0 {
            self.events.push(Event::ShotExploded { position, radius });
        }
        for enemy in self.enemies.iter_mut() {
            let is_reached = if radius > 0.0 {
                enemy.is_alive_within(position, radius)
            } else {
                Some(enemy.id) == triggering_enemy
            };
            if is_reached {
                apply_status(enemy, self.player.id, shot_type, self.context.content, self.events);
            }
        }
    }

    fn leave_patch(&mut self, above: Vec3, radius: f32, shot_type: &str, seconds: f32) {
        let drop = self.collision.raycast(above + up(0.1), up(-8.0)).unwrap_or_default() * 8.0;
        let patches = &mut self.projectiles.patches;
        patches.drain(..patches.len().saturating_sub(MAX_PATCHES - 1));
        patches.push(StatusPatch {
            owner: self.player.id,
            position: above + up(0.1 - drop),
            radius,
            shot_type: shot_type.to_owned(),
            time_left: Ticks::from_seconds(seconds),
        });
    }

    fn blast(&mut self, position: Vec3, radius: f32, damage: f32) {
        self.events.push(Event::ShotExploded { position, radius });
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_alive_within(position, radius)) {
            hurt_enemy(
                enemy,
                self.player.id,
                damage * self.player.damage_factor(),
                EnemyDamageSource::Blast,
                self.events,
            );
        }
    }

    /// Lightning leaps to the nearest enemies other than that of the trigger.
    fn arc(&mut self, from: Vec3, triggering_enemy: Option<EnemyId>, targets: u32, damage: f32) {
        let is_target =
            |enemy: &&mut Enemy| Some(enemy.id) != triggering_enemy && enemy.is_alive_within(from, ARC_RANGE);
        let mut in_range: Vec<&mut Enemy> = self.enemies.iter_mut().filter(is_target).collect();
        in_range.sort_by(|a, b| a.distance_to(from).total_cmp(&b.distance_to(from)));
        for enemy in in_range.into_iter().take(targets as usize) {
            self.events.push(Event::LightningArced { from, to: enemy.body.center() });
            hurt_enemy(
                enemy,
                self.player.id,
                damage * self.player.damage_factor(),
                EnemyDamageSource::Blast,
                self.events,
            );
        }
    }

    /// Fires shots across `arc` degrees. A narrow volley from the player follows their pitch; any other is level.
    fn fire_volley(&mut self, position: Vec3, site: TriggerSite, shots: u32, arc: f32, damage: f32) {
        let player = &mut *self.player;
        let pitch = if site.position.is_none() && arc < 180.0 { player.pitch } else { 0.0 };
        for index in 0..shots {
            let across = (index as f32 + 0.5) / shots as f32 - 0.5;
            let shot = Shot::new(ShotSpec {
                owner: player.id,
                position,
                velocity: direction(player.yaw + arc.to_radians() * across, pitch) * VOLLEY_SPEED,
                radius: 0.16,
                damage: damage * player.damage_factor(),
                range: VOLLEY_RANGE,
                source: EnemyDamageSource::Shot,
            });
            let mut shot = shot.with_stats(&player.stats, &mut player.rng);
            shot.enemies_hit.extend(site.enemy);
            self.projectiles.add_shot(shot);
        }
    }
}

/// Where an event happened, if it is what a trigger waits for.
fn trigger_site(trigger: &RelicTrigger, event: &Event) -> Option<TriggerSite> {
    let is_match = match trigger {
        RelicTrigger::Shot => matches!(event, Event::Fired { .. }),
        RelicTrigger::BeatShot => matches!(event, Event::Fired { chain: 1.., .. }),
        RelicTrigger::Hit => {
            matches!(
                event,
                Event::EnemyHurt { source: EnemyDamageSource::Shot | EnemyDamageSource::Critical, .. }
            )
        }
        RelicTrigger::Critical => {
            matches!(event, Event::EnemyHurt { source: EnemyDamageSource::Critical, .. })
        }
        RelicTrigger::Cut => matches!(event, Event::EnemyHurt { source: EnemyDamageSource::Sword, .. }),
        RelicTrigger::Miss => matches!(event, Event::ShotHitWall { .. }),
        RelicTrigger::Afflicted(wanted) => {
            matches!(event, Event::StatusApplied { shot_type, .. } if shot_type == wanted)
        }
        RelicTrigger::Kill => matches!(event, Event::EnemyDied { .. }),
        RelicTrigger::Swing => matches!(event, Event::SwungSword { .. }),
        RelicTrigger::Block => matches!(event, Event::Blocked { by_shield: true, .. }),
        RelicTrigger::Dash => matches!(event, Event::Dashed { .. }),
        RelicTrigger::Jump => matches!(event, Event::Jumped { .. }),
        RelicTrigger::Land => matches!(event, Event::Landed { .. }),
        RelicTrigger::Graze => matches!(event, Event::Grazed { .. }),
        RelicTrigger::Hurt => matches!(event, Event::PlayerHurt { .. }),
        RelicTrigger::Cleared => matches!(event, Event::DoorsOpened),
        RelicTrigger::Dashing => false,
    };
    is_match.then(|| match *event {
        Event::EnemyHurt { id, position, .. }
        | Event::EnemyDied { id, position, .. }
        | Event::StatusApplied { id, position, .. } => {
            TriggerSite { position: Some(position), enemy: Some(id) }
        }
        Event::ShotHitWall { position, .. } => TriggerSite { position: Some(position), enemy: None },
        _ => TriggerSite::default(),
    })
}
