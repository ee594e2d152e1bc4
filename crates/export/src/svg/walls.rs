//! The fabric of a floor: what lies below it, its floors, and its walls, which are all that is left.

use frontage_generators::{
    geometry::{Point, Polygon, Segment, TOUCH, ring},
    order::SortByNumber,
    plan::{Flooring, Quad, Room},
};

use super::{
    paper::{Layer, Paper, WHITE},
    storey::{Storey, is_terrace, within},
};
use crate::storeys::walls_and_parapets;

/// Metres between the joints of a terrace's paving.
const PAVING: f64 = 0.6;

pub fn draw(storey: &Storey, paper: &mut Paper) {
    let (region, view) = (storey.floor.region(), storey.view);
    for lower in &storey.plan.floors[..storey.index] {
        if lower.outline != storey.floor.outline {
            paper.draw(Layer::Below, view.polygons([&lower.region()]));
        }
    }
    paper.draw(Layer::Floors, view.polygons([&region]));
    for room in &storey.floor.rooms {
        let shape = view.ring(&room.polygon).with("data-room", room.id).with("data-purpose", &room.purpose);
        paper.draw(Layer::Floors, shape.with("fill", tint(room)));
        if is_terrace(room) {
            paper.draw(Layer::Floors, view.lines(paving(&room.polygon.clone().into())).with("stroke", "#c3c8b8"));
        }
    }
    draw_walls(storey, &region, paper);
}

fn draw_walls(storey: &Storey, region: &Polygon, paper: &mut Paper) {
    let (floor, view) = (storey.floor, storey.view);
    let (walls, parapets) = walls_and_parapets(floor, &storey.plan.floors[0]);
    if !parapets.is_empty() {
        paper.draw(Layer::Parapets, view.polygons(&parapets));
    }
    paper.draw(Layer::Walls, view.polygons(&walls));

    let passes =
        |hearth: u32, stack: &Quad| (hearth as usize) < storey.index && region.contains(within(stack, 0.5, 0.5));
    for stack in storey.plan.chimneys.iter().filter(|it| passes(it.floor, &it.polygon)).map(|it| &it.polygon) {
        if !floor.furniture.iter().any(|piece| piece.solid && ring::contains(&piece.polygon, within(stack, 0.5, 0.5))) {
            let flue =
                [(0.3, 0.25), (0.7, 0.25), (0.7, 0.7), (0.3, 0.7)].map(|(along, deep)| within(stack, along, deep));
            paper.draw(Layer::Walls, view.ring(stack));
            paper.draw(Layer::Walls, view.ring(&flue).with("fill", WHITE));
        }
    }
}

fn tint(room: &Room) -> &'static str {
    match room.flooring {
        _ if is_terrace(room) => "#eef1e6",
        Flooring::Planks => "#faf3e6",
        Flooring::Flagstones => "#eff0ef",
        Flooring::Tiles => "#f8ece5",
        Flooring::Earth => "#efe9dc",
    }
}

fn paving(terrace: &Polygon) -> Vec<[Point; 2]> {
    let (low, high) = terrace.bounds();
    let steps = |from: f64, to: f64| (1..).map(move |i| from + f64::from(i) * PAVING).take_while(move |&at| at < to);
    let across = steps(low.y, high.y).map(|y| Segment::new(low.with_y(y) - Point::X, high.with_y(y) + Point::X));
    let down = steps(low.x, high.x).map(|x| Segment::new(low.with_x(x) - Point::Y, high.with_x(x) + Point::Y));
    across.chain(down).flat_map(|joint| inside(joint, terrace)).collect()
}

/// The parts of a line that lie in a shape.
fn inside(line: Segment, shape: &Polygon) -> Vec<[Point; 2]> {
    let mut cuts: Vec<Point> = shape.edges().filter_map(|edge| line.crossing(edge)).chain([line.a, line.b]).collect();
    cuts.sort_by_number(|each| each.distance(line.a));
    let parts = cuts.windows(2).map(|ends| [ends[0], ends[1]]);
    parts.filter(|[a, b]| shape.depth(a.midpoint(*b)) > TOUCH).collect()
}
