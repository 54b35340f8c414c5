//! The colors of our widgets. They are chosen for the editor's dark style, and drawing areas bring their own
//! dark background.

use ashroot_content::Rgb;
use fyrox::core::color::Color;

pub const BACKGROUND: Color = Color::opaque(24, 28, 34);
pub const PANEL: Color = Color::opaque(44, 50, 60);
pub const GUIDE: Color = Color::opaque(84, 88, 94);
pub const TEXT: Color = Color::opaque(226, 226, 220);
pub const DIM: Color = Color::opaque(140, 146, 152);
pub const LINK: Color = Color::opaque(130, 190, 255);
pub const ERROR: Color = Color::opaque(255, 110, 100);
pub const WARNING: Color = Color::opaque(240, 190, 80);
pub const GOOD: Color = Color::opaque(120, 210, 140);
pub const BULLET: Color = Color::opaque(255, 70, 140);

pub fn from_rgb(Rgb { r, g, b }: Rgb) -> Color {
    Color::opaque(r, g, b)
}
