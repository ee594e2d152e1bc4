//! The fabric of a floor: what lies below it, its floors, and its walls, which are all that is left.

use frontage_generators::{
    geometry::{Point, Polygon, Segment, TOUCH, ring},
    order::SortByNumber,
    plan::{Flooring, Room},
};

use super::{
    paper::{DASHED, GREY, Layer, Paper, WHITE},
    storey::{Storey, within},
};
use crate::storeys::{flue_of, stacks, walls_and_parapets};

/// Metres between the joints of a terrace's paving.
const PAVING: f64 = 0.6;

pub fn draw(storey: &Storey, paper: &mut Paper) {
    let (regions, view) = (storey.floor.regions(), storey.view);
    // The house over a cellar is drawn as faintly as what lies below other floors, and shows where the cellar is.
    if storey.level.number < 0 {
        paper.draw(Layer::Below, view.polygons([&storey.plan.floors[0].region()]).with_all(DASHED));
    }
    for lower in storey.plan.floors.iter().take(storey.level.number.max(0) as usize) {
        if lower.outline != storey.floor.outline {
            paper.draw(Layer::Below, view.polygons(&lower.regions()));
        }
    }
    // So is the storey over an arcade or a passage.
    if let Some(above) = storey.level.above.filter(|_| !storey.floor.posts.is_empty() || regions.len() > 1) {
        paper.draw(Layer::Below, view.polygons(&above.regions()).with_all(DASHED));
    }
    paper.draw(Layer::Floors, view.polygons(&regions));
    for room in &storey.floor.rooms {
        let shape = view.ring(&room.polygon).with("data-room", room.id).with("data-purpose", &room.purpose);
        paper.draw(Layer::Floors, shape.with("fill", tint(room)));
        if room.outdoors {
            paper.draw(Layer::Floors, view.lines(paving(&room.polygon.clone().into())).with("stroke", "#c3c8b8"));
        }
    }
    for void in &storey.floor.voids {
        let shape = Polygon::from(void.polygon.clone());
        let (low, high) = shape.bounds();
        let cross = [Segment::new(low, high), Segment::new(low.with_y(high.y), high.with_y(low.y))];
        paper.draw(Layer::Floors, view.ring(&void.polygon).with("data-void", void.room));
        let lines = view.lines(cross.into_iter().flat_map(|line| inside(line, &shape)));
        paper.draw(Layer::Floors, lines.with("stroke", GREY).with_all(DASHED));
    }
    draw_walls(storey, paper);
}

fn draw_walls(storey: &Storey, paper: &mut Paper) {
    let (floor, view) = (storey.floor, storey.view);
    let (walls, parapets) = walls_and_parapets(storey.plan, storey.level);
    if !parapets.is_empty() {
        paper.draw(Layer::Parapets, view.polygons(&parapets));
    }
    paper.draw(Layer::Walls, view.polygons(&walls));

    for stack in stacks(storey.plan, storey.level) {
        if !floor.furniture.iter().any(|piece| piece.solid && ring::contains(&piece.polygon, within(stack, 0.5, 0.5))) {
            paper.draw(Layer::Walls, view.ring(stack));
            paper.draw(Layer::Walls, view.ring(&flue_of(stack)).with("fill", WHITE));
        }
    }
}

fn tint(room: &Room) -> &'static str {
    match room.flooring {
        _ if room.outdoors => "#eef1e6",
        Flooring::Planks | Flooring::Parquet => "#faf3e6",
        Flooring::Flagstones | Flooring::Concrete => "#eff0ef",
        Flooring::Tiles => "#f8ece5",
        Flooring::Carpet => "#f0eef3",
        Flooring::PaleTiles => "#eef4f6",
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
