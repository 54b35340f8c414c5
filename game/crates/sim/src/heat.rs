//! What the conditions of Heat add up to in one run. This follows from the content and the setup, so it is not saved.

use ashroot_content::{Content, HeatEffect};
use ashroot_core::time::Ticks;
use ashroot_level::dungeon::RunSetup;

/// Each `f32` is a share that is added: 0.25 for a quarter more.
#[derive(Clone, Debug, Default)]
pub(crate) struct HeatRules {
    pub has_extra_phases: bool,
    pub enemy_health: f32,
    pub enemy_damage: f32,
    pub enemy_speed: f32,
    pub pattern_rank: f32,
    pub attackers: u32,
    pub elite_chance: f32,
    pub shield: f32,
    /// A second.
    pub regeneration: f32,
    pub death_patterns: Vec<String>,
    pub death_spawns: Vec<String>,
    pub extra_enemies: u32,
    pub escorts: u32,
    /// The time between two reinforcements, for each rank that sends them.
    pub reinforcements: Vec<Ticks>,
    pub prices: f32,
    pub denies_rest: bool,
}

impl HeatRules {
    pub fn new(content: &Content, setup: &RunSetup) -> Self {
        let conditions = [&content.modes[&setup.mode].heat[..], &setup.heat].concat();
        let mut rules = Self::default();
        for rank in content.heat_ranks(&conditions) {
            match rank.effect {
                HeatEffect::ExtraPhases => rules.has_extra_phases = true,
                HeatEffect::EnemyHealth(percent) => rules.enemy_health += percent / 100.0,
                HeatEffect::EnemyDamage(percent) => rules.enemy_damage += percent / 100.0,
                HeatEffect::EnemySpeed(percent) => rules.enemy_speed += percent / 100.0,
                HeatEffect::PatternRank(rank) => rules.pattern_rank += rank,
                HeatEffect::Attackers => rules.attackers += 1,
                HeatEffect::Elites(percent) => rules.elite_chance += percent / 100.0,
                HeatEffect::Shields(percent) => rules.shield += percent / 100.0,
                HeatEffect::Regeneration(percent) => rules.regeneration += percent / 100.0,
                HeatEffect::DeathPattern(ref id) => rules.death_patterns.push(id.clone()),
                HeatEffect::DeathSpawn(ref id) => rules.death_spawns.push(id.clone()),
                HeatEffect::Crowds => rules.extra_enemies += 1,
                HeatEffect::Escorts => rules.escorts += 1,
                HeatEffect::Reinforcements(seconds) => {
                    rules.reinforcements.push(Ticks::from_seconds(seconds))
                }
                HeatEffect::Prices(percent) => rules.prices += percent / 100.0,
                HeatEffect::NoRest => rules.denies_rest = true,
            }
        }
        rules
    }
}
