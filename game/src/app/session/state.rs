//! The `Session` type: what all modes share, what can be asked of it, and the changes made between ticks.

use super::{
    clock::TickClock,
    live_run::LiveRun,
    mode::SessionMode,
    narrator::{Narrator, SpokenLine},
    replay_viewer::ReplayViewer,
    view::SessionView,
};
use crate::{
    app::services::Services, assets::AssetLibrary, hints::HintCard, input::InputCollector,
    settings::Settings, ui::ReplayCommand,
};
use ashroot_bot::sandbox::{DamageMeter, Tutorial};
use ashroot_core::{ids::PlayerId, time::Ticks};
use ashroot_level::dungeon::FloorError;
use ashroot_sim::{
    event::Outcome,
    run::{Command, PlayerView, Run},
};
use fyrox::{core::pool::Handle, plugin::PluginContext, scene::Scene};

/// The time that the player gets to look around when a run is picked up in the middle.
pub(super) const GET_READY_SECONDS: f32 = 1.5;
/// The time from the end of a run to its death or victory screen, so that the last moment is seen.
const END_SCREEN_DELAY_SECONDS: f32 = 1.4;
const LOADING_FADE_SECONDS: f32 = 0.5;

pub(in crate::app) struct Session {
    pub(super) run: Run,
    /// The local player, whom the controls move, and whom the view, the HUD and the sound follow.
    pub(super) player: PlayerId,
    pub(super) mode: SessionMode,
    pub(super) view: SessionView,
    pub(super) clock: TickClock,
    /// While this is positive, the run waits and the HUD says "Get ready".
    pub(super) get_ready_seconds: f32,
}

impl Session {
    pub(super) fn new(
        run: Run,
        player: PlayerId,
        mode: SessionMode,
        services: &mut Services,
        context: &mut PluginContext,
    ) -> Self {
        services.input_collector = InputCollector::for_run(run.view(player));
        let view = SessionView::new(run.view(player), services, context);
        Self { run, player, mode, view, clock: TickClock::default(), get_ready_seconds: 0.0 }
    }

    pub fn close(self, context: &mut PluginContext) {
        context.scenes.remove(self.scene());
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    /// The run as the local player sees it.
    pub fn player_view(&self) -> PlayerView<'_> {
        self.run.view(self.player)
    }

    pub fn scene(&self) -> Handle<Scene> {
        self.view.floor.scene
    }

    /// The live run, whether it is being played or reviewed.
    pub fn live(&self) -> Option<&LiveRun> {
        self.mode.live()
    }

    /// The live run with its present state, but only while it is being played.
    pub fn playing_mut(&mut self) -> Option<(&mut LiveRun, PlayerView<'_>)> {
        match &mut self.mode {
            SessionMode::Live(live) => Some((live, self.run.view(self.player))),
            SessionMode::Backdrop | SessionMode::Replay(_) | SessionMode::DeathReview { .. } => None,
        }
    }

    pub fn viewer(&self) -> Option<&ReplayViewer> {
        self.mode.viewer()
    }

    pub fn viewer_mut(&mut self) -> Option<&mut ReplayViewer> {
        self.mode.viewer_mut()
    }

    pub fn tutorial(&self) -> Option<&Tutorial> {
        self.live()?.tutorial()
    }

    pub fn damage_meter(&self) -> Option<&DamageMeter> {
        self.live()?.damage_meter()
    }

    pub fn spoken_line(&self) -> Option<&SpokenLine> {
        self.narrator()?.current_line()
    }

    /// It waits while a boss speaks.
    pub fn hint_card(&self) -> Option<&HintCard> {
        self.live()?.hints.as_ref()?.card().filter(|_| !self.is_paused_for_dialogue())
    }

    pub fn is_backdrop(&self) -> bool {
        matches!(self.mode, SessionMode::Backdrop)
    }

    pub fn is_loading(&self) -> bool {
        !self.view.is_ready()
    }

    /// It is 1 while a new floor loads, and falls to 0 as that begins. The tutorial has no loading screen.
    pub fn loading_screen_opacity(&self) -> f32 {
        if self.tutorial().is_some() { 0.0 } else { 1.0 - self.view.seconds_on_floor / LOADING_FADE_SECONDS }
    }

    pub fn tells_story(&self) -> bool {
        self.narrator().is_some()
    }

    pub fn has_bot(&self) -> bool {
        self.live().is_some_and(|live| live.bot.is_some())
    }

    /// Whether the run is one that gets saved, and has not yet moved to the history.
    pub fn is_saved_to_disk(&self) -> bool {
        self.live().is_some_and(|live| live.recording.save_path().is_some())
    }

    /// Whether the view shows `tick`, or the run will never get there.
    pub fn has_reached(&self, tick: Ticks) -> bool {
        let world = self.run.world();
        let bot = self.live().and_then(|live| live.bot.as_ref());
        let is_bot_stuck = bot.is_some_and(|bot| bot.is_stuck(&self.run));
        self.view.is_ready() && (world.now >= tick || world.outcome.is_some() || is_bot_stuck)
    }

    /// Whether the run has been won, and the story's ending is being told.
    pub fn is_in_epilogue(&self) -> bool {
        self.run.world().outcome == Some(Outcome::Won)
            && self.narrator().is_some_and(|narrator| narrator.has_line_to_say(&self.run))
    }

    /// Whether the run is over and its last moment has been seen.
    pub fn is_ready_for_end_screen(&self) -> bool {
        self.run.world().outcome.is_some()
            && self.view.seconds_since_end > END_SCREEN_DELAY_SECONDS
            && !self.is_in_epilogue()
    }

    pub(super) fn is_paused_for_dialogue(&self) -> bool {
        self.narrator().is_some_and(|narrator| narrator.pauses_run(&self.run))
    }

    fn narrator(&self) -> Option<&Narrator> {
        self.live()?.narrator()
    }

    /// Applies a console command to the run, and shows the result.
    pub fn apply_command(
        &mut self,
        command: &Command,
        services: &mut Services,
        context: &mut PluginContext,
    ) -> Result<(), String> {
        let SessionMode::Live(live) = &mut self.mode else { return Err("no run is being played".to_owned()) };
        live.recording.apply_command(&mut self.run, command)?;
        if let Some(hints) = &mut live.hints {
            hints.observe(
                self.run.view(self.player),
                &services.library.content,
                &services.settings,
                services.language(),
            );
        }
        self.view.observe_command(self.run.view(self.player), services, context);
        Ok(())
    }

    /// Skips the tutorial's lesson, the dialogue that is being spoken, or the hint.
    pub fn skip(&mut self, settings: &Settings) {
        if let SessionMode::Live(live) = &mut self.mode {
            live.skip(&mut self.run, settings);
        }
    }

    /// Does what a button or a key of the replay bar asks for.
    pub fn control_replay(&mut self, control: ReplayCommand) {
        if let Some(viewer) = self.mode.viewer_mut() {
            viewer.apply_control(control, self.run.view(self.player));
        }
    }

    /// Gives the library's content to the run, which may refuse it. A replay, the tutorial and a run that is over
    /// keep the content that they have.
    pub fn reload_content(&mut self, library: &AssetLibrary) -> Result<(), FloorError> {
        if self.tutorial().is_some() || self.run.world().outcome.is_some() {
            return Ok(());
        }
        match &mut self.mode {
            SessionMode::Backdrop => self.run.reload(library.content.clone()),
            SessionMode::Live(live) => {
                live.recording.reload_content(&mut self.run, &library.content, library.yard())
            }
            SessionMode::Replay(_) | SessionMode::DeathReview { .. } => Ok(()),
        }
    }

    /// Rebuilds the floor's view after a reload, if its meshes are outdated or the floor has changed.
    pub fn refresh_view(
        &mut self,
        are_meshes_outdated: bool,
        services: &mut Services,
        context: &mut PluginContext,
    ) {
        if are_meshes_outdated {
            self.view.rebuild_floor(self.run.view(self.player), services, context);
        } else {
            self.view.match_floor(self.run.view(self.player), services, context);
        }
    }
}
