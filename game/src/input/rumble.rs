//! Which events a gamepad rumbles for, and how.

use ashroot_sim::{event::Event, special_attack::SpecialAttackKind};

/// The strengths of a gamepad's two motors, from 0 to 1, and how long they run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rumble {
    pub(super) heavy: f32,
    pub(super) light: f32,
    pub(super) milliseconds: u32,
}

impl Rumble {
    /// The strongest that the events of a tick call for.
    pub fn of_tick<'a>(events: impl Iterator<Item = &'a Event>) -> Option<Self> {
        events.filter_map(Self::of_event).max_by(|a, b| a.energy().total_cmp(&b.energy()))
    }

    fn of_event(event: &Event) -> Option<Self> {
        let (heavy, light, milliseconds) = match event {
            Event::PlayerHurt { .. } => (1.0, 0.6, 250),
            Event::PhaseChanged { .. } | Event::SpecialAttackFired { kind: SpecialAttackKind::Quake, .. } => {
                (0.7, 0.0, 300)
            }
            Event::BombExploded { .. } => (0.6, 0.3, 200),
            Event::Parried { .. } | Event::Blocked { .. } => (0.3, 0.8, 100),
            Event::Dashed { .. } | Event::SwungSword { .. } => (0.0, 0.45, 100),
            Event::Fired { .. } => (0.0, 0.25, 50),
            _ => return None,
        };
        Some(Self { heavy, light, milliseconds })
    }

    fn energy(self) -> f32 {
        (self.heavy + self.light) * self.milliseconds as f32
    }
}
