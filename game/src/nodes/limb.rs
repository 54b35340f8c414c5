//! The moving parts of prefabs.

use super::prelude::*;
use ashroot_sim::math::{Vec3, up};
use fyrox::{core::algebra::UnitQuaternion, scene::transform::Transform};
use std::f32::consts::TAU;

/// A joint. In the game it moves, and all below it moves too.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "bb2b7c7e-8062-4bc8-a3b5-2611cc4e1925")]
#[reflect(derived_type = "Node")]
pub struct Limb {
    /// How it moves.
    pub movement: InheritableVariable<Movement>,
    /// How far: metres for Bob, a share of its size for Swell, and otherwise degrees.
    pub amount: InheritableVariable<f32>,
    /// Cycles a second; for Stride, cycles a metre.
    pub rate: InheritableVariable<f32>,
    /// The share of a cycle that it is ahead by.
    pub offset: InheritableVariable<f32>,
    // Last, so that the Inspector shows our own fields first.
    base: Base,
}

// Scenes store a variant by its index: add new ones at the end.
/// How a limb moves.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "32bcf24f-2e0a-47b0-bdc1-854f13c9ace0")]
pub enum Movement {
    /// Up and down, always.
    #[default]
    Bob,
    /// To and fro about its Z axis, always.
    Sway,
    /// Round its Y axis, always, and faster in a wind-up.
    Spin,
    /// To and fro about its X axis, while walking.
    Stride,
    /// About its X axis, over a wind-up.
    Raise,
    /// Grows over a wind-up.
    Swell,
}

/// What a whole prefab is doing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Posture {
    /// Seconds.
    pub time: f32,
    /// Metres walked.
    pub distance: f32,
    /// The share of full speed.
    pub pace: f32,
    /// How far a wind-up has come.
    pub charge: f32,
}

node_with_base!(Limb);

impl Limb {
    pub fn new(base: BaseBuilder, movement: Movement, amount: f32, rate: f32, offset: f32) -> Self {
        Self {
            base: base.build_base(),
            movement: movement.into(),
            amount: amount.into(),
            rate: rate.into(),
            offset: offset.into(),
        }
    }

    /// Moves from the transform `rest` into a posture.
    pub(crate) fn pose(&mut self, rest: &Transform, posture: Posture) {
        let (amount, angle) = (*self.amount, self.amount.to_radians());
        let cycle = |progress: f32| (progress * *self.rate + *self.offset) * TAU;
        let (idle, stride) = (cycle(posture.time), cycle(posture.distance));
        let turned = |by: Vec3| **rest.rotation() * UnitQuaternion::new(by);
        match *self.movement {
            Movement::Bob => self.set_position(**rest.position() + up(amount * idle.sin())),
            Movement::Sway => self.set_rotation(turned(Vec3::z() * angle * idle.sin())),
            Movement::Spin => self.set_rotation(turned(up(idle))),
            Movement::Stride => self.set_rotation(turned(Vec3::x() * angle * stride.sin() * posture.pace)),
            Movement::Raise => self.set_rotation(turned(Vec3::x() * angle * posture.charge)),
            Movement::Swell => self.set_scale(**rest.scale() * (1.0 + amount * posture.charge)),
        }
    }
}

impl ConstructorProvider<Node, Graph> for Limb {
    fn constructor() -> NodeConstructor {
        NodeConstructor::new::<Self>().with_group("Ashroot").with_variant("Limb", |_| {
            Node::new(Self::new(BaseBuilder::new().with_name("Limb"), Movement::Bob, 0.1, 0.5, 0.0)).into()
        })
    }
}

impl NodeTrait for Limb {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }
}
