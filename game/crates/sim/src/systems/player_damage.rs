//! The one place where a threat takes a player's health, and where the fairness rule is kept.

use crate::{
    event::{Event, Outcome, PlayerDamageCause, ThreatKind},
    threat::Warning,
    world::Player,
};
use ashroot_content::{BulletClass, Hero};
use ashroot_core::{ids::ThreatId, math::Vec3, time::Ticks};

/// A threat that has touched a player.
pub struct Hit<'a> {
    pub threat: ThreatId,
    pub kind: ThreatKind,
    /// The id of the enemy, the hazard or the item that is behind the threat.
    pub source_id: &'a str,
    /// For a bullet, the id of its pattern.
    pub pattern: &'a str,
    /// Any threat but a bullet counts as ordinary.
    pub class: BulletClass,
    /// Before the player's defense.
    pub damage: f32,
    /// The direction from the player to where the threat came from.
    pub from: Vec3,
}

impl<'a> Hit<'a> {
    pub fn new(threat: ThreatId, kind: ThreatKind, source_id: &'a str, damage: f32, from: Vec3) -> Self {
        Self { threat, kind, source_id, pattern: "", class: BulletClass::Ordinary, damage, from }
    }
}

/// Has the player's shield stop a hit, and says whether it did. A hit that could not have hurt costs no mana.
pub fn try_block(
    player: &mut Player,
    hit: &Hit,
    warning: Warning,
    hero: &Hero,
    events: &mut Vec<Event>,
) -> bool {
    let would_hurt = player.can_be_hurt_by(hit.class) && !warning.is_forgiven && warning.is_complete();
    if !player.is_shielded || !would_hurt {
        return false;
    }
    player.gain_mana(-hit.damage * hero.shield.strain);
    events.push(Event::Blocked {
        player: player.id,
        position: player.body.center() + hit.from * 0.9,
        by_shield: true,
    });
    true
}

/// Takes the health for a hit, and says whether it did. A threat that the player has not been warned of for long
/// enough passes through them.
pub fn hurt_player(
    player: &mut Player,
    hit: &Hit,
    warning: &mut Warning,
    hero: &Hero,
    events: &mut Vec<Event>,
) -> bool {
    if warning.is_forgiven || !player.can_be_hurt_by(hit.class) {
        return false;
    }
    if !warning.is_complete() {
        warning.is_forgiven = true;
        player.run_stats.forgiven_hits += 1;
        events.push(Event::HitForgiven { player: player.id, threat: hit.threat });
        return false;
    }
    let damage = hit.damage * (1.0 - player.attributes.defense);
    // Rounding must not leave a sliver of health that the bar cannot show.
    player.health = if player.health - damage < 1e-3 { 0.0 } else { player.health - damage };
    player.invulnerable_timer = Ticks::from_seconds(hero.grace);
    player.run_stats.hits_taken += 1;
    let cause = PlayerDamageCause {
        threat: hit.threat,
        kind: hit.kind,
        source_id: hit.source_id.to_owned(),
        pattern: hit.pattern.to_owned(),
    };
    if player.health <= 0.0 && player.killer.is_none() {
        player.killer = Some(cause.clone());
    }
    events.push(Event::PlayerHurt { player: player.id, damage, from: hit.from, cause });
    true
}

/// Marks the players whose health has run out as dead, and ends the run if none is left.
pub fn mark_deaths(players: &mut [Player], outcome: &mut Option<Outcome>, events: &mut Vec<Event>) {
    for player in players.iter_mut() {
        player.is_dead = player.health <= 0.0;
    }
    if players.iter().all(|player| player.is_dead) {
        *outcome = Some(Outcome::Died);
        events.push(Event::Ended(Outcome::Died));
    }
}
