//! The land under and round buildings: streets, pavements, lots and their gardens. Lots lie at elevation 0.

mod boundaries;
mod garden;
mod pavements;
mod streets;
mod yards;

use super::{
    Part,
    drawing::{Drawing, Finish},
    palette,
};
use crate::{
    block::{Lot, LotUse},
    geometry::{Frame, Polygon, Segment, boolean, outset},
    kit::Material,
    plan::{
        Detail,
        shell::{Facing, MassRole, Shell},
    },
    random::{Key, Random},
};
pub use garden::add_tree;
pub use pavements::{add_lamps, add_pavement};
pub use streets::{paving, street_edges, streets};
pub use yards::{forecourt, walled_garden};

/// Metres under the lots. Each layer has its own, so that the pavement of one block cannot flicker through the next.
const PAVEMENT_DROP: f64 = 0.03;
pub const STREET_DROP: f64 = 0.15;
/// Metres of paving round a building that stands alone.
const APRON: f64 = 2.2;

#[derive(Clone, Copy)]
pub struct House<'a> {
    pub shell: &'a Shell,
    /// Their thresholds, in the shell's coordinates, with the house on their left.
    pub doors: &'a [Segment],
}

/// One lot while it is drawn, in its house's coordinates.
struct Plot<'a> {
    land: Polygon,
    house: Option<House<'a>>,
    part: Part,
    random: Random,
    /// From each door to the street or into the garden.
    paths: Vec<Segment>,
    drawing: Drawing,
}

/// `streets` are the edges of the block that have one.
pub fn lot(lot: &Lot, house: Option<House>, streets: &[Segment], detail: Detail, block: Key) -> Drawing {
    let frame = house.map_or(Frame::at(lot.polygon[0]), |house| house.shell.frame);
    let mut plot = Plot {
        land: lot.shape().map(|point| frame.to_local(point)),
        house,
        part: if lot.usage == LotUse::Yard { Part::Yard } else { Part::Lot },
        random: block.with("garden").with(&lot.id).stream(),
        paths: Vec::new(),
        drawing: Drawing::new(frame),
    };
    let lawn = palette::weathered(palette::LAWNS, &mut plot.random);
    plot.drawing.mesh(plot.part.outdoors(), Material::Grass).level(&plot.land, 0.0, lawn);
    let trees = plot.plant_trees(detail);
    if detail != Detail::Massing {
        let is_street = |edge: Segment| {
            let middle = frame.to_world(edge.middle());
            streets.iter().any(|street| street.distance(middle) < 0.2)
        };
        plot.pave();
        plot.enclose(is_street);
        plot.furnish(trees);
    }
    plot.drawing
}

/// Paving round a building that belongs to no block.
pub fn apron(shell: &Shell) -> Drawing {
    let mut drawing = Drawing::new(shell.frame);
    let paved = shell.masses.iter().filter(|mass| mass.role != MassRole::Bay).filter_map(|mass| {
        let reach = |&facing: &Facing| if facing == Facing::Party { 0.0 } else { APRON };
        let distances: Vec<f64> = mass.facings[..mass.outline.outer.len()].iter().map(reach).collect();
        outset::by_edge(&mass.outline.outer.clone().into(), &distances)
    });
    let (level, Finish { material, color }) = (shell.levels[0], palette::STREET.shade(1.1));
    for piece in boolean::union(&paved.collect::<Vec<_>>()) {
        let piece = Polygon::from(streets::rounded(&piece.outer, APRON));
        drawing.mesh(Part::Ground.outdoors(), material).raised(
            &piece,
            level - STREET_DROP,
            level - PAVEMENT_DROP,
            color,
        );
    }
    drawing
}

impl Plot<'_> {
    fn built(&self) -> impl Iterator<Item = &Polygon> {
        self.house.iter().flat_map(|house| house.shell.masses.iter().map(|mass| &mass.outline))
    }
}
