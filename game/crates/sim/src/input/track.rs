//! Inputs as they are stored: a list for each field, which packs far smaller than a record for each tick.

use super::Input;
use crate::sight::CameraBoom;
use serde::{Deserialize, Serialize};

/// The inputs of consecutive ticks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Columns", into = "Columns")]
pub struct InputTrack(pub Vec<Input>);

#[derive(Default, Serialize, Deserialize)]
struct Columns {
    forward: Vec<i8>,
    right: Vec<i8>,
    /// The change of yaw and of pitch since the tick before.
    turn: Vec<i16>,
    tilt: Vec<i16>,
    /// A bit for each of [`buttons`], from the lowest.
    buttons: Vec<u16>,
    slot: Vec<u8>,
    boom: Vec<u8>,
    shot_type: Vec<u8>,
    travel: Vec<Option<u16>>,
}

/// Files know them by their places, so a new one goes last.
fn buttons(input: &mut Input) -> [&mut bool; 10] {
    let Input { fire, jump, dash, take, use_item, next_item, salvage, aim, sword, shield, .. } = input;
    [fire, jump, dash, take, use_item, next_item, salvage, aim, sword, shield]
}

impl From<InputTrack> for Columns {
    fn from(track: InputTrack) -> Self {
        let (mut columns, mut last) = (Self::default(), Input::default());
        for mut input in track.0 {
            columns.forward.push(input.forward);
            columns.right.push(input.right);
            columns.turn.push(input.yaw.wrapping_sub(last.yaw) as i16);
            columns.tilt.push(input.pitch.wrapping_sub(last.pitch));
            columns
                .buttons
                .push(buttons(&mut input).iter().rfold(0, |bits, down| bits << 1 | u16::from(**down)));
            columns.slot.push(input.slot);
            columns.boom.push(input.boom.0);
            columns.shot_type.push(input.shot_type);
            columns.travel.push(input.travel);
            last = input;
        }
        columns
    }
}

impl TryFrom<Columns> for InputTrack {
    type Error = &'static str;

    fn try_from(columns: Columns) -> Result<Self, Self::Error> {
        let mut last = Input::default();
        let mut at = |tick: usize| {
            last = Input {
                forward: *columns.forward.get(tick)?,
                right: *columns.right.get(tick)?,
                yaw: last.yaw.wrapping_add(*columns.turn.get(tick)? as u16),
                pitch: last.pitch.wrapping_add(*columns.tilt.get(tick)?),
                slot: *columns.slot.get(tick)?,
                boom: CameraBoom(*columns.boom.get(tick)?),
                shot_type: *columns.shot_type.get(tick)?,
                travel: *columns.travel.get(tick)?,
                ..Input::default()
            };
            for (bit, down) in buttons(&mut last).into_iter().enumerate() {
                *down = columns.buttons[tick] >> bit & 1 == 1;
            }
            Some(last)
        };
        let inputs: Option<_> = (0..columns.buttons.len()).map(&mut at).collect();
        inputs.map(Self).ok_or("its lists of inputs differ in length")
    }
}
