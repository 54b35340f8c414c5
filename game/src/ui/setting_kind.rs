//! The kinds of row on the settings screen, and how each reads and changes its setting.

use crate::settings::{Control, NumericSetting, Settings};
use ashroot_language::{Language, tr};

#[derive(Clone, Copy)]
pub(super) enum SettingKind {
    Slider {
        number: &'static NumericSetting,
        step: f32,
        format: fn(f32, &Language) -> String,
    },
    Toggle {
        field: fn(&mut Settings) -> &mut bool,
        /// The ids of the messages for false and true.
        labels: [&'static str; 2],
    },
    /// The function moves the setting by a number of options, and returns the text of its new value.
    Choice(fn(&mut Settings, isize, &Language) -> String),
    /// The choice of the language, whose options depend on the content.
    Language,
    /// A row that only has a description.
    Note,
    /// The keys and buttons of a control.
    Binding(Control),
    /// The button that opens the screen that measures the sound delay.
    Calibrate,
    /// The button that gives every setting of its page the default value.
    ResetPage,
}

impl SettingKind {
    /// Whether the whole row is one button, and has no value.
    pub fn is_button(self) -> bool {
        matches!(self, Self::Calibrate | Self::ResetPage | Self::Note)
    }

    /// Changes nothing, though it borrows the settings as [`Self::adjust`] does.
    pub fn value_text(self, settings: &mut Settings, language: &Language) -> String {
        self.adjust(settings, 0, language)
    }

    /// Moves the setting by a number of steps, and returns the text of its new value.
    pub fn adjust(self, settings: &mut Settings, steps: isize, language: &Language) -> String {
        match self {
            Self::Slider { number: (_, field, range), step, format } => {
                let value = field(settings);
                if steps != 0 {
                    let step_count = (*value / step).round() + steps as f32;
                    *value = value_of_steps(step_count, step).clamp(*range.start(), *range.end());
                }
                format(*value, language)
            }
            Self::Toggle { field, labels: [off_label, on_label] } => {
                let is_on = cycle(field(settings), &[false, true], steps);
                tr!(language, if is_on { on_label } else { off_label })
            }
            Self::Choice(adjust) => adjust(settings, steps, language),
            Self::Language => language.name(),
            Self::Binding(_) | Self::Note | Self::Calibrate | Self::ResetPage => String::new(),
        }
    }

    /// How far along its range a slider is, from 0 to 1.
    pub fn slider_fraction(self, settings: &mut Settings) -> Option<f32> {
        let Self::Slider { number: (_, field, range), .. } = self else { return None };
        Some((*field(settings) - range.start()) / (range.end() - range.start()))
    }

    /// Moves a slider to the step that is nearest to a fraction of its range.
    pub fn set_slider_fraction(self, settings: &mut Settings, fraction: f32) {
        if let Self::Slider { number: (_, field, range), step, .. } = self {
            let value = range.start() + fraction * (range.end() - range.start());
            *field(settings) =
                value_of_steps((value / step).round(), step).clamp(*range.start(), *range.end());
        }
    }

    pub fn reset(self, settings: &mut Settings) {
        let mut defaults = Settings::default();
        match self {
            Self::Slider { number: (_, field, _), .. } => *field(settings) = *field(&mut defaults),
            Self::Binding(_) => settings.bindings = defaults.bindings,
            Self::Toggle { .. } | Self::Choice(_) => {
                // Go round the options until the default comes up.
                let default_text = self.value_text(&mut defaults, Language::english());
                while self.adjust(settings, 1, Language::english()) != default_text {}
            }
            Self::Language => settings.language = None,
            Self::Note | Self::Calibrate | Self::ResetPage => {}
        }
    }
}

/// Moves `value` round the options, and returns it. A value that is none of them stays while `steps` is 0.
pub(super) fn cycle<T: Copy + PartialEq>(value: &mut T, options: &[T], steps: isize) -> T {
    if steps != 0 {
        let index = options.iter().position(|option| option == value).unwrap_or(0) as isize;
        *value = options[(index + steps).rem_euclid(options.len() as isize) as usize];
    }
    *value
}

/// Dividing by 10 gives a round 0.9 in the settings file, where multiplying by 0.1 gives 0.90000004.
fn value_of_steps(step_count: f32, step: f32) -> f32 {
    step_count / step.recip()
}
