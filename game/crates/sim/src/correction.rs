//! Keeps the playback of a recording on course when the rules no longer reproduce it.
//!
//! A recording keeps a [`Sample`] of where everyone was, and their health, several times a second. Under other
//! rules the inputs lead somewhere else, so playback moves everyone back to each sample, and lets nobody die who
//! did not die then. It never shows a death or a victory that did not happen.

use crate::{
    context::TickContext,
    event::Event,
    systems::spawning::Spawner,
    world::{Enemy, Player, World},
};
use ashroot_core::{ids::EnemyId, math::Vec3, seed::Seed};

/// Metres by which a body may be off its sample before it is moved there. Samples are rounded.
const POSITION_TOLERANCE: f32 = 0.15;
/// The same for a fraction of full health.
const HEALTH_TOLERANCE: f32 = 0.01;

/// Where the players and the enemies were after one tick, and their health.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    pub players: Vec<BodySample>,
    pub enemies: Vec<EnemySample>,
    /// How many waves of the fight had appeared; 0 outside a fight.
    pub waves_spawned: u32,
    pub next_enemy_id: EnemyId,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BodySample {
    pub feet: Vec3,
    pub health_fraction: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EnemySample {
    pub id: EnemyId,
    /// The id of its file in `enemies/`.
    pub kind: String,
    pub body: BodySample,
}

/// What a recording knows of the tick that is being played.
#[derive(Clone, Copy, Debug)]
pub struct Correction<'a> {
    /// The first sample at or after the end of the tick. An old recording has no samples.
    pub next_sample: Option<&'a Sample>,
    /// Whether that sample was taken at the end of this very tick.
    pub is_sample_due: bool,
    /// Whether the recorded run ended in this tick.
    pub may_end: bool,
}

impl Sample {
    pub fn of(world: &World) -> Self {
        let player = |player: &Player| BodySample {
            feet: player.body.feet,
            health_fraction: player.health / player.attributes.max_health,
        };
        let enemy = |enemy: &Enemy| EnemySample {
            id: enemy.id,
            kind: enemy.kind.clone(),
            body: BodySample { feet: enemy.body.feet, health_fraction: enemy.health_fraction().max(0.0) },
        };
        Self {
            players: world.players.iter().map(player).collect(),
            enemies: world.enemies.iter().map(enemy).collect(),
            waves_spawned: world.floor_state.fight.map_or(0, |fight| fight.waves_spawned),
            next_enemy_id: world.enemies.next_id,
        }
    }

    fn enemy(&self, enemy: &Enemy) -> Option<&EnemySample> {
        self.enemies.iter().find(|sample| sample.id == enemy.id && sample.kind == enemy.kind)
    }
}

impl BodySample {
    fn correct(self, feet: &mut Vec3, health: &mut f32, max_health: f32) {
        if (self.feet - *feet).norm() > POSITION_TOLERANCE {
            *feet = self.feet;
        }
        if (self.health_fraction - *health / max_health).abs() > HEALTH_TOLERANCE {
            *health = self.health_fraction * max_health;
        }
    }
}

impl Correction<'_> {
    /// Gives each enemy that has died too early the health that it had at the next sample.
    pub(crate) fn keep_enemies_alive(&self, enemies: &mut [Enemy]) {
        for enemy in enemies.iter_mut().filter(|enemy| !enemy.is_alive()) {
            if let Some(sample) = self.next_sample.and_then(|sample| sample.enemy(enemy)) {
                enemy.health = sample.body.health_fraction * enemy.max_health;
            }
        }
    }

    /// Gives a little health to each player who has none, but who did not die here.
    pub(crate) fn keep_players_alive(&self, players: &mut [Player]) {
        for player in players.iter_mut().filter(|player| player.health <= 0.0 && !player.is_dead) {
            let sample = self.next_sample.and_then(|sample| sample.players.get(player.id.index()));
            if !self.may_end && sample.is_none_or(|sample| sample.health_fraction > 0.0) {
                player.health = HEALTH_TOLERANCE * player.attributes.max_health;
                player.killer = None;
            }
        }
    }

    /// After the tick: takes back an ending that did not happen, and moves the world to the sample if one is due.
    pub(crate) fn correct(&self, world: &mut World, context: &TickContext, events: &mut Vec<Event>) {
        if !self.may_end {
            world.outcome = None;
            events.retain(|event| !matches!(event, Event::Ended(_)));
        }
        let Some(sample) = self.next_sample.filter(|_| self.is_sample_due) else { return };
        for (player, body) in world.players.iter_mut().zip(&sample.players) {
            body.correct(&mut player.body.feet, &mut player.health, player.attributes.max_health);
        }
        remove_extra_enemies(sample, world, events);
        add_missing_enemies(sample, world, context, events);
        for enemy in world.enemies.iter_mut() {
            if let Some(EnemySample { body, .. }) = sample.enemy(enemy) {
                body.correct(&mut enemy.body.feet, &mut enemy.health, enemy.max_health);
            }
        }
        world.enemies.next_id = sample.next_enemy_id;
        if let Some(fight) = &mut world.floor_state.fight {
            let is_over = sample.waves_spawned == 0;
            if is_over {
                world.enemies.held_back.clear();
            }
            fight.waves_spawned =
                if is_over { context.floor.room(fight.room).wave_count() } else { sample.waves_spawned };
        }
    }
}

fn remove_extra_enemies(sample: &Sample, world: &mut World, events: &mut Vec<Event>) {
    for enemy in world.enemies.all.extract_if(.., |enemy| sample.enemy(enemy).is_none()) {
        world.projectiles.special_attacks.interrupt(enemy.id);
        events.push(Event::EnemyDied {
            player: enemy.last_attacker,
            id: enemy.id,
            position: enemy.body.center(),
        });
    }
}

fn add_missing_enemies(sample: &Sample, world: &mut World, context: &TickContext, events: &mut Vec<Event>) {
    let Some(room) = context.fight_room(&world.floor_state) else { return };
    let mut spawner = Spawner { enemies: &mut world.enemies, players: &world.players, room, context, events };
    for missing in &sample.enemies {
        if spawner.enemies.by_id(missing.id).is_none() && context.content.enemies.contains_key(&missing.kind)
        {
            spawner.enemies.next_id = missing.id;
            spawner.spawn(&missing.kind, None, missing.body.feet, Seed(missing.id.0.into())).is_minion = true;
        }
    }
}
