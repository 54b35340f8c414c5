//! The real game in a real window, on an X server of its own.

use super::binary;
use image::RgbImage;
use serde_json::Value;
use std::{
    cell::RefCell,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        Mutex, MutexGuard,
        mpsc::{Receiver, channel},
    },
    time::{Duration, Instant},
};
use tempfile::TempDir;

pub const WIDTH: u32 = 480;
pub const HEIGHT: u32 = 270;
/// Not a speed target: only so that a test that has failed also ends.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// Ends a process when the test does, however it does.
pub struct Process(Child);

pub struct Desktop {
    display: String,
    /// The game's working directory, which it must leave empty.
    pub folder: TempDir,
    pub home: TempDir,
    _server: Process,
    /// Software rendering takes every core, so desktops take turns.
    _turn: MutexGuard<'static, ()>,
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    reports: Receiver<Value>,
    /// The last that has been read.
    last: RefCell<Value>,
    game: Process,
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, an X server takes its socket away with it.
        let _ =
            Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).stderr(Stdio::null()).status();
        let _ = self.0.wait();
    }
}

impl Desktop {
    pub fn player_folder(&self) -> ashroot_save::PlayerFolder {
        ashroot_save::PlayerFolder::new(Some(self.home.path().to_owned()))
    }

    pub fn new() -> Self {
        Self::of_size(WIDTH, HEIGHT)
    }

    pub fn of_size(width: u32, height: u32) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{width}x{height}x24")]);
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb, which scripts/test installs"),
        );
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            display: format!(":{number}"),
            folder: TempDir::new().unwrap(),
            home: TempDir::new().unwrap(),
            _server: server,
            _turn: turn,
        }
    }

    /// The game on this desktop, with its built-in content.
    pub fn ashroot(&self, arguments: &str) -> Command {
        let mut game = self.command(binary(), &format!("{arguments} --quality low --size {WIDTH}x{HEIGHT}"));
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
    pub fn start(&self, mut game: Command) -> Window<'_> {
        let mut game =
            Process(game.arg("--json").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let (sender, reports) = channel();
        let lines = BufReader::new(game.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || {
            lines
                .map(|line| serde_json::from_str(&line).unwrap())
                .try_for_each(|report| sender.send(report).map_err(drop))
        });
        Window { desktop: self, reports, game, last: RefCell::default() }
    }

    /// Runs for as long as it is kept.
    pub fn window_manager(&self) -> Process {
        let mut openbox = self.command("openbox".as_ref(), "");
        let manager = Process(
            openbox
                .env("HOME", self.home.path())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .expect("Openbox, which scripts/test installs"),
        );
        let is_up = || {
            self.command("xdotool".as_ref(), "get_num_desktops")
                .output()
                .is_ok_and(|done| done.status.success())
        };
        assert!((0..600).inspect(|_| std::thread::sleep(Duration::from_millis(100))).any(|_| is_up()));
        manager
    }

    /// Runs a tool that must succeed, and returns what it prints.
    pub fn tool(&self, name: &str, arguments: &str) -> Vec<u8> {
        let done = self
            .command(name.as_ref(), arguments)
            .output()
            .unwrap_or_else(|error| panic!("{name}, which scripts/test installs: {error}"));
        assert!(done.status.success(), "{name} {arguments}: {}", String::from_utf8_lossy(&done.stderr));
        done.stdout
    }

    pub fn command(&self, program: &Path, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command
    }
}

impl Window<'_> {
    pub fn xdotool(&self, arguments: &str) {
        self.desktop.tool("xdotool", arguments);
    }

    /// Clicks a point given as in a screen's layout, 1280 by 720.
    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!(
            "mousemove {} {} sleep 0.3 mousedown 1 sleep 0.3 mouseup 1 sleep 0.3",
            x * WIDTH / 1280,
            y * HEIGHT / 720
        ));
    }

    /// Clicks the button of a name, once there is one.
    pub fn press(&self, button: &str) {
        let has_it = |report: &Value| report["buttons"][button].is_array();
        let report = Some(self.now()).filter(has_it).unwrap_or_else(|| self.until(button, has_it));
        let at = &report["buttons"][button];
        self.xdotool(&format!("mousemove {} {} click 1", at[0], at[1]));
    }

    /// The newest report.
    pub fn now(&self) -> Value {
        self.newest().into_iter().for_each(|report| drop(self.last.replace(report)));
        self.last.borrow().clone()
    }

    /// The next report of a screen, once its floor has loaded.
    pub fn screen(&self, name: &str) -> Value {
        self.until(name, |report| report["screen"] == name && report["loading"] == false)
    }

    /// The next report that is `wanted`.
    pub fn until(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + PATIENCE;
        while let Ok(report) = self.reports.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            self.last.replace(report.clone());
            if wanted(&report) {
                return report;
            }
        }
        panic!("never saw {what}; the last report was {}", self.last.borrow());
    }

    /// The report after `ticks` more ticks of play.
    pub fn after(&self, ticks: u64) -> Value {
        self.reports.try_iter().for_each(drop);
        let now = self.until("a tick", |_| true)["tick"].as_u64().unwrap();
        self.until("time passing", |report| report["tick"].as_u64().unwrap() >= now + ticks)
    }

    /// Unless there has been none since the last was read.
    pub fn newest(&self) -> Option<Value> {
        self.reports.try_iter().last()
    }

    /// What is on the X server's screen.
    pub fn picture(&self) -> RgbImage {
        image::load_from_memory(&self.desktop.tool("import", "-silent -window root png:-"))
            .unwrap()
            .into_rgb8()
    }

    /// Sends the game a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let sent = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.game.0.id())]).status();
        assert!(sent.unwrap().success());
    }

    /// Waits for the game to close, and says whether it did so without an error.
    pub fn closes_cleanly(mut self) -> bool {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline && self.reports.recv_timeout(PATIENCE).is_ok() {}
        // Its output closes a moment before it ends.
        let ended = (0..100).find_map(|_| {
            std::thread::sleep(Duration::from_millis(100));
            self.game.0.try_wait().unwrap()
        });
        ended.is_some_and(|status| status.success())
    }
}
