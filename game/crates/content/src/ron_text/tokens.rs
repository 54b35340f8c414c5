//! RON text as a list of tokens, read by the lexer of `ron2`.
//!
//! Tokens serve where a parser cannot: in text that has syntax errors, and in text that is nested so deeply that
//! a recursive parser would overflow the stack.

/// A bracket, a punctuation mark, a name, a number, a string, or a character that RON does not allow.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    /// The byte offset at which the token begins.
    pub offset: usize,
    /// The line on which the token begins, counted from 1.
    pub line: usize,
    /// The line on which the token ends. Only a string can span several.
    pub end_line: usize,
    /// The indentation of the token's line, in bytes.
    pub indent: usize,
    pub starts_line: bool,
}

impl Token<'_> {
    pub fn is_opening_bracket(&self) -> bool {
        matches!(self.text, "(" | "[" | "{")
    }

    pub fn is_closing_bracket(&self) -> bool {
        matches!(self.text, ")" | "]" | "}")
    }

    /// The other bracket of this bracket's pair. Empty if the token is not a bracket.
    pub fn matching_bracket(&self) -> &'static str {
        match self.text {
            "(" => ")",
            "[" => "]",
            "{" => "}",
            ")" => "(",
            "]" => "[",
            "}" => "{",
            _ => "",
        }
    }

    /// How the token changes the number of open brackets.
    pub fn depth_change(&self) -> isize {
        if self.is_opening_bracket() {
            1
        } else if self.is_closing_bracket() {
            -1
        } else {
            0
        }
    }

    pub fn end_offset(&self) -> usize {
        self.offset + self.text.len()
    }
}

/// The tokens of a text, without comments and white space.
pub(super) fn tokenize(text: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    for (piece, span) in lex(text) {
        if piece.trim().is_empty() || is_comment(piece) {
            continue;
        }
        let previous_on_line = tokens.last().filter(|previous| previous.end_line == span.start.line);
        tokens.push(Token {
            text: piece,
            offset: span.start_offset,
            line: span.start.line,
            end_line: span.end.line,
            indent: previous_on_line.map_or(span.start.col - 1, |previous| previous.indent),
            starts_line: previous_on_line.is_none(),
        });
    }
    tokens
}

/// The comments in a text, in order.
pub(super) fn comments_in(text: &str) -> Vec<&str> {
    lex(text).map(|(piece, _)| piece).filter(|piece| is_comment(piece)).collect()
}

/// The byte offset of the first line break that is not inside a comment or a string.
pub(super) fn first_line_break(text: &str) -> Option<usize> {
    let mut white_space = lex(text).filter(|(piece, _)| piece.trim().is_empty());
    white_space.find_map(|(piece, span)| Some(span.start_offset + piece.find('\n')?))
}

fn is_comment(piece: &str) -> bool {
    piece.starts_with("//") || piece.starts_with("/*")
}

/// Every piece of a text with its position, comments and white space included.
fn lex(text: &str) -> impl Iterator<Item = (&str, ron2::Span)> {
    // `ron2` exports its lexer only under this path, and not the type that says what kind a token is.
    // Asked to skip comments, the lexer recurses once for each, so a long run of them would overflow the stack.
    let lexer = ron2::__internal::Lexer::new(text).with_trivia(true);
    lexer.map(|token| (token.text, token.span))
}
