//! Where streets open into squares: round a junction, or on a whole block.

use super::{StreetPattern, StreetRank, TownContext, TownModel, TownStreet, network::Node, territory::radius_of};
use crate::{
    Warning,
    geometry::{Point, Polygon, Segment, boolean, ring},
    options::Range,
    order::SortByNumber,
    terrain::Landform,
};

/// Metres from a junction to the corners of the market square, in a village and in a city, and of any other.
const MARKET_RADIUS: Range = Range::new(22.0, 44.0);
const LESSER_RADIUS: f64 = 22.0;
/// Metres between the squares that a town chooses.
const APART: f64 = 210.0;
/// Metres up for each metre along. A town chooses no lesser square on steeper land.
const STEEPEST_SITE: f64 = 0.16;
/// Square metres of the largest block that is left open as a square.
const LARGEST: f64 = 8000.0;
/// A point within this many metres of a junction asks for a square round it, and not for the block that it lies on.
const AT_JUNCTION: f64 = 12.0;
/// A point that is further than this many metres from every junction, and on no small block, opens no square.
const FARTHEST: f64 = 150.0;

/// Opens a square at each point that was given or is chosen, the market first, and adds the caller's paved spaces.
pub fn open_squares(context: &TownContext, model: &mut TownModel) {
    let TownContext { input, territory, open_spaces, .. } = context;
    let TownModel { streets, nodes, between, squares, square_points, warnings, .. } = model;
    let (built_up, shores) = (context.built_up(), &context.waterfront.shores);
    let is_grounded = |node: &&Node| node.arms.iter().all(|arm| streets[arm.street].level == 0);
    let junctions: Vec<&Node> =
        nodes.junctions().filter(is_grounded).filter(|it| built_up.depth(it.at) > LESSER_RADIUS).collect();
    let places: Vec<Point> = match &input.squares {
        Some(given) => given.iter().map(|place| territory.frame.to_local(place.0)).collect(),
        None if input.streets_only => Vec::new(),
        None => {
            let banks = &context.waterfront.banks;
            let is_dry = |at: Point| !banks.contains(at) && banks.nearest_edge(at, 1.0).is_none();
            let is_hemmed_in = open_spaces.within(LESSER_RADIUS);
            let free: Vec<&Node> =
                junctions.iter().copied().filter(|node| !is_hemmed_in(node.at) && is_dry(node.at)).collect();
            choose_places(context, streets, &free)
        }
    };
    let market_radius = (13.0 + radius_of(built_up) / 11.0).clamp(MARKET_RADIUS.min, MARKET_RADIUS.max);
    let market_radius = context.density.squeezed(market_radius, 0.4) * (1.0 + 0.4 * context.density.loose);
    for (index, &at) in places.iter().enumerate() {
        let size = if index == 0 { market_radius } else { LESSER_RADIUS };
        let nearest = junctions.iter().min_by(|a, b| a.at.distance_squared(at).total_cmp(&b.at.distance_squared(at)));
        let away = nearest.map_or(f64::INFINITY, |node| node.at.distance(at));
        let is_meant = |land: &&Polygon| away > AT_JUNCTION && land.contains(at) && land.area() < LARGEST;
        let block = between.enclosed.iter().find(is_meant).cloned();
        let square =
            block.or_else(|| nearest.filter(|_| away < FARTHEST).map(|node| round_junction(node, streets, size)));
        let free_part = |square| {
            boolean::largest(boolean::difference([&square], squares.iter().chain(open_spaces.all()).chain(shores)))
        };
        match square.and_then(free_part) {
            Some(square) => {
                squares.push(square);
                square_points.push(at);
            }
            None if input.squares.is_none() => {}
            None => {
                warnings.push(Warning::new("squareUnmatched", format!("squares[{index}] is near no free junction.")))
            }
        }
    }
    squares.extend_from_slice(&open_spaces.squares);
}

/// The busiest junction near the centre, then busy ones that lie apart.
fn choose_places(context: &TownContext, streets: &[TownStreet], junctions: &[&Node]) -> Vec<Point> {
    let TownContext { input, territory, .. } = context;
    let built_up = context.built_up();
    let traffic = |node: &Node| -> f64 { node.arms.iter().map(|arm| streets[arm.street].rank.width()).sum() };
    let appeal = |node: &Node| 6.0 * traffic(node) - node.at.distance(territory.center);
    let Some(market) = junctions.iter().max_by(|a, b| appeal(a).total_cmp(&appeal(b))) else { return Vec::new() };
    let is_busy =
        |node: &&Node| node.arms.iter().filter(|arm| streets[arm.street].rank <= StreetRank::Street).count() > 2;
    let mut busy: Vec<&Node> = junctions.iter().copied().filter(is_busy).collect();
    // Temples stand on squares, and so these seek the heights.
    let luck = |node: &Node| territory.key.with("square").at(node.at).stream().between(0.7, 1.0);
    busy.sort_by_number(|node| -traffic(node) * luck(node) - territory.height(node.at));
    let mut places = vec![market.at];
    for node in busy {
        let is_urban = || built_up.depth(node.at) > 0.22 * radius_of(built_up) + 25.0;
        let is_level = || {
            let slope = |land: &Landform| land.gradient(territory.frame.to_world(node.at), LESSER_RADIUS).length();
            territory.land.as_ref().is_none_or(|land| slope(land) < STEEPEST_SITE)
        };
        if places.len() < 200
            && places.iter().all(|place| place.distance_squared(node.at) > APART * APART)
            && is_urban()
            && is_level()
        {
            places.push(node.at);
        }
    }
    if territory.pattern == StreetPattern::Grid {
        let into_block =
            territory.axis * input.block_size.max / 2.0 + territory.axis.perp() * input.block_size.min / 2.0;
        places.iter_mut().for_each(|place| *place += into_block);
    }
    places
}

/// A square round a junction, which cuts the corner off each block there.
fn round_junction(node: &Node, streets: &[TownStreet], size: f64) -> Polygon {
    let mouth = |arm: &super::network::Arm| {
        let (way, half) = (Segment::new(node.at, arm.to).direction(), streets[arm.street].width / 2.0);
        [size, 0.0].into_iter().flat_map(move |out| [half, -half].map(|aside| node.at + way * out + way.perp() * aside))
    };
    ring::convex_hull(node.arms.iter().flat_map(mouth).collect()).into()
}
