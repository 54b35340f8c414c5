//! The players' shots destroy the breakable bullets in their way, for mana.

use crate::{
    context::TickContext,
    event::Event,
    world::{Enemy, Leg, Player, Projectiles, Shot},
};
use ashroot_content::Hero;
use ashroot_core::{math::Vec3, time::DT};
use ashroot_level::space::CollisionWorld;

/// Metres by which a shot may miss a bullet and still break it, since both are small and fast.
const AIM_SLACK: f32 = 0.15;

/// A breakable bullet, and its step in this tick.
struct Target {
    index: usize,
    position: Vec3,
    step: Vec3,
    radius: f32,
}

/// Call it before the shots move. A bullet uses a shot up as an enemy does, so one that pierces flies on.
pub fn shoot_down(
    projectiles: &mut Projectiles,
    players: &mut [Player],
    enemies: &[Enemy],
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Projectiles { shots, bullets, time_stop, .. } = projectiles;
    if shots.is_empty() {
        return;
    }
    let seconds = if time_stop.is_running() { 0.0 } else { DT };
    let mut targets: Vec<Target> = bullets
        .breakables()
        .map(|(index, bullet)| Target {
            index,
            position: bullet.position(),
            step: bullet.velocity() * seconds,
            radius: bullet.radius,
        })
        .collect();
    let mut broken = Vec::new();
    shots.retain_mut(|shot| {
        while let Some(number) = first_target_hit(shot, &targets, enemies, collision) {
            let target = targets.swap_remove(number);
            broken.push(target.index);
            reward_break(&mut players[shot.owner.index()], target.position, context.hero, events);
            if shot.flight.leg == Leg::OneWay {
                let Some(pierces) = shot.pierces.checked_sub(1) else { return false };
                shot.pierces = pierces;
            }
        }
        true
    });
    // A removal moves only a bullet with a higher index.
    broken.sort_unstable();
    for index in broken.into_iter().rev() {
        bullets.remove(index);
    }
}

pub fn reward_break(player: &mut Player, position: Vec3, hero: &Hero, events: &mut Vec<Event>) {
    player.gain_mana(hero.mana.per_break);
    events.push(Event::BrokeBullet { player: player.id, position });
}

/// The first target that a shot's next step meets, unless a solid or an enemy comes before it.
fn first_target_hit(
    shot: &Shot,
    targets: &[Target],
    enemies: &[Enemy],
    collision: CollisionWorld,
) -> Option<usize> {
    let step = shot.velocity * DT;
    let hits = targets.iter().enumerate().filter_map(|(number, target)| {
        let offset = target.position - shot.position;
        let relative_step = step - target.step;
        let fraction = (offset.dot(&relative_step) / relative_step.norm_squared().max(1e-9)).clamp(0.0, 1.0);
        let reach = shot.radius + target.radius + AIM_SLACK;
        ((offset - relative_step * fraction).norm_squared() < reach * reach).then_some((number, fraction))
    });
    let (number, fraction) = hits.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    let mut new_enemies =
        enemies.iter().filter(|enemy| enemy.is_alive() && !shot.enemies_hit.contains(&enemy.id));
    // A shot's reach is wider than a thin wall, so the rest of the way to the bullet has to be clear too.
    let is_blocked = collision.raycast(shot.position, step * fraction).is_some()
        || !collision.is_clear(shot.position + step * fraction, targets[number].position)
        || new_enemies.any(|enemy| enemy.sweep_sphere(shot.position, step * fraction, shot.radius).is_some());
    (!is_blocked).then_some(number)
}
