//! The Tree node, which shows a tree in an exported floor.

use super::{editor_mesh::EditorMesh, prelude::*};
use crate::mesh::{self, TreeDetail};
use ashroot_content::{AnyDefinition, Sources, TreeStyle};
use ashroot_core::{math::Vec3, seed::Seed};
use ashroot_level::load_content;

/// A tree for display only. It carries its style with it, so the scene needs no other file and no vertices.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "0ce61a18-3b8c-48b6-8d73-71631eb04677")]
#[reflect(derived_type = "Node")]
pub struct Tree {
    /// Another number grows another tree.
    pub seed: InheritableVariable<u64>,
    /// The text of a file in `trees/`. If it has an error, nothing grows.
    pub style: InheritableVariable<String>,
    #[visit(skip)]
    #[reflect(hidden)]
    editor_mesh: EditorMesh<(u64, String)>,
    // `base` comes last, so that the Inspector shows the fields above first.
    base: Base,
}

impl_deref_to_base!(Tree);

impl Tree {
    pub(crate) fn new(base: BaseBuilder, style: &TreeStyle, seed: Seed) -> Self {
        Self {
            seed: seed.0.into(),
            style: style.compact().into(),
            editor_mesh: EditorMesh::default(),
            base: base.build_base(),
        }
    }
}

impl ConstructorProvider<Node, Graph> for Tree {
    fn constructor() -> NodeConstructor {
        NodeConstructor::new::<Self>()
    }
}

impl NodeTrait for Tree {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        AxisAlignedBoundingBox::from_min_max(Vec3::new(-6.0, 0.0, -6.0), Vec3::new(6.0, 14.0, 6.0))
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box().transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if self.should_be_rendered(context.frustum, context.render_mask) {
            let key = (*self.seed, String::clone(&self.style));
            self.editor_mesh.draw(self, key, self.global_transform(), context, |(seed, text), flat_mesh| {
                if let Some(style) = parse_style(text) {
                    mesh::add_tree(flat_mesh, &style, Seed(*seed), TreeDetail::Near);
                }
            });
        }
        RdcControlFlow::Continue
    }
}

/// Parses and validates the text of a file in `trees/`.
fn parse_style(text: &str) -> Option<TreeStyle> {
    let mut sources = Sources::default();
    sources.texts.insert("trees/own.ron".to_owned(), text.to_owned());
    load_content(&sources).ok()?.trees.remove("own")
}
