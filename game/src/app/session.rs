//! One run on screen: ticks it, and keeps the stage and the HUD in step.

use super::{
    Kit, Options,
    clock::{Clock, LONGEST_FRAME},
    log::{Log, Purpose},
    narrator::Narrator,
    start::storm_of,
    viewer::Viewer,
};
use crate::{
    audio::Cue,
    input::Controls,
    ui::{Glance, Hud, Icons, Sheet},
    view::{Comfort, Moment, Stage},
};
use ashroot_keep::recording::Recorder;
use ashroot_sim::{
    bot::Bot,
    dungeon::FloorError,
    run::{Command, Run},
    time::{DT, Ticks},
    tryout::{Meter, Storm, Subject, Tutorial},
};
use fyrox::{core::pool::Handle, plugin::PluginContext, scene::Scene};

/// The last ticks before a screenshot are played on stage, so that it has their sparks and poses.
const LEAD_IN: Ticks = Ticks(45);
/// Seconds in which to look about, when a run is taken up in the middle.
pub(super) const BREATH: f32 = 1.5;
/// Seconds on a floor after which its fade and its name are over.
pub(super) const SETTLED: f32 = 60.0;

/// With neither a log nor a viewer, the run stands still and the camera looks about.
pub(super) struct Session {
    pub run: Run,
    pub log: Option<Log>,
    /// While there is one, it moves the run.
    pub viewer: Option<Viewer>,
    /// In the place of keys and mouse.
    pub bot: Option<Box<Bot>>,
    pub stage: Stage,
    /// In a run that is the player's own, and is kept.
    pub narrator: Option<Narrator>,
    /// It changes the run from outside, so that is not recorded.
    pub tutorial: Option<Tutorial>,
    pub has_graduated: bool,
    pub is_novice: bool,
    /// On the firing range only.
    pub meter: Option<Meter>,
    /// In the stress scene only, with its size. It changes the run from outside, so that is not recorded.
    storm: Option<(Storm, u32)>,
    /// No tick is played after this one.
    last_tick: Ticks,
    pub clock: Clock,
    /// Seconds until the run moves, on this floor, and since the run ended.
    pub breath: f32,
    pub on_floor: f32,
    pub since_end: f32,
    /// The player's yaw and pitch at the tick before last.
    pub looked: (f32, f32),
}

impl Session {
    pub fn new(run: Run, kit: &mut Kit, context: &mut PluginContext) -> Self {
        kit.controls = Controls::of(&run);
        Self {
            stage: set_stage(&run, kit, context),
            looked: (run.world().player.yaw, run.world().player.pitch),
            run,
            log: None,
            viewer: None,
            bot: None,
            narrator: None,
            tutorial: None,
            has_graduated: false,
            is_novice: false,
            meter: None,
            storm: None,
            last_tick: Ticks(u32::MAX),
            clock: Clock::default(),
            breath: 0.0,
            on_floor: 0.0,
            since_end: 0.0,
        }
    }

    pub fn play(
        mut run: Run,
        mut log: Log,
        options: &Options,
        kit: &mut Kit,
        context: &mut PluginContext,
    ) -> Self {
        if run.world().now.is_running() || matches!(log.purpose, Purpose::Practice(_)) {
            let (breath, on_floor) =
                if run.world().now.is_running() { (BREATH, SETTLED) } else { (0.0, 0.0) };
            return Self { log: Some(log), breath, on_floor, ..Self::new(run, kit, context) };
        }
        let meter = (options.tryout.subject == Some(Subject::Range)).then(Meter::default);
        let mut storm = storm_of(options).map(|size| (Storm::new(&run), size));
        let mut bot = log.label.bot.clone().map(Box::new);
        let skipped =
            options.screenshot.as_ref().and_then(|shot| shot.tick).unwrap_or_default().since(LEAD_IN);
        for tick in 1..=skipped.0 {
            storm.iter_mut().for_each(|(storm, size)| storm.feed(&mut run, *size));
            bot.iter_mut().for_each(|bot| bot.play(&mut run, Ticks(tick)));
            if run.world().now < Ticks(tick) {
                break;
            }
        }
        log.recorder = Recorder::new(&run);
        // A screenshot does not wait for the floor to fade in.
        let on_floor = options.screenshot.as_ref().map_or(0.0, |_| run.world().now.seconds() + 1.0);
        let last_tick = options.measure.as_ref().and_then(|measure| measure.until).unwrap_or(Ticks(u32::MAX));
        Self { log: Some(log), bot, on_floor, meter, storm, last_tick, ..Self::new(run, kit, context) }
    }

    pub fn close(self, context: &mut PluginContext) {
        context.scenes.remove(self.stage.scene);
    }

    /// See [`Run::command`].
    pub fn command(&mut self, command: &Command) -> Result<(), String> {
        let log = self.log.as_mut().ok_or("no run is being played")?;
        log.is_unsaved = true;
        log.recorder.command(&mut self.run, command)
    }

    /// Gives the library's content to the run, which may refuse it. A replay, the tutorial and a run that is over keep their own.
    pub fn reload(&mut self, kit: &Kit) -> Result<(), FloorError> {
        match &mut self.log {
            _ if self.viewer.is_some() || self.tutorial.is_some() || self.run.world().outcome.is_some() => {
                Ok(())
            }
            Some(log) => log.reload(&mut self.run, &kit.library.content, kit.library.yard()),
            None => self.run.reload(kit.library.content.clone()),
        }
    }

    /// Builds the stage again after a reload, if it `is_stale` or the floor has changed.
    pub fn restage(&mut self, is_stale: bool, kit: &mut Kit, context: &mut PluginContext) {
        if is_stale || !self.stage.shows(&self.run) {
            context.scenes.remove(self.stage.scene);
            self.stage = set_stage(&self.run, kit, context);
        }
    }

    /// Catches up with a command of the console's.
    pub fn follow_command(&mut self, kit: &mut Kit, context: &mut PluginContext) {
        self.restage(false, kit, context);
        // It may have turned the player.
        (kit.controls.yaw, kit.controls.pitch) = (self.run.world().player.yaw, self.run.world().player.pitch);
        // Twice, so that nothing is drawn on its way from where it was.
        (0..2).for_each(|_| self.stage.observe(&self.run));
    }

    /// Lets `seconds` pass, and shows the result.
    pub fn frame(&mut self, seconds: f32, kit: &mut Kit, context: &mut PluginContext) {
        let mut dt = if self.stage.is_ready() { seconds.min(LONGEST_FRAME) } else { 0.0 };
        if self.viewer.is_some() {
            return self.watch_frame(dt, kit, context);
        }
        if let Some(narrator) = self.narrator.as_mut().filter(|_| self.stage.is_ready()) {
            narrator.frame(&self.run, kit, seconds.min(0.25));
        }
        if self.breath > 0.0 {
            self.breath -= std::mem::take(&mut dt);
        }
        dt *= self.speed(kit);
        if self.is_held() {
            self.face_speaker(dt, kit);
            return self.show(dt, 1.0, kit, context);
        }
        for _ in 0..self.clock.ticks_after(dt) {
            if self.stage.is_ready() && self.run.world().now < self.last_tick {
                self.tick(kit, context);
            }
        }
        self.show(dt, self.clock.between(), kit, context);
    }

    /// Plays on to the tick `until`, however long that takes in real time.
    pub fn catch_up(&mut self, until: Ticks, kit: &mut Kit, context: &mut PluginContext) {
        while self.stage.is_ready() && !self.has_reached(until) {
            self.tick(kit, context);
            self.show(DT, 1.0, kit, context);
        }
        if self.run.world().outcome.is_some() && self.run.world().now < until {
            self.since_end = f32::MAX;
        }
        self.show(0.0, 1.0, kit, context);
    }

    /// Whether the stage shows `tick`, or the run will never get there.
    pub fn has_reached(&self, tick: Ticks) -> bool {
        let state = self.run.world();
        let is_stuck = self.bot.as_ref().is_some_and(|bot| bot.is_stuck(&self.run));
        self.stage.is_ready() && (state.now >= tick || state.outcome.is_some() || is_stuck)
    }

    /// Seconds of the run for each real one.
    pub fn speed(&self, kit: &Kit) -> f32 {
        if self.bot.is_some() { 1.0 } else { kit.settings.game_speed }
    }

    pub fn is_loading(&self) -> bool {
        !self.stage.is_ready()
    }

    pub fn is_backdrop(&self) -> bool {
        self.log.is_none() && self.viewer.is_none()
    }

    pub fn scene(&self) -> Handle<Scene> {
        self.stage.scene
    }

    /// Has the stage and the HUD take note of the tick that has just run.
    pub fn observe(&mut self, kit: &mut Kit, context: &mut PluginContext) {
        if !self.stage.shows(&self.run) {
            context.scenes.remove(self.stage.scene);
            (self.stage, self.on_floor) = (set_stage(&self.run, kit, context), 0.0);
        }
        self.stage.observe(&self.run);
        kit.hud.observe(&self.run);
        kit.soundtrack.observe(&self.run);
        self.narrator.iter_mut().for_each(|narrator| narrator.observe(&self.run, &kit.library.content));
    }

    pub fn show(&mut self, dt: f32, between: f32, kit: &mut Kit, context: &mut PluginContext) {
        let ended = self.run.world().outcome.is_some();
        self.on_floor += dt;
        self.since_end += if ended { dt } else { 0.0 };
        // With no more ticks coming there is nothing to move between.
        let between = if ended { 1.0 } else { between };
        let gaze = self.gaze(between, kit);
        let moment = Moment { dt, between, gaze, comfort: Comfort::of(&kit.settings) };
        self.stage.frame(context, &kit.library, &kit.passes, &self.run, moment, &kit.settings);
        if gaze.armed {
            let glance = Glance {
                dt,
                on_floor: self.on_floor,
                yaw: gaze.yaw,
                slot: kit.controls.slot,
                prompts: kit.devices.prompts(&kit.settings),
                meter: self.meter.as_ref(),
                hint: (self.breath > 0.0).then_some("Get ready"),
                is_novice: self.is_novice,
                is_tutorial: self.tutorial.is_some(),
            };
            let pen = kit.sheets.pen(Sheet::Hud, context.user_interfaces);
            kit.hud.update(pen, &mut kit.passes.overlay.borrow_mut(), &self.run, glance);
        }
    }

    fn tick(&mut self, kit: &mut Kit, context: &mut PluginContext) {
        let Some(log) = &mut self.log else { return };
        if let Some(tutorial) = &mut self.tutorial {
            let was_done = tutorial.progress() >= 1.0;
            if tutorial.coach(&mut self.run) {
                // Behind a short fade.
                (kit.controls.yaw, kit.controls.pitch, self.on_floor) =
                    (self.run.world().player.yaw, 0.0, 0.0);
                self.stage.observe(&self.run);
            }
            if tutorial.progress() >= 1.0 && !was_done {
                kit.soundtrack.cue(Cue::Lesson);
            }
        }
        let player = &self.run.world().player;
        kit.controls.follow(&self.run, &kit.settings);
        self.looked = (player.yaw, player.pitch);
        self.storm.iter_mut().for_each(|(storm, size)| storm.feed(&mut self.run, *size));
        let input = match &mut self.bot {
            Some(bot) => bot.input(&self.run),
            None => kit.controls.next_input(self.stage.boom()),
        };
        match self.storm.is_some() || self.tutorial.is_some() {
            true => self.run.tick(input),
            false => log.tick(&mut self.run, input),
        }
        self.observe(kit, context);
        self.meter.iter_mut().for_each(|meter| meter.observe(&self.run));
    }
}

/// A stage for the run's floor, with the HUD and the mouse set to match. An endless run's next floor is begun.
fn set_stage(run: &Run, kit: &mut Kit, context: &mut PluginContext) -> Stage {
    if let Some(job) = run.next_floor_job() {
        std::thread::spawn(|| job.finish());
    }
    let icons = Icons::of(run);
    kit.hud = Hud::new(icons.clone());
    (kit.controls.yaw, kit.controls.pitch) = (run.world().player.yaw, run.world().player.pitch);
    Stage::new(context.scenes, &kit.library, &kit.passes, run, icons)
}
