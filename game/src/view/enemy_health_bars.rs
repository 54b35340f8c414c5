//! What is shown over an enemy's head: a health bar and its weaknesses once it is wounded, icons for its state,
//! and a warning sign while it winds up.

use super::colors::{ENEMY_HEALTH_COLOR, HEALING_COLOR, SHIELD_COLOR, SHOT_COLOR, WARNING_COLOR};
use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_content::{Content, StatusEffect};
use ashroot_core::math::{Vec3, up};
use ashroot_sim::{
    run::Run,
    world::{Enemy, EnemyStatus},
};

/// Half of the height of a bar and of an icon, as fractions of half the screen's height.
const BAR_SIZE: f32 = 0.01;
const ICON_SIZE: f32 = 0.028;
/// The same for the icon of a weakness. The circle round it is 1.6 times as large.
const WEAKNESS_SIZE: f32 = 0.019;
/// From the middle of one icon to that of the next, in icon sizes.
const ICON_SPACING: f32 = 2.15;
/// The bar hangs at this multiple of the enemy's height, which leaves room for horns and crests.
const BAR_HEIGHT: f32 = 1.27;
/// The pale trail that shows the last damage shrinks by this fraction of the bar in a second.
const TRAIL_SPEED: f32 = 0.5;
/// A living enemy's bar is never emptier than this.
const MIN_FILL: f32 = 0.04;

#[derive(Default)]
pub(super) struct HealthBar {
    /// The fraction of health that the pale trail still shows.
    trail: f32,
}

impl HealthBar {
    /// `feet` is where this frame shows the enemy.
    pub fn update(
        &mut self,
        enemy: &Enemy,
        feet: Vec3,
        run: &Run,
        camera_position: Vec3,
        dt: f32,
        billboards: &mut Vec<Billboard>,
    ) {
        let fraction = enemy.health_fraction();
        self.trail = (self.trail - TRAIL_SPEED * dt).max(fraction);
        let shape = enemy.body.shape;
        // Bars are drawn over everything, so one whose enemy is behind cover must be left out.
        let is_in_sight = [0.5, 0.95]
            .into_iter()
            .any(|height| run.collision().is_clear(camera_position, feet + up(shape.height * height)));
        if !is_in_sight || enemy.is_entering {
            return;
        }
        let anchor = feet + up(shape.height * BAR_HEIGHT);
        let mut icons: Vec<Billboard> = Vec::new();
        for kind in state_icons(&enemy.status) {
            icons.push(Billboard::new(kind, anchor, ICON_SIZE, icon_color(kind, run.content()), 1.0));
        }
        if enemy.wind_up > 0.0 && enemy.wind_up < 1.0 {
            let sign = Billboard::new(BillboardKind::WarningIcon, anchor, ICON_SIZE, WARNING_COLOR, 1.0);
            icons.push(sign.with_icon_fill(enemy.wind_up));
        }
        let first_offset = (1.0 - icons.len() as f32) / 2.0 * ICON_SPACING;
        for (index, icon) in icons.into_iter().enumerate() {
            billboards.push(icon.with_icon_offset(first_offset + index as f32 * ICON_SPACING, 1.8));
        }
        if fraction < 1.0 {
            // A larger enemy has a longer bar.
            let half_length = 4.5 + 3.5 * shape.radius.min(2.0);
            // The boss has its bar on the HUD.
            if run.first_view().boss().is_none_or(|boss| boss.id != enemy.id) {
                let bar = Billboard::new(BillboardKind::HealthBar, anchor, BAR_SIZE, ENEMY_HEALTH_COLOR, 1.0);
                billboards.push(bar.with_bar(half_length, fraction.max(MIN_FILL), self.trail));
            }
            draw_weaknesses(enemy, run.content(), anchor, half_length * BAR_SIZE, billboards);
        }
    }
}

/// Left of the bar, draws the icon of each shot type that the enemy is weak to, in a circle.
fn draw_weaknesses(
    enemy: &Enemy,
    content: &Content,
    anchor: Vec3,
    bar_half_length: f32,
    billboards: &mut Vec<Billboard>,
) {
    let shot_types = content.enemies[&enemy.kind].weak_to.iter().filter_map(|id| content.shot_types.get(id));
    for (index, shot_type) in shot_types.enumerate() {
        let kind = status_effect_icon(shot_type.ailment).unwrap_or(BillboardKind::DotIcon);
        let to_the_left = bar_half_length / WEAKNESS_SIZE + 1.7 + 3.2 * index as f32;
        let icon = Billboard::new(kind, anchor, WEAKNESS_SIZE, shot_type.color.into(), 1.0);
        billboards.push(icon.with_icon_circle().with_icon_offset(-to_the_left, 0.0));
    }
}

fn state_icons(status: &EnemyStatus) -> impl Iterator<Item = BillboardKind> {
    let states = [
        (status.burns_left > 0, BillboardKind::FlameIcon),
        (status.slowed.is_running(), BillboardKind::DropIcon),
        (status.paralysed.is_running(), BillboardKind::LightningIcon),
        (status.shield > 0.0, BillboardKind::ShieldIcon),
        (status.healing_timer.is_running(), BillboardKind::PlusIcon),
    ];
    states.into_iter().filter_map(|(is_active, icon)| is_active.then_some(icon))
}

fn status_effect_icon(effect: StatusEffect) -> Option<BillboardKind> {
    match effect {
        StatusEffect::Burning { .. } => Some(BillboardKind::FlameIcon),
        StatusEffect::Slowed { .. } => Some(BillboardKind::DropIcon),
        StatusEffect::Paralysed(_) => Some(BillboardKind::LightningIcon),
        StatusEffect::Unharmed => None,
    }
}

/// The icon of a status effect has the colour of the shot type that causes it.
fn icon_color(icon: BillboardKind, content: &Content) -> DrawColor {
    match icon {
        BillboardKind::ShieldIcon => SHIELD_COLOR,
        BillboardKind::PlusIcon => HEALING_COLOR,
        _ => content
            .shot_types
            .values()
            .find(|shot_type| status_effect_icon(shot_type.ailment) == Some(icon))
            .map_or(SHOT_COLOR, |shot_type| shot_type.color.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_core::time::Ticks;

    #[test]
    fn each_state_adds_an_icon_of_its_own() {
        let mut status = EnemyStatus::default();
        assert_eq!(state_icons(&status).count(), 0);
        status.slowed = Ticks(9);
        assert_eq!(state_icons(&status).collect::<Vec<_>>(), [BillboardKind::DropIcon]);
        status.burns_left = 2;
        status.paralysed = Ticks(9);
        status.shield = 5.0;
        status.healing_timer = Ticks(9);
        let mut icons: Vec<u8> = state_icons(&status).map(|icon| icon as u8).collect();
        icons.sort_unstable();
        icons.dedup();
        assert_eq!(icons.len(), 5);
    }
}
