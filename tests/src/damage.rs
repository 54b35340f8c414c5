//! However a stored file is damaged, it gives an error: never a panic, and never other data.

use crate::rig::{
    cases,
    tapes::{Pieces, stored},
};
use ashroot::settings::Settings;
use ashroot_save::{Format, Profile, ReplayFile, recording::Playback};
use proptest::{prelude::*, sample::Index};
use std::{fs, sync::LazyLock};

const SETTINGS: &str = r#"(
    version: 4,
    sensitivity: 1.4,
    volume: 0.5,
    field_of_view: 105.0,
    invert_look: true,
    camera: third,
    keep_boosts: false,
    weapon: Some("rifle"),
)
"#;

static OLD_SAVE: LazyLock<Vec<u8>> = LazyLock::new(|| fs::read(stored("save-1.save")).unwrap());
static OLD_REPLAY: LazyLock<Vec<u8>> = LazyLock::new(|| fs::read(stored("replay-1.replay")).unwrap());
/// The old save in the current format.
static SAVE: LazyLock<Vec<u8>> =
    LazyLock::new(|| ReplayFile::from_bytes(&OLD_SAVE).unwrap().to_bytes(Format::Save).unwrap());
static PROFILE: LazyLock<Vec<u8>> = LazyLock::new(|| fs::read(stored("profile-2.profile")).unwrap());

/// What disks, transfers and editors do to files.
#[derive(Clone, Debug)]
enum Harm {
    Flip(u8),
    Cut,
    Zero(usize),
    Drop(usize),
    Insert(Vec<u8>),
    Append(Vec<u8>),
    WindowsLineEnds,
}

/// With its place, which is in the first line as often as anywhere else.
fn harm() -> impl Strategy<Value = (Harm, Index, bool)> {
    let bytes = || prop::collection::vec(any::<u8>(), 1..40);
    let harm = prop_oneof![
        3 => (0..8_u8).prop_map(Harm::Flip),
        1 => Just(Harm::Cut),
        1 => (1..4096_usize).prop_map(Harm::Zero),
        1 => (1..4096_usize).prop_map(Harm::Drop),
        1 => bytes().prop_map(Harm::Insert),
        1 => bytes().prop_map(Harm::Append),
        1 => Just(Harm::WindowsLineEnds),
    ];
    (harm, any::<Index>(), any::<bool>())
}

fn harmed(whole: &[u8], (harm, place, is_early): &(Harm, Index, bool)) -> Vec<u8> {
    let (mut bytes, at) = (whole.to_vec(), place.index(if *is_early { 30 } else { whole.len() }));
    match harm {
        Harm::Flip(bit) => bytes[at] ^= 1 << bit,
        Harm::Cut => bytes.truncate(at),
        Harm::Zero(count) => bytes[at..whole.len().min(at + count)].fill(0),
        Harm::Drop(count) => drop(bytes.drain(at..whole.len().min(at + count))),
        Harm::Insert(more) => drop(bytes.splice(at..at, more.clone())),
        Harm::Append(more) => bytes.extend(more),
        Harm::WindowsLineEnds => {
            bytes = whole.split(|&it| it == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
        }
    }
    bytes
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn a_damaged_save_or_replay_is_an_error(file in 0..3_usize, harm in harm()) {
        let whole = [&*OLD_SAVE, &*OLD_REPLAY, &*SAVE][file];
        let bytes = harmed(whole, &harm);
        prop_assert!(bytes == *whole || ReplayFile::from_bytes(&bytes).is_err());
    }

    #[test]
    fn a_damaged_profile_is_an_error(harm in harm()) {
        let bytes = harmed(&PROFILE, &harm);
        prop_assert!(bytes == *PROFILE || Profile::from_bytes(&bytes).is_err());
    }

    /// Settings may be edited by hand, so damage that amounts to an edit is one.
    #[test]
    fn damaged_settings_are_told_of_or_are_exactly_what_they_now_say(harm in harm()) {
        let bytes = harmed(SETTINGS.as_bytes(), &harm);
        if let Ok((settings, mistakes)) = Settings::from_bytes(&bytes) {
            prop_assert!(Settings::VOLUME_RANGE.contains(&settings.volume));
            if mistakes.is_empty() {
                let plainly: Settings = ron::from_str(&String::from_utf8_lossy(&bytes)).unwrap();
                let shown = |it: Settings| format!("{it:?}").split_once(',').unwrap().1.to_owned();
                prop_assert_eq!(shown(settings), shown(plainly));
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    /// A checksum can be made to fit. What lies under it must then be refused, or be safe to play.
    #[test]
    fn a_changed_part_with_a_fitting_checksum_never_panics(part in any::<Index>(), at in any::<Index>(), byte in any::<u8>()) {
        for save in [&*OLD_SAVE, &*SAVE] {
            let mut pieces = Pieces::of(save);
            let part = part.index(pieces.parts.len());
            let mut plain = pieces.plain(part);
            *at.get_mut(&mut plain) = byte;
            pieces.set_plain(part, &plain);
            if let Ok(tape) = ReplayFile::from_bytes(&pieces.sealed()) {
                let end = tape.summary().ticks;
                let (mut playback, mut run) = Playback::start(tape.recording.clone());
                while playback.step(&mut run) {}
                prop_assert_eq!(playback.now().0, end);
            }
        }
    }
}

#[test]
fn parts_that_do_not_fit_together_are_refused() {
    let whole = Pieces::of(&SAVE);
    for (part, path, value, cause) in [
        (
            whole.first("timeline"),
            "keyframes.0.snapshot.world.players.0.room",
            rmpv::Value::from(999),
            "does not fit its rooms",
        ),
        (
            whole.first("timeline"),
            "keyframes.0.snapshot.world.level.depth",
            9.into(),
            "does not fit its floors",
        ),
        (whole.first("timeline"), "keyframes.0.snapshot.setup.mode", "sage".into(), "does not fit its mode"),
        (whole.first("timeline"), "tick_hashes", rmpv::Value::Array(Vec::new()), "out of order"),
        (whole.first("timeline"), "inputs.0.boom", rmpv::Value::Array(Vec::new()), "differ in length"),
        (whole.first("content"), "heroes.tyr.weapon", "spoon".into(), "lacks weapons/spoon"),
        (0, "segments.0.timeline", 999.into(), "a chunk is missing"),
        (0, "segments", rmpv::Value::Array(Vec::new()), "does not end with a snapshot"),
    ] {
        let mut pieces = Pieces::of(&SAVE);
        pieces.change(part, path, |old| *old = value);
        let error = ReplayFile::from_bytes(&pieces.sealed()).unwrap_err().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}
