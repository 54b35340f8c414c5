//! The real editor in a checkout of its own, worked with mouse and keys by the words on its screen.

use super::{
    checkout,
    command::{build, copy},
    desktop::{Desktop, PATIENCE, Window},
};
use serde_json::Value;
use std::{
    cell::RefCell,
    fs,
    path::PathBuf,
    sync::LazyLock,
    time::{Duration, Instant},
};

const SIZE: [u32; 2] = [1400, 820];

pub struct Studio(Desktop);

pub struct Editor<'a> {
    desktop: &'a Desktop,
    window: Window<'a>,
    screen: RefCell<Value>,
}

/// Left, top, width and height.
pub type Place = [i64; 4];

impl Studio {
    pub fn new() -> Self {
        let studio = Self(Desktop::of_size(SIZE[0], SIZE[1]));
        copy(&checkout().join("data"), &studio.data());
        fs::write(studio.0.folder.path().join("Cargo.toml"), "").unwrap();
        studio
    }

    pub fn data(&self) -> PathBuf {
        self.0.folder.path().join("data")
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.data().join(file)).unwrap()
    }

    pub fn open(&self, scene: &str) -> Editor<'_> {
        static BINARY: LazyLock<PathBuf> = LazyLock::new(|| build("editor"));
        let mut command = self.0.command(&BINARY, &format!("--quality low data/{scene}"));
        command.current_dir(self.0.folder.path());
        let editor = Editor { desktop: &self.0, window: self.0.start(command), screen: RefCell::default() };
        // A search fails if any window closes while it looks, as that of an editor just ended may.
        let search = || self.0.command("xdotool".as_ref(), "search --sync --name ^FyroxEd").output();
        assert!((0..5).any(|_| search().is_ok_and(|found| found.status.success())));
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
    /// Keeps the editor awake until something holds.
    pub fn until(&self, what: &str, holds: impl Fn() -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds() {
            assert!(Instant::now() < deadline, "never saw {what}; on screen: {:?}", self.texts());
            self.nudge();
        }
    }

    pub fn texts(&self) -> Vec<String> {
        self.widgets().iter().filter_map(|widget| widget["text"].as_str().map(str::to_owned)).collect()
    }

    /// Waits for words that contain `part`, and returns them whole.
    pub fn says(&self, part: &str) -> String {
        let found = || self.texts().into_iter().find(|text| text.contains(part));
        self.until(part, || found().is_some());
        found().unwrap_or_default()
    }

    /// Waits until the box of a name holds `text`.
    pub fn shows(&self, name: &str, text: &str) {
        self.until(text, || {
            self.widgets().iter().any(|widget| widget["name"] == name && widget["text"] == text)
        });
    }

    pub fn has(&self, words: &str) -> bool {
        !self.all(words).is_empty()
    }

    /// The last widget with these words or this name, which is the one in front.
    pub fn place(&self, words: &str) -> Place {
        self.until(words, || self.has(words));
        self.all(words).pop().unwrap()
    }

    pub fn place_in(&self, widget: &str, words: &str) -> Place {
        let [left, top, width, height] = self.place(widget);
        let is_inside =
            |[x, y, ..]: &Place| (left..left + width).contains(x) && (top..top + height).contains(y);
        self.all(words).into_iter().find(is_inside).unwrap()
    }

    /// The boxes to the right of a label, in the stock Inspector.
    pub fn boxes_beside(&self, label: &str) -> Vec<Place> {
        let [left, top, _, height] = self.place(label);
        let mut boxes: Vec<Place> =
            self.widgets().iter().filter(|widget| widget["text"].is_string()).map(place_of).collect();
        boxes.retain(|[x, y, _, h]| *x > left && (top..top + height).contains(&(y + h / 2)));
        boxes.sort();
        boxes
    }

    pub fn click(&self, words: &str) {
        self.click_at(near_start(self.place(words)));
    }

    /// Turns the wheel until words that lie below the window are in it.
    pub fn scroll_to(&self, words: &str) {
        let foot = i64::from(SIZE[1]) - 20;
        self.point_at([near_start(self.place(words))[0], foot]);
        self.until(words, || {
            self.window.xdotool("click --repeat 2 5");
            self.settle();
            self.all(words).pop().is_some_and(|place| near_start(place)[1] < foot)
        });
    }

    pub fn click_at(&self, point: [i64; 2]) {
        self.point_at(point);
        self.act("click 1");
    }

    pub fn drag(&self, from: &str, to: [i64; 2]) {
        self.point_at(near_start(self.place(from)));
        self.act("mousedown 1");
        self.point_at(to);
        self.act("mouseup 1");
    }

    pub fn enter(&self, place: Place, text: &str) {
        self.click_at(near_start(place));
        self.control("a");
        self.window.xdotool(&format!("type -- {text}"));
        self.act("key Return");
    }

    /// The editor reads modifiers when it comes to a key, and not as they were when it was pressed.
    pub fn control(&self, key: &str) {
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
        self.point_at(near_start(self.place("Exit")));
        self.window.xdotool("click 1 sleep 0.5 mousemove_relative 1 0");
        self.window.closes_cleanly()
    }

    /// Lets the editor take in what has been done, and lay out the result.
    fn settle(&self) {
        (0..2).for_each(|_| self.nudge());
    }

    /// Moves the pointer by a pixel, which is one frame's work once the editor reports it.
    fn nudge(&self) {
        let place = String::from_utf8(self.desktop.tool("xdotool", "getmouselocation")).unwrap();
        let mut numbers = place.split([' ', ':']).filter_map(|word| word.parse::<i64>().ok());
        self.point_at([numbers.next().unwrap() ^ 1, numbers.next().unwrap()]);
    }

    fn point_at(&self, [x, y]: [i64; 2]) {
        let deadline = Instant::now() + PATIENCE;
        loop {
            self.window.xdotool(&format!("mousemove {x} {y}"));
            for _ in 0..50 {
                std::thread::sleep(Duration::from_millis(20));
                self.window.newest().into_iter().for_each(|screen| *self.screen.borrow_mut() = screen);
                if self.screen.borrow()["pointer"] == serde_json::json!([x, y]) {
                    return;
                }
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

    fn all(&self, words: &str) -> Vec<Place> {
        self.widgets()
            .iter()
            .filter(|widget| widget["text"] == words || widget["name"] == words)
            .map(place_of)
            .collect()
    }
}

fn place_of(widget: &Value) -> Place {
    serde_json::from_value(widget["box"].clone()).unwrap()
}

pub fn near_start([left, top, width, height]: Place) -> [i64; 2] {
    [left + (width / 2).min(16), top + height / 2]
}
