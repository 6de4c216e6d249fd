//! Charts as SVG.

#![expect(clippy::cast_precision_loss, reason = "a picture needs no exact coordinates")]

mod canvas;

use plotters::prelude::{BLACK, Color, RGBColor, ViridisRGB, WHITE};
use plotters::style::text_anchor::HPos::{Center, Left, Right};
use puzzle_kit::workbench::{Chart, HeatMap, Mark, Plot};

pub use canvas::Look;
use canvas::{Canvas, LINE, Result, fit, widest};

const FILE: Look = Look { width: 800, text_size: 16, is_dark: false };
const BAR: RGBColor = RGBColor(0x4a, 0x80, 0xbd);
const HIGHLIGHT: RGBColor = RGBColor(0xe8, 0x45, 0x1f);

// Lengths are in units of the text's size.
const GAP: f64 = 0.5;
/// A line of text with a gap: a heading, or a bar.
const BAND: f64 = 2.0;
const MAP_HEIGHT: f64 = 19.0;

/// A picture for a file, with each chart under its heading.
pub fn draw(charts: &[(String, &Chart)]) -> Result<String> {
    let panel_height = |chart| 2.0 * BAND + height(chart);
    Canvas::record(FILE, charts.iter().map(|(_, chart)| panel_height(chart)).sum(), |canvas| {
        let mut top = 0.0;
        for (heading, chart) in charts {
            let title = format!("{heading}: {}", chart.title);
            canvas.write(&[title], (canvas.width / 2.0, top + BAND), Center, canvas.ink)?;
            plot(canvas, chart, top + 1.5 * BAND)?;
            top += panel_height(chart);
        }
        Ok(())
    })
}

/// One chart, without its title.
pub fn draw_one(chart: &Chart, look: Look) -> Result<String> {
    Canvas::record(look, height(chart), |canvas| plot(canvas, chart, 0.0))
}

fn height(chart: &Chart) -> f64 {
    match &chart.plot {
        Plot::Bars(bars) => (bars.len() + 2) as f64 * BAND,
        Plot::HeatMap(_) => MAP_HEIGHT + 5.0 * BAND,
    }
}

fn plot(canvas: &Canvas<'_>, chart: &Chart, top: f64) -> Result {
    canvas.write(&[chart.y_label], (GAP, top + BAND / 2.0), Left, canvas.ink)?;
    match &chart.plot {
        Plot::Bars(lengths) => bars(canvas, chart.x_label, lengths, top + BAND),
        Plot::HeatMap(map) => heat_map(canvas, chart.x_label, map, top + BAND),
    }
}

/// The bars lie on their sides, so that their labels fit at any width.
fn bars(canvas: &Canvas<'_>, x_label: &str, bars: &[(String, u64)], mut top: f64) -> Result {
    let longest = bars.iter().map(|&(_, length)| length).max().unwrap_or(0);
    let left = widest(bars.iter().map(|(label, _)| label)) + 2.0 * GAP;
    let room = (canvas.width - left - widest([longest.to_string()]) - 2.0 * GAP).max(0.0);
    for (label, length) in bars {
        let right = left + room * *length as f64 / longest.max(1) as f64;
        let middle = top + BAND / 2.0;
        let colour = if *length == longest { HIGHLIGHT } else { BAR };
        canvas.fill([(left, middle - LINE / 2.0), (right, middle + LINE / 2.0)], colour)?;
        canvas.write(&[label], (left - GAP, middle), Right, canvas.ink)?;
        canvas.write(&[length.to_string()], (right + GAP, middle), Left, canvas.ink)?;
        top += BAND;
    }
    canvas.write(&[x_label], (canvas.width / 2.0, top + BAND / 2.0), Center, canvas.ink)
}

fn heat_map(canvas: &Canvas<'_>, x_label: &str, map: &HeatMap, top: f64) -> Result {
    let row_labels: Vec<_> = map.rows.iter().map(|row| fit(row, canvas.width / 5.0)).collect();
    let left = widest(row_labels.concat()) + 2.0 * GAP;
    let (right, bottom) = (canvas.width - GAP, top + MAP_HEIGHT);
    let (wide, tall) =
        ((right - left) / map.columns.len() as f64, MAP_HEIGHT / map.rows.len() as f64);
    let (x, y) = (|column: f64| left + column * wide, |row: f64| top + row * tall);

    for (row, label) in spaced(&row_labels, tall, LINE) {
        canvas.write(label, (left - GAP, y(row + 0.5)), Right, canvas.ink)?;
    }
    // A label that is one word may need the room of several columns.
    let first_words = map.columns.iter().filter_map(|column| column.split(' ').next());
    for (column, label) in spaced(&map.columns, wide, widest(first_words) + GAP) {
        canvas.write(
            &fit(label, wide),
            (x(column + 0.5), bottom + 0.75 * BAND),
            Center,
            canvas.ink,
        )?;
    }
    canvas.write(&[x_label], (left.midpoint(right), bottom + 1.75 * BAND), Center, canvas.ink)?;

    let values = || map.cells.iter().map(|cell| cell.value);
    let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let captions: Vec<_> = map.cells.iter().map(|cell| fit(&cell.caption, wide)).collect();
    let captions_fit = widest(captions.concat()) <= wide
        && captions.iter().all(|lines| lines.len() as f64 * LINE <= tall);
    for (at, (cell, caption)) in map.cells.iter().zip(&captions).enumerate() {
        let (column, row) = ((at % map.columns.len()) as f64, (at / map.columns.len()) as f64);
        let share = (cell.value - low) as f64 / (high - low).max(1) as f64;
        let corners = [(x(column), y(row)), (x(column + 1.0), y(row + 1.0))];
        canvas.fill(corners, ViridisRGB::get_color(share))?;
        if captions_fit {
            let ink = if share < 0.45 { WHITE } else { BLACK };
            canvas.write(caption, (x(column + 0.5), y(row + 0.5)), Center, ink)?;
        }
    }
    if let Some(mark) = map.mark {
        let corners = match mark {
            Mark::Row(row) => [(left, y(row as f64)), (right, y(row as f64 + 1.0))],
            Mark::Column(column) => [(x(column as f64), top), (x(column as f64 + 1.0), bottom)],
        };
        // White sets the frame off any colour.
        canvas.outline(corners, WHITE.stroke_width(5))?;
        canvas.outline(corners, HIGHLIGHT.stroke_width(3))?;
    }
    colour_scale(canvas, map.scale_label, [low, high], bottom + 2.5 * BAND)
}

/// As many of the labels as have room, each with its place. One needs `needed`, and a place has `room`.
fn spaced<T>(labels: &[T], room: f64, needed: f64) -> impl Iterator<Item = (f64, &T)> {
    let fitting = [1, 2, 5, 10].into_iter().find(|&step| step as f64 * room >= needed);
    labels.iter().enumerate().step_by(fitting.unwrap_or(20)).map(|(at, label)| (at as f64, label))
}

fn colour_scale(canvas: &Canvas<'_>, label: &str, [low, high]: [u64; 2], top: f64) -> Result {
    const SHADES: u8 = 40;
    let share = |shade: u8| f64::from(shade) / f64::from(SHADES);
    let x = |shade| GAP + (canvas.width - 2.0 * GAP) * share(shade);
    for shade in 0..SHADES {
        let corners = [(x(shade), top), (x(shade + 1), top + 1.0)];
        canvas.fill(corners, ViridisRGB::get_color(share(shade)))?;
    }
    canvas.write(&[low.to_string()], (x(0), top + BAND), Left, canvas.ink)?;
    canvas.write(&[label], (x(SHADES / 2), top + BAND), Center, canvas.ink)?;
    canvas.write(&[high.to_string()], (x(SHADES), top + BAND), Right, canvas.ink)
}
