//! An X server for one test, and the programs that run on it.

pub use super::process::TIMEOUT;
use super::{
    binary,
    process::{Process, poll},
    window::Window,
};
use ashroot_save::PlayerFolder;
use std::{
    path::Path,
    process::{Command, Output, Stdio},
};
use tempfile::TempDir;

/// The size of the game's window.
pub const WIDTH: u32 = 480;
pub const HEIGHT: u32 = 270;

pub struct Desktop {
    display: String,
    /// The game's working directory, which it must leave empty.
    pub folder: TempDir,
    pub home: TempDir,
    /// Whether programs fill in their pixels. See [`Self::with_pixels`].
    pub has_pixels: bool,
    _server: Process,
}

/// Runs a program to its end. It is killed if it takes far too long.
pub fn output_of(command: Command) -> Output {
    let program = command.get_program().to_owned();
    let output = assert_cmd::Command::from_std(command).timeout(2 * TIMEOUT).output();
    output.unwrap_or_else(|error| panic!("cannot run {program:?}; scripts/test installs the tools: {error}"))
}

impl Desktop {
    pub fn new() -> Self {
        Self::of_size(WIDTH, HEIGHT)
    }

    /// A desktop whose player has this `settings.ron`.
    pub fn with_settings(settings: &str) -> Self {
        let desktop = Self::new();
        std::fs::write(desktop.home.path().join("settings.ron"), settings).unwrap();
        desktop
    }

    pub fn of_size(width: u32, height: u32) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{width}x{height}x24")]);
        let mut server = Process::spawn(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = server.lines().recv_timeout(TIMEOUT).expect("Xvfb did not start");
        Self {
            display: format!(":{number}"),
            folder: TempDir::new().unwrap(),
            home: TempDir::new().unwrap(),
            has_pixels: false,
            _server: server,
        }
    }

    /// A desktop for a test that looks at the picture. On any other, Mesa's software renderer takes every draw call
    /// and compiles every shader, but skips filling in the pixels, which is most of a frame's time.
    pub fn with_pixels(self) -> Self {
        Self { has_pixels: true, ..self }
    }

    pub fn player_folder(&self) -> PlayerFolder {
        PlayerFolder::new(Some(self.home.path().to_owned()))
    }

    /// The game on this desktop, with its built-in content.
    pub fn ashroot(&self, arguments: &str) -> Command {
        self.ashroot_of_size(arguments, WIDTH, HEIGHT)
    }

    /// The game in a window that is quick to draw, for a test that counts frames and looks at none.
    pub fn small_ashroot(&self, arguments: &str) -> Command {
        self.ashroot_of_size(arguments, WIDTH / 3, HEIGHT / 3)
    }

    fn ashroot_of_size(&self, arguments: &str, width: u32, height: u32) -> Command {
        let mut game = self.command(binary(), &format!("{arguments} --quality low --size {width}x{height}"));
        game.current_dir(self.folder.path()).env("ASHROOT_HOME", self.home.path());
        game
    }

    /// Opens the game, and gives it the keyboard.
    pub fn open(&self, game: Command) -> Window<'_> {
        let window = self.start(game);
        window.until("the first frame", |report| report["loading"] == false);
        window.xdotool("search --sync --name ^Ashroot$ windowfocus --sync");
        window
    }

    /// Starts a program that reports with `--json`.
    pub fn start(&self, mut program: Command) -> Window<'_> {
        program.arg("--json").stdout(Stdio::piped()).stderr(Stdio::null());
        Window::new(self, Process::spawn(&mut program))
    }

    /// Starts a window manager, which runs until the result is dropped.
    pub fn window_manager(&self) -> Process {
        let mut openbox = self.command("openbox".as_ref(), "");
        openbox.env("HOME", self.home.path()).stdout(Stdio::null()).stderr(Stdio::null());
        let manager = Process::spawn(&mut openbox);
        poll(|| self.try_xdotool("get_num_desktops").then_some(())).expect("Openbox did not start");
        manager
    }

    /// Runs a tool that must succeed, and returns what it prints.
    pub fn tool(&self, name: &str, arguments: &str) -> Vec<u8> {
        let output = output_of(self.command(name.as_ref(), arguments));
        assert!(output.status.success(), "{name} {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    /// Runs xdotool, and returns whether it succeeded.
    pub fn try_xdotool(&self, arguments: &str) -> bool {
        output_of(self.command("xdotool".as_ref(), arguments)).status.success()
    }

    pub fn command(&self, program: &Path, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            // The game follows the system's language.
            .env("LANGUAGE", "en")
            // Mesa's software renderer would take every core, and starve the tests that run beside this one.
            .env("LP_NUM_THREADS", "1")
            .env("LP_NO_RAST", (!self.has_pixels).to_string());
        command
    }
}
