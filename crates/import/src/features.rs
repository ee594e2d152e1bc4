//! The lines, polygons and points of a file, in its own coordinates, each with its tags.

use frontage_generators::{
    Result,
    geometry::{Point, Ring, Segment, bounds},
};
use serde_json::Value;

use super::{
    ImportLayer, dialects,
    tags::{Source, Tags},
    tally::Tally,
    text::why_not_geojson,
};

/// No grid in use has larger coordinates, in any unit.
const FARTHEST: f64 = 1e8;
const GEOMETRIES: [&str; 7] =
    ["LineString", "MultiLineString", "Polygon", "MultiPolygon", "Point", "MultiPoint", "GeometryCollection"];
const NOT_NUMBERS: &str = "shape* whose coordinates are not [x, y] in numbers";
/// Members of a collection, or of its `metadata` or `properties`, that say whose data it is.
const CREDITS: [&str; 5] = ["credit", "attribution", "copyright", "license", "licence"];

/// The lines of one feature, or its polygons, or its points.
pub struct Shape {
    /// The feature's place in the file, which seeds what is built of it.
    pub index: usize,
    pub tags: Tags,
    /// Each polygon's outer ring and holes, or each line or point alone. None is empty.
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
    /// Trees, doors and shops.
    pub points: Vec<Shape>,
    /// The least and the greatest third coordinate.
    pub altitudes: Option<[f64; 2]>,
    pub keeps_properties: bool,
    pub name: String,
    pub crs: Option<String>,
    pub credit: Option<String>,
}

impl Map {
    /// The shapes that give the map its extent. A river may run on far beyond the rest, so it counts only when alone.
    pub fn measured(&self) -> &[Shape] {
        [&self.shapes, &self.open].into_iter().find(|shapes| !shapes.is_empty()).unwrap_or(&self.points)
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Shape> {
        self.shapes.iter_mut().chain(&mut self.open).chain(&mut self.points)
    }

    /// Whether it is of a town that a generator made up.
    pub fn is_invented(&self) -> bool {
        self.shapes.first().is_some_and(|shape| shape.tags.source == Source::Fantasy)
    }

    pub fn add_geo_json(&mut self, values: &[Value], tally: &mut Tally) -> Result<()> {
        for value in values {
            let first = if value.is_array() { &value[0] } else { value };
            let is_known = |name| ["FeatureCollection", "Feature"].contains(&name) || GEOMETRIES.contains(&name);
            if !first["type"].as_str().is_some_and(is_known) {
                return Err(why_not_geojson(first));
            }
            self.add(value, tally);
        }
        Ok(())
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
                features.iter().for_each(|item| self.add(item, tally));
                return self.all_mut().for_each(|shape| shape.tags.source = Source::Fantasy);
            }
            return items(&value["features"]).iter().for_each(|item| self.add(item, tally));
        }
        let mut found = Parts::default();
        found.collect(geometry, &mut self.altitudes, tally);
        let index = self.features;
        let shape =
            |parts, is_area| Shape { index, tags: Tags::of(value, self.keeps_properties), parts, is_area, layer: None };
        for (parts, is_area) in [(found.lines, false), (found.areas, true)].into_iter().filter(|it| !it.0.is_empty()) {
            self.shapes.extend(dialects::translated(shape(parts, is_area), &value["properties"]));
        }
        self.points.extend((!found.points.is_empty()).then(|| shape(found.points, false)));
        self.features += 1;
    }
}

/// The `crs` member of GeoJSON before RFC 7946, in any of its forms.
fn crs_name(crs: &Value) -> Option<String> {
    let about = &crs["properties"];
    let named = [crs, &about["name"], &about["href"]].into_iter().find_map(Value::as_str);
    named.map(str::to_owned).or_else(|| Some(format!("EPSG:{}", about.get("code")?).replace('"', "")))
}

/// Those of one feature.
#[derive(Default)]
struct Parts {
    points: Vec<Vec<Ring>>,
    lines: Vec<Vec<Ring>>,
    areas: Vec<Vec<Ring>>,
}

impl Parts {
    fn collect(&mut self, geometry: &Value, altitudes: &mut Option<[f64; 2]>, tally: &mut Tally) {
        let (name, coordinates) = (geometry["type"].as_str().unwrap_or_default(), &geometry["coordinates"]);
        let members = if name.starts_with("Multi") { items(coordinates) } else { std::slice::from_ref(coordinates) };
        match name {
            "GeometryCollection" if !items(&geometry["geometries"]).is_empty() => {
                items(&geometry["geometries"]).iter().for_each(|member| self.collect(member, altitudes, tally));
            }
            _ if items(coordinates).is_empty() => tally.skip("feature* without geometry"),
            _ if !GEOMETRIES.contains(&name) => tally.skip("feature* with an unknown type of geometry"),
            "Point" | "MultiPoint" => match line(members) {
                Some(points) => self.points.extend(points.into_iter().map(|point| vec![vec![point]])),
                None => tally.skip(NOT_NUMBERS),
            },
            _ => {
                let is_area = name.ends_with("Polygon");
                for member in members {
                    let rings = if is_area { items(member) } else { std::slice::from_ref(member) };
                    if let Some(altitude) = rings.first().and_then(|outer| outer[0][2].as_f64()) {
                        let [low, high] = altitudes.unwrap_or([altitude; 2]);
                        *altitudes = Some([low.min(altitude), high.max(altitude)]);
                    }
                    match rings.iter().map(|ring| line(ring.as_array()?)).collect::<Option<Vec<Ring>>>() {
                        Some(mut rings) if rings.first().is_some_and(|outer| !outer.is_empty()) => {
                            rings.retain(|ring| !ring.is_empty());
                            if is_area { &mut self.areas } else { &mut self.lines }.push(rings);
                        }
                        _ => tally.skip(NOT_NUMBERS),
                    }
                }
            }
        }
    }
}

fn line(positions: &[Value]) -> Option<Ring> {
    let number = |value: &Value| value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let coordinate = |value: &Value| number(value).filter(|number| number.abs() <= FARTHEST);
    positions.iter().map(|it| Some(Point::new(coordinate(&it[0])?, coordinate(&it[1])?))).collect()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
