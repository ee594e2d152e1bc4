//! Draws a sidewalk: its slabs as instances, its wedges and cuts made to measure, and its kerbs.

mod kerbs;
mod stones;

use super::{
    Part,
    batcher::{Address, Batcher},
    drawing::Drawing,
    forecast, stand_ins,
};
use crate::{
    Error, Result, Warning,
    document::Entry,
    geometry::{Frame, Point3, TOUCH},
    kit::Material,
    model::{Model, ModelRole},
    sidewalk::{
        KerbSide, KitChoice, SidewalkInput, SidewalkPiece, SidewalkPieceKind, kerbstones_along, lay, plain_slabs,
    },
    terrain::Ground,
};

pub fn draw(entry: &Entry, input: &SidewalkInput, batcher: &mut Batcher, warnings: &mut Vec<Warning>) -> Result<()> {
    let address = Address { entry: &entry.id, lot: None };
    let within = |error: Error| error.within(&entry.path);
    let mut drawing =
        Drawing::new(Frame::at(input.path.first().map_or_else(Default::default, |knot| knot.0.truncate())));
    let too_large = |_| forecast::too_large(entry);
    let KitChoice::Models(models) = &input.kit else {
        warnings.extend(pave(input, &entry.ground, &mut drawing).map_err(within)?);
        return batcher.add(address, &drawing).map_err(too_large);
    };
    let (sidewalk, tag, mut placed) =
        (lay(input, &entry.ground).map_err(within)?.finish(), Part::Ground.outdoors(), Vec::new());
    for piece in &sidewalk.pieces {
        let model = models.iter().find(|model| model.name == piece.model).expect("a piece's model is of its kit");
        if is_made_for(model, piece) {
            placed.push((model, piece.matrix));
        } else {
            let top = local(piece, &drawing);
            let (mesh, down) = (drawing.mesh(tag, Material::Plain), Point3::NEG_Z * model.height());
            mesh.face(&top, stand_ins::color(model));
            for (&a, &b) in top.iter().zip(top.iter().cycle().skip(1)) {
                mesh.face(&[a + down, b + down, b, a], stand_ins::color(model));
            }
        }
    }
    warnings.extend(sidewalk.warnings);
    batcher.add_models(address, tag, ModelRole::Rect.into(), placed).map_err(too_large)?;
    batcher.add(address, &drawing).map_err(too_large)
}

pub fn least_bytes(input: &SidewalkInput) -> f64 {
    let slabs = plain_slabs(input);
    if matches!(input.kit, KitChoice::Models(_)) {
        return forecast::of_instances(slabs.all);
    }
    // An edge without a kerbstone has a face of wall.
    let (kerb, wall) = (forecast::of_instances(1.0), forecast::of_vertices(4.0));
    let both_sides = match input.kerb {
        KerbSide::Both => 2.0 * kerb,
        KerbSide::Left | KerbSide::Right => kerb + wall,
        KerbSide::None => 2.0 * wall,
    };
    slabs.all * stones::slab_bytes(input.width, input.piece_length)
        + slabs.open * kerbstones_along(input.piece_length - TOUCH) * both_sides
}

/// With a built-in kit. The drawing's frame must not be turned.
pub fn pave(input: &SidewalkInput, ground: &Ground, drawing: &mut Drawing) -> Result<Vec<Warning>> {
    let KitChoice::Named(kit) = input.kit else { unreachable!("a kit of models is drawn as stand-ins") };
    let laid = lay(input, ground)?;
    let (edges, random) = (laid.open_edges(), &mut input.seed.key().with("wear").stream());
    let (bridges, sidewalk) = (laid.bridges(), laid.finish());
    for (piece, is_bridge) in sidewalk.pieces.iter().zip(bridges) {
        let top = local(piece, drawing);
        stones::add(piece, &top, kit, random, drawing);
        if is_bridge {
            kerbs::add_underside(&top, drawing);
        }
    }
    kerbs::add(&edges, kit, random, drawing);
    Ok(sidewalk.warnings)
}

/// No mesh has the shape of a cut, and a slab's cannot fill a wedge.
fn is_made_for(model: &Model, piece: &SidewalkPiece) -> bool {
    piece.kind == SidewalkPieceKind::Rect || model.role == Some(ModelRole::Pizza)
}

fn local(piece: &SidewalkPiece, drawing: &Drawing) -> Vec<Point3> {
    piece.corners.iter().map(|&corner| corner - drawing.frame.origin.extend(0.0)).collect()
}
