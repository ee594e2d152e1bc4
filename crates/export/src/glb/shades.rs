//! Divides textured surfaces by their colours, for files in which a material has to carry the tint.

use frontage_generators::kit::Material;
use glam::Vec3;

use super::{
    faces::{Face, faces_of},
    geometry::Geometry,
};

/// Of 255: a difference in colour that goes unseen over any area, and one that goes unseen on a square metre.
const FAINT: f32 = 4.0;
const FAINT_ON_A_PATCH: f32 = 30.0;

/// Faces of one primitive that will be given one colour.
struct Shade {
    primitive: usize,
    /// Each with its sRGB colour.
    faces: Vec<(Face, Vec3)>,
    color: Vec3,
    /// By channel, the squares of its faces' differences from that, times their areas.
    error: Vec3,
    area: f32,
}

/// Splits off the worst match each time, while there are fewer than `most` parts. None has vertex colours.
pub fn divide(primitives: Vec<(Material, Geometry)>, most: usize) -> Vec<(Material, [u8; 3], Geometry)> {
    let whole = |(index, (_, geometry)): (usize, &(Material, Geometry))| {
        let colored = faces_of(geometry).into_iter().map(|face| (geometry.mean_color(&face.triangles), face));
        Shade::of(index, colored.map(|(color, face)| (face, color)).collect())
    };
    let mut shades: Vec<Shade> = primitives.iter().enumerate().map(whole).collect();
    while shades.len() < most {
        let worst = (0..shades.len()).max_by(|&a, &b| shades[a].excess().total_cmp(&shades[b].excess()));
        let Some(worst) = worst.filter(|&index| shades[index].excess() > 0.0) else { break };
        let Shade { primitive, faces, color, error, .. } = shades.remove(worst);
        let channel = error.max_position();
        let (darker, lighter) = faces.into_iter().partition(|(_, own)| own[channel] < color[channel]);
        shades.extend([darker, lighter].map(|faces| Shade::of(primitive, faces)));
    }
    let part = |Shade { primitive, faces, color, .. }| {
        let (material, geometry): &(Material, Geometry) = &primitives[primitive];
        let part = geometry.part(faces.into_iter().flat_map(|(face, _)| face.triangles));
        (*material, color.round().to_array().map(|channel| channel as u8), Geometry { colors: Vec::new(), ..part })
    };
    shades.into_iter().filter(|shade| !shade.faces.is_empty()).map(part).collect()
}

impl Shade {
    fn of(primitive: usize, faces: Vec<(Face, Vec3)>) -> Self {
        let area = faces.iter().map(|(face, _)| face.area).sum::<f32>().max(f32::MIN_POSITIVE);
        let color = faces.iter().map(|(face, color)| color * (face.area / area)).sum::<Vec3>();
        let error = faces.iter().map(|(face, own)| (own - color) * (own - color) * face.area).sum();
        Self { primitive, faces, color, error, area }
    }

    fn excess(&self) -> f32 {
        self.error.max_element() - FAINT * FAINT * self.area - FAINT_ON_A_PATCH * FAINT_ON_A_PATCH
    }
}
