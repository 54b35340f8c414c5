//! Where the dodger expects the bullets to be in each step of a plan.

use super::{MARGIN, PICTURE_AGE, PLAN_STEPS, STEP_TICKS, YARD_LIMIT};
use ashroot_content::{BulletClass, DashStyle};
use ashroot_core::{
    math::{Vec3, distance_xz},
    time::Ticks,
};
use ashroot_level::space::{CollisionWorld, Cylinder};
use ashroot_sim::{
    bullet::{Bullet, MovementType},
    run::PlayerView,
};

const STEP: Ticks = Ticks(STEP_TICKS);
/// A bullet that meets a solid may have landed there. After this many steps, the picture shows whether it has.
const LANDING_STEPS: usize = 4;
/// The work of predicting one step of one bullet.
const PREDICTION_WORK: u64 = 2;

pub(super) struct BulletPaths {
    /// For each step, the segments that the player could reach by then.
    steps: [Vec<Segment>; PLAN_STEPS],
    /// The work that it took to predict them.
    pub work: u64,
}

/// A bullet's path during one step.
struct Segment {
    from: Vec3,
    delta: Vec3,
    radius: f32,
    is_heavy: bool,
    /// The bullet has met a solid, and is here only if it has landed.
    is_doubtful: bool,
}

/// The player's path during one step.
pub(super) struct PlayerStep {
    pub hurtbox: Cylinder,
    pub from: Vec3,
    pub delta: Vec3,
    /// Whether ordinary bullets, and whether heavy ones, can hurt them in any of its ticks.
    pub can_be_hurt: bool,
    pub can_be_hurt_by_heavy: bool,
}

impl BulletPaths {
    /// `bullets` are as the picture showed them, and `room` is the most that a search will leave round them.
    pub fn predict(view: PlayerView, bullets: &[Bullet], room: f32) -> Self {
        let player = view.player();
        let hero = view.hero();
        let collision = view.collision();
        let hurtbox = player.hurtbox(hero).shape;
        // How many seconds of running all the dashes are worth.
        let dash_gain = hero.dash.charges as f32 * hero.dash.seconds * hero.dash.speed;
        let reaches: [f32; PLAN_STEPS] = std::array::from_fn(|step| {
            let seconds = (step + 1) as f32 * STEP.seconds();
            let run = player.attributes.speed * (seconds * hero.dash.speed).min(seconds + dash_gain);
            run + hurtbox.radius + room
        });
        let leap_height = if let DashStyle::Leap(metres) = hero.dash.style { metres } else { 0.0 };
        let max_height = hurtbox.height + hero.jump_height + leap_height + room;

        let mut paths = Self { steps: Default::default(), work: 0 };
        for bullet in bullets {
            paths.work += PREDICTION_WORK
                * follow(*bullet, collision, |step, segment| {
                    let Segment { from, delta, radius, .. } = segment;
                    let is_wanted = from.y + delta.y.min(0.0) - radius < max_height
                        && (room > 0.0 || !segment.is_doubtful)
                        && distance_xz(from, player.body.feet) < reaches[step] + delta.norm() + radius;
                    if is_wanted {
                        paths.steps[step].push(segment);
                    }
                });
        }
        paths
    }

    pub fn count_in(&self, step: usize) -> usize {
        self.steps[step].len()
    }

    /// Whether a bullet that can hurt the player comes within `room` metres of them during a step.
    pub fn touch(&self, step: usize, player: &PlayerStep, room: f32) -> bool {
        let hurtbox = player.hurtbox;
        self.steps[step].iter().any(|segment| {
            let delta = segment.delta - player.delta;
            let offset = segment.from - player.from;
            let radius = segment.radius + room;
            let reach = radius + hurtbox.radius;
            offset.x.abs() < delta.x.abs() + reach
                && offset.z.abs() < delta.z.abs() + reach
                && if segment.is_heavy { player.can_be_hurt_by_heavy } else { player.can_be_hurt }
                && (room > 0.0 || !segment.is_doubtful)
                && hurtbox.sweep_sphere(player.from, segment.from, delta, radius).is_some()
        })
    }
}

/// Visits the segment of each step of a plan that a bullet lasts into, and returns how many it has predicted.
fn follow(mut bullet: Bullet, collision: CollisionWorld, mut visit: impl FnMut(usize, Segment)) -> u64 {
    // The first few steps lead from the picture to the present.
    let past_steps = PICTURE_AGE.0.div_ceil(STEP_TICKS) as usize;
    let mut ticks = PICTURE_AGE.since(Ticks(STEP_TICKS * (past_steps as u32 - 1)));
    let is_heavy = bullet.class == BulletClass::Heavy;
    let mut predictions = 0;
    for index in 0..past_steps + PLAN_STEPS {
        if bullet.age > bullet.lifetime {
            break;
        }
        predictions += 1;
        let next = bullet.predict_with_bounces(collision, ticks);
        let from = bullet.position();
        let delta = next.position() - from;
        // A path that bends lies this far from its chord.
        let bend = (next.velocity() - bullet.velocity()).norm() * ticks.seconds() / 8.0;
        let radius = bullet.radius + bend + MARGIN;
        if let Some(step) = index.checked_sub(past_steps) {
            visit(step, Segment { from, delta, radius, is_heavy, is_doubtful: false });
        }
        if let Some(from) = impact(&bullet, delta, collision) {
            let landed =
                (index + 1..=index + LANDING_STEPS).filter_map(|index| index.checked_sub(past_steps));
            for step in landed.filter(|&step| step < PLAN_STEPS) {
                visit(step, Segment { from, delta: Vec3::zeros(), radius, is_heavy, is_doubtful: true });
            }
            break;
        }
        bullet = next;
        ticks = STEP;
    }
    predictions
}

/// Where a bullet that moves by `delta` ends on a solid. The yard has only its ground and its walls, so no ray is
/// cast for a path that keeps clear of those.
fn impact(bullet: &Bullet, delta: Vec3, collision: CollisionWorld) -> Option<Vec3> {
    let from = bullet.position();
    let to = from + delta;
    let is_clear = to.y > 0.0 && to.xz().amax() < YARD_LIMIT;
    if is_clear || matches!(bullet.movement, MovementType::Rebounding(1..)) {
        return None;
    }
    collision.raycast(from, delta).map(|fraction| from + delta * fraction)
}
