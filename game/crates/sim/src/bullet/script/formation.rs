//! Lays out the bullets of one volley: first as an angle within a flat formation, and then in space.

use super::{
    firing::{CONTACT_DISTANCE, Dice, MIN_FLIGHT_SECONDS},
    group::RolledGroup,
};
use ashroot_content::{Formation, FormationPlane, program::CompiledGroup};
use ashroot_core::math::{Vec3, direction, heading, right_of, rotate_about, up};
use ashroot_level::space::CollisionWorld;
use std::f32::consts::{PI, TAU};

/// Metres from the target at which a cage appears.
const CAGE_RADIUS: f32 = 9.0;
/// Metres above the ground at which rain appears, unless a ceiling is lower.
const RAIN_HEIGHT: f32 = 9.0;
/// Rain takes its fair time to fall to this many metres above the ground.
const HEAD_HEIGHT: f32 = 2.0;
/// Radians between two points of a sunflower's spiral, which spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// One volley from one muzzle. Angles are in radians.
pub(super) struct Layout<'a> {
    pub group: &'a CompiledGroup,
    pub rolled: &'a RolledGroup,
    pub collision: CollisionWorld<'a>,
    pub origin: Vec3,
    /// The point that is aimed at, and the ground under it.
    pub target: Vec3,
    pub ground: Vec3,
    pub distance: f32,
    /// The yaw and the pitch of the aim.
    pub yaw: f32,
    pub tilt: f32,
    /// The group's speed, or less if the target is close.
    pub speed: f32,
    pub slows_up_close: bool,
    /// From -1 to 1. It decides where the gap in a wall or a cage is.
    pub gap_roll: f32,
}

/// A bullet's place in a flat formation.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub index: u32,
    /// From -0.5 to 0.5 over the volley.
    across: f32,
    pub yaw: f32,
    /// What multiplies its speed, or its distance from the middle of a shape that faces the target.
    reach: f32,
}

/// What the formulas of a group give for one bullet.
#[derive(Clone, Copy)]
pub(super) struct Adjustment {
    pub pitch: f32,
    /// The bullet's tier times the group's `rise`.
    pub rise: f32,
    pub growth: f32,
}

/// Where a bullet starts and how it moves.
pub(super) struct Placement {
    pub position: Vec3,
    pub heading: Vec3,
    pub speed: f32,
    /// The axis that it curves about, and the radians a second.
    pub curve: (Vec3, f32),
}

/// The aim, and two more unit vectors at right angles to it.
#[derive(Clone, Copy)]
pub(super) struct Axes {
    forward: Vec3,
    left: Vec3,
    up: Vec3,
    /// The axis of a turn to the left within the formation's plane.
    pub normal: Vec3,
}

impl Layout<'_> {
    pub fn axes(&self) -> Axes {
        let forward = direction(self.yaw, self.tilt);
        let left = -right_of(heading(self.yaw));
        match self.group.plane {
            FormationPlane::Tilted(degrees) => {
                let left = rotate_about(left, forward, degrees.to_radians());
                Axes { forward, left, up: forward.cross(&left), normal: forward.cross(&left) }
            }
            _ => Axes { forward, left, up: forward.cross(&left), normal: Vec3::y() },
        }
    }

    /// None if the bullet falls in the gap.
    pub fn slot(&self, index: u32, dice: &mut Dice) -> Option<Slot> {
        let &RolledGroup { spread, gap, bullets, volleys_fired, .. } = self.rolled;
        let across = (index as f32 + 0.5) / bullets as f32 - 0.5;
        let angle_round = spread * (across + 0.5);
        // Some formations keep turning from where they began.
        let circling = self.rolled.start_yaw + self.turn_over(volleys_fired as f32);
        let sweeping = self.sweeping_yaw();
        let (yaw, reach) = match self.group.formation {
            Formation::Ring => {
                let stagger = (volleys_fired % 2) as f32 / 2.0 / bullets as f32;
                (circling + spread * (across + stagger), 1.0)
            }
            Formation::Spiral | Formation::Helix | Formation::Tunnel => (circling + spread * across, 1.0),
            Formation::Fan => (sweeping + spread * across, 1.0),
            Formation::Burst => {
                (sweeping + dice.between(-spread / 2.0, spread / 2.0), dice.between(0.85, 1.0))
            }
            Formation::Wall if (spread * across - self.wall_gap_offset()).abs() < gap / 2.0 => return None,
            Formation::Wall => (sweeping, 1.0),
            Formation::Polygon => {
                let side = TAU / self.group.lobes.max(3) as f32;
                (circling + angle_round, libm::cosf(side / 2.0) / libm::cosf(angle_round % side - side / 2.0))
            }
            Formation::Flower => {
                (circling + angle_round, 0.8 + 0.2 * libm::cosf(angle_round * self.group.lobes as f32))
            }
            Formation::Lance => (sweeping, 0.75 - across / 2.0),
            Formation::Chevron => (sweeping + spread * across, 1.0 - across.abs() * 0.8),
            Formation::Pincer => (sweeping + spread.min(PI) * (across / 2.0 + across.signum() / 4.0), 1.0),
            Formation::Cage if across.abs() * spread * CAGE_RADIUS < gap / 2.0 => return None,
            // The gap of a cage is on the shooter's side, where the player is looking.
            Formation::Cage => (self.yaw + self.gap_roll * 0.6 + spread * across, 1.0),
            Formation::Sphere => (circling + GOLDEN_ANGLE * index as f32, 1.0),
            Formation::Cone => (circling + TAU * across, 1.0),
            // The first drop falls on the target, and the others evenly over a disc.
            Formation::Rain if index == 0 => (self.yaw, 0.0),
            Formation::Rain => (dice.between(0.0, TAU), dice.between(0.0, 1.0).sqrt()),
        };
        Some(Slot { index, across, yaw, reach })
    }

    /// None if a solid is in the way.
    pub fn place(&self, slot: Slot, axes: &Axes, adjustment: Adjustment) -> Option<Placement> {
        let Adjustment { pitch, rise, .. } = adjustment;
        let mut placement = Placement {
            position: self.origin,
            heading: axes.forward,
            speed: self.speed * slot.reach,
            curve: (axes.normal, self.rolled.curve),
        };
        // A bullet that appears at a distance is never beyond a solid, as seen from here.
        let mut anchor = self.origin;
        match self.group.formation {
            _ if self.group.faces_target() => placement = self.place_facing(slot, axes, adjustment),
            Formation::Wall => {
                placement.heading = self.in_plane(axes, slot.yaw, self.tilt, pitch);
                let sideways = self.in_plane(axes, slot.yaw - PI / 2.0, 0.0, 0.0);
                placement.position += sideways * self.rolled.spread * slot.across + axes.normal * rise;
            }
            Formation::Cage => {
                let inwards = match self.group.plane {
                    FormationPlane::Facing => -self.spoke(axes, slot.yaw),
                    _ => self.in_plane(axes, slot.yaw, 0.0, pitch),
                };
                anchor = self.target;
                placement.position = self.target - inwards * CAGE_RADIUS + axes.normal * rise;
                placement.heading = inwards;
                placement.speed = self.speed_within(CAGE_RADIUS / 1.5);
            }
            Formation::Sphere | Formation::Cone => {
                let half_spread = self.rolled.spread / 2.0;
                let off_axis = if self.group.formation == Formation::Cone {
                    half_spread
                } else {
                    let fraction = slot.index as f32 / (self.rolled.bullets as f32 - 1.0).max(1.0);
                    libm::acosf(1.0 - fraction * (1.0 - libm::cosf(half_spread)))
                };
                let (sine, cosine) = libm::sincosf(off_axis + rise.to_radians());
                placement.heading =
                    axes.raised(axes.forward * cosine + self.spoke(axes, slot.yaw) * sine, pitch);
            }
            Formation::Rain => {
                let ceiling = self.collision.raycast(self.ground + up(1.0), up(RAIN_HEIGHT - 0.7));
                let height = 0.7 + (RAIN_HEIGHT - 0.7) * ceiling.unwrap_or(1.0);
                let landing = self.ground + heading(slot.yaw) * self.rolled.size * slot.reach;
                anchor = self.ground + up(height);
                placement.heading = direction(self.yaw, pitch - PI / 2.0);
                placement.position = landing - placement.heading * (height + rise);
                placement.speed = self.speed_within((height - HEAD_HEIGHT).max(1.0));
            }
            formation => {
                placement.heading = self.in_plane(axes, slot.yaw, self.tilt, pitch + rise.to_radians());
                if formation == Formation::Pincer {
                    // Each bullet follows the circle that leads from the shooter to the target.
                    let sine = libm::sinf(self.sweeping_yaw() - slot.yaw);
                    placement.curve.1 = 2.0 * self.speed * sine / self.distance.max(4.0);
                }
            }
        }
        (anchor == placement.position || self.collision.is_clear(anchor, placement.position))
            .then_some(placement)
    }

    /// A bullet that is off the axis by its place in the formation. With a `curve`, the shape spins as one.
    fn place_facing(
        &self,
        slot: Slot,
        axes: &Axes,
        Adjustment { pitch, rise, growth }: Adjustment,
    ) -> Placement {
        let spoke = self.spoke(axes, slot.yaw) * slot.reach;
        let offset = spoke * (self.rolled.size + rise);
        let forward = axes.raised(axes.forward, pitch);
        let velocity = forward * self.speed + spoke * growth + forward.cross(&offset) * self.rolled.curve;
        Placement {
            position: self.origin + offset,
            heading: velocity.try_normalize(1e-6).unwrap_or(forward),
            speed: velocity.norm(),
            curve: (forward, self.rolled.curve),
        }
    }

    /// The direction of a yaw within the formation's plane, raised out of it by `climb`. Along the ground, every
    /// direction slopes by `tilt`, to meet a target on higher or lower ground.
    fn in_plane(&self, axes: &Axes, yaw: f32, tilt: f32, climb: f32) -> Vec3 {
        if let FormationPlane::Tilted(_) = self.group.plane {
            let local = direction(yaw - self.yaw, climb);
            axes.left * local.x + axes.up * local.y + axes.forward * local.z
        } else {
            direction(yaw, tilt + climb)
        }
    }

    /// The direction of a yaw within the plane across the aim. The aim's own yaw points upwards.
    fn spoke(&self, axes: &Axes, yaw: f32) -> Vec3 {
        let local = heading(yaw - self.yaw);
        axes.left * local.x + axes.up * local.z
    }

    /// The group's speed, or less if that would cover so many metres too soon.
    fn speed_within(&self, metres: f32) -> f32 {
        if self.slows_up_close {
            self.rolled.speed.min(metres / MIN_FLIGHT_SECONDS)
        } else {
            self.rolled.speed
        }
    }

    fn turn_over(&self, volleys: f32) -> f32 {
        self.rolled.rotation * self.rolled.interval.seconds() * volleys
    }

    /// The yaw of an aimed formation, which sweeps across the target and is on it half way through.
    fn sweeping_yaw(&self) -> f32 {
        self.yaw + self.turn_over(self.rolled.volleys_fired as f32 - (self.rolled.volleys as f32 - 1.0) / 2.0)
    }

    /// Metres from the middle of a wall to the middle of its gap. Where the wall is wide enough, the gap never opens
    /// straight at the target.
    fn wall_gap_offset(&self) -> f32 {
        let solid_width = (self.rolled.spread - self.rolled.gap).max(0.0);
        let nearest = (self.rolled.gap / 2.0 + CONTACT_DISTANCE).min(solid_width / 2.0);
        (nearest + (solid_width * 0.35 - nearest).max(0.0) * self.gap_roll.abs()).copysign(self.gap_roll)
    }
}

impl Axes {
    fn raised(&self, direction: Vec3, pitch: f32) -> Vec3 {
        if pitch == 0.0 { direction } else { rotate_about(direction, self.left, -pitch) }
    }
}
