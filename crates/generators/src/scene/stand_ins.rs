//! Plain shapes that stand for a caller's own models, in each model's own coordinates.

use crate::{
    Color,
    geometry::{Point, Point3, ring},
    kit::Mesh,
    model::{Model, ModelRole},
    random::Key,
};

const COLORS: [u32; 6] = [0xd9cdb8, 0xd6c0a4, 0xc9c4b4, 0xdcc9b4, 0xc4bba8, 0xd2b8a0];
const ROOF: Color = Color::hex(0xa88672);

/// The same for a name wherever it is used.
pub fn color(model: &Model) -> Color {
    Color::hex(COLORS[(Key(0).with(&model.name).0 % COLORS.len() as u64) as usize])
}

/// With z up. A model without a role is a house.
pub fn mesh(model: &Model) -> Mesh {
    let ([width, height, depth], [x, y, z], color) = (model.size, model.anchor, color(model));
    let (left, right) = (-width / 2.0, width / 2.0);
    let base = ring::rectangle(Point::new(left, 0.0), Point::new(right, depth));
    let mut mesh = Mesh::default();
    match model.role {
        None => {
            let eave = model.eave();
            mesh.prism(&base, 0.0, eave, color);
            let [a, b, c, d] = [0, 1, 2, 3].map(|corner| base[corner].extend(eave));
            let [start, end] = [left, right].map(|x| Point3::new(x, depth / 2.0, height));
            if height > eave {
                [[a, b, end, start], [c, d, start, end]].iter().for_each(|slope| mesh.face(slope, ROOF));
                [[d, a, start], [b, c, end]].iter().for_each(|gable| mesh.face(gable, color));
            }
        }
        Some(ModelRole::Roof) => {
            let slope = [0, 1, 2, 3].map(|corner| base[corner].extend(if corner < 2 { 0.0 } else { height }));
            mesh.face(&slope, ROOF.mix(color, 0.2));
        }
        Some(ModelRole::Pizza) => mesh.prism(&[base[0], base[1], Point::new(0.0, depth)], 0.0, height, color),
        Some(_) => mesh.prism(&base, 0.0, height, color),
    }
    mesh.vertices.iter_mut().for_each(|vertex| vertex.position += Point3::new(x, -z, y));
    mesh
}
