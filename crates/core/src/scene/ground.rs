//! The land under and round buildings: streets, pavements, lots and their trees. Lots lie at elevation 0.

use glam::{DAffine3, DQuat};

use super::{Material, Part, drawing::Drawing, kit, palette};
use crate::{
    block::{Block, BlockInput, EdgeUse, Lot, LotUse},
    geometry::{Frame, Point, Point3, Polygon, Segment, boolean, outset, ring},
    plan::shell::{Facing, MassRole, Shell},
    random::{Key, Random},
};

/// Metres across.
const PAVEMENT: f64 = 1.8;
const STREET: f64 = 6.0;
/// Metres under the lots. Each layer has its own, so that the pavement of one block cannot flicker through the next.
const PAVEMENT_DROP: f64 = 0.03;
pub const STREET_DROP: f64 = 0.15;
/// Metres by which a kerb may cut the corners of a finely surveyed outline.
const KERB_TOLERANCE: f64 = 0.05;
/// Square metres of a lot for each attempt to plant a tree, and the most attempts on one lot.
const LAND_PER_TREE: f64 = 45.0;
const MOST_TREES: usize = 60;

/// A pavement and a street round each piece of the block, but for its closed edges.
pub fn streets<'a>(input: &'a BlockInput, block: &'a Block) -> impl Iterator<Item = Drawing> {
    let given: Vec<Point> = input.outline.iter().map(|position| position.0).collect();
    let is_closed = move |point: Point| {
        let distances = ring::edges(&given).map(|edge| edge.distance(point));
        let nearest = || distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
        input.edges.contains(&EdgeUse::Closed)
            && nearest().is_some_and(|(index, _)| input.edges.get(index) == Some(&EdgeUse::Closed))
    };
    block.inset_outline.iter().map(move |land| {
        let frame = Frame::at(land.polygon[0]);
        let land = Polygon::from(land.polygon.iter().map(|&point| frame.to_local(point)).collect::<Vec<_>>());
        let smooth = Polygon::from(ring::without_straight_points(&land.outer, KERB_TOLERANCE));
        let grown = |reach: f64| {
            let distance = |edge: Segment| if is_closed(frame.to_world(edge.middle())) { 0.0 } else { reach };
            outset::by_edge(&smooth, &smooth.edges().map(distance).collect::<Vec<_>>())
        };
        let kerb = input.overall_inset.clamp(PAVEMENT, 10.0 * PAVEMENT);
        let (pavement, street) = (grown(kerb), grown(kerb + STREET));
        let mut drawing = Drawing::new(frame);
        let mesh = drawing.mesh(Part::Ground.outdoors(), Material::Ground);
        for piece in boolean::difference(&street, &pavement) {
            mesh.level(&piece, -STREET_DROP, palette::STREET);
        }
        for piece in boolean::difference(&pavement, [&land]) {
            mesh.raised(&piece, -STREET_DROP, -PAVEMENT_DROP, palette::PAVEMENT);
        }
        drawing
    })
}

/// Paving round a building that belongs to no block.
pub fn apron(shell: &Shell) -> Drawing {
    let mut drawing = Drawing::new(shell.frame);
    let paved = shell.masses.iter().filter(|mass| mass.role != MassRole::Bay).filter_map(|mass| {
        let reach = |&facing: &Facing| if facing == Facing::Party { 0.0 } else { PAVEMENT };
        let distances: Vec<f64> = mass.facings[..mass.outline.outer.len()].iter().map(reach).collect();
        outset::by_edge(&mass.outline.outer.clone().into(), &distances)
    });
    for piece in boolean::union(&paved.collect::<Vec<_>>()) {
        let top = shell.levels[0] - PAVEMENT_DROP;
        drawing.mesh(Part::Ground.outdoors(), Material::Ground).level(&piece, top, palette::PAVEMENT);
    }
    drawing
}

pub fn lot(lot: &Lot, building: Option<&Shell>, block: Key) -> Drawing {
    let frame = Frame::at(lot.polygon[0]);
    let land = lot.shape().map(|point| frame.to_local(point));
    let (part, greens) = match lot.usage {
        LotUse::Building => (Part::Lot, palette::GARDENS),
        LotUse::Yard => (Part::Yard, palette::LAWNS),
    };
    let mut drawing = Drawing::new(frame);
    let random = &mut block.with("garden").with(&lot.id).stream();
    drawing.mesh(part.outdoors(), Material::Ground).raised(
        &land,
        -STREET_DROP,
        0.0,
        palette::weathered(greens, random),
    );
    let outlines = building.iter().flat_map(|shell| {
        shell.masses.iter().map(|mass| mass.outline.map(|point| frame.to_local(shell.frame.to_world(point))))
    });
    plant_trees(&mut drawing, part, &land, &outlines.collect::<Vec<_>>(), random);
    drawing
}

/// Each crown keeps to its own lot, and clear of the walls and of the others.
fn plant_trees(drawing: &mut Drawing, part: Part, land: &Polygon, built: &[Polygon], random: &mut Random) {
    let (low, high) = land.bounds();
    let mut planted: Vec<Point> = Vec::new();
    for _ in 0..(((high - low).element_product() / LAND_PER_TREE).ceil() as usize).min(MOST_TREES) {
        let at = low + (high - low) * Point::new(random.unit(), random.unit());
        let height = random.between(4.0, 8.5);
        let radius = 0.38 * height;
        let is_clear = land.depth(at) > radius
            && built.iter().all(|outline| outline.depth(at) < -radius - 0.5)
            && planted.iter().all(|other| other.distance(at) > 2.5 * radius);
        if is_clear {
            planted.push(at);
            let turn = DQuat::from_rotation_z(random.between(0.0, std::f64::consts::TAU));
            let transform = DAffine3::from_scale_rotation_translation(Point3::splat(height), turn, at.extend(0.0));
            drawing.place(part.outdoors(), kit::TRUNK, transform, palette::DARK_WOOD);
            drawing.place(part.outdoors(), kit::CROWN, transform, palette::weathered(palette::LEAVES, random));
        }
    }
}
