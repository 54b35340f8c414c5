//! A player's dash, in each of its styles.

use crate::{event::Event, world::Player};
use ashroot_content::{DashStyle, Hero};
use ashroot_core::{
    math::{heading, horizontal, move_towards, normalize_or_zero, up},
    time::{DT, Ticks},
};
use ashroot_level::space::CollisionWorld;

/// About the radians a second that a slide turns.
const SLIDE_STEERING: f32 = 3.5;

/// Recharges, ends and begins dashes.
pub fn update(player: &mut Player, collision: CollisionWorld, hero: &Hero, events: &mut Vec<Event>) {
    player.dashes =
        (player.dashes + DT * player.attributes.dash_recharge).min(player.attributes.dash_charges);
    let has_landed = matches!(hero.dash.style, DashStyle::Leap(_)) && player.body.grounded;
    if player.dash_timer.is_running() && (player.dash_timer.count_down() || has_landed) {
        // A dash ends at running speed, so that it always covers the same ground.
        let velocity = player.body.velocity;
        player.body.velocity = horizontal(velocity).cap_magnitude(player.attributes.speed) + up(velocity.y);
        end(player, hero, events);
    }
    if player.movement.dash_buffer.is_running() && !player.dash_timer.is_running() && player.dashes >= 1.0 {
        begin(player, collision, hero);
        events.push(Event::Dashed { player: player.id });
    }
}

pub fn end(player: &mut Player, hero: &Hero, events: &mut Vec<Event>) {
    player.dash_timer = Ticks(0);
    player.linger_timer = Ticks::from_seconds(hero.dash.linger);
    events.push(Event::DashEnded { player: player.id });
}

/// Sets the velocity of a player who is in a dash.
pub fn steer(player: &mut Player, hero: &Hero) {
    let direction = &mut player.movement.dash_direction;
    let wanted = normalize_or_zero(player.input.move_direction());
    if hero.dash.style == DashStyle::Slide && wanted.norm() > 0.0 {
        *direction =
            move_towards(*direction, wanted, SLIDE_STEERING * DT).try_normalize(1e-3).unwrap_or(wanted);
    }
    let factor = if hero.dash.style == DashStyle::Blink { 1.0 } else { hero.dash.speed };
    player.body.velocity = *direction * player.attributes.speed * factor + up(player.body.velocity.y);
}

fn begin(player: &mut Player, collision: CollisionWorld, hero: &Hero) {
    let dash = &hero.dash;
    let wanted = player.input.move_direction();
    let direction = if wanted.norm() > 0.1 { normalize_or_zero(wanted) } else { heading(player.yaw) };
    player.dashes -= 1.0;
    player.dash_timer = Ticks::from_seconds(dash.seconds);
    player.movement.dash_buffer = Ticks(0);
    player.movement.dash_direction = direction;
    match dash.style {
        // It is level even in the air, so that it goes exactly where it is pointed.
        DashStyle::Straight => player.body.velocity.y = 0.0,
        DashStyle::Slide => {}
        DashStyle::Leap(_) => {
            player.body.velocity.y = dash.rise_speed();
            player.body.grounded = false;
            player.movement.coyote_timer = Ticks(0);
        }
        DashStyle::Blink => {
            player.body.velocity.y = 0.0;
            player.body.slide(collision, direction * dash.distance(player.attributes.speed));
            player.invulnerable_timer =
                player.invulnerable_timer.max(Ticks::from_seconds(dash.seconds + dash.linger));
        }
    }
}
