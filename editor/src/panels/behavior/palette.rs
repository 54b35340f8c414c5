//! The menu of the kinds of behavior node, which adds one to the tree.

use crate::{store::Constraints, widgets::SearchMenu};
use ashroot_content::{Behavior, KnownIds, ron_text::parse};
use fyrox::gui::{BuildContext, UserInterface, message::UiMessage};
use strum::{EnumMessage, VariantNames};

/// What new nodes start as. A kind that is not here starts with the smallest values that its fields allow.
const NODE_PRESETS: &str = "[
    Repeat(times: (min: 2, max: 3), children: []), Cooldown(seconds: (min: 4, max: 6), children: []),
    PlayerWithin(8), PlayerBeyond(12), HealthBelow(0.5), Approach(within: 8, seconds: (min: 4, max: 6)),
    KeepDistance(metres: (min: 10, max: 15), seconds: (min: 1.5, max: 2.5)),
    Wander((min: 1, max: 2)), Strafe((min: 1, max: 2)), Wait((min: 0.5, max: 1)), Chase((min: 1, max: 2)),
    Shield(health: 20, seconds: 6), Regenerate(share: 0.1, seconds: 3), HealAlly(5),
    PlayerAbove(1.6), PlayerBelow(1.6), Perch((min: 4, max: 6)), Leap((min: 7, max: 10)), Altitude(3),
]";

pub struct Palette {
    /// It has the variants of `Behavior`, in their order.
    pub menu: SearchMenu,
}

impl Palette {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let doc = |name: &str| name.parse::<Behavior>().ok().and_then(|node| node.get_documentation());
        let choices = Behavior::VARIANTS.iter().map(|name| (*name, doc(name).unwrap_or_default()));
        Self {
            menu: SearchMenu::new(
                ctx,
                "Add node\u{2026}",
                "It goes into the selected node, or after it",
                choices,
            ),
        }
    }

    /// Returns a new node if one has been chosen.
    pub fn on_message(
        &mut self,
        message: &UiMessage,
        ui: &UserInterface,
        known_ids: &KnownIds,
    ) -> Option<Behavior> {
        new_node(Behavior::VARIANTS[self.menu.on_message(message, ui)?], known_ids)
    }
}

fn new_node(variant: &str, known_ids: &KnownIds) -> Option<Behavior> {
    let presets: Vec<Behavior> = parse("presets", NODE_PRESETS).ok()?;
    let preset = presets.into_iter().find(|node| node.as_ref() == variant);
    let mut node = preset.or(variant.parse().ok())?;
    Constraints::default().enforce(&mut node, known_ids);
    Some(node)
}
