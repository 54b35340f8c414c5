//! Reads the nodes of a room that have the script Show In Phases, into the parts that the rules use.

use super::reader::NodeResult;
use crate::scripts::ShowInPhases;
use ashroot_content::ArenaPart;
use ashroot_core::geometry::Solid;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

const MAX_TRAVEL_METRES: f32 = 200.0;

#[derive(Default)]
pub(super) struct ArenaPartReader {
    pub parts: Vec<ArenaPart>,
    /// The node of each part.
    nodes: Vec<Handle<Node>>,
    /// Each message follows its node's name.
    pub errors: Vec<(Handle<Node>, &'static str)>,
}

impl ArenaPartReader {
    pub fn new(graph: &Graph, root: Handle<Node>) -> Self {
        let mut reader = Self::default();
        for (handle, node) in graph.traverse_iter(root).filter(|(_, node)| node.is_globally_enabled()) {
            let Some(part) = node.try_get_script::<ShowInPhases>().map(ShowInPhases::part) else { continue };
            if part.first_phase > part.last_phase || part.last_phase > ArenaPart::MAX_PHASE {
                reader
                    .errors
                    .push((handle, "is shown in no phase; its last phase must be from its first phase to 8"));
            } else if !part.travel.iter().all(|metres| metres.abs() <= MAX_TRAVEL_METRES) {
                reader.errors.push((handle, "travels too far; keep that within 200 m"));
            } else if reader.index_of(graph, handle).is_some() {
                reader.errors.push((
                    handle,
                    "has Show In Phases under another node that has it; move it out of that node",
                ));
            }
            reader.parts.push(part);
            reader.nodes.push(handle);
        }
        reader
    }

    pub fn contains(&self, graph: &Graph, node: Handle<Node>) -> bool {
        self.index_of(graph, node).is_some()
    }

    /// Notes the solid of a node if that is in a part. It is handed back unless it stands only during the fight.
    pub fn take_solid(
        &mut self,
        graph: &Graph,
        node: Handle<Node>,
        solid: Solid,
    ) -> NodeResult<Option<Solid>> {
        let Some(index) = self.index_of(graph, node) else { return Ok(Some(solid)) };
        self.parts[index].solids.push(solid.clone());
        if self.parts.iter().map(|part| part.solids.len()).sum::<usize>()
            == ArenaPart::MAX_SOLIDS_IN_A_ROOM + 1
        {
            return Err(
                "is one solid more than the 160 that may come and go in a room; turn Solid off on small parts",
            );
        }
        Ok(self.parts[index].stands_in(0).then_some(solid))
    }

    fn index_of(&self, graph: &Graph, node: Handle<Node>) -> Option<usize> {
        let (outer, _) = graph.find_up(node, &mut |node| self.nodes.contains(&node.handle()))?;
        self.nodes.iter().position(|&known| known == outer)
    }
}
