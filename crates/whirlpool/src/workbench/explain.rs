//! The order of execution, the winning line and the grid.

use std::iter;
use std::ops::Range;

use ndarray::{ArrayRef2, s};
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Cell, Chart, Explanation, Fact, HeatMap, Mark, Plot, Table};

use super::{final_grid, order};
use crate::{FlowError, Grid, Line, Program};

/// The most rows and columns that are printed.
const PRINTED: usize = 6;
/// The most instructions that are followed step by step, or listed by number.
const FOLLOWED: usize = 12;
/// The most rows and columns that are drawn. A larger grid is drawn in blocks.
const DRAWN: usize = 32;

pub(super) fn explain(program: &Program, part: Part) -> Result<Explanation, FlowError> {
    let order = order(program, part)?;
    let grid = final_grid(program, &order);
    let (line, _) = grid.largest_line();

    let (executed, listed) = (order.len(), program.instructions.len());
    let mut tables = Vec::new();
    if listed <= FOLLOWED && grid.cells.shape().iter().all(|&side| side <= PRINTED) {
        tables.extend(order.iter().enumerate().map(|(step, &at)| Table {
            title: format!("After #{}: {}", at + 1, program.instructions[at]),
            rows: numerals(&final_grid(program, &order[..=step]).cells),
        }));
    }
    tables.push(excerpt(&grid, line));
    Ok(Explanation {
        facts: vec![
            ("line", Fact::Text(line.to_string())),
            ("executed", Fact::Count(executed as u64)),
        ],
        summary: vec![
            format!("Instructions executed: {executed} of {listed}. {}", describe(&order)),
            format!("The largest sum is that of {line}, marked * in the final grid."),
        ],
        tables,
        chart: chart(&grid, line),
    })
}

fn describe(order: &[usize]) -> String {
    let numbers = |positions: &[usize]| {
        positions.iter().map(|at| format!("#{}", at + 1)).collect::<Vec<_>>().join(" ")
    };
    match order.len() {
        0 => "The flow has no `ACT`.".to_owned(),
        1..=FOLLOWED => format!("Order: {}", numbers(order)),
        count => format!("Order: {} ... {}", numbers(&order[..8]), numbers(&order[count - 3..])),
    }
}

fn numerals(cells: &ArrayRef2<u32>) -> Vec<Vec<String>> {
    cells.rows().into_iter().map(|row| row.iter().map(u32::to_string).collect()).collect()
}

/// A corner of the grid, moved so far that it holds a part of `winner`.
fn excerpt(grid: &Grid, winner: Line) -> Table {
    let window = |length: usize, including: usize| -> Range<usize> {
        let end = including.max(PRINTED).min(length);
        end.saturating_sub(PRINTED)..end
    };
    let (height, width) = grid.cells.dim();
    let (rows, columns) = match winner {
        Line::Row(number) => (window(height, number), window(width, 1)),
        Line::Column(number) => (window(height, 1), window(width, number)),
    };
    let label = |line: Line| format!("{}{line}", if line == winner { "*" } else { "" });
    let cells = numerals(&grid.cells.slice(s![rows.clone(), columns.clone()]));
    let heads = iter::once(String::new()).chain(columns.map(|at| label(Line::Column(at + 1))));
    let body = rows.zip(cells).map(|(at, cells)| [vec![label(Line::Row(at + 1))], cells].concat());
    let title = if height.max(width) <= PRINTED {
        "Final grid".to_owned()
    } else {
        format!("Part of the final {height}×{width} grid")
    };
    Table { title, rows: iter::once(heads.collect()).chain(body).collect() }
}

fn chart(grid: &Grid, winner: Line) -> Chart {
    let (height, width) = grid.cells.dim();
    let (tall, wide) = (height.div_ceil(DRAWN), width.div_ceil(DRAWN));
    let labels = |length: usize, step| (1..=length).step_by(step).map(|n| n.to_string()).collect();
    let mean = |(top, left): (usize, usize)| {
        let block = grid.cells.slice(s![top..height.min(top + tall), left..width.min(left + wide)]);
        let value = block.iter().map(|&cell| u64::from(cell)).sum::<u64>() / block.len() as u64;
        Cell { value, caption: value.to_string() }
    };
    let corners =
        (0..height).step_by(tall).flat_map(|top| iter::repeat(top).zip((0..width).step_by(wide)));
    let in_blocks = tall * wide > 1;
    Chart {
        title: if in_blocks {
            format!("the final grid in blocks of {tall}×{wide}; {winner} wins")
        } else {
            format!("the final grid; {winner} wins")
        },
        x_label: "column",
        y_label: "row",
        plot: Plot::HeatMap(HeatMap {
            rows: labels(height, tall),
            columns: labels(width, wide),
            cells: corners.map(mean).collect(),
            scale_label: if in_blocks { "mean cell" } else { "cell" },
            mark: Some(match winner {
                Line::Row(number) => Mark::Row((number - 1) / tall),
                Line::Column(number) => Mark::Column((number - 1) / wide),
            }),
        }),
    }
}
