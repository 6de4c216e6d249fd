//! How an answer comes about, as data. The engine turns it into a report and a picture.

use serde::Serialize;

use super::value::Value;

/// The explanation of one part.
pub struct Explanation {
    /// For programs. The keys never change.
    pub facts: Vec<(&'static str, Value)>,
    /// For people, a line each.
    pub summary: Vec<String>,
    /// Shown side by side while they fit.
    pub tables: Vec<Table>,
    /// The picture.
    pub chart: Chart,
}

/// Right-aligned columns under a title.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Table {
    /// The title.
    pub title: String,
    /// The cells, row by row.
    pub rows: Vec<Vec<String>>,
    /// Whether the first row names the columns.
    pub has_headings: bool,
    /// A line that stands out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
}

impl Table {
    /// A table whose first row is `heads`.
    pub fn new<const N: usize>(
        title: impl Into<String>,
        heads: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let rows = [heads.map(String::from)].into_iter().chain(rows).map(Vec::from).collect();
        Self { title: title.into(), rows, has_headings: true, mark: None }
    }
}

/// A picture with its words.
pub struct Chart {
    /// The title.
    pub title: String,
    /// What runs across: the columns, or the length of the bars.
    pub x_label: &'static str,
    /// What runs down: the rows, or the bars.
    pub y_label: &'static str,
    /// What is drawn.
    pub plot: Plot,
}

/// The kinds of chart.
pub enum Plot {
    /// A label and a length for each bar. The longest stands out.
    Bars(Vec<(String, u64)>),
    /// Coloured cells.
    HeatMap(HeatMap),
}

/// A few dozen rows and columns at most.
pub struct HeatMap {
    /// The label of each row, from the top.
    pub rows: Vec<String>,
    /// The label of each column, from the left.
    pub columns: Vec<String>,
    /// Row by row.
    pub cells: Vec<Cell>,
    /// What the colours measure.
    pub scale_label: &'static str,
    /// A line to frame.
    pub mark: Option<Mark>,
}

/// A cell of a heat map.
pub struct Cell {
    /// What sets the colour.
    pub value: u64,
    /// Written in the cell, if there is room.
    pub caption: String,
}

/// A line of a table or a heat map, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
}
