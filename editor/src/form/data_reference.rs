//! Generates `docs/reference.md` from the content types, and tests that the file is up to date.

use super::{
    rows::single_line,
    type_registry::{default_item, variant_info},
};
use crate::store::Constraints;
use ashroot_content::KINDS;
use fyrox::core::reflect::prelude::*;
use std::{collections::BTreeSet, fs, path::Path};

const INTRODUCTION: &str = "# Data reference

This page lists every field of the RON files in `data/`. [Content](content.md) explains how they work together. Lengths are in metres, times in seconds
and angles in degrees. Bounds hold for every number inside a field, and for both ends of a range. A formula is text in double quotes, and a result beyond its field's bounds counts as the nearer bound.
One file refers to another by its id, which is
the file name without its extension. Some fields may be left out; `ashroot check` names any that may not. The headings on this page
are not written in files: a group of fields is just `(field: value, ...)`.

This page is generated from the content types and their doc comments. After changing one, run `ASHROOT_UPDATE=1 scripts/test reference`.
";

/// Collects a section for each struct and enum, in the order that they are first mentioned.
#[derive(Default)]
struct TypeSections {
    seen_types: BTreeSet<&'static str>,
    sections: Vec<String>,
}

impl TypeSections {
    /// Returns how a value's type is written in a table, and adds the type's section if it needs one.
    fn mention_type(&mut self, value: &dyn Reflect) -> String {
        if let Some(item) = default_item(value) {
            return format!("list of {}", self.mention_type(&*item));
        }
        match value.type_name().rsplit("::").next().unwrap_or_default() {
            "f32" => "number".to_owned(),
            "u8" | "u32" | "i32" => "whole number".to_owned(),
            "bool" => "`true` or `false`".to_owned(),
            "FormulaText" => "number or formula".to_owned(),
            "String" => "text".to_owned(),
            name => {
                if self.seen_types.insert(value.type_name()) {
                    self.add_section(name, value);
                }
                format!("[{name}](#{})", name.to_lowercase())
            }
        }
    }

    fn add_section(&mut self, name: &str, value: &dyn Reflect) {
        // The section takes its place now, ahead of the sections of the types that it mentions.
        let index = self.sections.len();
        self.sections.push(String::new());
        let (first_heading, rows) = match variant_info(value) {
            Some(info) => {
                let enum_type = info.enum_type;
                let variants =
                    enum_type.variant_names.iter().filter_map(|name| (enum_type.make_variant)(name));
                ("Variant", variants.map(|variant| self.variant_rows(&*variant)).collect())
            }
            None => ("Field", self.field_rows(value, "")),
        };
        let doc = table_text(value.doc());
        self.sections[index] = format!(
            "## {name}\n\n{doc}\n\n| {first_heading} | Type | Allowed | Meaning |\n|---|---|---|---|\n{rows}"
        );
    }

    fn variant_rows(&mut self, variant: &dyn Reflect) -> String {
        let info = variant_info(variant).expect("the variant is of a registered enum");
        let name = info.name;
        let doc = table_text(info.doc);
        let mut payload_cells = None;
        variant.fields_ref(&mut |fields| {
            let payload = fields.iter().find(|field| field.name.ends_with("@0"));
            payload_cells = payload.map(|field| self.type_and_allowed_cells(field));
        });
        match payload_cells {
            Some(cells) => format!("| `{name}(\u{2026})` | {cells} | {doc} |\n"),
            None => format!("| `{name}` | | | {doc} |\n{}", self.field_rows(variant, "\u{21b3} ")),
        }
    }

    fn field_rows(&mut self, value: &dyn Reflect, prefix: &str) -> String {
        let mut rows = String::new();
        value.fields_ref(&mut |fields| {
            for field in fields {
                let name = field.name.rsplit('@').next().unwrap_or_default();
                let cells = self.type_and_allowed_cells(field);
                rows += &format!("| {prefix}`{name}` | {cells} | {} |\n", table_text(field.doc));
            }
        });
        rows
    }

    fn type_and_allowed_cells(&mut self, field: &FieldRef) -> String {
        let constraints = Constraints::default().for_field(field);
        let allowed = match constraints.folder.as_str() {
            "" => constraints.range_text().unwrap_or_default(),
            folder => format!("An id in `{folder}/`"),
        };
        format!("{} | {allowed}", self.mention_type(field.value.field_value_as_reflect()))
    }
}

/// Makes a doc comment fit in a cell of a Markdown table.
fn table_text(doc: &str) -> String {
    single_line(doc).replace('|', "\\|")
}

fn generate_page() -> String {
    let mut types = TypeSections::default();
    let mut folder_rows = String::new();
    for kind in KINDS {
        let blank = kind.blank();
        let type_link = types.mention_type(&*blank);
        folder_rows += &format!("| `{}/` | {type_link} | {} |\n", kind.folder, table_text(blank.doc()));
    }
    let sections = types.sections.join("\n");
    format!("{INTRODUCTION}\n| Folder | Each file is | Which is |\n|---|---|---|\n{folder_rows}\n{sections}")
}

#[test]
fn the_data_reference_matches_the_content_types() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/reference.md");
    if std::env::var_os("ASHROOT_UPDATE").is_some() {
        fs::write(&file, generate_page()).unwrap();
    }
    let is_current = fs::read_to_string(file).is_ok_and(|text| text.replace("\r\n", "\n") == generate_page());
    assert!(is_current, "docs/reference.md is out of date: run ASHROOT_UPDATE=1 scripts/test reference");
}
