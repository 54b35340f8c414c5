use super::*;
use crate::view::scene_clock::SceneClock;
use ashroot_core::{math::Vec3, time::DT};
use fyrox::{
    core::math::curve::{Curve, CurveKey, CurveKeyKind},
    generic_animation::track::{Track, TrackBinding},
    scene::{
        animation::{AnimationContainer, AnimationPlayerBuilder, absm::AnimationBlendingStateMachineBuilder},
        base::BaseBuilder,
        pivot::PivotBuilder,
    },
};

const CLIPS: [&str; 7] = ["Idle", "Walk", "Run", "Wind_Up", "Attack", "Hit", "Death"];

/// Each clip lasts a second, and puts the bone at x = its index and y = its own time.
struct Character {
    graph: Graph,
    bone: Handle<Node>,
    player: ClipPlayer,
}

impl Character {
    fn with_clips(names: &[&str]) -> Self {
        let mut graph = Graph::new();
        let bone = graph.add_node(PivotBuilder::new(BaseBuilder::new()).build_node());
        let mut clips = AnimationContainer::new();
        for (index, name) in CLIPS.into_iter().enumerate().filter(|(_, name)| names.contains(name)) {
            let line = |from, to| {
                Curve::from(
                    [(0.0, from), (1.0, to)]
                        .map(|(time, value)| CurveKey::new(time, value, CurveKeyKind::Linear))
                        .to_vec(),
                )
            };
            let mut track = Track::new_position();
            track.data_container_mut().curves_mut()[..2]
                .clone_from_slice(&[line(index as f32, index as f32), line(0.0, 1.0)]);
            let mut clip = Animation::default();
            clip.set_name(name);
            clip.add_track_with_binding(TrackBinding::new(bone), track);
            clip.set_time_slice(0.0..1.0);
            clips.add(clip);
        }
        AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(clips).build(&mut graph);
        Self { graph, bone, player: ClipPlayer::default() }
    }

    fn started(mut self) -> Self {
        let root = self.graph.root();
        self.player = ClipPlayer::new(&mut self.graph, root);
        self
    }

    /// The clip that shows after a quarter of a second, and its time in hundredths.
    fn show(&mut self, motion: Motion) -> (&'static str, i32) {
        (0..5).for_each(|_| self.player.update(&mut self.graph, motion, 0.05));
        let position = self.bone_position();
        (CLIPS[position.x.round() as usize], (position.y * 100.0).round() as i32)
    }

    fn bone_position(&self) -> Vec3 {
        **self.graph[self.bone].local_transform().position()
    }
}

fn moving(speed: f32) -> Motion {
    Motion { speed, ..Motion::default() }
}

#[test]
fn a_character_stands_walks_and_runs_at_the_pace_of_its_speed() {
    let mut character = Character::with_clips(&CLIPS).started();
    let Animator { walk_speed, run_speed, .. } = Animator::default();
    assert_eq!(character.show(moving(0.0)), ("Idle", 25));
    assert_eq!(character.show(moving(*walk_speed * 0.8)), ("Walk", 20));
    assert_eq!(character.show(moving(*run_speed * 2.0)), ("Run", 50));
    assert_eq!(Character::with_clips(&["Walk"]).started().show(moving(*walk_speed * 3.0)), ("Walk", 75));
}

#[test]
fn a_wind_up_follows_the_rules_and_an_attack_a_hit_and_a_death_play_once() {
    let mut character = Character::with_clips(&CLIPS).started();
    assert_eq!(character.show(Motion { wind_up: 0.6, ..moving(3.0) }), ("Wind_Up", 60));
    for (activity, name) in [(Activity::Attack, "Attack"), (Activity::Hit, "Hit")] {
        character.player.play_once(activity);
        let shown = [(); 5].map(|()| character.show(moving(0.0)).0);
        assert_eq!((shown[0], shown[2], shown[4]), (name, name, "Idle"));
    }
    let dead = Motion { is_dead: true, ..Motion::default() };
    assert_eq!([(); 6].map(|()| character.show(dead))[5], ("Death", 100));
}

#[test]
fn a_state_machine_gets_the_documented_parameters() {
    let mut character = Character::with_clips(&CLIPS);
    let machine = AnimationBlendingStateMachineBuilder::new(BaseBuilder::new()).build(&mut character.graph);
    let mut character = character.started();
    character.player.play_once(Activity::Hit);
    character.player.update(&mut character.graph, Motion { wind_up: 0.5, ..moving(-2.0) }, DT);
    let parameter = |name| character.graph[machine].machine().parameters().get(name).cloned();
    assert_eq!(["speed", "wind_up"].map(parameter), [2.0, 0.5].map(|value| Some(Parameter::Weight(value))));
    let rules = ["moving", "winding_up", "attacking", "hit", "dead"].map(parameter);
    assert_eq!(rules, [true, true, false, true, false].map(|value| Some(Parameter::Rule(value))));
}

#[test]
fn a_clip_that_plays_by_itself_pauses_and_slows_with_the_game() {
    let mut scenery = Character::with_clips(&["Idle"]);
    let mut clock = SceneClock::default();
    let mut time_after_frames = |dt| {
        (0..30).for_each(|_| clock.advance(&mut scenery.graph, dt));
        scenery.bone_position().y
    };
    let [start, paused, slowed] = [DT, 0.0, DT / 2.0].map(&mut time_after_frames);
    assert!(
        (start - 0.5).abs() < 0.03 && paused == start && (slowed - start - 0.25).abs() < 0.001,
        "{start} {paused} {slowed}"
    );
}
