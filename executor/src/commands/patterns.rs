//! `ashroot patterns`: proves that each bullet pattern and special attack can be dodged, and that it has to be.

use crate::{
    cli::{GlobalArgs, PatternsArgs},
    error::CommandError,
    load,
    output::{print_line, print_record},
};
use ashroot_bot::proof::{FailureCause, Proof, ProofResult, SpecialAttackNode};
use ashroot_content::Content;
use ashroot_level::dungeon::RunSetup;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use std::{
    fmt,
    sync::atomic::{AtomicU32, Ordering},
};

/// Something to prove.
enum Attack<'a> {
    Pattern(&'a str),
    Special(SpecialAttackNode<'a>),
}

#[derive(Serialize)]
struct AttackRecord<'a> {
    name: String,
    rolls: u32,
    dodged: u32,
    hit_standing: u32,
    hit_circling: u32,
    #[serde(skip)]
    name_width: usize,
    #[serde(skip)]
    result: &'a ProofResult,
}

pub fn run(global: &GlobalArgs, args: &PatternsArgs) -> Result<(), CommandError> {
    let data = load::data(global)?;
    let library = load::library(&data)?;
    let content = &library.content;
    let yard = library.yard();
    let setup = global.setup(global.first_seed(), content)?;
    let attacks = choose_attacks(content, &args.names)?;
    let heroes = Vec::from_iter(
        content.heroes.keys().filter(|id| global.hero.as_ref().is_none_or(|only| only == *id)),
    );
    let proof_of = |attack: &Attack, hero: &String| {
        let setup = RunSetup { hero: Some(hero.clone()), heat: Vec::new(), ..setup.clone() };
        match attack {
            Attack::Pattern(id) => Proof::new(content, yard, &setup, id),
            Attack::Special(node) => Proof::of_special_attack(content, yard, &setup, node),
        }
    };
    // A misspelt name is refused before the slow proofs of the names in front of it.
    for attack in &attacks {
        if matches!(attack, Attack::Pattern(id) if !content.patterns.contains_key(*id)) {
            proof_of(attack, heroes[0])?;
        }
    }

    let progress = ProgressBar::new((attacks.len() * heroes.len()) as u64 * u64::from(args.rolls));
    let mut errors = Vec::new();
    let mut hitting_circlers = 0;
    for attack in &attacks {
        let proofs = heroes.par_iter().map(|hero| proof_of(attack, hero)).collect::<Result<Vec<_>, _>>()?;
        let (hero, result) = test_heroes(&heroes, &proofs, args.rolls, &progress);
        progress.suspend(|| print_record(global.json, &AttackRecord::new(attack, &result)))?;
        if matches!(attack, Attack::Pattern(_)) && result.punishes_circling() {
            hitting_circlers += 1;
        }
        if !result.has_passed() {
            let place = match attack {
                Attack::Pattern(id) => data.display_path(&format!("patterns/{id}.ron")),
                Attack::Special(node) => {
                    let file = data.display_path(&format!("behaviors/{}.ron", node.behavior_id));
                    format!("{file}: {}", node.label)
                }
            };
            errors.push(format!("{place}: {result} (as {hero})"));
        }
    }
    progress.finish_and_clear();
    let checks_all = args.names.is_empty();
    let pattern_count = content.patterns.len();
    let summary = format!("{hitting_circlers} of {pattern_count} patterns hit a player who runs in circles");
    if checks_all && hitting_circlers * 2 < pattern_count {
        errors.push(format!("{}: only {summary}; at least half must", data.display_path("patterns")));
    } else if checks_all && !global.json {
        print_line(format!("{summary}."))?;
    }
    if errors.is_empty() { Ok(()) } else { Err(CommandError::Several(errors)) }
}

/// The result for the first hero who fails, or else for the last. There is at least one hero.
fn test_heroes<'a>(
    heroes: &[&'a String],
    proofs: &[Proof],
    rolls: u32,
    progress: &ProgressBar,
) -> (&'a str, ProofResult) {
    let mut last = ("", ProofResult::default());
    for (hero, proof) in heroes.iter().zip(proofs) {
        last = (hero.as_str(), test_rolls(proof, rolls, progress));
        if !last.1.has_passed() {
            break;
        }
    }
    last
}

/// Tests the rolls up to the first that is too much for the search, since each of those takes seconds. The result is
/// the same in whatever order the threads get to them.
fn test_rolls(proof: &Proof, rolls: u32, progress: &ProgressBar) -> ProofResult {
    let last_roll = AtomicU32::new(u32::MAX);
    let is_wanted = |roll: u32| roll <= last_roll.load(Ordering::Relaxed);
    let test = |roll: u32| {
        let result = is_wanted(roll).then(|| proof.roll(roll));
        progress.inc(1);
        let result = result?;
        if result.failure.as_ref().is_some_and(|failure| failure.cause == FailureCause::TooDense) {
            last_roll.fetch_min(roll, Ordering::Relaxed);
        }
        Some((roll, Box::new(result)))
    };
    let results: Vec<_> = (0..rolls).into_par_iter().filter_map(test).collect();
    results.into_iter().filter(|(roll, _)| is_wanted(*roll)).map(|(_, result)| *result).sum()
}

/// The attacks that some names stand for, or all attacks if there is no name. A behavior's own name or path stands
/// for all its special attacks.
fn choose_attacks<'a>(content: &'a Content, names: &'a [String]) -> Result<Vec<Attack<'a>>, CommandError> {
    let special_attacks = SpecialAttackNode::all(content);
    if names.is_empty() {
        let patterns = content.patterns.keys().map(|id| Attack::Pattern(id));
        return Ok(patterns.chain(special_attacks.into_iter().map(Attack::Special)).collect());
    }
    let mut attacks = Vec::new();
    for name in names {
        let Some((_, wanted)) = name.rsplit_once("behaviors/") else {
            attacks.push(Attack::Pattern(name));
            continue;
        };
        let is_wanted = |node: &&SpecialAttackNode| {
            wanted == node.behavior_id || wanted.rsplit_once(':') == Some((node.behavior_id, &node.label))
        };
        if !special_attacks.iter().any(|node| is_wanted(&node)) {
            let known: Vec<String> = special_attacks.iter().map(SpecialAttackNode::name).collect();
            let known = known.join(", ");
            return Err(CommandError::Usage(format!("{name} names no special attack; there are: {known}")));
        }
        attacks.extend(special_attacks.iter().filter(is_wanted).cloned().map(Attack::Special));
    }
    Ok(attacks)
}

impl<'a> AttackRecord<'a> {
    fn new(attack: &Attack, result: &'a ProofResult) -> Self {
        let ProofResult { rolls, dodged, hit_standing, hit_circling, .. } = *result;
        let (name, name_width) = match attack {
            Attack::Pattern(id) => (id.to_string(), 16),
            Attack::Special(node) => (node.name(), 36),
        };
        Self { name, rolls, dodged, hit_standing, hit_circling, name_width, result }
    }
}

impl fmt::Display for AttackRecord<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:<width$} {}", self.name, self.result, width = self.name_width)
    }
}
