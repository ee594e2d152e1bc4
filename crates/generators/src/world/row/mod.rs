//! The ground of a row: a road and a pavement in front, paving round the houses, and gardens behind.

mod fronts;
mod gardens;
mod houses;

pub use fronts::FrontGardens;
pub use houses::{Heights, fitted_shell};

use std::sync::Arc;

use super::{
    Cover, Lod, Outdoors, Part,
    block::PASSAGE,
    claims::{Claim, Rank},
    footings::Footing,
    kerbside::{Kerbside, WayIn},
    palette::{self, Finish},
    pavement::{LineSide, Pavement, ROOM_FOR_TREES, band, has_slabs, slabs_along},
    rivals::Contest,
    roadway::add_road_beside,
};
use crate::{
    geometry::{Frame, Path, Point, Polygon, Segment, boolean, cut, ring},
    kit::Material,
    row::{self, Row, RowHouse, RowInput, Span, Street, WallPiece},
    sidewalk::{KitName, SidewalkInput},
    terrain::{GradedStreet, Ground},
    theme::Theme,
};

/// Metres of paving beside a house, and behind it.
const BESIDE: f64 = 1.5;
const PATIO: f64 = 2.6;
/// Metres across the widest open gap that is paved as an alley. A wider one is left to the gardens.
const ALLEY: f64 = 14.0;

/// The shapes of a row's ground, in its frame. They overlap.
struct Grounds {
    frame: Frame,
    theme: Arc<Theme>,
    /// The line that the houses stand on, if it has a pavement and a road.
    kerb_line: Vec<Point>,
    plot: Option<Polygon>,
    /// Round the houses, and not their pavement.
    paved: Vec<Polygon>,
}

impl Grounds {
    fn of(input: &RowInput, row: &Row) -> Option<Self> {
        let frame = Outdoors::of_street(row.houses.first()?.corners[0]).frame;
        let street = input.houses.is_none().then(|| Street::read(input)).transpose().ok()?;
        let line: Vec<Point> = street.iter().flat_map(Street::line).map(|point| frame.to_local(point)).collect();
        let stands_alone = street.is_none();
        let aprons: Vec<[Point; 4]> = row.houses.iter().map(|house| apron(house, stands_alone)).collect();
        let between =
            |[left, right]: [usize; 2]| [aprons[left][1], aprons[left][2], aprons[right][0], aprons[right][3]];

        let mut paved: Vec<Polygon> = aprons.iter().map(|&apron| apron.into()).collect();
        for gap in &row.gaps {
            // The infill may stand out past the line between its neighbours.
            let before =
                |piece: &WallPiece| Segment::new(piece.b, piece.a).strip(if stands_alone { PATIO } else { 0.0 });
            let behind = |piece: &WallPiece| Segment::new(piece.a, piece.b).strip(BESIDE);
            let corners = gap.front.iter().flat_map(before).chain(gap.rear.iter().flat_map(behind));
            paved.push(ring::convex_hull(corners.chain(between(gap.between)).collect()).into());
        }
        for pair in side_by_side(row).filter(|_| !input.infill) {
            paved.push(ring::convex_hull(between(pair).to_vec()).into());
        }
        let mut paved: Vec<Polygon> = paved.iter().map(|shape| frame.localised(shape)).collect();
        paved.extend(band(&line, input.setback.max + BESIDE, LineSide::Left));
        let plot = street.as_ref().and_then(Street::plot).map(|plot| frame.localised(&plot.into()));
        Some(Self {
            frame,
            theme: input.theme(),
            kerb_line: if input.sidewalk { line } else { Vec::new() },
            plot,
            paved,
        })
    }

    /// The land that its pavement and its road take.
    fn street(&self) -> Vec<Polygon> {
        self.before(self.theme.street.row_width())
    }

    /// The land within so many metres before the houses.
    fn before(&self, width: f64) -> Vec<Polygon> {
        band(&self.kerb_line, width, LineSide::Right)
    }
}

pub fn claims(input: &RowInput, ground: &Ground) -> Option<Vec<Claim>> {
    let row = row::lay_out(input, ground).ok()?;
    let grounds = Grounds::of(input, &row)?;
    let standing = row.houses.iter().filter(|house| !house.cleared);
    let mut claims: Vec<Claim> = standing.map(|house| Claim::inner(Rank::Building, house.corners.into())).collect();
    let gardens: Vec<Polygon> =
        gardens::outlines(&row, grounds.frame).iter().map(|garden| garden.shape.clone()).collect();
    let mut gardens = boolean::difference(&gardens, &grounds.street());
    if let Some(plot) = &grounds.plot {
        gardens = boolean::intersection(&gardens, [plot]);
    }
    let pavement = grounds.theme.street.pavement_width;
    for (rank, shapes) in [
        (Rank::Pavement, grounds.paved.clone()),
        (Rank::Pavement, grounds.before(pavement)),
        (Rank::Garden, gardens),
        (Rank::Passage, grounds.before(pavement + PASSAGE)),
        (Rank::Street, grounds.street()),
        (Rank::Verge, Vec::from_iter(grounds.plot.clone())),
    ] {
        claims
            .extend(shapes.iter().filter(|it| it.outer.len() > 2).map(|it| Claim::new(rank, grounds.frame.placed(it))));
    }
    Some(claims)
}

pub fn outdoors(
    input: &RowInput,
    row: &Row,
    contest: Contest,
    ground: &Ground,
    streets: &[GradedStreet],
    ways_in: &[WayIn],
    lod: Lod,
) -> Vec<Outdoors> {
    let Some(grounds) = Grounds::of(input, row) else { return Vec::new() };
    let Grounds { frame, kerb_line, .. } = &grounds;
    let design = &grounds.theme.street;
    let finishes = design.finishes(&input.library);
    let width = design.pavement_width;
    let mut street = Outdoors::new(*frame, Part::Ground).on(ground).finished_as(finishes);
    let mut kerbside = Kerbside::new(design, input.seed.key(), lod, width, std::slice::from_ref(kerb_line));
    kerbside.admit(ways_in, *frame);
    let mut bare = contest.won_round_buildings(*frame);
    let gardens: Vec<Polygon> = FrontGardens::of(input, row).shapes().map(|shape| frame.localised(shape)).collect();
    if !gardens.is_empty() {
        bare = boolean::difference(&bare, &gardens);
    }
    let bare = bare.into_iter().flat_map(cut::tidy).collect();
    let mut pavement = Pavement { outdoors: &mut street, rivals: contest.rivals, rank: Rank::Pavement, bare };
    if lod > Lod::Map {
        if !kerb_line.is_empty() {
            let path = Path::new(kerb_line.clone());
            let edges: Vec<Segment> = (0..kerb_line.len() - 1).map(|index| path.segment(index)).collect();
            let on_line = |house: &RowHouse| path.at(path.locate(frame.to_local(house.corners[0])).1);
            let corners: Vec<Point> = row.houses.iter().map(on_line).collect();
            kerbside.add_lamps_and_trees(&mut pavement, &edges, &corners, width > ROOM_FOR_TREES);
            kerbside.furnish(&mut pavement);
            if lod == Lod::Near && has_slabs(design) {
                pavement.lay_slabs(kerb_line, width, KitName::Flagstone, &input.seed);
            }
        }
        pavement.lay_footway(&kerbside, |reach| grounds.before(reach));
        pavement.lay_within(&grounds.paved, Cover::Pavement, finishes.forecourt);
    }
    pavement.finish_with_kerb(design);
    street.lay(contest.won(Rank::Street, *frame), Cover::Street, finishes.roadway);
    if lod > Lod::Map {
        add_road_beside(&mut street, &kerbside, design.widths.street, contest.rivals);
    }
    street.add_flights_of(streets, width);
    if !ground.is_flat() {
        dig_out_houses(&mut street, row);
    }

    let mut plot = Outdoors::new(*frame, Part::Yard);
    let color = palette::weathered(palette::LAWNS, &mut input.seed.key().stream());
    plot.lay(contest.won(Rank::Verge, *frame), Cover::Meadow, Finish { material: Material::Grass, color });
    let gardens = if lod > Lod::Map { gardens::lay_out(input, row, &grounds, contest.rivals, lod) } else { Vec::new() };
    gardens.into_iter().chain([street, plot]).map(|outdoors| outdoors.on(ground)).collect()
}

/// Digs the paving out behind and beside each house, as far as the next one.
fn dig_out_houses(street: &mut Outdoors, row: &Row) {
    let frame = street.frame;
    let local = |corners: [Point; 4]| frame.localised(&corners.into());
    for (index, house) in row.houses.iter().enumerate().filter(|(_, house)| !house.cleared) {
        let beside = [index + 1, index + row.houses.len() - 1].map(|other| other % row.houses.len());
        let others: Vec<Polygon> =
            beside.into_iter().filter(|&it| it != index).map(|it| local(row.houses[it].corners)).collect();
        let pit = boolean::difference([&local(apron(house, false))], &others);
        street.dig_out(&pit, &Footing::of_outline(&local(house.corners), house.elevation));
    }
}

/// The slabs that a row has from near, if no other entry takes any of their land.
pub fn slabs_of_row(input: &RowInput, row: &Row) -> Option<SidewalkInput> {
    let design = &input.theme().street;
    let is_paved = input.sidewalk && has_slabs(design) && input.houses.is_none() && !row.houses.is_empty();
    let street = is_paved.then(|| Street::read(input))?.ok()?;
    Some(slabs_along(&street.line(), design.pavement_width, KitName::Flagstone, &input.seed))
}

/// The pairs of houses that infill joins, or that stand side by side without it.
fn side_by_side(row: &Row) -> impl Iterator<Item = [usize; 2]> {
    let is_near = |pair: &[usize; 2]| {
        let [left, right] = pair.map(|house| row.houses[house].corners);
        Span::between(left, right).is_some_and(|span| span.width() < ALLEY) || left[1].distance(right[0]) < BESIDE
    };
    let next = (1..row.houses.len()).map(|right| [right - 1, right]);
    row.gaps.iter().map(|gap| gap.between).chain(next.filter(is_near))
}

/// The paving round a house. On a street, what lies in front of it belongs to the street.
fn apron(house: &RowHouse, stands_alone: bool) -> [Point; 4] {
    let front = ring::edge(&house.corners, 0);
    let right = front.direction() * BESIDE;
    let behind = front.inward() * PATIO;
    let before = if stands_alone { -behind } else { Point::ZERO };
    let [a, b, c, d] = house.corners;
    [a - right + before, b + right + before, c + right + behind, d - right + behind]
}
