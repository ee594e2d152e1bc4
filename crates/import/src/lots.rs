//! Groups ready-made lots into the blocks that they make up.

use frontage_generators::{
    geometry::{Point, Polygon, boolean, grid::Grid, inset, ring},
    order::SortByNumber,
};
use serde_json::{Value, json};

use super::{
    blocks::PendingBlock,
    building::options_on_lot,
    features::Shape,
    mending::{inner_point, line_json, mended, point_json, polygons, widened},
    polygon_index::PolygonIndex,
    tally::Tally,
    theming::Theming,
};

/// Lots within twice this many metres of each other are neighbours, since surveys leave thin gaps between them.
const SURVEY_GAP: f64 = 0.1;
/// Metres that a block's outline may stray from its lots, well within the slack that ready-made lots have.
const STRAIGHT: f64 = 0.02;
const MOST_LOTS: usize = 2000;
/// Some cadastres have parcels for the roads too. A block of more lots and square metres than these must hold some.
const CROWDED_LOTS: usize = 60;
const CROWDED_AREA: f64 = 60_000.0;
/// Metres across such a parcel at most, and how many times as long it is at least.
const ROAD_WIDTH: f64 = 30.0;
const ROAD_ELONGATION: f64 = 12.0;

struct MappedLot<'a> {
    shape: &'a Shape,
    polygon: Polygon,
    inside: Point,
}

/// Groups lots into blocks. No lot reaches onto `barred` land.
pub fn blocks(shapes: &[&Shape], barred: &PolygonIndex, theming: &Theming, tally: &mut Tally) -> Vec<PendingBlock> {
    let mut parcels = Vec::new();
    for &shape in shapes {
        let parts = polygons(shape, tally).into_iter().flat_map(|polygon| barred.cut_from(polygon, tally));
        parcels.extend(parts.map(|polygon| MappedLot { shape, inside: inner_point(&polygon), polygon }));
    }
    let mut groups = Vec::new();
    for (outline, mut members) in grouped(parcels.iter().collect(), tally) {
        if members.len() > CROWDED_LOTS
            && outline.area() > CROWDED_AREA
            && members.iter().any(|it| is_road(&it.polygon))
        {
            members.iter().filter(|it| is_road(&it.polygon)).for_each(|_| tally.skip("lot* shaped like a road"));
            members.retain(|it| !is_road(&it.polygon));
            groups.extend(grouped(members, tally));
        } else {
            groups.push((outline, members));
        }
    }
    let mut blocks = Vec::new();
    for (polygon, members) in groups {
        if members.len() > MOST_LOTS {
            members.iter().for_each(|_| tally.skip("lot* in a block of over 2,000"));
        } else {
            blocks.push(PendingBlock { polygon, entry: entry(&members, theming, tally) });
        }
    }
    blocks
}

fn is_road(polygon: &Polygon) -> bool {
    let length = polygon.edges().map(|edge| edge.length()).sum::<f64>() / 2.0;
    let width = polygon.area() / length;
    width < ROAD_WIDTH && length > ROAD_ELONGATION * width
}

/// Each stretch of land that the parcels cover, with those that lie in it.
fn grouped<'a, 'b>(parcels: Vec<&'a MappedLot<'b>>, tally: &mut Tally) -> Vec<(Polygon, Vec<&'a MappedLot<'b>>)> {
    let joined = boolean::union(&parcels.iter().map(|it| widened(&it.polygon, SURVEY_GAP)).collect::<Vec<_>>());
    let mut index = Grid::new(100.0, parcels.len());
    parcels.iter().for_each(|parcel| index.add((parcel.inside, parcel.inside)));
    let (mut groups, mut is_placed) = (Vec::new(), vec![false; parcels.len()]);
    for land in &joined {
        // A gap among the lots is a yard, unless another block lies in it.
        let holds_another =
            |hole: &&Vec<Point>| joined.iter().any(|other| ring::contains(hole, other.outer[0]) && other != land);
        let outer = ring::without_straight_points(&land.outer, STRAIGHT / 2.0);
        let land = Polygon { outer, holes: land.holes.iter().filter(holds_another).cloned().collect() };
        for mut piece in inset::uniform(&land, SURVEY_GAP) {
            piece.outer = ring::without_straight_points(&piece.outer, STRAIGHT / 2.0);
            for outline in mended(piece) {
                let mut inside: Vec<usize> = index.near(outline.bounds()).collect();
                inside.retain(|&i| outline.contains(parcels[i].inside) && !std::mem::replace(&mut is_placed[i], true));
                // The lot in another's hole comes first, and the block cuts it out of the later one.
                inside.sort_by_number(|&i| (i + parcels.len() * parcels[i].polygon.holes.len()) as f64);
                groups.push((outline, inside.into_iter().map(|i| parcels[i]).collect::<Vec<_>>()));
            }
        }
    }
    is_placed.iter().filter(|&&it| !it).for_each(|_| tally.skip("lot* too thin to be part of a block"));
    groups.retain(|group| !group.1.is_empty());
    groups
}

fn entry(members: &[&MappedLot], theming: &Theming, tally: &mut Tally) -> Value {
    let mut entry = json!({ "seed": members[0].shape.index });
    entry["lots"] = members.iter().map(|parcel| line_json(&parcel.polygon.outer)).collect();
    let mut edits = Vec::new();
    for parcel in members {
        let building = options_on_lot(&parcel.shape.tags, parcel.polygon.area(), theming, tally);
        if building != json!({}) {
            edits.push(json!({ "at": point_json(parcel.inside), "building": building }));
        }
    }
    if !edits.is_empty() {
        entry["edits"] = edits.into();
    }
    entry
}
