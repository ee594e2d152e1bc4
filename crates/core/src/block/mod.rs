//! Splits a city block into lots, and chooses a building for each.

mod input;
mod result;
mod wishes;

pub use input::{BlockInput, EdgeUse, Interpolation, LotMethod, MeshBakeStrategy};
pub use result::{Block, Land, Lot, LotUse};
pub use wishes::{BuildingRule, EdgeInset, LotEdit};

use crate::{
    Result,
    geometry::{Point, Polygon, Segment, TOUCH, boolean, input::positions, input::read_polygon, inset},
    options::Options,
    plan::{BuildingInput, Shape},
};

/// Cuts two rows of lots along the outline's box.
pub fn generate_block(input: &BlockInput) -> Result<Block> {
    input.check_limits()?;
    let (frame, outline) = read_polygon(&input.outline, &input.holes, "outline")?;
    let key = input.seed.key();
    let (mut random, (low, high)) = (key.stream(), outline.bounds());
    let middle = low.midpoint(high).y;
    let mut lines = vec![vec![Point::new(low.x - 1.0, middle), Point::new(high.x + 1.0, middle)]];
    let mut x = low.x + random.within(input.lot_width);
    while x < high.x - input.lot_width.min {
        lines.push(vec![Point::new(x, low.y - 1.0), Point::new(x, high.y + 1.0)]);
        x += random.within(input.lot_width);
    }
    let world = |polygon: &Polygon| polygon.map(|point| frame.to_world(point));
    let pieces = inset::uniform(&outline, input.overall_inset);
    let streets: Vec<Segment> = pieces.iter().flat_map(|piece| world(piece).edges().collect::<Vec<_>>()).collect();
    let on_street = |edge: &Segment| streets.iter().any(|street| street.distance(edge.middle()) < TOUCH);
    let lot = |(index, face): (usize, Polygon)| {
        let face = world(&face);
        let (front, party): (Vec<_>, Vec<_>) = face.edges().partition(on_street);
        let frontage = front.iter().map(|edge| edge.length()).sum();
        let ends =
            |edges: &[Segment]| edges.iter().map(|edge| [edge.a, edge.b].map(crate::geometry::Position)).collect();
        let building = (frontage >= 3.0 && face.holds_circle(4.0)).then(|| BuildingInput {
            kind: Some("townhouse".into()),
            seed: Some((key.nth(index as u64).0 >> 32).into()),
            shape: Some(Shape::Footprint),
            footprint: Some(positions(&face.outer)),
            front: ends(&front),
            party_walls: ends(&party),
            ..BuildingInput::default()
        });
        let usage = if building.is_some() { LotUse::Building } else { LotUse::Yard };
        let (area, holes) = (face.area(), face.holes_anticlockwise());
        Lot { id: format!("b{}", index + 1), polygon: face.outer, holes, area, frontage, usage, building }
    };
    let land = |piece: Polygon| Land { holes: piece.holes_anticlockwise(), polygon: piece.outer };
    Ok(Block {
        lots: pieces.iter().flat_map(|piece| boolean::slice(piece, &lines)).enumerate().map(lot).collect(),
        kept: String::new(),
        inset_outline: pieces.iter().map(world).map(land).collect(),
        guide: Vec::new(),
        divider_points: Vec::new(),
        dividers: lines.iter().map(|line| Segment::new(line[0], line[1]).map(|end| frame.to_world(end))).collect(),
        warnings: Vec::new(),
    })
}
