//! How hard a room's fight may be, by its place in the run.

use crate::dungeon::plan::FloorPlan;
use ashroot_content::Choice;

/// A wave has this many enemies whatever they cost, and a first fight has no more.
pub(super) const MIN_ENEMIES: usize = 2;
/// On the first floor, a room that has fewer fights than this before it is early.
const EARLY_FIGHTS: u32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// What the enemies of one wave may cost together.
    pub per_wave: f32,
    /// Whether it can be the first fight of a run.
    pub is_first_fight: bool,
    /// Whether it is so near the start that it has one wave, no elites, and none of the enemies that its scene names.
    pub is_early: bool,
    /// What multiplies the damage that the player takes.
    pub damage_factor: f32,
}

impl Budget {
    /// For a room that is tried by itself.
    pub const UNLIMITED: Self =
        Self { per_wave: f32::INFINITY, is_first_fight: false, is_early: false, damage_factor: 1.0 };

    pub fn new(plan: &FloorPlan, fights_before: u32) -> Self {
        let ramp = &plan.mode.ramp;
        let is_first_floor = ramp.enabled && plan.depth.0 == 0;
        Self {
            per_wave: ramp.wave_budget(plan.depth, fights_before) * plan.difficulty.budget,
            is_first_fight: is_first_floor && fights_before == 0,
            is_early: is_first_floor && fights_before < EARLY_FIGHTS,
            damage_factor: ramp.damage_factor(plan.depth, fights_before),
        }
    }
}

pub(super) fn cost_of(plan: &FloorPlan, kind: &str) -> f32 {
    // While content is being validated, an enemy that has errors of its own is missing from its table.
    plan.content.enemies.get(kind).map_or(0.0, |enemy| enemy.cost)
}

/// The cost of the cheapest kind that the realm draws.
pub(super) fn lowest_cost(plan: &FloorPlan) -> f32 {
    let drawn = plan.realm.enemies.iter().filter(|choice| choice.weight > 0.0);
    drawn.map(|choice| cost_of(plan, &choice.name)).fold(f32::INFINITY, f32::min)
}

/// The realm's kinds that cost no more than `limit`, or else its cheapest.
pub(super) fn affordable_kinds(plan: &FloorPlan, limit: f32) -> Vec<Choice> {
    let limit = limit.max(lowest_cost(plan));
    plan.realm.enemies.iter().filter(|choice| cost_of(plan, &choice.name) <= limit).cloned().collect()
}
