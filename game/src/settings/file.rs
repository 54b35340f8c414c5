//! The settings on disk. They are text that can be changed by hand, so a slip costs only the value that has it.

use super::{Clash, Settings, VERSION};
use ashroot_keep::{
    Cause, Home,
    disk::{self, Lock},
};
use ashroot_sim::{
    content::{Entry, Diagnostic, LARGEST_TEXT, parse, split_entries},
    text,
};
use std::collections::BTreeMap;

/// The player is told of no more mistakes than this, however many there are.
const MOST_MISTAKES: usize = 8;

impl Settings {
    /// The stored settings, and what the player must be told of them. For a damaged file, see [`disk::load`].
    pub fn load(home: &Home) -> (Self, Vec<String>) {
        let path = home.settings();
        let _lock = path.exists().then(|| Lock::wait(&path));
        match disk::load(&path, Self::from_bytes) {
            Ok(stored) => {
                let (settings, mistakes) = stored.unwrap_or_default();
                (settings, mistakes.iter().map(|mistake| format!("{}:{mistake}", path.display())).collect())
            }
            Err(trouble) => (Self::default(), vec![trouble]),
        }
    }

    /// What [`load`](Self::load) will give. It changes nothing on disk.
    pub fn peek(home: &Home) -> Self {
        disk::read(&home.settings()).and_then(|bytes| Self::from_bytes(&bytes)).unwrap_or_default().0
    }

    /// Returns what the player must be told, if anything.
    pub fn store(&self, home: &Home) -> Option<String> {
        let (path, check) = (home.settings(), |old: &[u8]| Self::from_bytes(old).map(drop));
        let text =
            ron::ser::to_string_pretty(self, Default::default()).expect("plain data always serialises");
        match Lock::wait(&path).and_then(|_lock| disk::write(&path, (text + "\n").as_bytes(), &check)) {
            Ok(aside) => aside.map(|file| format!("Damaged settings were set aside as {}.", file.display())),
            Err(error) => Some(format!("The settings were not saved: {error}.")),
        }
    }

    /// The settings, and a sentence for each value that was left out, which begins with the number of its line.
    /// Only a file that cannot be taken apart into values is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Self, Vec<String>), Cause> {
        // A byte that is not text spoils only the value that has it.
        let text = text::decode(bytes).text;
        let Some(mut entries) = (text.len() <= LARGEST_TEXT).then(|| split_entries(&text)).flatten() else {
            return Err(parse::<Self>("", &text)
                .map_or_else(damaged, |_| Cause::Damaged("it is not a list of settings".into())));
        };
        let mut versions = entries.iter().filter(|entry| entry.key == "version");
        if let Some(found) = versions.find_map(|entry| entry.value.parse().ok()).filter(|&it| it > VERSION) {
            return Err(Cause::Newer { found, known: VERSION });
        }
        let (mut mistakes, mut bindings_line) = (Vec::new(), 1);
        for bindings in entries.iter_mut().filter(|entry| entry.key == "bindings") {
            sift_bindings(bindings, &mut mistakes);
            bindings_line = bindings.line;
        }
        let fields = sound_entries(entries, check_field, &mut mistakes);
        let mut settings: Self = parse("", &format!("({fields})")).map_err(damaged)?;
        if mistakes.is_empty() {
            mistakes.extend(mistake_outside_entries(&text));
        }
        mistakes
            .extend(settings.bindings.untangle().into_iter().map(|Clash { source, kept_by, lost_by }| {
            let (kept_by, lost_by) = (kept_by.title(), lost_by.title());
            format!(
                "{bindings_line}: bindings: {source:?} is bound to {kept_by}, which leaves {lost_by} unbound."
            )
        }));
        mistakes.truncate(MOST_MISTAKES);
        Ok((Self { version: VERSION, ..settings }, mistakes))
    }
}

/// The entries that `check` passes, as text. Of two with one key, the later counts.
fn sound_entries(
    entries: Vec<Entry>,
    check: impl Fn(&str) -> Result<(), String>,
    mistakes: &mut Vec<String>,
) -> String {
    let mut sound = BTreeMap::new();
    for Entry { key, value, line, lacks_comma } in entries {
        let entry = format!("{key}: {value}");
        match check(&entry) {
            Err(mistake) => mistakes.push(format!("{line}: {key}: {mistake} Only this value is ignored.")),
            Ok(()) => {
                mistakes.extend(
                    lacks_comma.then(|| format!("{line}: {key}: a comma is missing. The value is used.")),
                );
                let earlier = sound.insert(key.clone(), entry);
                mistakes.extend(
                    earlier.map(|_| format!("{line}: {key}: is set twice. The later value is used.")),
                );
            }
        }
    }
    sound.into_values().collect::<Vec<_>>().join(",")
}

/// What is wrong with a text whose entries are all sound, such as a value above the opening bracket.
fn mistake_outside_entries(text: &str) -> Option<String> {
    let line = parse::<Settings>("", text).err()?.line.unwrap_or(1);
    Some(format!("{line}: what is not a `name: value` inside the brackets is ignored."))
}

/// Leaves out of the field `bindings` each control whose keys are not sound.
fn sift_bindings(field: &mut Entry, mistakes: &mut Vec<String>) {
    let Some(mut controls) = split_entries(&field.value).filter(|_| field.value.starts_with('{')) else {
        return;
    };
    controls.iter_mut().for_each(|control| control.line += field.line - 1);
    let check = |control: &str| check_field(&format!("bindings: {{{control}}}"));
    field.value = format!("{{{}}}", sound_entries(controls, check, mistakes));
}

/// Fails with the end of a sentence that says what is wrong with a `name: value`.
fn check_field(field: &str) -> Result<(), String> {
    let settings = parse::<Settings>("", &format!("({field})")).map_err(|fault| {
        // The list of all fields or all keys would fill the title screen.
        fault.message.split(" There are:").next().unwrap_or_default().to_owned()
    });
    let checked = settings.and_then(Settings::check_ranges);
    checked.map_err(|mistake| if mistake.ends_with('?') { mistake } else { mistake + "." })
}

fn damaged(Diagnostic { line, field, message, .. }: Diagnostic) -> Cause {
    let place = line.map(|line| format!("line {line}")).into_iter().chain([field, message]);
    Cause::Damaged(place.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": "))
}
