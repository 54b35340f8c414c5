//! Finds the icon of a thing: its file in `icons/`, or else a portrait of its model, or else a painted badge.
//!
//! The view renders a portrait a frame after it is first asked for.

use super::{
    canvas::icon_texture,
    rune_icons::{augment_icon, paint_badge},
};
use crate::assets::{AssetLibrary, decode_texture};
use ashroot_content::{Content, Rgb, augment::Augment};
use ashroot_level::loot::{Item, Offer};
use ashroot_sim::run::PlayerView;
use fyrox::resource::texture::TextureResource;
use std::{cell::RefCell, collections::BTreeMap, rc::Rc, sync::Arc};

/// The width and the height of a model's portrait.
pub(crate) const PORTRAIT_PIXELS: u32 = 320;

#[derive(Clone, PartialEq)]
pub(crate) enum Icon {
    File {
        /// The path inside `icons/` without the extension, such as `relics/draupnir`.
        name: String,
        /// The id of the prefab that is shown if there is no such file.
        model: Option<String>,
        /// The color of the badge that is shown if there is no such prefab either.
        badge: Option<Rgb>,
    },
    /// The portrait of the prefab with this id.
    Model(String),
    Augment(Augment),
}

/// Its clones share their textures.
#[derive(Clone, Default)]
pub(crate) struct IconCache(Rc<RefCell<Textures>>);

#[derive(Default)]
struct Textures {
    /// The library's files, by their paths.
    files: BTreeMap<String, Arc<[u8]>>,
    /// The stats of the run, whose runes are on augments.
    content: Arc<Content>,
    by_name: BTreeMap<String, Option<TextureResource>>,
    /// By prefab. A portrait is `None` until it has been rendered.
    portraits: BTreeMap<String, Option<TextureResource>>,
    wanted_models: Vec<String>,
    augments: Vec<(Augment, TextureResource)>,
    /// Pictures are large, so only the last one is kept.
    picture: Option<(String, Option<TextureResource>)>,
}

impl Icon {
    /// One of the icons that the code asks for by name.
    pub fn hud(name: &str) -> Self {
        Self::file("hud", name)
    }

    pub fn file(folder: &str, id: &str) -> Self {
        Self::File { name: format!("{folder}/{id}"), model: None, badge: None }
    }

    /// The icon of the definition `id` in a folder of the content, such as `weapons`.
    pub fn of(folder: &str, id: &str, content: &Content) -> Self {
        let model = match folder {
            "weapons" => content.weapons.get(id).map(|weapon| weapon.prefab.clone()),
            "items" => content.items.get(id).map(|item| item.prefab.clone()),
            "enemies" => content.enemies.get(id).map(|enemy| enemy.prefab.clone()),
            "hazards" => content.hazards.get(id).map(|hazard| hazard.prefab.clone()),
            "companions" => content.companions.get(id).map(|companion| companion.prefab.clone()),
            "speakers" => Some(content.enemies.get(id).map_or(id, |enemy| &enemy.prefab).to_owned()),
            "relics" => Some(relic_prefab(id)),
            _ => None,
        };
        let badge = match folder {
            "relics" => content.relics.get(id).map(|relic| relic.color),
            "shot_types" => content.shot_types.get(id).map(|shot_type| shot_type.color),
            "elites" => content.elites.get(id).map(|elite| elite.color),
            "realms" => content.realms.get(id).map(|realm| realm.look.rune),
            "feats" | "heat" => Some(Rgb::new(244, 208, 124)),
            _ => None,
        };
        Self::File { name: format!("{folder}/{id}"), model, badge }
    }

    /// A hero's portrait is that of the speaker with their id.
    pub fn of_hero(id: &str, content: &Content) -> Self {
        Self::File {
            name: format!("speakers/{id}"),
            model: content.heroes.get(id).map(|hero| hero.prefab.clone()),
            badge: None,
        }
    }

    pub fn of_offer(offer: &Offer, content: &Content) -> Self {
        match offer {
            Offer::Augment(augment) => Self::Augment(augment.clone()),
            Offer::Weapon(weapon) => Self::of("weapons", &weapon.id, content),
            Offer::Relic(id) => Self::of("relics", id, content),
            Offer::Companion(id) => Self::of("companions", id, content),
            Offer::Item(Item::Kind(id)) => Self::of("items", id, content),
            Offer::Item(item) => Self::hud(item.name()),
            Offer::Health(_) => Self::hud("heal"),
            Offer::RerollBane => Self::hud("tongs"),
            Offer::RaiseRarity => Self::hud("hammer"),
            Offer::Engrave => Self::hud("engrave"),
            Offer::Challenge => Self::hud("challenge"),
        }
    }
}

/// The id of the prefab that is a relic's model, if the content has it.
pub(crate) fn relic_prefab(id: &str) -> String {
    format!("relic_{id}")
}

impl IconCache {
    /// Forgets every texture, and takes the files from `library` from now on.
    pub fn reload(&self, library: &AssetLibrary) {
        let mut textures = self.0.borrow_mut();
        let files = library.files().map(|(file, bytes)| (file.clone(), bytes.clone())).collect();
        *textures = Textures { files, content: textures.content.clone(), ..Textures::default() };
    }

    /// Paints the icons of a floor's augments while it loads, since that is too slow for a frame.
    pub fn prepare_floor(&self, view: PlayerView) {
        self.0.borrow_mut().content = view.content().clone();
        self.0.borrow_mut().augments.clear();
        let offered = view.floor().pedestals().filter_map(|(_, pedestal)| pedestal.offer.augment());
        for augment in offered.chain(&view.player().augments) {
            self.0.borrow_mut().augment(augment);
        }
    }

    pub fn get(&self, icon: &Icon) -> Option<TextureResource> {
        let mut textures = self.0.borrow_mut();
        match icon {
            Icon::File { name, model, badge } => textures.file(name, model.as_deref(), *badge),
            Icon::Model(prefab) => textures.portrait(prefab),
            Icon::Augment(augment) => Some(textures.augment(augment)),
        }
    }

    pub fn has_picture(&self, name: &str) -> bool {
        self.0.borrow().picture_bytes(name).is_some()
    }

    /// The file `pictures/NAME.jpg` or `.png`.
    pub fn picture(&self, name: &str) -> Option<TextureResource> {
        let mut textures = self.0.borrow_mut();
        if textures.picture.as_ref().is_none_or(|(kept, _)| kept != name) {
            let texture = textures.picture_bytes(name).and_then(|bytes| decode_texture(bytes, false));
            textures.picture = Some((name.to_owned(), texture));
        }
        textures.picture.as_ref()?.1.clone()
    }

    pub fn has_wanted_models(&self) -> bool {
        !self.0.borrow().wanted_models.is_empty()
    }

    pub fn take_wanted_model(&self) -> Option<String> {
        self.0.borrow_mut().wanted_models.pop()
    }

    /// `pixels` are RGBA bytes from the bottom row up, at twice the size of a portrait. Without them, the portrait is
    /// asked for again when it is next shown.
    pub fn insert_portrait(&self, prefab: String, pixels: Option<&[u8]>) {
        let portraits = &mut self.0.borrow_mut().portraits;
        match pixels {
            Some(pixels) => portraits.insert(prefab, Some(icon_texture(PORTRAIT_PIXELS, &halve(pixels)))),
            None => portraits.remove(&prefab),
        };
    }
}

impl Textures {
    fn file(&mut self, name: &str, model: Option<&str>, badge: Option<Rgb>) -> Option<TextureResource> {
        if let Some(texture) = self.by_name.get(name) {
            return texture.clone();
        }
        let bytes = self.files.get(&format!("icons/{name}.png"));
        let model = model.filter(|prefab| self.files.contains_key(&format!("prefabs/{prefab}.rgs")));
        let texture = match (bytes, model) {
            (Some(bytes), _) => decode_texture(bytes, true),
            (None, Some(prefab)) => return self.portrait(prefab),
            (None, None) => badge.map(|color| paint_badge(name, color.into()).into_icon()),
        };
        self.by_name.insert(name.to_owned(), texture.clone());
        texture
    }

    fn portrait(&mut self, prefab: &str) -> Option<TextureResource> {
        // The one that was asked for last is rendered first, which in the journal is the large one.
        let waiting = self.wanted_models.iter().position(|wanted| wanted == prefab);
        if let Some(index) = waiting {
            self.wanted_models[index..].rotate_left(1);
        } else if !self.portraits.contains_key(prefab) {
            self.wanted_models.push(prefab.to_owned());
        }
        self.portraits.entry(prefab.to_owned()).or_default().clone()
    }

    fn augment(&mut self, augment: &Augment) -> TextureResource {
        if let Some((_, texture)) = self.augments.iter().find(|(painted, _)| painted == augment) {
            return texture.clone();
        }
        let texture = augment_icon(augment, &self.content.stats);
        self.augments.push((augment.clone(), texture.clone()));
        texture
    }

    fn picture_bytes(&self, name: &str) -> Option<&Arc<[u8]>> {
        ["png", "jpg"].iter().find_map(|extension| self.files.get(&format!("pictures/{name}.{extension}")))
    }
}

/// Turns each square of four pixels into one, and the picture the right way up. Transparent pixels give no colour.
fn halve(pixels: &[u8]) -> Vec<u8> {
    let row_bytes = 2 * PORTRAIT_PIXELS as usize * 4;
    let mut halved = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(2 * row_bytes).rev() {
        for left in (0..row_bytes).step_by(8) {
            let square =
                [left, left + 4, left + row_bytes, left + row_bytes + 4].map(|start| &rows[start..start + 4]);
            let opaque = || square.iter().filter(|pixel| pixel[3] > 0);
            let count = opaque().count();
            let mean = |channel: usize| {
                opaque().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / count.max(1)
            };
            halved.extend([mean(0), mean(1), mean(2), count * 255 / 4].map(|value| value as u8));
        }
    }
    halved
}
