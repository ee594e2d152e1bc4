//! The lines and polygons of a file, in its own coordinates, each with its tags.

use frontage_generators::{
    Result,
    geometry::{Point, Ring, Segment, bounds},
};
use serde_json::Value;

use super::{ImportLayer, dialects, tags::Tags, tally::Tally, text::why_not_geojson};

/// No grid in use has larger coordinates, in any unit.
const FARTHEST: f64 = 1e8;
const GEOMETRIES: [&str; 7] =
    ["LineString", "MultiLineString", "Polygon", "MultiPolygon", "Point", "MultiPoint", "GeometryCollection"];
/// Members of a collection, or of its `metadata` or `properties`, that say whose data it is.
const CREDITS: [&str; 5] = ["credit", "attribution", "copyright", "license", "licence"];

/// The lines of one feature, or its polygons.
pub struct Shape {
    /// The feature's place in the file, which seeds what is built of it.
    pub index: usize,
    pub tags: Tags,
    /// Each polygon's outer ring and holes, or each line alone. None is empty.
    pub parts: Vec<Vec<Ring>>,
    pub is_area: bool,
    /// Its layer, once `layers::sort` has chosen one.
    pub layer: Option<ImportLayer>,
}

impl Shape {
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.parts.iter().flatten().flatten().copied()
    }

    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone {
        self.parts.iter().flatten().flat_map(|line| line.windows(2)).map(|pair| Segment::new(pair[0], pair[1]))
    }

    pub fn middle(&self) -> Point {
        let (low, high) = bounds(self.points());
        low.midpoint(high)
    }

    pub fn move_points(&mut self, moved: &dyn Fn(Point) -> Point) {
        self.parts.iter_mut().flatten().flatten().for_each(|point| *point = moved(*point));
    }
}

#[derive(Default)]
pub struct Map {
    pub features: usize,
    pub shapes: Vec<Shape>,
    /// Parks, water, railways and the like, which are in no layer, but on which nothing is built.
    pub open: Vec<Shape>,
    pub name: String,
    pub crs: Option<String>,
    pub credit: Option<String>,
}

impl Map {
    /// The shapes that give the map its extent. A river may run on far beyond the rest, so it counts only when alone.
    pub fn measured(&self) -> &[Shape] {
        if self.shapes.is_empty() { &self.open } else { &self.shapes }
    }

    pub fn read(values: &[Value], tally: &mut Tally) -> Result<Self> {
        let mut map = Self::default();
        for value in values {
            let first = if value.is_array() { &value[0] } else { value };
            let is_known = |name| ["FeatureCollection", "Feature"].contains(&name) || GEOMETRIES.contains(&name);
            if !first["type"].as_str().is_some_and(is_known) {
                return Err(why_not_geojson(first));
            }
            map.add(value, tally);
        }
        Ok(map)
    }

    fn add(&mut self, value: &Value, tally: &mut Tally) {
        if let Some(items) = value.as_array() {
            return items.iter().for_each(|item| self.add(item, tally));
        }
        let geometry = value.get("geometry").unwrap_or(value);
        self.crs = self.crs.take().or_else(|| crs_name(&value["crs"])).or_else(|| crs_name(&geometry["crs"]));
        if value["type"] == "FeatureCollection" {
            let homes = [value, &value["metadata"], &value["properties"]];
            let mut credits = CREDITS.iter().flat_map(|name| homes.map(|home| home[name].as_str())).flatten();
            self.credit = self.credit.take().or(credits.find(|text| !text.trim().is_empty()).map(str::to_owned));
            value["name"].as_str().unwrap_or_default().clone_into(&mut self.name);
            if let Some(features) = dialects::fantasy::features(items(&value["features"])) {
                return features.iter().for_each(|item| self.add(item, tally));
            }
            return items(&value["features"]).iter().for_each(|item| self.add(item, tally));
        }
        let mut parts = [Vec::new(), Vec::new()];
        collect(geometry, &mut parts, tally);
        for (parts, is_area) in parts.into_iter().zip([false, true]).filter(|each| !each.0.is_empty()) {
            let shape = Shape { index: self.features, tags: Tags::of(value), parts, is_area, layer: None };
            self.shapes.extend(dialects::translated(shape, &value["properties"]));
        }
        self.features += 1;
    }
}

/// The `crs` member of GeoJSON before RFC 7946, in any of its forms.
fn crs_name(crs: &Value) -> Option<String> {
    let about = &crs["properties"];
    let named = [crs, &about["name"], &about["href"]].into_iter().find_map(Value::as_str);
    named.map(str::to_owned).or_else(|| Some(format!("EPSG:{}", about.get("code")?).replace('"', "")))
}

/// Adds to the lines, and to the polygons.
fn collect(geometry: &Value, parts: &mut [Vec<Vec<Ring>>; 2], tally: &mut Tally) {
    let (name, coordinates) = (geometry["type"].as_str().unwrap_or_default(), &geometry["coordinates"]);
    let members = if name.starts_with("Multi") { items(coordinates) } else { std::slice::from_ref(coordinates) };
    match name {
        "Point" | "MultiPoint" => tally.skip("point*"),
        "GeometryCollection" if !items(&geometry["geometries"]).is_empty() => {
            items(&geometry["geometries"]).iter().for_each(|member| collect(member, parts, tally));
        }
        _ if items(coordinates).is_empty() => tally.skip("feature* without geometry"),
        _ if !GEOMETRIES.contains(&name) => tally.skip("feature* with an unknown type of geometry"),
        _ => {
            let is_area = name.ends_with("Polygon");
            for member in members {
                let rings = if is_area { items(member) } else { std::slice::from_ref(member) };
                match rings.iter().map(line).collect::<Option<Vec<Ring>>>() {
                    Some(mut rings) if rings.first().is_some_and(|outer| !outer.is_empty()) => {
                        rings.retain(|ring| !ring.is_empty());
                        parts[usize::from(is_area)].push(rings);
                    }
                    _ => tally.skip("shape* whose coordinates are not [x, y] in numbers"),
                }
            }
        }
    }
}

fn line(positions: &Value) -> Option<Ring> {
    let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let coordinate = |value: &Value| number(value).filter(|number| number.abs() <= FARTHEST);
    positions.as_array()?.iter().map(|it| Some(Point::new(coordinate(&it[0])?, coordinate(&it[1])?))).collect()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
