//! Finds a missing comma or bracket. RON notices one only at what follows, which may be many lines on.

/// A character of RON outside comments, other than white space. A string is its two quotes.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub letter: char,
    pub offset: usize,
    /// Counted from 1.
    pub line: usize,
    /// The white space that its line begins with.
    indent: usize,
    starts_line: bool,
}

impl Mark {
    pub fn opens(&self) -> bool {
        matches!(self.letter, '(' | '[' | '{')
    }

    pub fn closes(&self) -> bool {
        matches!(self.letter, ')' | ']' | '}')
    }

    pub fn closer(&self) -> char {
        match self.letter {
            '(' => ')',
            '[' => ']',
            _ => '}',
        }
    }
}

pub(super) fn marks(text: &str) -> Vec<Mark> {
    let (mut marks, mut letters) = (Vec::<Mark>::new(), text.char_indices().peekable());
    let (mut line, mut line_start, mut comments, mut in_string) = (1, 0, 0_u32, false);
    while let Some((offset, letter)) = letters.next() {
        let mut is_followed_by = |wanted| letters.next_if(|(_, next)| *next == wanted).is_some();
        match letter {
            '\n' => (line, line_start) = (line + 1, offset + 1),
            '\\' if in_string => drop(is_followed_by('"') || is_followed_by('\\')),
            _ if in_string && letter != '"' => {}
            '/' if is_followed_by('*') => comments += 1,
            '*' if comments > 0 && is_followed_by('/') => comments -= 1,
            _ if comments > 0 || letter.is_whitespace() => {}
            '/' if is_followed_by('/') => while letters.next_if(|(_, next)| *next != '\n').is_some() {},
            _ => {
                in_string ^= letter == '"';
                let beside = marks.last().filter(|last| last.line == line);
                let indent = beside.map_or(offset - line_start, |last| last.indent);
                marks.push(Mark { letter, offset, line, indent, starts_line: beside.is_none() });
            }
        }
    }
    marks
}

/// The line that a comma is missing from, if the reader wanted one at `offset`.
pub(super) fn line_before(marks: &[Mark], offset: usize) -> Option<usize> {
    marks.iter().take_while(|mark| mark.offset < offset).last().map(|mark| mark.line)
}

/// If a quote lacks its partner: the first line that leaves a string open, and a message.
pub(super) fn unquoted(marks: &[Mark]) -> Option<(usize, String)> {
    let lines: Vec<usize> = marks.iter().filter(|mark| mark.letter == '"').map(|mark| mark.line).collect();
    let open = lines.chunks(2).find(|pair| pair.get(1) != Some(&pair[0]))?;
    (lines.len() % 2 == 1).then(|| (open[0], "a `\"` is missing".to_owned()))
}

/// If a bracket is never closed: the line where it should be, going by the indentation, and a message.
pub(super) fn unclosed(marks: &[Mark]) -> Option<(usize, String)> {
    if marks.iter().filter(|mark| mark.opens()).count() <= marks.iter().filter(|mark| mark.closes()).count() {
        return None;
    }
    let fault = |line, open: Mark| {
        Some((
            line,
            format!("a `{}` is missing, for the `{}` on line {}", open.closer(), open.letter, open.line),
        ))
    };
    // Each open bracket, and whether its line ends with it, so that it is closed on a line of its own.
    let (mut open, mut last_line) = (Vec::<(Mark, bool)>::new(), 1);
    for (index, mark) in marks.iter().enumerate() {
        if let Some(&(inner, is_block)) = open.last() {
            let is_outside =
                mark.starts_line && mark.indent + usize::from(mark.letter == inner.closer()) <= inner.indent;
            if is_outside || (mark.closes() && mark.letter != inner.closer()) {
                // A closer that had a line to itself would have been on the next one.
                let line = if mark.starts_line { last_line + usize::from(is_block) } else { mark.line };
                return fault(line, inner);
            }
        }
        if mark.opens() {
            open.push((*mark, marks.get(index + 1).is_none_or(|next| next.starts_line)));
        } else if mark.closes() {
            open.pop();
        }
        // The comma that followed a lost closer stands where that did.
        last_line = if mark.starts_line && mark.letter == ',' { mark.line - 1 } else { mark.line };
    }
    open.last().and_then(|&(inner, is_block)| fault(last_line + usize::from(is_block), inner))
}

/// If a bracket that ends a block was never opened: the line where the block begins, and a message.
pub(super) fn unopened(marks: &[Mark]) -> Option<(usize, String)> {
    if marks.iter().filter(|mark| mark.closes()).count() <= marks.iter().filter(|mark| mark.opens()).count() {
        return None;
    }
    let (mut open, mut ends_block) = (Vec::<Mark>::new(), false);
    let (index, closer) = marks.iter().enumerate().find(|(_, mark)| {
        ends_block = mark.closes() && (mark.starts_line || ends_block);
        open.extend(mark.opens().then_some(**mark));
        let fits = |open: Mark| open.closer() == mark.letter && open.indent == mark.indent;
        mark.closes() && !open.pop().is_some_and(fits)
    })?;
    let head =
        marks[..index].iter().rposition(|mark| mark.line < closer.line && mark.indent <= closer.indent);
    let line = match head.map(|head| marks[head]) {
        Some(head) if head.indent == closer.indent && head.letter != ',' => head.line,
        // It had a line to itself, above what it holds.
        _ => (marks[head.map_or(0, |head| head + 1)].line - 1).max(1),
    };
    let opener = match closer.letter {
        ')' => '(',
        ']' => '[',
        _ => '{',
    };
    let message = format!("a `{opener}` is missing, for the `{}` on line {}", closer.letter, closer.line);
    ends_block.then_some((line, message))
}

/// The line of the first bracket that lies within `most` others.
pub(super) fn too_deep(marks: &[Mark], most: usize) -> Option<usize> {
    let mut depth = 0_usize;
    marks.iter().find_map(|mark| {
        depth = (depth + usize::from(mark.opens())).saturating_sub(usize::from(mark.closes()));
        (depth > most).then_some(mark.line)
    })
}
