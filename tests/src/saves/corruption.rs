//! However a stored file is damaged, it gives an error: never a panic, and never other data.

use crate::support::{cases, chunk_file::ChunkFile, recording::stored};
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
enum Corruption {
    Flip(u8),
    Cut,
    Zero(usize),
    Drop(usize),
    Insert(Vec<u8>),
    Append(Vec<u8>),
    WindowsLineEnds,
}

/// A corruption and its position. Half of them are in the first line.
fn any_corruption() -> impl Strategy<Value = (Corruption, Index, bool)> {
    let bytes = || prop::collection::vec(any::<u8>(), 1..40);
    let corruption = prop_oneof![
        3 => (0..8_u8).prop_map(Corruption::Flip),
        1 => Just(Corruption::Cut),
        1 => (1..4096_usize).prop_map(Corruption::Zero),
        1 => (1..4096_usize).prop_map(Corruption::Drop),
        1 => bytes().prop_map(Corruption::Insert),
        1 => bytes().prop_map(Corruption::Append),
        1 => Just(Corruption::WindowsLineEnds),
    ];
    (corruption, any::<Index>(), any::<bool>())
}

fn corrupted(intact: &[u8], (corruption, place, is_early): &(Corruption, Index, bool)) -> Vec<u8> {
    let mut bytes = intact.to_vec();
    let at = place.index(if *is_early { 30 } else { intact.len() });
    match corruption {
        Corruption::Flip(bit) => bytes[at] ^= 1 << bit,
        Corruption::Cut => bytes.truncate(at),
        Corruption::Zero(count) => bytes[at..intact.len().min(at + count)].fill(0),
        Corruption::Drop(count) => drop(bytes.drain(at..intact.len().min(at + count))),
        Corruption::Insert(more) => drop(bytes.splice(at..at, more.clone())),
        Corruption::Append(more) => bytes.extend(more),
        Corruption::WindowsLineEnds => {
            bytes = intact.split(|&it| it == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
        }
    }
    bytes
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn a_damaged_save_or_replay_is_an_error(file in 0..3_usize, corruption in any_corruption()) {
        let intact = [&*OLD_SAVE, &*OLD_REPLAY, &*SAVE][file];
        let bytes = corrupted(intact, &corruption);
        prop_assert!(bytes == *intact || ReplayFile::from_bytes(&bytes).is_err());
    }

    #[test]
    fn a_damaged_profile_is_an_error(corruption in any_corruption()) {
        let bytes = corrupted(&PROFILE, &corruption);
        prop_assert!(bytes == *PROFILE || Profile::from_bytes(&bytes).is_err());
    }

    /// Settings may be edited by hand, so damage that leaves valid settings counts as an edit.
    #[test]
    fn damaged_settings_are_reported_or_read_exactly_as_written(corruption in any_corruption()) {
        let bytes = corrupted(SETTINGS.as_bytes(), &corruption);
        if let Ok((settings, warnings)) = Settings::from_bytes(&bytes) {
            prop_assert!(Settings::VOLUME_RANGE.contains(&settings.volume));
            if warnings.is_empty() {
                let parsed: Settings = ron::from_str(&String::from_utf8_lossy(&bytes)).unwrap();
                let shown = |it: Settings| format!("{it:?}").split_once(',').unwrap().1.to_owned();
                prop_assert_eq!(shown(settings), shown(parsed));
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    /// A changed file can be given a correct checksum. It must then be refused, or be safe to play.
    #[test]
    fn a_changed_chunk_with_a_correct_checksum_never_panics(chunk in any::<Index>(), at in any::<Index>(), byte in any::<u8>()) {
        for save in [&*OLD_SAVE, &*SAVE] {
            let mut chunk_file = ChunkFile::parse(save);
            let chunk = chunk.index(chunk_file.chunks.len());
            let mut unpacked = chunk_file.unpacked(chunk);
            *at.get_mut(&mut unpacked) = byte;
            chunk_file.set_unpacked(chunk, &unpacked);
            if let Ok(replay) = ReplayFile::from_bytes(&chunk_file.to_bytes()) {
                let end = replay.summary().ticks;
                let (mut playback, mut run) = Playback::start(replay.recording.clone());
                while playback.step(&mut run) {}
                prop_assert_eq!(playback.now().0, end);
            }
        }
    }
}

#[test]
fn chunks_that_do_not_fit_together_are_refused() {
    let intact = ChunkFile::parse(&SAVE);
    for (chunk, path, value, cause) in [
        (
            intact.first_segment_chunk("timeline"),
            "keyframes.0.snapshot.world.players.0.room",
            rmpv::Value::from(999),
            "does not fit its rooms",
        ),
        (
            intact.first_segment_chunk("timeline"),
            "keyframes.0.snapshot.world.floor_state.depth",
            9.into(),
            "does not fit its floors",
        ),
        (
            intact.first_segment_chunk("timeline"),
            "keyframes.0.snapshot.setup.mode",
            "sage".into(),
            "does not fit its mode",
        ),
        (
            intact.first_segment_chunk("timeline"),
            "tick_hashes",
            rmpv::Value::Array(Vec::new()),
            "out of order",
        ),
        (
            intact.first_segment_chunk("timeline"),
            "inputs.0.boom",
            rmpv::Value::Array(Vec::new()),
            "differ in length",
        ),
        (intact.first_segment_chunk("content"), "heroes.tyr.weapon", "spoon".into(), "lacks weapons/spoon"),
        (0, "segments.0.timeline", 999.into(), "a chunk is missing"),
        (0, "segments", rmpv::Value::Array(Vec::new()), "does not end with a snapshot"),
    ] {
        let mut chunk_file = ChunkFile::parse(&SAVE);
        chunk_file.edit(chunk, path, |old| *old = value);
        let error = ReplayFile::from_bytes(&chunk_file.to_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}
