//! The colours of the three families of threat (high, low and heavy) in each of the player's palettes.

use crate::{mesh::DrawColor, settings::ThreatColors};

impl ThreatColors {
    /// The usual colour of a threat: one at chest height, or one that is neither low nor heavy.
    pub(crate) fn high_color(self) -> DrawColor {
        match self {
            Self::Standard => DrawColor::new(255, 48, 140),
            Self::RedGreen => DrawColor::new(255, 236, 20),
            Self::BlueYellow => DrawColor::new(255, 24, 40),
        }
    }

    /// The colour of threats that stay near the ground.
    pub(crate) fn low_color(self) -> DrawColor {
        match self {
            Self::Standard => DrawColor::new(255, 138, 24),
            Self::RedGreen => DrawColor::new(214, 64, 0),
            Self::BlueYellow => DrawColor::new(255, 226, 120),
        }
    }

    /// The colour of bullets that a dash does not pass.
    pub(crate) fn heavy_color(self) -> DrawColor {
        match self {
            Self::Standard => DrawColor::new(178, 84, 255),
            Self::RedGreen => DrawColor::new(120, 140, 255),
            Self::BlueYellow => DrawColor::new(0, 220, 230),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::algebra::Matrix3;

    // These matrices simulate colour blindness, as Machado, Oliveira and Fernandes model it.
    const PROTANOPIA: [f32; 9] = [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052];
    const DEUTERANOPIA: [f32; 9] = [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969];
    const TRITANOPIA: [f32; 9] = [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304];

    /// The least distance between the colours of two families, as a colour-blind player sees them.
    fn least_distance(palette: ThreatColors, blindness: [f32; 9]) -> f32 {
        let as_seen = |color: DrawColor| {
            let linear = color.rgb.map(|channel| channel.powf(2.2));
            let seen = Matrix3::from_row_slice(&blindness) * linear;
            seen.map(|channel| channel.clamp(0.0, 1.0).powf(1.0 / 2.2))
        };
        let high = as_seen(palette.high_color());
        let low = as_seen(palette.low_color());
        let heavy = as_seen(palette.heavy_color());
        (high - low).norm().min((low - heavy).norm()).min((heavy - high).norm())
    }

    #[test]
    fn each_palette_keeps_the_families_further_apart_for_those_it_is_meant_for() {
        for (palette, blindness) in [
            (ThreatColors::RedGreen, PROTANOPIA),
            (ThreatColors::RedGreen, DEUTERANOPIA),
            (ThreatColors::BlueYellow, TRITANOPIA),
        ] {
            let distance = least_distance(palette, blindness);
            let standard = least_distance(ThreatColors::Standard, blindness);
            assert!(distance > 0.5 && distance > standard, "{palette:?}: {distance} against {standard}");
        }
    }
}
