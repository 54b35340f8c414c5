//! Chooses the sound effects of a tick, from its events and the player's footsteps.

use super::{
    cues::{Cue, cue_for_event},
    voice::SoundPosition,
};
use ashroot_content::{Content, HazardEffect};
use ashroot_core::{
    ids::EnemyId,
    math::horizontal,
    rng::Rng,
    seed::Seed,
    time::{DT, Ticks},
};
use ashroot_sim::{event::Event, run::PlayerView};
use std::collections::BTreeMap;

/// Metres from one footstep to the next.
const STRIDE_LENGTH: f32 = 2.9;
/// Anything to stand on that is more than this many metres above the ground is made of stone.
const STONE_HEIGHT: f32 = 0.15;
/// The fraction by which a pitch varies either way, so that a repeated sound does not drone.
const PITCH_VARIATION: f32 = 0.06;
/// The weapon is held on the right.
const WEAPON_PAN: f32 = 0.12;
const FOOTSTEP_PAN: f32 = 0.12;
/// The least time between the volley sounds of one enemy. A spiral fires too often to play each volley.
const VOLLEY_INTERVAL: Ticks = Ticks(9);
/// The least time between graze sounds.
const GRAZE_INTERVAL: Ticks = Ticks(6);
/// The least time between two sounds of bullets that split, and between two of bullets that aim anew.
const STAGE_INTERVAL: Ticks = Ticks(10);

/// A sound to play.
pub(super) struct SoundRequest {
    pub sound_id: String,
    pub placement: SoundPosition,
    pub pitch: f32,
}

pub(super) struct SfxPicker {
    rng: Rng,
    volley_sounds: BTreeMap<EnemyId, VolleySound>,
    last_graze: Ticks,
    last_split: Ticks,
    last_aim: Ticks,
    /// Metres walked since the last footstep.
    distance_walked: f32,
    last_footstep_pan: f32,
}

/// The sound of the pattern that an enemy is firing.
struct VolleySound {
    sound_id: String,
    last_played: Ticks,
}

impl SfxPicker {
    pub fn new() -> Self {
        Self {
            rng: Seed(0).rng(),
            volley_sounds: BTreeMap::new(),
            last_graze: Ticks(0),
            last_split: Ticks(0),
            last_aim: Ticks(0),
            distance_walked: 0.0,
            last_footstep_pan: FOOTSTEP_PAN,
        }
    }

    /// The sounds of the tick that has just run. Sounds and moods are looked up in `content`, not in the run's own.
    pub fn sounds_for_tick(&mut self, view: PlayerView, content: &Content) -> Vec<SoundRequest> {
        self.volley_sounds.retain(|id, _| view.world().enemies.iter().any(|enemy| enemy.id == *id));
        let mut sounds: Vec<_> =
            view.events().iter().filter_map(|event| self.event_sound(event, view, content)).collect();
        sounds.extend(self.footstep_sound(view, content));

        let mut requests = Vec::<SoundRequest>::new();
        for (sound_id, placement) in sounds {
            // Eight pellets sound as one hit, and no louder. But two enemies are heard in two places.
            let max_copies = if matches!(placement, SoundPosition::World(_)) { 2 } else { 1 };
            if requests.iter().filter(|request| request.sound_id == sound_id).count() < max_copies {
                let pitch = 1.0 + self.rng.plus_minus(PITCH_VARIATION);
                requests.push(SoundRequest { sound_id, placement, pitch });
            }
        }
        requests.extend(chain_sound(view));
        requests
    }

    /// The id and the placement of an event's sound, if it makes one.
    fn event_sound(
        &mut self,
        event: &Event,
        view: PlayerView,
        content: &Content,
    ) -> Option<(String, SoundPosition)> {
        let now = view.world().now;
        let is_own = event.concerns(view.player().id);
        let (cue, position) = match *event {
            Event::Fired { .. } if is_own => {
                return Some((view.weapon().sound.clone(), SoundPosition::Panned(WEAPON_PAN)));
            }
            Event::Volley { id, position, .. } => {
                let volley = self.volley_sounds.entry(id).or_insert(VolleySound::new(Cue::Volley.sound_id()));
                if !has_elapsed(VOLLEY_INTERVAL, volley.last_played, now) {
                    return None;
                }
                volley.last_played = now;
                return Some((volley.sound_id.clone(), SoundPosition::World(position)));
            }
            Event::WindUp { id, position, ref pattern } => {
                let own_sound = format!("attacks/{}", pattern.trim_start_matches('/'));
                let sound_id =
                    if content.sounds.contains_key(&own_sound) { own_sound } else { Cue::Volley.sound_id() };
                self.volley_sounds.insert(id, VolleySound::new(sound_id));
                (Cue::WindUp, Some(position))
            }
            Event::Grazed { position, .. } if is_own && has_elapsed(GRAZE_INTERVAL, self.last_graze, now) => {
                self.last_graze = now;
                (Cue::Graze, Some(position))
            }
            Event::BulletsSplit { position } if has_elapsed(STAGE_INTERVAL, self.last_split, now) => {
                self.last_split = now;
                (Cue::BulletSplit, Some(position))
            }
            Event::BulletsAimed { position, .. } if has_elapsed(STAGE_INTERVAL, self.last_aim, now) => {
                self.last_aim = now;
                (Cue::BulletAim, Some(position))
            }
            _ => cue_for_event(event, view)?,
        };
        // A sound without a position plays in the head, so another player's is not heard.
        if position.is_none() && !is_own {
            return None;
        }
        Some((cue.sound_id_in(content), position.map_or(SoundPosition::CENTER, SoundPosition::World)))
    }

    /// The id and the placement of a footstep, if the player takes one in this tick.
    fn footstep_sound(&mut self, view: PlayerView, content: &Content) -> Option<(String, SoundPosition)> {
        let player = view.player();
        if player.body.grounded && !player.dash_timer.is_running() && view.world().outcome.is_none() {
            self.distance_walked += horizontal(player.body.velocity).norm() * DT;
        }
        let has_landed = view.own_events().any(|event| matches!(event, Event::Landed { .. }));
        if self.distance_walked < STRIDE_LENGTH && !has_landed {
            return None;
        }
        self.distance_walked = 0.0;
        self.last_footstep_pan = -self.last_footstep_pan;

        let is_wading = view.room().hazards.iter().any(|hazard| {
            matches!(view.content().hazards[&hazard.kind].effect, HazardEffect::Slow(_))
                && hazard.distance_to(player.body.feet) < 0.0
        });
        let sound_id = if is_wading {
            Cue::WaterStep.sound_id()
        } else if player.body.feet.y > STONE_HEIGHT {
            Cue::StoneStep.sound_id()
        } else {
            content.mood(&view.floor().realm).footstep.clone()
        };
        Some((sound_id, SoundPosition::Panned(self.last_footstep_pan)))
    }
}

impl VolleySound {
    fn new(sound_id: String) -> Self {
        Self { sound_id, last_played: Ticks(0) }
    }
}

/// The chime of a shot on the beat. Each link of the chain is one note higher on a pentatonic scale.
fn chain_sound(view: PlayerView) -> Option<SoundRequest> {
    let first_shot = view.own_events().find(|event| matches!(event, Event::Fired { .. }))?;
    let Event::Fired { chain: chain @ 1.., .. } = first_shot else { return None };
    let semitones = (chain - 1) * 12 / 5;
    let pitch = 2_f32.powf(semitones as f32 / 12.0);
    Some(SoundRequest { sound_id: Cue::Chain.sound_id(), placement: SoundPosition::CENTER, pitch })
}

/// This is also true when time has gone backwards, as it does in a new run or when a replay seeks.
fn has_elapsed(interval: Ticks, since: Ticks, now: Ticks) -> bool {
    now < since || now.since(since) >= interval
}
