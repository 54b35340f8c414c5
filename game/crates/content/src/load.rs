//! Turns the text of files into validated [`Content`].

use crate::{
    augment::Pool,
    cross_checks::check_against_other_files,
    diagnostic::{Diagnostic, Diagnostics},
    effects::{StatDef, built_in_stats},
    ron_text::{line_of_field, parse},
    rules::{MuzzleNodes, RoomTemplate},
    spelling::suggestion,
    tables::{Content, KINDS, Table, TableLoader},
    validator::{Definition, FieldError, KnownIds, Validator},
};
use std::{any::Any, collections::BTreeMap};

/// Further errors in one file are not listed, because finding the line of each means parsing the file again.
const MAX_ERRORS_PER_FILE: usize = 20;

/// Checks that need more than this crate has, such as a floor generator. They are given each definition whose
/// fields are within their bounds, with the content that has been loaded before it.
pub type ExtraChecks<'a> = &'a dyn Fn(&dyn Any, &Content, &mut Validator);

/// The input that content is loaded from. The caller reads the disk and the scenes.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// The text of each RON file, by its path inside `data/`, such as `patterns/ring.ron`.
    pub texts: BTreeMap<String, String>,
    /// The path of every scene, such as `prefabs/wisp.rgs`.
    pub scenes: Vec<String>,
    /// The paths of the RON files that could not be decoded. Referring to one is not a further error.
    pub unread: Vec<String>,
    /// The room scenes that could be read.
    pub rooms: Table<RoomTemplate>,
    /// The muzzles of each prefab that has any.
    pub muzzles: Table<MuzzleNodes>,
    /// The path and the text of an augment pool that replaces all others, but for those of weapons.
    pub pool: Option<(String, String)>,
}

struct Loader<'a> {
    sources: &'a Sources,
    extra_checks: ExtraChecks<'a>,
    validator: Validator,
    diagnostics: Vec<Diagnostic>,
}

impl Sources {
    /// Every id that a field with a `tag` can refer to.
    pub fn known_ids(&self) -> KnownIds {
        let files = self.texts.keys().chain(&self.scenes).chain(&self.unread).map(|path| folder_and_id(path));
        let mut known_ids =
            KnownIds::from([(StatDef::FOLDER.to_owned(), built_in_stats().into_keys().collect())]);
        for (folder, id) in files {
            known_ids.entry(folder.to_owned()).or_default().insert(id.to_owned());
        }
        known_ids
    }
}

impl Content {
    /// Loads everything, or lists every error.
    pub fn load(sources: &Sources, extra_checks: ExtraChecks) -> Result<Self, Diagnostics> {
        let validator = Validator::new(sources.known_ids());
        let mut loader = Loader { sources, extra_checks, validator, diagnostics: Vec::new() };
        let mut content = Self { rooms: sources.rooms.clone(), ..Self::default() };
        content.load_tables(&mut loader);
        for (id, stat) in built_in_stats() {
            content.stats.entry(id).or_insert(stat);
        }
        for (id, enemy) in &content.enemies {
            content
                .muzzles
                .extend(sources.muzzles.get(&enemy.prefab).map(|nodes| (id.clone(), nodes.clone())));
        }
        if let Some((file, text)) = &sources.pool
            && let Some(replacement) = loader.load_file::<Pool>(file, text, &Table::new(), &content)
        {
            content.replace_augment_pools(&replacement);
        }
        loader.report_misplaced_files();
        loader.diagnostics.sort();
        if loader.diagnostics.is_empty() { Ok(content) } else { Err(Diagnostics(loader.diagnostics)) }
    }
}

impl TableLoader for Loader<'_> {
    fn load_table<T: Definition>(&mut self, content: &Content) -> Table<T> {
        let mut table = Table::new();
        for (file, text) in &self.sources.texts {
            let (folder, id) = folder_and_id(file);
            if folder == T::FOLDER
                && let Some(definition) = self.load_file(file, text, &table, content)
            {
                table.insert(id.to_owned(), definition);
            }
        }
        table
    }
}

impl Loader<'_> {
    /// The definition in a file. If the file has errors, they are recorded and there is none.
    fn load_file<T: Definition>(
        &mut self,
        file: &str,
        text: &str,
        table: &Table<T>,
        content: &Content,
    ) -> Option<T> {
        let definition: T = match parse(file, text) {
            Ok(definition) => definition,
            Err(diagnostic) => {
                self.diagnostics.push(diagnostic);
                return None;
            }
        };
        let (_, id) = folder_and_id(file);
        let errors = self.validate(id, &definition, table, content);
        if errors.is_empty() {
            return Some(definition);
        }
        let unlisted = errors.len().saturating_sub(MAX_ERRORS_PER_FILE);
        for (number, FieldError { field, mut message }) in (1..=MAX_ERRORS_PER_FILE).zip(errors) {
            if number == MAX_ERRORS_PER_FILE && unlisted > 0 {
                message += &format!(" (and {unlisted} more in this file)");
            }
            let line = line_of_field(text, &field);
            self.diagnostics.push(Diagnostic { file: file.to_owned(), line, field, message });
        }
        None
    }

    fn validate<T: Definition>(
        &mut self,
        id: &str,
        definition: &T,
        table: &Table<T>,
        content: &Content,
    ) -> Vec<FieldError> {
        let validator = &mut self.validator;
        validator.begin_file(id, definition);
        // The remaining checks rely on every field being within its bounds.
        if validator.is_clean() {
            definition.validate(validator);
            definition.validate_among(table, validator);
            check_against_other_files(definition, content, validator);
            (self.extra_checks)(definition, content, validator);
        }
        validator.end_file()
    }

    /// Reports each RON file that is not in the folder of any kind of definition.
    fn report_misplaced_files(&mut self) {
        let folders: Vec<&str> = KINDS.iter().map(|kind| kind.folder).collect();
        for file in self.sources.texts.keys() {
            let (folder, _) = folder_and_id(file);
            if !folders.contains(&folder) {
                let hint =
                    if folder.is_empty() { String::new() } else { suggestion(folder, folders.clone()) };
                let message =
                    format!("RON files belong in one of these folders: {}{hint}", folders.join(", "));
                self.diagnostics.push(Diagnostic::of_file(file, message));
            }
        }
    }
}

/// Splits a path inside `data/` into its folder and its id. The id of a file in a subfolder is `subfolder/name`.
fn folder_and_id(path: &str) -> (&str, &str) {
    let (folder, file) = path.split_once('/').unwrap_or(("", path));
    (folder, file.rsplit_once('.').map_or(file, |(id, _extension)| id))
}
