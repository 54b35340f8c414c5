//! The half of a proof which shows that an attack hurts a player who does not dodge.

use super::{
    ending::{Ending, play},
    result::StartPosition,
};
use crate::{
    dodger::{MAX_WORK, YARD_LIMIT},
    sandbox::{Dummy, DummyRun, DummyRunTemplate},
};
use ashroot_core::{
    math::{Vec3, direction, distance_xz, horizontal},
    seed::Seed,
    time::Ticks,
};
use ashroot_sim::{input::Input, special_attack::AttackShape};

/// Nearer to the shooter than this many metres, being hit says nothing about an attack.
const MIN_SHOOTER_DISTANCE: f32 = 4.5;
/// A bullet whose lowest point is under this many metres is at the height of a body.
const BODY_HEIGHT: f32 = 1.6;
/// How many places in an attack's way are noted, and the metres between them.
const MAX_PLACES: usize = 64;
const PLACE_SPACING: f32 = 2.0;
/// How many of those the dummy tries.
const PLACES_TRIED: usize = 12;

/// The dummies' tests of one roll, which share one limit on their work.
pub(super) struct DummyTests<'a> {
    template: &'a DummyRunTemplate,
    seed: Seed,
    work_left: u64,
}

/// Where an attack went while it missed the dummy.
#[derive(Default)]
struct Misses {
    /// Places in the open that it passed at the height of a body, the earliest first.
    places: Vec<Vec3>,
    nearest: Option<NearMiss>,
}

#[derive(Clone, Copy)]
struct NearMiss {
    place: Vec3,
    distance: f32,
    /// When the bullet was fired.
    fired: Ticks,
}

impl<'a> DummyTests<'a> {
    pub fn new(template: &'a DummyRunTemplate, seed: Seed) -> Self {
        Self { template, seed, work_left: MAX_WORK }
    }

    /// Has the dummy stand in the open, and then in other places, until it is hit. A shape that `has_hole` is aimed
    /// round the dummy wherever that stands, so there the dummy also steps into its rim once it has been fired.
    pub fn stand_in_the_way(&mut self, has_hole: bool) -> Ending {
        let open = StartPosition::Open.feet();
        let mut misses = Misses::default();
        let mut ending = self.play(open, Dummy::Stands, |dummy_run| {
            dummy_run.tick();
            misses.note(dummy_run);
        });
        let is_settled = |ending| matches!(ending, Ending::Hit | Ending::TooDense);
        if let Some(miss) = misses.nearest.filter(|_| has_hole && !is_settled(ending)) {
            ending = self.play(open, Dummy::Stands, |dummy_run| step_into(miss, dummy_run));
        }
        // The places are taken from the attack's whole length, since an arc or a split is low only late in it.
        let stride = misses.places.len().div_ceil(PLACES_TRIED).max(1);
        let other_starts = StartPosition::LEVEL.into_iter().skip(1).map(StartPosition::feet);
        for feet in misses.places.into_iter().step_by(stride).chain(other_starts) {
            if !is_settled(ending) {
                ending = self.play(feet, Dummy::Stands, DummyRun::tick);
            }
        }
        if is_settled(ending) { ending } else { Ending::Untouched }
    }

    pub fn circle(&mut self) -> Ending {
        self.play(StartPosition::Open.feet(), Dummy::Circles, DummyRun::tick)
    }

    fn play(&mut self, feet: Vec3, dummy: Dummy, mut tick: impl FnMut(&mut DummyRun)) -> Ending {
        play(&mut self.template.start(self.seed, feet, dummy), |dummy_run| {
            tick(dummy_run);
            let bullets = dummy_run.run().world().projectiles.bullets.len() as u64;
            // Each bullet is moved, and may be looked at too.
            self.work_left = self.work_left.saturating_sub(2 * bullets);
            self.work_left
        })
    }
}

impl Misses {
    fn note(&mut self, dummy_run: &DummyRun) {
        let view = dummy_run.run().first_view();
        let world = view.world();
        let Some(shooter) = world.enemies.first() else { return };
        let is_in_the_open = |point: Vec3| {
            distance_xz(point, shooter.body.feet) > MIN_SHOOTER_DISTANCE && point.xz().amax() < YARD_LIMIT
        };
        for bullet in world.projectiles.bullets.iter() {
            let place = horizontal(bullet.position());
            if bullet.position().y - bullet.radius < BODY_HEIGHT && is_in_the_open(place) {
                self.note_place(place);
                let distance = distance_xz(place, view.player().body.feet);
                if self.nearest.is_none_or(|nearest| distance < nearest.distance) {
                    let fired = dummy_run.elapsed().since(bullet.age);
                    self.nearest = Some(NearMiss { place, distance, fired });
                }
            }
        }
        // Any other special attack goes for the dummy by itself.
        for attack in world.projectiles.special_attacks.iter().filter(|attack| attack.is_active()) {
            if let AttackShape::Laser { from, yaw, .. } = attack.shape {
                let place = horizontal(from + direction(yaw, 0.0) * (MIN_SHOOTER_DISTANCE + PLACE_SPACING));
                if is_in_the_open(place) {
                    self.note_place(place);
                }
            }
        }
    }

    fn note_place(&mut self, place: Vec3) {
        let is_new = || {
            self.places.iter().all(|&known| (known - place).norm_squared() > PLACE_SPACING * PLACE_SPACING)
        };
        if self.places.len() < MAX_PLACES && is_new() {
            self.places.push(place);
        }
    }
}

/// Plays a tick in which the dummy walks to the place of a near miss and stops there, once that bullet has been fired.
fn step_into(miss: NearMiss, dummy_run: &mut DummyRun) {
    if dummy_run.elapsed() <= miss.fired {
        return dummy_run.tick();
    }
    let player = dummy_run.run().first_view().player();
    let to_place = horizontal(miss.place - player.body.feet);
    let input = Input::default().looking(player.yaw, player.pitch).moving(to_place.cap_magnitude(1.0));
    dummy_run.tick_with(input);
}
