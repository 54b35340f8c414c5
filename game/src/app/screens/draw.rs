//! Fills in the widgets of the open screen, once a frame.

use super::ScreenState;
use crate::{
    app::{
        services::Services,
        session::{SavePolicy, Session},
        storage::Storage,
    },
    settings::Settings,
    timing::FrameTiming,
    ui::{self, Hud, MenuContext, SaveStatus, ScreenFile, ScreenName, Subtitle},
};
use fyrox::{gui::UiContainer, plugin::PluginContext};

impl ScreenState {
    /// Has the engine draw the session's 3D scene at the chosen render scale, unless the window is hidden.
    pub fn draw_scene(
        &mut self,
        session: &Session,
        settings: &Settings,
        is_hidden: bool,
        context: &mut PluginContext,
    ) {
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        let scene = session.scene();
        self.render_scale.update(context.user_interfaces, context.scenes, scene, size, settings.render_scale);
        // The scene has been disabled since the last frame, so that the engine would not update it.
        context.scenes[scene].enabled.set_value_silent(!is_hidden);
    }

    /// Fills in the open menu and whatever lies over the run, and hides all other screens.
    pub fn draw_ui(
        &mut self,
        session: &Session,
        storage: &Storage,
        frame_times: &[FrameTiming],
        services: &mut Services,
        context: &mut PluginContext,
    ) {
        let uis = &mut *context.user_interfaces;
        let has_detached_camera = session.viewer().is_some_and(|viewer| viewer.camera.viewpoint().is_some());
        let shows_hud =
            self.layers.shows(ScreenFile::Hud) && !has_detached_camera && !session.is_in_epilogue();
        self.draw_menu(session, storage, services, uis);
        self.draw_overlay(shows_hud, frame_times, services, uis);
        self.draw_subtitle(session, services, uis);
        self.draw_run_panel(session, services, uis);
        let loading_opacity = session.loading_screen_opacity();
        let mut hidden = Vec::from_iter((!shows_hud).then_some(ScreenFile::Hud));
        if loading_opacity > 0.0 {
            let writer = services.loaded_screens.writer(ScreenFile::Loading, uis);
            ui::update_loading_screen(
                writer,
                session.player_view(),
                loading_opacity,
                services.language(),
                &services.icons,
            );
        } else {
            hidden.push(ScreenFile::Loading);
        }
        services.loaded_screens.update(uis, self.layers, &hidden);
        self.portrait_studio.update(&services.icons, &services.library, &services.passes, context.scenes);
    }

    /// Shows the queued messages in the banner.
    pub fn draw_messages(
        &mut self,
        services: &mut Services,
        is_session_pending: bool,
        context: &PluginContext,
    ) {
        if let Some(message) = services.messages.take_queued() {
            // The title screen has its own place for errors, and a pending session may lead there.
            let is_left_to_title =
                message.is_warning && (self.current() == ScreenName::Title || is_session_pending);
            if !is_left_to_title {
                self.notification_bar.show_message(
                    context.user_interfaces,
                    message.text.clone(),
                    message.is_warning,
                );
            }
            self.last_message = Some(message.text);
        }
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        self.notification_bar.update(context.user_interfaces, size, services.settings.text_scale);
    }

    fn draw_menu(&mut self, session: &Session, storage: &Storage, services: &Services, uis: &UiContainer) {
        let data = MenuContext {
            view: session.player_view(),
            run_meta: session.live().map(|live| &live.recording.meta),
            save_status: save_status(session, storage),
            content: &services.library.content,
            prompts: services.prompts(),
            language: services.language(),
            icons: &services.icons,
            settings: &services.settings,
            save_listing: &storage.listing,
            errors: &services.messages.title_errors,
            feats: &storage.feats_this_run,
        };
        let screen = self.current();
        let writer = |layout| services.loaded_screens.writer(layout, uis);
        match screen {
            ScreenName::Title => self.menus.update(writer(ScreenFile::Title), screen, &data),
            ScreenName::Paused => self.menus.update(writer(ScreenFile::Pause), screen, &data),
            ScreenName::Death => self.menus.update(writer(ScreenFile::Death), screen, &data),
            ScreenName::Victory => self.menus.update(writer(ScreenFile::Victory), screen, &data),
            ScreenName::Settings => self.settings_screen.update(writer(ScreenFile::Settings), &data),
            ScreenName::Calibration => {
                let has_device = services.soundtrack.is_audible();
                self.calibration.update(writer(ScreenFile::Calibration), data.prompts, has_device)
            }
            ScreenName::Mods => self.mods.update(writer(ScreenFile::Mods), data.prompts),
            ScreenName::Ending => {
                self.ending.update(writer(ScreenFile::Ending), data.prompts, data.icons, data.view.hero_id())
            }
            ScreenName::Credits => ui::update_credits(writer(ScreenFile::Credits), data.icons),
            ScreenName::Journal | ScreenName::Map => {
                self.journal.update(&services.loaded_screens, uis, &data)
            }
            ScreenName::Playing | ScreenName::Replay | ScreenName::Console => {}
        }
    }

    /// Adds the frame graph to the overlay that the HUD has drawn, or clears the overlay if the HUD is hidden.
    fn draw_overlay(
        &self,
        shows_hud: bool,
        frame_times: &[FrameTiming],
        services: &Services,
        uis: &UiContainer,
    ) {
        let overlay = &mut services.passes.overlay.borrow_mut();
        overlay.window_size = services.loaded_screens.layout_size(ScreenFile::Hud);
        if shows_hud {
            let writer = services.loaded_screens.writer(ScreenFile::Hud, uis);
            Hud::update_frame_graph(writer, overlay, self.shows_frame_graph.then_some(frame_times));
        } else {
            overlay.shapes.clear();
        }
    }

    fn draw_subtitle(&self, session: &Session, services: &Services, uis: &UiContainer) {
        if !self.layers.shows(ScreenFile::Subtitle) {
            return;
        }
        let subtitle = session.spoken_line().map(|spoken| Subtitle {
            line: &spoken.line,
            shows_text: services.settings.subtitles || !spoken.is_voiced,
            can_skip: self.current() == ScreenName::Playing,
            window_size: services.loaded_screens.layout_size(ScreenFile::Subtitle),
            is_crowded: self.current() == ScreenName::Playing
                && Hud::has_low_panel(services.loaded_screens.writer(ScreenFile::Hud, uis)),
        });
        let writer = services.loaded_screens.writer(ScreenFile::Subtitle, uis);
        ui::update_subtitle(writer, subtitle, services.prompts(), &services.library.content, &services.icons);
    }

    /// Fills in the tutorial's lesson and the hint, the replay bar, the map or the console, whichever is open.
    fn draw_run_panel(&self, session: &Session, services: &Services, uis: &UiContainer) {
        let writer = |layout| services.loaded_screens.writer(layout, uis);
        let prompts = services.prompts();
        match self.current() {
            ScreenName::Playing => {
                ui::update_tutorial_card(writer(ScreenFile::Lesson), session.tutorial(), prompts);
                ui::update_hint_card(
                    writer(ScreenFile::Hint),
                    session.hint_card(),
                    prompts,
                    session.run().content(),
                    &services.icons,
                );
            }
            ScreenName::Replay => {
                if let Some(viewer) = session.viewer() {
                    self.replay_bar.update(
                        writer(ScreenFile::Replay),
                        viewer.bar_contents(session.run(), prompts.language),
                        prompts,
                    );
                }
            }
            ScreenName::Map => services.hud.map_screen.update(
                writer(ScreenFile::Map),
                session.player_view(),
                prompts,
                &services.icons,
            ),
            ScreenName::Console => self.console.draw(writer(ScreenFile::Console)),
            ScreenName::Title
            | ScreenName::Paused
            | ScreenName::Death
            | ScreenName::Victory
            | ScreenName::Settings
            | ScreenName::Calibration
            | ScreenName::Mods
            | ScreenName::Ending
            | ScreenName::Credits
            | ScreenName::Journal => {}
        }
    }
}

/// What the menus say about whether the run is saved.
fn save_status(session: &Session, storage: &Storage) -> SaveStatus {
    let Some(live) = session.live() else { return SaveStatus::NeverSaved };
    if live.tutorial().is_some() {
        return SaveStatus::Tutorial;
    }
    match live.recording.save_policy {
        SavePolicy::SaveTo(_) if live.bot.is_some() => SaveStatus::NeverSaved,
        SavePolicy::SaveTo(_) if storage.has_last_save_failed => SaveStatus::SaveFailed,
        SavePolicy::SaveTo(_) | SavePolicy::Finished => SaveStatus::Saved,
        SavePolicy::Practice { .. } => SaveStatus::Practice,
        SavePolicy::Temporary => SaveStatus::NeverSaved,
    }
}
