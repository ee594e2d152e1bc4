//! What stands up from a site plan: lit roofs, trees, and their shadows.

use frontage_generators::{
    Color,
    geometry::{Point, Point3, Polygon, direction, normal_of},
    order::SortByNumber,
    random::Key,
    world::{Fidelity, Lod, Outdoors, Place, PropKind},
};

use super::{
    paper::{Layer, Paper, Projection, ellipse},
    site::LANDMARKS,
    water,
    xml::{Element, pair},
};
use crate::features::{Feature, MapLayer, Shape};

/// From a little west of north, so that the four slopes of a roof get four tones.
const LIGHT: Point3 = Point3::new(-0.36, 0.71, 0.6);
/// In the shade, and in the light.
const ROOF: [Color; 2] = [Color::hex(0xc7977c), Color::hex(0xf6ddc6)];
const PUBLIC_ROOF: [Color; 2] = [Color::hex(0x8694a3), Color::hex(0xd3dce3)];
/// For each metre of height. It is kept short, to leave the streets legible.
const SHADOW: Point = Point::new(0.13, -0.22);
const LOBES: u32 = 9;
/// Millimetres of radius, under which a crown is a plain circle.
const SMALLEST_LOBED: f64 = 1.5;

pub fn draw_roof(feature: &Feature, view: Projection, paper: &mut Paper) {
    let [shade, light] =
        if feature.text("kind").is_some_and(|kind| LANDMARKS.contains(&kind)) { PUBLIC_ROOF } else { ROOF };
    // No two neighbours are quite alike, so that one house can be told from the next.
    let wear = Key(0).with(feature.text("lot").unwrap_or_default()).stream().between(0.9, 1.02);
    let faces = feature.roof.iter().filter_map(|face| Some((face, normal_of(face).filter(|normal| normal.z > 0.01)?)));
    let mut faces: Vec<_> = faces.collect();
    faces.sort_by_number(|(face, _)| face.iter().map(|corner| corner.z).fold(f64::INFINITY, f64::min));
    let slope = |(face, normal): &(&Vec<Point3>, Point3)| {
        let corners: Vec<Point> = face.iter().map(|corner| corner.truncate()).collect();
        view.ring(&corners)
            .with("fill", String::from(shade.mix(light, normal.dot(LIGHT).clamp(0.0, 1.0)).shade(wear)))
            .empty()
    };
    if !faces.is_empty() {
        paper.add(Layer::Roofs, Element::new("g").holding(faces.iter().map(slope)));
    }
}

pub fn draw_shadow(feature: &Feature, view: Projection, paper: &mut Paper) {
    let (Shape::Area(pieces), MapLayer::Buildings | MapLayer::Infill) = (&feature.shape, feature.layer) else { return };
    let height = ["eaveHeight", "height"].into_iter().find_map(|name| feature.properties.get(name)?.as_f64());
    let cast = SHADOW * height.unwrap_or_default();
    let shaded = pieces.iter().flat_map(Polygon::edges).filter(|wall| cast.perp_dot(wall.vector()) > 0.0);
    let strips: Vec<Polygon> = shaded.map(|wall| vec![wall.a, wall.a + cast, wall.b + cast, wall.b].into()).collect();
    paper.draw(Layer::Shadows, view.polygons(&strips));
}

/// Trees, and what else only the outdoors of a scene have: quays and boats.
pub fn draw_outdoors<'a>(places: impl Iterator<Item = &'a Place<'a>>, view: Projection, paper: &mut Paper) {
    for place in places {
        let of_parcels = place.parcels.iter().filter_map(|parcel| place.outdoors_of(parcel, None, Fidelity::FAR));
        let waters = place.entry.ground.waters();
        for outdoors in place.outdoors(Lod::Far).into_iter().chain(of_parcels) {
            super::street::draw(&outdoors, view, paper);
            draw_trees(&outdoors, view, paper);
            if !waters.is_empty() {
                water::draw_harbour(&outdoors, waters, view, paper);
            }
        }
    }
}

fn draw_trees(Outdoors { frame, props, .. }: &Outdoors, view: Projection, paper: &mut Paper) {
    for tree in props.iter().filter(|prop| matches!(prop.kind, PropKind::Tree { .. } | PropKind::FarTree(_))) {
        let at = frame.to_world(tree.at.truncate());
        let spoke = frame.x_axis.rotate(tree.direction) * tree.scale.x;
        let radii = Point::splat(spoke.length() * view.scale);
        paper.draw(Layer::Shadows, ellipse(view.point(at + SHADOW * 1.3 * spoke.length()), radii * 0.95));
        if radii.x < SMALLEST_LOBED {
            paper.draw(Layer::Trees, ellipse(view.point(at), radii));
        } else {
            paper.draw(Layer::Trees, crown(view.point(at), spoke * view.scale));
            paper.draw(Layer::Trees, ellipse(view.point(at), radii * 0.05).with("fill", Layer::Trees.stroke()));
        }
    }
}

/// A ring of uneven lobes, the first of them along `spoke`.
fn crown(centre: Point, spoke: Point) -> Element {
    let mut random = Key(0).at(centre).stream();
    let mut notch = |lobe| direction((f64::from(lobe) + random.between(-0.2, 0.2)) * 360.0 / f64::from(LOBES));
    let notches: Vec<String> = (0..LOBES).map(|lobe| pair(centre + notch(lobe).rotate(spoke) * 0.9)).collect();
    let radii = pair(Point::splat(spoke.length() * 0.42));
    let arcs: String = notches[1..].iter().chain(&notches[..1]).map(|to| format!("A{radii} 0 0 1 {to}")).collect();
    Element::new("path").with("d", format!("M{}{arcs}Z", notches[0]))
}
