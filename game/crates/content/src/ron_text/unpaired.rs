//! Guesses the line from which a quote or a bracket is missing.
//!
//! A parser notices the mistake only at whatever follows it, which may be many lines further on. These functions
//! go by the indentation instead, as a person would.

use super::tokens::Token;

/// A quote or a bracket that is missing.
pub(super) struct Missing {
    /// The line where it belongs, counted from 1.
    pub line: usize,
    pub message: String,
}

/// A bracket that has not been closed yet.
#[derive(Clone, Copy)]
struct OpenBracket<'a> {
    token: Token<'a>,
    /// Whether the bracket is the last token of its line, so that it is closed on a line of its own.
    starts_block: bool,
}

impl Missing {
    fn partner_of(bracket: Token, line: usize) -> Self {
        let partner = bracket.matching_bracket();
        let message =
            format!("a `{partner}` is missing, for the `{}` on line {}", bracket.text, bracket.line);
        Self { line, message }
    }
}

impl OpenBracket<'_> {
    /// Whether `token` is indented so little that it cannot be inside this bracket.
    fn is_left_by(&self, token: &Token) -> bool {
        if !token.starts_line {
            false
        } else if token.text == self.token.matching_bracket() {
            token.indent < self.token.indent
        } else {
            token.indent <= self.token.indent
        }
    }

    /// Reports that this bracket is not closed, given the last line that is inside it.
    fn unclosed_after(&self, last_line: usize) -> Missing {
        let line = if self.starts_block { last_line + 1 } else { last_line };
        Missing::partner_of(self.token, line)
    }
}

/// If the text ends inside a string, blames the first string that runs past the end of its line. The text has to
/// end with a line break.
pub(super) fn missing_quote(tokens: &[Token]) -> Option<Missing> {
    let is_string = |token: &&Token| token.text.starts_with('"');
    tokens.last().filter(is_string).filter(|string| string.text.ends_with('\n'))?;
    let string = tokens.iter().filter(is_string).find(|string| string.text.contains('\n'))?;
    Some(Missing { line: string.line, message: "a `\"` is missing".to_owned() })
}

/// If a bracket is never closed, finds the line where it should be.
pub(super) fn missing_closing_bracket(tokens: &[Token]) -> Option<Missing> {
    if final_depth(tokens) <= 0 {
        return None;
    }
    let mut open: Vec<OpenBracket> = Vec::new();
    let mut last_line = 1;
    for (index, token) in tokens.iter().enumerate() {
        if let Some(innermost) = open.last() {
            let is_wrong_bracket =
                token.is_closing_bracket() && token.text != innermost.token.matching_bracket();
            if innermost.is_left_by(token) || (is_wrong_bracket && token.starts_line) {
                return Some(innermost.unclosed_after(last_line));
            }
            if is_wrong_bracket {
                return Some(Missing::partner_of(innermost.token, token.line));
            }
        }
        if token.is_opening_bracket() {
            let starts_block = tokens.get(index + 1).is_none_or(|next| next.starts_line);
            open.push(OpenBracket { token: *token, starts_block });
        } else if token.is_closing_bracket() {
            open.pop();
        }
        // A comma that starts a line followed the missing bracket, so that line is not inside the bracket.
        last_line = if token.starts_line && token.text == "," { token.line - 1 } else { token.end_line };
    }
    open.last().map(|innermost| innermost.unclosed_after(last_line))
}

/// If a bracket that ends an indented block was never opened, finds the line where the block begins.
pub(super) fn missing_opening_bracket(tokens: &[Token]) -> Option<Missing> {
    if final_depth(tokens) >= 0 {
        return None;
    }
    let index = first_unopened_bracket(tokens)?;
    let closing = tokens[index];
    // A bracket ends a block if only other closing brackets come before it on its line.
    let mut closing_run = tokens[..=index].iter().rev().take_while(|token| token.is_closing_bracket());
    if !closing_run.any(|token| token.starts_line) {
        return None;
    }
    let above_block =
        tokens[..index].iter().rposition(|token| token.line < closing.line && token.indent <= closing.indent);
    let line = match above_block.map(|above| tokens[above]) {
        Some(above) if above.indent == closing.indent && above.text != "," => above.line,
        // The missing bracket had a line to itself, just above the block.
        _ => {
            let first_inside = tokens[above_block.map_or(0, |above| above + 1)];
            (first_inside.line - 1).max(1)
        }
    };
    Some(Missing::partner_of(closing, line))
}

/// The index of the first closing bracket that does not match the innermost open one in shape and indentation.
fn first_unopened_bracket(tokens: &[Token]) -> Option<usize> {
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if token.is_opening_bracket() {
            open.push(token);
        } else if token.is_closing_bracket() {
            let matches =
                |opening: &Token| opening.matching_bracket() == token.text && opening.indent == token.indent;
            if !open.pop().is_some_and(matches) {
                return Some(index);
            }
        }
    }
    None
}

/// How many more brackets are opened than closed.
fn final_depth(tokens: &[Token]) -> isize {
    tokens.iter().map(Token::depth_change).sum()
}
