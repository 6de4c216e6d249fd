//! Charts as one SVG, a panel each.
//!
//! Nothing here may make `plotters` measure text, as `titled` and labels on the right do: in a
//! browser it would ask the document, which a worker lacks.

#![expect(clippy::cast_precision_loss, reason = "a picture needs no exact coordinates")]

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use puzzle_kit::workbench::{Chart, HeatMap, Mark, Plot};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

const WIDTH: u32 = 800;
const PANEL_HEIGHT: u32 = 560;
const SCALE_WIDTH: u32 = 150;
const FONT: &str = "sans-serif";
const LABEL: (&str, u32) = (FONT, 14);
const BAR: RGBColor = RGBColor(0x3b, 0x6e, 0xa5);
const HIGHLIGHT: RGBColor = RGBColor(0xe8, 0x45, 0x1f);

/// With more columns than this, cells are too narrow for captions.
const CAPTIONED_COLUMNS: usize = 6;

/// Draws each chart under its heading.
pub fn draw(charts: &[(String, &Chart)]) -> Result<String> {
    let mut svg = String::new();
    {
        let size = (WIDTH, PANEL_HEIGHT * u32::try_from(charts.len())?);
        let picture = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        picture.fill(&WHITE)?;
        for (panel, (heading, chart)) in picture.split_evenly((charts.len(), 1)).iter().zip(charts)
        {
            let title = format!("{heading}: {}", chart.title);
            let centred = TextStyle::from((FONT, 20)).pos(Pos::new(HPos::Center, VPos::Top));
            panel.draw_text(&title, &centred, (WIDTH.cast_signed() / 2, 18))?;
            let area = panel.margin(55, 10, 10, 15);
            match &chart.plot {
                Plot::Bars(heights) => bars(&area, chart, heights)?,
                Plot::HeatMap(map) => heat_map(&area, chart, map)?,
            }
        }
        picture.present()?;
    }
    Ok(svg)
}

fn bars(area: &Area<'_>, chart: &Chart, bars: &[(String, u64)]) -> Result<()> {
    let labels: Vec<_> = bars.iter().map(|(label, _)| label.clone()).collect();
    let highest = bars.iter().map(|&(_, height)| height).max().unwrap_or(0);
    let mut plot =
        frame(area).build_cartesian_2d(slots(bars.len()), 0.0..highest.max(1) as f64 * 1.1)?;
    plot.configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .x_labels(bars.len())
        .x_label_formatter(&|&x| label_at(&labels, x))
        .y_label_formatter(&|&y| whole_number(y))
        .x_desc(chart.x_label)
        .y_desc(chart.y_label)
        .label_style(LABEL)
        .draw()?;
    let above = TextStyle::from(LABEL).pos(Pos::new(HPos::Center, VPos::Bottom));
    for (at, &(_, height)) in bars.iter().enumerate() {
        let (x, y) = (at as f64, height as f64);
        let colour = if height == highest { HIGHLIGHT } else { BAR };
        plot.plotting_area()
            .draw(&Rectangle::new([(x - 0.4, 0.0), (x + 0.4, y)], colour.filled()))?;
        plot.plotting_area().draw(&Text::new(height.to_string(), (x, y), &above))?;
    }
    Ok(())
}

fn heat_map(area: &Area<'_>, chart: &Chart, map: &HeatMap) -> Result<()> {
    let (area, scale_area) = area.split_horizontally(area.dim_in_pixel().0 - SCALE_WIDTH);
    let (rows, columns) = (slots(map.rows.len()), slots(map.columns.len()));
    let mut plot = frame(&area).build_cartesian_2d(columns.clone(), rows.end..rows.start)?;
    plot.configure_mesh()
        .disable_mesh()
        .x_labels(map.columns.len().min(10))
        .y_labels(map.rows.len().min(10))
        .x_label_formatter(&|&x| label_at(&map.columns, x))
        .y_label_formatter(&|&y| label_at(&map.rows, y))
        .x_desc(chart.x_label)
        .y_desc(chart.y_label)
        .label_style(LABEL)
        .draw()?;

    let values = || map.cells.iter().map(|cell| cell.value as f64);
    let low = values().fold(f64::MAX, f64::min);
    let high = values().fold(low + 1.0, f64::max);
    let has_captions = map.columns.len() <= CAPTIONED_COLUMNS && map.rows.len() <= 20;
    let plot = plot.plotting_area();
    for (at, cell) in map.cells.iter().enumerate() {
        let (x, y) = ((at % map.columns.len()) as f64, (at / map.columns.len()) as f64);
        let share = (cell.value as f64 - low) / (high - low);
        let corners = [(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)];
        plot.draw(&Rectangle::new(corners, ViridisRGB::get_color(share).filled()))?;
        if has_captions {
            let ink = LABEL.into_font().color(if share < 0.55 { &WHITE } else { &BLACK });
            plot.draw(&Text::new(
                &*cell.caption,
                (x, y),
                ink.pos(Pos::new(HPos::Center, VPos::Center)),
            ))?;
        }
    }
    if let Some(mark) = map.mark {
        let [(left, top), (right, bottom)] = match mark {
            Mark::Row(y) => [(columns.start, y as f64 - 0.5), (columns.end, y as f64 + 0.5)],
            Mark::Column(x) => [(x as f64 - 0.5, rows.start), (x as f64 + 0.5, rows.end)],
        };
        // A path, since a rectangle's outline is always drawn thin. White sets it off any colour.
        let outline = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        for pen in [WHITE.stroke_width(7), HIGHLIGHT.stroke_width(3)] {
            plot.draw(&PathElement::new(outline, pen))?;
        }
    }
    colour_scale(&scale_area, map.scale_label, low, high)
}

fn colour_scale(area: &Area<'_>, label: &str, low: f64, high: f64) -> Result<()> {
    const SHADES: u8 = 40;
    let mut scale = ChartBuilder::on(area)
        .margin_left(20)
        .margin_bottom(50)
        .y_label_area_size(110)
        .build_cartesian_2d(0.0..1.0, low..high)?;
    scale
        .configure_mesh()
        .disable_mesh()
        .y_labels(6)
        .set_tick_mark_size(LabelAreaPosition::Left, 5)
        .y_label_formatter(&|&y| whole_number(y))
        .y_desc(label)
        .label_style(LABEL)
        .draw()?;
    let share = |shade: u8| f64::from(shade) / f64::from(SHADES);
    let value = |shade| low + (high - low) * share(shade);
    scale.draw_series((0..SHADES).map(|shade| {
        let colour = ViridisRGB::get_color(share(shade));
        Rectangle::new([(0.0, value(shade)), (1.0, value(shade + 1))], colour.filled())
    }))?;
    Ok(())
}

fn frame<'a, 'b>(area: &'a Area<'b>) -> ChartBuilder<'a, 'a, SVGBackend<'b>> {
    let mut builder = ChartBuilder::on(area);
    builder.x_label_area_size(50).y_label_area_size(105);
    builder
}

/// An axis on which slot `n` is centred at `n`.
fn slots(count: usize) -> std::ops::Range<f64> {
    -0.5..count as f64 - 0.5
}

/// Everything drawn is a count, so ticks between whole numbers get no label.
fn whole_number(tick: f64) -> String {
    if (tick - tick.round()).abs() < 0.01 { format!("{tick:.0}") } else { String::new() }
}

/// The label of the slot that is centred at `place`, if there is one.
fn label_at(labels: &[String], place: f64) -> String {
    let centred = labels.iter().enumerate().find(|&(at, _)| (at as f64 - place).abs() < 0.01);
    centred.map(|(_, label)| label.clone()).unwrap_or_default()
}
