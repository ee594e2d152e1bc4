//! Sorts shapes into layers: by their tags, and polygons that have none by their sizes and shared edges.

use frontage_generators::geometry::{Path, Point, bounds, ring};

use super::{
    ImportLayer, PolygonUse, building,
    cover::{self, LandCover},
    features::{Map, Shape},
    grid::median,
    scenery, streets,
    tags::{Source, Tags, in_words, is_among, is_osm_value, mentions},
    tally::Tally,
};

/// Keys whose value may be the very word for what a feature is.
const TYPE_KEYS: &str = "layer type feature_type featuretype feature kind class category place boundary";
const BLOCK_WORDS: &str = "block blocks city_block ilot manzana baublock";
const LOT_WORDS: &str = "lot lots plot plots parcel parcels parcelid parcelle parcelles parcela perceel percelen \
                         flurstueck flurstück cadastre cadastral contenance apn taxlot maplot";
const BUILDING_WORDS: &str = "building buildings bldg footprint footprints height heightroof floors storeys stories \
                              levels roof pand oorspronkelijkbouwjaar bouwjaar batiment hauteur gebaeude gebäude";
/// OpenStreetMap's keys for what is neither a street nor a building.
const OTHER_KEYS: &str = "railway waterway aeroway aerialway natural leisure landuse boundary barrier power \
                          man_made route amenity place historic area_highway addr_interpolation indoor";
const OTHER_TYPES: &str = "sidewalks square squares wall walls rooms infill land paving outlines water river railway railways park boundary \
     open_spaces bridges";
/// Keys that say what a skipped feature is, the most telling first.
const TELLING_KEYS: &str = "railway waterway water natural highway aeroway aerialway route leisure landuse amenity \
                            place boundary barrier power man_made historic indoor addr_interpolation fclass class \
                            layer type";
const BUILT_UP: &str = "residential commercial retail industrial";

/// Square metres. Polygons typically larger than this are blocks; lots that share their edges may be a little larger.
const BLOCK_AREA: f64 = 1500.0;
const BLOCK_AREA_IF_TILED: f64 = 2500.0;
/// The share of its edge that a lot typically has against others. Terraced houses have about a half.
const TILED: f64 = 0.62;
/// Polygons that are measured, and the places round each.
const SAMPLES: usize = 200;
const PROBES: usize = 16;
/// Metres outside a polygon at which a neighbour is looked for.
const PROBE_REACH: f64 = 0.3;

pub fn has_streets(map: &Map) -> bool {
    map.shapes.iter().any(|shape| !shape.is_area && line_layer(&shape.tags).is_some())
}

/// Counts a shape that is in no layer.
pub fn skip(shape: &Shape, tally: &mut Tally) {
    let what =
        if shape.is_area { "polygon* other than blocks, lots and buildings" } else { "line* other than streets" };
    tally.skip_for(what, shape.tags.quote(TELLING_KEYS).or_else(|| shape.tags.quote("building")));
}

pub fn skip_point(shape: &Shape, tally: &mut Tally) {
    tally.skip_for("point*", shape.tags.quote("shop entrance").or_else(|| shape.tags.quote(TELLING_KEYS)));
}

/// Whether anything is seen of a shape that is neither a street nor built on.
fn is_drawn(shape: &Shape) -> bool {
    scenery::is_scenery(&shape.tags)
        || match LandCover::of(shape) {
            None => false,
            Some((LandCover::Open | LandCover::Yard | LandCover::Railway, _)) if shape.is_area => {
                cover::drawn_on(&shape.tags).is_some()
            }
            Some(_) => true,
        }
}

/// Drops what belongs in no layer. `scale` turns the file's coordinates into metres, roughly.
pub fn sort(map: &mut Map, polygons: Option<PolygonUse>, has_streets: bool, scale: Point, tally: &mut Tally) {
    // By the words that their keys have: of lots, of buildings, and of blocks.
    let mut doubtful: [Vec<usize>; 8] = Default::default();
    let file = in_words(&map.name);
    for (index, shape) in map.shapes.iter_mut().enumerate() {
        let tags = &shape.tags;
        let hinted = |words| mentions(&file, words) || tags.mention(words);
        shape.layer = match (shape.is_area, polygons) {
            (false, _) => line_layer(tags),
            (_, Some(PolygonUse::Blocks)) => Some(ImportLayer::Blocks),
            (_, Some(PolygonUse::Lots)) => Some(ImportLayer::Lots),
            (_, Some(PolygonUse::Buildings)) => Some(ImportLayer::Buildings),
            _ => tagged_layer(tags, has_streets),
        };
        if shape.layer.is_some() {
            continue;
        }
        let is_certain = tags.source != Source::Unknown || tags.is_on("layer");
        if !shape.is_area || tags.has("building", "no") || is_other(tags) && (is_certain || !hinted(LOT_WORDS)) {
            if !is_drawn(shape) {
                skip(shape, tally);
            }
        } else {
            let [lots, buildings, blocks] = [LOT_WORDS, BUILDING_WORDS, BLOCK_WORDS].map(hinted).map(usize::from);
            doubtful[lots | buildings << 1 | blocks << 2].push(index);
        }
    }
    let count = |hints: usize| doubtful[hints].len() + doubtful[hints | 4].len();
    let has_plain_lots = 10 * count(1) > count(3);
    for (hints, group) in doubtful.iter().enumerate().filter(|each| !each.1.is_empty()) {
        let (area, shared) = measure(&map.shapes, group, scale);
        let (layer, noun) = match (hints & 1 > 0, hints & 2 > 0, hints & 4 > 0) {
            // A lot may carry the figures of its building, and a building the number of its lot.
            (true, true, _) if has_plain_lots || shared > TILED => (ImportLayer::Lots, "lots"),
            (_, true, _) => (ImportLayer::Buildings, "buildings"),
            (true, ..) => (ImportLayer::Lots, "lots"),
            (.., true) if area > BLOCK_AREA / 2.0 => (ImportLayer::Blocks, "blocks"),
            _ if shared > TILED && area < BLOCK_AREA_IF_TILED => (ImportLayer::Lots, "lots"),
            _ if area > BLOCK_AREA => (ImportLayer::Blocks, "blocks"),
            _ => (ImportLayer::Buildings, "buildings"),
        };
        group.iter().for_each(|&index| map.shapes[index].layer = Some(layer));
        if hints == 0 {
            let message = format!("Polygons without telling tags are read as {noun}, by their sizes and shared edges.");
            tally.note("polygonsGuessed", message);
        }
    }
    (map.shapes, map.open) = std::mem::take(&mut map.shapes).into_iter().partition(|shape| shape.layer.is_some());
    map.open.retain(|shape| LandCover::of(shape).is_some() || scenery::is_scenery(&shape.tags));
    let is_idle = |shape: &mut Shape| !scenery::is_tree(&shape.tags) && !building::is_telling_point(&shape.tags);
    map.points.extract_if(.., is_idle).for_each(|shape| skip_point(&shape, tally));
}

/// Converters of OpenStreetMap guess whether a closed way is a line or an area, and not always well.
pub fn mend_form(shape: &mut Shape) {
    let tags = &shape.tags;
    let is_closed = shape.parts.iter().all(|part| part[0].len() > 3 && part[0].first() == part[0].last());
    let is_surface = tags.is_on("area") || tags.has("type", "multipolygon");
    if tags.has("natural", "coastline shoreline tree_row cliff") {
        shape.is_area = false;
    } else if tags.is_on("building building_part") {
        shape.is_area |= is_closed;
    } else if tags.get("highway").is_some() && !is_surface {
        shape.is_area &= shape.parts.iter().any(|part| part.len() > 1);
    } else if is_surface
        || tags.is_on("natural landuse leisure water amenity area_highway")
        || tags.has("waterway place railway aeroway man_made", "riverbank dock square platform apron pier breakwater")
    {
        shape.is_area |= is_closed;
    }
}

fn line_layer(tags: &Tags) -> Option<ImportLayer> {
    let unbuilt = "proposed planned construction abandoned disused razed platform corridor elevator raceway \
                   services rest_area";
    let is_street = match tags.get("highway") {
        Some(class) => !is_among(class, unbuilt),
        None => tags.has("man_made", "pier") || !is_other(tags) && !tags.is_on("building building_part"),
    };
    is_street.then(|| if streets::is_path(tags) { ImportLayer::Paths } else { ImportLayer::Streets })
}

/// Built-up land is a block only where there are no streets to divide it.
fn tagged_layer(tags: &Tags, has_streets: bool) -> Option<ImportLayer> {
    let is_built_up = tags.get("landuse").is_some_and(|it| is_among(it, BUILT_UP)) && !tags.mention(LOT_WORDS);
    match () {
        _ if is_called(tags, "lot lots plot parcel parcels") => Some(ImportLayer::Lots),
        _ if is_called(tags, "building buildings footprint footprints") => Some(ImportLayer::Buildings),
        _ if is_called(tags, "rooms") => None,
        _ if tags.is_on("building building_part") => Some(ImportLayer::Buildings),
        _ if is_called(tags, BLOCK_WORDS) || (is_built_up && !has_streets) => Some(ImportLayer::Blocks),
        _ => None,
    }
}

pub fn is_called(tags: &Tags, words: &str) -> bool {
    tags.has(TYPE_KEYS, words)
}

/// Whether the tags rule out a street or a building. In OpenStreetMap, whatever is one of those says so.
fn is_other(tags: &Tags) -> bool {
    tags.source != Source::Unknown
        || tags.is_on("highway")
        || OTHER_KEYS.split(' ').filter_map(|key| tags.get(key)).any(|value| is_osm_value(value) && value != "no")
        || (is_called(tags, OTHER_TYPES) && tags.get("layer type feature").is_some())
}

/// The typical area of these polygons, and the share of their edges that lies against another of them.
fn measure(shapes: &[Shape], group: &[usize], scale: Point) -> (f64, f64) {
    let outers: Vec<_> = group.iter().map(|&index| &shapes[index].parts[0][0]).collect();
    let boxes: Vec<_> = outers.iter().map(|outer| bounds(outer.iter().copied())).collect();
    let (mut areas, mut shared) = (Vec::new(), 0);
    // A different place in each stride, which could otherwise fall on the end of every row.
    let stride = group.len().div_ceil(SAMPLES);
    for own in (0..group.len() / stride).map(|sample| sample * stride + sample % stride) {
        let outer = outers[own];
        let in_metres: Vec<Point> = outer.iter().map(|&point| (point - outer[0]) * scale).collect();
        let (area, path) = (ring::signed_area(&in_metres), Path::round(&in_metres));
        areas.push(area.abs());
        for probe in (0..PROBES).filter(|_| area != 0.0) {
            let along = path.length() * (probe as f64 + 0.5) / PROBES as f64;
            let outward = path.segment(path.index_at(along)).inward() * -area.signum();
            let point = outer[0] + (path.at(along) + outward * PROBE_REACH) / scale;
            let holds = |other: usize| {
                let (low, high) = boxes[other];
                other != own
                    && point.cmpge(low).all()
                    && point.cmple(high).all()
                    && ring::contains(outers[other], point)
            };
            shared += usize::from((0..outers.len()).any(holds));
        }
    }
    let probes = areas.len() * PROBES;
    (median(areas), shared as f64 / probes as f64)
}
