//! Turns the bytes of a file into a tree of XML, within limits that keep it quick.

use crate::error::{Error, Result};
use ashroot_core::text::{self, NOT_TEXT};
use roxmltree::{Document, Node, ParsingOptions};
use std::collections::BTreeSet;

/// The most bytes that a BulletML file may have.
pub const MAX_FILE_SIZE: usize = 1 << 20;
/// Entities are few and short, and none refers to another, so they cannot make a small file into a huge one.
const MAX_ENTITIES: usize = 64;
const MAX_ENTITY_LENGTH: usize = 100;
/// The parser compares each attribute of an element with all the others, and likewise each namespace.
const MAX_ATTRIBUTES: usize = 64;
const MAX_PREFIXES: usize = 16;

/// The text of an XML file, with `\n` for each line end.
pub struct XmlText {
    text: String,
    /// The offset at which each line begins.
    line_starts: Vec<usize>,
    /// How many lines have been dropped from the start, where XML allows no white space.
    skipped_lines: usize,
}

impl XmlText {
    /// Bytes that are not UTF-8 are no error here. Many files have comments in Shift_JIS, which nothing reads.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        if bytes.len() > MAX_FILE_SIZE {
            let limit = MAX_FILE_SIZE >> 20;
            return Err(Error::of_file(format!(
                "the file is larger than the {limit} MiB that BulletML may be"
            )));
        }
        let whole = text::decode(bytes).text.replace("\r\n", "\n").replace('\r', "\n");
        if whole.contains('\0') {
            return Err(Error::of_file(NOT_TEXT));
        }
        let text = whole.trim_start_matches(|next: char| next.is_whitespace() || next == '\u{feff}');
        let skipped_lines = whole[..whole.len() - text.len()].matches('\n').count();
        let later_starts = text.match_indices('\n').map(|(offset, _)| offset + 1);
        let line_starts = std::iter::once(0).chain(later_starts).collect();
        Ok(Self { text: text.to_owned(), line_starts, skipped_lines })
    }

    /// Accepts a DOCTYPE, and reads no file or address that it names.
    pub fn parse(&self) -> Result<Document<'_>> {
        self.check_entities()?;
        self.check_attributes()?;
        self.check_prefixes()?;
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        Document::parse_with_options(&self.text, options).map_err(|error| self.describe(&error))
    }

    pub fn line_of(&self, node: Node) -> usize {
        self.line_at(node.range().start)
    }

    fn line_at(&self, offset: usize) -> usize {
        self.skipped_lines + self.line_starts.partition_point(|&start| start <= offset)
    }

    fn check_entities(&self) -> Result<()> {
        for (index, (offset, _)) in self.text.match_indices("<!ENTITY").enumerate() {
            let declaration: String = self.text[offset..].chars().take(MAX_ENTITY_LENGTH).collect();
            let value = declaration.find(['"', '\'']).and_then(|start| {
                let (quote, rest) = declaration[start..].split_at(1);
                rest.split_once(quote).map(|(value, _)| value)
            });
            if index >= MAX_ENTITIES || value.is_none_or(|value| value.contains(['&', '<'])) {
                let message = format!(
                    "a file may declare {MAX_ENTITIES} entities, each in {MAX_ENTITY_LENGTH} characters and \
                     without `&` or `<`; write this entity's text where it is used"
                );
                return Err(Error::on_line(self.line_at(offset), message));
            }
        }
        Ok(())
    }

    /// No attribute holds a `<`, so all those of an element lie before the next one.
    fn check_attributes(&self) -> Result<()> {
        let mut offset = 0;
        for piece in self.text.split('<') {
            let is_element = !piece.starts_with(['!', '?']);
            let values = piece.split('=').filter(|after| after.trim_start().starts_with(['"', '\'']));
            if is_element && values.count() > MAX_ATTRIBUTES {
                let message = format!("this element has more than {MAX_ATTRIBUTES} attributes; remove some");
                return Err(Error::on_line(self.line_at(offset), message));
            }
            offset += piece.len() + 1;
        }
        Ok(())
    }

    fn check_prefixes(&self) -> Result<()> {
        let mut prefixes = BTreeSet::new();
        let mut offset = 0;
        for piece in self.text.split('=') {
            prefixes.extend(piece.split_once("xmlns:").map(|(_, prefix)| prefix.trim()));
            offset += piece.len() + 1;
            if prefixes.len() > MAX_PREFIXES {
                let message =
                    format!("the file declares more than {MAX_PREFIXES} namespace prefixes; remove some");
                return Err(Error::on_line(self.line_at(offset - 1), message));
            }
        }
        Ok(())
    }

    fn describe(&self, error: &roxmltree::Error) -> Error {
        use roxmltree::Error::{NoRootNode, UnclosedRootNode, UnexpectedCloseTag, UnexpectedEndOfStream};
        let line = self.skipped_lines + error.pos().row as usize;
        let last_line = self.line_at(self.text.trim_end().len());
        let (line, cause) = match error {
            UnclosedRootNode | UnexpectedEndOfStream => {
                (last_line, "the file ends too soon; close each element and comment".to_owned())
            }
            NoRootNode => (last_line, "the file has no elements; it needs a <bulletml>".to_owned()),
            UnexpectedCloseTag(open, found, _) => (line, format!("expected </{open}>, but found </{found}>")),
            _ => (line, error.to_string().replace(&format!(" at {}", error.pos()), "")),
        };
        Error::on_line(line, format!("this is not valid XML: {cause}"))
    }
}
