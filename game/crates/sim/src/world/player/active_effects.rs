//! All the effects that a player has, gathered from their hero, augments and gear, and what those remember.

use ashroot_content::{
    Bonus, Condition, Content, Effects, Modifier, Reaction, ReactionTrigger, augment::Attributes,
};
use ashroot_core::time::Ticks;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// It follows from the content and from what the player holds, so it is not saved.
#[derive(Debug, Default)]
pub struct ActiveEffects {
    /// The attributes of the hero and the weapon alone.
    pub base: Attributes,
    /// The amount of each stat from all sources, within its bounds.
    pub stats: BTreeMap<String, f32>,
    pub modifiers: Vec<Modifier>,
    /// The reactions of each file that has any, with its path, such as `relics/draupnir`.
    pub reactions: Vec<(String, Vec<Reaction>)>,
    /// Whether the attributes can change from one tick to the next.
    pub(super) is_changeable: bool,
    /// The events that some condition looks back on.
    pub(crate) remembered_events: Vec<ReactionTrigger>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct EffectMemory {
    /// For each file that has reactions, by its path, the state of each of them.
    pub reactions: BTreeMap<String, Vec<ReactionState>>,
    /// The time since each of the remembered events last happened.
    pub time_since: Vec<(ReactionTrigger, Ticks)>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ReactionState {
    /// The tick at which its cooldown ends.
    pub ready_at: Ticks,
    /// How many events it has counted towards its `every`.
    pub count: u32,
}

impl ActiveEffects {
    /// `amounts` are all the amounts of stats, and `files` the other sources of effects, by their paths. The bonuses of
    /// those are among the amounts already.
    pub(super) fn gather(
        base: Attributes,
        amounts: &[Bonus],
        files: Vec<(String, Effects)>,
        content: &Content,
    ) -> Self {
        let mut totals = BTreeMap::<&str, f32>::new();
        for Bonus { stat, amount } in amounts {
            *totals.entry(stat).or_default() += amount;
        }
        let mut active = Self { base, ..Self::default() };
        for Bonus { stat: id, amount } in amounts {
            let Some(stat) = content.stats.get(id) else { continue };
            let total = totals[id.as_str()];
            let share_within_bounds = if total == 0.0 { 1.0 } else { stat.bounded(total) / total };
            active.modifiers.extend(stat.modifiers_at(amount * share_within_bounds));
        }
        for (path, effects) in files {
            active.modifiers.extend_from_slice(effects.modifiers);
            active.reactions.push((path, effects.reactions.to_vec()));
        }
        for (id, total) in totals {
            let Some(stat) = content.stats.get(id) else { continue };
            let amount = stat.bounded(total);
            if amount != 0.0 {
                active.stats.insert(id.to_owned(), amount);
                active.reactions.push((format!("stats/{id}"), stat.reactions_at(amount).collect()));
            }
        }
        active.reactions.retain(|(_, reactions)| !reactions.is_empty());
        active.is_changeable = !active.modifiers.iter().all(Modifier::is_constant);
        active.remembered_events = active.events_in_conditions();
        active
    }

    fn events_in_conditions(&self) -> Vec<ReactionTrigger> {
        let of_reactions =
            self.reactions.iter().flat_map(|(_, reactions)| reactions).flat_map(|reaction| &reaction.when);
        let conditions = self.modifiers.iter().flat_map(|modifier| &modifier.when).chain(of_reactions);
        conditions.filter_map(Condition::event).cloned().collect()
    }
}

impl EffectMemory {
    pub fn note(&mut self, event: &ReactionTrigger) {
        self.time_since.retain(|(known, _)| known != event);
        self.time_since.push((event.clone(), Ticks(0)));
    }

    pub fn has_happened_within(&self, event: &ReactionTrigger, seconds: f32) -> bool {
        self.time_since.iter().any(|(known, time)| known == event && time.seconds() <= seconds)
    }

    /// The state of one reaction of a file.
    pub fn reaction(&mut self, path: &str, index: usize) -> &mut ReactionState {
        let states = self.reactions.entry(path.to_owned()).or_default();
        states.resize(states.len().max(index + 1), ReactionState::default());
        &mut states[index]
    }
}
