//! Takes on files that are saved while the game runs.

use super::App;
use crate::{
    assets::{Data, Watch},
    ui::Notice,
};
use ashroot_sim::{
    content::{Content, Diagnostic},
    dungeon::FloorError,
};
use fyrox::plugin::PluginContext;

/// More faults than this would cover the game.
const MOST_SHOWN: usize = 3;

pub(super) struct Reloader {
    data: Data,
    watch: Watch,
    pub notice: Notice,
    /// How often new files have been put to use.
    pub reloads: u32,
    /// Why some file is not in use.
    pub fault: Option<String>,
    /// Why the run has not taken on the library's content.
    refusal: Option<String>,
}

impl Reloader {
    pub fn new(data: Data, context: &mut PluginContext) -> Self {
        let notice = Notice::new(context.user_interfaces, 0.0);
        Self { watch: data.watch(), data, notice, reloads: 0, fault: None, refusal: None }
    }
}

impl App {
    pub(super) fn reload(&mut self, context: &mut PluginContext) {
        let Some(mut reloader) =
            self.reloader.take_if(|reloader| self.coming.is_none() && reloader.watch.has_news())
        else {
            return;
        };
        let unread = reloader.data.read_again().err();
        let changes = self.kit.library.update(&reloader.data);
        if changes.screens {
            self.read_screens(context);
        }
        if changes.texts || changes.scenes {
            reloader.refusal =
                self.take_content(changes.scenes, context).err().map(|error| error.to_string());
        }
        let faults = unread.iter().chain(self.kit.library.faults()).map(Diagnostic::to_string);
        let faults: Vec<String> = faults.chain(reloader.refusal.clone()).take(MOST_SHOWN).collect();
        let fault = Some(faults.join("\n")).filter(|fault| !fault.is_empty());
        let changed = changes.texts || changes.scenes || changes.screens;
        if changed || fault != reloader.fault {
            faults.iter().for_each(crate::terminal::warn);
            reloader.notice.report(context.user_interfaces, fault.as_deref());
        }
        (reloader.fault, reloader.reloads) = (fault, reloader.reloads + u32::from(changed));
        self.reloader = Some(reloader);
    }

    /// Gives the library's content to the run, which may refuse it.
    fn take_content(&mut self, new_scenes: bool, context: &mut PluginContext) -> Result<(), FloorError> {
        let old = self.session.run.content().clone();
        let outcome = self.session.reload(&self.kit);
        let new = self.session.run.content();
        if self.kit.is_audible {
            self.kit.soundtrack.reload(&self.kit.library.content);
        }
        self.journal.forget_pictures();
        let is_stale = new_scenes || !is_staged_alike(&old, new);
        self.session.restage(is_stale, &mut self.kit, context);
        outcome
    }

    fn read_screens(&mut self, context: &mut PluginContext) {
        self.kit.sheets.read_again(&self.kit.library, context.user_interfaces);
        self.menus.restore_seed();
        self.kit.hud.forget();
    }
}

/// Whether the meshes made for one content serve for another.
fn is_staged_alike(a: &Content, b: &Content) -> bool {
    fn prefabs(content: &Content) -> impl Iterator<Item = &String> {
        let held =
            content.heroes.values().flat_map(|hero| [&hero.prefab, &content.weapons[&hero.weapon].prefab]);
        held.chain(content.enemies.values().map(|kind| &kind.prefab))
    }
    (&a.realms, &a.trees, &a.hazards) == (&b.realms, &b.trees, &b.hazards) && prefabs(a).eq(prefabs(b))
}
