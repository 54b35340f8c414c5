//! Runes, which files write as text: `"0,-1 0,1; -0.7,0.3 0,1 0.7,0.3"` is an arrow that points up.

use crate::validator::Validator;

const MAX_STROKES: usize = 32;

/// A line of a rune, as `[x0, y0, x1, y1]` in a square from -1 to 1 with Y up.
pub type Stroke = [f32; 4];

/// The strokes of a rune from a valid file.
pub fn rune_strokes(text: &str) -> Vec<Stroke> {
    parse(text).unwrap_or_default()
}

impl Validator {
    pub(crate) fn require_rune(&mut self, text: &str, field: impl Into<String>) {
        if let Err(problem) = parse(text) {
            let usage = "write points from -1 to 1 with spaces between them, and a semicolon between lines, \
                         such as \"0,-1 0,1; -0.7,0.3 0,1 0.7,0.3\"";
            self.error(field, format!("{problem}; {usage}"));
        }
    }
}

fn parse(text: &str) -> Result<Vec<Stroke>, String> {
    let mut strokes = Vec::new();
    for line in text.split(';').filter(|line| !line.trim().is_empty()) {
        let points =
            line.split_whitespace().map(|word| parse_point(word).ok_or(format!("\"{word}\" is no point")));
        let points: Vec<[f32; 2]> = points.collect::<Result<_, _>>()?;
        if points.len() < 2 {
            return Err("a line needs two points or more".to_owned());
        }
        strokes.extend(points.windows(2).map(|ends| [ends[0][0], ends[0][1], ends[1][0], ends[1][1]]));
    }
    if (1..=MAX_STROKES).contains(&strokes.len()) {
        Ok(strokes)
    } else {
        Err(format!("it needs 1 to {MAX_STROKES} strokes"))
    }
}

fn parse_point(word: &str) -> Option<[f32; 2]> {
    let coordinate = |text: &str| text.parse().ok().filter(|number: &f32| number.abs() <= 1.0);
    let (x, y) = word.split_once(',')?;
    Some([coordinate(x)?, coordinate(y)?])
}
