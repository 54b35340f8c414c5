//! How much the picture may cost.

use crate::settings::Quality;
use fyrox::renderer::QualitySettings;

impl Quality {
    /// How many lamps light the scenery at once.
    pub(crate) fn lamps(self) -> usize {
        [0, 10, super::material::MOST_LAMPS][self as usize]
    }

    pub(crate) fn share_of_weather(self) -> f32 {
        [0.35, 0.7, 1.0][self as usize]
    }

    /// What it asks of the renderer.
    pub fn settings(self) -> QualitySettings {
        let mut settings = QualitySettings::low();
        let pretty = self != Self::Low;
        settings.csm_settings.enabled = pretty;
        settings.csm_settings.pcf = true;
        settings.csm_settings.size = match self {
            Self::Low => 64,
            Self::Medium => 1024,
            Self::High => 2048,
        };
        settings.csm_settings.precision = fyrox::renderer::ShadowMapPrecision::Full;
        settings.fxaa = pretty;
        settings.use_ssao = self == Self::High;
        settings.hdr_settings.bloom_settings.use_bloom = pretty;
        // The engine's HDR target stops at 1, so its own threshold of 1.01 is never reached.
        settings.hdr_settings.bloom_settings.threshold = 0.55;
        settings
    }
}
