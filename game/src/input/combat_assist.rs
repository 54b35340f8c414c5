//! Simple controls: the game presses fire, the sword and the shot types, and the player only moves and looks.
//!
//! It presses them as a hand would, so the rules and replays know nothing of it.

use super::aim_assist::AssistTarget;
use ashroot_content::{FireMode, SwordStyle};
use ashroot_core::math::distance_xz;
use ashroot_sim::{run::PlayerView, world::Enemy};

/// A shot type that costs mana is chosen only with this share of it, which leaves some for the shield.
const SPARE_MANA: f32 = 0.3;
/// A sword that lunges is swung only within this many metres.
const LUNGE_RANGE: f32 = 3.0;

/// What is pressed for the player in one tick.
#[derive(Clone, Copy, Default)]
pub(super) struct AssistedPresses {
    pub fire: bool,
    pub sword: bool,
    /// The shot type that the target is weak to.
    pub shot_type: Option<u8>,
}

impl AssistedPresses {
    pub fn choose(view: PlayerView, yaw: f32, pitch: f32) -> Self {
        let target = AssistTarget::find(view, yaw, pitch).enemy();
        let Some(enemy) = target.and_then(|id| view.world().enemies.by_id(id)) else {
            return Self::default();
        };
        // What fires once for each press needs a release in between.
        let is_press_tick = view.world().now.0.is_multiple_of(2);
        let gap = distance_xz(enemy.body.feet, view.player().body.feet) - enemy.body.shape.radius;
        // A lunge would carry the player where they have not chosen to go.
        let sword = &view.hero().sword;
        let sword_range =
            if let SwordStyle::Lunge(_) = sword.style { sword.reach.min(LUNGE_RANGE) } else { sword.reach };
        Self {
            fire: match view.weapon().mode {
                FireMode::Automatic => true,
                FireMode::SemiAutomatic => is_press_tick,
                FireMode::Charge => view.player().draw() < 1.0,
            },
            sword: gap < sword_range && is_press_tick,
            shot_type: weakness(view, enemy),
        }
    }
}

fn weakness(view: PlayerView, enemy: &Enemy) -> Option<u8> {
    let player = view.player();
    let weak_to = &view.content().enemies[&enemy.kind].weak_to;
    let index = view.hero().shot_types.iter().position(|id| weak_to.contains(id))?;
    (player.mana > SPARE_MANA * player.attributes.max_mana).then_some(index as u8)
}
