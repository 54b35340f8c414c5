//! A button for each kind of node.

use crate::{
    form::{Rule, conform},
    widgets::{self, Widget},
};
use ashroot_sim::{
    behavior::Behavior,
    content::{KnownIds, parse},
};
use fyrox::gui::{BuildContext, message::UiMessage};
use strum::{EnumMessage, VariantNames};

/// What new nodes start as. A kind that is not here starts with the least that its fields allow.
const SAMPLES: &str = "[
    Repeat(times: (min: 2, max: 3), children: []), Cooldown(seconds: (min: 4, max: 6), children: []),
    PlayerWithin(8), PlayerBeyond(12), HealthBelow(0.5), Approach(within: 8, seconds: (min: 4, max: 6)),
    KeepDistance(metres: (min: 10, max: 15), seconds: (min: 1.5, max: 2.5)),
    Wander((min: 1, max: 2)), Strafe((min: 1, max: 2)), Wait((min: 0.5, max: 1)), Chase((min: 1, max: 2)),
    Shield(health: 20, seconds: 6), Regenerate(share: 0.1, seconds: 3), HealAlly(5),
]";

pub struct Palette {
    pub buttons: Vec<Widget>,
}

impl Palette {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let button = |name: &&str| {
            let about = name.parse::<Behavior>().ok().and_then(|node| node.get_documentation());
            let tip = format!("{}\nGoes into the selected node, or after it.", about.unwrap_or_default());
            widgets::button(ctx, &format!("+{name}"), &tip)
        };
        Self { buttons: Behavior::VARIANTS.iter().map(button).collect() }
    }

    /// A new node of the kind that a message clicks.
    pub fn clicked(&self, message: &UiMessage, names: &KnownIds) -> Option<Behavior> {
        let index = self.buttons.iter().position(|&button| widgets::clicked(message, button))?;
        sample(Behavior::VARIANTS[index], names)
    }
}

fn sample(name: &str, names: &KnownIds) -> Option<Behavior> {
    let samples: Vec<Behavior> = parse("samples", SAMPLES).ok()?;
    let mut node = samples.into_iter().find(|node| node.as_ref() == name).or(name.parse().ok())?;
    conform(&mut node, &Rule::default(), names);
    Some(node)
}
