//! Joins the members of an assembly that share a colour and a material into one piece, which is then one instance.

use std::sync::Arc;

use glam::DAffine3;

use super::{Body, Child, Fit, Paint, Part, PartMember, SlotExtent, Space, paint::Source, placing::into_part};
use crate::{
    Color,
    geometry::Point3,
    kit::{Form, Material, Mesh, Piece, PieceRef},
};

/// The members to place in a space of about `size`: the joined ones, and then all others.
pub(super) fn bake(name: &str, size: Point3, members: &[Child]) -> Vec<Child> {
    let space = Space::over(DAffine3::IDENTITY, size.with_z(0.0));
    let mut groups: Vec<(Option<Paint>, Material, Vec<&Child>)> = Vec::new();
    let mut loose = Vec::new();
    for child in members {
        let Some(piece) = piece_to_bake(child) else {
            loose.push(child.clone());
            continue;
        };
        // Fixed colours go into the vertices, so that they can all share one white instance.
        let paint = child.entry.color.map(|paint| Paint(fixed(paint).map_or(paint.0, |_| Source::Fixed(Color::WHITE))));
        match groups.iter_mut().find(|group| (group.0, group.1) == (paint, piece.material)) {
            Some(group) => group.2.push(child),
            None => groups.push((paint, piece.material, vec![child])),
        }
    }
    let mut baked = Vec::new();
    for (color, material, children) in groups {
        if let [single] = children[..] {
            loose.push(single.clone());
            continue;
        }
        let mut mesh = Mesh::default();
        children.iter().for_each(|child| append(&mut mesh, child, &space));
        let name = if baked.is_empty() { name.to_owned() } else { format!("{name}{}", baked.len() + 1) };
        let piece = PieceRef::Made(Arc::new(Piece::of_mesh(name.clone(), material, Form::Stretched, mesh)));
        let part = Part { cover: [Point3::ZERO, space.size], ..Part::of_piece(piece) };
        let entry = PartMember {
            part: name,
            x: None,
            y: None,
            z: None,
            scale: None,
            upended: false,
            color,
            shade: None,
            ..children[0].entry.clone()
        };
        baked.push(Child { part: Arc::new(part), entry, surface: None, number: children[0].number });
    }
    baked.extend(loose);
    baked
}

/// None for a member that differs from one assembly to the next, and for any but a piece of the kit.
fn piece_to_bake(Child { part, entry, surface, .. }: &Child) -> Option<&Piece> {
    let follows_depth = match entry.z {
        Some(SlotExtent::At(place)) => !place.is_metres(),
        Some(SlotExtent::Between(ends)) => !ends.iter().all(|end| end.is_metres()),
        None => false,
    };
    let is_always_there = entry.share.is_none() && entry.with.is_none() && entry.from.is_none() && entry.to.is_none();
    let is_alike =
        entry.colors.is_empty() && entry.mottle.is_none() && entry.scale.is_none_or(|scale| scale.min == scale.max);
    let is_plain = surface.is_none() && part.fit == Fit::Stretched && !follows_depth;
    match &part.body {
        Body::Piece(PieceRef::Kit(piece)) if is_always_there && is_alike && is_plain => Some(piece),
        _ => None,
    }
}

fn append(mesh: &mut Mesh, child: &Child, space: &Space) {
    let (Some(piece), entry) = (piece_to_bake(child), &child.entry) else { return };
    let Some(own) = space.of_member(entry, entry.scale.map_or(1.0, |scale| scale.min)) else { return };
    let transform =
        into_part(Form::Stretched).inverse() * own.transform(child.part.cover, false) * into_part(piece.form);
    let color = entry.color.and_then(fixed).unwrap_or(Color::WHITE).shade(entry.shade.unwrap_or(1.0));
    mesh.append(piece.mesh(), transform, color);
}

fn fixed(paint: Paint) -> Option<Color> {
    if let Source::Fixed(color) = paint.0 { Some(color) } else { None }
}
