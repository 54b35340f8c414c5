//! The steps of a tick in which the player is warned, and then hit or grazed.

use super::{Event, Killer, DamageKind, Rules, World};
use crate::{
    bullet::{BulletFate, Motion, ThreatState, Contact},
    math::{Vec3, normalize_or_zero, up, yaw_of},
    sight::{FieldOfView, Course, ThreatMark, Frustum},
    time::Ticks,
};

impl World {
    pub(super) fn move_bullets(&mut self, rules: Rules, events: &mut Vec<Event>) {
        if self.time_stop.is_running() {
            return;
        }
        let (terrain, target) = (self.terrain(rules), self.player.hurtbox(rules.hero));
        let mut bullets = std::mem::take(&mut self.bullets);
        bullets.steer(terrain, target.feet);
        bullets.step_against(terrain, target, |touch, bullet, tag| {
            // A dash through a bullet is as close as a miss can be.
            if touch == Contact::Hit && !self.player.dash_timer.is_running() {
                let (damage, from) = (bullet.damage * rules.ferocity(), -normalize_or_zero(bullet.velocity));
                if self.block(tag, damage, from, rules, events) {
                    return BulletFate::Remove;
                }
                let fate = self.strike(tag, (DamageKind::Bullet, ""), damage, from, rules, events);
                tag.has_hit |= matches!(fate, BulletFate::Remove);
                return if bullet.motion == Motion::Zigzag { BulletFate::Keep } else { fate };
            }
            if !self.player.invulnerable_timer.is_running() && !tag.forgiven && !std::mem::replace(&mut tag.grazed, true) {
                self.player.gain_mana(rules.hero.mana.graze);
                self.stats.grazes += 1;
                events.push(Event::Grazed { position: bullet.position });
            }
            BulletFate::Keep
        });
        self.bullets = bullets;
        self.stats.peak_bullets = self.stats.peak_bullets.max(self.bullets.len());
    }

    /// Fills the ring, and counts a tick of warning for each danger that is on it or in view.
    pub(super) fn warn(&mut self, rules: Rules, events: &mut Vec<Event>) {
        let (terrain, view) = (self.terrain(rules), Frustum::of(&self.player, FieldOfView::RULES));
        self.ring.clear();
        for enemy in self.enemies.iter().filter(|enemy| enemy.charge > 0.0) {
            if ![enemy.body.center(), enemy.body.feet + up(1.1)].iter().any(|&part| view.can_see(part, terrain))
            {
                self.ring.add_wind_up(yaw_of(enemy.body.feet - self.player.body.feet), enemy.charge);
            }
        }
        let course = Course::of(&self.player, rules.hero);
        self.bullets.each_mut(|bullet, tag| {
            let (is_new, sees) = (!tag.is_warned(), || view.can_see(bullet.position, terrain));
            // Lines of sight are the dear part, so none is drawn that would change nothing.
            let is_seen = is_new && sees();
            let threat = (!is_seen && !tag.forgiven).then(|| course.threat(bullet, terrain)).flatten();
            let threat = threat.filter(|_| is_new || !sees());
            if is_seen || threat.is_some() {
                tag.shown = tag.shown.saturating_add(1);
                events.extend(is_new.then_some(Event::ThreatShown { threat: tag.id }));
            }
            if let Some(threat) = threat {
                self.ring.add(ThreatMark { shown: Ticks(tag.shown.into()), ..threat });
            }
        });
    }

    /// Has the shield stop a blow, and says whether it did. A blow that could not hurt costs the shield nothing.
    pub(super) fn block(
        &mut self,
        tag: &ThreatState,
        damage: f32,
        from: Vec3,
        rules: Rules,
        events: &mut Vec<Event>,
    ) -> bool {
        let is_harmful = !tag.forgiven && (tag.is_warned() || self.merciless);
        let blocks = self.player.is_shielded && self.player.can_be_hurt() && is_harmful;
        if blocks {
            self.player.gain_mana(-damage * rules.hero.shield.strain);
            events.push(Event::Blocked { position: self.player.body.center() + from * 0.9, by_shield: true });
        }
        blocks
    }

    /// The one way in which the player loses health. `from` points to where the danger came from.
    /// `file` names a hazard or an item; an enemy is found by the tag.
    pub(super) fn strike(
        &mut self,
        tag: &mut ThreatState,
        (means, file): (DamageKind, &str),
        damage: f32,
        from: Vec3,
        rules: Rules,
        events: &mut Vec<Event>,
    ) -> BulletFate {
        if tag.forgiven || !self.player.can_be_hurt() {
            return BulletFate::Keep;
        }
        if !tag.is_warned() && !self.merciless {
            tag.forgiven = true;
            self.stats.forgiven_hits += 1;
            events.push(Event::HitForgiven { threat: tag.id });
            return BulletFate::Keep;
        }
        let by = match means {
            DamageKind::Bullet => self.shooters.of(tag.id),
            DamageKind::SpecialAttack(_) => self.menacers.of(tag.id),
            DamageKind::Hazard | DamageKind::OwnBomb => file,
        };
        self.stats.hits += 1;
        events.push(Event::Blamed { means, by: by.to_owned() });
        events.push(Event::Struck { by: tag.id });
        events.push(Event::Hurt { damage: self.player.hurt(damage, rules.hero), from });
        if self.player.health <= 0.0 {
            self.killer.get_or_insert(Killer { threat: tag.id, kind: means, source_id: by.to_owned() });
        }
        BulletFate::Remove
    }
}
