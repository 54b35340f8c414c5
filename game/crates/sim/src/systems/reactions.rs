//! Has a player's effects react to the tick's events, and runs down those that last for a while.
//!
//! What a reaction does adds to the events, and others react to that in turn. So effects combine without knowing of
//! each other. A reaction that can trigger another has a cooldown, so the chain always ends.

use super::reaction_effects::{Reactor, TriggerSite};
use crate::{
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Enemy, Player, Projectiles, Situation},
};
use ashroot_content::{Reaction, ReactionTrigger};
use ashroot_core::time::Ticks;
use ashroot_level::space::CollisionWorld;

/// Counts down a player's invisibility and timed bonuses, and judges their conditions for this tick.
pub fn run_down_effects(player: &mut Player, context: &TickContext) {
    player.invisible_timer.count_down();
    for (_, time) in &mut player.effect_memory.time_since {
        *time = *time + Ticks(1);
    }
    let count_before = player.gear.timed_bonuses.len();
    player.gear.timed_bonuses.retain_mut(|bonus| !bonus.time_left.count_down());
    if player.gear.timed_bonuses.len() < count_before {
        player.update_effects(context.hero, context.content);
    }
    player.refresh_attributes();
}

pub fn react(
    player: &mut Player,
    enemies: &mut [Enemy],
    projectiles: &mut Projectiles,
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    if player.effects.reactions.is_empty() && player.effects.remembered_events.is_empty() {
        return;
    }
    let mut reactor = Reactor { player, enemies, projectiles, collision, context, events };
    react_to(&mut reactor, None);
    // The list grows while it is read.
    let mut next = 0;
    while let Some(event) = reactor.events.get(next).cloned() {
        next += 1;
        if event.concerns(reactor.player.id) {
            react_to(&mut reactor, Some(&event));
        }
    }
}

/// Has every effect react to an event. Without an event, they react to what goes on all the time: a dash.
fn react_to(reactor: &mut Reactor, event: Option<&Event>) {
    let effects = reactor.player.effects.clone();
    let is_dashing = reactor.player.dash_timer.is_running();
    let site_of = |trigger: &ReactionTrigger| match event {
        Some(event) => trigger_site(trigger, event),
        None => (*trigger == ReactionTrigger::Dashing && is_dashing).then(TriggerSite::default),
    };
    for trigger in effects.remembered_events.iter().filter(|trigger| site_of(trigger).is_some()) {
        reactor.player.effect_memory.note(trigger);
    }
    for (source, reactions) in &effects.reactions {
        for (index, reaction) in reactions.iter().enumerate() {
            if let Some(site) = site_of(&reaction.on)
                && is_set_off(reactor, reaction, source, index, site)
            {
                reactor.events.push(Event::Reacted { player: reactor.player.id, source: source.clone() });
                reactor.apply(&reaction.deed, site);
            }
        }
    }
}

/// Counts a trigger, and says whether the reaction happens. If so, its cooldown begins.
fn is_set_off(
    reactor: &mut Reactor,
    reaction: &Reaction,
    source: &str,
    index: usize,
    site: TriggerSite,
) -> bool {
    let now = reactor.context.now;
    let player = &mut *reactor.player;
    let target = reactor.enemies.iter().find(|enemy| Some(enemy.id) == site.enemy);
    if !player.meets(&reaction.when, Situation { target, is_on_beat: false }) {
        return false;
    }
    let state = player.effect_memory.reaction(source, index);
    state.count = state.count.saturating_add(1).min(reaction.every);
    if state.count < reaction.every || now < state.ready_at {
        return false;
    }
    state.count = 0;
    let happens = player.rng.chance(reaction.chance);
    if happens {
        state.ready_at = now + Ticks::from_seconds(reaction.cooldown);
    }
    happens
}

/// Where an event happened, if it is what a trigger waits for.
fn trigger_site(trigger: &ReactionTrigger, event: &Event) -> Option<TriggerSite> {
    let is_match = match trigger {
        ReactionTrigger::Shot => matches!(event, Event::Fired { .. }),
        ReactionTrigger::BeatShot => matches!(event, Event::Fired { chain: 1.., .. }),
        ReactionTrigger::Hit => {
            matches!(
                event,
                Event::EnemyHurt { source: EnemyDamageSource::Shot | EnemyDamageSource::Critical, .. }
            )
        }
        ReactionTrigger::Critical => {
            matches!(event, Event::EnemyHurt { source: EnemyDamageSource::Critical, .. })
        }
        ReactionTrigger::Cut => matches!(event, Event::EnemyHurt { source: EnemyDamageSource::Sword, .. }),
        ReactionTrigger::Miss => matches!(event, Event::ShotHitWall { .. }),
        ReactionTrigger::Afflicted(wanted) => {
            matches!(event, Event::StatusApplied { shot_type, .. } if shot_type == wanted)
        }
        ReactionTrigger::Kill => matches!(event, Event::EnemyDied { .. }),
        ReactionTrigger::Swing => matches!(event, Event::SwungSword { .. }),
        ReactionTrigger::Block => matches!(event, Event::Blocked { by_shield: true, .. }),
        ReactionTrigger::Dash => matches!(event, Event::Dashed { .. }),
        ReactionTrigger::Jump => matches!(event, Event::Jumped { .. }),
        ReactionTrigger::Land => matches!(event, Event::Landed { .. }),
        ReactionTrigger::Graze => matches!(event, Event::Grazed { .. }),
        ReactionTrigger::Hurt => matches!(event, Event::PlayerHurt { .. }),
        ReactionTrigger::Cleared => matches!(event, Event::DoorsOpened),
        ReactionTrigger::FightStart => matches!(event, Event::DoorsClosed),
        ReactionTrigger::DashEnd => matches!(event, Event::DashEnded { .. }),
        ReactionTrigger::RaiseShield => matches!(event, Event::RaisedShield { .. }),
        ReactionTrigger::Parry => matches!(event, Event::Parried { .. }),
        ReactionTrigger::Break => matches!(event, Event::BrokeBullet { .. }),
        ReactionTrigger::WeakPoint => matches!(event, Event::HitWeakPoint { .. }),
        ReactionTrigger::WindUp => matches!(event, Event::WindUp { .. }),
        ReactionTrigger::UseItem => matches!(event, Event::UsedItem { .. }),
        ReactionTrigger::Dashing => false,
    };
    is_match.then(|| match *event {
        Event::EnemyHurt { id, position, damage, .. } => {
            TriggerSite { position: Some(position), enemy: Some(id), damage }
        }
        Event::EnemyDied { id, position, .. }
        | Event::StatusApplied { id, position, .. }
        | Event::HitWeakPoint { id, position, .. }
        | Event::WindUp { id, position, .. } => {
            TriggerSite { position: Some(position), enemy: Some(id), damage: 0.0 }
        }
        Event::ShotHitWall { position, .. } | Event::BrokeBullet { position, .. } => {
            TriggerSite { position: Some(position), ..TriggerSite::default() }
        }
        _ => TriggerSite::default(),
    })
}
