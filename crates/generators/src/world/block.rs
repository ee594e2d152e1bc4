//! The ground round a block's lots: its pavement, its street, and what is left inside its outline.

use super::{
    Cover, Lod, Outdoors,
    claims::{Claim, Rank},
    kerbside::{Kerbside, WayIn},
    palette,
    pavement::{KERB, KERB_TOLERANCE, Pavement, ROOM_FOR_TREES, has_slabs},
    rivals::{Contest, bounds_of},
    roadway::{add_cars_of_town, add_road_beside},
};
use crate::{
    block::{Block, BlockInput, EdgeUse, NARROWEST_PAVEMENT, open_lines, outline_and_land},
    document::Entry,
    geometry::{Frame, Point, Polygon, Segment, boolean, outset, ring},
    kit::paving::SLAB,
};

/// How many times its width a margin can reach out from a sharp corner.
pub const STREET_MITRE: f64 = 3.0;
/// Metres past the kerb that a town keeps free: room to pass, and less than its narrowest street.
pub const PASSAGE: f64 = 1.8;
/// Metres: the radius of the street's outer corners. A wider one would leave a hole in a crossroads.
const WIDEST_TURN: f64 = 3.5;
/// Metres of pavement that one slab can span.
const WIDEST_SLAB: f64 = 2.6;
/// Metres past its own reach to which the street inside an outline goes, so that no sliver of grass is left.
const OVERREACH: f64 = 0.5;

/// One piece of a block's land, and what lies round it.
struct Margin {
    /// The land without the points that a kerb ignores, and without its holes.
    smooth: Polygon,
    holes: Vec<Vec<Point>>,
    /// For each edge of `smooth`, whether it has a street.
    is_open: Vec<bool>,
    /// Whether its kerb turns every corner between two streets. A rustic one turns none if any edge is closed.
    is_always_turned: bool,
}

impl Margin {
    /// `land` is in the frame's coordinates.
    fn round(input: &BlockInput, land: &Polygon, frame: Frame) -> Self {
        let smooth = Polygon::from(ring::without_straight_points(&land.outer, KERB_TOLERANCE));
        let is_open = smooth.edges().map(|edge| !input.is_closed_at(frame.to_world(edge.middle()))).collect();
        Self { smooth, holes: land.holes.clone(), is_open, is_always_turned: !input.theme().street.rustic }
    }

    /// The land with all that lies within `reach` metres of its streets, with its corners turned on `radius`.
    fn grown(&self, reach: f64, radius: f64) -> Option<Polygon> {
        let reaches: Vec<f64> = self.is_open.iter().map(|&open| if open { reach } else { 0.0 }).collect();
        let mut grown = if reach > 0.0 { outset::by_edge(&self.smooth, &reaches)? } else { self.smooth.clone() };
        // The pavement runs straight on to a neighbour across a closed edge.
        if radius > 0.0 && !self.is_open.contains(&false) {
            grown.outer = ring::rounded(&grown.outer, radius);
        } else if radius > 0.0 && self.is_always_turned {
            grown.outer = ring::rounded_at(&grown.outer, radius, &|corner| self.is_between_streets(corner));
        }
        grown.holes.extend(self.holes.iter().cloned());
        Some(grown)
    }

    /// Whether the corner of the land that is nearest to a point has a street on both sides.
    fn is_between_streets(&self, point: Point) -> bool {
        let corners = &self.smooth.outer;
        let distance = |index: usize| corners[index].distance_squared(point);
        let nearest = (0..corners.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        nearest.is_some_and(|index| self.is_open[index] && self.is_open[(index + corners.len() - 1) % corners.len()])
    }

    fn street_edges(&self) -> Vec<Segment> {
        self.smooth.edges().zip(&self.is_open).filter(|(_, is_open)| **is_open).map(|(edge, _)| edge).collect()
    }
}

/// The ranks of its lots and of its pavement.
pub fn ranks(gives_way: bool) -> (Rank, Rank) {
    if gives_way { (Rank::TownLots, Rank::TownPavement) } else { (Rank::Lots, Rank::Pavement) }
}

pub fn claims(input: &BlockInput, gives_way: bool) -> Option<Vec<Claim>> {
    let (outline, lands) = outline_and_land(input).ok()?;
    let frame = Frame::at(outline.outer[0]);
    let (lots_rank, pavement_rank) = ranks(gives_way);
    let width = input.pavement_width();
    let paved_reach = width + input.street_width + input.street_inset;
    let is_all_paved = input.overall_inset <= paved_reach && !input.edges.contains(&EdgeUse::Closed);
    let whole = Polygon::from(outline.outer.clone());

    let mut claims = Vec::new();
    for land in lands {
        let margin = Margin::round(input, &frame.localised(&land), frame);
        let grown = |reach, radius| margin.grown(reach, radius).map(|shape| frame.placed(&shape));
        claims.push(Claim::inner(lots_rank, land));
        if width > 0.0 {
            claims.extend(grown(width, width).map(|shape| Claim::inner(pavement_rank, shape)));
        }
        if !gives_way {
            claims.extend(grown(width + PASSAGE, width).map(|shape| Claim::new(Rank::Passage, shape)));
        }
        if input.street_width > 0.0 {
            claims.extend(grown(width + input.street_width, WIDEST_TURN).map(|shape| Claim::new(Rank::Street, shape)));
        }
        if input.overall_inset > 0.0 && !(is_all_paved && outline.holes.is_empty()) {
            let inside = boolean::intersection([&frame.localised(&whole)], &margin.grown(paved_reach + OVERREACH, 0.0));
            claims.extend(inside.iter().map(|piece| Claim::inner(Rank::Street, frame.placed(piece))));
        }
    }
    claims.push(Claim::new(if is_all_paved && outline.holes.is_empty() { Rank::Street } else { Rank::Verge }, whole));
    Some(claims)
}

/// `entry` is the block's.
pub fn outdoors(
    entry: &Entry,
    input: &BlockInput,
    block: &Block,
    contest: Contest,
    ways_in: &[WayIn],
    lod: Lod,
) -> Outdoors {
    let design = &input.theme().street;
    let finishes = design.finishes(&input.library);
    let mut outdoors = Outdoors::of_street(input.outline[0].0).on(&entry.ground).finished_as(finishes);
    let frame = outdoors.frame;
    let (lots_rank, rank) = ranks(entry.gives_way());
    let corners: Vec<Point> = block.lots.iter().flat_map(|lot| &lot.polygon).map(|&at| frame.to_local(at)).collect();
    let mut pavement =
        Pavement { outdoors: &mut outdoors, rivals: contest.rivals, rank, bare: contest.won(rank, frame) };
    let mut kerbsides = Vec::new();
    for land in block.inset_outline.iter().filter(|_| lod > Lod::Map) {
        let margin = Margin::round(input, &frame.localised(&land.shape()), frame);
        let lines = open_lines(&margin.smooth.outer, |edge| input.is_closed_at(frame.to_world(edge.middle())));
        let mut kerbside = Kerbside::new(design, input.seed.key(), lod, input.pavement_width(), &lines);
        kerbside.admit(ways_in, frame);
        dress_pavement(input, &margin, &corners, &mut kerbside, &mut pavement);
        kerbsides.push(kerbside);
    }
    pavement.finish_with_kerb(design);
    outdoors.lay(contest.won(Rank::Street, frame), Cover::Street, finishes.roadway);
    outdoors.lay(contest.won(Rank::Verge, frame), Cover::Meadow, palette::MEADOW);
    outdoors.lay(quay(contest, frame, lots_rank), Cover::Street, finishes.roadway);
    if entry.gives_way() {
        outdoors.lay(passages_through(contest, frame), Cover::Street, finishes.roadway);
    }
    match entry.town {
        None => kerbsides.iter().for_each(|it| add_road_beside(&mut outdoors, it, road_width(input), contest.rivals)),
        Some(town) if lod == Lod::Near => {
            let outline = input.outline.iter().map(|corner| corner.0).collect::<Vec<_>>().into();
            let kept_clear: Vec<Segment> = kerbsides.into_iter().flat_map(|it| it.kept_clear).collect();
            add_cars_of_town(&mut outdoors, town, &outline, &kept_clear, contest.rivals);
        }
        Some(_) => {}
    }
    outdoors
}

/// Metres from its kerb to the far side of its own street.
pub fn road_width(input: &BlockInput) -> f64 {
    input.street_width.max(input.street_inset.min(input.overall_inset))
}

fn dress_pavement(
    input: &BlockInput,
    margin: &Margin,
    corners: &[Point],
    kerbside: &mut Kerbside,
    pavement: &mut Pavement,
) {
    let Kerbside { design, width, lod, .. } = *kerbside;
    if width > 0.0 || input.sidewalk {
        let has_trees = input.sidewalk && (input.kerb_inset() >= ROOM_FOR_TREES || width > ROOM_FOR_TREES);
        kerbside.add_lamps_and_trees(pavement, &margin.street_edges(), corners, has_trees);
        kerbside.furnish(pavement);
    }
    // Slabs run along the kerb, and the rest of a wide margin is plain paving.
    let slabs = if width > WIDEST_SLAB { SLAB.x } else { width };
    if input.sidewalk && has_slabs(design) && lod == Lod::Near && width >= NARROWEST_PAVEMENT {
        let frame = pavement.outdoors.frame;
        let is_shut = |edge: &Segment| input.is_closed_at(frame.to_world(edge.middle()));
        let inner = margin.grown(width - slabs, width - slabs);
        for line in inner.iter().flat_map(|inner| open_lines(&inner.outer, is_shut)) {
            pavement.lay_slabs(&line, slabs, input.sidewalk_kit, &input.seed);
        }
    }
    if width > KERB {
        pavement.lay_footway(kerbside, |reach| Vec::from_iter(margin.grown(reach, reach)));
    }
}

/// The land that a town's block gives up to the passages of other entries.
fn passages_through(contest: Contest, frame: Frame) -> Vec<Polygon> {
    let own = |rank| matches!(rank, Rank::TownLots | Rank::TownPavement);
    contest.rivals.leave(Rank::Passage, frame, under_way(contest, frame, own, Rank::Passage))
}

/// The land that its lots, of this rank, give up to a quay and to nothing else.
fn quay(contest: Contest, frame: Frame, rank: Rank) -> Vec<Polygon> {
    let land = under_way(contest, frame, |own| own == rank, Rank::Quay);
    let taken =
        contest.rivals.near(frame, bounds_of(&land), |rival| rival.claim.rank != Rank::Quay && rival.beats(rank));
    if land.is_empty() { land } else { boolean::difference(&land, &taken) }
}

/// What its claims of some ranks share with the claims of a way.
fn under_way(contest: Contest, frame: Frame, is_own: impl Fn(Rank) -> bool, way: Rank) -> Vec<Polygon> {
    if contest.rivals.is_empty() {
        return Vec::new();
    }
    let own = contest.own(frame, is_own);
    let ways = contest.rivals.near(frame, bounds_of(&own), |rival| rival.claim.rank == way);
    if ways.is_empty() { ways } else { boolean::intersection(&own, &ways) }
}

/// The edges of the lots' land that have a street, in the document's coordinates.
pub fn street_edges(input: &BlockInput, block: &Block) -> Vec<Segment> {
    let edges = block.inset_outline.iter().flat_map(|land| ring::edges(&land.polygon));
    edges.filter(|edge| !input.is_closed_at(edge.middle())).collect()
}
