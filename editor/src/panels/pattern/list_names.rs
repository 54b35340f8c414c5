//! Names each list of bullets' stages after its place in the pattern's file, numbered as in the Inspector.

use ashroot_content::{
    BulletGroup, Stage,
    program::{Address, Instruction, Program},
};
use std::{collections::BTreeMap, ops::Range};

/// Walks through a pattern and its program side by side.
struct Namer<'a> {
    program: &'a Program,
    names: BTreeMap<Address, String>,
}

/// Names such as `Ring, group 1`, or `Shoot, stage 2.1` for a stage within a stage. A list that only calls a part has
/// the name of that part, so several lists can have the same name.
pub fn list_names(program: &Program) -> BTreeMap<Address, String> {
    let mut namer = Namer { program, names: BTreeMap::new() };
    let mut part_addresses = program.parts.iter();
    for (index, ((id, pattern), compiled)) in program.sources.iter().zip(&program.patterns).enumerate() {
        // The patterns after the first are those that it fires.
        let file = if index == 0 { String::new() } else { format!("{id} ") };
        namer
            .name_groups(&pattern.groups, compiled.groups.clone(), &|number| format!("{file}group {number}"));
        if let Some(address) = compiled.stages {
            namer.name_fired_lists(&pattern.stages, address, &format!("{file}stage "));
        }
        for (part, &address) in pattern.parts.iter().zip(&mut part_addresses) {
            namer.name_fired_lists(&part.stages, address, &format!("{file}{} ", part.name));
        }
    }
    namer.names
}

impl Namer<'_> {
    /// `place_of` gives the place of a group from its number.
    fn name_groups(
        &mut self,
        groups: &[BulletGroup],
        indices: Range<u32>,
        place_of: &dyn Fn(usize) -> String,
    ) {
        for (number, (group, index)) in (1..).zip(groups.iter().zip(indices)) {
            let address = self.program.groups[index as usize].stages;
            self.name_list(&group.stages, address, group.formation.as_ref(), &place_of(number));
        }
    }

    fn name_list(&mut self, stages: &[Stage], address: Option<Address>, kind: &str, place: &str) {
        let Some(address) = address else { return };
        let name = match stages {
            [Stage::Do { part, .. }] => part.clone(),
            _ => format!("{kind}, {place}"),
        };
        self.names.insert(address, name);
        self.name_fired_lists(stages, address, &format!("{place}."));
    }

    /// Names the lists of the bullets that some stages fire. The instructions that fire are in the same order.
    fn name_fired_lists(&mut self, stages: &[Stage], address: Address, prefix: &str) {
        let instructions = self.program.instructions[address as usize..].iter();
        let firing = instructions.filter(|it| matches!(it, Instruction::Fire(_) | Instruction::Shoot(_)));
        for ((place, stage), instruction) in firing_stages(stages, prefix).into_iter().zip(firing) {
            match (stage, instruction) {
                (Stage::Fire(groups), Instruction::Fire(indices)) => {
                    self.name_groups(groups, indices.clone(), &|number| format!("{place}.{number}"));
                }
                (Stage::Shoot { stages, .. }, Instruction::Shoot(shoot)) => {
                    self.name_list(stages, shoot.stages, "Shoot", &place);
                }
                _ => {}
            }
        }
    }
}

/// Each `Fire` and `Shoot` that the owner of these stages goes through itself, with its place.
fn firing_stages<'a>(stages: &'a [Stage], prefix: &str) -> Vec<(String, &'a Stage)> {
    let mut found = Vec::new();
    for (number, stage) in (1..).zip(stages) {
        match stage {
            Stage::Fire(_) | Stage::Shoot { .. } => found.push((format!("{prefix}{number}"), stage)),
            Stage::Repeat { stages, .. } | Stage::Meanwhile(stages) => {
                found.extend(firing_stages(stages, &format!("{prefix}{number}.")));
            }
            _ => {}
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_content::ron_text::parse;

    #[test]
    fn each_list_of_stages_is_named_after_its_place_or_its_part() {
        let text = r#"(
            wind_up: 1,
            groups: [(), (formation: Fan, stages: [Wait(1), Fire([(stages: [Land])])])],
            stages: [Shoot(speed: 1), Repeat(times: 2, stages: [Shoot(speed: 1, stages: [Vanish])])],
            parts: [(name: "spin", stages: [Wait(1), Shoot(speed: 1, stages: [Do(part: "spin")])])],
        )"#;
        let program = Program::new("a", &[("a".to_owned(), parse("", text).unwrap())].into());
        let names = list_names(&program);
        let first_instruction = |name: &str| {
            let (&address, _) = names.iter().find(|(_, known)| *known == name).expect(name);
            &program.instructions[address as usize]
        };
        assert_eq!(names.len(), 4);
        assert!(matches!(first_instruction("Fan, group 2"), Instruction::Wait(_)));
        assert!(matches!(first_instruction("Ring, group 2.2.1"), Instruction::Land));
        assert!(matches!(first_instruction("Shoot, stage 2.1"), Instruction::Vanish));
        assert!(matches!(first_instruction("spin"), Instruction::Call { .. }));
    }
}
