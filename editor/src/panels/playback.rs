//! A rehearsal that plays in the viewport in real time.

use super::{Desk, ui};
use crate::widgets::{self, Widget};
use ashroot::preview::Orbit;
use ashroot_sim::{
    dungeon::Setup,
    math::Vec3,
    time::{DT, Ticks},
    tryout::{Dummy, Rehearsal, Tryout},
};
use fyrox::gui::{BuildContext, message::UiMessage};

/// The whole yard, from behind the dummy's shoulder.
pub const OVER_THE_YARD: Orbit =
    Orbit { focus: Vec3::new(0.5, 0.0, 1.5), yaw: 3.75, pitch: -0.78, distance: 28.0 };

pub struct Playback {
    pub rehearsal: Option<Rehearsal>,
    /// Drawn on the ground from the next `play` or `seek` on.
    pub path: Vec<Vec3>,
    /// Where the last rehearsal was left.
    moment: Ticks,
    pause: Widget,
    resume: Widget,
    is_paused: bool,
    /// Seconds that have passed and not been played.
    owed: f32,
    home: Orbit,
}

impl Playback {
    pub fn new(ctx: &mut BuildContext, home: Orbit) -> Self {
        let (pause, resume) = (widgets::button(ctx, "Pause", ""), widgets::button(ctx, "Resume", ""));
        ctx[resume].set_visibility(false);
        Self {
            rehearsal: None,
            path: Vec::new(),
            moment: Ticks(0),
            pause,
            resume,
            is_paused: false,
            owed: 0.0,
            home,
        }
    }

    /// Only one of the two shows at a time.
    pub fn buttons(&self) -> [Widget; 2] {
        [self.pause, self.resume]
    }

    /// Starts anew. While it is paused it stays at its moment, so that an edit can be compared.
    pub fn load(
        &mut self,
        desk: &mut Desk,
        tryout: &Tryout,
        setup: Setup,
        dummy: Dummy,
    ) -> Result<Rehearsal, String> {
        let fresh = self.prepare(desk, tryout, setup, dummy)?;
        self.play(desk, fresh.clone());
        Ok(fresh)
    }

    /// The first half of `load`. Nothing plays until the second.
    pub fn prepare(
        &mut self,
        desk: &Desk,
        tryout: &Tryout,
        setup: Setup,
        dummy: Dummy,
    ) -> Result<Rehearsal, String> {
        self.moment = self.rehearsal.take().map_or(self.moment, |old| old.elapsed());
        let library = &desk.shop.library;
        Rehearsal::new(tryout, &library.content, library.yard(), setup, dummy)
            .map_err(|error| error.to_string())
    }

    pub fn play(&mut self, desk: &mut Desk, rehearsal: Rehearsal) {
        self.rehearsal = Some(rehearsal);
        self.seek(desk, if self.is_paused { self.moment } else { Ticks(0) });
    }

    pub fn seek(&mut self, desk: &mut Desk, moment: Ticks) {
        let Some(rehearsal) = &mut self.rehearsal else { return };
        rehearsal.seek(moment);
        if desk.on_stage {
            desk.viewport.show_run(desk.editor, self.home, desk.shop, rehearsal.run());
            desk.viewport.theatre().into_iter().for_each(|theatre| theatre.trace(&self.path));
        }
    }

    pub fn set_paused(&mut self, desk: &mut Desk, paused: bool) {
        self.is_paused = paused;
        widgets::set_visible(ui(desk.editor), self.pause, !paused);
        widgets::set_visible(ui(desk.editor), self.resume, paused);
    }

    pub fn on_message(&mut self, message: &UiMessage, desk: &mut Desk) {
        if self.buttons().iter().any(|&button| widgets::clicked(message, button)) {
            self.set_paused(desk, !self.is_paused);
        }
    }

    /// Plays on, and from the beginning again once `is_over`. Says whether it is moving.
    pub fn update(&mut self, desk: &mut Desk, dt: f32, is_over: impl Fn(&Rehearsal) -> bool) -> bool {
        if !self.is_paused && self.rehearsal.as_ref().is_some_and(is_over) {
            self.seek(desk, Ticks(0));
        }
        let (Some(rehearsal), Some(theatre)) =
            (&mut self.rehearsal, desk.viewport.theatre().filter(|_| desk.on_stage))
        else {
            return false;
        };
        let dt = if self.is_paused { 0.0 } else { dt };
        self.owed += dt;
        while self.owed >= DT {
            self.owed -= DT;
            rehearsal.tick();
            theatre.observe(rehearsal.run());
        }
        theatre.animate(&mut desk.editor.engine.scenes, &desk.shop.library, rehearsal.run(), dt);
        !self.is_paused
    }
}
