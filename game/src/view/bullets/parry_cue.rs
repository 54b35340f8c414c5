//! Shows a small sword on the bullet that can be parried next. It is faint as the moment nears, and bold while a
//! swing would parry.

use crate::{
    render::{Billboard, BillboardKind},
    view::colors::SHOT_COLOR,
};
use ashroot_content::BulletClass;
use ashroot_core::{
    math::{Vec3, distance_xz},
    time::Ticks,
};
use ashroot_sim::{bullet::Bullet, run::PlayerView, world::SwordArc};

/// The cue appears this long before the parry's window opens, because nobody can react within the window itself.
const LEAD_TIME: Ticks = Ticks(21);
/// Bullets that are further away than this many metres are not looked at.
const RANGE: f32 = 9.0;

pub(super) struct ParryCue {
    arc: SwordArc,
    window: Ticks,
    is_sword_ready: bool,
    /// The seconds until the first bullet hits, and where that bullet is drawn.
    soonest: Option<(f32, Vec3)>,
}

impl ParryCue {
    pub fn new(view: PlayerView) -> Self {
        let player = view.player();
        let sword = &view.hero().sword;
        Self {
            arc: SwordArc::new(player, view.hero()),
            window: Ticks::from_seconds(sword.parry_window),
            is_sword_ready: sword.parry_window > 0.0
                && !player.sword_cooldown.is_running()
                && view.world().outcome.is_none(),
            soonest: None,
        }
    }

    /// Notes a bullet if it is about to hit from within the sword's arc. `position` is where it is drawn.
    #[inline]
    pub fn consider(&mut self, bullet: &Bullet, position: Vec3) {
        if self.is_sword_ready
            && bullet.class == BulletClass::Ordinary
            && distance_xz(position, self.arc.hurtbox.feet) <= RANGE
            && self.arc.faces_bullet(bullet)
            && let Some(seconds) = self.arc.seconds_to_hit(bullet, self.window + LEAD_TIME)
            && self.soonest.is_none_or(|(soonest, _)| seconds < soonest)
        {
            self.soonest = Some((seconds, position));
        }
    }

    pub fn draw(&self, billboards: &mut Vec<Billboard>) {
        let Some((seconds, position)) = self.soonest else { return };
        let (size, opacity) = if seconds <= self.window.seconds() { (0.06, 1.0) } else { (0.036, 0.65) };
        billboards.push(Billboard::new(BillboardKind::SwordIcon, position, size, SHOT_COLOR, opacity));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_core::ids::PlayerId;
    use ashroot_level::space::Cylinder;
    use ashroot_sim::bullet::{Hurtbox, Motion};

    /// The seconds that the cue gives a bullet that flies along Z at a player who stands at the origin and faces +Z.
    fn cued_seconds(class: BulletClass, x: f32, z: f32) -> Option<f32> {
        let shape = Cylinder { radius: 0.3, height: 1.7 };
        let arc = SwordArc {
            hurtbox: Hurtbox { player: PlayerId::FIRST, feet: Vec3::zeros(), shape, graze: 0.5 },
            player_velocity: Vec3::zeros(),
            facing: Vec3::z(),
            min_alignment: 0.5,
        };
        let mut cue = ParryCue { arc, window: Ticks(12), is_sword_ready: true, soonest: None };
        let motion = Motion::with_velocity(Vec3::new(x, 1.1, z), Vec3::z() * -5.0 * z.signum());
        let mut bullet = Bullet::new(motion, 0.2, 1.0, Ticks(600));
        bullet.class = class;
        cue.consider(&bullet, bullet.position());
        cue.soonest.map(|(seconds, _)| seconds)
    }

    #[test]
    fn only_an_ordinary_bullet_that_is_about_to_hit_from_the_front_is_cued() {
        let seconds = cued_seconds(BulletClass::Ordinary, 0.0, 2.0).unwrap();
        assert!((seconds - 0.24).abs() < 0.01, "{seconds}");
        assert_eq!(cued_seconds(BulletClass::Heavy, 0.0, 2.0), None);
        for (x, z) in [(1.0, 2.0), (0.0, 6.0), (0.0, -2.0)] {
            assert_eq!(cued_seconds(BulletClass::Ordinary, x, z), None, "from {x}, {z}");
        }
    }
}
