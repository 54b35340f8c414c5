//! Teaching during a real run: the hints of `data/hints/`, and the card that introduces a new kind of enemy.
//!
//! A [`HintPicker`] watches the run and chooses the one card that is up. It only reads the run, so hints change no
//! save and no replay. `ui/hint_card.rs` draws the card.

mod card;
mod goals;
mod picker;
mod triggers;

pub use card::{CardSubject, HintCard};
pub use picker::HintPicker;
