//! The rendered mix.

use crate::support::{
    Yard, content,
    fights::{enemies_with_behavior, look_north},
    run_console_line, saga, shipped_yard, shipped_yard_with_tough_hero,
};
use ashroot::{
    audio::{AudioFrame, Mixer, Soundtrack, Stereo},
    settings::Settings,
};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::{Content, Sound};
use ashroot_core::ids::PlayerId;
use ashroot_sim::{event::Event, input::Input, run::Run};
use std::sync::Arc;

const SAMPLES_PER_TICK: usize = Mixer::SAMPLE_RATE / 60;

pub(super) fn with_volumes(music: f32, effects: f32) -> Settings {
    let mut settings = Settings::default();
    settings.volume = 1.0;
    settings.music_volume = music;
    settings.effects_volume = effects;
    settings
}

/// The shipped content, without wind or the pulse of a fight, and with this echo everywhere.
pub(super) fn quiet_content(echo: f32) -> Arc<Content> {
    let mut quiet_content = Content::clone(content());
    quiet_content.moods.values_mut().for_each(|mood| (mood.wind, mood.echo) = (0.0, echo));
    ["beat", "appear", "doors_shut", "wind_up"]
        .iter()
        .for_each(|name| drop(quiet_content.sounds.remove(*name)));
    quiet_content.into()
}

/// What some ticks of a run sound like. `play` advances it by one tick.
pub(super) fn listen(
    audio_content: &Arc<Content>,
    run: &mut Run,
    settings: &Settings,
    ticks: usize,
    mut play: impl FnMut(&mut Run),
) -> Vec<Stereo> {
    let (mut soundtrack, mut mixer) = Soundtrack::new(audio_content);
    let mut mix = vec![[0.0; 2]; ticks * SAMPLES_PER_TICK];
    for block in mix.chunks_mut(SAMPLES_PER_TICK) {
        play(run);
        soundtrack.play_tick_sounds(run.first_view());
        soundtrack.update(run.first_view(), AudioFrame::from_player(run.first_view()), settings);
        mixer.add_to(block);
    }
    mix
}

/// The root mean square of each side.
pub(super) fn loudness(mix: &[Stereo]) -> [f32; 2] {
    [0, 1].map(|side| (mix.iter().map(|it| it[side] * it[side]).sum::<f32>() / mix.len() as f32).sqrt())
}

/// The mix while an enemy at a place fires a harmless shot every second or two.
fn shots_from(place: [f32; 2], echo: f32) -> Vec<Stereo> {
    let yard = shipped_yard_with_tough_hero()
        .pattern("bullets: (min: 1, max: 1), volleys: (min: 1, max: 1), lifetime: 0.1");
    let mut run =
        enemies_with_behavior(yard, &[place], r#"Sequence([Fire("test"), Wait((min: 1, max: 1))])"#);
    listen(&quiet_content(echo), &mut run, &with_volumes(0.0, 1.0), 360, |run| run.tick(&[look_north()]))
}

#[test]
fn a_shot_is_louder_on_its_own_side_and_quieter_from_afar() {
    // The player stands at 0.5, 8.5, and faces away from +Z.
    let [left, right, near, far] =
        [[-7.5, 8.5], [8.5, 8.5], [0.5, 3.5], [0.5, -13.5]].map(|place| loudness(&shots_from(place, 0.0)));
    assert!(left[0] > 3.0 * left[1] && right[1] > 3.0 * right[0], "{left:?} {right:?}");
    assert!(
        near[0] > 1.6 * far[0] && far[0] > 0.002 && (near[0] / near[1] - 1.0).abs() < 0.1,
        "{near:?} {far:?}"
    );
}

#[test]
fn a_cave_echoes_and_no_two_shots_are_alike() {
    let [open, cave] = [0.0, content().mood("hel").echo].map(|echo| shots_from([0.5, 0.5], echo));
    let mut starts: Vec<usize> = (0..open.len()).filter(|&at| open[at][0].abs() > 0.02).collect();
    starts.dedup_by(|later, first| *later - *first < Mixer::SAMPLE_RATE);
    let tail =
        |mix: &[Stereo]| loudness(&mix[starts[0] + Mixer::SAMPLE_RATE / 2..][..Mixer::SAMPLE_RATE / 2])[0];
    assert!(tail(&cave) > 0.002 && tail(&cave) > 10.0 * tail(&open), "{} {}", tail(&cave), tail(&open));
    let rises = |start: usize| {
        open[start..][..6000]
            .windows(2)
            .enumerate()
            .filter(|(_, it)| it[0][0] < 0.0 && it[1][0] >= 0.0)
            .nth(20)
            .map(|it| it.0)
    };
    assert_ne!(rises(starts[0]), rises(starts[1]));
}

#[test]
fn a_dense_fight_at_full_volume_is_loud_and_never_clips() {
    let mut run = Run::new(content().clone(), saga(1, "hard")).unwrap();
    for line in
        ["floor 5", "warp boss", "give scattergun", "spawn briar 10", "spawn bomber 6", "spawn weaver 3"]
    {
        run_console_line(&mut run, line).unwrap();
    }
    let mut bot = Bot::new(Skill::Expert, run.setup().seed);
    let mix = listen(content(), &mut run, &with_volumes(1.0, 1.0), 900, |run| {
        run_console_line(run, "heal").unwrap();
        run.tick(&[bot.input(run.first_view())]);
    });
    let peak = mix.iter().flatten().fold(0.0, |peak, sample| sample.abs().max(peak));
    assert!(run.world().progress.peak_bullets > 100, "{}", run.world().progress.peak_bullets);
    assert!(mix.iter().flatten().all(|sample| sample.is_finite()));
    let flat = mix.iter().flatten().filter(|sample| sample.abs() > 0.885).count();
    assert!(
        loudness(&mix)[0] > 0.1 && peak < 0.9 && flat < mix.len() / 500,
        "{:?}, peak {peak}, {flat} at the limit",
        loudness(&mix)
    );
}

#[test]
fn every_weapon_and_pattern_has_a_sound_of_its_own() {
    let weapons = content().weapons.values().map(|weapon| weapon.sound.clone());
    let names = weapons.chain(content().patterns.keys().map(|name| format!("attacks/{name}")));
    let sounds: Vec<&Sound> =
        names.map(|name| content().sounds.get(&name).unwrap_or_else(|| panic!("{name}"))).collect();
    assert!(sounds.iter().enumerate().all(|(index, sound)| !sounds[..index].contains(sound)));
    let mix = |pattern: &str| {
        let mut run = enemies_with_behavior(
            shipped_yard_with_tough_hero(),
            &[[0.5, -13.5]],
            &format!("Fire(\"{pattern}\")"),
        );
        loudness(&listen(&quiet_content(0.0), &mut run, &with_volumes(0.0, 1.0), 120, |run| {
            run.tick(&[look_north()])
        }))[0]
    };
    assert!(mix("shockwave") > 2.0 * mix("nettle") && mix("nettle") > 1e-4);
}

#[test]
fn footsteps_change_with_the_ground() {
    let is_heard = |sound: &str, yard: Yard| {
        let mut one_sound = Content::clone(&quiet_content(0.0));
        one_sound.sounds.retain(|name, _| name == sound);
        let walk = Input { forward: 127, ..look_north() };
        loudness(&listen(&one_sound.into(), &mut yard.run(), &with_volumes(0.0, 1.0), 100, |run| {
            run.tick(&[walk])
        }))[0]
            > 1e-3
    };
    let paved = || shipped_yard().block([-3.0, 0.0, -14.0], [3.0, 0.3, 7.5]);
    assert_eq!(
        [is_heard("steps/grass", shipped_yard()), is_heard("steps/stone", shipped_yard())],
        [true, false]
    );
    assert_eq!([is_heard("steps/grass", paved()), is_heard("steps/stone", paved())], [false, true]);
    let grounds: std::collections::BTreeSet<_> =
        content().modes["saga"].floors.iter().map(|it| &content().mood(it).footstep).collect();
    assert_eq!(grounds.len(), 5);
}

#[test]
fn music_swells_and_quickens_with_the_danger_and_its_drum_falls_on_the_beat_of_the_flow() {
    let idle = "Wait((min: 60, max: 60))";
    let crowd: Vec<[f32; 2]> = (0..6).map(|n| [n as f32 * 3.0 - 8.0, -8.0]).collect();
    let music = |mut run: Run| {
        let mix =
            listen(content(), &mut run, &with_volumes(1.0, 0.0), 1200, |run| run.tick(&[Input::default()]));
        (loudness(&mix)[0], run.first_view().player().flow.tempo(&run.hero().flow))
    };
    let [calm, one, many] = [
        shipped_yard().run(),
        enemies_with_behavior(shipped_yard_with_tough_hero(), &crowd[..1], idle),
        enemies_with_behavior(shipped_yard_with_tough_hero(), &crowd, idle),
    ]
    .map(music);
    assert!(calm.0 > 0.015 && one.0 > 1.2 * calm.0 && many.0 > 1.05 * one.0, "{calm:?} {one:?} {many:?}");
    assert_eq!([calm.1, one.1, many.1], [120.0, 120.0, 132.0]);

    let mut drummed = Content::clone(content());
    for score in drummed.music.values_mut() {
        score.layers.retain(|layer| layer.sound.ends_with("drum"));
        score.layers.iter_mut().for_each(|layer| (layer.division, layer.notes) = (1, "x".to_owned()));
    }
    let yard = shipped_yard().hero(|hero| hero.grace = 0.2).pattern("formation: Fan, bullets: (min: 1, max: 1), volleys: (min: 1, max: 1), spread: (min: 0, max: 0), damage: 16");
    let mut run = enemies_with_behavior(yard, &[[0.5, 0.5]], &format!("Sequence([Fire(\"test\"), {idle}])"));
    let mut beats = Vec::new();
    let first = run.world().now.0 + 1;
    let mix = listen(&drummed.into(), &mut run, &with_volumes(1.0, 0.0), 900, |run| {
        run.tick(&[look_north()]);
        beats.extend(
            run.events()
                .contains(&Event::Beat { player: PlayerId::FIRST })
                .then_some((run.world().now.0 - first) as usize * SAMPLES_PER_TICK),
        );
    });
    assert!(
        run.first_view().player().flow.tempo(&run.hero().flow) > 128.0,
        "damage does not quicken the tempo"
    );
    for &beat in &beats[6..beats.len() - 1] {
        let before = loudness(&mix[beat - 4 * SAMPLES_PER_TICK..][..2 * SAMPLES_PER_TICK])[0];
        let on = loudness(&mix[beat..][..2 * SAMPLES_PER_TICK])[0];
        assert!(on > 4.0 * before, "at {beat}: {before}, then {on}");
    }
}

#[test]
fn each_saga_realm_has_its_own_music_and_volume_zero_is_silent() {
    let floors = &content().modes["saga"].floors;
    let scores: std::collections::BTreeSet<_> =
        floors.iter().map(|realm| &content().mood(realm).music).collect();
    assert_eq!(scores.len(), floors.len());
    for (volume, depth) in (1..=floors.len()).map(|depth| (1.0, depth)).chain([(0.0, 1)]) {
        let mut run = Run::new(content().clone(), saga(1, "normal")).unwrap();
        run_console_line(&mut run, &format!("floor {depth}")).unwrap();
        let mut settings = with_volumes(1.0, 0.0);
        settings.volume = volume;
        let mix = listen(content(), &mut run, &settings, 240, |run| run.tick(&[Input::default()]));
        assert_eq!(loudness(&mix)[0] > 0.012, volume > 0.0, "floor {depth}: {:?}", loudness(&mix));
    }
}
