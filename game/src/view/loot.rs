//! Chests, pots, what lies on the ground, and lit bombs.

use super::{
    NEARBY,
    bullets::DANGER,
    ease, facing,
    props::fountain,
    puppet::{Puppet, Wardrobe},
};
use crate::{
    files::Library,
    mesh::Tint,
    nodes::Posture,
    render::{Mote, MoteKind},
};
use ashroot_sim::{
    loot::{CacheKind, Item, Pickup},
    math::{Vec3, apart, heading, up},
    run::{Bomb, Run},
};
use fyrox::scene::graph::Graph;
use std::f32::consts::TAU;
use strum::VariantNames;

pub(super) struct Loot {
    /// Each with how far it has opened, in the order of the floor's.
    caches: Vec<(Puppet, f32)>,
    /// As many of each item as have ever been on show at once.
    items: Vec<(Item, Puppet)>,
    time: f32,
}

impl Loot {
    pub fn new(graph: &mut Graph, library: &Library, wardrobe: &mut Wardrobe, run: &Run) -> Self {
        for item in Item::VARIANTS {
            wardrobe.prepare(library, item);
        }
        let caches = run.floor().caches().zip(&run.state().opened).map(|((_, cache), &opened)| {
            let puppet = wardrobe.prop(graph, library, &cache.kind.to_string(), cache.at, cache.yaw);
            (puppet.without_shadow(graph), f32::from(opened))
        });
        Self { caches: caches.collect(), items: Vec::new(), time: 0.0 }
    }

    pub fn open_caches(&mut self, graph: &mut Graph, run: &Run, dt: f32, eye: Vec3) {
        self.time += dt;
        for (((_, cache), &opened), (puppet, charge)) in
            run.floor().caches().zip(&run.state().opened).zip(&mut self.caches)
        {
            ease(charge, f32::from(opened), 8.0, dt);
            puppet.show(graph, apart(cache.at, eye) < NEARBY && !(opened && cache.kind == CacheKind::Pot));
            puppet.pose(graph, Posture { charge: *charge, ..Posture::default() });
        }
    }

    pub fn show_items(
        &mut self,
        graph: &mut Graph,
        library: &Library,
        wardrobe: &mut Wardrobe,
        run: &Run,
        eye: Vec3,
        motes: &mut Vec<Mote>,
    ) {
        let (state, time, mut wanted) = (run.state(), self.time, Vec::new());
        for Pickup { item, at, from, airborne, .. } in
            state.pickups.iter().filter(|pickup| apart(pickup.at, eye) < NEARBY)
        {
            let landed = 1.0 - airborne.seconds() / Pickup::FLIGHT.seconds();
            wanted.push((*item, arc(*from, at + up(0.8 + 0.08 * (time * 2.5).sin()), landed)));
            motes.push(Mote::new(MoteKind::Mark, at + up(0.05), 0.35, Tint::new(10, 14, 16), 0.35));
            if matches!(item, Item::Key | Item::Rune) {
                fountain(
                    *at,
                    0.9,
                    if *item == Item::Key { Tint::new(250, 214, 110) } else { Tint::new(190, 240, 255) },
                    time,
                    motes,
                );
            }
        }
        for bomb in &state.bombs {
            let burnt = run.hero().bomb.fuse - bomb.fuse.seconds();
            wanted.push((Item::Bomb, arc(bomb.from, bomb.at + up(0.3), (burnt / 0.4).min(1.0))));
            warn_of(bomb, run.hero().bomb.radius, burnt / run.hero().bomb.fuse, motes);
        }
        let mut is_used = vec![false; self.items.len()];
        for (item, at) in wanted {
            let index = (0..is_used.len())
                .find(|&index| !is_used[index] && self.items[index].0 == item)
                .unwrap_or_else(|| {
                    self.items.push((
                        item,
                        wardrobe.prop(graph, library, &item.to_string(), at, 0.0).without_shadow(graph),
                    ));
                    is_used.push(false);
                    is_used.len() - 1
                });
            is_used[index] = true;
            let root = &mut graph[self.items[index].1.root];
            root.set_position(at);
            root.set_rotation(facing(time * 1.6));
        }
        self.items.iter().zip(is_used).for_each(|((_, puppet), is_used)| puppet.show(graph, is_used));
    }
}

fn arc(from: Vec3, to: Vec3, share: f32) -> Vec3 {
    from.lerp(&to, share) + up(share * (1.0 - share) * 4.0)
}

/// The rim of the blast, and a stain that fills it as the fuse burns.
fn warn_of(bomb: &Bomb, radius: f32, burnt: f32, motes: &mut Vec<Mote>) {
    motes.push(Mote::new(MoteKind::Mark, bomb.at + up(0.06), radius * burnt, DANGER, 0.35));
    for ember in 0..36 {
        let at = bomb.at + heading(ember as f32 * TAU / 36.0) * radius + up(0.15);
        motes.push(Mote::new(MoteKind::Glow, at, 0.1 + 0.08 * burnt, DANGER, 1.0));
    }
}
