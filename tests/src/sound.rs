//! The rendered mix.

use crate::rig::{
    Yard, content,
    fights::{against, north, sturdy},
    saga, typed,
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

const TICK: usize = Mixer::SAMPLE_RATE / 60;

fn only(music: f32, effects: f32) -> Settings {
    let mut settings = Settings::default();
    settings.volume = 1.0;
    settings.music_volume = music;
    settings.effects_volume = effects;
    settings
}

/// The shipped content, without wind or the pulse of a fight, and with this echo everywhere.
fn still(echo: f32) -> Arc<Content> {
    let mut still = Content::clone(content());
    still.moods.values_mut().for_each(|mood| (mood.wind, mood.echo) = (0.0, echo));
    ["beat", "appear", "doors_shut", "wind_up"].iter().for_each(|name| drop(still.sounds.remove(*name)));
    still.into()
}

/// What some ticks of a run sound like. `play` moves it by one.
fn listen(
    heard: &Arc<Content>,
    run: &mut Run,
    settings: &Settings,
    ticks: usize,
    mut play: impl FnMut(&mut Run),
) -> Vec<Stereo> {
    let ((mut soundtrack, mut mixer), mut mix) = (Soundtrack::new(heard), vec![[0.0; 2]; ticks * TICK]);
    for block in mix.chunks_mut(TICK) {
        play(run);
        soundtrack.play_tick_sounds(run.first_view());
        soundtrack.update(run.first_view(), AudioFrame::from_player(run.first_view()), settings);
        mixer.add_to(block);
    }
    mix
}

/// The root mean square of each side.
fn loudness(mix: &[Stereo]) -> [f32; 2] {
    [0, 1].map(|side| (mix.iter().map(|it| it[side] * it[side]).sum::<f32>() / mix.len() as f32).sqrt())
}

/// The mix while an enemy at a place fires a harmless shot every second or two.
fn shots_from(place: [f32; 2], echo: f32) -> Vec<Stereo> {
    let yard = sturdy().pattern("bullets: (min: 1, max: 1), volleys: (min: 1, max: 1), lifetime: 0.1");
    let mut run = against(yard, &[place], r#"Sequence([Fire("test"), Wait((min: 1, max: 1))])"#);
    listen(&still(echo), &mut run, &only(0.0, 1.0), 360, |run| run.tick(&[north()]))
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
fn a_cave_rings_on_after_a_shot_and_no_two_shots_are_alike() {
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
    for line in ["floor 5", "give scattergun", "spawn briar 10", "spawn bomber 6", "spawn hel"] {
        typed(&mut run, line).unwrap();
    }
    let mut bot = Bot::new(Skill::Expert, run.setup().seed);
    let mix = listen(content(), &mut run, &only(1.0, 1.0), 900, |run| {
        typed(run, "heal").unwrap();
        run.tick(&[bot.input(run.first_view())]);
    });
    let peak = mix.iter().flatten().fold(0.0, |peak, sample| sample.abs().max(peak));
    assert!(run.world().progress.peak_bullets > 500 && mix.iter().flatten().all(|sample| sample.is_finite()));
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
        let mut run = against(sturdy(), &[[0.5, -13.5]], &format!("Fire(\"{pattern}\")"));
        loudness(&listen(&still(0.0), &mut run, &only(0.0, 1.0), 120, |run| run.tick(&[north()])))[0]
    };
    assert!(mix("shockwave") > 2.0 * mix("nettle") && mix("nettle") > 1e-4);
}

#[test]
fn footsteps_change_with_the_ground() {
    let steps = |silenced: &str, yard: Yard| {
        let mut heard = Content::clone(&still(0.0));
        heard.sounds.retain(|name, _| name == silenced);
        let walk = Input { forward: 127, ..north() };
        loudness(&listen(&heard.into(), &mut yard.run(), &only(0.0, 1.0), 100, |run| run.tick(&[walk])))[0]
            > 1e-3
    };
    let paved = || Yard::new().block([-3.0, 0.0, -14.0], [3.0, 0.3, 7.5]);
    assert_eq!([steps("steps/grass", Yard::new()), steps("steps/stone", Yard::new())], [true, false]);
    assert_eq!([steps("steps/grass", paved()), steps("steps/stone", paved())], [false, true]);
    let grounds: std::collections::BTreeSet<_> =
        content().modes["saga"].floors.iter().map(|it| &content().mood(it).footstep).collect();
    assert_eq!(grounds.len(), 5);
}

#[test]
fn music_swells_and_quickens_with_the_danger_and_its_drum_falls_on_the_beat_of_the_flow() {
    let idle = "Wait((min: 60, max: 60))";
    let crowd: Vec<[f32; 2]> = (0..6).map(|n| [n as f32 * 3.0 - 8.0, -8.0]).collect();
    let music = |mut run: Run| {
        let mix = listen(content(), &mut run, &only(1.0, 0.0), 1200, |run| run.tick(&[Input::default()]));
        (loudness(&mix)[0], run.first_view().player().flow.tempo(&run.hero().flow))
    };
    let [calm, one, many] =
        [Yard::new().run(), against(sturdy(), &crowd[..1], idle), against(sturdy(), &crowd, idle)].map(music);
    assert!(calm.0 > 0.015 && one.0 > 1.2 * calm.0 && many.0 > 1.05 * one.0, "{calm:?} {one:?} {many:?}");
    assert_eq!([calm.1, one.1, many.1], [120.0, 120.0, 132.0]);

    let mut drummed = Content::clone(content());
    for score in drummed.music.values_mut() {
        score.layers.retain(|layer| layer.sound.ends_with("drum"));
        score.layers.iter_mut().for_each(|layer| (layer.division, layer.notes) = (1, "x".to_owned()));
    }
    let yard = Yard::new().hero(|hero| hero.grace = 0.2).pattern("formation: Fan, bullets: (min: 1, max: 1), volleys: (min: 1, max: 1), spread: (min: 0, max: 0), damage: 16");
    let mut run = against(yard, &[[0.5, 0.5]], &format!("Sequence([Fire(\"test\"), {idle}])"));
    let (mut beats, first) = (Vec::new(), run.world().now.0 + 1);
    let mix = listen(&drummed.into(), &mut run, &only(1.0, 0.0), 900, |run| {
        run.tick(&[north()]);
        beats.extend(
            run.events()
                .contains(&Event::Beat { player: PlayerId::FIRST })
                .then_some((run.world().now.0 - first) as usize * TICK),
        );
    });
    assert!(run.first_view().player().flow.tempo(&run.hero().flow) > 128.0, "wounds quicken it");
    for &beat in &beats[6..beats.len() - 1] {
        let (before, on) =
            (loudness(&mix[beat - 4 * TICK..][..2 * TICK])[0], loudness(&mix[beat..][..2 * TICK])[0]);
        assert!(on > 4.0 * before, "at {beat}: {before}, then {on}");
    }
}

#[test]
fn each_realm_of_the_saga_has_its_own_music_and_no_volume_is_silence() {
    let floors = &content().modes["saga"].floors;
    let scores: std::collections::BTreeSet<_> =
        floors.iter().map(|realm| &content().mood(realm).music).collect();
    assert_eq!(scores.len(), floors.len());
    for (volume, depth) in (1..=floors.len()).map(|depth| (1.0, depth)).chain([(0.0, 1)]) {
        let mut run = Run::new(content().clone(), saga(1, "normal")).unwrap();
        typed(&mut run, &format!("floor {depth}")).unwrap();
        let mut settings = only(1.0, 0.0);
        settings.volume = volume;
        let mix = listen(content(), &mut run, &settings, 240, |run| run.tick(&[Input::default()]));
        assert_eq!(loudness(&mix)[0] > 0.012, volume > 0.0, "floor {depth}: {:?}", loudness(&mix));
    }
}
