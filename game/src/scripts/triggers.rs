//! The scripts that a player sets off. Each fires once, and then its actions happen.

use super::prelude::*;

data_script! {
    /// Fires when a player comes into a box that has the node's scale and stands on the node.
    TriggerVolume = "c16bc392-377f-4964-b60d-85db1d15d370" {}
}

data_script! {
    /// Fires when a player uses it from nearby. The limbs under it then rise or swell.
    Switch = "ace11cea-e542-45fc-979d-82b0eab2147d" {}
}

data_script! {
    /// Fires when its solids have been shot, struck or bombed. They then vanish.
    Breakable = "1fc5ab22-c9b9-43a0-b556-f5a11e9a5a79" {
        /// How many shots or blows of the sword break it. One bomb always does.
        #[reflect(min_value = 1.0, max_value = 1000.0, step = 1.0)]
        hits: u32 = 3,
    }
}
