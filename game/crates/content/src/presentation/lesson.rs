//! A step of the tutorial, as a designer writes it. No save holds it.

use crate::prelude::*;

/// One step of the tutorial. Lessons are played in the order of their file names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "c84279e8-5e37-4ec8-996d-31d9f13e3b1e")]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The lesson's heading.
    pub title: String,
    /// The instructions for the player. A control in braces, such as `{jump}`, `{move}` or `{look}`, is shown
    /// as the player's own key.
    pub text: String,
    /// What the player must do to finish the lesson.
    pub drill: LessonGoal,
    /// The bullet patterns that the tutor, an enemy who cannot be killed, fires. It fires one volley of each,
    /// over and over.
    #[reflect(tag = "patterns")]
    #[serde(default)]
    pub patterns: Vec<String>,
}

/// What the player must do to finish a lesson.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "4145b802-b7b7-4ed8-bbb8-764129abe268")]
#[serde(deny_unknown_fields)]
pub enum LessonGoal {
    /// Take the augment that appears.
    #[default]
    Take,
    /// Run this many metres.
    Run(#[reflect(display_name = "Metres", min_value = 1.0, max_value = 200.0)] f32),
    /// Jump over bullets this many times without being hurt.
    Jump(#[reflect(display_name = "Count", min_value = 1.0, max_value = 20.0)] u32),
    /// Dash through bullets this many times without being hurt.
    Dash(#[reflect(display_name = "Count", min_value = 1.0, max_value = 20.0)] u32),
    /// Avoid this many attacks that show only on the threat ring. The tutor stays behind the player.
    Evade(#[reflect(display_name = "Count", min_value = 1.0, max_value = 20.0)] u32),
    /// Build a chain of this many shots on the beat.
    Chain(#[reflect(display_name = "Shots", min_value = 1.0, max_value = 20.0)] u32),
}

impl Definition for Lesson {
    const FOLDER: &'static str = "lessons";

    fn validate(&self, validator: &mut Validator) {
        let needs_patterns =
            matches!(self.drill, LessonGoal::Jump(_) | LessonGoal::Dash(_) | LessonGoal::Evade(_));
        validator.require(
            !needs_patterns || !self.patterns.is_empty(),
            "patterns",
            "the list is empty, so there is nothing to dodge; add at least one pattern",
        );
    }
}
