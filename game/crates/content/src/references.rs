//! Finds and changes the ids by which one definition refers to other files.

use crate::validator::for_each_field;
use fyrox_core::reflect::prelude::*;
use std::collections::BTreeSet;

/// A file that a definition refers to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reference {
    /// The folder of `data/` that holds the file.
    pub folder: String,
    pub id: String,
}

impl Reference {
    pub fn new(folder: &str, id: &str) -> Self {
        Self { folder: folder.to_owned(), id: id.to_owned() }
    }

    /// The reference to a RON file, a room or a prefab, given its path inside `data/`.
    pub fn to_file(file: &str) -> Option<Self> {
        let (folder, name) = file.split_once('/')?;
        let reference = Self::new(folder, name.rsplit_once('.')?.0);
        (reference.file() == file).then_some(reference)
    }

    /// The file's path inside `data/`.
    pub fn file(&self) -> String {
        let extension = if matches!(self.folder.as_str(), "rooms" | "prefabs") { "rgs" } else { "ron" };
        format!("{}/{}.{extension}", self.folder, self.id)
    }
}

/// Every file that a definition refers to, whether or not it exists.
pub fn references_in(definition: &dyn Reflect) -> BTreeSet<Reference> {
    let mut references = BTreeSet::new();
    for_each_field(definition, &mut |field| {
        if let Some((folder, id)) = field.folder_and_id() {
            references.insert(Reference::new(folder, id));
        }
    });
    references
}

/// Makes every field of a definition that refers to `old` refer to `new_id` instead.
pub fn rename_references(definition: &mut dyn Reflect, old: &Reference, new_id: &str) {
    rename_within(definition, false, old, new_id);
}

fn rename_within(value: &mut dyn Reflect, holds_such_ids: bool, old: &Reference, new_id: &str) {
    value.downcast_mut::<String>(&mut |text| {
        if let Some(id) = text.filter(|id| holds_such_ids && **id == old.id) {
            new_id.clone_into(id);
        }
    });
    value.as_list_mut(&mut |list| {
        let Some(list) = list else { return };
        for index in 0..list.reflect_len() {
            if let Some(item) = list.reflect_index_mut(index) {
                rename_within(item, holds_such_ids, old, new_id);
            }
        }
    });
    value.fields_mut(&mut |fields| {
        for field in fields {
            let holds_such_ids = if field.tag.is_empty() { holds_such_ids } else { field.tag == old.folder };
            rename_within(field.value.field_value_as_reflect_mut(), holds_such_ids, old, new_id);
        }
    });
}
