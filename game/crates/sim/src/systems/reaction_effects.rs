//! Does what a reaction says, and has the patches of ground that reactions leave act.

use super::{
    enemy_damage::{apply_status, hurt_enemy},
    items, knockback, player_movement, sword,
};
use crate::{
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Enemy, Player, Projectiles, Shot, ShotSpec, StatusPatch, TimedBonus},
};
use ashroot_content::{BulletClass, ReactionEffect};
use ashroot_core::{
    ids::EnemyId,
    math::{Vec3, direction, up},
    time::Ticks,
};
use ashroot_level::{loot::Item, space::CollisionWorld};

const MAX_PATCHES: usize = 48;
/// No more of the bullets that one reaction sends back become shots.
const MAX_REFLECTED: usize = 12;
/// Ticks between two times that a patch applies its status effect.
const PATCH_INTERVAL: u32 = 15;
/// Metres that a reaction's shots fly, and their metres a second.
const VOLLEY_RANGE: f32 = 30.0;
const VOLLEY_SPEED: f32 = 36.0;

/// Where a trigger happened, and to which enemy. A trigger that happens to the player has neither.
#[derive(Clone, Copy, Default)]
pub struct TriggerSite {
    pub position: Option<Vec3>,
    pub enemy: Option<EnemyId>,
    /// The damage of a hit.
    pub damage: f32,
}

/// What a reaction's effect can change.
pub struct Reactor<'a> {
    pub player: &'a mut Player,
    pub enemies: &'a mut [Enemy],
    pub projectiles: &'a mut Projectiles,
    pub collision: CollisionWorld<'a>,
    pub context: &'a TickContext<'a>,
    pub events: &'a mut Vec<Event>,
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

impl Reactor<'_> {
    pub fn apply(&mut self, effect: &ReactionEffect, site: TriggerSite) {
        let position = site.position.unwrap_or(self.player.body.center());
        let player = &mut *self.player;
        match *effect {
            ReactionEffect::Afflict { ref shot_type, radius } => {
                self.afflict(position, radius, site.enemy, shot_type)
            }
            ReactionEffect::Patch { ref shot_type, radius, seconds } => {
                self.leave_patch(position, radius, shot_type, seconds)
            }
            ReactionEffect::Blast { radius, damage } => self.blast(position, radius, damage),
            ReactionEffect::Arc { targets, damage } => self.arc(position, site.enemy, targets, damage),
            ReactionEffect::Volley { shots, arc, damage } => {
                self.fire_volley(position, site, shots, arc, damage)
            }
            ReactionEffect::Wipe(radius) => {
                self.events.push(Event::ShotExploded { position, radius });
                self.projectiles
                    .bullets
                    .remove_near(position, radius, |bullet| (bullet.position() - position).norm() <= radius);
            }
            ReactionEffect::Surge { ref bonus, seconds, stacks } => {
                let timed_bonuses = &mut player.gear.timed_bonuses;
                let earlier: u32 = timed_bonuses
                    .extract_if(.., |timed| timed.bonus == *bonus)
                    .map(|timed| timed.stacks)
                    .sum();
                let stacks = earlier.saturating_add(1).min(stacks);
                timed_bonuses.push(TimedBonus {
                    bonus: bonus.clone(),
                    stacks,
                    time_left: Ticks::from_seconds(seconds),
                });
                player.update_effects(self.context.hero, self.context.content);
            }
            ReactionEffect::Mana(mana) => player.gain_mana(mana),
            ReactionEffect::Recharge(dashes) => {
                player.dashes = (player.dashes + dashes).min(player.attributes.dash_charges)
            }
            ReactionEffect::Item(ref id) => {
                items::use_item(player, id, self.projectiles, self.collision, self.context, self.events)
            }
            ReactionEffect::Heal(health) => player.heal(health, self.events),
            ReactionEffect::Lifesteal(percent) => player.heal(site.damage * percent / 100.0, self.events),
            ReactionEffect::Vanish(seconds) => player.turn_invisible(seconds),
            ReactionEffect::Freeze(seconds) => self.projectiles.stop_time(seconds),
            ReactionEffect::Amber(amber) if amber < 0.0 => {
                player.inventory.amber = player.inventory.amber.saturating_sub(-amber.round() as u32)
            }
            ReactionEffect::Amber(amber) => {
                items::receive(player, &Item::Amber(amber.round() as u32), self.context, self.events)
            }
            ReactionEffect::Bleed(health) => {
                player.health = (player.health - health).max(player.health.min(1.0))
            }
            ReactionEffect::Invulnerable(seconds) => {
                player.invulnerable_timer = player.invulnerable_timer.max(Ticks::from_seconds(seconds))
            }
            ReactionEffect::Launch(height) => player_movement::toss(player, height, self.context.hero),
            ReactionEffect::Execute => self.execute(site.enemy),
            ReactionEffect::Push { radius, metres } => self.push(position, radius, metres),
            ReactionEffect::Reflect { radius, damage } => self.reflect(position, radius, damage),
        }
    }

    fn execute(&mut self, id: Option<EnemyId>) {
        if let Some(enemy) = self.enemies.iter_mut().find(|enemy| Some(enemy.id) == id && !enemy.is_boss()) {
            let damage = enemy.health + enemy.status.shield + 1e-2;
            hurt_enemy(enemy, self.player.id, damage, EnemyDamageSource::Blast, self.events);
        }
    }

    fn push(&mut self, position: Vec3, radius: f32, metres: f32) {
        self.events.push(Event::ShotExploded { position, radius });
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_alive_within(position, radius)) {
            knockback::push(enemy, position, metres, 2.0 * enemy.body.shape.radius);
        }
    }

    fn reflect(&mut self, position: Vec3, radius: f32, damage: f32) {
        self.events.push(Event::ShotExploded { position, radius });
        let mut returned = Vec::new();
        self.projectiles.bullets.remove_near(position, radius, |bullet| {
            let is_reached =
                bullet.class != BulletClass::Heavy && (bullet.position() - position).norm() <= radius;
            if is_reached && returned.len() < MAX_REFLECTED {
                returned.push(sword::send_back(bullet, self.player, self.enemies, damage));
            }
            is_reached
        });
        self.events.extend(
            returned.first().map(|shot| Event::Parried { player: self.player.id, position: shot.position }),
        );
        for shot in returned {
            self.projectiles.add_shot(shot);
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
            let damage =
                damage * self.player.damage_factor() * self.player.damage_factor_against(enemy, false);
            hurt_enemy(enemy, self.player.id, damage, EnemyDamageSource::Blast, self.events);
        }
    }

    /// Lightning leaps to the nearest enemies other than that of the trigger.
    fn arc(&mut self, from: Vec3, triggering_enemy: Option<EnemyId>, targets: u32, damage: f32) {
        let is_target = |enemy: &&mut Enemy| {
            Some(enemy.id) != triggering_enemy && enemy.is_alive_within(from, ReactionEffect::ARC_RANGE)
        };
        let mut in_range: Vec<&mut Enemy> = self.enemies.iter_mut().filter(is_target).collect();
        in_range.sort_by(|a, b| a.distance_to(from).total_cmp(&b.distance_to(from)));
        for enemy in in_range.into_iter().take(targets as usize) {
            self.events.push(Event::LightningArced { from, to: enemy.body.center() });
            let damage =
                damage * self.player.damage_factor() * self.player.damage_factor_against(enemy, false);
            hurt_enemy(enemy, self.player.id, damage, EnemyDamageSource::Blast, self.events);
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
            let mut shot = shot.with_attributes(&player.attributes, &mut player.rng);
            shot.enemies_hit.extend(site.enemy);
            self.projectiles.add_shot(shot);
        }
    }
}
