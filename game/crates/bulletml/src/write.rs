//! Writes the pattern as a person would: a stage a line, and no field that has its default.

use crate::{
    expression::Expression,
    outline::{Change, Direction, Outline, Part, Speed, Stage},
    parts::own_parameters,
    units::LIFETIME,
};
use ashroot_content::{DirectionBase, SpeedBase};

const INDENT: &str = "    ";
/// BulletML has no wind-up, so each pattern gets this many seconds.
const WIND_UP: f32 = 1.0;

pub fn write(outline: &Outline) -> String {
    let mut fields = vec![
        format!("wind_up: {WIND_UP}"),
        format!("bullet: (speed: {}, lifetime: {LIFETIME})", outline.default_speed),
        format!("stages: {}", stage_list(&outline.stages, &outline.parts)),
    ];
    if !outline.parts.is_empty() {
        let parts: Vec<String> = outline.parts.iter().map(|part| part_text(part, &outline.parts)).collect();
        fields.push(format!("parts: [{}]", on_own_lines(&parts)));
    }
    format!("({})\n", on_own_lines(&fields))
}

fn part_text(part: &Part, parts: &[Part]) -> String {
    let mut fields = vec![format!("name: \"{}\"", part.name)];
    if part.parameter_count > 0 {
        fields.push(format!("parameters: {}", value_list(&own_parameters(part.parameter_count))));
    }
    fields.push(format!("stages: {}", stage_list(&part.stages, parts)));
    format!("({})", on_own_lines(&fields))
}

/// A list of one simple stage stays on its line.
fn stage_list(stages: &[Stage], parts: &[Part]) -> String {
    let texts: Vec<String> = stages.iter().map(|stage| stage_text(stage, parts)).collect();
    match stages {
        [] | [Stage::Do { .. } | Stage::Vanish] => format!("[{}]", texts.concat()),
        _ => format!("[{}]", on_own_lines(&texts)),
    }
}

fn stage_text(stage: &Stage, parts: &[Part]) -> String {
    match stage {
        Stage::Wait(seconds) => format!("Wait({})", value(seconds)),
        Stage::Change { change, seconds, waits: true } => change_text(change, seconds),
        Stage::Change { change, seconds, waits: false } => {
            format!("Meanwhile([{}])", change_text(change, seconds))
        }
        Stage::Shoot { direction, speed, stages } => {
            let mut fields = direction_fields(direction);
            fields.extend(speed_fields(speed, "speed", "speed_from"));
            if !stages.is_empty() {
                fields.push(format!("stages: {}", stage_list(stages, parts)));
            }
            format!("Shoot({})", fields.join(", "))
        }
        Stage::Repeat { times, stages } => {
            format!("Repeat(times: {}, stages: {})", value(times), stage_list(stages, parts))
        }
        Stage::Do { part, with } if with.is_empty() => format!("Do(part: \"{}\")", parts[*part].name),
        Stage::Do { part, with } => {
            format!("Do(part: \"{}\", with: {})", parts[*part].name, value_list(with))
        }
        Stage::Meanwhile(stages) => format!("Meanwhile({})", stage_list(stages, parts)),
        Stage::Vanish => "Vanish".to_owned(),
    }
}

fn change_text(change: &Change, seconds: &Expression) -> String {
    let (name, mut fields) = match change {
        Change::Turn(Direction { from: DirectionBase::Player, angle: Expression::Number(0.0) }) => {
            return format!("Aim({})", value(seconds));
        }
        Change::Turn(direction) => ("Turn", direction_fields(direction)),
        Change::Speed(speed) => ("Speed", speed_fields(speed, "to", "from")),
        Change::Curve(rate) => ("Curve", vec![format!("rate: {}", value(rate))]),
        Change::Drift(axis, speed) => {
            ("Drift", [vec![format!("axis: {}", axis.as_ref())], speed_fields(speed, "to", "from")].concat())
        }
    };
    fields.push(format!("seconds: {}", value(seconds)));
    format!("{name}({})", fields.join(", "))
}

fn direction_fields(Direction { from, angle }: &Direction) -> Vec<String> {
    let from = (*from != DirectionBase::default()).then(|| format!("from: {}", from.as_ref()));
    let angle = (angle.number() != Some(0.0)).then(|| format!("angle: {}", value(angle)));
    from.into_iter().chain(angle).collect()
}

fn speed_fields(speed: &Speed, value_field: &str, base_field: &str) -> Vec<String> {
    let base = (speed.from != SpeedBase::default()).then(|| format!("{base_field}: {}", speed.from.as_ref()));
    std::iter::once(format!("{value_field}: {}", value(&speed.value))).chain(base).collect()
}

fn value(expression: &Expression) -> String {
    if expression.number().is_some() { expression.to_string() } else { format!("\"{expression}\"") }
}

fn value_list(expressions: &[Expression]) -> String {
    format!("[{}]", expressions.iter().map(value).collect::<Vec<_>>().join(", "))
}

/// What goes between two brackets: each item indented on lines of its own, with a comma after it.
fn on_own_lines(items: &[String]) -> String {
    let lines: String = items.iter().map(|item| format!("\n{item},")).collect();
    lines.replace('\n', &format!("\n{INDENT}")) + "\n"
}
