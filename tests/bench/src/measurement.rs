//! The result of one benchmark, and how it is printed.

pub struct Measurement {
    pub case: &'static str,
    pub engine: &'static str,
    /// The number of items, which are bullets, ticks or rooms.
    pub size: usize,
    pub ns_per_item: f64,
    pub note: String,
}

impl Measurement {
    pub fn print(&self, as_json: bool) {
        let Self { case, engine, size, ns_per_item, note } = self;
        if as_json {
            let line = serde_json::json!({
                "case": case, "engine": engine, "size": size, "ns_per_item": ns_per_item, "note": note,
            });
            println!("{line}");
        } else {
            println!("{case:<7}{engine:<9}{size:>8}{ns_per_item:>13.2} ns each   {note}");
        }
    }
}
