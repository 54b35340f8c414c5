//! The real editor in a checkout of its own, driven by mouse and keyboard. Widgets are found by their text or name.

use super::{
    checkout,
    command::{binary, build, copy},
    desktop::{Desktop, TIMEOUT},
    window::Window,
};
use serde_json::Value;
use std::{
    cell::RefCell,
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
    time::{Duration, Instant},
};

const SIZE: [u32; 2] = [1400, 820];
static EDITOR: LazyLock<PathBuf> = LazyLock::new(|| build("editor"));

/// A desktop with a copy of `data/` for the editor to change.
pub struct Project(Desktop);

pub struct Editor<'a> {
    desktop: &'a Desktop,
    window: Window<'a>,
    screen: RefCell<Value>,
}

/// Left, top, width and height.
pub type Bounds = [i64; 4];

impl Project {
    pub fn new() -> Self {
        let project = Self(Desktop::of_size(SIZE[0], SIZE[1]));
        copy(&checkout().join("data"), &project.data());
        fs::write(project.0.folder.path().join("Cargo.toml"), "").unwrap();
        project
    }

    /// The files of the unpacked archive, with no checkout around them.
    pub fn unpacked() -> Self {
        let project = Self::new();
        let folder = project.0.folder.path();
        fs::remove_file(folder.join("Cargo.toml")).unwrap();
        for (program, name) in [(EDITOR.as_path(), "editor"), (binary(), "ashroot")] {
            // Another process copies it. A file that this one had open for writing could not be run by a test's child.
            assert!(Command::new("cp").arg(program).arg(folder.join(name)).status().unwrap().success());
        }
        project
    }

    /// Both the user's home folder and the player's folder.
    pub fn home(&self) -> &Path {
        self.0.home.path()
    }

    pub fn desktop(&self) -> &Desktop {
        &self.0
    }

    pub fn with_pixels(self) -> Self {
        Self(self.0.with_pixels())
    }

    pub fn data(&self) -> PathBuf {
        self.0.folder.path().join("data")
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.data().join(file)).unwrap()
    }

    pub fn open(&self, scene: &str) -> Editor<'_> {
        self.open_with(scene, "")
    }

    /// Opens a scene, and selects a RON file if one is given.
    pub fn open_with(&self, scene: &str, file: &str) -> Editor<'_> {
        let unpacked = self.0.folder.path().join("editor");
        let file = if file.is_empty() { String::new() } else { format!("data/{file}") };
        let mut command = self.0.command(
            if unpacked.exists() { &unpacked } else { &EDITOR },
            &format!("--quality low data/{scene} {file}"),
        );
        command
            .current_dir(self.0.folder.path())
            .env("HOME", self.home())
            .env("ASHROOT_HOME", self.home())
            .env("PATH", "");
        let editor = Editor { desktop: &self.0, window: self.0.start(command), screen: RefCell::default() };
        // A search fails if any window closes while it looks, as that of an editor just ended may.
        let is_found = (0..5).any(|_| self.0.try_xdotool("search --sync --name ^FyroxEd"));
        assert!(is_found, "the editor opened no window");
        editor.window.xdotool(&format!(
            "search --sync --name ^FyroxEd windowmove 0 0 windowsize {} {} windowfocus --sync",
            SIZE[0], SIZE[1]
        ));
        editor.until("the scene", || editor.has(&format!("data/{scene}")) && !editor.has("Please wait..."));
        editor.until("the whole window", || {
            editor.all("Inspector").iter().any(|[left, _, width, _]| left + width > 1390)
        });
        editor.settle();
        editor
    }
}

impl Editor<'_> {
    /// Keeps the editor drawing frames until a condition holds.
    pub fn until(&self, what: &str, holds: impl Fn() -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !holds() {
            assert!(Instant::now() < deadline, "never saw {what}; on screen: {:?}", self.texts());
            self.next_frame();
        }
    }

    pub fn texts(&self) -> Vec<String> {
        self.widgets().iter().filter_map(|widget| widget["text"].as_str().map(str::to_owned)).collect()
    }

    /// Waits for a text that contains `part`, and returns all of it.
    pub fn wait_for_text(&self, part: &str) -> String {
        let found = || self.texts().into_iter().find(|text| text.contains(part));
        self.until(part, || found().is_some());
        found().unwrap_or_default()
    }

    /// Waits until the text box with this name holds `text`.
    pub fn wait_for_value(&self, name: &str, text: &str) {
        self.until(text, || {
            self.widgets().iter().any(|widget| widget["name"] == name && widget["text"] == text)
        });
    }

    pub fn has(&self, text_or_name: &str) -> bool {
        !self.all(text_or_name).is_empty()
    }

    /// The last widget with this text or name, which is the one in front.
    pub fn bounds(&self, text_or_name: &str) -> Bounds {
        self.until(text_or_name, || self.has(text_or_name));
        self.all(text_or_name).pop().unwrap()
    }

    pub fn bounds_in(&self, widget: &str, text_or_name: &str) -> Bounds {
        let [left, top, width, height] = self.bounds(widget);
        let is_inside =
            |[x, y, ..]: &Bounds| (left..left + width).contains(x) && (top..top + height).contains(y);
        self.all(text_or_name).into_iter().find(is_inside).unwrap()
    }

    /// The boxes to the right of a label, in the stock Inspector.
    pub fn boxes_beside(&self, label: &str) -> Vec<Bounds> {
        let [left, top, _, height] = self.bounds(label);
        let mut boxes: Vec<Bounds> =
            self.widgets().iter().filter(|widget| widget["text"].is_string()).map(bounds_of).collect();
        boxes.retain(|[x, y, _, h]| *x > left && (top..top + height).contains(&(y + h / 2)));
        boxes.sort();
        boxes
    }

    pub fn click(&self, text_or_name: &str) {
        self.click_at(near_start(self.bounds(text_or_name)));
    }

    /// Clicks a button that starts another program, and waits until its window has opened. That window may cover the
    /// pointer at any moment, so the editor is kept drawing without waiting for its reports.
    pub fn click_to_open_window(&self, text_or_name: &str, has_opened: impl Fn() -> bool) {
        let [x, y] = near_start(self.bounds(text_or_name));
        self.point_at([x, y]);
        self.window.xdotool("click 1");
        let deadline = Instant::now() + TIMEOUT;
        while !has_opened() {
            assert!(Instant::now() < deadline, "{text_or_name} opened no window");
            self.window.xdotool(&format!("mousemove {} {y} sleep 0.1 mousemove {x} {y} sleep 0.1", x ^ 1));
        }
    }

    /// Opens a menu that can be searched, types in it, and takes the best match.
    pub fn choose_in_menu(&self, button: &str, search: &str) {
        self.click(button);
        self.bounds("search");
        self.act(&format!("type -- {search}"));
        self.act("key Return");
    }

    /// Clicks so many pixels from the middle of the viewport, which lies above the Room panel.
    pub fn click_in_viewport(&self, [right, down]: [i64; 2]) {
        let [left, top, width, _] = self.bounds("AshrootRoom");
        self.click_at([left + width / 2 + right, (top + 80) / 2 + down]);
    }

    /// Turns the wheel until a widget that lies below the window is in view.
    pub fn scroll_to(&self, text_or_name: &str) {
        let bottom = i64::from(SIZE[1]) - 20;
        self.point_at([near_start(self.bounds(text_or_name))[0], bottom]);
        self.until(text_or_name, || {
            self.window.xdotool("click --repeat 2 5");
            self.settle();
            self.all(text_or_name).pop().is_some_and(|place| near_start(place)[1] < bottom)
        });
    }

    pub fn click_at(&self, point: [i64; 2]) {
        self.point_at(point);
        self.act("click 1");
    }

    pub fn drag(&self, from: &str, to: [i64; 2]) {
        self.point_at(near_start(self.bounds(from)));
        self.act("mousedown 1");
        self.point_at(to);
        self.act("mouseup 1");
    }

    pub fn enter(&self, place: Bounds, text: &str) {
        self.click_at(near_start(place));
        self.press_ctrl("a");
        self.window.xdotool(&format!("type -- {text}"));
        self.act("key Return");
    }

    /// Presses Ctrl and a key, a step at a time, because the editor reads the modifiers only when it handles the key.
    pub fn press_ctrl(&self, key: &str) {
        ["keydown ctrl", &format!("key {key}"), "keyup ctrl"].iter().for_each(|step| self.act(step));
    }

    pub fn act(&self, arguments: &str) {
        self.window.xdotool(arguments);
        self.settle();
    }

    pub fn picture(&self) -> image::RgbImage {
        self.window.picture()
    }

    pub fn quits_cleanly(self) -> bool {
        self.click("File");
        self.point_at(near_start(self.bounds("Exit")));
        self.window.xdotool("click 1");
        let desktop = self.desktop;
        self.window.closes_cleanly_with(|| {
            desktop.tool("xdotool", "mousemove_relative 1 0 sleep 0.1 mousemove_relative -- -1 0");
        })
    }

    /// Lets the editor take in what has been done, and lay out the result.
    fn settle(&self) {
        (0..2).for_each(|_| self.next_frame());
    }

    /// Makes the editor draw a frame, by moving the pointer a pixel and waiting for it to report that.
    fn next_frame(&self) {
        let place = String::from_utf8(self.desktop.tool("xdotool", "getmouselocation")).unwrap();
        let mut numbers = place.split([' ', ':']).filter_map(|word| word.parse::<i64>().ok());
        self.point_at([numbers.next().unwrap() ^ 1, numbers.next().unwrap()]);
    }

    fn point_at(&self, [x, y]: [i64; 2]) {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            self.window.xdotool(&format!("mousemove {x} {y}"));
            let has_arrived = |report: &Value| report["pointer"] == serde_json::json!([x, y]);
            // The editor reports only changes, so it is silent if the pointer is there already.
            if !has_arrived(&self.window.now()) {
                self.window.next_within(Duration::from_secs(2), has_arrived);
            }
            self.screen.replace(self.window.now());
            if has_arrived(&self.screen.borrow()) {
                return;
            }
            assert!(
                Instant::now() < deadline,
                "the editor does not answer; last on screen: {:?}",
                self.texts()
            );
            self.window.xdotool(&format!("mousemove {x} {}", y ^ 1));
        }
    }

    fn widgets(&self) -> Vec<Value> {
        self.screen.borrow()["widgets"].as_array().cloned().unwrap_or_default()
    }

    fn all(&self, text_or_name: &str) -> Vec<Bounds> {
        self.widgets()
            .iter()
            .filter(|widget| widget["text"] == text_or_name || widget["name"] == text_or_name)
            .map(bounds_of)
            .collect()
    }
}

fn bounds_of(widget: &Value) -> Bounds {
    serde_json::from_value(widget["box"].clone()).unwrap()
}

pub fn near_start([left, top, width, height]: Bounds) -> [i64; 2] {
    [left + (width / 2).min(16), top + height / 2]
}
