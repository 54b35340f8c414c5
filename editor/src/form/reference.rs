//! Writes the data reference from the types of content, and holds `docs/reference.md` to it.

use super::{
    Rule,
    parts::{item_for, variants_of},
};
use ashroot_sim::{augment::REGISTRY, content::KINDS};
use fyrox::core::reflect::prelude::*;
use std::{collections::BTreeSet, fs, path::Path};

const HEAD: &str = "# Data reference

Every field of the RON files in `data/`. [Content](content.md) explains how they work together. Lengths are metres, times seconds
and angles degrees. Bounds hold for every number inside a field, and for both ends of a range. Some fields may be left out; `ashroot check` names any that may not.

This page is generated from the types in `game/sim/src/`: after changing one, run `ASHROOT_UPDATE=1 scripts/test reference`.
";

/// A section for each type, in the order that they are met.
#[derive(Default)]
struct Reference {
    known: BTreeSet<&'static str>,
    sections: Vec<String>,
}

impl Reference {
    /// How a value's type is written in a table. A record or an enum gets its section.
    fn type_of(&mut self, value: &dyn Reflect) -> String {
        if let Some(item) = item_for(value) {
            return format!("list of {}", self.type_of(&*item));
        }
        let name = value.type_name().rsplit("::").next().unwrap_or_default();
        match name {
            "f32" => return "number".to_owned(),
            "u8" | "u32" | "i32" => return "whole number".to_owned(),
            "bool" => return "`true` or `false`".to_owned(),
            "String" => return "text".to_owned(),
            _ => {}
        }
        if self.known.insert(value.type_name()) {
            let place = self.sections.len();
            self.sections.push(String::new());
            let (first, rows) = match variants_of(value) {
                Some((variants, ..)) => {
                    let all = variants.names.iter().filter_map(|name| (variants.make)(name));
                    ("Variant", all.map(|variant| self.variant(&*variant)).collect())
                }
                None => ("Field", self.fields(value, "")),
            };
            let about = prose(value.doc());
            self.sections[place] = format!(
                "## {name}\n\n{about}\n\n| {first} | Type | Allowed | Meaning |\n|---|---|---|---|\n{rows}"
            );
        }
        format!("[{name}](#{})", name.to_lowercase())
    }

    fn variant(&mut self, variant: &dyn Reflect) -> String {
        let (name, doc) = variants_of(variant).map(|(_, name, doc)| (name, prose(doc))).unwrap_or_default();
        let mut single = None;
        variant.fields_ref(&mut |fields| {
            single = fields.iter().find(|field| field.name.ends_with("@0")).map(|field| self.cells(field));
        });
        match single {
            Some(cells) => format!("| `{name}(\u{2026})` | {cells} | {doc} |\n"),
            None => format!("| `{name}` | | | {doc} |\n{}", self.fields(variant, "\u{21b3} ")),
        }
    }

    fn fields(&mut self, value: &dyn Reflect, lead: &str) -> String {
        let mut rows = String::new();
        value.fields_ref(&mut |fields| {
            for field in fields {
                let name = field.name.rsplit('@').next().unwrap_or_default();
                rows += &format!("| {lead}`{name}` | {} | {} |\n", self.cells(field), prose(field.doc));
            }
        });
        rows
    }

    /// A field's type, and what is allowed.
    fn cells(&mut self, field: &FieldRef) -> String {
        let rule = Rule::default().within(field);
        let allowed = match rule.folder.as_str() {
            "" => rule.range().unwrap_or_default(),
            ashroot_sim::content::STATS => "A [stat](#stats)".to_owned(),
            folder => format!("A stem in `{folder}/`"),
        };
        format!("{} | {allowed}", self.type_of(field.value.field_value_as_reflect()))
    }
}

/// A doc comment in one line that fits a table.
fn prose(doc: &str) -> String {
    doc.split_whitespace().collect::<Vec<_>>().join(" ").replace('|', "\\|")
}

fn page() -> String {
    let mut reference = Reference::default();
    let kinds = KINDS.iter().map(|kind| {
        let blank = kind.blank();
        format!("| `{}/` | {} | {} |\n", kind.folder, reference.type_of(&*blank), prose(blank.doc()))
    });
    let kinds: String = kinds.collect();
    let stats: String =
        REGISTRY.iter().map(|it| format!("| `{}` | {} | {} |\n", it.id, it.label, it.unit.trim())).collect();
    format!(
        "{HEAD}\n| Folder | Each file is | Which is |\n|---|---|---|\n{kinds}\n{}\n## Stats\n\n\
         [Builds](builds.md#augments) has their meanings and clamps.\n\n| Id | Label | Unit |\n|---|---|---|\n{stats}",
        reference.sections.join("\n")
    )
}

#[test]
fn the_data_reference_is_that_of_the_types() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/reference.md");
    if std::env::var_os("ASHROOT_UPDATE").is_some() {
        fs::write(&file, page()).unwrap();
    }
    let is_current = fs::read_to_string(file).is_ok_and(|text| text.replace("\r\n", "\n") == page());
    assert!(is_current, "docs/reference.md is out of date: run ASHROOT_UPDATE=1 scripts/test reference");
}
