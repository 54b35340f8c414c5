//! Draws a `--plot` image with `plotters`, and saves it as SVG or PNG.

use crate::{destination, error::CommandError};
use ashroot::assets::{PNG_COMMENT, encode_png};
use ashroot_content::Rgb;
use fyrox::gui::font::BUILT_IN_FONT;
use plotters::{coord::Shift, prelude::*, style::register_font};
use std::path::Path;

pub const BACKGROUND: RGBColor = RGBColor(24, 28, 34);
pub const FOREGROUND: RGBColor = RGBColor(232, 230, 220);
const FONT_FAMILY: &str = "sans-serif";

pub type DrawResult<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

/// An image that can be drawn in either format.
pub trait Plot {
    /// The width and the height, in pixels.
    fn size(&self) -> (u32, u32);

    fn draw<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>) -> DrawResult<B>;
}

pub fn plot_color(color: Rgb) -> RGBColor {
    RGBColor(color.r, color.g, color.b)
}

pub fn text_style(color: &RGBColor) -> TextStyle<'static> {
    (FONT_FAMILY, 18).into_font().color(color)
}

/// The file's extension chooses the format. The file is signed, so that a later command may replace it.
pub fn save(plot: &impl Plot, file: &Path) -> Result<(), CommandError> {
    let in_file = |message: String| CommandError::in_file(file, message);
    let font = BUILT_IN_FONT.data_source.as_ref().map_or(&[][..], |source| &source.bytes);
    register_font(FONT_FAMILY, FontStyle::Normal, font)
        .map_err(|_| in_file("the font cannot be read".into()))?;
    let (width, height) = plot.size();
    if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        let mut svg = String::new();
        render(plot, SVGBackend::with_string(&mut svg, (width, height))).map_err(in_file)?;
        // The signature goes after the opening `svg` tag.
        destination::write(file, svg.replacen('>', &format!(">\n<!-- {PNG_COMMENT} -->"), 1))
    } else {
        let mut image = image::RgbImage::new(width, height);
        render(plot, BitMapBackend::with_buffer(&mut image, (width, height))).map_err(in_file)?;
        destination::write(file, encode_png(&image))
    }
}

fn render(plot: &impl Plot, backend: impl DrawingBackend) -> Result<(), String> {
    let area = backend.into_drawing_area();
    area.fill(&BACKGROUND)
        .and_then(|()| plot.draw(&area))
        .and_then(|()| area.present())
        .map_err(|error| error.to_string())
}
