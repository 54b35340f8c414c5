//! What the bot cannot know or do.

use crate::support::{Yard, feet, fights::*, play};
use ashroot_bot::bot::{Bot, Skill, Tool};
use ashroot_core::{
    math::{Vec3, up},
    seed::Seed,
    time::Ticks,
};
use ashroot_sim::{
    bullet::{Bullet, Motion},
    input::Input,
    run::{Command, Run},
};

const FAR: [f32; 2] = [0.5, -12.5];
const LOW_WALLS: &str = "formation: Wall, height: Low, bullets: (min: 40, max: 40), spread: (min: 28, max: 28), gap: (min: 0, max: 0)";

fn inputs(mut bot: Bot, mut run: Run, ticks: u32) -> Vec<Input> {
    let next = |_| {
        let input = bot.input(run.first_view());
        run.tick(&[input]);
        input
    };
    (0..ticks).map(next).collect()
}

fn under_low_fire() -> Run {
    yard_with_tough_hero().pattern(LOW_WALLS).enemies(&[AHEAD], KEEP_FIRING).run()
}

#[test]
fn the_bot_moves_only_as_four_keys_do() {
    let inputs = inputs(Bot::new(Skill::Expert, Seed(1)), under_low_fire(), 900);
    assert!(inputs.iter().any(|input| input.forward != 0 && input.right != 0));
    assert!(inputs.iter().flat_map(|input| [input.forward, input.right]).all(|axis| axis % 127 == 0));
}

#[test]
fn the_bot_does_not_fire_at_an_enemy_that_fog_hides() {
    let fires_at_once = |fog_distance: f32| {
        let mut run =
            Yard::new().room(|room| room.fog_distance = Some(fog_distance)).enemies(&[FAR], IDLE).run();
        play(&mut run, 2, look_north());
        inputs(Bot::new(Skill::Expert, Seed(1)), run, 45).iter().any(|input| input.fire)
    };
    assert!(fires_at_once(70.0) && !fires_at_once(5.0));
}

#[test]
fn a_bullet_that_the_bot_has_neither_seen_nor_on_its_ring_changes_nothing_that_it_does() {
    let with_bullet_from = |offset: Option<f32>, bot: Bot| {
        let mut run = dummies(yard_with_tough_hero(), &[[0.5, -4.5]]);
        let bullets = offset.map(|metres| {
            let motion =
                Motion::with_velocity(feet(&run) + up(1.1) + Vec3::z() * metres, Vec3::z() * -metres);
            Bullet::new(motion, 0.3, 1.0, Ticks(70))
        });
        run.command(&Command::AddBullets(bullets.into_iter().collect())).unwrap();
        inputs(bot, run, 50)
    };
    let expert = Bot::new(Skill::Expert, Seed(1)).without_ring();
    let undisturbed = with_bullet_from(None, expert.clone());
    assert_eq!(with_bullet_from(Some(6.0), expert.clone()), undisturbed);
    assert_ne!(with_bullet_from(Some(-6.0), expert), undisturbed);
    let strafer = Bot::new(Skill::Strafer, Seed(1));
    assert_eq!(with_bullet_from(Some(-6.0), strafer.clone()), with_bullet_from(None, strafer));
}

#[test]
fn the_strafer_only_strafes_with_a_dash_and_a_jump_by_the_clock_and_turns_back_at_a_wall() {
    let inputs = inputs(Bot::new(Skill::Strafer, Seed(1)), dummies(Yard::new(), &[FAR]), 600);
    let count = |is_pressed: fn(&Input) -> bool| inputs.iter().filter(|input| is_pressed(input)).count();
    assert_eq!(count(|input| input.forward != 0 || input.right == 0), 0);
    assert_eq!((count(|input| input.dash), count(|input| input.jump)), (5, 4));
    assert!(count(|input| input.right > 0) > 30 && count(|input| input.right < 0) > 30);
}

#[test]
fn a_bot_without_a_tool_never_uses_it() {
    let uses = |bot: Bot| {
        let inputs = inputs(bot, under_low_fire(), 1200);
        (inputs.iter().any(|input| input.dash), inputs.iter().any(|input| input.shot_type > 0))
    };
    let bot = Bot::new(Skill::Average, Seed(1)).without(Tool::Jump);
    assert_eq!(uses(bot.clone()), (true, true));
    assert_eq!(uses(bot.without(Tool::Dash).without(Tool::Elements)), (false, false));
}
