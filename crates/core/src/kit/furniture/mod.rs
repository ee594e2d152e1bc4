//! One small mesh for each kind of furniture, and the transform that stands it where a plan says.
//!
//! A model is built in metres at its usual size, with the middle of its back on the origin and its front towards +y.
//! An instance stretches it to the piece's own size, so kinds that vary much in width have several.

mod fires;
mod hangings;
mod keeping;
mod seating;
mod sleeping;
mod small;
mod stores;
mod trades;
mod worship;

use std::{collections::BTreeMap, sync::LazyLock};

use glam::DAffine3;

use super::{Material, Mesh};
use crate::{
    geometry::Point3,
    plan::{Furniture, furniture::Piece},
};

static PIECES: LazyLock<BTreeMap<&str, super::Piece>> = LazyLock::new(|| {
    Model::all().map(|model| (model.name, super::Piece::new(model.name, Material::Plain, model.build))).collect()
});

pub struct Model {
    /// Unique, so it can name a batch.
    pub name: &'static str,
    piece: Piece,
    build: fn(&mut Mesh),
}

impl Model {
    const fn new(piece: Piece, build: fn(&mut Mesh)) -> Self {
        Self { name: piece.kind, piece, build }
    }

    const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        let tables = [
            sleeping::MODELS,
            keeping::MODELS,
            seating::MODELS,
            stores::MODELS,
            fires::MODELS,
            trades::MODELS,
            worship::MODELS,
            hangings::MODELS,
            small::MODELS,
        ];
        tables.into_iter().flatten()
    }

    /// The model of this kind that needs the least stretching.
    pub fn of(piece: &Furniture) -> Option<&'static Self> {
        let width = piece.polygon[0].distance(piece.polygon[1]);
        let stretch = |model: &Self| (width / model.piece.size.x).max(model.piece.size.x / width);
        Self::all().filter(|model| model.piece.kind == piece.kind).min_by(|a, b| stretch(a).total_cmp(&stretch(b)))
    }

    /// The first model of a kind of furniture.
    pub fn of_kind(kind: &str) -> Option<&'static Self> {
        Self::all().find(|model| model.piece.kind == kind)
    }

    pub fn piece(&self) -> &'static super::Piece {
        &PIECES[self.name]
    }

    /// Width, depth and height, as built.
    pub fn size(&self) -> Point3 {
        self.piece.size.extend(self.piece.height)
    }

    /// From the model to the plan's coordinates, on a floor at this elevation. It neither mirrors nor shears.
    pub fn transform(&self, piece: &Furniture, elevation: f64) -> DAffine3 {
        let [a, b, c, _] = piece.polygon;
        let across = (b - a).normalize().perp() * b.distance(c);
        DAffine3::from_cols(
            ((b - a) / self.piece.size.x).extend(0.0),
            (across / self.piece.size.y).extend(0.0),
            Point3::Z * (piece.height / self.piece.height),
            a.midpoint(b).extend(elevation + piece.base),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{geometry::Segment, plan::furniture};

    #[test]
    fn every_piece_has_a_model_that_fills_its_box() {
        for usual in furniture::every_piece() {
            let polygon = Segment::new([2.0, 1.0].into(), [2.0, 1.0 + usual.size.x].into()).strip(usual.size.y);
            let piece = Furniture { kind: usual.kind, room: 1, polygon, base: 0.5, height: usual.height, solid: true };
            let model = Model::of(&piece).unwrap_or_else(|| panic!("no model of {}", piece.kind));
            let (mesh, transform) = (model.piece().mesh(), model.transform(&piece, 3.0));
            assert!(transform.matrix3.determinant() > 0.0 && mesh.triangles.len() <= 700, "{}", model.name);
            let points = mesh.vertices.iter().map(|vertex| transform.transform_point3(vertex.position));
            let (low, high) = points.fold((Point3::MAX, Point3::MIN), |(low, high), p| (low.min(p), high.max(p)));
            let (least, most) = (polygon[3].extend(3.5), polygon[1].extend(3.5 + piece.height));
            assert!(low.cmpge(least - 0.012).all() && high.cmple(most + 0.012).all(), "{} sticks out", model.name);
            assert!((high - low).cmpge((most - least) * 0.6).all(), "{} is too small", model.name);
        }
    }

    #[test]
    fn names_are_unique() {
        assert!(Model::all().all(|model| Model::all().filter(|other| other.name == model.name).count() == 1));
    }
}
