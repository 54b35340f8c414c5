//! The comment at the top of an imported pattern. Its checksum tells whether the pattern has been edited since.

use ashroot_core::{hash::hash_of, text};

/// No text from the XML is in the header, so the same BulletML always gives the same file.
pub fn with_header(pattern: &str, scale: f32) -> String {
    let text = format!(
        "// A frame is a tick, and a pixel is {scale} m. The parameter p1 is BulletML's $1.\n{pattern}"
    );
    format!("{}\n{text}", first_line(&text))
}

/// Whether a file is just as [`import`](crate::import) wrote it, apart from its encoding and its line ends.
pub fn is_unedited_import(bytes: &[u8]) -> bool {
    let text = text::decode(bytes).text.replace("\r\n", "\n");
    text.split_once('\n').is_some_and(|(first, rest)| first == first_line(rest))
}

fn first_line(rest: &str) -> String {
    format!("// Imported from BulletML (checksum {:08x}).", hash_of(&rest) as u32)
}
