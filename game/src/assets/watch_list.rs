//! Works out which folders the watcher must ask the operating system about, and which of its reports matter.

use super::folder::{is_junk, is_visible};
use fyrox::{core::notify::RecursiveMode, walkdir::WalkDir};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// The most links that are followed for one path, since links can form a loop.
const MAX_LINKS: u32 = 40;

/// Where some files and folders really are at one moment. No path here passes through a link.
#[derive(Clone, Default, PartialEq)]
pub(super) struct WatchList {
    /// The files and folders whose changes matter, and the links that lead to them. Some may not exist.
    targets: BTreeSet<PathBuf>,
    /// The nearest existing folder above each target, which sees it being created, replaced or deleted.
    parents: BTreeSet<PathBuf>,
    /// The targets that are folders, and are watched with everything inside them.
    trees: BTreeSet<PathBuf>,
}

impl WatchList {
    pub fn new(paths: &[PathBuf]) -> Self {
        let mut list = Self::default();
        for path in paths.iter().filter_map(|path| std::path::absolute(path).ok()) {
            let target = list.add_path(&path);
            if target.is_dir() {
                list.add_tree(target);
            }
        }
        list
    }

    /// The folders to watch. Trees come last, because the later of two watches on one folder counts.
    pub fn folders(&self) -> impl Iterator<Item = (&PathBuf, RecursiveMode)> {
        let parents = self.parents.iter().map(|folder| (folder, RecursiveMode::NonRecursive));
        parents.chain(self.trees.iter().map(|folder| (folder, RecursiveMode::Recursive)))
    }

    /// Whether a change to `path` can change what is read from a target.
    pub fn is_affected_by(&self, path: &Path) -> bool {
        self.targets.iter().any(|target| match path.strip_prefix(target) {
            Ok(inside) => !inside.iter().any(|name| is_junk(&name.to_string_lossy())),
            Err(_) => target.starts_with(path),
        })
    }

    /// Adds an absolute path and each link on the way to it. Returns where the path really leads.
    fn add_path(&mut self, path: &Path) -> PathBuf {
        let mut links_left = MAX_LINKS;
        let target = self.resolve(path, &mut links_left);
        self.add_target(&target);
        target
    }

    /// Like [`fs::canonicalize`], but it adds each link that it follows, and accepts a path that does not exist.
    fn resolve(&mut self, path: &Path, links_left: &mut u32) -> PathBuf {
        let (Some(parent), Some(name)) = (path.parent(), path.file_name()) else {
            // The path is a root, or ends in `..`.
            return path.canonicalize().unwrap_or_else(|_| path.to_owned());
        };
        let parent = self.resolve(parent, links_left);
        let path = parent.join(name);
        match fs::read_link(&path) {
            Ok(destination) if *links_left > 0 => {
                *links_left -= 1;
                self.add_target(&path);
                self.resolve(&parent.join(destination), links_left)
            }
            // Where capitals do not count, this gives the spelling that events will have.
            _ => path.canonicalize().unwrap_or(path),
        }
    }

    fn add_target(&mut self, target: &Path) {
        if let Some(parent) = target.ancestors().skip(1).find(|folder| folder.is_dir()) {
            self.parents.insert(parent.to_owned());
        }
        self.targets.insert(target.to_owned());
    }

    fn add_tree(&mut self, folder: PathBuf) {
        // A link inside the folder may lead to a hidden file, whose changes would otherwise be ignored.
        for entry in WalkDir::new(&folder).into_iter().filter_entry(is_visible).flatten() {
            if entry.path_is_symlink() {
                self.add_path(entry.path());
            }
        }
        self.trees.insert(folder);
    }
}
