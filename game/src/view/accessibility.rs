//! The accessibility settings that change how a run is drawn.

use crate::settings::{Settings, ThreatColors};

#[derive(Clone, Copy)]
pub(crate) struct Accessibility {
    /// The strength of camera shake, from 0 to 1.
    pub shake: f32,
    /// The strength of the weapon's bobbing, from 0 to 1.
    pub bob: f32,
    /// The strength of flashes, from 0 to 1.
    pub flash: f32,
    /// The colours of threats.
    pub palette: ThreatColors,
}

impl Accessibility {
    pub fn from_settings(settings: &Settings) -> Self {
        Self { shake: settings.shake, bob: settings.bob, flash: settings.flash, palette: settings.palette }
    }
}
