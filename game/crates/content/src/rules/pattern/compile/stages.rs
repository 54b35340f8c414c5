//! Compiles lists of stages into instructions.

use super::{Compiler, MAX_ERRORS, Owner, numbers::WIDEST_BOUNDS};
use crate::{
    rules::pattern::{DirectionBase, FormulaText, Stage, program::*},
    spelling::suggestion,
};
use ashroot_core::formula::Formula;

/// A longer name of a part is not offered as a correction, because it is slow to compare.
const MAX_SUGGESTED_LENGTH: usize = 64;

impl<'a> Compiler<'a> {
    fn next_address(&self) -> Address {
        self.program.instructions.len() as Address
    }

    fn emit(&mut self, instruction: Instruction) {
        self.program.instructions.push(instruction);
    }

    /// Compiles stages that end in a `Return`, and gives their address.
    pub(super) fn list(&mut self, stages: &'a [Stage], path: &str) -> Address {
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
            if self.errors.len() >= MAX_ERRORS {
                return;
            }
            let names = parts.iter().map(|part| part.name.as_str());
            let hint = suggestion(name, names.filter(|name| name.len() <= MAX_SUGGESTED_LENGTH));
            return self.error(format!("{path}.part"), format!("this pattern has no part \"{name}\"{hint}"));
        };
        let wanted = parts[index].parameters.len();
        if arguments.len() != wanted {
            let message = format!(
                "the part \"{name}\" needs one value for each of its parameters [{}], so {wanted} and not {}",
                parts[index].parameters.join(", "),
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
}
