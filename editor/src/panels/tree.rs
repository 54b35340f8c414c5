//! The Tree panel: a style's rules, and three trees grown from them.

use super::{Desk, MODE, Panel, reroll, setup_of, ui};
use crate::{
    files::{FileSelection, Workshop, stem_in},
    form::{Dials, Form},
    widgets::{self, Label, Widget},
};
use ashroot::preview::Orbit;
use ashroot_sim::math::Vec3;
use fyrox::{
    core::reflect::prelude::*,
    gui::{UserInterface, grid::Column, message::UiMessage},
};

const BEFORE_THE_ROW: Orbit =
    Orbit { focus: Vec3::new(0.0, 5.5, 0.0), yaw: 3.0, pitch: -0.12, distance: 25.0 };

pub struct TreePanel {
    root: Widget,
    dials: Dials<Settings>,
    shape: Form,
    rules: Form,
    status: Label,
    reroll: Widget,
    play: Widget,
    copy: Widget,
}

#[derive(Clone, Debug, Reflect)]
struct Settings {
    /// The file in trees/.
    #[reflect(tag = "trees")]
    style: String,
    /// Of the first tree; the others have the next two.
    seed: String,
}

impl TreePanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let dials = Dials::new(Settings { style: "oak".into(), seed: "1".into() }, Form::strip(ui, "tree"));
        let (shape, rules) = (Form::column(ui, "shape", 84.0), Form::column(ui, "rules", 80.0));
        let ctx = &mut ui.build_ctx();
        let reroll = widgets::button(ctx, "Reroll", "Grow the trees of the next seed");
        let play = widgets::button(ctx, "Walk in it", "Start the game in a wood of this style");
        let (copy, status) =
            (widgets::button(ctx, "Copy\u{2026}", "Make a new style from this one"), Label::wrapped(ctx));
        let bar = widgets::flow(ctx, [dials.root(), reroll, play, copy]);
        let (left, right) =
            (widgets::scrolling(ctx, shape.root(), false), widgets::scrolling(ctx, rules.root(), false));
        let body = widgets::panes(ctx, [(Column::strict(290.0), left), (Column::stretch(), right)]);
        Self {
            root: widgets::headed(ctx, [bar, status.root()], body),
            dials,
            shape,
            rules,
            status,
            reroll,
            play,
            copy,
        }
    }

    fn grow(&self, desk: &mut Desk) -> Result<String, String> {
        let (Settings { style: name, seed }, content) = (&self.dials.value, &desk.shop.library.content);
        let style = content.trees.get(name).ok_or("There is no such style.")?;
        let first = setup_of(seed, "normal").seed;
        let seeds = [0, 1, 2].map(|step| first.offset(step));
        let tree = style.grow(first).map_err(|(field, cause)| format!("{field}: {cause}"))?;
        // In the light of a realm that it grows in.
        let home =
            content.realms.values().find(|realm| realm.trees.iter().any(|choice| choice.name == *name));
        let look = &home.unwrap_or(&content.realms[&content.modes[MODE].floors[0]]).look;
        if desk.on_stage {
            desk.viewport.show(desk.editor, BEFORE_THE_ROW, |theatre, scenes| {
                theatre.show_trees(scenes, look, style, &seeds)
            });
            desk.viewport.set_caption(ui(desk.editor), &format!("{name}, seeds {first} to {}", seeds[2]));
        }
        let height = tree.joints.iter().fold(0.0, |top, joint| joint.at.y.max(top));
        Ok(format!(
            "The first is {height:.1} m high, with {} joints and {} sprouts.",
            tree.joints.len(),
            tree.sprouts.len()
        ))
    }
}

impl Panel for TreePanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn file(&self) -> Option<String> {
        Some(format!("trees/{}.ron", self.dials.value.style))
    }

    fn adopt(&mut self, selection: &FileSelection, _: &Workshop) -> bool {
        stem_in(&selection.file, "trees").map(|name| self.dials.value.style = name.to_owned()).is_some()
    }

    fn refresh(&mut self, desk: &mut Desk) {
        self.dials.show(ui(desk.editor), &desk.shop.names);
        let file = self.file().unwrap_or_default();
        desk.fill(
            &mut self.shape,
            &file,
            &["generations", "angles.lean", "angles.roll", "droop", "trunk", "girth"],
        );
        desk.fill(&mut self.rules, &file, &["crown", "roots", "rules"]);
        let outcome = self.grow(desk);
        desk.report(&mut self.status, &file, outcome);
    }

    fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk) -> bool {
        let file = self.file().unwrap_or_default();
        if widgets::clicked(message, self.reroll) {
            reroll(&mut self.dials.value.seed);
            return true;
        } else if widgets::clicked(message, self.play) {
            desk.try_out(&file, &self.dials.value.seed);
        } else if widgets::clicked(message, self.copy) {
            desk.offer_copy_of(&file);
        }
        self.dials.on_message(message, ui(desk.editor), || &desk.shop.names)
            || desk.edit(&file, &mut self.shape, message)
            || desk.edit(&file, &mut self.rules, message)
    }
}
