//! `ashroot import` and `ashroot trace`

use crate::support::{ashroot, content, rows, stderr_of};
use assert_cmd::Command;
use serde_json::Value;
use std::fs;
use tempfile::TempDir;

const IMPORT: &str = "import in.xml --out out.ron";
const SHOT: &str = "<fire><bullet/></fire>";

struct Scratch(TempDir);

impl Scratch {
    fn with_file(name: &str, text: &str) -> Self {
        let scratch = Self(TempDir::new().unwrap());
        scratch.write(name, text);
        scratch
    }

    /// Holds `in.xml`, whose first top action has these steps.
    fn with_bulletml(steps: &str, definitions: &str) -> Self {
        let xml = format!("<bulletml><action label='top'>\n{steps}</action>{definitions}</bulletml>");
        Self::with_file("in.xml", &xml)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn pattern(&self) -> String {
        fs::read_to_string(self.0.path().join("out.ron")).unwrap()
    }

    fn ashroot(&self, arguments: &str) -> Command {
        let mut command = ashroot(arguments);
        command.current_dir(self.0.path());
        command
    }

    fn trace(&self, options: &str) -> Value {
        rows(&mut self.ashroot(&format!("trace out.ron {options}"))).remove(0)
    }
}

/// Imports BulletML, and checks the bullets fired, those alive and their mean distance after 61 ticks. By then a
/// bullet of the first tick has flown for a second.
#[track_caller]
fn check(steps: &str, definitions: &str, (fired, alive, metres): (u32, u32, f64)) {
    let scratch = Scratch::with_bulletml(steps, definitions);
    assert_eq!(rows(&mut scratch.ashroot(IMPORT))[0]["out"], "out.ron");
    let row = scratch.trace("--ticks 61 --rank 0.25 --random 0.75");
    let is_near = (row["mean_distance"].as_f64().unwrap() - metres).abs() < 0.1;
    assert!(row["fired"] == fired && row["alive"] == alive && is_near, "{row}\n{}", scratch.pattern());
}

fn bullet_that(steps: &str) -> String {
    format!("<fire><bullet><action>{steps}</action></bullet></fire>")
}

#[test]
fn a_pixel_a_frame_is_the_scale_sixty_times_a_second() {
    check(SHOT, "", (1, 1, 2.4));
    let scratch = Scratch::with_bulletml(SHOT, "");
    scratch.ashroot(&format!("{IMPORT} --scale 0.1")).assert().success();
    assert_eq!(scratch.trace("--ticks 61")["mean_distance"].as_f64().unwrap().round(), 6.0);
}

#[test]
fn rank_chance_and_parameters_reach_through_every_kind_of_reference() {
    check(
        "<actionRef label='x'><param>$rank * 8</param></actionRef>",
        "<action label='x'><fireRef label='x'><param>$1 + $rand * 4</param></fireRef></action>
         <fire label='x'><bulletRef label='x'><param>$1 % 3</param></bulletRef></fire>
         <bullet label='x'><speed>$1</speed></bullet>",
        (1, 1, 4.8),
    );
}

#[test]
fn top_actions_run_side_by_side() {
    let second = format!("<action label='top2'>{SHOT}</action><action label='other'>{SHOT}</action>");
    check(&format!("{SHOT}<wait>100</wait>"), &second, (2, 2, 2.4));
}

#[test]
fn fractions_of_frames_are_dropped_and_a_repeat_runs_at_least_once() {
    check(&format!("{SHOT}<wait>10 + $rand</wait><actionRef label='top'/>"), "", (7, 7, 1.2));
    check(&format!("<repeat><times>$rank</times><action>{SHOT}</action></repeat>"), "", (1, 1, 2.4));
}

#[test]
fn a_bullet_that_vanishes_still_fires_in_that_frame() {
    let steps =
        format!("<repeat><times>3</times><action>{SHOT}<vanish/></action></repeat><wait>1</wait>{SHOT}");
    check(&bullet_that(&steps), "", (4, 3, 2.4));
}

#[test]
fn changes_of_motion_go_on_beside_the_following_steps() {
    let braking = "<changeSpeed><speed>0</speed><term>60</term></changeSpeed>";
    check(&bullet_that(braking), "", (1, 1, 1.2));
    check(&bullet_that(&format!("{braking}<wait>10</wait><vanish/>")), "", (1, 0, 0.0));
    let circling =
        "<changeDirection><direction type='sequence'>6</direction><term>999</term></changeDirection>";
    check(&bullet_that(circling), "", (1, 1, 0.0));
    check(&bullet_that("<accel><vertical>2</vertical><term>60</term></accel>"), "", (1, 1, 4.75));
}

#[test]
fn bullets_that_multiply_without_end_are_held_to_the_limits_of_play() {
    let child = "<fire><bulletRef label='b'/></fire>";
    let scratch =
        Scratch::with_bulletml(child, &format!("<bullet label='b'><action>{child}{child}</action></bullet>"));
    scratch.ashroot(IMPORT).assert().success();
    let row = scratch.trace("--ticks 1000000");
    assert!(row["fired"] == 50_001 && row["alive"] == 0, "{row}");
}

#[test]
fn import_replaces_its_own_output_until_that_is_edited() {
    let scratch = Scratch::with_bulletml(SHOT, "");
    scratch.ashroot(&format!("{IMPORT} --scale 0.1")).assert().success();
    scratch.ashroot(IMPORT).assert().success();
    let edited = scratch.pattern().replace("speed: 2.4", "speed: 3");
    scratch.write("out.ron", &edited);
    assert!(stderr_of(&mut scratch.ashroot(IMPORT), 1).contains("left as it is"));
    assert!(scratch.pattern() == edited && edited.contains("speed: 3"));
}

#[test]
fn a_failed_import_names_the_line_and_writes_nothing() {
    let scratch = Scratch::with_bulletml("<wait>1</fire>", "");
    assert!(stderr_of(&mut scratch.ashroot(IMPORT), 1).contains("in.xml:2: this is not valid XML"));
    assert!(!scratch.0.path().join("out.ron").exists());
}

#[test]
fn numbers_outside_their_ranges_are_wrong_usage() {
    let scratch = Scratch::with_bulletml(SHOT, "");
    for arguments in [
        "import in.xml --out out.ron --scale 0",
        "import in.xml --out out.ron --scale NaN",
        "trace out.ron --ticks 1000001",
        "trace out.ron --ticks 1 --rank 2",
        "trace out.ron --ticks 1 --random -1",
    ] {
        assert!(stderr_of(&mut scratch.ashroot(arguments), 2).contains("invalid value"), "{arguments}");
    }
}

#[test]
fn a_trace_rolls_its_random_numbers_from_the_seed() {
    let scratch = Scratch::with_file("out.ron", "(wind_up: 1, stages: [Shoot(speed: \"rand(1, 9)\")])");
    let with_seed = |seed: u32| scratch.trace(&format!("--ticks 60 --seed {seed}"));
    assert_eq!(with_seed(1), with_seed(1));
    assert_ne!(with_seed(1), with_seed(2));
}

#[test]
fn a_traced_pattern_can_fire_one_of_the_content() {
    let id = content().patterns.keys().next().unwrap();
    let scratch = Scratch::with_file("out.ron", &format!("(wind_up: 1, stages: [FirePattern(\"{id}\")])"));
    assert!(scratch.trace("--ticks 600")["fired"].as_u64().unwrap() > 0);
}

#[test]
fn trace_validates_its_pattern_as_check_does() {
    for (stage, message) in [("Wait(-1)", "outside the allowed"), ("FirePattern(\"gone\")", "gone")] {
        let scratch = Scratch::with_file("out.ron", &format!("(wind_up: 1,\nstages: [{stage}])"));
        let stderr = stderr_of(&mut scratch.ashroot("trace out.ron --ticks 1"), 1);
        assert!(stderr.contains("error: out.ron:2: stages[0]") && stderr.contains(message), "{stderr}");
    }
}
