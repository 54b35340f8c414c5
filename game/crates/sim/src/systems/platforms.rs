//! Has moving platforms carry those who stand on them, push aside those in their way, and stop bullets.

use crate::{
    bullet::BulletPool,
    context::TickContext,
    world::{Enemy, Player, living_mut},
};
use ashroot_core::{
    math::{Vec3, horizontal, up},
    time::DT,
};
use ashroot_level::space::{Body, CollisionWorld, NavNode};

/// Feet are on a platform if they are within this many metres of its top.
const CONTACT_MARGIN: f32 = 0.05;
/// A body that a platform would crush is put on ground within this many metres.
const ESCAPE_RANGE: i32 = 8;
/// No bullet's step is longer than this many metres.
const MAX_BULLET_STEP: f32 = 2.0;

pub fn move_bodies(
    players: &mut [Player],
    enemies: &mut [Enemy],
    collision: CollisionWorld,
    context: &TickContext,
) {
    if collision.moving_solids().is_empty() {
        return;
    }
    let players = living_mut(players).map(|player| &mut player.body);
    let enemies = enemies.iter_mut().filter(|enemy| enemy.hop.is_none()).map(|enemy| &mut enemy.body);
    for body in players.chain(enemies) {
        carry(body, collision, context);
        if !body.shape.fits(collision, body.feet) {
            make_way(body, collision, context);
        }
    }
}

/// Removes the bullets whose last step has met a platform, or that one has moved onto. A bullet that bounces has
/// turned away before that.
pub fn stop_bullets(bullets: &mut BulletPool, collision: CollisionWorld) {
    for solid in collision.moving_solids() {
        let reach = (solid.max - solid.min).norm() / 2.0 + MAX_BULLET_STEP;
        bullets.remove_near((solid.min + solid.max) / 2.0, reach, |bullet| {
            let step = bullet.velocity() * DT;
            solid.planes.entry(bullet.position() - step, step, 0.0) <= 1.0
        });
    }
}

/// Moves a body with the platform that it stands on, as far as the solids that stay in place let it.
fn carry(body: &mut Body, collision: CollisionWorld, context: &TickContext) {
    let platforms = &context.barriers.platforms;
    let carried = platforms.solids.iter().zip(&platforms.moves).find_map(|(solid, movement)| {
        let feet = movement.apply(body.feet);
        let top = solid.column(feet, body.shape.feet_radius())?.top;
        (body.grounded && (top - feet.y).abs() < CONTACT_MARGIN).then_some(Vec3::new(feet.x, top, feet.z))
    });
    let Some(feet) = carried else { return };

    let fixed = collision.with_moving(&[]);
    let mut rider = Body { grounded: false, ..*body };
    rider.slide(fixed, horizontal(feet - body.feet));
    let ground = body.shape.ground_height(fixed, rider.feet).unwrap_or(f32::MIN);
    let lifted = Vec3::new(rider.feet.x, feet.y.max(ground), rider.feet.z);
    body.feet = if body.shape.fits(fixed, lifted) { lifted } else { rider.feet };
}

/// Takes a body out of a platform: to its side, or else onto it, or else to the nearest free ground. It never ends up
/// beyond a wall.
fn make_way(body: &mut Body, collision: CollisionWorld, context: &TickContext) {
    let Body { shape, feet, .. } = *body;
    let fixed = collision.with_moving(&[]);
    if !shape.fits(fixed, feet) {
        return;
    }
    let is_free =
        |place: &Vec3| shape.fits(collision, *place) && fixed.is_clear(feet + up(1.0), place + up(1.0));
    let tops = collision.moving_solids().iter().filter_map(|solid| solid.column(feet, shape.radius));
    let on_top =
        tops.filter(|column| column.top > feet.y).map(|column| Vec3::new(feet.x, column.top, feet.z));
    let on_ground = || {
        let is_suitable = |node: &NavNode| !node.is_pit() && is_free(&node.position);
        Some(context.nav_grid().nearest_node(feet, ESCAPE_RANGE, is_suitable)?.position)
    };
    let mut places = shape.resolve_overlaps(collision, feet).into_iter().chain(on_top);
    body.feet = places.find(is_free).or_else(on_ground).unwrap_or(feet);
}
