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
    Error, Result,
    block::{Lot, LotUse},
    geometry::{Frame, Polygon, Segment, boolean, outset},
    kit::Material,
    plan::{
        BuildingInput, Detail,
        shell::{Facing, MassRole, Shell},
    },
    random::{Key, Random},
};
pub use garden::add_tree;
pub use pavements::{add_lamps, add_pavement, pavement};
pub use streets::{paving, street_edges, streets};
pub use yards::{forecourt, walled_garden};

/// Metres under the lots. Each layer has its own, so that the pavement of one block cannot flicker through the next.
const PAVEMENT_DROP: f64 = 0.03;
pub const STREET_DROP: f64 = 0.15;
/// Metres of paving round a building that stands alone.
const APRON: f64 = 2.2;
const FARTHEST_TREE: f64 = 1000.0;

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
    if lot.is_forecourt {
        let Finish { material, color } = palette::PAVEMENT;
        plot.drawing.mesh(plot.part.outdoors(), material).level(&plot.land, 0.0, color);
        return plot.drawing;
    }
    let lawn = palette::weathered(palette::LAWNS, &mut plot.random);
    plot.drawing.mesh(plot.part.outdoors(), Material::Grass).level(&plot.land, 0.0, lawn);
    let trees = plot.plant_trees(detail);
    if detail != Detail::Massing {
        let is_street = |edge: Segment| {
            let middle = frame.to_world(edge.middle());
            streets.iter().any(|street| street.distance(middle) < 0.2)
        };
        plot.pave(is_street);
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

/// Those of a building that belongs to no block.
pub fn add_trees(drawing: &mut Drawing, input: &BuildingInput, shell: &Shell, detail: Detail) -> Result<()> {
    for (index, tree) in input.trees.iter().enumerate() {
        let at = shell.frame.to_local(tree.0);
        if shell.masses.iter().all(|mass| mass.outline.depth(at) < -FARTHEST_TREE) {
            let reason = format!("must stand within {FARTHEST_TREE} m of the building");
            return Err(Error::invalid(format!("trees[{index}]"), reason));
        }
        let mut random = input.seed.clone().unwrap_or_default().key().with("tree").nth(index as u64).stream();
        let (foot, radius) = (at.extend(shell.levels[0] - STREET_DROP), random.between(2.2, 3.8));
        add_tree(drawing, Part::Ground, (foot, radius), detail, &mut random);
    }
    Ok(())
}

impl Plot<'_> {
    fn built(&self) -> impl Iterator<Item = &Polygon> {
        self.house.iter().flat_map(|house| house.shell.masses.iter().map(|mass| &mass.outline))
    }
}
