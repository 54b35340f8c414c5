//! Small things that come and go. Each frame says which are wanted where, and puppets are reused for them.

use super::{
    facing,
    puppet::{Puppet, Wardrobe},
};
use crate::assets::Library;
use ashroot_sim::math::Vec3;
use fyrox::scene::graph::Graph;

#[derive(Default)]
pub(super) struct Troupe {
    /// As many of each prefab as have ever been on show at once.
    puppets: Vec<(String, Puppet)>,
    /// Prefabs, places and scales.
    wanted: Vec<(String, Vec3, f32)>,
}

impl Troupe {
    pub fn want(&mut self, prefab: impl Into<String>, at: Vec3, scale: f32) {
        self.wanted.push((prefab.into(), at, scale));
    }

    /// Shows what is wanted, all turned to one yaw, and hides the rest.
    pub fn show(&mut self, graph: &mut Graph, library: &Library, wardrobe: &mut Wardrobe, yaw: f32) {
        let mut is_used = vec![false; self.puppets.len()];
        for (prefab, at, scale) in self.wanted.drain(..) {
            let free = (0..is_used.len()).find(|&index| !is_used[index] && self.puppets[index].0 == prefab);
            let index = free.unwrap_or_else(|| {
                let puppet = wardrobe.prop(graph, library, &prefab, at, 0.0).without_shadow(graph);
                self.puppets.push((prefab, puppet));
                is_used.push(false);
                is_used.len() - 1
            });
            is_used[index] = true;
            let root = &mut graph[self.puppets[index].1.root];
            root.set_position(at);
            root.set_rotation(facing(yaw));
            root.set_scale(Vec3::repeat(scale));
        }
        self.puppets.iter().zip(is_used).for_each(|((_, puppet), is_used)| puppet.show(graph, is_used));
    }
}
