//! The Limb node, which animates a part of a prefab.

use super::prelude::*;
use ashroot_core::math::{Vec3, heading, rotation_about, up};
use fyrox::scene::transform::Transform;
use std::f32::consts::TAU;

/// A joint. In the game it moves, and all below it moves too.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "bb2b7c7e-8062-4bc8-a3b5-2611cc4e1925")]
#[reflect(derived_type = "Node")]
pub struct Limb {
    /// How the limb moves.
    pub movement: InheritableVariable<Movement>,
    /// How far it moves: metres for Bob, a share of its size for Swell, and otherwise degrees.
    pub amount: InheritableVariable<f32>,
    /// Cycles a second; for Stride, cycles a metre.
    pub rate: InheritableVariable<f32>,
    /// The share of a cycle by which the limb is ahead.
    pub offset: InheritableVariable<f32>,
    // `base` comes last, so that the Inspector shows the fields above first.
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

/// What a prefab is doing, which drives all of its limbs.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AnimationState {
    /// The clock of the idle movements, in seconds.
    pub time: f32,
    /// The distance walked, in metres.
    pub distance: f32,
    /// The walking speed, as a share of full speed.
    pub speed: f32,
    /// The progress of an attack's wind-up, from 0 to 1.
    pub wind_up: f32,
}

impl_deref_to_base!(Limb);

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

    /// Sets the limb's transform for a moment of its animation. `rest` is its transform in the prefab.
    pub(crate) fn animate(&mut self, rest: &Transform, state: AnimationState) {
        let amount = *self.amount;
        let angle = amount.to_radians();
        let phase = |progress: f32| (progress * *self.rate + *self.offset) * TAU;
        let idle_phase = phase(state.time);
        let stride_phase = phase(state.distance);
        // The rules move solids by these poses, so they use the sine that is the same on every machine.
        let sin = |angle: f32| heading(angle).x;
        let rotated = |axis: Vec3, angle: f32| **rest.rotation() * rotation_about(axis, angle);
        match *self.movement {
            Movement::Bob => self.set_position(**rest.position() + up(amount * sin(idle_phase))),
            Movement::Sway => self.set_rotation(rotated(Vec3::z(), angle * sin(idle_phase))),
            Movement::Spin => self.set_rotation(rotated(Vec3::y(), idle_phase)),
            Movement::Stride => {
                self.set_rotation(rotated(Vec3::x(), angle * sin(stride_phase) * state.speed))
            }
            Movement::Raise => self.set_rotation(rotated(Vec3::x(), angle * state.wind_up)),
            Movement::Swell => self.set_scale(**rest.scale() * (1.0 + amount * state.wind_up)),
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
