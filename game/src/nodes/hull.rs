//! The Hull node, which makes an imported model solid.

use super::prelude::*;

/// Makes each mesh in and under its parent solid, in the shape of that mesh's convex hull.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "111ad3c7-a7bf-4dcf-bcb1-07e94cf8ff31")]
#[reflect(derived_type = "Node")]
pub struct Hull {
    /// Whether the meshes stop bodies and bullets. If not, they are decoration, and the room check ignores them.
    pub solid: InheritableVariable<bool>,
    // `base` comes last, so that the Inspector shows the fields above first.
    base: Base,
}

impl_deref_to_base!(Hull);
impl_invisible_node!(Hull, "Hull");

impl Default for Hull {
    fn default() -> Self {
        Self { solid: true.into(), base: BaseBuilder::new().with_name("Hull").build_base() }
    }
}
