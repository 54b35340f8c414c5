//! Our scene nodes: what rooms and prefabs are built from in the editor.

/// Gives a struct with a `base` field all that the engine asks of a node, `NodeTrait` aside.
macro_rules! node_with_base {
    ($node:ty) => {
        impl std::ops::Deref for $node {
            type Target = fyrox::scene::base::Base;

            fn deref(&self) -> &Self::Target {
                &self.base
            }
        }

        impl std::ops::DerefMut for $node {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.base
            }
        }
    };
}

/// Makes a node that is never drawn, with an entry in the Create menu.
macro_rules! unseen_node {
    ($node:ty, $name:literal) => {
        impl ConstructorProvider<Node, Graph> for $node {
            fn constructor() -> NodeConstructor {
                NodeConstructor::new::<Self>()
                    .with_group("Ashroot")
                    .with_variant($name, |_| Node::new(Self::default()).into())
            }
        }

        impl NodeTrait for $node {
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
    };
}

mod gizmo;
mod hull;
mod limb;
mod marker;
mod preview;
mod room;
mod shape;
mod tree;

pub use crate::mesh::{Form, Paint};
pub use hull::Hull;
pub(crate) use limb::Posture;
pub use limb::{Limb, Movement};
pub use marker::{Marker, MarkerKind};
pub use room::RoomSettings;
pub use shape::Shape;
pub use tree::Tree;

use fyrox::{engine::SerializationContext, gui::inspector::editors::PropertyEditorDefinitionContainer};

/// Lets scenes hold our nodes. Calling it again does no harm.
pub fn register(context: &SerializationContext) {
    use fyrox::{core::TypeUuidProvider, graph::constructor::ConstructorProvider};
    let nodes = &context.node_constructors;
    nodes.add_custom(Shape::type_uuid(), Shape::constructor());
    nodes.add_custom(Marker::type_uuid(), Marker::constructor());
    nodes.add_custom(Limb::type_uuid(), Limb::constructor());
    nodes.add_custom(RoomSettings::type_uuid(), RoomSettings::constructor());
    nodes.add_custom(Hull::type_uuid(), Hull::constructor());
    nodes.add_custom(Tree::type_uuid(), Tree::constructor());
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Form, _>();
    editors.register_inheritable_enum::<Paint, _>();
    editors.register_inheritable_enum::<MarkerKind, _>();
    editors.register_inheritable_enum::<Movement, _>();
}

/// What a file that declares a node imports.
mod prelude {
    pub use fyrox::{
        core::{
            math::aabb::AxisAlignedBoundingBox, reflect::prelude::*, type_traits::prelude::*,
            variable::InheritableVariable, visitor::prelude::*,
        },
        graph::constructor::ConstructorProvider,
        renderer::bundle::RenderContext,
        scene::{
            base::{Base, BaseBuilder},
            graph::Graph,
            node::{Node, NodeTrait, RdcControlFlow, constructor::NodeConstructor},
        },
    };
    pub use strum_macros::{AsRefStr, EnumString, VariantNames};
}
