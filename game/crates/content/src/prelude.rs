//! What the files of definitions import to declare their types.

pub(crate) use crate::{
    validator::{Definition, Validator},
    values::{Choice, Rgb},
};
pub use ashroot_core::{
    hash::{cosmetic, cosmetic_wording},
    range::{Count, Span},
};
pub use fyrox_core::{reflect::prelude::*, type_traits::prelude::*};
pub use serde::{Deserialize, Serialize};
pub use strum_macros::{AsRefStr, EnumMessage, EnumString, VariantNames};
