//! Makes an imported model solid.

use super::prelude::*;

/// Stands for the meshes in and under its parent. Each is as solid as cloth stretched round it would be.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "111ad3c7-a7bf-4dcf-bcb1-07e94cf8ff31")]
#[reflect(derived_type = "Node")]
pub struct Hull {
    /// Whether they stop bodies and bullets. Without it they are decoration, and the room check leaves them be.
    pub solid: InheritableVariable<bool>,
    // Last, so that the Inspector shows our own fields first.
    base: Base,
}

node_with_base!(Hull);
unseen_node!(Hull, "Hull");

impl Default for Hull {
    fn default() -> Self {
        Self { solid: true.into(), base: BaseBuilder::new().with_name("Hull").build_base() }
    }
}
