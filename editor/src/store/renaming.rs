//! Works out all that changes when a file is renamed or deleted.

use super::{
    file_edit::{FileChange, FileEdit, Rename},
    paths::{check_file_name, is_model},
    references::{ReferenceIndex, namesakes},
    ron_file::{change_definition, parse_file},
    scene_bytes::scene_bytes,
};
use ashroot::{
    assets::{AssetLibrary, ContentFiles},
    rooms::rename_in_scene,
};
use ashroot_content::{FileKind, Reference, rename_references};
use ashroot_core::text;
use std::{collections::BTreeMap, path::Path, sync::Arc};

/// The engine keeps a file's id and its import options beside it, under its name with these endings.
const SIDECAR_ENDINGS: [&str; 2] = [".meta", ".options"];

pub(super) struct FileOperations<'a> {
    pub files: &'a ContentFiles,
    pub library: &'a AssetLibrary,
    pub references: &'a ReferenceIndex,
    /// The content under the open mod, if one is open.
    pub built_in: Option<&'a ContentFiles>,
}

/// The new bytes of each file that changes, or `None` for one that goes.
type Outcome = BTreeMap<String, Option<Vec<u8>>>;

impl FileOperations<'_> {
    /// `name` replaces the last part of the file's path, without its extension.
    pub fn rename(&self, file: &str, name: &str) -> Result<FileEdit, String> {
        check_file_name(name)?;
        let (folder, old_name) = file.split_at(file.rfind('/').map_or(0, |slash| slash + 1));
        let extension = old_name.rfind('.').map_or("", |dot| &old_name[dot..]);
        let new_file = format!("{folder}{name}{extension}");
        self.check_can_rename(file)?;
        let mut renames = vec![Rename { old_file: file.to_owned(), new_file: new_file.clone() }];
        let namesakes = namesakes(file).into_iter().zip(namesakes(&new_file));
        renames.extend(
            namesakes
                .filter(|(old, _)| self.files.bytes(old).is_some())
                .map(|(old_file, new_file)| Rename { old_file, new_file }),
        );

        let mut outcome = Outcome::new();
        if let Some((old, new)) = Reference::to_file(file).zip(Reference::to_file(&new_file)) {
            for user in self.references.files_that_name(file) {
                outcome.extend(
                    self.with_new_id(user, &old, &new.id)?.map(|bytes| (user.to_owned(), Some(bytes))),
                );
            }
        }
        for Rename { old_file, new_file } in &renames {
            if let Some((other, _)) =
                self.files.iter().find(|(other, _)| other.eq_ignore_ascii_case(new_file))
            {
                return Err(format!("{other} exists already."));
            }
            for ending in [""].into_iter().chain(SIDECAR_ENDINGS) {
                let old = format!("{old_file}{ending}");
                let Some(bytes) = self.files.bytes(&old) else { continue };
                let changed = outcome.insert(old, None).flatten();
                outcome.insert(format!("{new_file}{ending}"), Some(changed.unwrap_or(bytes.to_vec())));
            }
        }
        let changes = self.changes_to(outcome);
        // The rules ask for a few files by name too, which only loading the result shows.
        if self.library.diagnostics().is_empty()
            && let Err(errors) = AssetLibrary::load(&files_after(self.files, &changes), ashroot::manifest())
        {
            return Err(format!("The game would not start with {file} renamed. {errors}"));
        }
        Ok(FileEdit::new(format!("Rename {file}"), changes, renames))
    }

    /// Deletes a file, or all in a folder. In a mod, a built-in file gets its built-in version back instead.
    pub fn delete(&self, path: &str) -> Result<FileEdit, String> {
        let mut outcome = Outcome::new();
        for file in self.files_at(path) {
            for file in [""].into_iter().chain(SIDECAR_ENDINGS).map(|ending| format!("{file}{ending}")) {
                let built_in = self.built_in.and_then(|built_in| built_in.bytes(&file));
                outcome.insert(file, built_in.map(<[u8]>::to_vec));
            }
        }
        match self.changes_to(outcome) {
            changes if !changes.is_empty() => {
                Ok(FileEdit::new(format!("Delete {path}"), changes, Vec::new()))
            }
            _ if self.files_at(path).is_empty() => Err(format!("{path} has no files.")),
            _ => Err(format!(
                "{path} is built in, and a mod cannot delete it. Take it out of the lists that use it instead."
            )),
        }
    }

    /// Says in a few sentences what [`Self::delete`] would break.
    pub fn describe_deletion(&self, path: &str) -> String {
        let (restored, gone): (Vec<&str>, Vec<&str>) =
            self.files_at(path).into_iter().partition(|file| self.is_built_in(file));
        let mut broken: Vec<&str> = gone
            .iter()
            .flat_map(|file| self.references.files_that_name(file))
            .filter(|user| !gone.contains(user))
            .collect();
        broken.sort_unstable();
        broken.dedup();
        let mut sentences = Vec::new();
        if !restored.is_empty() {
            sentences.push("What is built in stays, without the mod's changes.".to_owned());
        }
        if let Some(file) = gone.iter().find(|file| self.library.is_required(file)) {
            sentences.push(format!("The game will not start without {file}."));
        }
        if !broken.is_empty() {
            sentences.push(format!("This breaks {}.", list_files(&broken)));
        } else if sentences.is_empty() {
            sentences.push("No other file refers to it.".to_owned());
        }
        sentences.join(" ")
    }

    fn is_built_in(&self, file: &str) -> bool {
        self.built_in.is_some_and(|built_in| built_in.bytes(file).is_some())
    }

    fn files_at(&self, path: &str) -> Vec<&str> {
        let is_at_path = |file: &&str| {
            file.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        self.files.iter().map(|(file, _)| file).filter(is_at_path).collect()
    }

    fn check_can_rename(&self, file: &str) -> Result<(), String> {
        let users = self.references.users(file);
        let id = Reference::to_file(file).map(|reference| reference.id);
        // Nothing is known of what a file refers to that cannot be parsed.
        let may_name_it = |&(other, bytes): &(&str, &Arc<[u8]>)| {
            let is_unreadable = || {
                if other.ends_with(".rgs") {
                    !self.library.is_current(other)
                } else {
                    FileKind::of(other).is_some() && parse_file(other, bytes).is_err()
                }
            };
            other != file
                && id.as_ref().is_some_and(|id| text::decode(bytes).text.contains(id))
                && is_unreadable()
        };
        let reason = if self.files.bytes(file).is_none() {
            "is not a file.".to_owned()
        } else if self.is_built_in(file) {
            "is built in, and a mod cannot rename it. Copy it instead.".to_owned()
        } else if self.library.is_required(file) {
            "cannot be renamed, because the game asks for it by this name.".to_owned()
        } else if let Some(model) = users.iter().find(|user| is_model(user)) {
            format!("is named inside {model}. Rename it in your modelling program.")
        } else if let Some(owner) =
            users.iter().find(|user| namesakes(user).iter().any(|namesake| namesake == file))
        {
            format!("has the name of {owner}. Rename that, and this follows.")
        } else if let Some((broken, _)) = self.files.iter().find(may_name_it) {
            format!("may be used by {broken}, which has an error. Fix that first.")
        } else {
            return Ok(());
        };
        Err(format!("{file} {reason}"))
    }

    /// The bytes of a file with a reference changed. A scene needs no change for another scene, whose id it has.
    fn with_new_id(&self, file: &str, old: &Reference, new_id: &str) -> Result<Option<Vec<u8>>, String> {
        if !file.ends_with(".rgs") {
            let text = change_definition(file, self.files.bytes(file).unwrap_or_default(), |definition| {
                rename_references(definition, old, new_id);
                Ok(())
            })?;
            return Ok(text.map(String::into_bytes));
        }
        if !old.file().ends_with(".ron") {
            return Ok(None);
        }
        let mut scene = self.library.load_scene(file)?;
        rename_in_scene(&mut scene.graph, old, new_id);
        scene_bytes(file, &mut scene).map(Some)
    }

    /// New files come first, so that a step that is cut short loses nothing.
    fn changes_to(&self, outcome: Outcome) -> Vec<FileChange> {
        let change = |(file, after): (String, _)| FileChange {
            before: self.files.bytes(&file).map(<[u8]>::to_vec),
            after,
            file,
        };
        let mut changes: Vec<FileChange> =
            outcome.into_iter().map(change).filter(|change| change.before != change.after).collect();
        changes.sort_by_key(|change| (change.after.is_none(), change.before.is_some()));
        changes
    }
}

fn files_after(files: &ContentFiles, changes: &[FileChange]) -> ContentFiles {
    let kept = files
        .iter()
        .filter(|(file, _)| changes.iter().all(|change| change.file != *file))
        .map(|(file, bytes)| (file, &**bytes));
    let written = changes.iter().filter_map(|change| Some((change.file.as_str(), change.after.as_deref()?)));
    ContentFiles::built_in(kept.chain(written).map(|(file, bytes)| (Path::new(file), bytes)))
}

fn list_files(files: &[&str]) -> String {
    const MAX_NAMED: usize = 8;
    match files {
        [file] => (*file).to_owned(),
        _ if files.len() <= MAX_NAMED => format!("{} files: {}", files.len(), files.join(", ")),
        _ => format!("{} files, among them {}", files.len(), files[..MAX_NAMED].join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    struct Project {
        files: ContentFiles,
        library: AssetLibrary,
        references: ReferenceIndex,
    }

    impl Project {
        fn shipped() -> Self {
            ashroot::assets::capture_engine_log();
            let files = ContentFiles::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../data")).unwrap();
            let mut project = Self {
                files,
                library: AssetLibrary::empty(ashroot::manifest()),
                references: ReferenceIndex::default(),
            };
            project.apply(FileEdit::default());
            project
        }

        fn operations(&self) -> FileOperations<'_> {
            FileOperations {
                files: &self.files,
                library: &self.library,
                references: &self.references,
                built_in: None,
            }
        }

        fn apply(&mut self, edit: FileEdit) {
            self.files = files_after(&self.files, &edit.changes);
            self.library.update(&self.files);
            self.references.update(&self.files, &self.library);
        }
    }

    #[test]
    fn the_most_used_file_of_each_folder_is_renamed_with_every_reference_to_it() {
        let mut project = Project::shipped();
        let folders: BTreeSet<String> =
            project.files.iter().filter_map(|(file, _)| Some(Reference::to_file(file)?.folder)).collect();
        let mut renamed_count = 0;
        for folder in folders {
            let operations = project.operations();
            let files =
                operations.files_at(&folder).into_iter().filter(|file| Reference::to_file(file).is_some());
            let mut files: Vec<&str> = files.collect();
            files.sort_by_cached_key(|file| project.references.users(file).len());
            let Some((file, edit)) = files
                .iter()
                .rev()
                .find_map(|file| Some((file.to_string(), operations.rename(file, "renamed").ok()?)))
            else {
                continue;
            };
            let (new_file, user_count) =
                (edit.renames[0].new_file.clone(), project.references.users(&file).len());
            project.apply(edit);
            assert_eq!(project.library.diagnostics(), [], "{file}");
            assert_eq!(
                (project.references.users(&new_file).len(), project.references.users(&file).len()),
                (user_count, 0),
                "{file}"
            );
            renamed_count += 1;
        }
        assert!(renamed_count >= 15, "{renamed_count}");
    }

    #[test]
    fn an_enemy_takes_its_lore_along_and_a_deletion_names_what_it_breaks() {
        let mut project = Project::shipped();
        let warning = project.operations().describe_deletion("enemies/bomber.ron");
        assert!(warning.starts_with("This breaks") && warning.contains("realms/"), "{warning}");
        let refusal = |file, name| project.operations().rename(file, name).err().unwrap();
        assert!(refusal("enemies/bomber.ron", "Raven").contains("enemies/raven.ron exists already"));
        assert!(refusal("lore/bomber.ron", "lobber").contains("has the name of enemies/bomber.ron"));
        assert!(refusal("modes/saga.ron", "epic").contains("asks for it by this name"));

        project.apply(project.operations().rename("enemies/bomber.ron", "lobber").unwrap());
        assert_eq!(project.library.diagnostics(), []);
        assert!(
            project.library.content.lore.contains_key("lobber")
                && !project.library.content.lore.contains_key("bomber")
        );
    }
}
