//! Fills every screen for a frame, and reports it.

use super::{App, log::Purpose};
use crate::ui::{self, Hud, Scene, ScreenName, Sheet, Standing};
use fyrox::plugin::PluginContext;

impl App {
    pub(super) fn present(&mut self, context: &mut PluginContext) {
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        let (uis, scene) = (&mut *context.user_interfaces, self.session.scene());
        self.backcloth.present(uis, context.scenes, scene, size, self.kit.settings.render_scale);
        context.scenes[scene].enabled.set_value_silent(!self.display.is_idle);
        self.fill_menus(context);
        let has_hud = self.fill_over_play(context);
        let uis = &mut *context.user_interfaces;
        self.kit.sheets.present(uis, self.layers, (!has_hud).then_some(Sheet::Hud));
        let (notice, told) = &mut self.notice;
        if !self.keeping.news.is_empty() {
            let (bad, texts): (Vec<bool>, Vec<String>) = self.keeping.news.drain(..).unzip();
            let (text, is_bad) = (told.insert(texts.join("\n")), bad.contains(&true));
            // The title has its own place for troubles.
            if !is_bad || (self.layers.open != ScreenName::Title && self.coming.is_none()) {
                notice.tell(uis, text.clone(), is_bad);
            }
        }
        notice.present(uis, size);
        self.reloader.iter_mut().for_each(|reloader| reloader.notice.present(uis, size));
        let report = self.report(uis);
        (self.options.on_frame)(report);
    }

    /// Says whether the HUD is wanted.
    fn fill_over_play(&self, context: &PluginContext) -> bool {
        let (kit, session, screen) = (&self.kit, &self.session, self.layers.open);
        let (pen, prompts) =
            (|sheet| kit.sheets.pen(sheet, context.user_interfaces), kit.devices.prompts(&kit.settings));
        let is_apart = session.viewer.as_ref().is_some_and(|viewer| viewer.rig.viewpoint().is_some());
        let has_hud = self.layers.shows(Sheet::Hud) && !is_apart && !session.is_in_epilogue();
        let overlay = &mut kit.passes.overlay.borrow_mut();
        overlay.size = kit.sheets.size(Sheet::Hud);
        if has_hud {
            Hud::graph(pen(Sheet::Hud), overlay, self.shows_graph.then_some(&self.stopwatch.frames[..]));
        } else {
            overlay.list.clear();
        }
        if self.layers.shows(Sheet::Subtitle) {
            let said = session.narrator.as_ref().and_then(|narrator| narrator.line()).and_then(
                |(line, is_voiced)| {
                    Some((
                        kit.library.content.speakers.get(&line.by)?,
                        line,
                        kit.settings.subtitles || !is_voiced,
                    ))
                },
            );
            let skip = (screen == ScreenName::Playing).then_some(prompts);
            ui::subtitle(pen(Sheet::Subtitle), said, skip, kit.sheets.size(Sheet::Subtitle).x);
        }
        match (screen, &session.viewer) {
            (ScreenName::Playing, _) => ui::lesson(pen(Sheet::Lesson), session.tutorial.as_ref(), prompts),
            (ScreenName::Replay, Some(viewer)) => {
                self.deck.present(pen(Sheet::Replay), viewer.bar(&session.run), prompts)
            }
            (ScreenName::Map, _) => kit.hud.map.present(pen(Sheet::Map), &session.run, prompts),
            (ScreenName::Console, _) => {
                pen(Sheet::Console).write("console_log", self.console.log.join("\n"));
                pen(Sheet::Console).write("console_line", format!("> {}_", self.console.line));
            }
            _ => {}
        }
        has_hud
    }

    fn fill_menus(&mut self, context: &PluginContext) {
        let (kit, keeping, log, uis) =
            (&self.kit, &self.keeping, self.session.log.as_ref(), &*context.user_interfaces);
        let scene = Scene {
            run: &self.session.run,
            label: log.map(|log| &log.label),
            standing: match log.map(|log| &log.purpose) {
                _ if self.session.tutorial.is_some() => Standing::Tutorial,
                Some(Purpose::Kept(_)) if self.session.bot.is_some() => Standing::Passing,
                Some(Purpose::Kept(_)) if keeping.has_failed => Standing::Unsaved,
                Some(Purpose::Kept(_) | Purpose::Closed) => Standing::Kept,
                Some(Purpose::Practice(_)) => Standing::Practice,
                _ => Standing::Passing,
            },
            content: &kit.library.content,
            library: &kit.library,
            prompts: kit.devices.prompts(&kit.settings),
            settings: &kit.settings,
            survey: &keeping.survey,
            troubles: &keeping.troubles,
            feats: &keeping.feats,
        };
        let sheet = match self.layers.open {
            ScreenName::Title => Sheet::Title,
            ScreenName::Paused => Sheet::Pause,
            ScreenName::Death => Sheet::Death,
            ScreenName::Victory => Sheet::Victory,
            ScreenName::Settings => return self.board.present(kit.sheets.pen(Sheet::Settings, uis), &scene),
            ScreenName::Journal | ScreenName::Map => return self.journal.present(&kit.sheets, uis, &scene),
            _ => return,
        };
        self.menus.present(kit.sheets.pen(sheet, uis), self.layers.open, &scene);
    }
}
