//! Measures how much of a fight is clutter. Every bullet counts as solid, however the picture fades it.

use crate::{
    bullet::Bullet,
    run::PlayerView,
    world::{EYE_HEIGHT, Enemy},
};
use ashroot_core::{
    math::{Vec3, horizontal, normalize_or_zero, right_of, up},
    time::Ticks,
};
use ashroot_level::space::Tile;
use serde::{Deserialize, Serialize};

/// Ticks between the points at which a bullet's path is tested.
const PATH_STEP: Ticks = Ticks(4);
/// An enemy is near the crosshair if its middle is within this many degrees of it.
const NEAR_CROSSHAIR_DEGREES: f32 = 10.0;
/// An enemy's outline is sampled on a grid of this many columns and rows.
const COLUMNS: usize = 4;
const ROWS: usize = 6;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Readability {
    /// Bullets, summed over ticks.
    bullets: u64,
    harmless_bullets: u64,
    /// Ticks with an enemy near the crosshair.
    ticks_on_target: u64,
    ticks_hidden: u64,
}

impl Readability {
    /// Of all bullets, summed over ticks, the share that can no longer reach any place where a player can be.
    pub fn harmless_share(&self) -> f32 {
        self.harmless_bullets as f32 / self.bullets.max(1) as f32
    }

    /// Of the ticks with an enemy near the crosshair, the share in which bullets cover over half of it.
    pub fn hidden_share(&self) -> f32 {
        self.ticks_hidden as f32 / self.ticks_on_target.max(1) as f32
    }

    pub(super) fn observe(&mut self, view: PlayerView) {
        let bullets = &view.world().projectiles.bullets;
        self.bullets += bullets.len() as u64;
        let is_harmless = |(index, bullet): &(usize, Bullet)| {
            !bullets.has_stages_left(*index) && !can_reach_a_player(view, *bullet)
        };
        self.harmless_bullets += bullets.iter().enumerate().filter(is_harmless).count() as u64;

        let player = view.player();
        let camera = player.eye() + player.camera_boom().offset(player.yaw, player.pitch);
        if let Some(enemy) = enemy_near_crosshair(view, camera) {
            self.ticks_on_target += 1;
            self.ticks_hidden += u64::from(is_half_covered(view, enemy, camera));
        }
    }
}

/// Whether the rest of its path comes within the height of a jump of any ground that a player can get to.
fn can_reach_a_player(view: PlayerView, mut bullet: Bullet) -> bool {
    let nav_grid = view.nav_grid();
    let collision = view.collision();
    let reach = view.hero().jump_height + EYE_HEIGHT + bullet.radius;
    while bullet.age <= bullet.lifetime {
        let position = bullet.position();
        let mut ground = nav_grid.levels(Tile::at(position)).iter().filter(|node| !node.is_pit());
        if view.room().distance_inside(position) > 0.0
            && ground.any(|node| (-0.5 - bullet.radius..reach).contains(&(position.y - node.position.y)))
        {
            return true;
        }
        bullet = bullet.predict_with_bounces(collision, PATH_STEP);
        if !collision.is_clear(position, bullet.position()) {
            break;
        }
    }
    false
}

fn enemy_near_crosshair(view: PlayerView<'_>, camera: Vec3) -> Option<&Enemy> {
    let alignment = |enemy: &Enemy| normalize_or_zero(enemy.body.center() - camera).dot(&view.player().aim());
    let near = view.world().enemies.iter().filter(|enemy| {
        alignment(enemy) > libm::cosf(NEAR_CROSSHAIR_DEGREES.to_radians())
            && view.collision().is_clear(camera, enemy.body.center())
    });
    near.max_by(|a, b| alignment(a).total_cmp(&alignment(b)))
}

fn is_half_covered(view: PlayerView, enemy: &Enemy, camera: Vec3) -> bool {
    let shape = enemy.body.shape;
    let covers = |bullet: &Bullet, point: Vec3, margin: f32| {
        let ray = point - camera;
        let along = (bullet.position() - camera).dot(&ray) / ray.norm_squared();
        (0.0..1.0).contains(&along)
            && (camera + ray * along - bullet.position()).norm() < bullet.radius + margin
    };
    let bullets = view.world().projectiles.bullets.iter();
    let in_front: Vec<Bullet> = bullets
        .filter(|bullet| covers(bullet, enemy.body.center(), shape.radius + shape.height / 2.0))
        .collect();
    let across = right_of(normalize_or_zero(horizontal(enemy.body.feet - camera))) * shape.radius;
    let points = (0..COLUMNS * ROWS).map(|cell| {
        let column = ((cell % COLUMNS) as f32 + 0.5) / COLUMNS as f32;
        let row = ((cell / COLUMNS) as f32 + 0.5) / ROWS as f32;
        enemy.body.feet + across * (2.0 * column - 1.0) + up(shape.height * row)
    });
    let covered = points.filter(|&point| in_front.iter().any(|bullet| covers(bullet, point, 0.0))).count();
    2 * covered > COLUMNS * ROWS
}
