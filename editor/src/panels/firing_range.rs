//! What the panels that show the firing range share.

use ashroot::preview::OrbitCamera;
use ashroot_bot::sandbox::{Dummy, DummyRun};
use ashroot_core::{
    math::Vec3,
    time::{TICK_RATE, Ticks},
};

/// How long the dummy fires for the damage figures in a caption.
const DAMAGE_TEST_DURATION: Ticks = Ticks(30 * TICK_RATE);
/// Looks along the firing range.
pub const RANGE_CAMERA: OrbitCamera =
    OrbitCamera { focus: Vec3::new(0.5, 1.0, 2.5), yaw: 4.2, pitch: -0.25, distance: 12.0 };

/// The dummy for the two settings that a panel with a range has.
pub fn range_dummy(on_beat: bool, jumps: bool) -> Dummy {
    match (on_beat, jumps) {
        (_, true) => Dummy::Hops,
        (true, false) => Dummy::Taps,
        (false, false) => Dummy::Fires,
    }
}

pub fn damage_per_second(mut dummy_run: DummyRun) -> f32 {
    dummy_run.seek(DAMAGE_TEST_DURATION);
    dummy_run.meter().total / DAMAGE_TEST_DURATION.seconds()
}

/// Compares the damage a second with something and without it.
pub fn describe_gain(name: &str, damage: f32, bare_damage: f32) -> String {
    let gain_percent = (damage / bare_damage - 1.0) * 100.0;
    format!(
        "{name}: {damage:.1} damage a second, {gain_percent:+.0}% on {bare_damage:.1} without it (30 s test)"
    )
}
