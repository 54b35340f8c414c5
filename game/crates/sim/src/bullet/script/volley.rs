//! Fires one volley of a group.

use super::{
    actor::{Actor, Launch},
    firing::{Evaluator, FiringSettings, VolleyPlace},
    formation::{Adjustment, Layout, Placement},
    group::RolledGroup,
    muzzle::Muzzles,
    state::{Frame, Script},
};
use crate::bullet::{Bullet, Motion, MovementType, single::ZIGZAG_ANGLE};
use ashroot_content::{Aim, BulletKind, Formation, Height, program::CompiledGroup};
use ashroot_core::{
    math::{Vec3, distance_xz, pitch_of, rotate_about, up, yaw_of},
    time::DT,
};

/// An enemy's aim, and any ring along the ground, tilts as if the target were at least this many metres off. So
/// rings stay rings.
const MIN_TILT_DISTANCE: f32 = 3.0;
/// Seconds that a lob is in the air for at least.
const MIN_LOB_SECONDS: f32 = 0.3;
/// To find a muzzle and test it against solids is about as much work as this many instructions.
const MUZZLE_COST: u32 = 8;

pub(super) struct Volley<'a> {
    pub group: &'a CompiledGroup,
    pub rolled: &'a RolledGroup,
    pub settings: &'a FiringSettings,
    /// That of the emitter or the bullet that fires it.
    pub frame: Frame,
}

impl Volley<'_> {
    pub fn fire(&self, actor: &mut Actor, evaluator: &mut Evaluator) {
        let Self { group, rolled, .. } = *self;
        let height = group.height.metres();
        let is_locked = group.aim == Aim::Locked || group.formation == Formation::Tunnel;
        let ground = rolled.first_target.filter(|_| is_locked).unwrap_or(actor.target);
        let gap_roll = evaluator.dice.between(-1.0, 1.0);
        let body = actor.origin(height) + up(group.lift);
        let own_variables = evaluator.variables;
        let muzzles = Muzzles {
            muzzle: &group.muzzle,
            rolled,
            now: actor.body.age,
            body,
            lift: group.lift,
            target: ground,
            shooter: actor.shooter,
        };
        muzzles.for_each(|origin| {
            evaluator.budget.spend(MUZZLE_COST);
            if actor.can_fire_from(origin, height) {
                self.fire_from(&self.layout(actor, origin, ground, gap_roll), actor.launches, evaluator);
            }
        });
        evaluator.variables = own_variables;
    }

    fn layout<'a, 'b: 'a>(
        &'a self,
        actor: &Actor<'b>,
        origin: Vec3,
        ground: Vec3,
        gap_roll: f32,
    ) -> Layout<'a> {
        let Self { group, rolled, settings, .. } = *self;
        let target = ground + up(group.height.metres() + group.lift);
        let offset = target - origin;
        let distance = actor.distance(origin, target);
        let min_distance =
            if actor.shooter.is_some() || group.is_ground_ring() { MIN_TILT_DISTANCE } else { 0.0 };
        let (yaw, tilt) = match group.aim {
            Aim::Heading if group.is_ground_ring() => (yaw_of(actor.body.motion.heading), 0.0),
            Aim::Heading => (yaw_of(actor.body.motion.heading), pitch_of(actor.body.motion.heading)),
            Aim::Lob => (yaw_of(offset), 0.0),
            Aim::Player | Aim::Locked => {
                (yaw_of(offset), libm::atan2f(offset.y, distance_xz(origin, target).max(min_distance)))
            }
        };
        Layout {
            group,
            rolled,
            collision: actor.collision,
            origin,
            target,
            ground,
            distance,
            yaw,
            tilt,
            speed: settings.fair_speed(rolled.speed, distance),
            slows_up_close: settings.slows_up_close,
            gap_roll,
        }
    }

    fn fire_from(&self, layout: &Layout, launches: &mut Vec<Launch>, evaluator: &mut Evaluator) {
        let Self { group, rolled, settings, .. } = *self;
        let locals = &rolled.locals[..];
        let axes = layout.axes();
        let frame = Frame { normal: axes.normal, aim_height: group.height.metres(), ..self.frame };
        for index in 0..rolled.bullets {
            evaluator.budget.spend(1);
            if evaluator.budget.is_spent() {
                return;
            }
            let Some(mut slot) = layout.slot(index, &mut evaluator.dice) else { continue };
            let place = VolleyPlace { index, count: rolled.bullets, volley: rolled.volleys_fired };
            evaluator.variables = place.variables(settings, layout.distance, rolled.speed);
            slot.yaw += evaluator.evaluate(&group.angle, locals).to_radians();
            for tier in 0..group.tiers {
                if !evaluator.budget.take_bullet() {
                    return;
                }
                let adjustment = Adjustment {
                    pitch: evaluator.evaluate(&group.pitch, locals).to_radians(),
                    rise: tier as f32 * evaluator.evaluate(&group.rise, locals),
                    growth: evaluator.evaluate(&group.growth, locals) * layout.speed / rolled.speed
                        * settings.speed_factor,
                };
                if let Some(placement) = layout.place(slot, &axes, adjustment) {
                    let bullet = self.bullet(layout, placement, evaluator);
                    launches.push(Launch {
                        bullet,
                        script: Script::of_bullet(group.stages, locals, frame, place),
                    });
                }
            }
        }
    }

    fn bullet(&self, layout: &Layout, placement: Placement, evaluator: &mut Evaluator) -> Bullet {
        let Self { group, rolled, settings, .. } = *self;
        let locals = &rolled.locals[..];
        let Placement { position, heading, speed, curve: (axis, curve) } = placement;
        let mut motion =
            Motion::new(position, heading, speed * evaluator.evaluate(&group.speed_factor, locals));
        // Gravity goes with the square of the speed, so that an arc has the same shape at every difficulty.
        let gravity =
            evaluator.evaluate(&group.gravity, locals) * settings.speed_factor * settings.speed_factor;
        motion.gravity = up(0.0 - gravity);
        if group.aim == Aim::Lob {
            lob(&mut motion, layout, gravity);
        }
        let movement = match group.shot {
            BulletKind::Plain => {
                motion.set_turn(axis, curve);
                self.plain_movement(curve)
            }
            BulletKind::Rebounding => MovementType::Rebounding(2),
            BulletKind::Homing => MovementType::Homing(rolled.curve.abs().to_degrees() as u8),
            BulletKind::Zigzag => {
                motion.heading = rotate_about(heading, Vec3::y(), ZIGZAG_ANGLE);
                MovementType::Zigzag
            }
        };
        let radius = evaluator.evaluate(&group.radius, locals);
        let damage = evaluator.evaluate(&group.damage, locals) * settings.damage_factor;
        let lifetime = evaluator.ticks(&group.lifetime, locals);
        Bullet { class: group.class, movement, ..Bullet::new(motion, radius, damage, lifetime) }
    }

    fn plain_movement(&self, curve: f32) -> MovementType {
        if self.group.height == Height::Low {
            MovementType::Low
        } else if curve != 0.0 {
            MovementType::Curving
        } else if matches!(
            self.group.formation,
            Formation::Burst | Formation::Lance | Formation::Chevron | Formation::Rain
        ) {
            MovementType::Darting
        } else {
            MovementType::Straight
        }
    }
}

/// Throws a bullet upwards, so that at the layout's speed it comes down on the ground under the target.
fn lob(motion: &mut Motion, layout: &Layout, gravity: f32) {
    let climb = layout.ground.y - layout.origin.y;
    let seconds_at_full_speed = distance_xz(layout.origin, layout.ground) / layout.speed;
    // A lob at higher ground takes long enough to pass well over its edge, and arrives from above.
    let seconds_to_clear = 2.0 * (2.0 * climb.max(0.0) / gravity.max(1.0)).sqrt();
    let seconds = seconds_at_full_speed.max(seconds_to_clear).max(MIN_LOB_SECONDS);
    motion.speed *= seconds_at_full_speed / seconds;
    // Gravity acts before each step, which costs half a tick of it.
    motion.drift = up(climb / seconds + gravity * (seconds + DT) / 2.0);
}
