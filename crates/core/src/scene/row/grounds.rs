//! The ground of a row: a road and a pavement in front, and paving round the houses.

use super::gardens;
use crate::{
    Result,
    geometry::{Frame, Path, Point, Polygon, Segment, boolean, cut, direction, ring, turn},
    kit::Material,
    plan::Detail,
    row::{Row, RowHouse, RowInput, Span, Street, WallPiece},
    scene::{
        Part,
        drawing::{Drawing, Finish},
        ground::{self, STREET_DROP},
        palette, sidewalk,
    },
    sidewalk::KitName,
};

/// Metres: of paving beside and behind a house, and across a pavement and a road.
pub const BESIDE: f64 = 1.5;
pub const PATIO: f64 = 2.6;
const PAVEMENT: f64 = 2.0;
const ROAD: f64 = 6.0;
/// Metres: the widest open gap that is paved.
const ALLEY: f64 = 14.0;
/// Degrees that one side of a round corner turns.
const ROUND_TURN: f64 = 12.0;
/// Metres under the houses, which is under the bed of the pavement too.
const PAVING_DROP: f64 = 0.06;

pub fn draw(input: &RowInput, row: &Row, detail: Detail) -> Result<Vec<Drawing>> {
    let Some(first) = row.houses.first() else { return Ok(Vec::new()) };
    let (frame, tag) = (Frame::at(first.corners[0]), Part::Ground.outdoors());
    let local = |ring: &[Point]| Polygon::from(ring.iter().map(|&point| frame.to_local(point)).collect::<Vec<_>>());
    let street = input.houses.is_none().then(|| Street::read(input)).transpose()?;
    let plot = street.as_ref().and_then(Street::plot).map(|plot| local(&plot));

    let aprons: Vec<[Point; 4]> = row.houses.iter().map(|house| apron(house, street.is_none())).collect();
    let mut paved: Vec<Polygon> = aprons.iter().map(|apron| local(apron)).collect();
    for gap in &row.gaps {
        let [left, right] = gap.between.map(|house| aprons[house]);
        // The infill may stand out past the line between its neighbours.
        let before =
            |piece: &WallPiece| Segment::new(piece.b, piece.a).strip(if street.is_some() { 0.0 } else { PATIO });
        let behind = |piece: &WallPiece| Segment::new(piece.a, piece.b).strip(BESIDE);
        let corners = gap.front.iter().flat_map(before).chain(gap.rear.iter().flat_map(behind));
        paved.push(local(&ring::convex_hull(corners.chain([left[1], left[2], right[0], right[3]]).collect())));
    }
    for [left, right] in neighbours(row).map(|pair| pair.map(|house| aprons[house])).filter(|_| !input.infill) {
        paved.push(local(&ring::convex_hull(vec![left[1], left[2], right[0], right[3]])));
    }
    let mut drawings = gardens::draw(input, row, &paved, plot.as_ref(), frame, detail);
    let mut drawing = Drawing::new(frame);
    let mut road = Vec::new();
    if let Some(street) = &street {
        let line: Vec<Point> = street.line().into_iter().map(|point| frame.to_local(point)).collect();
        paved.extend(band(&line, input.setback.max + BESIDE));
        if input.sidewalk {
            paved.extend(band(&line, -PAVEMENT / 2.0));
            road = add_road(&line, row, &mut drawing);
            ground::add_pavement(
                &street.line(),
                street.closed,
                PAVEMENT,
                KitName::Flagstone,
                &input.seed,
                &mut drawing,
            );
        }
    }
    let paving = palette::STREET.shade(1.12);
    for piece in boolean::union(&paved).into_iter().flat_map(cut::tidy) {
        drawing.mesh(tag, paving.material).raised(&piece, -STREET_DROP, -PAVING_DROP, paving.color);
    }
    for land in boolean::difference(&plot, &road) {
        let lawn = palette::weathered(palette::LAWNS, &mut input.seed.key().stream());
        drawing.mesh(Part::Yard.outdoors(), Material::Grass).raised(&land, -STREET_DROP, -1.5 * PAVING_DROP, lawn);
    }
    drawings.push(drawing);
    Ok(drawings)
}

/// Of its pavement.
pub fn least_bytes(input: &RowInput, row: &Row) -> f64 {
    let is_paved = input.sidewalk && input.houses.is_none() && !row.houses.is_empty();
    let Some(Ok(street)) = is_paved.then(|| Street::read(input)) else { return 0.0 };
    sidewalk::least_bytes(&ground::pavement(&street.line(), street.closed, PAVEMENT, KitName::Flagstone, &input.seed))
}

/// The pairs of houses that infill joins, or that stand side by side without it.
pub fn neighbours(row: &Row) -> impl Iterator<Item = [usize; 2]> {
    let is_near = |&[left, right]: &[usize; 2]| {
        let [left, right] = [left, right].map(|house| row.houses[house].corners);
        Span::between(left, right).is_some_and(|span| span.width() < ALLEY) || left[1].distance(right[0]) < BESIDE
    };
    let next = (1..row.houses.len()).map(|right| [right - 1, right]);
    row.gaps.iter().map(|gap| gap.between).chain(next.filter(is_near))
}

/// With its lamps. Returns the land that it takes.
fn add_road(line: &[Point], row: &Row, drawing: &mut Drawing) -> Vec<Polygon> {
    let (road, Finish { material, color }) = (boolean::union(&band(line, -PAVEMENT - ROAD)), palette::STREET);
    road.iter().for_each(|piece| drawing.mesh(Part::Ground.outdoors(), material).level(piece, -STREET_DROP, color));
    let (path, frame) = (Path::new(line.to_vec()), drawing.frame);
    let edges: Vec<Segment> = (0..line.len() - 1).map(|index| path.segment(index)).collect();
    let corners = row.houses.iter().map(|house| path.at(path.locate(frame.to_local(house.corners[0])).1));
    ground::add_lamps(drawing, &edges, corners, PAVEMENT - 0.5);
    road
}

/// Shapes that together cover `width` metres on the left of a line, or on its right if that is negative.
fn band(line: &[Point], width: f64) -> Vec<Polygon> {
    let edges: Vec<Segment> = line.windows(2).map(|pair| Segment::new(pair[0], pair[1])).collect();
    let shape = |(edge, next): (&Segment, &Segment)| {
        let bend = if edge.b == next.a { turn(edge.vector(), next.vector()) } else { 0.0 };
        let steps = if bend * width < 0.0 { (bend.abs() / ROUND_TURN).ceil() } else { 0.0 };
        let spoke = |step: u32| edge.inward().rotate(direction(bend * f64::from(step) / steps)) * width;
        let [a, b, c, d] = edge.strip(width);
        let round = (1..=steps as u32).rev().map(|step| b + spoke(step));
        Polygon::from([a, b].into_iter().chain(round).chain([c, d]).collect::<Vec<_>>())
    };
    edges.iter().zip(edges.iter().cycle().skip(1)).map(shape).collect()
}

/// The paving round a house. On a street, what lies in front of it belongs to the street.
fn apron(house: &RowHouse, stands_alone: bool) -> [Point; 4] {
    let (front, [a, b, c, d]) = (ring::edge(&house.corners, 0), house.corners);
    let (right, back) = (front.direction() * BESIDE, front.inward());
    let before = if stands_alone { back * -PATIO } else { Point::ZERO };
    [a - right + before, b + right + before, c + right + back * PATIO, d - right + back * PATIO]
}
