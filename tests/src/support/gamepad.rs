//! A gamepad for the real game to find. It is a pipe that carries Linux's input events; see `gamepad.c`.

use super::{checkout, desktop::output_of};
use std::{
    fs::{self, File},
    io::Write,
    process::Command,
};
use tempfile::TempDir;

/// Linux's codes for an Xbox pad's buttons and axes.
pub const A: u16 = 0x130;
pub const B: u16 = 0x131;
pub const LB: u16 = 0x136;
pub const RB: u16 = 0x137;
pub const SELECT: u16 = 0x13a;
pub const START: u16 = 0x13b;
pub const LEFT_Y: u16 = 1;
pub const RIGHT_X: u16 = 3;
pub const RIGHT_TRIGGER: u16 = 5;
pub const HAT_X: u16 = 16;
pub const HAT_Y: u16 = 17;

pub struct Gamepad {
    folder: TempDir,
    pipe: Option<File>,
}

impl Gamepad {
    /// Has `game` look for pads here. None is plugged in yet.
    pub fn for_game(game: &mut Command) -> Self {
        let folder = TempDir::new().unwrap();
        let shim = folder.path().join("pad.so");
        let source = checkout().join("tests/src/support/gamepad.c");
        let mut compiler = Command::new("cc");
        compiler.args(["-shared", "-fPIC", "-o"]).arg(&shim).arg(source);
        assert!(output_of(compiler).status.success());
        game.env("LD_PRELOAD", shim).env("PAD_FOLDER", folder.path()).env("GILRS_DISABLE_UDEV", "1");
        Self { folder, pipe: None }
    }

    pub fn plug_in(&mut self) {
        let path = self.folder.path().join("event0");
        assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
        self.pipe = Some(File::options().read(true).write(true).open(path).unwrap());
    }

    pub fn unplug(&mut self) {
        fs::remove_file(self.folder.path().join("event0")).unwrap();
    }

    pub fn tap(&mut self, button: u16) {
        [1, 0].into_iter().for_each(|value| self.send(1, button, value));
    }

    pub fn push(&mut self, axis: u16, value: i32) {
        self.send(3, axis, value);
    }

    /// Taps the D-pad.
    pub fn tap_dpad(&mut self, axis: u16, direction: i32) {
        [direction, 0].into_iter().for_each(|value| self.push(axis, value));
    }

    fn send(&mut self, kind: u16, code: u16, value: i32) {
        let time = [0; 2 * size_of::<usize>()];
        let event = [&time[..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()].concat();
        self.pipe.as_mut().unwrap().write_all(&event).unwrap();
    }
}
