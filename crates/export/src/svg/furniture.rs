//! Furniture, each piece as the symbol of its kind stretched over its rectangle, lowest first.

use frontage_generators::{
    furniture::{
        Model,
        symbol::{Mark, Tone},
    },
    geometry::{Frame, Point, ring},
    order::SortByNumber,
    plan::Furniture,
};

use super::{
    paper::{INK, Layer, Paper, closed, ellipse, open, rectangle},
    storey::{Storey, size_of},
    xml::{Element, Short},
};

/// Metres above the floor. What starts above a plan's cut is left out.
const OVERHEAD: f64 = 1.3;

pub fn draw(storey: &Storey, paper: &mut Paper) {
    let mut pieces: Vec<&Furniture> = storey.floor.furniture.iter().filter(|piece| piece.base < OVERHEAD).collect();
    pieces.sort_by_number(|piece| piece.base + piece.height);
    pieces.sort_by_number(|piece| f64::from(piece.base > 0.0));
    for piece in pieces {
        let frame = Frame { origin: piece.polygon[0], x_axis: ring::edge(&piece.polygon, 0).direction() };
        let group = storey.view.group(frame).with("data-kind", piece.kind);
        let shapes = Model::symbol_of(piece.kind)
            .iter()
            .flat_map(|mark| shapes(mark, size_of(&piece.polygon), storey.view.scale));
        paper.add(Layer::Furniture, group.holding(shapes.map(Element::empty)));
    }
}

fn shapes(mark: &Mark, metres: Point, scale: f64) -> Vec<Element> {
    let size = metres * scale;
    let at = |&(along, deep): &(f64, f64)| Point::new(along, deep) * size;
    let corners = |[left, back, right, front]: [f64; 4]| (at(&(left, back)), at(&(right, front)));
    let boxed = |(low, high): (Point, Point)| rectangle(low, high - low);
    match *mark {
        Mark::Box(area, tone) => vec![toned(boxed(corners(area)), tone)],
        Mark::Soft(area, tone) => vec![toned(boxed(corners(area)).with("rx", Short(0.07 * scale)), tone)],
        Mark::Oval(area, tone) => {
            let (low, high) = corners(area);
            vec![toned(ellipse(low.midpoint(high), (high - low) / 2.0), tone)]
        }
        Mark::Shape(points, tone) => vec![toned(closed(points.iter().map(at)), tone)],
        Mark::Line(points) => vec![open(points.iter().map(at))],
        Mark::Repeat(spacing, marks) => {
            let count = (metres.x / spacing).round().max(1.0);
            let cell = metres.with_x(metres.x / count);
            let nth = |i: u32| {
                let moved = format!("translate({})", Short(f64::from(i) * cell.x * scale));
                marks.iter().flat_map(move |mark| shapes(mark, cell, scale)).map(move |it| it.with("transform", &moved))
            };
            (0..count as u32).flat_map(nth).collect()
        }
    }
}

fn toned(shape: Element, tone: Tone) -> Element {
    match tone {
        Tone::Plain => shape,
        Tone::Cloth => shape.with("fill", "#e6dfd2"),
        Tone::Stone => shape.with("fill", "#c4bfb6"),
        Tone::Dark => shape.with("fill", INK).with("stroke", INK),
        Tone::Fire => shape.with("fill", "#e8a673"),
        Tone::Water => shape.with("fill", "#d5e5ee"),
        Tone::Leaf => shape.with("fill", "#c5d3ac"),
        Tone::Faint => shape.with("fill", "#f1e4d3").with("stroke", "#cdb99f"),
    }
}
