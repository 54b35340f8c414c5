//! Music, as a designer writes it. No rule reads it, and no save holds it.

use crate::prelude::*;

pub const BEATS_IN_A_BAR: u32 = 4;
/// The pitch that the sound of an instrument is written at, in hertz.
const INSTRUMENT_HERTZ: f32 = 220.0;
/// How far from the root a number may be, up or down, in steps of the scale or in semitones.
const MAX_STEP: i32 = 36;
const MAX_LAYERS: usize = 24;

/// A piece of music. It has no tempo of its own: it plays on the beat of the run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "76db2c05-6ac2-42c0-9772-10cf70118003")]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// The pitch of step 0 of the scale, in hertz.
    #[reflect(min_value = 55.0, max_value = 440.0)]
    pub root: f32,
    /// The steps of the scale within one octave, as semitones above the root, such as `0 2 3 5 7 8 10`.
    pub scale: String,
    /// The step of the scale that each bar of four beats is based on, such as `0 0 -2 -1`. The list repeats.
    pub bars: String,
    /// The instruments' parts, 24 at most. They come and go with the intensity of the fight.
    pub layers: Vec<Layer>,
}

/// One instrument's part in a piece of music.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "42e9ee0a-6e47-4ca5-a528-edabca6de0ec")]
#[serde(deny_unknown_fields, default)]
pub struct Layer {
    /// The sound that serves as the instrument. It should be written at a pitch of 220 Hz.
    #[reflect(tag = "sounds")]
    pub sound: String,
    /// The range of intensity in which this layer plays. Intensity is 0 at rest, 0.3 with one enemy, and 1
    /// near death in a crowd.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub during: Span,
    /// The layer's volume.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub volume: f32,
    /// Where the layer is heard, from -1 on the left to 1 on the right.
    #[reflect(min_value = -1.0, max_value = 1.0)]
    pub pan: f32,
    /// The number of notes in each beat.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub division: u32,
    /// Whether the layer's notes are counted from the step of the current bar, in place of the root.
    pub follows_bars: bool,
    /// The notes, which repeat. A number is a step of the scale, `x` plays the sound at its own pitch, `o`
    /// does so softly, and `.` is a rest. `|` is ignored.
    pub notes: String,
}

/// One entry of a layer's `notes`.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Note {
    Rest,
    /// The layer's sound at its own pitch.
    Hit {
        volume: f32,
    },
    /// The layer's sound at this step of the scale.
    Step(i32),
}

/// How to play a layer's sound for one note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayedNote {
    /// Multiplies the playback speed of the layer's sound.
    pub pitch: f32,
    pub volume: f32,
}

/// The notes of a layer, parsed from their text.
#[derive(Clone, Debug)]
pub struct Melody {
    notes: Vec<Note>,
    /// The step of the scale that each bar's notes are counted from.
    bar_steps: Vec<i32>,
    /// The semitones above the root of each step in an octave.
    scale: Vec<i32>,
    root_hertz: f32,
    notes_per_beat: u32,
}

impl Score {
    /// Parses one of this score's layers. Notes that `check` would refuse give silence.
    pub fn melody(&self, layer: &Layer) -> Melody {
        let numbers_or_zero = |text: &str| parse_numbers(text).unwrap_or(vec![0]);
        Melody {
            notes: parse_notes(&layer.notes).unwrap_or(vec![Note::Rest]),
            bar_steps: if layer.follows_bars { numbers_or_zero(&self.bars) } else { vec![0] },
            scale: numbers_or_zero(&self.scale),
            root_hertz: self.root,
            notes_per_beat: layer.division.max(1),
        }
    }
}

impl Melody {
    /// The note that begins at `index`, which counts the layer's own divisions of the beat. `None` for a rest.
    pub fn note_at(&self, index: u64) -> Option<PlayedNote> {
        match self.notes[(index % self.notes.len() as u64) as usize] {
            Note::Rest => None,
            Note::Hit { volume } => Some(PlayedNote { pitch: 1.0, volume }),
            Note::Step(step) => {
                let bar =
                    index / u64::from(self.notes_per_beat * BEATS_IN_A_BAR) % self.bar_steps.len() as u64;
                Some(PlayedNote { pitch: self.pitch_of(step + self.bar_steps[bar as usize]), volume: 1.0 })
            }
        }
    }

    /// The playback speed that makes an instrument sound at a step of the scale.
    fn pitch_of(&self, step: i32) -> f32 {
        let steps_per_octave = self.scale.len() as i32;
        let octave = step.div_euclid(steps_per_octave);
        let semitones = self.scale[step.rem_euclid(steps_per_octave) as usize] + 12 * octave;
        let pitch = self.root_hertz / INSTRUMENT_HERTZ * libm::exp2f(semitones as f32 / 12.0);
        pitch.clamp(1.0 / 16.0, 16.0)
    }
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            sound: String::new(),
            during: Span::new(0.0, 1.0),
            volume: 0.5,
            pan: 0.0,
            division: 1,
            follows_bars: false,
            notes: "x".to_owned(),
        }
    }
}

impl Definition for Score {
    const FOLDER: &'static str = "music";

    fn validate(&self, validator: &mut Validator) {
        for (field, text) in [("scale", &self.scale), ("bars", &self.bars)] {
            if let Err(message) = parse_numbers(text) {
                validator.error(field, message);
            }
        }
        validator.require_at_most(MAX_LAYERS, &self.layers, "layers");
        for (index, layer) in self.layers.iter().enumerate() {
            if let Err(message) = parse_notes(&layer.notes) {
                validator.error(format!("layers[{index}].notes"), message);
            }
        }
    }
}

fn parse_numbers(text: &str) -> Result<Vec<i32>, String> {
    parse_words(text, |word| {
        parse_step(word).ok_or(format!("\"{word}\" is not a whole number from -{MAX_STEP} to {MAX_STEP}"))
    })
}

fn parse_notes(text: &str) -> Result<Vec<Note>, String> {
    parse_words(text, |word| match word {
        "." => Ok(Note::Rest),
        "x" => Ok(Note::Hit { volume: 1.0 }),
        "o" => Ok(Note::Hit { volume: 0.45 }),
        _ => parse_step(word).map(Note::Step).ok_or(format!(
            "\"{word}\" is none of the allowed notes; write `x`, `o`, `.` or a whole number \
             from -{MAX_STEP} to {MAX_STEP}"
        )),
    })
}

fn parse_step(word: &str) -> Option<i32> {
    word.parse().ok().filter(|step| (-MAX_STEP..=MAX_STEP).contains(step))
}

/// Parses each word of a text, skipping the bar lines `|`.
fn parse_words<T>(text: &str, parse_word: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    let words = text.split_whitespace().filter(|word| *word != "|");
    let values: Vec<T> = words.map(parse_word).collect::<Result<_, _>>()?;
    if values.is_empty() { Err("the text is empty; write at least one value".to_owned()) } else { Ok(values) }
}
