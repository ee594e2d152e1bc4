//! A numbered list in columns: the key of a site plan, or the rooms of a floor.

use frontage_generators::geometry::Point;

use super::{
    notes::shortened,
    paper::{GREY, Layer, Paper, lettering, open, text_width},
    xml::Element,
};

// Lengths here are millimetres of paper.
pub const ROW: f64 = 3.1;
const SIZE: f64 = 2.2;
const NOTE_SIZE: f64 = 1.9;
/// Between a number and its name, and at the right of a column.
const AFTER_NUMBER: f64 = 1.4;
const GUTTER: f64 = 5.0;
/// From a line's baseline down to the rule that ties its note to its name.
const OVER_RULE: f64 = 0.8;
const RULE: &[(&str, &str)] = &[("stroke", "#d9d4cb"), ("stroke-width", "0.12")];
const RIGHT: &[(&str, &str)] = &[("text-anchor", "end")];

pub struct KeyLine {
    /// A remark has none.
    pub number: Option<usize>,
    pub name: String,
    /// Written in grey, at the right.
    pub note: String,
}

/// Fills columns of `rows` lines each, from the top left corner.
pub fn draw(lines: &[KeyLine], corner: Point, column_width: f64, rows: usize, paper: &mut Paper) {
    let highest = lines.iter().filter_map(|line| line.number).max().unwrap_or_default();
    let number_width = text_width(&highest.to_string()) * SIZE;
    for (index, line) in lines.iter().enumerate() {
        let start = corner + Point::new((index / rows) as f64 * column_width, (index % rows + 1) as f64 * ROW);
        let name_start = number_width + AFTER_NUMBER;
        let end = column_width - GUTTER;
        let note = shortened(&line.note, (end - name_start) / 2.0 / NOTE_SIZE);
        let room = end - name_start - text_width(&note) * NOTE_SIZE;
        let mut group = Element::new("g");
        let mut texts = Vec::new();
        if let Some(number) = line.number {
            group = group.with("data-number", number);
            let figure = lettering(start + Point::X * number_width, SIZE).with_all(RIGHT).with("font-weight", "bold");
            texts.push(figure.text(&number.to_string()));
        }
        // A long name is set smaller before it is cut short.
        let size = (room / text_width(&line.name)).clamp(0.75 * SIZE, SIZE);
        texts.push(lettering(start + Point::X * name_start, size).text(&shortened(&line.name, room / size + 0.01)));
        if !note.is_empty() {
            texts.push(lettering(start + Point::X * end, NOTE_SIZE).with_all(RIGHT).with("fill", GREY).text(&note));
        }
        let rule = open([0.0, end].map(|along| start + Point::new(along, OVER_RULE))).with_all(RULE).empty();
        paper.add(Layer::Key, group.holding(texts.into_iter().chain([rule])));
    }
}
