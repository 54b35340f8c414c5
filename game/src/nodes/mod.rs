//! The game's own scene nodes, from which rooms and prefabs are built in the editor.
//!
//! Scenes store a node by its UUID, its fields by name and its enum variants by index, so none of those may change.
//! The doc comments of the fields are the Inspector's tooltips.

/// Makes a node dereference to its `base` field, as the engine requires.
macro_rules! impl_deref_to_base {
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

/// Implements the engine's traits for a node that is never drawn, and gives it an entry in the Create menu.
macro_rules! impl_invisible_node {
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

mod editor_mesh;
mod gizmo;
mod hull;
mod limb;
mod marker;
mod plate;
mod queries;
mod room_settings;
mod shape;
mod tree;

pub use crate::mesh::{Form, Paint};
pub use hull::Hull;
pub(crate) use limb::AnimationState;
pub use limb::{Limb, Movement};
pub use marker::{Marker, MarkerKind};
pub use plate::Plate;
pub(crate) use queries::animation_targets;
pub use queries::{clip_names, first_of_type, mesh_points};
pub use room_settings::RoomSettings;
pub use shape::Shape;
pub use tree::Tree;

use fyrox::{
    core::TypeUuidProvider, engine::SerializationContext, graph::constructor::ConstructorProvider,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
};

/// Registers the game's node types, so that scenes can hold them. It is safe to call more than once.
pub fn register(context: &SerializationContext) {
    let nodes = &context.node_constructors;
    nodes.add_custom(Shape::type_uuid(), Shape::constructor());
    nodes.add_custom(Marker::type_uuid(), Marker::constructor());
    nodes.add_custom(Limb::type_uuid(), Limb::constructor());
    nodes.add_custom(RoomSettings::type_uuid(), RoomSettings::constructor());
    nodes.add_custom(Hull::type_uuid(), Hull::constructor());
    nodes.add_custom(Tree::type_uuid(), Tree::constructor());
}

/// Lets the engine load and create the game's own widgets.
pub fn register_widgets(widgets: &fyrox::gui::constructor::WidgetConstructorContainer) {
    widgets.add::<Plate>();
}

/// Lets the editor's Inspector show the enums of the game's nodes.
pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Form, _>();
    editors.register_inheritable_enum::<Paint, _>();
    editors.register_inheritable_enum::<MarkerKind, _>();
    editors.register_inheritable_enum::<Movement, _>();
}

/// The imports that every node's file needs.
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
