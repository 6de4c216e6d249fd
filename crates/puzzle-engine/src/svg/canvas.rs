//! Text and boxes, placed in units of the text's size, so that a chart is legible at any width.
//!
//! Nothing here may make `plotters` measure text: in a browser it would ask the document, which a
//! worker lacks.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use serde::Deserialize;

pub(super) type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Across and down.
pub(super) type Point = (f64, f64);

/// The height of a line of text.
pub(super) const LINE: f64 = 1.3;
/// The width of a digit in a wide font.
const CHARACTER: f64 = 0.62;
/// The least width that a chart needs. With less, its text gets smaller.
const NARROWEST: u16 = 22;
/// `plotters` divides each font size by this.
const FONT_SCALE: f64 = 1.24;

/// Where a chart will be shown.
#[derive(Clone, Copy, Deserialize)]
pub struct Look {
    /// In pixels.
    pub width: u16,
    /// In pixels.
    pub text_size: u16,
    #[serde(rename = "dark")]
    pub is_dark: bool,
}

pub(super) struct Canvas<'a> {
    area: DrawingArea<SVGBackend<'a>, Shift>,
    /// Pixels for each unit.
    unit: f64,
    pub width: f64,
    pub ink: RGBColor,
}

impl Canvas<'_> {
    /// The SVG of what `paint` draws.
    pub fn record(
        look: Look,
        height: f64,
        paint: impl FnOnce(&Canvas<'_>) -> Result,
    ) -> Result<String> {
        let (paper, ink) = if look.is_dark {
            (RGBColor(0x1d, 0x20, 0x26), RGBColor(0xe9, 0xea, 0xec))
        } else {
            (WHITE, RGBColor(0x1d, 0x1d, 0x1b))
        };
        let unit = f64::from(look.text_size.min(look.width / NARROWEST).max(1));
        let size = (look.width.into(), pixels(height * unit).try_into()?);
        let mut svg = String::new();
        {
            let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
            area.fill(&paper)?;
            let canvas = Canvas { area, unit, width: f64::from(look.width) / unit, ink };
            paint(&canvas)?;
            canvas.area.present()?;
        }
        Ok(svg)
    }

    /// Writes lines of text, whose middle is at the height of `(x, y)`.
    pub fn write(
        &self,
        lines: &[impl AsRef<str>],
        (x, y): Point,
        align: HPos,
        ink: RGBColor,
    ) -> Result {
        let font = ("sans-serif", self.unit * FONT_SCALE).into_font();
        let style = font.color(&ink).pos(Pos::new(align, VPos::Center));
        for (at, line) in lines.iter().enumerate() {
            let down = (at as f64 - (lines.len() - 1) as f64 / 2.0) * LINE;
            self.area.draw_text(line.as_ref(), &style, self.place((x, y + down)))?;
        }
        Ok(())
    }

    pub fn fill(&self, corners: [Point; 2], colour: RGBColor) -> Result {
        let corners = corners.map(|corner| self.place(corner));
        Ok(self.area.draw(&Rectangle::new(corners, colour.filled()))?)
    }

    /// A path, since a rectangle's outline is always drawn thin.
    pub fn outline(&self, [(left, top), (right, bottom)]: [Point; 2], pen: ShapeStyle) -> Result {
        let path =
            [(left, top), (right, top), (right, bottom), (left, bottom), (left, top), (right, top)];
        Ok(self.area.draw(&PathElement::new(path.map(|corner| self.place(corner)), pen))?)
    }

    fn place(&self, (x, y): Point) -> (i32, i32) {
        (pixels(x * self.unit), pixels(y * self.unit))
    }
}

#[expect(clippy::cast_possible_truncation, reason = "no picture is that large")]
fn pixels(length: f64) -> i32 {
    length.round() as i32
}

/// About how wide the widest of these is.
pub(super) fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> f64 {
    let lengths = texts.into_iter().map(|text| text.as_ref().chars().count());
    lengths.max().unwrap_or(0) as f64 * CHARACTER
}

/// Breaks a text between its words, into lines that fit into `room` where they can.
pub(super) fn fit(text: &str, room: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if widest([format!("{line} {word}")]) <= room => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
