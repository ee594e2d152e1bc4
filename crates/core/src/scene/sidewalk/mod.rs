//! Draws a sidewalk: its slabs as instances, its wedges and cuts made to measure, and its kerbs.

mod kerbs;
mod stones;

use super::{
    Part,
    drawing::Drawing,
    stage::{Address, Stage},
    stand_ins,
};
use crate::{
    Result, Warning,
    geometry::{Frame, Point3},
    kit::Material,
    model::{Model, ModelRole},
    sidewalk::{KitChoice, SidewalkInput, SidewalkPiece, SidewalkPieceKind, lay},
};

pub fn draw(input: &SidewalkInput, address: Address, stage: &mut Stage, warnings: &mut Vec<Warning>) -> Result<()> {
    let mut drawing =
        Drawing::new(Frame::at(input.path.first().map_or_else(Default::default, |knot| knot.0.truncate())));
    let KitChoice::Models(models) = &input.kit else {
        warnings.extend(pave(input, &mut drawing)?);
        return stage.add(address, drawing);
    };
    let (sidewalk, tag, mut placed) = (lay(input)?.finish(), Part::Ground.outdoors(), Vec::new());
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
    stage.add_models(address, tag, ModelRole::Rect.into(), placed)?;
    stage.add(address, drawing)
}

/// With a built-in kit. The drawing's frame must not be turned.
pub fn pave(input: &SidewalkInput, drawing: &mut Drawing) -> Result<Vec<Warning>> {
    let KitChoice::Named(kit) = input.kit else { unreachable!("a kit of models is drawn as stand-ins") };
    let laid = lay(input)?;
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
