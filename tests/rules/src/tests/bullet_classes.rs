//! What shots, the sword, the dash and the shield do to each class of bullet.

use crate::support::{Yard, aim_at, edit_world, feet, fights::*, play, player};
use ashroot_content::BulletClass::{self, Breakable, Heavy, Ordinary};
use ashroot_core::{
    math::{Vec3, up},
    time::Ticks,
};
use ashroot_sim::{
    bullet::{Bullet, Motion},
    event::{EnemyDamageSource, Event},
    input::Input,
    run::{Command, Run},
};

/// A run with an idle enemy 13 m north of the player, who has 5 mana and regains none.
fn facing_an_enemy(yard: Yard) -> Run {
    let mut run = dummies(yard.hero(|hero| hero.mana.regeneration = 0.0), &[[0.5, -4.5]]);
    edit_world(&mut run, |world| world.players[0].mana = 5.0);
    run
}

/// Adds a bullet that is so many metres north of the player and flies south, and returns its position.
fn add_bullet(run: &mut Run, class: BulletClass, metres: f32, speed: f32) -> Vec3 {
    let position = feet(run) + up(1.1) - Vec3::z() * metres;
    let mut bullet = Bullet::new(Motion::new(position, Vec3::z(), speed), 0.18, 1.0, Ticks(600));
    bullet.class = class;
    run.command(&Command::AddBullets(vec![bullet])).unwrap();
    position
}

/// A run in which a bullet that the player has been warned of is `metres` away, and comes at 7 m/s.
fn with_bullet_at(class: BulletClass, metres: f32) -> Run {
    let mut run = facing_an_enemy(Yard::new());
    add_bullet(&mut run, class, 9.0, 7.0);
    play_until(&mut run, look_north(), |run| is_bullet_within(run, metres));
    run
}

fn swing() -> Input {
    Input { sword: true, ..look_north() }
}

fn bullets_left(run: &Run) -> usize {
    run.world().projectiles.bullets.len()
}

fn parries(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Parried { .. })).count()
}

#[test]
fn a_shot_destroys_one_breakable_bullet_for_mana_and_passes_any_other() {
    for (class, left, mana) in [(Breakable, 1, 5.25), (Ordinary, 2, 5.0), (Heavy, 2, 5.0)] {
        let mut run = facing_an_enemy(Yard::new());
        let position = add_bullet(&mut run, class, 6.0, 0.0);
        add_bullet(&mut run, class, 6.4, 0.0);
        let aim = aim_at(&run, position);
        shoot(&mut run, aim, 40);
        assert_eq!((bullets_left(&run), player(&run).mana), (left, mana), "{class:?}");
        assert!(run.world().projectiles.bullets.iter().any(|bullet| bullet.position() != position));
    }
}

#[test]
fn a_shot_breaks_no_bullet_behind_a_wall() {
    let mut run = facing_an_enemy(Yard::new().block([-2.0, 0.0, 2.6], [3.0, 3.0, 2.65]));
    let position = add_bullet(&mut run, Breakable, 6.0, 0.0);
    let aim = aim_at(&run, position);
    shoot(&mut run, aim, 40);
    assert_eq!(bullets_left(&run), 1);
}

#[test]
fn the_sword_destroys_the_breakable_bullets_in_its_arc_for_mana() {
    let mut run = facing_an_enemy(Yard::new());
    for metres in [2.0, 3.0, 4.0, -2.0] {
        add_bullet(&mut run, Breakable, metres, 0.0);
    }
    add_bullet(&mut run, Ordinary, 2.0, 0.0);
    play(&mut run, 1, swing());
    assert_eq!((bullets_left(&run), player(&run).mana), (3, 5.5));
}

#[test]
fn a_dash_and_its_linger_pass_through_every_bullet_but_a_heavy_one() {
    for (class, hits) in [(Ordinary, 0), (Breakable, 0), (Heavy, 1)] {
        let mut dashing = with_bullet_at(class, 2.5);
        play(&mut dashing, 12, Input { dash: true, ..look_north().moving(-Vec3::z()) });
        assert_eq!(player(&dashing).run_stats.hits_taken, hits, "{class:?}");

        // This dash ends just before the bullet arrives.
        let mut lingering = with_bullet_at(class, 1.0);
        edit_world(&mut lingering, |world| world.players[0].dash_timer = Ticks(1));
        assert_eq!(damage_taken(&play(&mut lingering, 30, look_north())).len() as u32, hits, "{class:?}");
    }
}

#[test]
fn the_shield_stops_a_bullet_of_any_class() {
    for class in [Ordinary, Breakable, Heavy] {
        let mut run = with_bullet_at(class, 2.5);
        let events = play(&mut run, 30, Input { shield: true, ..look_north() });
        assert!(damage_taken(&events).is_empty() && bullets_left(&run) == 0, "{class:?}");
    }
}

#[test]
fn a_swing_on_time_sends_a_bullet_back_to_hurt_the_enemy() {
    for metres in [2.0, 0.7] {
        let mut run = with_bullet_at(Ordinary, metres);
        let events = play(&mut run, 60, swing());
        assert_eq!((parries(&events), bullets_left(&run)), (1, 0));
        assert!(damage_taken(&events).is_empty());
        assert_eq!(damage_dealt(&events, EnemyDamageSource::Shot), [run.hero().sword.parry_damage]);
    }
}

#[test]
fn a_swing_that_is_early_or_late_or_faces_away_or_meets_a_heavy_bullet_parries_nothing() {
    let facing_away = Input { sword: true, ..Input::default() };
    for (class, metres, delay, input) in [
        (Ordinary, 3.0, 0, swing()),
        (Ordinary, 0.7, 4, swing()),
        (Ordinary, 2.0, 0, facing_away),
        (Heavy, 2.0, 0, swing()),
    ] {
        let mut run = with_bullet_at(class, metres);
        let events = [play(&mut run, delay, look_north()), play(&mut run, 60, input)].concat();
        assert_eq!((parries(&events), damage_taken(&events)), (0, vec![1.0]), "{class:?} at {metres} m");
    }
}
