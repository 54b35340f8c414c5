//! Turns a pattern into a [`Program`], and finds the errors in its formulas and names on the way.

use super::{
    definition::Pattern,
    formula_text::{FormulaCount, FormulaSpan, FormulaText},
    group::{BulletGroup, Stage},
    program::*,
    relative::DirectionBase,
};
use crate::{
    spelling::suggestion,
    validator::{FieldError, REVERSED_RANGE, number_error},
};
use ashroot_core::formula::Formula;
use fyrox_core::reflect::Reflect;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{collections::BTreeMap, ops::Range};

/// The bounds of a field that declares none, such as an angle.
const WIDEST_BOUNDS: (f64, f64) = (-1e9, 1e9);
/// A formula of this length takes about as long as an instruction.
const CHARACTERS_PER_INSTRUCTION: u32 = 16;

/// Compiles one of a program's sources.
struct Compiler<'a> {
    program: &'a mut Program,
    pattern: &'a Pattern,
    /// The index that the pattern's first part has among the program's parts.
    first_part: usize,
    /// The stages of bullets, which are compiled after the list that fires them.
    deferred: Vec<Deferred<'a>>,
    /// The variables in scope.
    names: Vec<String>,
    errors: Vec<FieldError>,
}

struct Deferred<'a> {
    owner: Owner,
    stages: &'a [Stage],
    path: String,
    names: Vec<String>,
}

/// What fires a bullet: the index of a group, or that of a `Shoot` instruction.
enum Owner {
    Group(usize),
    Shoot(usize),
}

impl Program {
    /// Compiles a pattern with all those that it fires. A formula with an error counts as 0, and a missing part or
    /// pattern is passed over; content that has been validated has neither.
    pub fn new(id: &str, patterns: &BTreeMap<String, Pattern>) -> Self {
        let mut sources: Vec<(String, Pattern)> = Vec::new();
        let mut wanted = vec![id];
        while let Some(id) = wanted.pop() {
            if let Some(pattern) = patterns.get(id).filter(|_| sources.iter().all(|(known, _)| known != id)) {
                sources.push((id.to_owned(), pattern.clone()));
                wanted.extend(pattern.fired_patterns());
            }
        }
        Self::compile(sources).0
    }

    /// Also returns the errors in the sources.
    pub(super) fn compile(sources: Vec<(String, Pattern)>) -> (Self, Vec<FieldError>) {
        let mut program = Self { sources: sources.clone(), ..Self::default() };
        let mut errors = Vec::new();
        for (_, pattern) in &sources {
            let first_part = program.parts.len();
            let compiler = Compiler {
                program: &mut program,
                pattern,
                first_part,
                deferred: Vec::new(),
                names: VARIABLES.map(String::from).into(),
                errors,
            };
            errors = compiler.compile();
        }
        (program, errors)
    }
}

impl Serialize for Program {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sources.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Program {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(|sources| Self::compile(sources).0)
    }
}

impl<'a> Compiler<'a> {
    fn compile(mut self) -> Vec<FieldError> {
        let pattern = self.pattern;
        let groups = self.groups(&pattern.groups, "groups");
        let stages = (!pattern.stages.is_empty()).then(|| self.list(&pattern.stages, "stages"));
        self.program.patterns.push(CompiledPattern { groups, stages, bullet: pattern.bullet.clone() });
        for (index, part) in pattern.parts.iter().enumerate() {
            self.names.extend_from_slice(&part.parameters);
            let address = self.list(&part.stages, &format!("parts[{index}].stages"));
            self.program.parts.push(address);
            self.names.truncate(VARIABLES.len());
        }
        while let Some(Deferred { owner, stages, path, names }) = self.deferred.pop() {
            self.names = names;
            let address = Some(self.list(stages, &path));
            match owner {
                Owner::Group(index) => self.program.groups[index].stages = address,
                Owner::Shoot(index) => {
                    if let Instruction::Shoot(shoot) = &mut self.program.instructions[index] {
                        shoot.stages = address;
                    }
                }
            }
        }
        self.errors
    }

    fn next_address(&self) -> Address {
        self.program.instructions.len() as Address
    }

    fn emit(&mut self, instruction: Instruction) {
        self.program.instructions.push(instruction);
    }

    /// Compiles stages that end in a `Return`, and gives their address.
    fn list(&mut self, stages: &'a [Stage], path: &str) -> Address {
        let address = self.next_address();
        self.stages(stages, path);
        self.emit(Instruction::Return);
        address
    }

    fn stages(&mut self, stages: &'a [Stage], path: &str) {
        for (index, stage) in stages.iter().enumerate() {
            self.stage(stage, &format!("{path}[{index}]"));
        }
    }

    fn stage(&mut self, stage: &'a Stage, path: &str) {
        let inner = |field: &str| format!("{path}.{}{field}", stage.as_ref());
        let instruction = match stage {
            Stage::Wait(seconds) => Instruction::Wait(self.number(stage, seconds, path)),
            Stage::Land => Instruction::Land,
            Stage::Speed { to, from, seconds } => {
                let change = Change::Speed { to: self.number(stage, to, path), from: *from };
                self.change(change, stage, seconds, path)
            }
            Stage::Aim(seconds) => {
                let zero = Number { formula: Formula::Number(0.0), min: 0.0, max: 0.0, cost: 0 };
                let direction = Direction { from: DirectionBase::Player, angle: zero.clone(), pitch: zero };
                self.change(Change::Turn(direction), stage, seconds, path)
            }
            Stage::Turn { from, angle, pitch, seconds } => {
                let change = Change::Turn(self.direction(stage, *from, [angle, pitch], path));
                self.change(change, stage, seconds, path)
            }
            Stage::Curve { rate, seconds } => {
                let change = Change::Curve(self.number(stage, rate, path));
                self.change(change, stage, seconds, path)
            }
            Stage::Drift { axis, to, from, seconds } => {
                let change = Change::Drift { axis: *axis, to: self.number(stage, to, path), from: *from };
                self.change(change, stage, seconds, path)
            }
            Stage::Gravity(gravity) => Instruction::Gravity(self.number(stage, gravity, path)),
            Stage::Fire(groups) => Instruction::Fire(self.groups(groups, &inner(""))),
            Stage::FirePattern(id) => {
                let Some(index) = self.program.sources.iter().position(|(known, _)| known == id) else {
                    return;
                };
                Instruction::FirePattern(index as u32)
            }
            Stage::Shoot { from, angle, pitch, speed, speed_from, class, stages } => {
                self.defer(Owner::Shoot(self.program.instructions.len()), stages, inner(".stages"));
                Instruction::Shoot(Box::new(Shoot {
                    direction: self.direction(stage, *from, [angle, pitch], path),
                    speed: self.number(stage, speed, path),
                    speed_from: *speed_from,
                    class: *class,
                    bullet: self.pattern.bullet.clone(),
                    stages: None,
                }))
            }
            Stage::Repeat { times, stages } => {
                let times = self.number(stage, times, path);
                return self.repeat(times, stages, &inner(".stages"));
            }
            Stage::Do { part, with } => return self.call(part, with, &inner("")),
            Stage::Meanwhile(stages) => return self.fork(stages, &inner("")),
            Stage::Vanish => Instruction::Vanish,
        };
        self.emit(instruction);
    }

    fn change(&mut self, change: Change, stage: &Stage, seconds: &FormulaText, path: &str) -> Instruction {
        Instruction::Change { change, seconds: self.number(stage, seconds, path), waits: true }
    }

    fn direction(
        &mut self,
        stage: &Stage,
        from: DirectionBase,
        [angle, pitch]: [&FormulaText; 2],
        path: &str,
    ) -> Direction {
        Direction { from, angle: self.number(stage, angle, path), pitch: self.number(stage, pitch, path) }
    }

    fn repeat(&mut self, times: Number, stages: &'a [Stage], path: &str) {
        let begin = self.next_address();
        self.emit(Instruction::Return);
        // No formula can name the second local, which is the number of rounds.
        self.names.extend(["round".to_owned(), String::new()]);
        self.stages(stages, path);
        self.names.truncate(self.names.len() - 2);
        self.emit(Instruction::EndLoop { first: begin + 1 });
        self.program.instructions[begin as usize] =
            Instruction::BeginLoop { times, after: self.next_address() };
    }

    fn fork(&mut self, stages: &'a [Stage], path: &str) {
        let begin = self.next_address() as usize;
        // One change of motion needs no thread of its own.
        if let [
            Stage::Speed { .. }
            | Stage::Aim(_)
            | Stage::Turn { .. }
            | Stage::Curve { .. }
            | Stage::Drift { .. },
        ] = stages
        {
            self.stages(stages, path);
            if let Instruction::Change { waits, .. } = &mut self.program.instructions[begin] {
                *waits = false;
            }
            return;
        }
        self.emit(Instruction::Return);
        self.list(stages, path);
        self.program.instructions[begin] = Instruction::Fork { after: self.next_address() };
    }

    fn call(&mut self, name: &str, arguments: &[FormulaText], path: &str) {
        let parts = &self.pattern.parts;
        let Some(index) = parts.iter().position(|part| part.name == name) else {
            let hint = suggestion(name, parts.iter().map(|part| part.name.as_str()));
            return self.error(format!("{path}.part"), format!("this pattern has no part \"{name}\"{hint}"));
        };
        let wanted = parts[index].parameters.len();
        if arguments.len() != wanted {
            let message = format!(
                "the part \"{name}\" needs one value for each of its parameters, so {wanted} and not {}",
                arguments.len()
            );
            return self.error(format!("{path}.with"), message);
        }
        let arguments = arguments.iter().enumerate();
        let arguments = arguments
            .map(|(index, text)| self.parse(text, WIDEST_BOUNDS, || format!("{path}.with[{index}]")))
            .collect();
        self.emit(Instruction::Call { part: (self.first_part + index) as u32, arguments });
    }

    fn defer(&mut self, owner: Owner, stages: &'a [Stage], path: String) {
        if !stages.is_empty() {
            self.deferred.push(Deferred { owner, stages, path, names: self.names.clone() });
        }
    }

    fn groups(&mut self, groups: &'a [BulletGroup], path: &str) -> Range<u32> {
        let first = self.program.groups.len() as u32;
        for (index, group) in groups.iter().enumerate() {
            let compiled = self.group(group, &format!("{path}[{index}]"));
            self.program.groups.push(compiled);
        }
        first..self.program.groups.len() as u32
    }

    fn group(&mut self, group: &'a BulletGroup, path: &str) -> CompiledGroup {
        self.defer(Owner::Group(self.program.groups.len()), &group.stages, format!("{path}.stages"));
        CompiledGroup {
            formation: group.formation,
            plane: group.plane,
            aim: group.aim,
            muzzle: group.muzzle.clone(),
            class: group.class,
            shot: group.shot,
            lobes: group.lobes,
            height: group.height,
            lift: group.lift,
            delay: self.span(group, &group.delay, path),
            volleys: self.count(group, &group.volleys, path),
            interval: self.span(group, &group.interval, path),
            bullets: self.count(group, &group.bullets, path),
            spread: self.span(group, &group.spread, path),
            speed: self.span(group, &group.speed, path),
            rotation: self.span(group, &group.rotation, path),
            curve: self.span(group, &group.curve, path),
            gap: self.span(group, &group.gap, path),
            size: self.span(group, &group.size, path),
            growth: self.number(group, &group.growth, path),
            angle: self.number(group, &group.angle, path),
            pitch: self.number(group, &group.pitch, path),
            speed_factor: self.number(group, &group.speed_factor, path),
            gravity: self.number(group, &group.gravity, path),
            tiers: group.tiers,
            rise: self.number(group, &group.rise, path),
            radius: self.number(group, &group.radius, path),
            damage: self.number(group, &group.damage, path),
            lifetime: self.number(group, &group.lifetime, path),
            stages: None,
        }
    }

    /// Compiles a field of `owner`, whose own path is `path`.
    fn number(&mut self, owner: &dyn Reflect, field: &FormulaText, path: &str) -> Number {
        let (name, bounds) = name_and_bounds(owner, field);
        self.parse(field, bounds, || format!("{path}.{name}"))
    }

    fn span(&mut self, owner: &dyn Reflect, field: &FormulaSpan, path: &str) -> [Number; 2] {
        self.range([&field.min, &field.max], name_and_bounds(owner, field), path)
    }

    fn count(&mut self, owner: &dyn Reflect, field: &FormulaCount, path: &str) -> [Number; 2] {
        let (name, bounds) = name_and_bounds(owner, field);
        for (end, text) in [("min", &field.min), ("max", &field.max)] {
            if text.number().is_some_and(|number| number.fract().abs() > 0.0) {
                self.error(
                    format!("{path}.{name}.{end}"),
                    format!("{end} must be a whole number, without a point"),
                );
            }
        }
        self.range([&field.min, &field.max], (name, bounds), path)
    }

    fn range(
        &mut self,
        [min, max]: [&FormulaText; 2],
        (name, bounds): (String, (f64, f64)),
        path: &str,
    ) -> [Number; 2] {
        if min.number().zip(max.number()).is_some_and(|(min, max)| min > max) {
            self.error(format!("{path}.{name}"), REVERSED_RANGE.to_owned());
        }
        [("min", min), ("max", max)]
            .map(|(end, text)| self.parse(text, bounds, || format!("{path}.{name}.{end}")))
    }

    fn parse(&mut self, text: &FormulaText, bounds: (f64, f64), path: impl Fn() -> String) -> Number {
        let parsed = match text {
            FormulaText::Number(number) => {
                number_error(*number, Some(bounds)).map_or(Ok(Formula::Number(*number)), Err)
            }
            FormulaText::Text(text) => Formula::parse(text, &self.names),
        };
        let formula = parsed.unwrap_or_else(|message| {
            self.error(path(), message);
            Formula::Number(0.0)
        });
        let cost = if let FormulaText::Text(text) = text {
            text.len() as u32 / CHARACTERS_PER_INSTRUCTION
        } else {
            0
        };
        Number { formula, min: bounds.0 as f32, max: bounds.1 as f32, cost }
    }

    fn error(&mut self, field: String, message: String) {
        self.errors.push(FieldError { field, message });
    }
}

/// The name of the field of `owner` that `field` points to, and the bounds that its attribute declares.
fn name_and_bounds<T>(owner: &dyn Reflect, field: &T) -> (String, (f64, f64)) {
    let mut found = (String::new(), WIDEST_BOUNDS);
    owner.fields_ref(&mut |fields| {
        if let Some(known) = fields.iter().find(|known| std::ptr::addr_eq(known.value, field)) {
            found.0 = crate::validator::field_name(known.name);
            found.1 = known.min_value.zip(known.max_value).unwrap_or(WIDEST_BOUNDS);
        }
    });
    found
}
