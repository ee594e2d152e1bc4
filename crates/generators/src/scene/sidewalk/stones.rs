//! The pieces of the built-in kits. A slab lies on a dark bed that shows in the joints.

use glam::DAffine3;

use crate::{
    Color,
    geometry::{Norm, Point, Point3, Polygon},
    kit::{Material, Piece, paving::*},
    random::Random,
    scene::{Part, drawing::Drawing, forecast, palette},
    sidewalk::{KitName, SidewalkPiece, SidewalkPieceKind},
};

/// Metres: half a joint, how far the bed lies under the top, and how far it reaches past a slab's ends.
const JOINT: f64 = 0.012;
const BED: f64 = 0.02;
const BED_LAP: f64 = 0.05;
/// A texture's courses lie across the slope of its face. A level piece is lit as if it had this one along the path.
const LEAN: f64 = 0.03;

/// The plain slab, the worn one, and their colour.
fn slabs(kit: KitName) -> ([&'static Piece; 2], Color) {
    match kit {
        KitName::Flagstone => ([&FLAGSTONE_SLAB, &WORN_FLAGSTONE_SLAB], palette::PAVEMENT.color),
        KitName::Brick => ([&BRICK_SLAB, &WORN_BRICK_SLAB], Color::hex(0xc4927a)),
        KitName::Cobble => ([&COBBLE_SLAB, &WORN_COBBLE_SLAB], Color::hex(0xc6b9a2)),
    }
}

pub fn add(piece: &SidewalkPiece, top: &[Point3], kit: KitName, random: &mut Random, drawing: &mut Drawing) {
    let ((slabs, color), tag) = (slabs(kit), Part::Ground.outdoors());
    let is_worn = piece.model.ends_with("Worn");
    let color = color.shade(random.between(0.97, 1.03) * if is_worn { 0.95 } else { 1.0 });
    if piece.kind == SidewalkPieceKind::Rect {
        let (across, ahead) = (top[1] - top[0], top[3] - top[0]);
        let (right, forward) = (across.unit(), ahead.unit());
        let lap = forward * BED_LAP;
        let bed = [top[0] - lap, top[1] - lap, top[2] + lap, top[3] + lap];
        drawing.mesh(tag, Material::Plain).face(&bed.map(|corner| corner - Point3::Z * BED), color.shade(0.55));
        let face =
            DAffine3::from_cols(across, ahead - forward * 2.0 * JOINT, right.cross(forward), top[0] + forward * JOINT);
        add_slab(face, slabs[usize::from(is_worn)], SLAB_CORNERS[usize::from(is_worn)], color, random, drawing);
        add_ironwork(&piece.model, face, drawing);
    } else {
        add_odd_piece(piece, top, slabs[0].material, color.shade(0.98), drawing);
    }
}

/// As several meshes if it is large, so that its stones keep near their size. `face` takes the unit square onto it.
fn add_slab(
    face: DAffine3,
    slab: &'static Piece,
    corner: Point,
    color: Color,
    random: &mut Random,
    drawing: &mut Drawing,
) {
    // Past 60° the stones stretch instead, since a path may climb any height in one slab.
    let length = face.y_axis.norm().min(2.0 * face.y_axis.truncate().norm());
    let counts = meshes_in(Point::new(face.x_axis.norm(), length));
    for (x, y) in (0..counts.x as u32).flat_map(|x| (0..counts.y as u32).map(move |y| (x, y))) {
        let middle = (Point::new(x.into(), y.into()) + 0.5) / counts;
        let turn = if random.chance(0.5) { 1.0 } else { -1.0 };
        let transform = face
            * DAffine3::from_translation(middle.extend(0.0))
            * DAffine3::from_scale((turn / (counts * SLAB)).extend(1.0))
            * DAffine3::from_translation(-(corner + SLAB / 2.0).extend(0.0));
        drawing.place(Part::Ground.outdoors(), slab, transform, color);
    }
}

/// How many meshes make a slab of this size, across it and along it.
fn meshes_in(size: Point) -> Point {
    (size / SLAB).round().max(Point::ONE)
}

/// Of one level slab, with its bed.
pub fn slab_bytes(width: f64, length: f64) -> f64 {
    let meshes = meshes_in(Point::new(width, length) - 2.0 * JOINT);
    forecast::of_instances(meshes.element_product()) + forecast::of_vertices(4.0)
}

fn add_ironwork(model: &str, face: DAffine3, drawing: &mut Drawing) {
    let (width, length) = (face.x_axis.norm(), face.y_axis.norm());
    let (piece, across): (&Piece, _) = match () {
        () if width.min(length) < 1.2 => return,
        () if model.ends_with("Drain") => (&DRAIN, 1.0 - 0.42 / width),
        () if model.ends_with("Cover") => (&COVER, 0.5),
        () => return,
    };
    let at = face.transform_point3(Point3::new(across, 0.5, 0.0));
    let transform = DAffine3::from_cols(face.x_axis / width, face.y_axis / length, face.z_axis, at);
    drawing.place(Part::Ground.outdoors(), piece, transform, Color::WHITE);
}

/// A wedge or a cut, with its courses across the path.
fn add_odd_piece(piece: &SidewalkPiece, top: &[Point3], material: Material, color: Color, drawing: &mut Drawing) {
    let column = if piece.kind == SidewalkPieceKind::Pizza { 0 } else { 8 };
    let along = Point3::new(piece.matrix[column], -piece.matrix[column + 2], 0.0).unit();
    let mesh = drawing.mesh(Part::Ground.outdoors(), material);
    let first = mesh.vertices.len();
    // The corners of a cut need not lie in one plane.
    let flat = Polygon::from(top.iter().map(|corner| corner.truncate()).collect::<Vec<_>>());
    for triangle in flat.triangles() {
        let raised = |point: Point| top.iter().copied().find(|corner| corner.truncate() == point).unwrap_or_default();
        mesh.face(&triangle.map(raised), color);
    }
    for vertex in mesh.vertices[first..].iter_mut().filter(|vertex| vertex.normal.z > 0.95) {
        let slope = vertex.normal.dot(along);
        vertex.normal = (Point3::Z + along * if slope.abs() > LEAN { slope } else { LEAN }).unit();
    }
}
