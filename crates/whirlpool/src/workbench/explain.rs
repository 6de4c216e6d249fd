//! The order of execution, the winning line and the grid.

use std::iter;
use std::ops::Range;

use ndarray::{ArrayRef2, s};
use puzzle_kit::puzzle::Part;
use puzzle_kit::workbench::{Cell, Chart, Explanation, HeatMap, Mark, Plot, Table, Value};

use crate::flow::FlowError;
use crate::instruction::Line;
use crate::program::Program;
use crate::rules;

/// The most rows and columns that are printed.
const PRINTED: usize = 6;
/// The most instructions that are followed step by step, or listed by number.
const FOLLOWED: usize = 12;
/// The most rows and columns that are drawn. A larger grid is drawn in blocks.
const DRAWN: usize = 32;

pub(super) fn explain(program: &Program, part: Part) -> Result<Explanation, FlowError> {
    let listed = program.instructions.len();
    let is_small = listed <= FOLLOWED && program.grid.view().shape().iter().all(|&n| n <= PRINTED);
    let order = program.order(part)?;
    let (mut grid, mut tables) = (program.grid.cells.clone(), Vec::new());
    for &position in &order {
        let instruction = program.instructions[position];
        rules::execute(&mut grid, instruction);
        if is_small {
            let title = format!("After #{}: {instruction}", position + 1);
            tables.push(Table { title, rows: numerals(&grid), has_headings: false, mark: None });
        }
    }
    let ((line, _), executed) = (rules::largest_line(&grid), order.len());
    tables.push(excerpt(&grid, line));
    Ok(Explanation {
        facts: vec![("line", Value::text(&line)), ("executed", Value::count(executed))],
        summary: vec![
            format!("Instructions executed: {executed} of {listed}. {}", describe(&order)),
            format!("The largest sum is that of {line}."),
        ],
        tables,
        chart: chart(&grid, line),
    })
}

/// The final grid, if all of it can be printed.
pub(super) fn small_final_grid(program: &Program, part: Part) -> Option<Table> {
    if program.grid.view().shape().iter().any(|&side| side > PRINTED) {
        return None;
    }
    let mut grid = program.grid.cells.clone();
    for position in program.order(part).ok()? {
        rules::execute(&mut grid, program.instructions[position]);
    }
    let (line, sum) = rules::largest_line(&grid);
    let title = format!("Final grid: * marks {line}, which adds up to {sum}");
    Some(Table { title, ..excerpt(&grid, line) })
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
fn excerpt(grid: &ArrayRef2<u32>, winner: Line) -> Table {
    let window = |length: usize, including: usize| -> Range<usize> {
        let end = including.max(PRINTED).min(length);
        end.saturating_sub(PRINTED)..end
    };
    let (height, width) = grid.dim();
    let (rows, columns) = match winner {
        Line::Row(number) => (window(height, number), window(width, 1)),
        Line::Column(number) => (window(height, 1), window(width, number)),
    };
    // The table's own first row and column hold the labels.
    let mark = Some(match winner {
        Line::Row(number) => Mark::Row(number - rows.start),
        Line::Column(number) => Mark::Column(number - columns.start),
    });
    let label = |line: Line| format!("{}{line}", if line == winner { "*" } else { "" });
    let cells = numerals(&grid.slice(s![rows.clone(), columns.clone()]));
    let heads = iter::once(String::new()).chain(columns.map(|at| label(Line::Column(at + 1))));
    let body = rows.zip(cells).map(|(at, cells)| [vec![label(Line::Row(at + 1))], cells].concat());
    let title = if height.max(width) <= PRINTED {
        "Final grid: * marks the largest sum".to_owned()
    } else {
        format!("Part of the final {height}×{width} grid: * marks the largest sum")
    };
    let rows = iter::once(heads.collect()).chain(body).collect();
    Table { title, rows, has_headings: true, mark }
}

fn chart(grid: &ArrayRef2<u32>, winner: Line) -> Chart {
    let (height, width) = grid.dim();
    let (tall, wide) = (height.div_ceil(DRAWN), width.div_ceil(DRAWN));
    let labels = |length: usize, step| (1..=length).step_by(step).map(|n| n.to_string()).collect();
    let mean = |(top, left): (usize, usize)| {
        let block = grid.slice(s![top..height.min(top + tall), left..width.min(left + wide)]);
        let value = block.iter().copied().map(u64::from).sum::<u64>() / block.len() as u64;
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
