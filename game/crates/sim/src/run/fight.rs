//! The steps of a tick in which enemies think and move.

use super::{Event, Rules, World};
use crate::{
    arsenal::DamageSource,
    behavior::{Act, Orders, Senses},
    dungeon::Room,
    enemy::Enemy,
    loot::{ContainerKind, POT_RADIUS, PedestalKind},
    math::{Vec3, heading, horizontal, normalize_or_zero, yaw_of},
    menace::{LaserAim, AttackShape, SpecialAttack},
    sight::MIN_WARNING,
    space::{Body, Cylinder, NavGrid, Reach, Tile},
    time::Ticks,
};

/// Whatever falls this far has left the world, and is put back.
const ABYSS: f32 = -30.0;
/// Metres a second towards an enemy that count as a rush.
const RUSH: f32 = 1.5;
/// Metres that a usual volley covers before it may hurt, and a body's width.
const POINT_BLANK: f32 = 4.0;

impl World {
    /// Keeps the player out of enemies, pots and stands, and in the world.
    pub(super) fn keep_player_clear(&mut self, rules: Rules) {
        let terrain = self.terrain(rules);
        let player = &mut self.player.body;
        let pots = rules
            .floor
            .containers()
            .zip(&self.opened)
            .filter(|((_, pot), broken)| pot.kind == ContainerKind::Pot && !**broken);
        let pots = pots.map(|((_, pot), _)| Body::new(Cylinder { radius: POT_RADIUS, height: 0.7 }, pot.position));
        let stands = self
            .pedestals
            .iter()
            .map(|stand| Body::new(Cylinder { radius: PedestalKind::RADIUS, height: PedestalKind::HEIGHT }, stand.position));
        for Body { feet, shape: figure, .. } in self.enemies.iter().map(|enemy| enemy.body).chain(pots).chain(stands)
        {
            let away = horizontal(player.feet - feet);
            let overlap = figure.radius + player.shape.radius - away.norm();
            let side_by_side = (-player.shape.height..figure.height).contains(&(player.feet.y - feet.y));
            if overlap > 0.0 && side_by_side {
                player.slide(terrain, normalize_or_zero(away) * overlap.min(0.5));
            }
        }
        if player.feet.y < ABYSS {
            self.player.place(rules.floor.room(self.room).center);
        }
    }

    pub(super) fn move_enemies(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let Some(room) = self.fight.filter(|_| !self.time_stop.is_running()).map(|room| rules.floor.room(room))
        else {
            return;
        };
        let is_loud = events.iter().any(|event| matches!(event, Event::Fired { .. }));
        for index in 0..self.enemies.len() {
            if let Some(damage) = self.enemies[index].status.advance() {
                self.wound(index, damage, self.enemies[index].body.center(), DamageSource::Burn, events);
            }
            // The sword, a relic or that burn may have killed it since the last burial.
            if !self.enemies[index].is_alive() {
                continue;
            }
            self.perceive(index, is_loud, rules);
            for act in self.decide(index, room, rules) {
                self.carry_out(index, act, rules, events);
            }
            self.stir(index, rules);
            let enemy = &mut self.enemies[index];
            if is_out_of_bounds(enemy.body.feet, room, &rules.floor.nav_grid) {
                enemy.put_back(room.center);
                self.special_attacks.cut(enemy.id);
                events.push(Event::EnemyAppeared { id: enemy.id, position: room.center });
            }
        }
    }

    /// Lets an enemy notice the player or lose them. One that cannot act drops what it was keeping up.
    fn perceive(&mut self, index: usize, is_loud: bool, rules: Rules) {
        let (terrain, enemy) = (self.terrain(rules), &mut self.enemies[index]);
        let (sight, eye) = (rules.content.enemies[&enemy.kind].sight, self.player.eye());
        let looks = (self.now.0 + enemy.id.0).is_multiple_of(6);
        if self.player.invisible_timer.is_running() {
            enemy.status.alert_timer = Ticks(0);
        } else if sight == 0.0
            || (enemy.distance_to(eye) < sight && (is_loud || (looks && terrain.is_clear(enemy.body.center(), eye))))
        {
            enemy.status.notice();
        }
        if self.player.invisible_timer.is_running() || enemy.status.paralysed.is_running() {
            self.special_attacks.cut(enemy.id);
        }
    }

    /// A tick of an enemy's thought, if one is due.
    fn decide(&mut self, index: usize, room: &Room, rules: Rules) -> Vec<Act> {
        let enemy = &mut self.enemies[index];
        if !enemy.wake_timer.count_down() {
            return Vec::new();
        }
        enemy.is_entering = false;
        if !enemy.status.is_due() {
            return Vec::new();
        }
        let (Rules { content, difficulty, floor, .. }, enemy) = (rules, &self.enemies[index]);
        let (player, facing) = (self.player.ground_position(), heading(self.player.yaw));
        let is_behind = |enemy: &Enemy| (enemy.body.feet - player).dot(&facing) < 0.0;
        let behind = self.enemies.iter().filter(|enemy| enemy.charge > 0.0 && is_behind(enemy)).count();
        let senses = Senses {
            content,
            difficulty,
            terrain: self.terrain(rules),
            ground: &floor.nav_grid,
            room,
            now: self.now,
            id: enemy.id,
            body: enemy.body,
            range: content.enemies[&enemy.kind].range,
            pace: enemy.status.speed_factor(),
            leg: enemy.patrol.leg(),
            is_wounded: enemy.needs_mending(),
            has_wounded_ally: self.patient_of(index).is_some(),
            crowd: self.enemies.len(),
            health_share: enemy.health_fraction(),
            player,
            may_attack: enemy.charge > 0.0
                || !is_behind(enemy)
                || behind < difficulty.attackers_behind as usize,
            is_rushed: rushes(&self.player.body, &enemy.body),
        };
        let (enemy, swarm, menaces) = (&mut self.enemies[index], &mut self.bullets, &mut self.special_attacks);
        let (mut dice, first) = (enemy.dice.clone(), (swarm.next_id(), menaces.next_id()));
        let mut orders =
            Orders { dice: &mut dice, swarm, menaces, walk: Vec3::zeros(), charge: 0.0, acts: Vec::new() };
        enemy.think(&senses, &mut orders);
        let Orders { walk, charge, acts, .. } = orders;
        (enemy.intent, enemy.dice) = ((walk, charge), dice);
        self.shooters.note(first.0, self.bullets.next_id(), &enemy.kind);
        self.menacers.note(first.1, self.special_attacks.next_id(), &enemy.kind);
        acts
    }

    fn carry_out(&mut self, index: usize, act: Act, rules: Rules, events: &mut Vec<Event>) {
        let (id, at) = (self.enemies[index].id, self.enemies[index].body.center());
        let mend = |enemy: &mut Enemy, health: f32| Event::EnemyHealed {
            health: enemy.mend(health),
            id: enemy.id,
            position: enemy.body.center(),
            from: at,
        };
        let (patient, enemy) = (self.patient_of(index), &mut self.enemies[index]);
        match act {
            Act::WindUp(pattern) => events.push(Event::WindUp { id, position: at, pattern }),
            Act::Volley { pattern, first } => {
                events.extend([Event::Volley { id, position: at }, Event::BulletsFired { pattern, first }])
            }
            Act::Menace(kind) => events.push(Event::SpecialAttackTelegraphed { id, position: at, kind }),
            Act::Ward { health, seconds } => {
                (enemy.status.shield, enemy.status.shield_timer) = (health, Ticks::from_seconds(seconds));
                events.push(Event::EnemyShielded { id, position: at });
            }
            Act::Regenerate(share) => events.push(mend(enemy, share * enemy.max_health)),
            Act::HealAlly(health) => {
                events.extend(patient.map(|patient| mend(&mut self.enemies[patient], health)))
            }
            Act::Summon { enemy: kind, count } => {
                let (feet, seed) = (enemy.body.feet, enemy.dice.seed());
                events.push(Event::Summoned { position: at });
                (0..count).for_each(|n| self.summon_near(&kind, feet, seed.offset(n.into()), rules, events));
            }
        }
    }

    /// The most wounded other enemy that can still be healed.
    fn patient_of(&self, healer: usize) -> Option<usize> {
        let patients =
            (0..self.enemies.len()).filter(|&other| other != healer && self.enemies[other].needs_mending());
        patients.min_by(|&a, &b| self.enemies[a].health_fraction().total_cmp(&self.enemies[b].health_fraction()))
    }

    /// Turns and moves an enemy for one tick.
    fn stir(&mut self, index: usize, rules: Rules) {
        let (terrain, id, menaces) = (self.terrain(rules), self.enemies[index].id, &self.special_attacks);
        let others: Vec<Body> =
            self.enemies.iter().filter(|other| other.id != id).map(|other| other.body).collect();
        let (enemy, is_abeam) = (&mut self.enemies[index], |menace: &SpecialAttack| {
            matches!(menace.shape, AttackShape::Laser { aim: LaserAim::Sideways, .. })
        });
        let ((walk, charge), pace) = (enemy.intent, enemy.status.speed_factor());
        enemy.charge = menaces.held_by(id).map(SpecialAttack::charge).fold(charge * f32::from(pace > 0.0), f32::max);
        let way = if enemy.status.alert_timer.is_running() || enemy.wake_timer.is_running() {
            self.player.ground_position() - enemy.body.feet
        } else {
            walk
        };
        let yaw = menaces.facing(id).unwrap_or(if way == Vec3::zeros() { enemy.yaw } else { yaw_of(way) });
        enemy.face(yaw, rules.content.enemies[&enemy.kind].turn_rate * pace);
        if let Some(velocity) = menaces.rush_velocity(id) {
            return enemy.rush(velocity, terrain);
        }
        // One that patrols keeps to its round whatever its tree says, and stops only for bullets and for what it aims.
        let is_free = charge == 0.0 && !enemy.wake_timer.is_running();
        let walk = enemy
            .patrol
            .follow(&rules.floor.nav_grid, enemy.body.feet)
            .map_or(walk, |way| way * f32::from(is_free));
        let speed = enemy.speed * pace * f32::from(menaces.held_by(id).all(is_abeam));
        if speed == 0.0 {
            enemy.rush(Vec3::zeros(), terrain);
        } else {
            enemy.walk(walk * speed, speed, terrain, &others);
        }
    }
}

/// Whether an enemy is where it might not be reached, and so could keep its room shut.
fn is_out_of_bounds(feet: Vec3, room: &Room, ground: &NavGrid) -> bool {
    let footing = || ground.nearest_walkable(feet, 3).map(|tile| ground.footing(tile));
    let is_astray = || footing().is_none_or(|footing| feet.y - footing.y > 8.0);
    let is_grounded = ground.reach(Tile::at(feet)) != Reach::Never;
    room.distance_inside(feet) < 0.0 || feet.y < ABYSS || (!is_grounded && is_astray())
}

/// Whether the player is closing on an enemy so fast that a volley now would be point-blank. One who
/// has arrived is not, or hugging an enemy would silence it.
fn rushes(player: &Body, enemy: &Body) -> bool {
    let line = horizontal(enemy.feet - player.feet);
    let (closing, gap) =
        (player.velocity.dot(&normalize_or_zero(line)), line.norm() - enemy.shape.radius - player.shape.radius);
    closing > RUSH && gap > 0.3 && line.norm() - closing * MIN_WARNING.seconds() < POINT_BLANK
}
