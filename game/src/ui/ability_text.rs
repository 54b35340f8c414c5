//! The names and descriptions of a hero's dash, sword and shield, which follow from their styles.

use crate::settings::Control;
use ashroot_content::{DashStyle, Hero, ShieldStyle, SwordStyle, augment::Attributes};
use ashroot_language::{Language, tr};

/// The control of each ability, with the name of its icon in `icons/hud/` and of its message `ability-NAME`.
pub(super) fn ability_names(hero: &Hero) -> [(Control, &'static str); 3] {
    let dash = match hero.dash.style {
        DashStyle::Straight => "dash",
        DashStyle::Slide => "slide",
        DashStyle::Leap(_) => "leap",
        DashStyle::Blink => "blink",
    };
    let sword = match hero.sword.style {
        SwordStyle::Swing => "sword",
        SwordStyle::Thrust(_) => "spear",
        SwordStyle::Lunge(_) => "talons",
        SwordStyle::Throw(_) => "mjolnir",
    };
    let shield = match hero.shield.style {
        ShieldStyle::Held => "shield",
        ShieldStyle::Counter(_) => "counter",
        ShieldStyle::Wall(_) => "ice_wall",
        ShieldStyle::Decoy(_) => "decoy",
    };
    [(Control::Dash, dash), (Control::Sword, sword), (Control::Shield, shield)]
}

/// What each of those does. The texts name controls in braces.
pub(super) fn describe_abilities(hero: &Hero, attributes: &Attributes, language: &Language) -> [String; 3] {
    let [dash_id, sword_id, shield_id] = ability_names(hero).map(|(_, name)| format!("ability-{name}.about"));
    let Hero { dash, sword, shield, .. } = hero;
    let height = if let DashStyle::Leap(metres) = dash.style { metres } else { 0.0 };
    let seconds = match shield.style {
        ShieldStyle::Held => 0.0,
        ShieldStyle::Counter(seconds) | ShieldStyle::Wall(seconds) | ShieldStyle::Decoy(seconds) => seconds,
    };
    let damage = if sword.style == SwordStyle::Swing { sword.parry_damage } else { attributes.sword_damage };
    [
        tr!(
            language,
            dash_id,
            count = attributes.dash_charges,
            metres = dash.distance(attributes.speed).round(),
            height = height
        ),
        tr!(language, sword_id, metres = sword.reach, damage = damage),
        tr!(
            language,
            shield_id,
            drain = shield.drain,
            strain = shield.strain,
            mana = shield.least,
            seconds = seconds
        ),
    ]
}
