//! The steps of a tick in which enemies think and move.

use super::{Event, Rules, State};
use crate::{
    arsenal::Source,
    behavior::{Act, Orders, Senses},
    dungeon::Room,
    enemy::Enemy,
    loot::{CacheKind, POT_RADIUS, Stand},
    math::{Vec3, heading, level, unit, yaw_of},
    menace::{Aim, Form, Menace},
    sight::WARNING,
    space::{Body, Figure, Ground, Reach, Tile},
    time::Ticks,
};

/// Whatever falls this far has left the world, and is put back.
const ABYSS: f32 = -30.0;
/// Metres a second towards an enemy that count as a rush.
const RUSH: f32 = 1.5;
/// Metres that a usual volley covers before it may hurt, and a body's width.
const POINT_BLANK: f32 = 4.0;

impl State {
    /// Keeps the player out of enemies, pots and stands, and in the world.
    pub(super) fn keep_player_clear(&mut self, rules: Rules) {
        let terrain = self.terrain(rules);
        let player = &mut self.player.body;
        let pots = rules
            .floor
            .caches()
            .zip(&self.opened)
            .filter(|((_, pot), broken)| pot.kind == CacheKind::Pot && !**broken);
        let pots = pots.map(|((_, pot), _)| Body::new(Figure { radius: POT_RADIUS, height: 0.7 }, pot.at));
        let stands = self
            .pedestals
            .iter()
            .map(|stand| Body::new(Figure { radius: Stand::RADIUS, height: Stand::HEIGHT }, stand.at));
        for Body { feet, figure, .. } in self.enemies.iter().map(|enemy| enemy.body).chain(pots).chain(stands)
        {
            let away = level(player.feet - feet);
            let overlap = figure.radius + player.figure.radius - away.norm();
            let side_by_side = (-player.figure.height..figure.height).contains(&(player.feet.y - feet.y));
            if overlap > 0.0 && side_by_side {
                player.slide(terrain, unit(away) * overlap.min(0.5));
            }
        }
        if player.feet.y < ABYSS {
            self.player.place(rules.floor.room(self.room).centre);
        }
    }

    pub(super) fn move_enemies(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let Some(room) = self.fight.filter(|_| !self.stopped.is_running()).map(|room| rules.floor.room(room))
        else {
            return;
        };
        let is_loud = events.iter().any(|event| matches!(event, Event::Fired { .. }));
        for index in 0..self.enemies.len() {
            if let Some(damage) = self.enemies[index].condition.advance() {
                self.wound(index, damage, self.enemies[index].body.middle(), Source::Burn, events);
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
            if is_out_of_bounds(enemy.body.feet, room, &rules.floor.ground) {
                enemy.put_back(room.centre);
                self.menaces.cut(enemy.id);
                events.push(Event::EnemyAppeared { id: enemy.id, at: room.centre });
            }
        }
    }

    /// Lets an enemy notice the player or lose them. One that cannot act drops what it was keeping up.
    fn perceive(&mut self, index: usize, is_loud: bool, rules: Rules) {
        let (terrain, enemy) = (self.terrain(rules), &mut self.enemies[index]);
        let (sight, eye) = (rules.content.enemies[&enemy.kind].sight, self.player.eye());
        let looks = (self.now.0 + enemy.id.0).is_multiple_of(6);
        if self.player.unseen.is_running() {
            enemy.condition.aware = Ticks(0);
        } else if sight == 0.0
            || (enemy.gap(eye) < sight && (is_loud || (looks && terrain.is_clear(enemy.body.middle(), eye))))
        {
            enemy.condition.notice();
        }
        if self.player.unseen.is_running() || enemy.condition.paralysed.is_running() {
            self.menaces.cut(enemy.id);
        }
    }

    /// A tick of an enemy's thought, if one is due.
    fn decide(&mut self, index: usize, room: &Room, rules: Rules) -> Vec<Act> {
        let enemy = &mut self.enemies[index];
        if !enemy.dormant.count_down() {
            return Vec::new();
        }
        enemy.is_entering = false;
        if !enemy.condition.is_due() {
            return Vec::new();
        }
        let (Rules { content, difficulty, floor, .. }, enemy) = (rules, &self.enemies[index]);
        let (player, facing) = (self.player.footing(), heading(self.player.yaw));
        let is_behind = |enemy: &Enemy| (enemy.body.feet - player).dot(&facing) < 0.0;
        let behind = self.enemies.iter().filter(|enemy| enemy.charge > 0.0 && is_behind(enemy)).count();
        let senses = Senses {
            content,
            difficulty,
            terrain: self.terrain(rules),
            ground: &floor.ground,
            room,
            now: self.now,
            id: enemy.id,
            body: enemy.body,
            range: content.enemies[&enemy.kind].range,
            pace: enemy.condition.pace(),
            leg: enemy.patrol.leg(),
            is_wounded: enemy.needs_mending(),
            has_wounded_ally: self.patient_of(index).is_some(),
            crowd: self.enemies.len(),
            health_share: enemy.health_share(),
            player,
            may_attack: enemy.charge > 0.0
                || !is_behind(enemy)
                || behind < difficulty.attackers_behind as usize,
            is_rushed: rushes(&self.player.body, &enemy.body),
        };
        let (enemy, swarm, menaces) = (&mut self.enemies[index], &mut self.bullets, &mut self.menaces);
        let (mut dice, first) = (enemy.dice.clone(), (swarm.next_id(), menaces.next_id()));
        let mut orders =
            Orders { dice: &mut dice, swarm, menaces, walk: Vec3::zeros(), charge: 0.0, acts: Vec::new() };
        enemy.think(&senses, &mut orders);
        let Orders { walk, charge, acts, .. } = orders;
        (enemy.intent, enemy.dice) = ((walk, charge), dice);
        self.shooters.note(first.0, self.bullets.next_id(), &enemy.kind);
        self.menacers.note(first.1, self.menaces.next_id(), &enemy.kind);
        acts
    }

    fn carry_out(&mut self, index: usize, act: Act, rules: Rules, events: &mut Vec<Event>) {
        let (id, at) = (self.enemies[index].id, self.enemies[index].body.middle());
        let mend = |enemy: &mut Enemy, health: f32| Event::EnemyHealed {
            health: enemy.mend(health),
            id: enemy.id,
            at: enemy.body.middle(),
            from: at,
        };
        let (patient, enemy) = (self.patient_of(index), &mut self.enemies[index]);
        match act {
            Act::WindUp(pattern) => events.push(Event::WindUp { id, at, pattern }),
            Act::Volley { pattern, first } => {
                events.extend([Event::Volley { id, at }, Event::Sent { pattern, first }])
            }
            Act::Menace(kind) => events.push(Event::Menaced { id, at, kind }),
            Act::Ward { health, seconds } => {
                (enemy.condition.ward, enemy.condition.warded) = (health, Ticks::from_seconds(seconds));
                events.push(Event::Warded { id, at });
            }
            Act::Regenerate(share) => events.push(mend(enemy, share * enemy.max_health)),
            Act::HealAlly(health) => {
                events.extend(patient.map(|patient| mend(&mut self.enemies[patient], health)))
            }
            Act::Summon { enemy: kind, count } => {
                let (feet, seed) = (enemy.body.feet, enemy.dice.seed());
                events.push(Event::Summoned { at });
                (0..count).for_each(|n| self.summon_near(&kind, feet, seed.offset(n.into()), rules, events));
            }
        }
    }

    /// The most wounded other enemy that can still be healed.
    fn patient_of(&self, healer: usize) -> Option<usize> {
        let patients =
            (0..self.enemies.len()).filter(|&other| other != healer && self.enemies[other].needs_mending());
        patients.min_by(|&a, &b| self.enemies[a].health_share().total_cmp(&self.enemies[b].health_share()))
    }

    /// Turns and moves an enemy for one tick.
    fn stir(&mut self, index: usize, rules: Rules) {
        let (terrain, id, menaces) = (self.terrain(rules), self.enemies[index].id, &self.menaces);
        let others: Vec<Body> =
            self.enemies.iter().filter(|other| other.id != id).map(|other| other.body).collect();
        let (enemy, is_abeam) = (&mut self.enemies[index], |menace: &Menace| {
            matches!(menace.form, Form::Beam { aim: Aim::Abeam, .. })
        });
        let ((walk, charge), pace) = (enemy.intent, enemy.condition.pace());
        enemy.charge = menaces.held_by(id).map(Menace::charge).fold(charge * f32::from(pace > 0.0), f32::max);
        let way = if enemy.condition.aware.is_running() || enemy.dormant.is_running() {
            self.player.footing() - enemy.body.feet
        } else {
            walk
        };
        let yaw = menaces.facing(id).unwrap_or(if way == Vec3::zeros() { enemy.yaw } else { yaw_of(way) });
        enemy.face(yaw, rules.content.enemies[&enemy.kind].turn_rate * pace);
        if let Some(velocity) = menaces.rush_of(id) {
            return enemy.rush(velocity, terrain);
        }
        // One that patrols keeps to its round whatever its tree says, and stops only for bullets and for what it aims.
        let is_free = charge == 0.0 && !enemy.dormant.is_running();
        let walk = enemy
            .patrol
            .follow(&rules.floor.ground, enemy.body.feet)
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
fn is_out_of_bounds(feet: Vec3, room: &Room, ground: &Ground) -> bool {
    let footing = || ground.nearest_walkable(feet, 3).map(|tile| ground.footing(tile));
    let is_astray = || footing().is_none_or(|footing| feet.y - footing.y > 8.0);
    let is_grounded = ground.reach(Tile::at(feet)) != Reach::Never;
    room.depth_inside(feet) < 0.0 || feet.y < ABYSS || (!is_grounded && is_astray())
}

/// Whether the player is closing on an enemy so fast that a volley now would be point-blank. One who
/// has arrived is not, or hugging an enemy would silence it.
fn rushes(player: &Body, enemy: &Body) -> bool {
    let line = level(enemy.feet - player.feet);
    let (closing, gap) =
        (player.velocity.dot(&unit(line)), line.norm() - enemy.figure.radius - player.figure.radius);
    closing > RUSH && gap > 0.3 && line.norm() - closing * WARNING.seconds() < POINT_BLANK
}
