//! The reasons for refusing a map that was understood: too much of it, or nothing to build.

use frontage_generators::{
    Error, Result,
    document::Geo,
    geometry::{Point, direction},
};

use super::{
    ImportLayer,
    conversion::Conversion,
    features::{Map, Shape},
    layers,
    tally::Tally,
};

/// Metres across what is imported at once, and from a document's origin to a map that is added.
const WIDEST: f64 = 10_000.0;
pub const FARTHEST: f64 = 50_000.0;
/// Features of each layer in one import, and their points together.
const MOST: [(ImportLayer, &str, usize); 5] = [
    (ImportLayer::Streets, "streets", 10_000),
    (ImportLayer::Paths, "paths", 10_000),
    (ImportLayer::Blocks, "blocks", 2000),
    (ImportLayer::Lots, "lots", 20_000),
    (ImportLayer::Buildings, "buildings", 10_000),
];
const MOST_POINTS: usize = 400_000;
const CHOOSE: &str = "choose a part of the map with `bbox` or `layers`";

/// Water, railways, parks and trees alone are of use only to a map that is there already.
pub fn require_some(map: &Map, has_map: bool, tally: &mut Tally) -> Result<()> {
    if !map.shapes.is_empty() || has_map && !map.measured().is_empty() {
        return Ok(());
    }
    map.open.iter().for_each(|shape| layers::skip(shape, tally));
    map.points.iter().for_each(|shape| layers::skip_point(shape, tally));
    Err(nothing_to_build(tally))
}

pub fn nothing_to_build(tally: &Tally) -> Error {
    let skipped = Some(tally.skipped().join("; ")).filter(|list| !list.is_empty());
    let held = skipped.map_or("it has no features".to_owned(), |list| format!("it has only {list}"));
    let advice = if held.contains("other than blocks") { "; give `polygons` to build on those" } else { "" };
    Error::invalid("text", format!("has no streets, blocks, lots or buildings: {held}{advice}"))
}

pub fn check_size(map: &Map, across: f64, geo: &Geo) -> Result<()> {
    let refuse = |reason: String| Err(Error::too_large("text", reason));
    if across > WIDEST {
        let (size, limit) = ((across / 100.0).ceil() / 10.0, WIDEST / 1000.0);
        let doubt =
            if geo.lon.is_some() && across > 100.0 * WIDEST { ", or give `unit` if it is not in degrees" } else { "" };
        return refuse(format!("reaches across {size} km, and the limit is {limit} km; {CHOOSE}{doubt}"));
    }
    let counts =
        MOST.map(|(layer, noun, most)| (map.shapes.iter().filter(|it| it.layer == Some(layer)).count(), noun, most));
    let points = (map.shapes.iter().flat_map(Shape::points).count(), "points", MOST_POINTS);
    match counts.into_iter().chain([points]).find(|(count, _, most)| count > most) {
        Some((count, noun, most)) => refuse(format!("has {count} {noun}, and the limit is {most}; {CHOOSE}")),
        None => Ok(()),
    }
}

/// Whether the map, whose `own` place is known, can be measured from `geo`, and how its places become those of `geo`.
pub fn check_fit(geo: &Geo, own: &Geo) -> Result<Conversion> {
    let Some(conversion) = Conversion::between(own, geo) else {
        let reason =
            format!("is in {}, but the file is in {}; they must share a grid and unit", frame_of(geo), frame_of(own));
        return Err(Error::invalid("addTo", reason));
    };
    // The far side of the earth lies straight below the near one, and has about the opposite latitude or longitude.
    let from = geo.to_lon_lat(Point::ZERO);
    let to = conversion.apply(own.to_lon_lat(Point::ZERO));
    let is_beyond = geo.lon.is_some() && direction(to.x - from.x).x.min(direction(to.y - from.y).x) < 0.0;
    if is_beyond || !to.is_finite() || geo.to_local(to).length() > FARTHEST {
        return Err(Error::invalid("addTo", format!("lies over {} km from the map", FARTHEST / 1000.0)));
    }
    Ok(conversion)
}

pub fn frame_of(geo: &Geo) -> String {
    geo.crs.clone().unwrap_or_else(|| "longitude and latitude".to_owned())
}

pub fn too_tangled() -> Error {
    Error::too_large("text", format!("has water, parks or railways whose edges cross too often; {CHOOSE}"))
}

/// Blames the file for an error in the document that was made from it.
pub fn too_much(error: Error) -> Error {
    Error::new(error.code, "text", format!("makes a document that cannot be built ({error}); {CHOOSE}"))
}
