//! Reads a zipped mod into memory, within the limits of a folder. Nothing is unpacked to disk.

use super::folder::{Files, check_total, fault, is_content, is_litter, key, most_of, read_within_limit};
use ashroot_sim::content::Diagnostic;
use std::{fs::File, io::BufReader, path::Path};
use zip::ZipArchive;

/// How many folders deep in its archive or folder a mod is looked for.
pub(super) const DEEPEST_ROOT: usize = 4;

/// A file of the archive.
struct Member {
    index: usize,
    /// Its path there, with forward slashes.
    name: String,
}

/// The mod's files, and the folder of the archive that they lie in: empty, or such as `ant/`.
pub(super) fn read(path: &Path) -> Result<(Files, String), Diagnostic> {
    let file = File::open(path).map_err(|error| fault(path, format!("the mod cannot be read: {error}")))?;
    let mut archive = ZipArchive::new(BufReader::new(file))
        .map_err(|error| fault(path, format!("is neither a folder nor a whole zip file: {error}")))?;
    let members = members_of(&archive, path)?;
    let root = root_of(&members);
    let (mut files, mut total) = (Files::new(), 0);
    for Member { index, name } in &members {
        let (Some(inside), shown) = (name.strip_prefix(&root), path.join(name)) else { continue };
        let packed = archive.by_index(*index).map_err(|error| fault(&shown, error))?;
        let bytes = read_within_limit(packed, &shown)?;
        // The sizes that an archive states may be false.
        total += bytes.len() as u64;
        check_total(total, path)?;
        files.insert(inside.to_owned(), bytes);
    }
    Ok((files, root))
}

fn members_of(archive: &ZipArchive<BufReader<File>>, path: &Path) -> Result<Vec<Member>, Diagnostic> {
    let (mut members, mut total) = (Vec::new(), 0);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|error| fault(path, error))?;
        let written = key(entry.name().map_err(|error| fault(path, error))?.as_ref().as_ref());
        let steps: Vec<&str> = written.split('/').filter(|step| !["", "."].contains(step)).collect();
        if steps.contains(&"..") {
            return Err(fault(path, format!("has a path that leads out of it: {written}")));
        }
        if written.ends_with('/') || steps.iter().any(|step| is_litter(step)) {
            continue;
        }
        let name = steps.join("/");
        if entry.is_symlink() {
            return Err(fault(&path.join(name), "is a link, which a zipped mod may not have"));
        }
        total += entry.size().min(most_of(name.as_ref()));
        check_total(total, path)?;
        members.push(Member { index, name });
    }
    Ok(members)
}

/// People zip a mod's folder as often as what is in it, and may put a note beside that folder.
fn root_of(members: &[Member]) -> String {
    let mut root = String::new();
    loop {
        let names = || members.iter().filter_map(|member| member.name.strip_prefix(&root));
        let mut nested = names().filter_map(|name| name.split_once('/'));
        let Some((folder, _)) = nested.clone().next() else { return root };
        let is_alone = nested.clone().all(|(other, _)| other == folder)
            && !names().any(|name| !name.contains('/') && name.ends_with(".ron"));
        // A mod may be named as a folder of content is, as in `relics/relics/oath.ron`.
        let is_wrapper = !names().any(is_content) || nested.any(|(_, rest)| is_content(rest));
        if !(is_alone && is_wrapper) || root.matches('/').count() == DEEPEST_ROOT {
            return root;
        }
        root = format!("{root}{folder}/");
    }
}
