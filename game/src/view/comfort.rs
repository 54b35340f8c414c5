//! What the player has asked the picture to spare them, and the colours of danger.

use crate::{
    mesh::Tint,
    settings::{Hues, Settings},
};

/// Strengths, from 0 to 1.
#[derive(Clone, Copy)]
pub(crate) struct Comfort {
    pub shake: f32,
    pub bob: f32,
    pub flash: f32,
    pub hues: Hues,
}

impl Comfort {
    pub fn of(settings: &Settings) -> Self {
        Self { shake: settings.shake, bob: settings.bob, flash: settings.flash, hues: settings.palette }
    }
}

impl Hues {
    pub(crate) fn title(self) -> &'static str {
        ["Standard", "Red-green blind", "Blue-yellow blind"][self as usize]
    }

    pub(crate) fn high(self) -> Tint {
        [Tint::new(255, 48, 140), Tint::new(255, 236, 20), Tint::new(255, 24, 40)][self as usize]
    }

    pub(crate) fn low(self) -> Tint {
        [Tint::new(255, 138, 24), Tint::new(214, 64, 0), Tint::new(255, 226, 120)][self as usize]
    }

    pub(crate) fn curving(self) -> Tint {
        [Tint::new(178, 84, 255), Tint::new(176, 170, 255), Tint::new(0, 220, 230)][self as usize]
    }

    /// Of what is still to come.
    pub(crate) fn wind_up(self) -> Tint {
        self.curving().mixed(Tint::new(255, 255, 255), 0.27)
    }

    /// A shade of a family, which only the standard colours have room for.
    pub(crate) fn shade(self, family: Tint, standard: Tint) -> Tint {
        if self == Self::Standard { standard } else { family }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::core::algebra::Matrix3;

    /// The least distance between two families, after a loss of cones as Machado, Oliveira and Fernandes model it.
    fn closest(hues: Hues, loss: [f32; 9]) -> f32 {
        let seen = |tint: Tint| {
            (Matrix3::from_row_slice(&loss) * tint.rgb.map(|it| it.powf(2.2)))
                .map(|it| it.clamp(0.0, 1.0).powf(1.0 / 2.2))
        };
        let [a, b, c] = [hues.high(), hues.low(), hues.curving()].map(seen);
        (a - b).norm().min((b - c).norm()).min((c - a).norm())
    }

    #[test]
    fn each_palette_keeps_the_families_further_apart_for_those_it_is_meant_for() {
        for (hues, loss) in [
            (Hues::RedGreen, [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052]),
            (Hues::RedGreen, [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969]),
            (Hues::BlueYellow, [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304]),
        ] {
            let (own, standard) = (closest(hues, loss), closest(Hues::Standard, loss));
            assert!(own > 0.5 && own > standard, "{hues:?}: {own} against {standard}");
        }
    }
}
