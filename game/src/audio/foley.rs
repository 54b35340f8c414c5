//! Turns the events of a tick into sounds.

use super::{
    cues::{Cue, cue_of},
    voice::Place,
};
use ashroot_sim::{
    content::Content,
    enemy::EnemyId,
    hazard::HazardEffect,
    math::horizontal,
    run::{Event, Run},
    seed::{Rng, Seed},
    time::{DT, Ticks},
};
use std::collections::BTreeMap;

/// Metres from one step to the next.
const STRIDE: f32 = 2.9;
/// Metres above the ground at which all that can be stood on is stonework.
const RAISED: f32 = 0.15;
/// The share by which a pitch varies either way, so that a repeated sound does not drone.
const UNEVENNESS: f32 = 0.06;

/// A sound that is asked for.
pub(super) struct Call {
    /// The stem of its file.
    pub sound: String,
    pub place: Place,
    pub pitch: f32,
}

pub(super) struct Foley {
    dice: Rng,
    /// The sound of each enemy's pattern, and when it was last heard: a spiral fires too often to voice each volley.
    attacks: BTreeMap<EnemyId, (String, Ticks)>,
    last_graze: Ticks,
    /// Metres since the last step, and the side of that foot.
    stride: (f32, f32),
}

impl Foley {
    pub fn new() -> Self {
        Self { dice: Seed(0).rng(), attacks: BTreeMap::new(), last_graze: Ticks(0), stride: (0.0, 0.12) }
    }

    /// Sounds and moods are `content`'s.
    pub fn calls(&mut self, run: &Run, content: &Content) -> Vec<Call> {
        let (state, mut calls) = (run.world(), Vec::<Call>::new());
        self.attacks.retain(|id, _| state.enemies.iter().any(|enemy| enemy.id == *id));
        let step = self.step(run, content);
        let sounds: Vec<_> =
            run.events().iter().filter_map(|event| self.sound_of(event, run, content)).collect();
        for (sound, place) in sounds.into_iter().chain(step) {
            // Eight pellets are one hit, and no louder; but two enemies are heard in two places.
            let most = if matches!(place, Place::World(_)) { 2 } else { 1 };
            if calls.iter().filter(|call| call.sound == sound).count() < most {
                calls.push(Call { sound, place, pitch: 1.0 + self.dice.plus_minus(UNEVENNESS) });
            }
        }
        if let Some(Event::Fired { chain: chain @ 1.. }) =
            run.events().iter().find(|it| matches!(it, Event::Fired { .. }))
        {
            // Each link is a note higher on a pentatonic scale.
            let pitch = 2_f32.powf(((chain - 1) * 12 / 5) as f32 / 12.0);
            calls.push(Call { sound: Cue::Chain.stem(), place: Place::Head(0.0), pitch });
        }
        calls
    }

    fn sound_of(&mut self, event: &Event, run: &Run, content: &Content) -> Option<(String, Place)> {
        let now = run.world().now;
        let (cue, at) = match *event {
            // The weapon is held on the right.
            Event::Fired { .. } => return Some((run.weapon().sound.clone(), Place::Head(0.12))),
            Event::Volley { id, position: at } => {
                let (sound, last) = self.attacks.entry(id).or_insert((Cue::Volley.stem(), Ticks(0)));
                let is_due = now < *last || now.since(*last) >= Ticks(9);
                *last = if is_due { now } else { *last };
                return is_due.then(|| (sound.clone(), Place::World(at)));
            }
            Event::WindUp { id, position: at, ref pattern } => {
                let own = Some(format!("attacks/{}", pattern.trim_start_matches('/')));
                let sound = own.filter(|own| content.sounds.contains_key(own)).unwrap_or(Cue::Volley.stem());
                self.attacks.insert(id, (sound, Ticks(0)));
                (Cue::WindUp, Some(at))
            }
            Event::Grazed { position: at } if now < self.last_graze || now.since(self.last_graze) >= Ticks(6) => {
                self.last_graze = now;
                (Cue::Graze, Some(at))
            }
            _ => cue_of(event, run)?,
        };
        Some((cue.stem(), at.map_or(Place::Head(0.0), Place::World)))
    }

    fn step(&mut self, run: &Run, content: &Content) -> Option<(String, Place)> {
        let player = &run.world().player;
        let has_landed = run.events().iter().any(|event| matches!(event, Event::Landed { .. }));
        let is_running =
            player.body.grounded && !player.dash_timer.is_running() && run.world().outcome.is_none();
        self.stride.0 += horizontal(player.body.velocity).norm() * DT * f32::from(is_running);
        if self.stride.0 < STRIDE && !has_landed {
            return None;
        }
        self.stride = (0.0, -self.stride.1);
        let is_wading = run.room().hazards.iter().any(|hazard| {
            matches!(run.content().hazards[&hazard.kind].effect, HazardEffect::Slow(_))
                && hazard.distance_to(player.body.feet) < 0.0
        });
        let sound = match player.body.feet.y > RAISED {
            _ if is_wading => Cue::WaterStep.stem(),
            true => Cue::StoneStep.stem(),
            false => content.mood(&run.floor().realm).footstep.clone(),
        };
        Some((sound, Place::Head(self.stride.1)))
    }
}
