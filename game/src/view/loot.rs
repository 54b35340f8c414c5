//! Chests, pots, what lies on the ground, and lit bombs.

use super::{
    NEARBY, ease,
    menaces::blast_ring,
    props::fountain,
    puppet::{Puppet, Wardrobe},
    troupe::Troupe,
};
use crate::{
    assets::Library,
    mesh::Tint,
    nodes::Posture,
    render::{Mote, MoteKind},
};
use ashroot_sim::{
    content::Content,
    loot::{ContainerKind, Item, Pickup},
    math::{Vec3, distance_xz, up},
    run::Run,
};
use fyrox::scene::graph::Graph;

pub(super) const AMBER: Tint = Tint::new(250, 214, 110);
/// Amber is only a gleam from further off than this many metres, since there may be much of it.
const GLEAM: f32 = 12.0;

pub(super) struct Loot {
    /// Each with how far it has opened, in the order of the floor's.
    caches: Vec<(Puppet, f32)>,
    time: f32,
}

/// None for an item whose file is gone.
pub(super) fn prefab_of<'a>(item: &'a Item, content: &'a Content) -> Option<&'a str> {
    match item {
        Item::Kind(name) => content.items.get(name).map(|kind| kind.prefab.as_str()),
        _ => Some(item.name()),
    }
}

impl Loot {
    pub fn new(graph: &mut Graph, library: &Library, wardrobe: &mut Wardrobe, run: &Run) -> Self {
        for prefab in
            run.content().items.values().map(|kind| kind.prefab.as_str()).chain(["key", "rune", "amber"])
        {
            wardrobe.prepare(library, prefab);
        }
        let caches = run.floor().containers().zip(&run.world().opened).map(|((_, cache), &opened)| {
            let puppet = wardrobe.prop(graph, library, &cache.kind.to_string(), cache.position, cache.yaw);
            (puppet.without_shadow(graph), f32::from(opened))
        });
        Self { caches: caches.collect(), time: 0.0 }
    }

    pub fn open_caches(&mut self, graph: &mut Graph, run: &Run, dt: f32, eye: Vec3) {
        self.time += dt;
        for (((_, cache), &opened), (puppet, charge)) in
            run.floor().containers().zip(&run.world().opened).zip(&mut self.caches)
        {
            ease(charge, f32::from(opened), 8.0, dt);
            puppet.show(graph, distance_xz(cache.position, eye) < NEARBY && !(opened && cache.kind == ContainerKind::Pot));
            puppet.pose(graph, Posture { charge: *charge, ..Posture::default() });
        }
    }

    pub fn show_items(&self, troupe: &mut Troupe, run: &Run, eye: Vec3, danger: Tint, motes: &mut Vec<Mote>) {
        let (state, time) = (run.world(), self.time);
        for Pickup { item, position: at, from, air_timer: airborne, .. } in
            state.pickups.iter().filter(|pickup| distance_xz(pickup.position, eye) < NEARBY)
        {
            let landed = 1.0 - airborne.seconds() / Pickup::FLIGHT_TIME.seconds();
            let (place, is_amber) = (
                arc(*from, at + up(0.8 + 0.08 * (time * 2.5).sin()), landed),
                matches!(item, Item::Amber(_)),
            );
            if let Some(prefab) =
                prefab_of(item, run.content()).filter(|_| !is_amber || distance_xz(*at, eye) < GLEAM)
            {
                troupe.want(prefab, place, 1.0);
            }
            motes.push(Mote::new(MoteKind::Mark, at + up(0.05), 0.3, Tint::new(10, 14, 16), 0.35));
            motes.extend(is_amber.then(|| Mote::new(MoteKind::Glow, place, 0.25, AMBER, 0.7)));
            if matches!(item, Item::Key | Item::Rune) {
                fountain(
                    *at,
                    0.9,
                    if *item == Item::Key { AMBER } else { Tint::new(190, 240, 255) },
                    time,
                    motes,
                );
            }
        }
        for bomb in &state.bombs {
            let burnt = bomb.full_fuse.since(bomb.fuse).seconds();
            if let Some(kind) = run.content().items.get(&bomb.item) {
                troupe.want(&kind.prefab, arc(bomb.from, bomb.position + up(0.3), (burnt / 0.4).min(1.0)), 1.0);
            }
            blast_ring(bomb.position, bomb.radius, burnt / bomb.full_fuse.seconds(), danger, motes);
        }
    }
}

fn arc(from: Vec3, to: Vec3, share: f32) -> Vec3 {
    from.lerp(&to, share) + up(share * (1.0 - share) * 4.0)
}
