//! One player's inputs as they are stored: a list for each field, which packs far smaller than a record for each tick.

use ashroot_sim::input::{CameraBoom, Input};
use serde::{Deserialize, Serialize};

/// The inputs of consecutive ticks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Columns", into = "Columns")]
pub(crate) struct InputTrack(pub Vec<Input>);

#[derive(Default, Serialize, Deserialize)]
struct Columns {
    forward: Vec<i8>,
    right: Vec<i8>,
    /// The change of yaw since the tick before.
    turn: Vec<i16>,
    /// The change of pitch since the tick before.
    tilt: Vec<i16>,
    /// A bit for each of [`buttons`], from the lowest.
    buttons: Vec<u16>,
    slot: Vec<u8>,
    boom: Vec<u8>,
    shot_type: Vec<u8>,
    travel: Vec<Option<u16>>,
}

/// Files know the buttons by their order, so a new one goes last.
fn buttons(input: &mut Input) -> [&mut bool; 11] {
    let Input { fire, jump, dash, take, use_item, next_item, salvage, aim, sword, shield, auto_beat, .. } =
        input;
    [fire, jump, dash, take, use_item, next_item, salvage, aim, sword, shield, auto_beat]
}

impl From<InputTrack> for Columns {
    fn from(track: InputTrack) -> Self {
        let mut columns = Self::default();
        let mut previous = Input::default();
        for mut input in track.0 {
            columns.forward.push(input.forward);
            columns.right.push(input.right);
            columns.turn.push(input.yaw.wrapping_sub(previous.yaw) as i16);
            columns.tilt.push(input.pitch.wrapping_sub(previous.pitch));
            columns
                .buttons
                .push(buttons(&mut input).iter().rfold(0, |bits, down| bits << 1 | u16::from(**down)));
            columns.slot.push(input.slot);
            columns.boom.push(input.boom.0);
            columns.shot_type.push(input.shot_type);
            columns.travel.push(input.travel);
            previous = input;
        }
        columns
    }
}

impl TryFrom<Columns> for InputTrack {
    type Error = &'static str;

    fn try_from(columns: Columns) -> Result<Self, Self::Error> {
        let mut inputs: Vec<Input> = Vec::new();
        for tick in 0..columns.buttons.len() {
            let previous = inputs.last().copied().unwrap_or_default();
            inputs.push(columns.input_at(tick, previous).ok_or("its lists of inputs differ in length")?);
        }
        Ok(Self(inputs))
    }
}

impl Columns {
    fn input_at(&self, tick: usize, previous: Input) -> Option<Input> {
        let mut input = Input {
            forward: *self.forward.get(tick)?,
            right: *self.right.get(tick)?,
            yaw: previous.yaw.wrapping_add(*self.turn.get(tick)? as u16),
            pitch: previous.pitch.wrapping_add(*self.tilt.get(tick)?),
            slot: *self.slot.get(tick)?,
            boom: CameraBoom(*self.boom.get(tick)?),
            shot_type: *self.shot_type.get(tick)?,
            travel: *self.travel.get(tick)?,
            ..Input::default()
        };
        for (bit, down) in buttons(&mut input).into_iter().enumerate() {
            *down = self.buttons[tick] >> bit & 1 == 1;
        }
        Some(input)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bonus_without_timing_is_stored_for_each_tick() {
        let inputs = [false, true, true, false].map(|auto_beat| Input { auto_beat, ..Input::default() });
        let track = InputTrack(inputs.to_vec());
        assert_eq!(InputTrack::try_from(Columns::from(track.clone())), Ok(track));
    }

    #[test]
    fn the_ten_buttons_of_version_1_leave_the_bonus_without_timing_off() {
        let columns = Columns { buttons: vec![0x3ff], ..Columns::from(InputTrack(vec![Input::default()])) };
        let input = InputTrack::try_from(columns).unwrap().0[0];
        assert!(input.fire && input.shield && !input.auto_beat);
    }
}
