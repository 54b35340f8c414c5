//! Which rows of a form are shown: what is folded, and which of a group's many fields are worth a row.

use super::rows::{Row, is_path_within};
use ashroot_content::{BulletGroup, Formation, FormationPlane, Pattern, PatternNode, Stage, augment::Pool};
use fyrox::core::reflect::prelude::*;
use std::collections::BTreeSet;

/// A pattern with more rows than this opens with its inner levels folded.
const MAX_INITIAL_ROWS: usize = 80;

/// The default shows every row. All paths are reflection paths.
#[derive(Default)]
pub struct Outline {
    folded_rows: BTreeSet<String>,
    /// Whether a group of bullets leaves out the rarer fields that it does not use.
    shortens_groups: bool,
    /// The groups of which the user has asked to see every field.
    full_groups: BTreeSet<String>,
    /// A field that has been edited keeps its row, even when it is back at its default.
    edited_fields: BTreeSet<String>,
}

impl Outline {
    /// The outline that a value opens with. `build_rows` gives the value's rows in any outline.
    pub fn initial(value: &dyn Reflect, build_rows: impl Fn(&Self) -> Vec<Row>) -> Self {
        let mut outline = Self { shortens_groups: true, ..Self::default() };
        // The Augments panel has a pool's stats as a table.
        if let Some(pool) = value.as_any_raw().downcast_ref::<Pool>() {
            outline.folded_rows.insert("stats".to_owned());
            outline.folded_rows.extend((0..pool.stats.len()).map(|index| format!("stats[{index}]")));
        }
        let Some(pattern) = value.as_any_raw().downcast_ref::<Pattern>() else { return outline };
        if !pattern.nodes().iter().any(|(_, node)| matches!(node, PatternNode::Stage(Stage::Shoot { .. }))) {
            outline.toggle_fold("bullet");
        }
        let rows = build_rows(&outline);
        let count_down_to = |depth: usize| rows.iter().filter(|row| row.depth <= depth).count();
        if rows.len() > MAX_INITIAL_ROWS {
            let last_depth = (0..).find(|depth| count_down_to(depth + 1) > MAX_INITIAL_ROWS).unwrap_or(0);
            // Below that depth only list items are folded, so that one click opens a whole stage, group or part.
            let is_folded =
                |row: &&Row| row.depth == last_depth || (row.depth > last_depth && row.path.ends_with(']'));
            outline.folded_rows.extend(rows.iter().filter(is_folded).map(|row| row.path.clone()));
        }
        outline
    }

    pub fn is_folded(&self, path: &str) -> bool {
        self.folded_rows.contains(path)
    }

    pub fn toggle_fold(&mut self, path: &str) {
        toggle(&mut self.folded_rows, path);
    }

    pub fn is_full_group(&self, path: &str) -> bool {
        self.full_groups.contains(path)
    }

    pub fn toggle_full_group(&mut self, path: &str) {
        toggle(&mut self.full_groups, path);
    }

    pub fn note_edit(&mut self, path: &str) {
        self.edited_fields.insert(path.to_owned());
    }

    /// The fields of the value at `path` that are shown only on request. Only a group of bullets has any.
    pub fn optional_fields(&self, value: &dyn Reflect, path: &str) -> Vec<String> {
        let mut names = Vec::new();
        if self.shortens_groups
            && let Some(group) = value.as_any_raw().downcast_ref::<BulletGroup>()
        {
            group.fields_ref(&mut |fields| {
                BulletGroup::default().fields_ref(&mut |defaults| {
                    let text = |field: &FieldRef| format!("{:?}", field.value.field_value_as_reflect());
                    for (field, default) in fields.iter().zip(defaults) {
                        if !is_main_field(group, field.name) && text(field) == text(default) {
                            names.push(field.name.to_owned());
                        }
                    }
                });
            });
        }
        names.retain(|name| {
            let field = format!("{path}.{name}");
            !self.edited_fields.iter().any(|edited| is_path_within(edited, &field))
        });
        names
    }
}

/// Whether a field shapes this group so much that it is shown even at its default.
fn is_main_field(group: &BulletGroup, name: &str) -> bool {
    use Formation::*;
    match name {
        "formation" | "volleys" | "bullets" | "speed" | "stages" => true,
        "interval" => group.volleys.max.number() != Some(1.0),
        "spread" => !matches!(group.formation, Lance | Rain),
        "lobes" => matches!(group.formation, Polygon | Flower),
        "gap" => matches!(group.formation, Wall | Cage),
        "rotation" => matches!(group.formation, Spiral | Helix),
        "size" => matches!(group.formation, Helix | Tunnel | Rain) || group.plane == FormationPlane::Facing,
        "rise" => group.tiers > 1,
        _ => false,
    }
}

fn toggle(paths: &mut BTreeSet<String>, path: &str) {
    if !paths.remove(path) {
        paths.insert(path.to_owned());
    }
}
