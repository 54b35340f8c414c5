//! One run on screen: ticks it, and keeps the stage and the HUD in step.

use super::{
    Carried, Kit, Options, Report, ScreenName,
    clock::{Clock, LONGEST_FRAME},
};
use crate::{
    ui::Icons,
    view::{Camera, Gaze, Moment, Stage},
};
use ashroot_sim::{
    bot::{Bot, is_stuck},
    math::turn_between,
    run::Run,
    time::{DT, Ticks},
    tryout::{Meter, Storm, Subject},
};
use fyrox::{core::pool::Handle, plugin::PluginContext, scene::Scene};
use std::f32::consts::PI;

/// The last ticks before a screenshot are played on stage, so that it has their sparks and poses.
const LEAD_IN: Ticks = Ticks(45);

pub(super) struct Session {
    pub run: Run,
    driver: Driver,
    stage: Stage,
    /// On the firing range only.
    meter: Option<Meter>,
    /// In the stress scene only, with its size.
    storm: Option<(Storm, u32)>,
    /// No tick is played after this one.
    last_tick: Ticks,
    clock: Clock,
    /// Seconds on this floor, and since the run ended.
    on_floor: f32,
    since_end: f32,
    /// The player's yaw and pitch at the tick before last.
    looked: (f32, f32),
}

enum Driver {
    Person,
    Bot(Box<Bot>),
    /// The run stands still, and the camera looks about.
    Nobody,
}

impl Session {
    pub fn play(mut run: Run, options: &Options, kit: &mut Kit, context: &mut PluginContext) -> Self {
        let meter = (options.tryout.subject == Some(Subject::Range)).then(Meter::default);
        let mut storm = match options.tryout.subject {
            Some(Subject::Storm(size)) => Some((Storm::new(&run), size)),
            _ => None,
        };
        let mut bot = options.bot.map(|skill| Box::new(Bot::new(skill, run.setup().seed)));
        let skipped =
            options.screenshot.as_ref().and_then(|shot| shot.tick).unwrap_or_default().since(LEAD_IN);
        for tick in 1..=skipped.0 {
            storm.iter_mut().for_each(|(storm, size)| storm.feed(&mut run, *size));
            bot.iter_mut().for_each(|bot| bot.play(&mut run, Ticks(tick)));
            if run.state().now < Ticks(tick) {
                break;
            }
        }
        // A screenshot does not wait for the floor to fade in.
        let on_floor = options.screenshot.as_ref().map_or(0.0, |_| run.state().now.seconds() + 1.0);
        let last_tick = options.measure.as_ref().and_then(|measure| measure.until).unwrap_or(Ticks(u32::MAX));
        let driver = bot.map_or(Driver::Person, Driver::Bot);
        Self { on_floor, meter, storm, last_tick, ..Self::new(run, driver, kit, context) }
    }

    pub fn backdrop(run: Run, kit: &mut Kit, context: &mut PluginContext) -> Self {
        Self::new(run, Driver::Nobody, kit, context)
    }

    pub fn close(self, context: &mut PluginContext) {
        context.scenes.remove(self.stage.scene);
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
        // Twice, so that nothing is drawn on its way from where it was.
        (0..2).for_each(|_| self.stage.observe(context.scenes, &self.run, &kit.settings));
    }

    /// Lets `seconds` pass, and shows the result.
    pub fn frame(&mut self, seconds: f32, kit: &mut Kit, context: &mut PluginContext) {
        let dt = if self.stage.is_ready() { seconds.min(LONGEST_FRAME) } else { 0.0 };
        for _ in 0..self.clock.ticks_after(dt) {
            if self.stage.is_ready() && self.run.state().now < self.last_tick {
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
        if self.run.state().outcome.is_some() && self.run.state().now < until {
            self.since_end = f32::MAX;
        }
        self.show(0.0, 1.0, kit, context);
    }

    /// Whether the stage shows `tick`, or the run will never get there.
    pub fn has_reached(&self, tick: Ticks) -> bool {
        let state = self.run.state();
        self.stage.is_ready() && (state.now >= tick || state.outcome.is_some() || is_stuck(&self.run))
    }

    pub fn is_loading(&self) -> bool {
        !self.stage.is_ready()
    }

    pub fn is_backdrop(&self) -> bool {
        matches!(self.driver, Driver::Nobody)
    }

    pub fn since_end(&self) -> f32 {
        self.since_end
    }

    pub fn scene(&self) -> Handle<Scene> {
        self.stage.scene
    }

    pub fn report(&self, screen: ScreenName, camera: Camera) -> Report {
        let (state, player) = (self.run.state(), &self.run.state().player);
        Report {
            screen,
            loading: self.is_loading(),
            seed: self.run.setup().seed.0,
            difficulty: self.run.setup().difficulty.clone(),
            mode: self.run.setup().mode.clone(),
            realm: self.run.floor().realm.clone(),
            room: state.room.0,
            unranked: state.unranked,
            pouch: Carried {
                bombs: self.run.content().bomb().map_or(0, |bomb| player.pouch.count(bomb)),
                pouch: player.pouch.clone(),
            },
            weapon: self.run.weapon_name().to_owned(),
            shot_type: self.run.hero().shot_types.get(usize::from(player.shot_type())).cloned(),
            relics: player.gear.relics.clone(),
            aiming: player.is_aiming,
            shielded: player.is_shielded,
            tick: state.now.0,
            position: player.body.feet.into(),
            yaw: player.yaw.to_degrees().rem_euclid(360.0),
            pitch: player.pitch.to_degrees(),
            health: player.health,
            mana: player.mana,
            camera,
            threats: state.ring.marks(),
            shots: state.tally.shots,
            enemies: state.enemies.len(),
            bullets: state.bullets.len(),
            worn: player.worn.iter().map(|augment| augment.name.clone()).collect(),
            meter: self.meter.as_ref().map(|meter| meter.rate),
            reloads: 0,
            fault: None,
        }
    }

    fn new(run: Run, driver: Driver, kit: &mut Kit, context: &mut PluginContext) -> Self {
        let stage = set_stage(&run, kit, context);
        let looked = (run.state().player.yaw, run.state().player.pitch);
        Self {
            run,
            driver,
            stage,
            meter: None,
            storm: None,
            last_tick: Ticks(u32::MAX),
            clock: Clock::default(),
            on_floor: 0.0,
            since_end: 0.0,
            looked,
        }
    }

    fn tick(&mut self, kit: &mut Kit, context: &mut PluginContext) {
        self.storm.iter_mut().for_each(|(storm, size)| storm.feed(&mut self.run, *size));
        let input = match &mut self.driver {
            Driver::Person => {
                let (state, player) = (self.run.state(), &self.run.state().player);
                let picks_slot = player.worn.len() > 1 && state.pedestal_in_reach().is_some();
                kit.controls.shot_types = if picks_slot { 0 } else { self.run.hero().shot_types.len() as u8 };
                kit.controls.steadying = (self.run.weapon().zoom - 1.0) * f32::from(player.is_aiming);
                kit.controls.next_input(self.stage.boom())
            }
            Driver::Bot(bot) => bot.input(&self.run),
            Driver::Nobody => return,
        };
        self.looked = (self.run.state().player.yaw, self.run.state().player.pitch);
        self.run.tick(input);
        if !self.stage.shows(&self.run) {
            context.scenes.remove(self.stage.scene);
            (self.stage, self.on_floor) = (set_stage(&self.run, kit, context), 0.0);
        }
        self.stage.observe(context.scenes, &self.run, &kit.settings);
        kit.hud.observe(&self.run);
        self.meter.iter_mut().for_each(|meter| meter.observe(&self.run));
    }

    fn show(&mut self, dt: f32, between: f32, kit: &mut Kit, context: &mut PluginContext) {
        let ended = self.run.state().outcome.is_some();
        self.on_floor += dt;
        self.since_end += if ended { dt } else { 0.0 };
        // With no more ticks coming there is nothing to move between.
        let between = if ended { 1.0 } else { between };
        let (player, (yaw, pitch)) = (&self.run.state().player, self.looked);
        let gaze = match self.driver {
            // Straight from the mouse, without waiting for a tick.
            Driver::Person => {
                Gaze { yaw: kit.controls.yaw, pitch: kit.controls.pitch, armed: true, camera: kit.camera }
            }
            Driver::Bot(_) => Gaze {
                yaw: yaw + turn_between(yaw, player.yaw) * between,
                pitch: pitch + (player.pitch - pitch) * between,
                armed: true,
                camera: kit.camera,
            },
            Driver::Nobody => Gaze {
                yaw: PI + 0.2 + 0.1 * (self.on_floor * 0.12).sin(),
                pitch: 0.3,
                armed: false,
                camera: Camera::First,
            },
        };
        self.stage.frame(
            context,
            &kit.library,
            &kit.passes,
            &self.run,
            Moment { dt, between, gaze },
            &kit.settings,
        );
        if gaze.armed {
            kit.hud.update_ring(
                context.user_interfaces,
                &mut kit.passes.overlay.borrow_mut(),
                &self.run,
                gaze.yaw,
                dt,
            );
            kit.hud.update_bar(context.user_interfaces, &self.run, self.meter.as_ref());
            kit.hud.update(
                context.user_interfaces,
                &self.run,
                gaze.yaw,
                kit.controls.slot,
                self.on_floor,
                dt,
            );
        }
    }
}

/// A stage for the run's floor, with the HUD and the mouse set to match.
fn set_stage(run: &Run, kit: &mut Kit, context: &mut PluginContext) -> Stage {
    let icons = Icons::of(run);
    kit.hud.reset(icons.clone());
    (kit.controls.yaw, kit.controls.pitch) = (run.state().player.yaw, run.state().player.pitch);
    Stage::new(context.scenes, &kit.library, &kit.sounds, &kit.passes, run, icons)
}
