//! What the player can do, and which keys and buttons do it.

use fyrox::{event::MouseButton, keyboard::KeyCode};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;

/// A control has two places for keys or the mouse, and then two for the gamepad.
pub(crate) const SLOTS: usize = 4;

/// Something that a key can be bound to. In braces, its name stands for that key in a prompt.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum_macros::VariantArray,
    strum_macros::EnumString,
    strum_macros::EnumMessage,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Control {
    /// Forward
    Forward,
    /// Back
    Back,
    /// Left
    Left,
    /// Right
    Right,
    /// Jump
    Jump,
    /// Dash
    Dash,
    /// Fire
    Fire,
    /// Aim
    Aim,
    /// Sword
    Sword,
    /// Shield
    Shield,
    /// Take or buy
    Take,
    /// Salvage
    Salvage,
    /// Use item
    Use,
    /// Next item
    NextItem,
    /// Next shot type or slot
    NextShot,
    /// Previous shot type or slot
    PreviousShot,
    /// Shot type or slot 1
    Shot1,
    /// Shot type or slot 2
    Shot2,
    /// Shot type or slot 3
    Shot3,
    /// Shot type or slot 4
    Shot4,
    /// Camera
    Camera,
    /// Map
    Map,
    /// Journal
    Journal,
    /// Skip talk or lesson
    Skip,
    /// Pause
    Pause,
    /// Console
    Console,
    /// Frame graph
    Graph,
    /// Full screen
    Fullscreen,
}

/// Something that can be pressed. Keys are positions, whatever is printed on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Key(KeyCode),
    Mouse(MouseButton),
    WheelUp,
    WheelDown,
    Pad(PadButton),
}

/// The four buttons under the thumb are named for their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// It holds only the controls that the player has changed, so that a new one gets its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Control, Vec<Source>>);

/// A source that two controls had.
pub(crate) struct Clash {
    pub source: Source,
    pub kept_by: Control,
    pub lost_by: Control,
}

impl Source {
    /// Esc and Start always pause, and are bound to nothing, so that no binding shuts the player out of the menus.
    pub(crate) fn is_reserved(self) -> bool {
        matches!(self, Self::Key(KeyCode::Escape) | Self::Pad(PadButton::Start))
    }

    pub fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

impl Bindings {
    pub fn sources(&self, control: Control) -> &[Source] {
        self.0.get(&control).map_or(control.defaults(), Vec::as_slice)
    }

    pub fn controls(&self, source: Source) -> impl Iterator<Item = Control> {
        Control::VARIANTS.iter().copied().filter(move |control| self.sources(*control).contains(&source))
    }

    pub(crate) fn slot(&self, control: Control, slot: usize) -> Option<Source> {
        self.sources(control).iter().copied().filter(|source| source.is_on_pad() == (slot >= 2)).nth(slot % 2)
    }

    /// Fills or empties a slot. Another control that had the source gets what the slot held, and is returned.
    pub(crate) fn bind(&mut self, control: Control, slot: usize, source: Option<Source>) -> Option<Control> {
        let old = self.slot(control, slot);
        if source.is_some_and(|source| self.sources(control).contains(&source)) {
            return None;
        }
        let holder = source.and_then(|source| self.controls(source).next());
        holder.into_iter().for_each(|holder| self.replace(holder, source, old));
        self.replace(control, old, source);
        holder
    }

    /// Fails if a control has a source that is reserved.
    pub(crate) fn check(&self) -> Result<(), String> {
        let reserved = self.0.values().flatten().find(|source| source.is_reserved());
        reserved.map_or(Ok(()), |source| Err(format!("{source:?} always pauses, and cannot be bound")))
    }

    /// For a file that has been edited by hand: a source stays with the first control that names it, and with no other.
    /// Returns the clashes that leave a control with nothing on that device.
    pub(crate) fn untangle(&mut self) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for kept_by in Vec::from_iter(self.0.keys().copied()) {
            for source in self.sources(kept_by).to_vec() {
                for lost_by in Vec::from_iter(self.controls(source).filter(|other| *other != kept_by)) {
                    self.replace(lost_by, Some(source), None);
                    if !self.sources(lost_by).iter().any(|left| left.is_on_pad() == source.is_on_pad()) {
                        clashes.push(Clash { source, kept_by, lost_by });
                    }
                }
            }
        }
        clashes
    }

    fn replace(&mut self, control: Control, old: Option<Source>, new: Option<Source>) {
        let mut sources = self.sources(control).to_vec();
        let at = sources.iter().position(|source| Some(*source) == old);
        sources.splice(at.map_or(sources.len()..sources.len(), |at| at..at + 1), new);
        self.0.insert(control, sources);
        self.0.retain(|control, sources| sources != control.defaults());
    }
}

impl Control {
    pub(crate) fn title(self) -> &'static str {
        strum::EnumMessage::get_documentation(&self).unwrap_or_default()
    }

    /// On a pad, jump and dash are on the bumpers, so that no thumb leaves its stick in a fight.
    fn defaults(self) -> &'static [Source] {
        use {KeyCode as K, PadButton as P, Source::*};
        match self {
            Self::Forward => &[Key(K::KeyW), Key(K::ArrowUp)],
            Self::Back => &[Key(K::KeyS), Key(K::ArrowDown)],
            Self::Left => &[Key(K::KeyA), Key(K::ArrowLeft)],
            Self::Right => &[Key(K::KeyD), Key(K::ArrowRight)],
            Self::Jump => &[Key(K::Space), Pad(P::RightBumper), Pad(P::South)],
            Self::Dash => &[Key(K::ShiftLeft), Key(K::ShiftRight), Pad(P::LeftBumper)],
            Self::Fire => &[Mouse(MouseButton::Left), Pad(P::RightTrigger)],
            Self::Aim => &[Mouse(MouseButton::Right), Pad(P::LeftTrigger)],
            Self::Sword => &[Key(K::KeyR), Mouse(MouseButton::Middle), Pad(P::RightStick)],
            Self::Shield => &[Key(K::KeyC), Pad(P::East)],
            Self::Take => &[Key(K::KeyE), Pad(P::West)],
            Self::Salvage => &[Key(K::KeyX), Pad(P::LeftStick)],
            Self::Use => &[Key(K::KeyF), Pad(P::North)],
            Self::NextItem => &[Key(K::KeyQ), Pad(P::Up)],
            Self::NextShot => &[WheelDown, Pad(P::Right)],
            Self::PreviousShot => &[WheelUp, Pad(P::Left)],
            Self::Shot1 => &[Key(K::Digit1)],
            Self::Shot2 => &[Key(K::Digit2)],
            Self::Shot3 => &[Key(K::Digit3)],
            Self::Shot4 => &[Key(K::Digit4)],
            Self::Camera => &[Key(K::KeyV)],
            Self::Map => &[Key(K::KeyM), Pad(P::Select)],
            Self::Journal => &[Key(K::Tab), Key(K::KeyJ)],
            Self::Skip => &[Key(K::Enter), Pad(P::Down)],
            Self::Pause => &[Key(K::KeyP)],
            Self::Console => &[Key(K::F1), Key(K::Backquote)],
            Self::Graph => &[Key(K::F3)],
            Self::Fullscreen => &[Key(K::F11)],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_source_has_two_controls_and_a_taken_key_is_swapped() {
        let (mut bindings, [space, e]) =
            (Bindings::default(), [KeyCode::Space, KeyCode::KeyE].map(Source::Key));
        assert_eq!(bindings.bind(Control::Jump, 0, Some(e)), Some(Control::Take));
        assert_eq!(
            (bindings.slot(Control::Jump, 0), bindings.slot(Control::Take, 0)),
            (Some(e), Some(space))
        );
        for source in Control::VARIANTS.iter().flat_map(|control| bindings.sources(*control)) {
            assert_eq!(bindings.controls(*source).count(), 1, "{source:?}");
        }
        bindings.bind(Control::Jump, 0, Some(space));
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn a_key_that_is_written_in_by_hand_leaves_its_other_control_and_esc_stays_free() {
        let text = b"(bindings: {jump: [Key(KeyW)], dash: [Key(KeyW)], skip: [Key(Escape)]})";
        let (settings, mistakes) = crate::settings::Settings::from_bytes(text).unwrap();
        let bindings = settings.bindings;
        assert_eq!(Vec::from_iter(bindings.controls(Source::Key(KeyCode::KeyW))), [Control::Jump]);
        assert_eq!(bindings.sources(Control::Skip), Control::Skip.defaults());
        assert_eq!(
            mistakes,
            [
                "1: skip: Key(Escape) always pauses, and cannot be bound. Only this value is ignored.",
                "1: bindings: Key(KeyW) is bound to Jump, which leaves Dash unbound."
            ]
        );
    }
}
