//! Rivers, canals, lakes and the sea, and the bridges and piers over them.

use frontage_generators::{
    document::{Entry, Expanded, Input},
    geometry::{Aabb, Frame, Point, Point3, Polygon, TOUCH, boolean, bounds, boxes, cut},
    kit::Material,
    terrain::{Body, WaterKind},
    world::{Deck, Outdoors, Place, reach_of},
};

use super::{Elevation, Feature, MapLayer, Shape, addressed, figure, ground::area_of, word};
use crate::land;

/// Metres round the entries for which a map has a sea or a river that runs on.
const SURROUND: f64 = 100.0;

/// One water, as far as it lies in some boxes.
pub struct Reach<'a> {
    pub body: &'a Body,
    pub pieces: Vec<Polygon>,
}

/// No two overlap: a river ends at the shore of the sea.
pub fn reaches<'a>(bodies: &'a [Body], areas: &[Aabb]) -> Vec<Reach<'a>> {
    let extents: Vec<Aabb> =
        bodies.iter().map(|body| bounds(body.polygons().iter().flat_map(|piece| &piece.outer).copied())).collect();
    let reach = |(index, body): (usize, &'a Body)| {
        // Each is cut in a frame of its own, since waters may lie farther apart than a boolean reaches.
        let (low, high) = boxes::grown(extents[index], 1.0);
        let frame = Frame::at(low.midpoint(high).round());
        let parts = areas.iter().map(|&(from, to)| (frame.to_local(from.max(low)), frame.to_local(to.min(high))));
        let parts: Vec<Polygon> =
            parts.filter(|(from, to)| from.cmplt(*to).all()).map(|(from, to)| Polygon::rectangle(from, to)).collect();
        if parts.is_empty() {
            return None;
        }
        let local = |body: &'a Body| body.polygons().iter().filter_map(move |piece| cropped(piece, (low, high), frame));
        let earlier = bodies[..index].iter().zip(&extents).filter(|(_, other)| boxes::meet(**other, (low, high)));
        let taken: Vec<Polygon> = earlier.flat_map(|(other, _)| local(other)).collect();
        let own = boolean::difference(&local(body).collect::<Vec<_>>(), &taken);
        let pieces: Vec<Polygon> = boolean::intersection(&own, &parts).iter().map(|it| frame.placed(it)).collect();
        (!pieces.is_empty()).then_some(Reach { body, pieces })
    };
    bodies.iter().enumerate().filter_map(reach).collect()
}

/// In the frame's coordinates, and fit only for a boolean.
fn cropped(shape: &Polygon, (low, high): Aabb, frame: Frame) -> Option<Polygon> {
    let mut rings = shape.rings().map(|ring| cut::ring_to_box(ring, low, high));
    let outer = rings.next().filter(|outer| outer.len() > 2)?;
    Some(frame.localised(&Polygon { outer, holes: rings.filter(|hole| hole.len() > 2).collect() }))
}

/// The water belongs to the land, or to an entry that has a terrain of its own. How far it reaches depends on the
/// document and not on the selection, so boxes that tile the plane give it exactly once.
pub fn waters(place: &Place, document: &Expanded) -> Vec<Feature> {
    let entry = &place.entry;
    let bodies = entry.ground.waters().bodies();
    let is_its_own = || entry.ground.id() != document.ground().id() && !entry.is_block_of_town();
    let (low, high) = match entry.input {
        _ if bodies.is_empty() || entry.lots.is_some() => return Vec::new(),
        Input::Land(_) => mapped_of(entry, document),
        _ if is_its_own() => reach_of(entry),
        _ => return Vec::new(),
    };
    let asked = entry.within.clone().unwrap_or(vec![[low, high]]);
    let areas: Vec<Aabb> = asked.into_iter().map(|[from, to]| (from.max(low), to.min(high))).collect();
    let feature = |Reach { body, pieces }: Reach| {
        let rest = [&described(body)[..], &[("elevation", figure(body.level)), area_of(&pieces)]].concat();
        let falls = body.kind() == WaterKind::River;
        let elevation = if falls { Elevation::Afloat(entry.ground.clone()) } else { Elevation::Level(body.level) };
        let feature = Feature::new(MapLayer::Water, Shape::Area(pieces), addressed(&entry.id, None, &rest));
        Feature { elevation: Some(elevation), ..feature }
    };
    reaches(bodies, &areas).into_iter().map(feature).collect()
}

/// The properties that a water has in every format.
pub fn described(body: &Body) -> [(&'static str, serde_json::Value); 4] {
    let kind = match body.kind() {
        WaterKind::Still if body.is_open() => "sea".into(),
        WaterKind::Still => "lake".into(),
        other => word(other),
    };
    [
        ("kind", kind),
        ("name", body.name.as_deref().into()),
        ("sourceId", body.source_id.as_deref().into()),
        ("level", figure(body.level)),
    ]
}

/// The box round the entries and all that was drawn of rivers and lakes.
fn mapped_of(land: &Entry, document: &Expanded) -> Aabb {
    let entries = document.entries();
    let built = entries.iter().filter(|entry| !entry.hidden && !matches!(entry.input, Input::Land(_)));
    let around: Vec<Aabb> = built.map(|entry| boxes::grown(reach_of(entry), SURROUND)).collect();
    if around.is_empty() {
        return land::own_extent(land);
    }
    let drawn = land::given_waters(land).filter(|(body, _)| !body.is_open()).map(|(_, extent)| extent);
    bounds(around.into_iter().chain(drawn).flat_map(<[Point; 2]>::from))
}

/// A line for each bridge and pier, from the spans that follow one another.
pub fn add_crossings(place: &Place, outdoors: &Outdoors, found: &mut Vec<Feature>) {
    let ends = |deck: &Deck| {
        let [right, far_right, far_left, left] = deck.roadway();
        [right.midpoint(left), far_right.midpoint(far_left)]
    };
    let carries_on = |last: &Deck, next: &Deck| {
        let is_alike = last.kind == next.kind && (width_of(last) - width_of(next)).abs() < TOUCH;
        is_alike && ends(last)[1].distance(ends(next)[0]) < TOUCH
    };
    for spans in outdoors.decks.chunk_by(carries_on) {
        let first = &spans[0];
        let middles = std::iter::once(ends(first)[0]).chain(spans.iter().map(|span| ends(span)[1]));
        let mut line: Vec<Point3> = middles.map(|at| outdoors.frame.to_world(at.truncate()).extend(at.z)).collect();
        line.dedup_by_key(|at| at.truncate());
        if line.len() < 2 {
            continue;
        }
        let path: Vec<Point> = line.iter().map(|at| at.truncate()).collect();
        let is_timber = first.finishes(&outdoors.finishes)[0].material == Material::Planks;
        let rest = [
            ("kind", word(first.kind)),
            ("form", if is_timber { "trestle" } else { "arch" }.into()),
            ("width", figure(width_of(first))),
            ("length", figure(path.windows(2).map(|ends| ends[0].distance(ends[1])).sum())),
        ];
        let described = addressed(&place.entry.id, None, &rest);
        let feature = Feature::new(MapLayer::Bridges, Shape::Line(path, width_of(first)), described);
        found.push(Feature { elevation: Some(Elevation::Along(line)), ..feature });
    }
}

/// Over its parapets, whose outer faces are its third and its fifth.
fn width_of(deck: &Deck) -> f64 {
    let faces = deck.faces();
    faces[2][0].truncate().distance(faces[4][0].truncate())
}
