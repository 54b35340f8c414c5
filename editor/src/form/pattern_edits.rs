//! Completes an edit of a pattern, so that a new choice or a new list item is valid and does something.

use super::edit::{Change, Edit};
use ashroot_content::{
    Aim, BulletGroup, Formation, FormationPlane, FormulaSpan, FormulaText, Muzzle, Offset, Part, Pattern,
    Stage,
};
use fyrox::core::reflect::prelude::*;

/// The `spread` that a cone, in degrees, and a wall, in metres, start with.
const CONE_SPREAD: f32 = 40.0;
const WALL_WIDTH: f32 = 16.0;
/// The widest `spread` that is kept when a group becomes a cone, or a wall.
const MAX_CONE_SPREAD: f32 = 170.0;
const MAX_WALL_WIDTH: f32 = 60.0;
/// In metres a second each second.
const GRAVITY: f32 = 10.0;

/// Fills in a variant that has just been chosen, whose fields are all zero or empty.
pub fn fill_new_variant(variant: &mut dyn Reflect) {
    let variant = variant.as_any_raw_mut();
    if let Some(stage) = variant.downcast_mut::<Stage>() {
        fill_new_stage(stage);
    } else if let Some(FormationPlane::Tilted(degrees)) = variant.downcast_mut() {
        *degrees = 45.0;
    } else if let Some(muzzle) = variant.downcast_mut::<Muzzle>() {
        match muzzle {
            Muzzle::Nodes(name) => *name = Muzzle::NODE_PREFIX.to_owned(),
            Muzzle::Orbit { count, radius, rate, .. } => (*count, *radius, *rate) = (3, 2.0, 90.0),
            Muzzle::Path(places) => {
                places.extend([-2.0, 2.0].map(|right| Offset { right, ..Offset::default() }));
            }
            Muzzle::Body => {}
        }
    }
}

/// Changes what has to follow an edit that has just been applied to `pattern`.
pub fn complete_edit(pattern: &mut Pattern, edit: &Edit) {
    let path = edit.path.as_str();
    let (owner, field) = path.rsplit_once('.').unwrap_or(("", path));
    match (&edit.change, field) {
        (Change::SetText(_), "formation") => change_at(pattern, owner, fit_spread_to_formation),
        (Change::SetText(_), "aim") => change_at(pattern, owner, give_gravity_to_lob),
        (Change::SetText(_), "Do@part") => fit_arguments_to_part(pattern, owner),
        (Change::SetText(text), _) if text == "Do" => choose_part(pattern, path),
        (Change::AddItem, "parts") => name_last_part(pattern),
        (Change::AddItem, "parameters") => change_at(pattern, path, name_last_parameter),
        _ => {}
    }
}

fn fill_new_stage(stage: &mut Stage) {
    let half_second = FormulaText::from(0.5);
    match stage {
        Stage::Wait(seconds) | Stage::Aim(seconds) => *seconds = half_second,
        Stage::Speed { to, seconds, .. } => (*to, *seconds) = (12.0.into(), half_second),
        Stage::Turn { angle, seconds, .. } => (*angle, *seconds) = (45.0.into(), half_second),
        Stage::Curve { rate, seconds } => (*rate, *seconds) = (60.0.into(), 1.0.into()),
        Stage::Drift { to, seconds, .. } => (*to, *seconds) = (3.0.into(), half_second),
        Stage::Gravity(gravity) => *gravity = GRAVITY.into(),
        Stage::Fire(groups) => groups.push(BulletGroup::default()),
        Stage::Shoot { speed, .. } => *speed = 7.0.into(),
        Stage::Repeat { times, .. } => *times = 3.0.into(),
        Stage::Land | Stage::FirePattern(_) | Stage::Do { .. } | Stage::Meanwhile(_) | Stage::Vanish => {}
    }
}

fn fit_spread_to_formation(group: &mut BulletGroup) {
    let is_wider_than = |limit: f32| group.spread.max.number().is_some_and(|spread| spread > limit);
    let is_all_gap =
        group.gap.max.number().zip(group.spread.min.number()).is_some_and(|(gap, min)| gap >= min);
    match group.formation {
        Formation::Cone if is_wider_than(MAX_CONE_SPREAD) => group.spread = FormulaSpan::exactly(CONE_SPREAD),
        Formation::Wall if is_wider_than(MAX_WALL_WIDTH) || is_all_gap => {
            group.spread = FormulaSpan::exactly(WALL_WIDTH);
            if group.gap.max.number().is_some_and(|gap| gap >= WALL_WIDTH) {
                group.gap = BulletGroup::default().gap;
            }
        }
        _ => {}
    }
}

fn give_gravity_to_lob(group: &mut BulletGroup) {
    if group.aim == Aim::Lob && group.gravity.number().is_some_and(|gravity| gravity <= 0.0) {
        group.gravity = GRAVITY.into();
    }
}

/// Points a new `Do` at the last part, or at a new one if there is none or the `Do` is in that part.
fn choose_part(pattern: &mut Pattern, stage_path: &str) {
    let mut is_stage = false;
    change_at(pattern, stage_path, |_: &mut Stage| is_stage = true);
    if !is_stage {
        return;
    }
    let last = pattern.parts.len().checked_sub(1);
    if last.is_none_or(|last| stage_path.starts_with(&format!("parts[{last}]"))) {
        pattern.parts.push(Part { stages: vec![Stage::default()], ..Part::default() });
        name_last_part(pattern);
    }
    let name = pattern.parts.last().map(|part| part.name.clone()).unwrap_or_default();
    change_at(pattern, &format!("{stage_path}.Do@part"), |part: &mut String| part.clone_from(&name));
    fit_arguments_to_part(pattern, stage_path);
}

fn fit_arguments_to_part(pattern: &mut Pattern, stage_path: &str) {
    let parts = pattern.parts.clone();
    change_at(pattern, stage_path, |stage: &mut Stage| {
        if let Stage::Do { part, with } = stage
            && let Some(part) = parts.iter().find(|known| known.name == *part)
        {
            with.resize(part.parameters.len(), 1.0.into());
        }
    });
}

fn name_last_part(pattern: &mut Pattern) {
    let name = unused_name("part", |name| pattern.parts.iter().any(|part| part.name == name));
    if let Some(last) = pattern.parts.last_mut() {
        last.name = name;
    }
}

fn name_last_parameter(parameters: &mut Vec<String>) {
    parameters.pop();
    parameters.push(unused_name("value", |name| parameters.iter().any(|known| known == name)));
}

fn unused_name(prefix: &str, is_used: impl Fn(&str) -> bool) -> String {
    (1..).map(|number| format!("{prefix}_{number}")).find(|name| !is_used(name)).unwrap_or_default()
}

/// Changes the value at a reflection path, if it is a `T`.
fn change_at<T: 'static>(pattern: &mut dyn Reflect, path: &str, mut change: impl FnMut(&mut T)) {
    pattern.resolve_path_mut(path, &mut |found| {
        if let Some(value) = found.ok().and_then(|value| value.as_any_raw_mut().downcast_mut()) {
            change(value);
        }
    });
}
