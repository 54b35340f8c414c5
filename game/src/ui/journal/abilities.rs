//! The journal's Abilities tab: what the player can do, and with which keys.

use super::entry::Entry;
use crate::{input::ButtonPrompts, ui::widgets::rich_text::with_keys};
use ashroot_content::StatusEffect;
use ashroot_sim::run::PlayerView;

/// Only this many shot types have a key of their own.
const SHOT_KEY_COUNT: usize = 4;

pub(super) fn entries(view: PlayerView, prompts: ButtonPrompts) -> Vec<Entry> {
    let hero = view.hero();
    let stats = &view.player().attributes;
    let max_flow_bonus = hero.flow.max_chain as f32 * hero.flow.bonus_per_link * stats.flow;

    let jump = format!(
        "{{jump}} jumps {} m high. That clears the flat bullets that skim the ground.",
        hero.jump_height
    );
    let dash = format!(
        "{{dash}} dashes the way that you run. Only a heavy bullet can hurt you meanwhile, so it passes \
         through curtains and beams.\n\nYou have {:.0}, and they come back by themselves.",
        stats.dash_charges
    );
    let flow = if prompts.settings.auto_beat {
        "Every shot gets the beat's average bonus, because \u{201c}Flow without timing\u{201d} is on in the settings.".to_owned()
    } else {
        format!(
            "A circle closes on the crosshair with each beat. Press {{fire}} as it lands, and each shot of the chain \
         hits harder, up to \u{d7}{:.2}.\n\nThe beat quickens in a crowd, and as your health falls.",
            1.0 + max_flow_bonus
        )
    };
    let aim = format!(
        "{{aim}} magnifies \u{d7}{}, and narrows the spread to {:.0}%. You run a little slower.",
        view.weapon().zoom,
        hero.aim.spread * 100.0
    );
    let sword = format!(
        "{{sword}} cuts every enemy within {} m in front of you, through shields and thick hides.\n\n\
         Swing just before an ordinary bullet hits, and it flies back for {} damage.",
        hero.sword.reach, hero.sword.parry_damage
    );
    let shield = format!(
        "{{shield}} raises it. It costs {} mana a second, and {} for each point of damage that it stops.",
        hero.shield.drain, hero.shield.strain
    );
    let graze = format!(
        "A bullet that only just misses gives {} mana. Mana also comes back by itself. Health does not.",
        hero.mana.graze
    );
    let bullets = format!(
        "Step aside from an ordinary bullet, dash through it or parry it. Jump over a flat one. A dark ball with \
         spikes is heavy, and a dash does not pass it. Shoot or cut one of glass for {} mana.\n\n\
         A closing ring means that a bullet will split, and a cross that it will aim at you. \
         A circle on the ground fills until a bullet lands in it.",
        hero.mana.per_break
    );
    let threat_ring = "It shows what you cannot see: up is ahead, and down is behind.\n\n\
        A thick arc is a bullet that will hit: step aside. With an arrow that points up it is low: jump. \
        With one that points down it comes from above. A warning sign is an enemy that is winding up.\n\n\
        Nothing hurts you that has not been shown.";

    let mut entries = vec![
        ability("Jump", "{jump}", &jump, prompts),
        ability("Dash", "{dash}", &dash, prompts),
        ability("Flow", "{fire}", &flow, prompts),
        ability("Aim", "{aim}", &aim, prompts),
        ability("Sword", "{sword}", &sword, prompts).with_model(&hero.sword.prefab),
        ability("Shield", "{shield}", &shield, prompts),
        ability("Graze", "", &graze, prompts),
        ability("Bullets", "", &bullets, prompts),
        ability("Threat ring", "", threat_ring, prompts),
    ];
    for (index, id) in hero.shot_types.iter().enumerate() {
        entries.push(shot_type_entry(view, index, id, prompts));
    }
    entries
}

fn shot_type_entry(view: PlayerView, index: usize, id: &str, prompts: ButtonPrompts) -> Entry {
    let shot_type = &view.content().shot_types[id];
    let status_effect = match shot_type.ailment {
        StatusEffect::Paralysed(seconds) => format!(" It holds an enemy still for {seconds} s."),
        StatusEffect::Slowed { share, seconds } => {
            format!(" It slows an enemy to {:.0}% for {seconds} s.", share * 100.0)
        }
        StatusEffect::Burning { damage, seconds } => {
            format!(" It burns an enemy for {damage} a second, for {seconds} s.")
        }
        StatusEffect::Unharmed => String::new(),
    };
    let mana = shot_type.cost(view.weapon());
    let cost =
        if mana > 0.0 { format!("A shot costs {mana:.1} mana.") } else { "It costs no mana.".to_owned() };
    let key = if prompts.is_using_gamepad || index >= SHOT_KEY_COUNT {
        "{next_shot}".to_owned()
    } else {
        format!("{{shot{}}}", index + 1)
    };
    let detail = format!(
        "{key} chooses it. It deals {:.0}% of the weapon's damage.{status_effect}\n\n{cost}",
        shot_type.damage * 100.0
    );
    ability(&format!("{} shot", shot_type.title), &key, &detail, prompts)
}

/// `key` and `detail` name controls in braces.
fn ability(title: &str, key: &str, detail: &str, prompts: ButtonPrompts) -> Entry {
    Entry::new(title, prompts.fill(key), with_keys(prompts, detail))
}
