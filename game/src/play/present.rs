//! Fills every screen for a frame, and reports it.

use super::{App, ScreenName, log::Purpose};
use crate::ui::{Scene, Standing};
use fyrox::plugin::PluginContext;

impl App {
    pub(super) fn present(&mut self, context: &mut PluginContext) {
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        let (uis, run, screen) = (&mut *context.user_interfaces, &self.session.run, self.screen);
        let viewer = self.session.viewer.as_ref();
        let shows_hud =
            screen == ScreenName::Playing || viewer.is_some_and(|it| it.rig.viewpoint().is_none());
        let graph = self.shows_graph.then_some(&self.stopwatch.frames[..]);
        let (hud, console) = (&mut self.kit.hud, (&self.console.log[..], &*self.console.line));
        if self.session.breath > 0.0 {
            hud.hint(uis, "Get ready");
        }
        hud.present(uis, &mut self.kit.passes.overlay.borrow_mut(), shows_hud, size, graph);
        hud.present_map(uis, (screen == ScreenName::Map).then_some(run), size);
        hud.present_console(uis, (screen == ScreenName::Console).then_some(console), size);
        self.deck.present(uis, viewer.map(|viewer| viewer.bar(run)), size);
        let (log, keeping) = (self.session.log.as_ref(), &mut self.keeping);
        let scene = Scene {
            run,
            label: log.map(|log| &log.label),
            standing: match log.map(|log| &log.purpose) {
                Some(Purpose::Kept(_)) if self.session.bot.is_some() => Standing::Passing,
                Some(Purpose::Kept(_)) if keeping.has_failed => Standing::Unsaved,
                Some(Purpose::Kept(_) | Purpose::Closed) => Standing::Kept,
                Some(Purpose::Practice(_)) => Standing::Practice,
                _ => Standing::Passing,
            },
            content: &self.kit.library.content,
            settings: &self.kit.settings,
            survey: &keeping.survey,
            troubles: &keeping.troubles,
            feats: &keeping.feats,
        };
        self.menus.present(uis, screen, size, &scene);
        self.journal.present(uis, (screen == ScreenName::Journal).then_some(&scene), size);
        let (notice, told) = &mut self.notice;
        if !keeping.news.is_empty() {
            let (bad, texts): (Vec<bool>, Vec<String>) = keeping.news.drain(..).unzip();
            let text = told.insert(texts.join("\n"));
            // The title has its own place for troubles.
            if screen != ScreenName::Title && self.coming.is_none() {
                notice.tell(uis, text.clone(), bad.contains(&true));
            }
        }
        notice.present(uis, size);
        let mut report = self.session.report(screen, self.kit.camera);
        (report.saves, report.notice) = (keeping.saves, told.clone());
        if let Some(reloader) = &mut self.reloader {
            reloader.notice.present(uis, size);
            (report.reloads, report.fault) = (reloader.reloads, reloader.fault.clone());
        }
        (self.options.on_frame)(report);
    }
}
