//! OpenStreetMap's own formats: nodes, ways and relations that name one another.

mod overpass;
mod rings;
mod xml;

use std::collections::BTreeMap;

use frontage_generators::{
    Error, Result,
    geometry::{Aabb, Point, Ring, cut},
};
use serde_json::{Map as Object, Value, json};

use crate::{
    cover::LandCover,
    features::{Map, Shape},
    tags::Tags,
    tally::Tally,
};
pub use {overpass::read as read_overpass, xml::read as read_xml};

/// Degrees of latitude past a file's box to which its streets are kept, which is about 60 m. Beyond the box the file has
/// only the far ends of long ways, with nothing along them.
const PAST_BOX: f64 = 0.00055;
/// Points in all multipolygons together. One way may be a member of any number of them.
const MOST_MEMBER_POINTS: usize = 4_000_000;

#[derive(Default)]
pub struct Elements {
    all: Vec<Element>,
    /// The box that was asked of the server.
    bounds: Option<Aabb>,
}

#[derive(Default)]
struct Element {
    sort: Sort,
    id: i64,
    tags: Object<String, Value>,
    /// The place of a node, or the nodes of a way.
    vertices: Vec<Vertex>,
    members: Vec<Member>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    #[default]
    Node,
    Way,
    Relation,
}

/// Overpass may give the place of a way's node beside its id, or instead of it.
#[derive(Clone, Copy, Default)]
struct Vertex {
    node: Option<i64>,
    at: Option<Point>,
}

/// A way of a relation.
#[derive(Default)]
struct Member {
    way: i64,
    is_inner: bool,
    vertices: Vec<Vertex>,
}

/// The elements by their ids.
struct Index<'a> {
    places: BTreeMap<i64, Point>,
    ways: BTreeMap<i64, &'a [Vertex]>,
    member_points: usize,
}

impl Sort {
    fn named(name: &str) -> Option<Self> {
        [Self::Node, Self::Way, Self::Relation].into_iter().find(|sort| sort.name() == name)
    }

    fn name(self) -> &'static str {
        ["node", "way", "relation"][self as usize]
    }
}

fn place(lon: f64, lat: f64) -> Option<Point> {
    (lon.abs() <= 180.0 && lat.abs() <= 90.0).then_some(Point::new(lon, lat))
}

impl Elements {
    /// Adds a feature for each element that has tags.
    pub fn add_to(mut self, map: &mut Map, tally: &mut Tally) -> Result<()> {
        // Overpass may list an element twice, once without its tags, and in any order.
        self.all.sort_by_key(|element| (element.sort, element.id, element.tags.is_empty()));
        let of = |sort| self.all.iter().rev().filter(move |element| element.sort == sort);
        let mut index = Index {
            places: of(Sort::Node).filter_map(|node| Some((node.id, node.vertices.first()?.at?))).collect(),
            ways: of(Sort::Way).filter(|way| !way.vertices.is_empty()).map(|it| (it.id, &it.vertices[..])).collect(),
            member_points: 0,
        };
        let firsts = self.all.chunk_by(|a, b| (a.sort, a.id) == (b.sort, b.id)).map(|copies| &copies[0]);
        for element in firsts.filter(|element| !element.tags.is_empty()) {
            let id = format!("{}/{}", element.sort.name(), element.id);
            let tags = Tags::of(&json!({ "id": id, "properties": element.tags }), map.keeps_properties);
            let mut shape = Shape { index: map.features, tags, parts: Vec::new(), is_area: false, layer: None };
            map.features += 1;
            match element.sort {
                Sort::Node => shape.parts.extend(index.places.get(&element.id).map(|&at| vec![vec![at]])),
                Sort::Way => index.draw_way(element, &mut shape, tally),
                Sort::Relation if shape.tags.has("type", "multipolygon") => {
                    index.draw_area(element, &mut shape, tally)?
                }
                Sort::Relation => {
                    tally.skip_for("relation* other than multipolygons", shape.tags.quote("type"));
                    continue;
                }
            }
            if shape.parts.is_empty() {
                tally.skip("element* whose nodes or ways are not in the file");
            } else if element.sort == Sort::Node {
                map.points.push(shape);
            } else {
                self.bounds.iter().for_each(|&bounds| cut_street(&mut shape, bounds));
                map.shapes.extend((!shape.parts.is_empty()).then_some(shape));
            }
        }
        Ok(())
    }
}

fn cut_street(shape: &mut Shape, (low, high): Aabb) {
    if shape.is_area || shape.tags.get("highway").is_none() || shape.tags.is_on("area") {
        return;
    }
    let margin = PAST_BOX * Point::new(libm::cos(low.y.to_radians()).max(0.1).recip(), 1.0);
    let inside = |part: &Vec<Ring>| cut::line_to_box(&part[0], low - margin, high + margin);
    shape.parts = shape.parts.iter().flat_map(inside).map(|line| vec![line]).collect();
}

impl Index<'_> {
    /// The stretches of a way between its missing nodes.
    fn stretches(&self, vertices: &[Vertex]) -> Vec<Ring> {
        let places: Vec<Option<Point>> =
            vertices.iter().map(|vertex| vertex.at.or_else(|| self.places.get(&vertex.node?).copied())).collect();
        places
            .split(Option::is_none)
            .filter(|run| run.len() > 1)
            .map(|run| run.iter().flatten().copied().collect())
            .collect()
    }

    /// A closed way is left as a line, since its tags say later whether it is an area.
    fn draw_way(&self, way: &Element, shape: &mut Shape, tally: &mut Tally) {
        let stretches = self.stretches(&way.vertices);
        let is_whole = stretches.first().is_none_or(|first| first.len() == way.vertices.len());
        let ends = [way.vertices.first(), way.vertices.last()].map(|end| end.and_then(|end| end.node));
        let is_closed = ends[0].is_some() && ends[0] == ends[1];
        if !is_whole && is_closed && !shape.tags.is_on("highway barrier railway") {
            return close_area(shape, [stretches, Vec::new()], tally);
        }
        if !is_whole {
            tally.change("way* with missing nodes, to the stretches that are there");
        }
        shape.parts = stretches.into_iter().map(|line| vec![line]).collect();
    }

    fn draw_area(&mut self, relation: &Element, shape: &mut Shape, tally: &mut Tally) -> Result<()> {
        let mut lines = [Vec::new(), Vec::new()];
        for member in &relation.members {
            let listed = self.ways.get(&member.way).copied().unwrap_or_default();
            let vertices = if member.vertices.is_empty() { listed } else { &member.vertices };
            self.member_points += vertices.len();
            if self.member_points > MOST_MEMBER_POINTS {
                let reason =
                    format!("has multipolygons of over {MOST_MEMBER_POINTS} points; save a smaller part of the map");
                return Err(Error::too_large("text", reason));
            }
            lines[usize::from(member.is_inner)].extend(self.stretches(vertices));
        }
        close_area(shape, lines, tally);
        Ok(())
    }
}

/// Makes an area of its outer and its inner lines, of which some may be missing.
fn close_area(shape: &mut Shape, lines: [Vec<Ring>; 2], tally: &mut Tally) {
    let [outer, inner] = lines.map(rings::joined);
    let (mut closed, open): (Vec<Ring>, Vec<Ring>) = outer.into_iter().partition(|line| rings::is_closed(line));
    let holes: Vec<Ring> = inner.into_iter().filter(|line| rings::is_closed(line)).collect();
    if !open.is_empty() && LandCover::of_area(&shape.tags) == Some(LandCover::Water) {
        // Which side of a bank is wet can only be told from the rest of the map.
        shape.tags.set("natural", "shoreline");
        shape.parts = open.into_iter().chain(closed).chain(holes).map(|line| vec![line]).collect();
        return;
    }
    // Part of a building would be a wrong building, but part of a wood is still a wood.
    if !open.is_empty() && !shape.tags.is_on("building building_part") {
        tally.change("area* that the file has only a part of, to that part");
        closed.extend(rings::closed_across_gaps(open));
    }
    shape.is_area = true;
    shape.parts = rings::nested(closed, holes);
}
