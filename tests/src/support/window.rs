//! A running game or editor: its keyboard and mouse, its picture, and the JSON report of each frame that changes.

use super::{
    desktop::{Desktop, HEIGHT, WIDTH},
    process::{Process, TIMEOUT, poll},
};
use image::RgbImage;
use serde_json::Value;
use std::{
    cell::RefCell,
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

pub struct Window<'a> {
    desktop: &'a Desktop,
    /// A line of JSON for each report.
    reports: Receiver<String>,
    last_report: RefCell<Value>,
    program: Process,
}

impl<'a> Window<'a> {
    pub(super) fn new(desktop: &'a Desktop, mut program: Process) -> Self {
        Self { desktop, reports: program.lines(), last_report: RefCell::default(), program }
    }

    pub fn xdotool(&self, arguments: &str) {
        self.desktop.tool("xdotool", arguments);
    }

    /// Clicks a point given as in a screen's layout, 1280 by 720.
    pub fn click(&self, x: u32, y: u32) {
        self.xdotool(&format!("mousemove {} {} click 1", x * WIDTH / 1280, y * HEIGHT / 720));
    }

    /// Waits for the button with this name, and clicks it.
    pub fn press(&self, button: &str) {
        let has_button = |report: &Value| report["buttons"][button].is_array();
        let mut report = self.now();
        if !has_button(&report) {
            report = self.until(button, has_button);
        }
        let center = &report["buttons"][button];
        self.xdotool(&format!("mousemove {} {} click 1", center[0], center[1]));
    }

    /// The newest report.
    pub fn now(&self) -> Value {
        match self.reports.try_iter().last() {
            Some(line) => self.parse_report(&line),
            None => self.last_report.borrow().clone(),
        }
    }

    /// The next report of a screen, once its floor has loaded.
    pub fn screen(&self, name: &str) -> Value {
        self.until(name, |report| report["screen"] == name && report["loading"] == false)
    }

    /// The next report that `is_wanted`.
    pub fn until(&self, what: &str, is_wanted: impl Fn(&Value) -> bool) -> Value {
        self.next_within(TIMEOUT, is_wanted)
            .unwrap_or_else(|| panic!("never saw {what}; the last report was {}", self.last_report.borrow()))
    }

    /// The next report that `is_wanted`, if one comes in time.
    pub fn next_within(&self, time: Duration, is_wanted: impl Fn(&Value) -> bool) -> Option<Value> {
        let deadline = Instant::now() + time;
        loop {
            let time_left = deadline.checked_duration_since(Instant::now())?;
            let report = self.parse_report(&self.reports.recv_timeout(time_left).ok()?);
            if is_wanted(&report) {
                return Some(report);
            }
        }
    }

    /// The report after `ticks` more ticks of play.
    pub fn after(&self, ticks: u64) -> Value {
        self.reports.try_iter().for_each(drop);
        let now = self.until("a tick", |_| true)["tick"].as_u64().unwrap();
        self.until("time passing", |report| report["tick"].as_u64().unwrap() >= now + ticks)
    }

    /// Repeats an xdotool command until the newest report `is_wanted`.
    pub fn repeat_until(&self, arguments: &str, what: &str, is_wanted: impl Fn(&Value) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !is_wanted(&self.now()) {
            assert!(Instant::now() < deadline, "never saw {what}; the last report was {}", self.now());
            self.xdotool(arguments);
        }
    }

    /// What is on the X server's screen.
    pub fn picture(&self) -> RgbImage {
        assert!(self.desktop.has_pixels, "a test that looks at the picture needs `with_pixels`");
        let png = self.desktop.tool("import", "-silent -window root png:-");
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    /// Waits for a picture that `is_wanted`. A frame is reported before it is drawn, so a report does not prove that.
    pub fn until_picture(&self, what: &str, is_wanted: impl Fn(&RgbImage) -> bool) {
        let seen = poll(|| is_wanted(&self.picture()).then_some(()));
        assert!(seen.is_some(), "the picture never showed {what}");
    }

    /// Sends the program a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        assert!(self.program.signal(name), "cannot send {name}");
    }

    /// Waits for the program to end, and returns whether it did so without an error.
    pub fn closes_cleanly(self) -> bool {
        self.closes_cleanly_with(|| {})
    }

    /// As [`Self::closes_cleanly`], for a program that sleeps unless `wake` is called.
    pub fn closes_cleanly_with(mut self, mut wake: impl FnMut()) -> bool {
        let status = poll(|| {
            wake();
            self.program.status()
        });
        status.expect("the program did not end").success()
    }

    fn parse_report(&self, line: &str) -> Value {
        let report: Value = serde_json::from_str(line).unwrap();
        self.last_report.replace(report.clone());
        report
    }
}
