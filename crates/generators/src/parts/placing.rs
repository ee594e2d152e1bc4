//! Lays a part over a space, which gives the pieces to draw.

use std::sync::Arc;

use glam::DAffine3;

use super::{Body, Child, Fit, Generator, Paints, Part, Space, Surface, table::LETTERING};
use crate::{
    Color,
    detail::Detail,
    geometry::{Point, Point3, TOUCH},
    kit::{Form, Material, Piece, PieceRef, lettering::Lettering},
    random::Key,
};

/// How far an assembly's one mesh may be squeezed and stretched. Beyond that its members are placed one by one, since
/// their mouldings would look too thin or too heavy.
const BAKED_SCALES: std::ops::RangeInclusive<f64> = 0.45..=1.5;
/// Of a repeated part in one space, and of pieces that one part may become.
const MOST_TILES: usize = 400;
const MOST_ELEMENTS: usize = 2000;

/// One piece in its place.
pub(crate) struct Element {
    pub piece: PieceRef,
    pub transform: DAffine3,
    pub color: Color,
    /// The material of the building's mesh that it joins. Without one it is an instance.
    pub surface: Option<Material>,
}

/// What the members of assemblies depend on.
pub(crate) struct Placer<'a> {
    pub paints: &'a Paints,
    pub detail: Detail,
    /// Those of the building.
    pub traits: &'a [&'a str],
    /// What `lettering` spells: the first of these that it can.
    pub wordings: &'a [&'a str],
}

/// What a part takes from the assembly that holds it.
#[derive(Clone, Copy)]
struct Coat {
    color: Color,
    surface: Option<Material>,
    key: Key,
}

impl Placer<'_> {
    pub fn place(&self, part: &Part, space: Space, color: Color, key: Key, sink: &mut dyn FnMut(Element)) {
        let mut left = MOST_ELEMENTS;
        self.tile(part, space, Coat { color, surface: None, key }, &mut left, sink);
    }

    fn tile(&self, part: &Part, space: Space, coat: Coat, left: &mut usize, sink: &mut dyn FnMut(Element)) {
        let (room, own) = (space.size.truncate(), part.size().truncate());
        let count = |axis: usize| match (part.fit, part.every) {
            _ if !space.spans[axis] => 1.0,
            (_, Some(every)) if axis == 0 => (room.x / every).round(),
            (Fit::Repeated, _) => (room[axis] / own[axis]).round().max(1.0),
            (Fit::Fixed, _) if space.runs[axis] => ((room[axis] + TOUCH) / own[axis]).floor().max(axis as f64),
            _ => 1.0,
        };
        let columns = (count(0) as usize).min(MOST_TILES);
        let counts = [columns, (count(1) as usize).min(MOST_TILES / columns.max(1))];
        if counts == [1, 1] && part.fit != Fit::Fixed && part.every.is_none() {
            return self.lay(part, space, coat, left, sink);
        }
        let size = match part.fit {
            Fit::Fixed => Point::select(glam::BVec2::new(space.spans[0], space.spans[1]), own, room),
            _ => room / Point::new(counts[0] as f64, counts[1] as f64),
        };
        for (index, tile) in space.tiles(counts, size).enumerate() {
            self.lay(part, tile, Coat { key: coat.key.nth(index as u64), ..coat }, left, sink);
        }
    }

    fn lay(&self, part: &Part, space: Space, coat: Coat, left: &mut usize, sink: &mut dyn FnMut(Element)) {
        let Some(fewer) = left.checked_sub(1) else { return };
        *left = fewer;
        match &part.body {
            Body::Piece(piece) => {
                let transform = space.mitred(part.cover[1].z).transform(part.cover, part.fit == Fit::Fixed);
                let is_own = matches!(piece.form, Form::StandIn { .. });
                sink(Element {
                    piece: piece.clone(),
                    transform: transform * into_part(piece.form),
                    color: if part.is_tinted { coat.color } else { Color::WHITE },
                    surface: coat.surface.filter(|_| !is_own),
                });
            }
            Body::Assembly { members, baked } => {
                let children =
                    if suits_baking(part.size(), &space) && coat.surface.is_none() { baked } else { members };
                for child in children {
                    let key = coat.key.nth(child.number as u64);
                    let scale = child.entry.scale.map_or(1.0, |it| it.min + (it.max - it.min) * key.nth(0).unit());
                    if self.shows(child, key)
                        && let Some(own) = space.of_member(&child.entry, scale)
                    {
                        self.tile(&child.part, own, self.coat_of(child, Coat { key, ..coat }), left, sink);
                    }
                }
            }
            Body::Generator(Generator::Lettering) => self.lettering(space, coat).into_iter().for_each(sink),
            Body::Generator(_) => {}
        }
    }

    /// Every name differs, so it joins the building's mesh and is no instance.
    fn lettering(&self, space: Space, coat: Coat) -> Option<Element> {
        let room = Some(space.size.truncate()).filter(|room| room.min_element() > TOUCH)?;
        let mesh = self.wordings.iter().copied().find_map(Lettering::of)?.mesh(room);
        let piece = Piece::of_mesh(LETTERING.to_owned(), Material::Plain, Form::Stretched, mesh);
        Some(Element {
            piece: PieceRef::Made(Arc::new(piece)),
            transform: space.axes * into_part(Form::Stretched),
            color: coat.color,
            surface: coat.surface.or(Some(Material::Plain)),
        })
    }

    fn shows(&self, Child { entry, .. }: &Child, key: Key) -> bool {
        entry.from.is_none_or(|least| self.detail >= least)
            && entry.to.is_none_or(|most| self.detail <= most)
            && entry.with.as_deref().is_none_or(|wanted| self.traits.contains(&wanted))
            && entry.share.is_none_or(|share| key.nth(1).unit() < share)
    }

    fn coat_of(&self, Child { entry, surface, .. }: &Child, outer: Coat) -> Coat {
        let key = outer.key;
        let (surface, usual) = match *surface {
            None => (outer.surface, outer.color),
            Some(Surface::Material(material)) => (Some(material), outer.color),
            Some(Surface::Role(role)) => (Some(self.paints.surface(role).material), self.paints.surface(role).color),
        };
        let is_lit = entry.surface.is_some() && key.nth(2).unit() < entry.lit;
        let surface = if is_lit { surface.map(Material::lit) } else { surface };
        let usual = if is_lit && surface == Some(Material::LitGlass) { outer.color } else { usual };
        let color = match entry.colors.len() {
            0 => entry.color.map_or(usual, |paint| self.paints.color(paint)),
            // A little lighter or darker, so that a short list does not show.
            count => entry.colors[(key.nth(3).0 % count as u64) as usize].shade(0.95 + 0.08 * key.nth(4).unit()),
        };
        let color = entry.mottle.map_or(color, |most| color.shade(1.0 - most * key.nth(5).unit()));
        Coat { color: entry.shade.map_or(color, |shade| color.shade(shade)), surface, key }
    }
}

fn suits_baking(size: Point3, space: &Space) -> bool {
    let suits = |axis: usize| match space.spans[axis] {
        true => size[axis] > 0.0 && BAKED_SCALES.contains(&(space.size[axis] / size[axis])),
        false => size[axis] == 0.0,
    };
    suits(0) && suits(1) && !space.spans[2] && space.mitres == [0.0; 2]
}

/// From the coordinates that a piece is built in to those of a part.
pub(super) fn into_part(form: Form) -> DAffine3 {
    let (right, out) = if form == Form::Mounted { (Point3::NEG_X, Point3::Z) } else { (Point3::X, Point3::NEG_Z) };
    DAffine3::from_cols(right, out, Point3::Y, Point3::ZERO)
}
