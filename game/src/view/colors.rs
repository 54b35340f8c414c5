//! The colours that several parts of the view share. The colours of threats are in `threat_colors.rs`.

use crate::mesh::DrawColor;

/// The player's shots, unless their shot type has a colour of its own.
pub(super) const SHOT_COLOR: DrawColor = DrawColor::new(110, 205, 235);
pub(super) const AMBER_COLOR: DrawColor = DrawColor::new(250, 214, 110);
pub(super) const HEALING_COLOR: DrawColor = DrawColor::new(110, 245, 130);
pub(super) const SHIELD_COLOR: DrawColor = DrawColor::new(120, 190, 255);
pub(super) const SPARK_COLOR: DrawColor = DrawColor::new(255, 240, 200);
/// What is about to become a threat, such as a wind-up. The colours of threats are only for what can hurt now.
pub(super) const WARNING_COLOR: DrawColor = DrawColor::new(240, 244, 236);
pub(super) const ENEMY_HEALTH_COLOR: DrawColor = DrawColor::new(206, 44, 38);
/// The specks of light over loot that has no colour of its own.
pub(super) const LOOT_GLOW_COLOR: DrawColor = DrawColor::new(190, 240, 255);
/// The blob shadow under a pickup or a pedestal.
pub(super) const LOOT_SHADOW_COLOR: DrawColor = DrawColor::new(10, 14, 16);
pub(super) const WHITE: DrawColor = DrawColor::new(255, 255, 255);
pub(super) const WEAK_POINT_COLOR: DrawColor = DrawColor::new(255, 236, 90);
