//! The look of a kind of furniture: a mesh, which an instance stretches to the piece's own size, and a plan symbol.

use std::{collections::BTreeMap, sync::LazyLock};

use glam::DAffine3;

use super::{
    Piece, catalogue,
    symbol::{Mark, OUTLINE},
};
use crate::{
    Color,
    geometry::{Norm, Point, Point3},
    kit::{self, Form, Material, Mesh},
    random::Random,
};

static MESHES: LazyLock<BTreeMap<&str, kit::Piece>> = LazyLock::new(|| {
    Model::all()
        .map(|model| (model.name, kit::Piece::new(model.name, Material::Plain, Form::Mounted, model.build)))
        .collect()
});

static BY_KIND: LazyLock<BTreeMap<&str, Vec<&Model>>> = LazyLock::new(|| {
    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    Model::all().for_each(|model| by_kind.entry(model.piece.kind).or_default().push(model));
    by_kind
});

pub struct Model {
    /// Unique, so it can name a batch.
    name: &'static str,
    piece: Piece,
    build: fn(&mut Mesh),
    symbol: &'static [Mark],
    /// Recipes that gain one, each with its chance.
    rooms: &'static [(&'static str, f64)],
    tints: &'static [u32],
}

impl Model {
    pub(super) const fn new(name: &'static str, piece: Piece, build: fn(&mut Mesh)) -> Self {
        Self { name, piece, build, symbol: &[OUTLINE], rooms: &[], tints: &[] }
    }

    pub(super) const fn drawn(self, symbol: &'static [Mark]) -> Self {
        Self { symbol, ..self }
    }

    pub(super) const fn found_in(self, rooms: &'static [(&'static str, f64)]) -> Self {
        Self { rooms, ..self }
    }

    pub(super) const fn tinted(self, tints: &'static [u32]) -> Self {
        Self { tints, ..self }
    }

    /// The colour of one piece. A model that has its own colours draws nothing from the stream.
    pub fn tint(&self, random: &mut Random) -> Color {
        if self.tints.is_empty() { Color::WHITE } else { Color::hex(self.tints[random.below(self.tints.len())]) }
    }

    /// The pieces that join a recipe of their own accord, each with the recipe's name and its chance.
    pub fn extras() -> impl Iterator<Item = (Piece, &'static str, f64)> {
        Self::all().flat_map(|model| model.rooms.iter().map(|&(recipe, chance)| (model.piece, recipe, chance)))
    }

    pub fn all() -> impl Iterator<Item = &'static Self> {
        catalogue::FILES.into_iter().chain(catalogue::modern::FILES).flatten()
    }

    /// The model of this kind that needs the least stretching to stand on a rectangle, given from its back.
    pub fn on(kind: &str, ground: &[Point; 4]) -> Option<&'static Self> {
        let width = (ground[1] - ground[0]).norm();
        let stretch = |model: &Self| (width / model.piece.size.x).max(model.piece.size.x / width);
        BY_KIND.get(kind)?.iter().copied().min_by(|a, b| stretch(a).total_cmp(&stretch(b)))
    }

    /// The first model of a kind of furniture.
    pub fn of_kind(kind: &str) -> Option<&'static Self> {
        BY_KIND.get(kind).map(|models| models[0])
    }

    pub fn symbol_of(kind: &str) -> &'static [Mark] {
        Self::of_kind(kind).map_or(&[OUTLINE], |model| model.symbol)
    }

    /// At the size that it is built in.
    pub fn usual(&self) -> Piece {
        self.piece
    }

    pub fn piece(&self) -> &'static kit::Piece {
        &MESHES[self.name]
    }

    /// Width, depth and height, as built.
    pub fn size(&self) -> Point3 {
        self.piece.size.extend(self.piece.height)
    }

    /// From the model to a box over a rectangle. It neither mirrors nor shears.
    pub fn transform(&self, &[a, b, c, _]: &[Point; 4], elevation: f64, height: f64) -> DAffine3 {
        let across = (b - a).unit().perp() * (c - b).norm();
        DAffine3::from_cols(
            ((b - a) / self.piece.size.x).extend(0.0),
            (across / self.piece.size.y).extend(0.0),
            Point3::Z * (height / self.piece.height),
            a.midpoint(b).extend(elevation),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Segment;

    #[test]
    fn every_mesh_fills_its_box() {
        for &Model { name, piece: usual, .. } in Model::all() {
            let ground = Segment::new([2.0, 1.0].into(), [2.0, 1.0 + usual.size.x].into()).strip(usual.size.y);
            let model = Model::on(usual.kind, &ground).unwrap();
            let (mesh, transform) = (model.piece().mesh(), model.transform(&ground, 3.5, usual.height));
            assert!(
                model.name == name && transform.matrix3.determinant() > 0.0 && mesh.triangles.len() <= 700,
                "{name}"
            );
            let points = mesh.vertices.iter().map(|vertex| transform.transform_point3(vertex.position));
            let (low, high) = points.fold((Point3::MAX, Point3::MIN), |(low, high), p| (low.min(p), high.max(p)));
            let (least, most) = (ground[3].extend(3.5), ground[1].extend(3.5 + usual.height));
            assert!(low.cmpge(least - 0.012).all() && high.cmple(most + 0.012).all(), "{name} sticks out");
            assert!((high - low).cmpge((most - least) * 0.6).all(), "{name} is too small");
        }
    }
}
