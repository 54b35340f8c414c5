//! What Play starts with.

use crate::{
    files::Workshop,
    form::{Dials, Form},
    panels::{Desk, ui},
    widgets::{self, Label, Widget, ink},
};
use ashroot_sim::{
    content::KnownIds,
    dungeon::Depth,
    seed::Seed,
    tryout::{Roll, Tryout},
};
use fyrox::{
    core::reflect::prelude::*,
    gui::{UserInterface, message::UiMessage},
};

pub struct Outfitter {
    pub root: Widget,
    pub dials: Dials<Loadout>,
    /// What the chosen augments are.
    worn: Label,
}

#[derive(Clone, Debug, Reflect)]
pub struct Loadout {
    /// Where its enemies, trees and light come from.
    #[reflect(tag = "realms")]
    pub realm: String,
    /// Decides its trees and enemies.
    pub seed: String,
    /// This, the weapon and the augments also go for a tree, a pattern or a behaviour played by itself.
    #[reflect(tag = "levels")]
    difficulty: String,
    /// In the player's hand.
    #[reflect(tag = "weapons")]
    weapon: String,
    /// Up to four, worn from the start.
    augments: Vec<Worn>,
}

/// An augment of the loadout.
#[derive(Clone, Debug, Default, Reflect)]
pub struct Worn {
    /// What it is rolled from.
    #[reflect(tag = "augments")]
    pool: String,
    /// As on its card in the Augments panel, at depth 0.
    seed: u32,
}

impl Outfitter {
    pub fn new(ui: &mut UserInterface) -> Self {
        let [realm, seed, difficulty, weapon] = ["dusk_grove", "1", "normal", "revolver"].map(String::from);
        let loadout = Loadout { realm, seed, difficulty, weapon, augments: Vec::new() };
        let dials = Dials::new(loadout, Form::column(ui, "loadout", 66.0));
        let worn = Label::wrapped(&mut ui.build_ctx());
        Self { root: widgets::column(&mut ui.build_ctx(), [dials.root(), worn.root()]), dials, worn }
    }

    /// Shows the loadout, and hands it to the launcher.
    pub fn refresh(&mut self, desk: &mut Desk) {
        self.dials.value.augments.truncate(Tryout::MOST_WORN);
        self.dials.show(ui(desk.editor), &names(desk.shop));
        let Loadout { realm, seed, difficulty, weapon, augments } = &self.dials.value;
        let roll =
            |worn: &Worn| Roll { pool: worn.pool.clone(), seed: Seed(worn.seed.into()), depth: Depth(0) };
        let (mut options, mut lines) =
            (vec![format!("--difficulty={difficulty}"), format!("--weapon={weapon}")], Vec::new());
        for roll in augments.iter().map(roll) {
            options.push(format!("--wear={roll}"));
            if let Ok(augment) = roll.augment(&desk.shop.library.content) {
                let effects: Vec<String> = augment.effects.iter().map(ToString::to_string).collect();
                lines.push(format!("{}: {}", augment.name, effects.join(", ")));
            }
        }
        desk.launcher.loadout = options;
        desk.launcher.room_options = vec![format!("--try=realms/{realm}"), format!("--seed={seed}")];
        self.worn.set(ui(desk.editor), &lines.join("\n"), Some(ink::FAINT));
    }

    pub fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk) -> bool {
        self.dials.on_message(message, ui(desk.editor), || names(desk.shop))
    }
}

fn names(shop: &Workshop) -> KnownIds {
    let mut names = shop.names.clone();
    // The game knows these three difficulties by name.
    names.insert("levels".into(), ["easy", "normal", "hard"].map(String::from).into());
    names
}
