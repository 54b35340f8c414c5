//! How enemies are hurt and afflicted, change phase, and die.

use super::{Event, Rules, World};
use crate::{arsenal::DamageSource, dungeon::RoomKind, enemy::Enemy, loot::Item, math::Vec3};

impl World {
    /// The one way in which an enemy loses health.
    pub(super) fn wound(
        &mut self,
        index: usize,
        damage: f32,
        at: Vec3,
        source: DamageSource,
        events: &mut Vec<Event>,
    ) {
        let enemy = &mut self.enemies[index];
        if !enemy.is_alive() {
            return;
        }
        let stopped = if enemy.is_entering { damage } else { enemy.status.shield.min(damage) };
        enemy.status.shield = (enemy.status.shield - stopped).max(0.0);
        enemy.status.notice();
        enemy.health -= damage - stopped;
        if stopped < damage {
            self.stats.last_progress = self.now;
            events.push(Event::EnemyHurt { id: enemy.id, position: at, damage: damage - stopped, source });
        } else {
            events.push(Event::Deflected { position: at });
        }
    }

    /// Gives an enemy the ailment of a type of shot, unless a ward keeps it off.
    pub(super) fn afflict(&mut self, index: usize, shot_type: &str, rules: Rules, events: &mut Vec<Event>) {
        let (enemy, kind) = (&mut self.enemies[index], rules.content.shot_types.get(shot_type));
        let is_open = !enemy.is_entering && enemy.status.shield == 0.0;
        if is_open && kind.is_some_and(|kind| enemy.status.afflict(kind.ailment)) {
            events.push(Event::StatusApplied {
                id: enemy.id,
                position: enemy.body.center(),
                shot_type: shot_type.to_owned(),
            });
        }
    }

    /// The indices of the living enemies that have a part within so many metres of a point.
    pub(super) fn enemies_within(&self, at: Vec3, metres: f32) -> Vec<usize> {
        let is_within = |enemy: &Enemy| {
            enemy.is_alive() && enemy.body.shape.sweep_sphere(enemy.body.feet, at, Vec3::zeros(), metres).is_some()
        };
        (0..self.enemies.len()).filter(|&index| is_within(&self.enemies[index])).collect()
    }

    pub(super) fn bury(&mut self, rules: Rules, events: &mut Vec<Event>) {
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_alive()) {
            if enemy.change_phase(rules.content) {
                self.bullets.clear();
                self.special_attacks.all.clear();
                events.push(Event::PhaseChanged { id: enemy.id, position: enemy.body.center() });
            }
        }
        for enemy in self.enemies.extract_if(.., |enemy| !enemy.is_alive()).collect::<Vec<_>>() {
            self.stats.kills += 1;
            self.special_attacks.cut(enemy.id);
            events.push(Event::EnemyDied { id: enemy.id, position: enemy.body.center() });
            if !enemy.is_minion {
                self.leave_remains(enemy, rules, events);
            }
        }
    }

    fn leave_remains(&mut self, enemy: Enemy, rules: Rules, events: &mut Vec<Event>) {
        let (Rules { content, mode, .. }, feet) = (rules, enemy.body.feet);
        let kind = &content.enemies[&enemy.kind];
        // How the fight went has no say in what is dropped.
        let mut dice = enemy.seed.derive("drops", 0).rng();
        let is_boss = rules.floor.room(self.room).kind == RoomKind::Boss && enemy.kind == rules.realm().boss;
        let count =
            if is_boss { mode.spoils.boss_items } else { dice.chance(mode.spoils.drop_chance).into() };
        let mut drops: Vec<Item> = (0..count).filter_map(|_| content.draw_item(is_boss, &mut dice)).collect();
        let amber = kind.amber + enemy.elite.as_ref().map_or(0, |elite| content.elites[elite].amber);
        drops.extend((mode.builds.enabled && amber > 0).then_some(Item::Amber(amber)));
        let lying = self.pickups.len();
        self.scatter(drops, feet, (0.3, 1.2), rules);
        self.pickups[lying..].iter_mut().for_each(|pickup| pickup.is_drop = true);
        if !kind.splits_into.is_empty() {
            self.bullets.clear();
        }
        for (index, name) in (0..).zip(&kind.splits_into) {
            self.summon_near(name, feet, enemy.seed.derive("split", index), rules, events);
        }
    }
}
