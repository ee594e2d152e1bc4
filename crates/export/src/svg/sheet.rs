//! Lays floors out side by side, each in the same place in its cell, above a title block.

use frontage_generators::{
    geometry::{Point, bounds},
    plan::BuildingPlan,
    world::Fidelity,
};

use super::{
    PaperSize, SvgOptions, furniture, labels,
    notes::{self, TITLE_BLOCK, TitleBlock},
    openings,
    paper::{Paper, Projection},
    room_list, stairs,
    storey::{Storey, front_frame, turned},
    walls,
};

// Lengths here are millimetres of paper.
const MARGIN: f64 = 6.0;
/// Above and on each side of a plan, for its dimensions.
const SURROUND: f64 = 11.0;
/// Under a plan, for its entrance marks and caption.
const CAPTION: f64 = 19.0;
/// Wide enough for a caption.
const NARROWEST_CELL: f64 = 44.0;

struct Grid {
    columns: usize,
    cell: Point,
    all: Point,
}

impl Grid {
    /// In the fewest rows that fit the paper, or else as near to fitting as can be.
    fn fitted(plan: &BuildingPlan, count: usize, drawn: Point, paper: PaperSize) -> Self {
        let grids = (1..=count).map(|rows| {
            let columns = count.div_ceil(rows);
            let width = (drawn.x + 2.0 * SURROUND).max(NARROWEST_CELL).max(TITLE_BLOCK.x / columns as f64);
            let cell = Point::new(width, SURROUND + drawn.y + CAPTION + room_list::height(plan, width));
            Self { columns, cell, all: cell * Point::new(columns as f64, count.div_ceil(columns) as f64) }
        });
        let excess = |grid: &Self| {
            let [upright, level] = paper.both_ways().map(|size| (sheet_round(grid.all) / size).max_element());
            upright.min(level).max(1.0)
        };
        grids.min_by(|a, b| excess(a).total_cmp(&excess(b))).expect("a building has a floor")
    }
}

fn sheet_round(grid: Point) -> Point {
    (grid + 2.0 * MARGIN + Point::Y * TITLE_BLOCK.y).ceil()
}

/// An SVG file of some floors of a building, by their numbers. Its title is `name`, or else the building's kind.
/// The sheets of single floors lie exactly over one another.
pub fn sheet(
    plan: &BuildingPlan,
    floors: &[i32],
    name: Option<&str>,
    credit: Option<&str>,
    options: &SvgOptions,
) -> String {
    let frame = front_frame(&plan.floors[0]);
    let (plan, scale) = (&turned(plan, frame), 1000.0 / options.scale);
    let (low, high) = bounds(plan.levels().flat_map(|level| level.floor.outlines().flatten().copied()));
    let drawn = (high - low) * scale;

    let Grid { columns, cell, all } = Grid::fitted(plan, floors.len(), drawn, options.paper);

    let mut paper = Paper::weighted(1.0);
    for (place, level) in floors.iter().filter_map(|&number| plan.level(number)).enumerate() {
        let corner = MARGIN + cell * Point::new((place % columns) as f64, (place / columns) as f64);
        let top_left = corner + Point::new((cell.x - drawn.x) / 2.0, SURROUND);
        let storey =
            Storey::new(plan, level, Projection { origin: top_left - Point::new(low.x, -high.y) * scale, scale });
        draw(&storey, options, &mut paper);
        let under_plan = corner + Point::new(cell.x / 2.0, SURROUND + drawn.y);
        notes::caption(&storey, under_plan + Point::Y * (CAPTION - 7.0), &mut paper);
        room_list::draw(&storey, under_plan + Point::Y * (CAPTION - 1.0), cell.x, &mut paper);
    }

    let (kind, north) = (notes::capitalised(&plan.kind), frame.unrotate(Point::Y));
    let name = name.filter(|name| !name.trim().is_empty());
    let what = if name.is_some() { format!("{kind} · ") } else { String::new() };
    let title = name.unwrap_or(&kind);
    let block = TitleBlock {
        corner: MARGIN + all.with_x(0.0),
        width: all.x,
        title,
        subtitle: &format!("{what}{} · {}", plan.style, notes::summary(plan.levels())),
        credit,
        scale,
        north: north.with_y(-north.y),
    };
    block.draw(&mut paper);
    paper.into_svg(sheet_round(all), title, credit)
}

fn draw(storey: &Storey, options: &SvgOptions, paper: &mut Paper) {
    let furnished = Fidelity::from(options.detail).is_furnished();
    walls::draw(storey, paper);
    openings::draw(storey, paper);
    stairs::draw(storey, paper);
    if furnished {
        furniture::draw(storey, paper);
    }
    if options.walkthrough {
        stairs::draw_walkthrough(storey, paper);
    }
    labels::draw(storey, furnished, paper);
    if storey.level.number == 0 {
        notes::dimensions(storey, paper);
    }
}
