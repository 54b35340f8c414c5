//! Turns a pattern into a [`Program`], and finds the errors in its formulas and names on the way.

mod groups;
mod numbers;
mod stages;

use super::{definition::Pattern, group::Stage, program::*};
use crate::validator::FieldError;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;

/// Further errors are not collected, so that a file that is full of them is refused quickly.
const MAX_ERRORS: usize = 8;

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

    fn defer(&mut self, owner: Owner, stages: &'a [Stage], path: String) {
        if !stages.is_empty() {
            self.deferred.push(Deferred { owner, stages, path, names: self.names.clone() });
        }
    }

    fn error(&mut self, field: String, message: String) {
        if self.errors.len() < MAX_ERRORS {
            self.errors.push(FieldError { field, message });
        }
    }
}
