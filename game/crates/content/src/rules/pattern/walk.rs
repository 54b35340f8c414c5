//! Visits all the groups and stages of a pattern, however deeply they are nested.

use super::{
    definition::Pattern,
    group::{BulletGroup, Stage},
};

/// A group or a stage of a pattern.
#[derive(Clone, Copy)]
pub enum PatternNode<'a> {
    Group(&'a BulletGroup),
    Stage(&'a Stage),
}

type Found<'a> = Vec<(String, PatternNode<'a>)>;

impl Pattern {
    /// Each group and stage with its path, such as `groups[0].stages[1]`. One comes before those inside it.
    pub fn nodes(&self) -> Vec<(String, PatternNode<'_>)> {
        let mut found = Vec::new();
        add_groups(&self.groups, "groups", &mut found);
        add_stages(&self.stages, "stages", &mut found);
        for (index, part) in self.parts.iter().enumerate() {
            add_stages(&part.stages, &format!("parts[{index}].stages"), &mut found);
        }
        found
    }

    /// The ids that its `FirePattern` stages name.
    pub fn fired_patterns(&self) -> impl Iterator<Item = &str> {
        self.nodes().into_iter().filter_map(|(_, node)| match node {
            PatternNode::Stage(Stage::FirePattern(id)) => Some(id.as_str()),
            _ => None,
        })
    }

    /// Changes each group, after those inside it.
    pub fn for_each_group_mut(&mut self, change: &mut impl FnMut(&mut BulletGroup)) {
        change_groups(&mut self.groups, change);
        change_groups_of_stages(&mut self.stages, change);
        for part in &mut self.parts {
            change_groups_of_stages(&mut part.stages, change);
        }
    }
}

fn add_groups<'a>(groups: &'a [BulletGroup], path: &str, found: &mut Found<'a>) {
    for (index, group) in groups.iter().enumerate() {
        found.push((format!("{path}[{index}]"), PatternNode::Group(group)));
        add_stages(&group.stages, &format!("{path}[{index}].stages"), found);
    }
}

fn add_stages<'a>(stages: &'a [Stage], path: &str, found: &mut Found<'a>) {
    for (index, stage) in stages.iter().enumerate() {
        found.push((format!("{path}[{index}]"), PatternNode::Stage(stage)));
        let path = format!("{path}[{index}].{}", stage.as_ref());
        match stage {
            Stage::Fire(groups) => add_groups(groups, &path, found),
            Stage::Meanwhile(stages) => add_stages(stages, &path, found),
            Stage::Shoot { stages, .. } | Stage::Repeat { stages, .. } => {
                add_stages(stages, &format!("{path}.stages"), found)
            }
            _ => {}
        }
    }
}

fn change_groups(groups: &mut [BulletGroup], change: &mut impl FnMut(&mut BulletGroup)) {
    for group in groups {
        change_groups_of_stages(&mut group.stages, change);
        change(group);
    }
}

fn change_groups_of_stages(stages: &mut [Stage], change: &mut impl FnMut(&mut BulletGroup)) {
    for stage in stages {
        match stage {
            Stage::Fire(groups) => change_groups(groups, change),
            Stage::Meanwhile(stages) | Stage::Shoot { stages, .. } | Stage::Repeat { stages, .. } => {
                change_groups_of_stages(stages, change)
            }
            _ => {}
        }
    }
}
