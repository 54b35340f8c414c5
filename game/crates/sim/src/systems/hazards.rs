//! Has hazards slow, launch, lift, rob and hurt the players. They do nothing to enemies.

use super::{
    pickups,
    player_damage::{Hit, hurt_player},
    player_movement,
};
use crate::{
    context::TickContext,
    event::{Event, ThreatKind},
    world::{Loot, Player, living},
};
use ashroot_content::HazardEffect;
use ashroot_core::{
    math::{heading, horizontal, normalize_or_zero},
    range::Span,
    time::{DT, TICK_RATE, Ticks},
};
use ashroot_level::hazard::Hazard;

/// The fraction of their height at which spikes count as up.
const RAISED: f32 = 0.6;
/// Metres from a snared player within which their items land.
const SNARE_DISTANCE: Span = Span::new(3.5, 6.5);

/// Reports the spikes that come up in this tick, in the rooms that have a player in them.
pub fn announce_spikes(players: &[Player], context: &TickContext, events: &mut Vec<Event>) {
    let seconds = context.now.seconds();
    for (index, player) in living(players).enumerate() {
        if living(players).take(index).any(|other| other.room == player.room) {
            continue;
        }
        for (hazard, effect) in context.hazards(player.room) {
            if hazard.raised(effect, seconds) > RAISED && hazard.raised(effect, seconds - DT) <= RAISED {
                events.push(Event::SpikesRose { position: hazard.route[0] });
            }
        }
    }
}

pub fn touch_hazards(player: &mut Player, loot: &mut Loot, context: &TickContext, events: &mut Vec<Event>) {
    player.ground_speed_factor = 1.0;
    player.burn_cooldown.count_down();
    for (index, (hazard, effect)) in context.hazards(player.room).enumerate() {
        // A pool has to be stood in, but a moving blade has only to reach the body.
        let reach = if let HazardEffect::Patrol { .. } = effect { context.hero.hurt_radius } else { 0.0 };
        if !hazard.touches(effect, context.now.seconds(), player.body.feet, reach) {
            continue;
        }
        match effect {
            HazardEffect::Slow(factor) => player.ground_speed_factor = player.ground_speed_factor.min(factor),
            HazardEffect::Launch { height, speed } => {
                if player.body.grounded {
                    player_movement::launch(player, heading(hazard.yaw) * speed, height, context.hero);
                    events.push(Event::Launched { player: player.id });
                }
            }
            HazardEffect::Updraft(height) => {
                if !player.dash_timer.is_running() {
                    player_movement::lift(player, hazard.route[0].y + height, context.hero);
                }
            }
            HazardEffect::Snare => {
                if !player.dash_timer.is_running() {
                    scatter_inventory(player, loot, context, events);
                }
            }
            HazardEffect::Burn(damage) => {
                if !player.burn_cooldown.is_running()
                    && hurt(player, index, hazard, effect, damage, context, events)
                {
                    player.burn_cooldown = Ticks(TICK_RATE);
                }
            }
            HazardEffect::Rise { damage, .. } | HazardEffect::Patrol { damage, .. } => {
                hurt(player, index, hazard, effect, damage, context, events);
            }
        }
    }
}

/// Has the hazard at an index of the player's room hit them, and says whether they lost health.
fn hurt(
    player: &mut Player,
    index: usize,
    hazard: &Hazard,
    effect: HazardEffect,
    damage: f32,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> bool {
    let mut shown = player.hazard_warnings[index];
    shown.warning.end_forgiveness_if_complete();
    let hit = Hit::new(
        shown.threat,
        ThreatKind::Hazard,
        &hazard.kind,
        context.scaled_damage(damage, player.room),
        normalize_or_zero(horizontal(hazard.position(effect, context.now.seconds()) - player.body.feet)),
    );
    let has_hurt = hurt_player(player, &hit, &mut shown.warning, context.hero, events);
    player.hazard_warnings[index] = shown;
    has_hurt
}

fn scatter_inventory(player: &mut Player, loot: &mut Loot, context: &TickContext, events: &mut Vec<Event>) {
    let items = player.inventory.take_all();
    if !items.is_empty() {
        events.push(Event::Snared { player: player.id, position: player.body.feet });
        pickups::scatter(
            items,
            player.body.feet,
            SNARE_DISTANCE,
            context.floor.room(player.room),
            loot,
            context,
        );
    }
}
