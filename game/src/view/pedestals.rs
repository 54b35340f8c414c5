//! Pedestals of every kind (including stalls, anvils and crates), and the offers that float over them.

use super::{
    animation::{ease, yaw_rotation},
    clip_player::{Activity, ClipPlayer, Motion},
    colors::{AMBER_COLOR, LOOT_GLOW_COLOR, LOOT_SHADOW_COLOR},
    instance_pool::InstancePool,
    mesh_cache::{MeshCache, WITHOUT_HAND_SUFFIX},
    pickups::item_prefab,
    prefab_instance::{PrefabInstance, SMALL_OBJECT_DRAW_DISTANCE},
    shared_effects::{draw_fountain, draw_number, number_half_width},
};
use crate::{
    assets::AssetLibrary,
    mesh::DrawColor,
    nodes::AnimationState,
    render::{Billboard, BillboardKind, add_mesh_node},
    ui::{Icon, IconCache, relic_prefab},
};
use ashroot_content::Content;
use ashroot_core::math::{
    Vec3, angle_delta, distance_xz, horizontal, normalize_or_zero, right_of, up, yaw_of,
};
use ashroot_level::loot::{Offer, PedestalKind, Price};
use ashroot_sim::run::Run;
use fyrox::{
    core::{algebra::Matrix4, pool::Handle},
    material::{Material, MaterialResource},
    scene::{
        graph::Graph,
        mesh::surface::{SurfaceData, SurfaceResource},
        node::Node,
    },
};

/// Metres from the foot of a pedestal to the middle of its offer.
const OFFER_HEIGHT: f32 = 1.75;
/// A merchant's offer floats this many metres higher.
const MERCHANT_EXTRA_HEIGHT: f32 = 0.7;
/// An offer shrinks when the camera is nearer than this many metres, so that it never fills the view.
const FULL_SIZE_DISTANCE: f32 = 3.6;
/// A price in amber is drawn over its offer only from further away than this many metres.
const MIN_PRICE_DISTANCE: f32 = 3.5;

pub(super) struct PedestalViews {
    /// In the order of the run's pedestals.
    views: Vec<PedestalView>,
    icons: IconCache,
    time: f32,
}

struct PedestalView {
    model: PrefabInstance,
    /// The clip Attack is played when an offer in the pedestal's room is taken.
    clips: ClipPlayer,
    /// How many offers its room had in the last frame.
    offer_count: usize,
    yaw: f32,
    icon: OfferIcon,
}

/// The model that stands for an offer.
struct OfferModel {
    prefab: String,
    scale: f32,
}

/// A quad that faces the camera and shows an offer's icon.
struct OfferIcon {
    node: Handle<Node>,
    material: MaterialResource,
    /// The offer whose icon is bound to the material.
    offer: Option<Offer>,
    /// Whether that offer has an icon at all.
    has_texture: bool,
}

impl PedestalViews {
    pub fn new(
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        run: &Run,
        icons: IconCache,
    ) -> Self {
        for offer in run.floor().rooms.iter().flat_map(|room| &room.pedestals) {
            if let Some(model) = offer_model(&offer.offer, run.content(), library) {
                meshes.load(library, &model.prefab);
            }
        }
        let mut views = Vec::new();
        for pedestal in &run.world().loot.pedestals {
            let yaw = yaw_of(run.floor().room(pedestal.room).center - pedestal.position);
            let realm_prefab = format!("{}_{}", pedestal.kind, run.floor().realm);
            let prefab =
                if library.has_prefab(&realm_prefab) { realm_prefab } else { pedestal.kind.to_string() };
            let model = meshes.instantiate_at(graph, library, &prefab, pedestal.position, yaw);
            let clips = ClipPlayer::new(graph, model.root);
            views.push(PedestalView {
                model: model.without_shadow(graph),
                clips,
                offer_count: 0,
                yaw,
                icon: OfferIcon::new(graph),
            });
        }
        Self { views, icons, time: 0.0 }
    }

    pub fn update(
        &mut self,
        graph: &mut Graph,
        run: &Run,
        dt: f32,
        camera_position: Vec3,
        billboards: &mut Vec<Billboard>,
    ) {
        self.time += dt;
        let pedestals = &run.world().loot.pedestals;
        for (view, pedestal) in self.views.iter_mut().zip(pedestals) {
            let is_shown = distance_xz(pedestal.position, camera_position) < SMALL_OBJECT_DRAW_DISTANCE
                && pedestal.is_present(run.floor(), &run.world().floor_state);
            view.model.set_visible(graph, is_shown);
            view.model.pose(graph, AnimationState { time: self.time, ..AnimationState::default() });
            let offer_count =
                pedestals.iter().filter(|other| other.room == pedestal.room && other.offer.is_some()).count();
            if std::mem::replace(&mut view.offer_count, offer_count) > offer_count {
                view.clips.play_once(Activity::Attack);
            }
            if is_shown {
                view.clips.update(graph, Motion::default(), dt);
                if pedestal.kind == PedestalKind::Merchant {
                    let to_customer =
                        view.yaw + angle_delta(view.yaw, yaw_of(camera_position - pedestal.position));
                    ease(&mut view.yaw, to_customer, 2.0, dt);
                    graph[view.model.root].set_rotation(yaw_rotation(view.yaw));
                }
                billboards.push(Billboard::new(
                    BillboardKind::FlatDisc,
                    pedestal.position + up(0.04),
                    0.85,
                    LOOT_SHADOW_COLOR,
                    0.35,
                ));
            }
        }
    }

    pub fn show_offers(
        &mut self,
        graph: &mut Graph,
        loot_models: &mut InstancePool,
        library: &AssetLibrary,
        run: &Run,
        camera_position: Vec3,
        billboards: &mut Vec<Billboard>,
    ) {
        let content = run.content();
        for (view, pedestal) in self.views.iter_mut().zip(&run.world().loot.pedestals) {
            let is_near = distance_xz(pedestal.position, camera_position) < SMALL_OBJECT_DRAW_DISTANCE;
            let visible_offer = if is_near { pedestal.offer.as_ref() } else { None };
            let height = if pedestal.kind == PedestalKind::Merchant {
                OFFER_HEIGHT + MERCHANT_EXTRA_HEIGHT
            } else {
                OFFER_HEIGHT
            };
            let offer_position = pedestal.position + up(height + 0.06 * (self.time * 2.0).sin());
            let shrinking = ((offer_position - camera_position).norm() / FULL_SIZE_DISTANCE).clamp(0.2, 1.0);
            let model = visible_offer.and_then(|offer| offer_model(offer, content, library));
            let has_icon = visible_offer.is_some() && model.is_none();
            if let Some(offer) = visible_offer.filter(|_| has_icon) {
                view.icon.set_offer(offer, &self.icons, content);
            }
            let icon_node = &mut graph[view.icon.node];
            icon_node.set_visibility(has_icon && view.icon.has_texture);
            icon_node.set_position(offer_position);
            icon_node.set_scale(Vec3::repeat(shrinking));
            icon_node.set_rotation(yaw_rotation(yaw_of(pedestal.position - camera_position)));

            let Some(offer) = visible_offer else { continue };
            if let Some(model) = model {
                // A companion sits on the pedestal, and everything else floats.
                let is_seated = matches!(offer, Offer::Companion(_));
                let position =
                    if is_seated { pedestal.position + up(PedestalKind::HEIGHT) } else { offer_position };
                loot_models.request(
                    model.prefab,
                    position,
                    model.scale * if is_seated { 1.0 } else { shrinking },
                );
            }
            match pedestal.price {
                Price::Amber(amber) => {
                    if distance_xz(offer_position, camera_position) > MIN_PRICE_DISTANCE {
                        let position = offer_position + up(0.7);
                        let left = -right_of(normalize_or_zero(horizontal(position - camera_position)));
                        draw_number(amber, position - left * 0.14, 0.11, AMBER_COLOR, 1.0, billboards);
                        loot_models.request("amber", position + left * number_half_width(amber, 0.11), 0.7);
                    }
                }
                Price::Free | Price::Health(_) => {
                    draw_fountain(
                        pedestal.position + up(1.0),
                        0.62,
                        offer_color(offer, content),
                        self.time,
                        billboards,
                    );
                }
            }
        }
    }
}

/// Returns `None` for an offer that has only an icon, or whose content file is gone.
fn offer_model(offer: &Offer, content: &Content, library: &AssetLibrary) -> Option<OfferModel> {
    let prefab = match offer {
        Offer::Augment(_) | Offer::Engrave => return None,
        Offer::Relic(id) => {
            let prefab = relic_prefab(id);
            return library.has_prefab(&prefab).then_some(OfferModel { prefab, scale: 1.25 });
        }
        Offer::Weapon(weapon) => {
            let prefab = format!("{}{WITHOUT_HAND_SUFFIX}", content.weapons.get(&weapon.id)?.prefab);
            return Some(OfferModel { prefab, scale: 1.5 });
        }
        Offer::Item(item) => item_prefab(item, content)?,
        Offer::Companion(id) => &content.companions.get(id)?.prefab,
        Offer::Health(_) => "heart",
        Offer::RerollBane => "tongs",
        Offer::RaiseRarity => "hammer",
        Offer::Challenge => "horn",
    };
    Some(OfferModel { prefab: prefab.to_owned(), scale: 1.2 })
}

/// Relics, augments and weapons with affixes glow in their own colours.
fn offer_color(offer: &Offer, content: &Content) -> DrawColor {
    let own_color = if let Offer::Relic(id) = offer {
        content.relics.get(id).map(|relic| relic.color)
    } else {
        offer.rolled().map(|augment| augment.color)
    };
    own_color.map_or(LOOT_GLOW_COLOR, DrawColor::from)
}

impl OfferIcon {
    fn new(graph: &mut Graph) -> Self {
        let material = MaterialResource::new_embedded(Material::standard_two_sides());
        let transform = Matrix4::new_nonuniform_scaling(&Vec3::new(0.8, -0.8, 1.0));
        let quad = SurfaceResource::new_embedded(SurfaceData::make_quad(&transform));
        let root = graph.get_root();
        let node = add_mesh_node(graph, root, quad, material.clone());
        Self { node, material, offer: None, has_texture: false }
    }

    /// Binds the icon of `offer`, unless it is bound already.
    fn set_offer(&mut self, offer: &Offer, icons: &IconCache, content: &Content) {
        if self.offer.as_ref() == Some(offer) {
            return;
        }
        let texture = icons.get(&Icon::of_offer(offer, content));
        self.offer = Some(offer.clone());
        self.has_texture = texture.is_some();
        let mut material = self.material.data_ref();
        material.bind("diffuseTexture", texture.clone());
        material.bind("emissionTexture", texture);
    }
}
