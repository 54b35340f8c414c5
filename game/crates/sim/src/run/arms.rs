//! The steps of a tick in which the player, their orbs and their companion attack.

use super::{Event, Rules, World};
use crate::{
    arsenal::{Shot, DamageSource},
    input::Input,
    math::{Vec3, direction, heading, horizontal, pitch_of, normalize_or_zero, up, yaw_of},
    player::{Orb, Pull},
    time::{DT, Ticks},
};

/// Radians between an added projectile and the next.
const SPLAY: f32 = 0.035;
/// An orb hurts no more often than this.
const ORB_REST: Ticks = Ticks(20);
/// Metres a second of what a companion throws.
const THROW: f32 = 32.0;

impl World {
    pub(super) fn fire(&mut self, input: Input, rules: Rules, events: &mut Vec<Event>) {
        let (Rules { hero, content, .. }, terrain) = (rules, self.terrain(rules));
        let weapon = self.player.gear.weapon(hero, content).1;
        for pull in self.player.pull_trigger(input, hero, weapon, (terrain, &self.enemies), events) {
            self.shoot(pull, input, rules);
        }
    }

    fn shoot(&mut self, Pull { way, power }: Pull, input: Input, Rules { hero, content, .. }: Rules) {
        let (weapon, player) = (self.player.gear.weapon(hero, content).1, &mut self.player);
        self.stats.shots += 1;
        let cost = |name: &String| content.shot_types[name].cost(weapon);
        let paid_for =
            hero.shot_types.get(usize::from(input.shot_type)).filter(|name| cost(name) <= player.mana + 1e-4);
        player.gain_mana(-paid_for.map_or(0.0, cost));
        let (shot_type, stats) = (paid_for.or(hero.shot_types.first()), player.stats);
        let damage = stats.damage * power * shot_type.map_or(1.0, |name| content.shot_types[name].damage);
        let spread = weapon.spread.to_radians() * if input.aim { hero.aim.spread } else { 1.0 };
        // Added projectiles go to the left and the right in turn.
        let added = (0..stats.projectiles as u32).map(|n| {
            (
                (n / 2 + 1) as f32 * if n % 2 == 0 { SPLAY } else { -SPLAY },
                hero.split_damage * weapon.pellets as f32,
            )
        });
        for (aside, share) in (0..weapon.pellets).map(|_| (0.0, 1.0)).chain(added) {
            let (across, above) = (aside + self.dice.plus_minus(spread), self.dice.plus_minus(spread * 0.6));
            let way = if (across, above) == (0.0, 0.0) {
                way
            } else {
                direction(yaw_of(way) + across, pitch_of(way) + above)
            };
            // From the eye, which is never inside a wall: no shot starts on the far side of one.
            let velocity = way * weapon.shot_speed * stats.shot_speed;
            let shot = Shot::new(
                self.player.eye(),
                velocity,
                weapon.shot_radius,
                damage * share,
                weapon.range,
                DamageSource::Shot,
            );
            let mut shot = shot.with(&stats, &mut self.dice);
            (shot.shot_type, shot.is_from_muzzle) = (shot_type.cloned(), true);
            self.loose(shot);
        }
    }

    /// With too many in the air the oldest makes way, since a new shot must never fail to leave the weapon.
    pub(super) fn loose(&mut self, shot: Shot) {
        if self.shots.len() >= Shot::MAX_COUNT {
            self.shots.remove(0);
        }
        self.shots.push(shot);
    }

    pub(super) fn swing(&mut self, input: Input, rules: Rules, events: &mut Vec<Event>) {
        let (sword, player) = (&rules.hero.sword, &mut self.player);
        if !player.sword_cooldown.count_down() || !input.sword {
            return;
        }
        player.sword_cooldown = Ticks::from_seconds(sword.interval);
        events.push(Event::SwungSword);
        let (feet, ahead, damage) =
            (player.body.feet, heading(player.yaw), player.stats.sword * player.damage_factor());
        for index in 0..self.enemies.len() {
            let (enemy, body) = (&self.enemies[index], self.enemies[index].body);
            let is_ahead =
                normalize_or_zero(horizontal(body.feet - feet)).dot(&ahead) >= libm::cosf(sword.arc.to_radians() / 2.0);
            if is_ahead
                && enemy.distance_to(feet) <= sword.reach
                && (-sword.reach..body.shape.height + 1.0).contains(&(feet.y - body.feet.y))
            {
                self.wound(index, damage, body.center(), DamageSource::Sword, events);
            }
        }
    }

    pub(super) fn move_shots(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| self.fly(shot, rules, events));
        self.shots = shots;
    }

    pub(super) fn spin_orbs(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.player.gear.orbs.len() {
            let at = self.player.gear.orb_position(index, self.player.body.feet, self.now.seconds());
            let (orb, before) = (&mut self.player.gear.orbs[index], self.bullets.len());
            if !orb.resting.count_down() {
                continue;
            }
            let met = self.enemies.iter().position(|enemy| {
                let touch = enemy.body.shape.sweep_sphere(enemy.body.feet, at, Vec3::zeros(), Orb::RADIUS);
                enemy.is_alive() && touch.is_some()
            });
            if met.is_none() {
                self.bullets.retain(|bullet| (bullet.position - at).norm() > bullet.radius + Orb::RADIUS);
            }
            if met.is_some() || self.bullets.len() < before {
                (orb.hits_left, orb.resting) = (orb.hits_left - 1, ORB_REST);
                let damage = orb.damage;
                match met {
                    Some(enemy) => self.wound(enemy, damage, at, DamageSource::Orb, events),
                    None => events.push(Event::Blocked { position: at, by_shield: false }),
                }
            }
        }
        self.player.gear.orbs.retain(|orb| orb.hits_left > 0);
    }

    pub(super) fn move_companion(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let terrain = self.terrain(rules);
        let Some(companion) = &mut self.companion else { return };
        let kind = &rules.content.companions[&companion.kind];
        companion.follow(&self.player, kind.speed, &rules.floor.nav_grid, terrain);
        if self.fight.is_some() && companion.foraging.count_down() && self.player.is_hurt() {
            companion.foraging = Ticks::from_seconds(kind.heal_interval);
            self.player.heal(kind.heal, events);
        }
        if !companion.reloading.count_down() {
            return;
        }
        let paw = companion.body.feet + up(0.6);
        let seen = self
            .enemies
            .iter()
            .filter(|enemy| enemy.is_alive())
            .filter(|enemy| enemy.distance_to(paw) < kind.range && terrain.is_clear(paw, enemy.body.center()));
        let Some(body) = seen.min_by(|a, b| a.distance_to(paw).total_cmp(&b.distance_to(paw))).map(|enemy| enemy.body) else {
            return;
        };
        let line = body.center() + horizontal(body.velocity) * (body.center() - paw).norm() / THROW - paw;
        (companion.reloading, companion.yaw) = (Ticks::from_seconds(kind.interval), yaw_of(line));
        events.push(Event::CompanionThrew { position: paw });
        self.loose(Shot::new(
            paw,
            normalize_or_zero(line) * THROW,
            0.15,
            kind.damage,
            kind.range * 1.5,
            DamageSource::Companion,
        ));
    }

    /// Moves a shot for one tick, and says whether it flies on. Nothing behind a solid is hit, at any speed.
    fn fly(&mut self, shot: &mut Shot, rules: Rules, events: &mut Vec<Event>) -> bool {
        shot.home(&self.enemies);
        let (terrain, step) = (self.terrain(rules), shot.velocity * DT);
        let wall = terrain.cast(shot.position, step);
        let stretch = step * wall.unwrap_or(1.0);
        while let Some((share, index)) = self.first_met(shot, stretch) {
            let (at, enemy) = (shot.position + stretch * share, &self.enemies[index]);
            let kind = &rules.content.enemies[&enemy.kind];
            shot.struck.push(enemy.id);
            if enemy.guards_against(step, kind) {
                events.push(Event::Deflected { position: at });
                return false;
            }
            self.wound(index, shot.damage * (1.0 - kind.resistance), at, shot.source, events);
            shot.shot_type.iter().for_each(|shot_type| self.afflict(index, shot_type, rules, events));
            self.burst(shot, at, rules, events);
            let Some(pierces) = shot.pierces.checked_sub(1) else { return false };
            shot.pierces = pierces;
        }
        shot.age = shot.age + Ticks(1);
        let end =
            shot.position + stretch - normalize_or_zero(step) * if wall.is_some() { stretch.norm().min(0.05) } else { 0.0 };
        if wall.is_some() {
            events.push(Event::ShotHitWall { position: shot.position + stretch });
            shot.struck.clear();
            self.burst(shot, end, rules, events);
            let Some((_, way)) = terrain.glance(shot.position, step).filter(|_| shot.bounces > 0) else {
                return false;
            };
            (shot.velocity, shot.bounces, shot.is_from_muzzle) = (way / DT, shot.bounces - 1, false);
        }
        shot.position = end;
        shot.age < shot.lifetime
    }

    fn first_met(&self, shot: &Shot, stretch: Vec3) -> Option<(f32, usize)> {
        let fresh = self
            .enemies
            .iter()
            .enumerate()
            .filter(|(_, enemy)| enemy.is_alive() && !shot.struck.contains(&enemy.id));
        let met = fresh.filter_map(|(index, enemy)| {
            Some((enemy.body.shape.sweep_sphere(enemy.body.feet, shot.position, stretch, shot.radius)?, index))
        });
        met.min_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// Hurts those within a shot's blast that it has not struck itself.
    fn burst(&mut self, shot: &Shot, at: Vec3, rules: Rules, events: &mut Vec<Event>) {
        if shot.blast == 0.0 {
            return;
        }
        events.push(Event::Burst { position: at, radius: shot.blast });
        for index in self.enemies_within(at, shot.blast) {
            if !shot.struck.contains(&self.enemies[index].id) {
                self.wound(
                    index,
                    shot.damage / 2.0,
                    self.enemies[index].body.center(),
                    DamageSource::Blast,
                    events,
                );
                shot.shot_type.iter().for_each(|shot_type| self.afflict(index, shot_type, rules, events));
            }
        }
    }
}
