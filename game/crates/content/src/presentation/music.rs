//! Music, as a designer writes it. No rule reads it, and no save holds it.

use crate::{Content, prelude::*};

pub const BEATS_IN_A_BAR: u32 = 4;
/// The pitch that the sound of an instrument is written at, in hertz.
const WRITTEN_AT: f32 = 220.0;
/// Steps of the scale, or semitones, from the root either way.
const FURTHEST: i32 = 36;

/// A piece of music. It has no tempo of its own: it plays on the beat of the run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "76db2c05-6ac2-42c0-9772-10cf70118003")]
#[serde(deny_unknown_fields)]
pub struct Score {
    /// The pitch of step 0, in hertz.
    #[reflect(min_value = 55.0, max_value = 440.0)]
    pub root: f32,
    /// The semitones of an octave's steps, such as `0 2 3 5 7 8 10`.
    pub scale: String,
    /// The step that each bar of four beats stands on, such as `0 0 -2 -1`. It repeats.
    pub bars: String,
    /// They come and go with the danger; 24 at most.
    pub layers: Vec<Layer>,
}

/// One instrument's part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "42e9ee0a-6e47-4ca5-a528-edabca6de0ec")]
#[serde(deny_unknown_fields, default)]
pub struct Layer {
    /// The instrument, written at 220 Hz.
    #[reflect(tag = "sounds")]
    pub sound: String,
    /// The intensities between which it plays: 0 at rest, 0.3 for one enemy, 1 near death in a crowd.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub during: Span,
    /// Its loudness.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub volume: f32,
    /// From the left, -1, to the right, 1.
    #[reflect(min_value = -1.0, max_value = 1.0)]
    pub pan: f32,
    /// Notes to a beat.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub division: u32,
    /// Whether its steps count from the bar's, and not from the root.
    pub follows_bars: bool,
    /// Steps of the scale; `x` or a soft `o` for the sound as it is, `.` for a rest. `|` is passed over. It repeats.
    pub notes: String,
}

/// What a layer plays at one place.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Note {
    Rest,
    /// With its loudness.
    Stroke(f32),
    Step(i32),
}

/// A note as it is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    /// Multiplies the speed of the layer's sound.
    pub pitch: f32,
    pub volume: f32,
}

/// A layer with its text read.
#[derive(Clone, Debug)]
pub struct Part {
    notes: Vec<Note>,
    bars: Vec<i32>,
    scale: Vec<i32>,
    root: f32,
    division: u32,
}

impl Score {
    /// Of a layer of this score. Text that `check` would refuse is silence.
    pub fn part(&self, layer: &Layer) -> Part {
        let read = |text: &str| numbers(text).unwrap_or(vec![0]);
        Part {
            notes: notes(&layer.notes).unwrap_or(vec![Note::Rest]),
            bars: read(if layer.follows_bars { &self.bars } else { "0" }),
            scale: read(&self.scale),
            root: self.root,
            division: layer.division.max(1),
        }
    }
}

impl Part {
    /// What begins at a place, counted in the layer's own divisions of the beat.
    pub fn at(&self, place: u64) -> Option<Played> {
        match self.notes[(place % self.notes.len() as u64) as usize] {
            Note::Rest => None,
            Note::Stroke(volume) => Some(Played { pitch: 1.0, volume }),
            Note::Step(step) => {
                let bar = place / u64::from(self.division * BEATS_IN_A_BAR) % self.bars.len() as u64;
                let (step, steps) = (step + self.bars[bar as usize], self.scale.len() as i32);
                let semitones = self.scale[step.rem_euclid(steps) as usize] + 12 * step.div_euclid(steps);
                let pitch = self.root / WRITTEN_AT * libm::exp2f(semitones as f32 / 12.0);
                Some(Played { pitch: pitch.clamp(1.0 / 16.0, 16.0), volume: 1.0 })
            }
        }
    }
}

impl Default for Layer {
    fn default() -> Self {
        let (sound, during, notes) = (String::new(), Span::new(0.0, 1.0), "x".to_owned());
        Self { sound, during, volume: 0.5, pan: 0.0, division: 1, follows_bars: false, notes }
    }
}

impl Definition for Score {
    const FOLDER: &'static str = "music";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        for (field, text) in [("scale", &self.scale), ("bars", &self.bars)] {
            numbers(text).err().into_iter().for_each(|cause| audit.fault(field, cause));
        }
        audit.require(self.layers.len() <= 24, "layers", "has more than 24 entries");
        for (index, layer) in self.layers.iter().enumerate() {
            let field = format!("layers[{index}].notes");
            notes(&layer.notes).err().into_iter().for_each(|cause| audit.fault(&field, cause));
        }
    }
}

fn numbers(text: &str) -> Result<Vec<i32>, String> {
    read(text, |word| {
        step(word).ok_or(format!("\"{word}\" is not a whole number from -{FURTHEST} to {FURTHEST}"))
    })
}

fn notes(text: &str) -> Result<Vec<Note>, String> {
    read(text, |word| match word {
        "." => Ok(Note::Rest),
        "x" => Ok(Note::Stroke(1.0)),
        "o" => Ok(Note::Stroke(0.45)),
        _ => step(word).map(Note::Step).ok_or(format!(
            "\"{word}\" is none of x, o, . and a whole number from -{FURTHEST} to {FURTHEST}"
        )),
    })
}

fn step(word: &str) -> Option<i32> {
    word.parse().ok().filter(|step| (-FURTHEST..=FURTHEST).contains(step))
}

fn read<T>(text: &str, word: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    let words: Vec<T> =
        text.split_whitespace().filter(|word| *word != "|").map(word).collect::<Result<_, _>>()?;
    if words.is_empty() { Err("is empty".to_owned()) } else { Ok(words) }
}
