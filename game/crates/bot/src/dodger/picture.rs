//! What the dodger saw of the fight at one moment.

use crate::telegraph::Telegraph;
use ashroot_level::space::Body;
use ashroot_sim::{bullet::Bullet, run::PlayerView};

#[derive(Clone)]
pub(super) struct Picture {
    pub enemies: Vec<Body>,
    /// A `Bullet` has its motion, and nothing of the stages that it has not begun.
    pub bullets: Vec<Bullet>,
    pub telegraphs: Vec<Telegraph>,
}

impl Picture {
    pub fn of(view: PlayerView) -> Self {
        let projectiles = &view.world().projectiles;
        Self {
            bullets: projectiles.bullets.iter().collect(),
            telegraphs: projectiles.special_attacks.iter().map(Telegraph::of).collect(),
            ..Self::of_enemies(view)
        }
    }

    /// The picture from before any attack began.
    pub fn of_enemies(view: PlayerView) -> Self {
        let enemies = view.world().enemies.iter().map(|enemy| enemy.body).collect();
        Self { enemies, bullets: Vec::new(), telegraphs: Vec::new() }
    }
}
