//! What each level of the graphics quality setting turns on.

use super::material::MAX_LAMPS;
use crate::settings::Quality;
use fyrox::renderer::{QualitySettings, ShadowMapPrecision};

impl Quality {
    /// How many lamps light the scenery at once.
    pub(crate) fn max_lamps(self) -> usize {
        match self {
            Self::Low => 0,
            Self::Medium => 10,
            Self::High => MAX_LAMPS,
        }
    }

    /// The fraction of the weather's specks that are drawn.
    pub(crate) fn weather_density(self) -> f32 {
        match self {
            Self::Low => 0.35,
            Self::Medium => 0.7,
            Self::High => 1.0,
        }
    }

    /// The width of what the scenery's levels of detail may leave out.
    pub(crate) fn max_error_pixels(self) -> f32 {
        match self {
            Self::Low => 2.0,
            Self::Medium => 1.4,
            Self::High => 1.0,
        }
    }

    pub(crate) fn has_shadows(self) -> bool {
        self != Self::Low
    }

    /// The settings of the engine's renderer for this quality.
    pub fn renderer_settings(self) -> QualitySettings {
        let mut settings = QualitySettings::low();
        let is_above_low = self != Self::Low;
        settings.csm_settings.enabled = self.has_shadows();
        settings.csm_settings.pcf = true;
        settings.csm_settings.size = match self {
            Self::Low => 64,
            Self::Medium => 1024,
            Self::High => 2048,
        };
        settings.csm_settings.precision = ShadowMapPrecision::Full;
        settings.fxaa = is_above_low;
        settings.use_ssao = self == Self::High;
        settings.hdr_settings.bloom_settings.use_bloom = is_above_low;
        // The engine's HDR target stops at 1, so its own threshold of 1.01 is never reached.
        settings.hdr_settings.bloom_settings.threshold = 0.55;
        settings
    }
}
