//! Decides whether the tick that has just run calls for a hint.

use super::card::shot_type_and_key;
use crate::settings::Settings;
use ashroot_content::{Hint, HintTrigger};
use ashroot_language::{Argument, CardWriter, Language, tr};
use ashroot_sim::{
    bullet::MovementType,
    event::{EnemyDamageSource, Event, ThreatKind},
    run::PlayerView,
    special_attack::SpecialAttackKind,
};

/// If the hint is called for, returns what each of its trigger's [words](HintTrigger::words) stands for.
pub(super) fn check(
    hint: &Hint,
    view: PlayerView,
    settings: &Settings,
    language: &Language,
) -> Option<Vec<Argument>> {
    if !hint.heroes.is_empty() && !hint.heroes.iter().any(|id| id == view.hero_id()) {
        return None;
    }
    let player = view.player();
    let is_triggered = match hint.when {
        HintTrigger::WeakEnemy => return weak_enemy_words(view, language),
        HintTrigger::CarriesItem => {
            let item = view.content().items.get(player.inventory.selected.as_ref()?)?;
            let about = CardWriter::new(view.content()).in_language(language).item(item, 1);
            return Some(vec![
                language.phrase(&item.title).into(),
                tr!(language, "sentence", text = about).into(),
            ]);
        }
        HintTrigger::ManaBelow(share) => player.mana < share * player.attributes.max_mana,
        HintTrigger::OffBeat(_) if settings.ignores_beat() => false,
        trigger => view.own_events().any(|event| is_trigger_event(trigger, event, view)),
    };
    let is_listed_pattern =
        |event: &Event| matches!(event, Event::WindUp { pattern, .. } if hint.patterns.contains(pattern));
    (is_triggered || view.events().iter().any(is_listed_pattern)).then(Vec::new)
}

fn weak_enemy_words(view: PlayerView, language: &Language) -> Option<Vec<Argument>> {
    view.world().enemies.iter().find_map(|enemy| {
        let definition = &view.content().enemies[&enemy.kind];
        let (shot_type, key) = definition.weak_to.iter().find_map(|id| shot_type_and_key(id, view))?;
        Some(vec![language.phrase(&definition.title).into(), language.phrase(shot_type).into(), key.into()])
    })
}

fn is_trigger_event(trigger: HintTrigger, event: &Event, view: PlayerView) -> bool {
    let world = view.world();
    let definitions = &view.content().enemies;
    let run_stats = view.player().run_stats;
    match (trigger, event) {
        (HintTrigger::LowBullets, Event::Volley { .. }) => {
            world.projectiles.bullets.iter().any(|bullet| bullet.movement == MovementType::Low)
        }
        (HintTrigger::Laser, Event::SpecialAttackTelegraphed { kind: SpecialAttackKind::Laser, .. }) => true,
        (HintTrigger::Stomp, Event::SpecialAttackTelegraphed { kind: SpecialAttackKind::Stomp, .. }) => true,
        // A ward and a boss's entrance deflect shots too, but the sword does not pass those.
        (HintTrigger::ShotResisted, Event::Deflected { .. }) => {
            world.enemies.iter().any(|enemy| definitions[&enemy.kind].guard > 0.0)
        }
        (HintTrigger::ShotResisted, Event::EnemyHurt { id, source: EnemyDamageSource::Shot, .. }) => {
            world.enemies.by_id(*id).is_some_and(|enemy| definitions[&enemy.kind].resistance > 0.0)
        }
        (HintTrigger::OffBeat(shots), Event::Fired { chain: 0, .. }) => {
            world.floor_state.fight.is_some() && run_stats.shots >= shots
        }
        (HintTrigger::HighGround, Event::EnemyHurt { source: EnemyDamageSource::Shot, .. }) => {
            view.has_high_ground()
        }
        (HintTrigger::Fell, Event::Fell { .. }) => true,
        (HintTrigger::Grazed(count), Event::Grazed { .. }) => run_stats.grazes >= count,
        (HintTrigger::HitByBullet(hits), Event::PlayerHurt { cause, .. }) => {
            cause.kind == ThreatKind::Bullet && run_stats.hits_taken >= hits
        }
        _ => false,
    }
}
