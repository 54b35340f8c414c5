//! Where the editor works: in a checkout's `data/`, or in a mod over the built-in content.

mod export;
mod open_mod;

pub use export::{export_mod, export_project};
pub use open_mod::OpenMod;

use ashroot::assets::{ContentFiles, PlayerFolder};
use ashroot_content::Patch;
use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

/// The content folder, relative to the editor's working directory.
pub const DATA_FOLDER: &str = "data";
/// The mod that opens outside a checkout, unless the command line names another.
const DEFAULT_MOD: &str = "my_mod";

/// All of these paths are absolute.
#[derive(Clone)]
pub struct Workspace {
    /// The editor's working directory, which has `data/` and the editor's settings.
    pub root: PathBuf,
    /// The folder that has the built-in `data/`: the checkout, or the unpacked archive.
    pub base: PathBuf,
    pub is_checkout: bool,
    pub mod_folder: Option<PathBuf>,
    /// Where the editor was started.
    pub launch_folder: PathBuf,
    pub home: PlayerFolder,
    pub editor: PathBuf,
    /// The game's program, which lies beside the editor's.
    pub game: PathBuf,
}

impl Workspace {
    pub fn open(mod_folder: Option<&Path>) -> Result<(Self, Option<OpenMod>), String> {
        let launch_folder = canonicalize(".".as_ref())?;
        let editor =
            std::env::current_exe().map_err(|error| format!("the editor cannot find itself: {error}"))?;
        let checkout_data = ContentFiles::checkout_folder();
        let data = checkout_data.clone().unwrap_or_else(|| editor.with_file_name(DATA_FOLDER));
        let base = canonicalize(&data.join("..")).map_err(|_| {
            format!(
                "there is no {}; unpack the whole archive, or start the editor inside a checkout",
                data.display()
            )
        })?;
        let home = PlayerFolder::new(Some(launch_folder.join(PlayerFolder::new(None).path())));
        let default_mod = checkout_data.is_none().then(|| home.mods_folder().join(DEFAULT_MOD));
        let mod_folder = mod_folder.map(Path::to_owned).or(default_mod);
        let open_mod =
            mod_folder.map(|folder| OpenMod::open(&folder, &base.join(DATA_FOLDER), &home)).transpose()?;
        let workspace = Self {
            root: open_mod.as_ref().map_or(&base, |open_mod| &open_mod.work_folder).clone(),
            base,
            is_checkout: checkout_data.is_some(),
            mod_folder: open_mod.as_ref().map(|open_mod| open_mod.folder.clone()),
            launch_folder,
            home,
            game: editor.with_file_name(format!("ashroot{}", std::env::consts::EXE_SUFFIX)),
            editor,
        };
        Ok((workspace, open_mod))
    }

    /// The path from [`Self::root`] of a file that the command line names. The engine would panic on any other.
    pub fn path_inside(&self, file: &Path) -> Result<PathBuf, String> {
        let absolute = canonicalize(file)?;
        let in_mod = self.mod_folder.as_ref().and_then(|folder| absolute.strip_prefix(folder).ok());
        let path = match in_mod {
            Some(path) => Path::new(DATA_FOLDER)
                .join(Patch::target_of(&path.to_string_lossy()).map_or(path.to_owned(), PathBuf::from)),
            None => absolute.strip_prefix(&self.base).unwrap_or(&absolute).to_owned(),
        };
        if path.is_relative() && self.root.join(&path).exists() {
            return Ok(path);
        }
        let place =
            if self.mod_folder.is_some() { "the mod and the built-in content" } else { "the checkout" };
        Err(format!("{}: is outside {place}", file.display()))
    }

    pub fn mod_name(&self) -> Option<Cow<'_, str>> {
        Some(self.mod_folder.as_ref()?.file_name()?.to_string_lossy())
    }

    /// The folder that the user's work is in, and that a new model is copied to.
    pub fn own_folder(&self) -> PathBuf {
        self.mod_folder.clone().unwrap_or_else(|| self.root.join(DATA_FOLDER))
    }

    /// Where an export goes unless the user types a whole path. The archive may be read-only, and a checkout stays clean.
    pub fn export_folder(&self) -> PathBuf {
        std::env::home_dir().unwrap_or_else(|| self.launch_folder.clone())
    }

    /// The options with which the game plays what the editor shows.
    pub fn game_options(&self) -> Vec<String> {
        let mut options = vec![format!("--home={}", self.home.path().display())];
        if self.mod_folder.is_some() {
            options.extend([
                format!("--data={}", self.root.join(DATA_FOLDER).display()),
                "--no-mods".to_owned(),
            ]);
        }
        options
    }
}

/// The standard library would spell the path `\\?\C:\…` on Windows, which many programs refuse as a working folder.
fn canonicalize(path: &Path) -> Result<PathBuf, String> {
    dunce::canonicalize(path).map_err(|error| format!("{}: {error}", path.display()))
}
