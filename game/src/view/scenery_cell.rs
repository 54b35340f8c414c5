//! One cell of the scenery in the scene, which shows one of its levels of detail, or none.

use crate::{
    mesh::{Bounds, CellMesh, Detail},
    render::{GpuWarmup, add_mesh_node, scenery_material},
};
use fyrox::{
    core::pool::Handle,
    scene::{
        graph::Graph,
        mesh::{Mesh, surface::SurfaceBuilder},
        node::Node,
    },
};

pub(super) struct SceneryCell {
    mesh: CellMesh,
    node: Handle<Node>,
    detail: Detail,
}

impl SceneryCell {
    /// It is shown in full detail until [`Self::show`] is called.
    pub fn new(graph: &mut Graph, mesh: CellMesh) -> Self {
        let root = graph.get_root();
        let node = add_mesh_node(
            graph,
            root,
            mesh.levels[Detail::Fine as usize].clone(),
            scenery_material(mesh.is_liquid),
        );
        graph[node].set_cast_shadows(false);
        Self { mesh, node, detail: Detail::Fine }
    }

    pub fn bounds(&self) -> &Bounds {
        &self.mesh.bounds
    }

    pub fn add_to_warmup(&self, warmup: &mut GpuWarmup) {
        self.mesh.levels.iter().for_each(|level| warmup.add_surface(level.clone()));
    }

    pub fn show(&mut self, graph: &mut Graph, detail: Option<Detail>) {
        let detail =
            detail.filter(|&detail| !self.mesh.levels[detail as usize].data_ref().geometry_buffer.is_empty());
        let Some(node) = graph[self.node].cast_mut::<Mesh>() else { return };
        if node.visibility() != detail.is_some() {
            node.set_visibility(detail.is_some());
        }
        let Some(detail) = detail else { return };
        if std::mem::replace(&mut self.detail, detail) != detail {
            let surface = SurfaceBuilder::new(self.mesh.levels[detail as usize].clone());
            node.set_surfaces(vec![surface.with_material(scenery_material(self.mesh.is_liquid)).build()]);
        }
    }
}
