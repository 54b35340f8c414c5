//! Pedestals, stalls, anvils and crates, and the wares over them.

use super::{
    NEARBY, facing,
    loot::{AMBER, prefab_of},
    props::fountain,
    puppet::{Puppet, UNHELD, Wardrobe},
    troupe::Troupe,
};
use crate::{
    assets::Library,
    mesh::Tint,
    nodes::Posture,
    render::{Mote, MoteKind},
    ui::Icons,
};
use ashroot_sim::{
    content::Content,
    loot::{Price, PedestalKind, Offer},
    math::{Vec3, distance_xz, up, yaw_of},
    run::Run,
};
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    material::{Material, MaterialResource},
    scene::{
        graph::Graph,
        mesh::surface::{SurfaceData, SurfaceResource},
        node::Node,
    },
};

/// Metres from a stand's foot to the middle of its ware.
const WARE_HEIGHT: f32 = 1.75;
const PALE: Tint = Tint::new(190, 240, 255);

pub(super) struct Stands {
    /// In the order of the run's pedestals.
    stands: Vec<(Puppet, Icon)>,
    icons: Icons,
    time: f32,
}

struct Icon {
    node: Handle<Node>,
    material: MaterialResource,
    /// The ware that it was last given, and whether that has an icon.
    shown: Option<(Offer, bool)>,
}

impl Stands {
    pub fn new(
        graph: &mut Graph,
        library: &Library,
        wardrobe: &mut Wardrobe,
        run: &Run,
        icons: Icons,
    ) -> Self {
        let wares = run.floor().rooms.iter().flat_map(|room| &room.pedestals).map(|offer| &offer.offer);
        for (prefab, ..) in wares.filter_map(|ware| model_of(ware, run.content())) {
            wardrobe.prepare(library, &prefab);
        }
        let stands = run.world().pedestals.iter().map(|pedestal| {
            let yaw = yaw_of(run.floor().room(pedestal.room).center - pedestal.position);
            let puppet = wardrobe.prop(graph, library, &pedestal.kind.to_string(), pedestal.position, yaw);
            (puppet.without_shadow(graph), Icon::new(graph))
        });
        Self { stands: stands.collect(), icons, time: 0.0 }
    }

    pub fn frame(
        &mut self,
        graph: &mut Graph,
        troupe: &mut Troupe,
        run: &Run,
        dt: f32,
        eye: Vec3,
        motes: &mut Vec<Mote>,
    ) {
        self.time += dt;
        for ((puppet, icon), pedestal) in self.stands.iter_mut().zip(&run.world().pedestals) {
            let is_near = distance_xz(pedestal.position, eye) < NEARBY;
            let ware = pedestal.offer.as_ref().filter(|_| is_near);
            let height = WARE_HEIGHT + if pedestal.kind == PedestalKind::Merchant { 0.7 } else { 0.0 };
            let at = pedestal.position + up(height + 0.06 * (self.time * 2.0).sin());
            puppet.show(graph, is_near);
            puppet.pose(graph, Posture { time: self.time, ..Posture::default() });
            motes.extend(is_near.then(|| {
                Mote::new(MoteKind::Mark, pedestal.position + up(0.04), 0.85, Tint::new(10, 14, 16), 0.35)
            }));
            let has_icon = ware.is_some_and(|ware| icon.show(ware, &self.icons, run.content()));
            let node = &mut graph[icon.node];
            node.set_visibility(has_icon);
            node.set_position(at);
            node.set_rotation(facing(yaw_of(pedestal.position - eye)));
            let Some(ware) = ware else { continue };
            let tint = match ware {
                Offer::Relic(name) => run.content().relics.get(name).map(|relic| relic.color),
                _ => ware.augment().map(|augment| augment.color),
            };
            if let Some((prefab, scale)) = model_of(ware, run.content()) {
                let is_seated = matches!(ware, Offer::Companion(_));
                troupe.want(prefab, if is_seated { pedestal.position + up(PedestalKind::HEIGHT) } else { at }, scale);
            }
            match pedestal.price {
                Price::Amber(amber) if distance_xz(at, eye) > 3.5 => {
                    super::numbers::write(amber as f32, at + up(0.7), 0.11, AMBER, 1.0, motes)
                }
                Price::Amber(_) => {}
                _ => fountain(pedestal.position + up(1.0), 0.62, tint.map_or(PALE, Tint::from), self.time, motes),
            }
        }
    }
}

/// Its prefab and scale.
fn model_of(ware: &Offer, content: &Content) -> Option<(String, f32)> {
    let plain = |prefab: &str| Some((prefab.to_owned(), 1.2));
    match ware {
        Offer::Weapon(name) => Some((format!("{}{UNHELD}", content.weapons.get(name)?.prefab), 1.5)),
        Offer::Item(item) => plain(prefab_of(item, content)?),
        Offer::Companion(name) => plain(&content.companions.get(name)?.prefab),
        Offer::Health(_) => plain("heart"),
        Offer::Reroll => plain("tongs"),
        Offer::Raise => plain("hammer"),
        Offer::Challenge => plain("horn"),
        _ => None,
    }
}

impl Icon {
    fn new(graph: &mut Graph) -> Self {
        let material = MaterialResource::new_embedded(Material::standard_two_sides());
        let quad = SurfaceResource::new_embedded(SurfaceData::make_quad(&Matrix4::new_nonuniform_scaling(
            &Vec3::new(0.8, -0.8, 1.0),
        )));
        let root = graph.get_root();
        Self { node: crate::render::mesh_node(graph, root, quad, material.clone()), material, shown: None }
    }

    /// Says whether the ware has an icon.
    fn show(&mut self, ware: &Offer, icons: &Icons, content: &Content) -> bool {
        if let Some((_, has_icon)) = self.shown.as_ref().filter(|shown| shown.0 == *ware) {
            return *has_icon;
        }
        let texture = icons.of_ware(ware, content);
        let mut material = self.material.data_ref();
        material.bind("diffuseTexture", texture.clone());
        material.bind("emissionTexture", texture.clone());
        self.shown.insert((ware.clone(), texture.is_some())).1
    }
}
