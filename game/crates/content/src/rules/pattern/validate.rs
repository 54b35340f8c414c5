//! The checks of a pattern. What they cannot foresee, such as a formula that multiplies bullets, is held to the
//! limits of a firing in play.

use super::{
    definition::{Part, Pattern},
    formation::{Aim, Formation, Muzzle},
    group::{BulletGroup, Stage},
    program::{MAX_BULLETS, MAX_CONE_SPREAD, MAX_WALL_WIDTH, Program, VARIABLES},
    walk::PatternNode,
};
use crate::{prelude::*, validator::FieldError};
use ashroot_core::formula::Formula;
use std::collections::{BTreeMap, BTreeSet};

const MAX_GROUPS: usize = 4096;
const MAX_PARTS: usize = 256;
const MAX_PARAMETERS: usize = 16;
const MAX_PARAMETER_LENGTH: usize = 64;
const MAX_PATH_PLACES: usize = 64;

impl Definition for Pattern {
    const FOLDER: &'static str = "patterns";

    fn validate(&self, validator: &mut Validator) {
        let has_something_to_do = !self.groups.is_empty() || !self.stages.is_empty();
        validator.require(has_something_to_do, "groups", "a pattern needs at least one group or one stage");
        // These limits come first, because they keep the compiler quick on any file.
        let nodes = self.nodes();
        let groups = nodes.iter().filter(|(_, node)| matches!(node, PatternNode::Group(_))).count();
        let message =
            format!("this pattern has {groups} groups, and the most allowed is {MAX_GROUPS}; remove some");
        validator.require(groups <= MAX_GROUPS, "groups", message);
        validator.require_at_most(MAX_PARTS, &self.parts, "parts");
        for (index, part) in self.parts.iter().enumerate() {
            check_parameters(&part.parameters, &format!("parts[{index}].parameters"), validator);
        }
        if !validator.is_clean() {
            return;
        }
        let (_, errors) = Program::compile(vec![(validator.file_id.clone(), self.clone())]);
        for FieldError { field, message } in errors {
            validator.error(field, message);
        }
        if !validator.is_clean() {
            return;
        }
        check_bullet_count(&self.groups, "groups", validator);
        for (path, node) in nodes {
            match node {
                PatternNode::Group(group) => check_group(group, &path, validator),
                PatternNode::Stage(Stage::Fire(groups)) => {
                    check_bullet_count(groups, &format!("{path}.Fire"), validator)
                }
                PatternNode::Stage(_) => {}
            }
        }
        check_parts(&self.parts, validator);
    }

    fn validate_among(&self, others: &BTreeMap<String, Self>, validator: &mut Validator) {
        let own_id = validator.file_id.clone();
        let fired_by = |id: &str| others.get(id).into_iter().flat_map(Pattern::fired_patterns).collect();
        // Each pattern is followed only once, however many stages fire it.
        let mut visited = BTreeSet::new();
        for (path, node) in self.nodes() {
            if let PatternNode::Stage(Stage::FirePattern(id)) = node
                && leads_to(id, &own_id, &fired_by, &mut visited)
            {
                let route = if *id == own_id { String::new() } else { format!(" through \"{id}\"") };
                let message = format!("this pattern fires itself{route}, and would never end; fire another");
                validator.error(format!("{path}.FirePattern"), message);
            }
        }
    }
}

/// Counts what is sure from plain numbers. A formula counts as 1.
fn check_bullet_count(groups: &[BulletGroup], path: &str, validator: &mut Validator) {
    let max_bullets_of = |group: &BulletGroup| {
        let muzzles = if let Muzzle::Orbit { count, .. } = group.muzzle { count } else { 1 };
        let [volleys, bullets] =
            [&group.volleys, &group.bullets].map(|range| range.max.number().unwrap_or(1.0));
        volleys as u64 * bullets as u64 * u64::from(group.tiers * muzzles)
    };
    let bullets: u64 = groups.iter().map(max_bullets_of).sum();
    let message = format!(
        "these groups can fire {bullets} bullets, and the most allowed is {MAX_BULLETS}; \
         use fewer volleys, bullets or tiers"
    );
    validator.require(bullets <= MAX_BULLETS.into(), path, message);
}

fn check_group(group: &BulletGroup, path: &str, validator: &mut Validator) {
    let spread_is_at_most = |limit: f32| group.spread.max.number().is_none_or(|spread| spread <= limit);
    if group.formation == Formation::Wall {
        validator.require(
            spread_is_at_most(MAX_WALL_WIDTH),
            format!("{path}.spread"),
            format!(
                "a wall is at most {MAX_WALL_WIDTH} m wide; lower spread.max, which is 360 if it is left out"
            ),
        );
        validator.require(
            group.gap.max.number().zip(group.spread.min.number()).is_none_or(|(gap, width)| gap < width),
            format!("{path}.gap"),
            "the gap can be as wide as the wall; make gap.max less than spread.min",
        );
    }
    validator.require(
        group.formation != Formation::Cone || spread_is_at_most(MAX_CONE_SPREAD),
        format!("{path}.spread"),
        format!("the tip of a cone is at most {MAX_CONE_SPREAD} degrees wide; give a spread such as (min: 30, max: 30)"),
    );
    validator.require(
        group.aim != Aim::Lob || group.gravity.number().is_none_or(|gravity| gravity > 0.0),
        format!("{path}.aim"),
        "a lob needs gravity to come down; give the group a gravity above 0, such as 10",
    );
    let muzzle = format!("{path}.muzzle");
    match &group.muzzle {
        Muzzle::Nodes(name) => {
            let message = format!("the name of a muzzle's node must begin with \"{}\"", Muzzle::NODE_PREFIX);
            validator.require(name.starts_with(Muzzle::NODE_PREFIX), muzzle, message);
        }
        Muzzle::Path(places) => {
            validator.require_at_most(MAX_PATH_PLACES, places, &muzzle);
            validator.require(!places.is_empty(), muzzle, "a path needs at least one place, such as (up: 2)");
        }
        Muzzle::Body | Muzzle::Orbit { .. } => {}
    }
}

fn check_parts(parts: &[Part], validator: &mut Validator) {
    let mut called_at_once = BTreeMap::new();
    for part in parts {
        let mut calls = Vec::new();
        add_calls_before_any_wait(&part.stages, &mut calls);
        called_at_once.insert(part.name.as_str(), calls);
    }
    let calls_of = |name: &str| called_at_once.get(name).cloned().unwrap_or_default();
    for (index, part) in parts.iter().enumerate() {
        let name = &part.name;
        let path = format!("parts[{index}]");
        let is_unique = parts[..index].iter().all(|other| other.name != *name);
        validator.require(
            is_unique,
            format!("{path}.name"),
            format!("two parts are named \"{name}\"; rename one"),
        );
        let mut visited = BTreeSet::new();
        let loops = calls_of(name).iter().any(|called| leads_to(called, name, &calls_of, &mut visited));
        let message = format!(
            "the part \"{name}\" leads back to itself with no time in between, and would never end; \
             add a Wait before the Do"
        );
        validator.require(!loops, format!("{path}.stages"), message);
    }
}

fn check_parameters(parameters: &[String], path: &str, validator: &mut Validator) {
    validator.require_at_most(MAX_PARAMETERS, parameters, path);
    for (index, parameter) in parameters.iter().enumerate().take(MAX_PARAMETERS) {
        let path = format!("{path}[{index}]");
        if !Formula::is_valid_name(parameter) || parameter.chars().count() > MAX_PARAMETER_LENGTH {
            let message = format!(
                "a parameter's name begins with a letter, and has only letters, digits and `_`, \
                 {MAX_PARAMETER_LENGTH} at most"
            );
            validator.error(path, message);
        } else if VARIABLES.contains(&parameter.as_str())
            || parameter == "round"
            || parameters[..index].contains(parameter)
        {
            validator
                .error(path, format!("there is a variable \"{parameter}\" already; choose another name"));
        }
    }
}

/// Adds the parts that some stages are sure to call at once, and says whether the stages may take time or end.
fn add_calls_before_any_wait<'a>(stages: &'a [Stage], calls: &mut Vec<&'a str>) -> bool {
    stages.iter().any(|stage| match stage {
        // The part may take time. If it does not, play holds what follows to its limits.
        Stage::Do { part, .. } => {
            calls.push(part);
            true
        }
        Stage::Repeat { times, stages } => {
            times.number().is_none_or(|times| times >= 1.0 && add_calls_before_any_wait(stages, calls))
        }
        Stage::Meanwhile(stages) => {
            add_calls_before_any_wait(stages, calls);
            false
        }
        Stage::Wait(seconds)
        | Stage::Aim(seconds)
        | Stage::Speed { seconds, .. }
        | Stage::Turn { seconds, .. }
        | Stage::Curve { seconds, .. }
        | Stage::Drift { seconds, .. } => seconds.number() != Some(0.0),
        Stage::Land | Stage::Fire(_) | Stage::FirePattern(_) | Stage::Vanish => true,
        Stage::Gravity(_) | Stage::Shoot { .. } => false,
    })
}

/// Whether `goal` can be reached from `start` by following `next`, through names that are not yet `visited`.
fn leads_to<'a>(
    start: &'a str,
    goal: &str,
    next: &impl Fn(&str) -> Vec<&'a str>,
    visited: &mut BTreeSet<&'a str>,
) -> bool {
    let mut pending = vec![start];
    while let Some(name) = pending.pop() {
        if name == goal {
            return true;
        }
        if visited.insert(name) {
            pending.extend(next(name));
        }
    }
    false
}
