//! Which keys and buttons are bound to each control.

use super::{control::Control, source::InputSource};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;

const SLOTS_PER_DEVICE: usize = 2;
/// On the settings screen a control has two slots for the keyboard or mouse, and then two for the gamepad.
pub(crate) const BINDING_SLOTS: usize = 2 * SLOTS_PER_DEVICE;

/// The player's bindings. Only changed controls are stored, so that a control added later gets its default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Control, Vec<InputSource>>);

/// A key or button that was bound to two controls.
pub(super) struct Conflict {
    pub source: InputSource,
    pub kept_by: Control,
    pub lost_by: Control,
}

impl Bindings {
    /// The keys and buttons that are bound to a control.
    pub fn sources(&self, control: Control) -> &[InputSource] {
        self.0.get(&control).map_or(control.default_sources(), Vec::as_slice)
    }

    /// The controls that a key or button is bound to.
    pub fn controls(&self, source: InputSource) -> impl Iterator<Item = Control> {
        Control::VARIANTS.iter().copied().filter(move |control| self.sources(*control).contains(&source))
    }

    /// What is in one of a control's [`BINDING_SLOTS`].
    pub(crate) fn slot(&self, control: Control, slot: usize) -> Option<InputSource> {
        let is_pad_slot = slot >= SLOTS_PER_DEVICE;
        let sources = self.sources(control).iter().copied();
        sources.filter(|source| source.is_gamepad() == is_pad_slot).nth(slot % SLOTS_PER_DEVICE)
    }

    /// Fills or empties a slot. If another control had the source, it gets what the slot held, and is returned.
    pub(crate) fn bind(
        &mut self,
        control: Control,
        slot: usize,
        source: Option<InputSource>,
    ) -> Option<Control> {
        if source.is_some_and(|source| self.sources(control).contains(&source)) {
            return None;
        }
        let old = self.slot(control, slot);
        let previous_owner = source.and_then(|source| self.controls(source).next());
        if let Some(owner) = previous_owner {
            self.replace(owner, source, old);
        }
        self.replace(control, old, source);
        previous_owner
    }

    /// Fails if a reserved key or button is bound.
    pub(super) fn check_reserved(&self) -> Result<(), String> {
        match self.0.values().flatten().find(|source| source.is_reserved()) {
            Some(source) => Err(format!("{source:?} always pauses, and cannot be bound")),
            None => Ok(()),
        }
    }

    /// Repairs a file that was edited by hand: each source stays only with the first control that names it.
    /// Returns the conflicts that leave a control with no binding on that device.
    pub(super) fn resolve_conflicts(&mut self) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        let changed_controls: Vec<Control> = self.0.keys().copied().collect();
        for kept_by in changed_controls {
            for source in self.sources(kept_by).to_vec() {
                let others: Vec<Control> = self.controls(source).filter(|other| *other != kept_by).collect();
                for lost_by in others {
                    self.replace(lost_by, Some(source), None);
                    if !self.sources(lost_by).iter().any(|kept| kept.is_gamepad() == source.is_gamepad()) {
                        conflicts.push(Conflict { source, kept_by, lost_by });
                    }
                }
            }
        }
        conflicts
    }

    /// Puts `new` where `old` is among a control's sources, or else at their end.
    fn replace(&mut self, control: Control, old: Option<InputSource>, new: Option<InputSource>) {
        let mut sources = self.sources(control).to_vec();
        match (sources.iter().position(|source| Some(*source) == old), new) {
            (Some(index), Some(new)) => sources[index] = new,
            (Some(index), None) => {
                sources.remove(index);
            }
            (None, Some(new)) => sources.push(new),
            (None, None) => {}
        }
        self.0.insert(control, sources);
        self.0.retain(|control, sources| sources != control.default_sources());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;
    use fyrox::keyboard::KeyCode;

    #[test]
    fn no_source_has_two_controls_and_a_taken_key_is_swapped() {
        let mut bindings = Bindings::default();
        let space = InputSource::Key(KeyCode::Space);
        let key_e = InputSource::Key(KeyCode::KeyE);
        assert_eq!(bindings.bind(Control::Jump, 0, Some(key_e)), Some(Control::Take));
        assert_eq!(bindings.slot(Control::Jump, 0), Some(key_e));
        assert_eq!(bindings.slot(Control::Take, 0), Some(space));
        for source in Control::VARIANTS.iter().flat_map(|control| bindings.sources(*control)) {
            assert_eq!(bindings.controls(*source).count(), 1, "{source:?}");
        }
        bindings.bind(Control::Jump, 0, Some(space));
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn a_key_that_is_written_in_by_hand_leaves_its_other_control_and_esc_stays_free() {
        let text = b"(bindings: {jump: [Key(KeyW)], dash: [Key(KeyW)], skip: [Key(Escape)]})";
        let (settings, warnings) = Settings::from_bytes(text).unwrap();
        let bindings = settings.bindings;
        assert_eq!(Vec::from_iter(bindings.controls(InputSource::Key(KeyCode::KeyW))), [Control::Jump]);
        assert_eq!(bindings.sources(Control::Skip), Control::Skip.default_sources());
        assert_eq!(
            warnings,
            [
                "1: skip: Key(Escape) always pauses, and cannot be bound. Only this value is ignored.",
                "1: bindings: Key(KeyW) is bound to Jump, which leaves Dash unbound."
            ]
        );
    }
}
