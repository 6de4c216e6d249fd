//! Tables as text, side by side while they fit.

use puzzle_kit::workbench::Table;

const WIDTH: usize = 100;
const GAP: usize = 4;

pub fn lay_out(tables: &[Table]) -> String {
    let mut bands: Vec<Vec<String>> = Vec::new();
    for lines in tables.iter().map(lines) {
        match bands.last_mut() {
            Some(band) if width(&*band) + GAP + width(&lines) <= WIDTH => {
                let left = width(&*band) + GAP;
                band.resize(band.len().max(lines.len()), String::new());
                for (joined, line) in band.iter_mut().zip(lines) {
                    *joined = format!("{joined:left$}{line}");
                }
            }
            _ => bands.push(lines),
        }
    }
    bands.iter().map(|band| band.join("\n")).collect::<Vec<_>>().join("\n\n")
}

fn lines(table: &Table) -> Vec<String> {
    let column_width = |column| width(table.rows.iter().filter_map(|row| row.get(column)));
    let line = |row: &Vec<String>| {
        let pad = |(column, cell)| format!("  {cell:>width$}", width = column_width(column));
        row.iter().enumerate().map(pad).collect()
    };
    [table.title.clone()].into_iter().chain(table.rows.iter().map(line)).collect()
}

fn width(texts: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    texts.into_iter().map(|text| text.as_ref().chars().count()).max().unwrap_or(0)
}
