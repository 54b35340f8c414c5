//! A step of the tutorial, as a designer writes it. No save holds it.

use crate::{Content, prelude::*};

/// One step of the tutorial. They are played in the order of their files' names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "c84279e8-5e37-4ec8-996d-31d9f13e3b1e")]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its heading.
    pub title: String,
    /// What to do. A control in braces, such as `{jump}`, `{move}` or `{look}`, is shown as the player's own key.
    pub text: String,
    /// What ends it.
    pub drill: LessonGoal,
    /// A tutor, who cannot be killed, fires one volley of each of these, over and over.
    #[reflect(tag = "patterns")]
    #[serde(default)]
    pub patterns: Vec<String>,
}

/// What a lesson asks for.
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
    /// Jump over bullets this often, unhurt.
    Jump(#[reflect(display_name = "Count", min_value = 1.0, max_value = 20.0)] u32),
    /// Dash through bullets this often, unhurt.
    Dash(#[reflect(display_name = "Count", min_value = 1.0, max_value = 20.0)] u32),
    /// Avoid this many attacks that show only on the threat ring. The tutor keeps behind the player.
    Evade(#[reflect(display_name = "Count", min_value = 1.0, max_value = 20.0)] u32),
    /// Build a chain of this many shots on the beat.
    Chain(#[reflect(display_name = "Shots", min_value = 1.0, max_value = 20.0)] u32),
}

impl Definition for Lesson {
    const FOLDER: &'static str = "lessons";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        let is_dodge = matches!(self.drill, LessonGoal::Jump(_) | LessonGoal::Dash(_) | LessonGoal::Evade(_));
        audit.require(
            !is_dodge || !self.patterns.is_empty(),
            "patterns",
            "is empty, so there is nothing to dodge",
        );
    }
}
