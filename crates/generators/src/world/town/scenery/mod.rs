//! Lays what a town was given besides its roadways: pavements and their lamps, covered land, railways, barriers, trees.

mod barriers;
mod covers;
mod railways;
mod trees;

use rstar::RTree;

use super::TownGround;
use crate::{
    Color,
    geometry::{Aabb, Path, Point, Point3, Segment, bounds, boxes},
    town::TownStreet,
    world::{Prop, PropKind, claims::Rank, outdoors::PAVEMENT_LEVEL, pavement::FOOTWAY},
};

/// Metres from one lamp to the next at least, since a map has far more street than a grown town.
const LAMPS_APART: f64 = 24.0;
/// Metres from the kerb to a lamp, which is also the room that it needs.
const LAMP_FROM_KERB: f64 = 0.45;

/// The segments of the streets that lie on the ground, by place. They are in the coordinates of the outdoors.
pub(super) struct Ways<'a> {
    lines: Vec<(Segment, &'a TownStreet)>,
    index: RTree<boxes::Indexed>,
}

impl<'a> Ways<'a> {
    /// Those whose paving may reach into a box, in the order of the streets.
    fn near(&self, area: Aabb) -> impl Iterator<Item = (Segment, &'a TownStreet)> {
        let mut found: Vec<usize> = boxes::meeting(&self.index, area).collect();
        found.sort_unstable();
        found.into_iter().map(|index| self.lines[index])
    }

    /// Whether a street comes within so many metres of a point.
    fn come_within(&self, at: Point, reach: f64) -> bool {
        self.near(boxes::grown((at, at), reach)).any(|(line, street)| line.distance(at) < street.width / 2.0 + reach)
    }
}

impl<'a> TownGround<'a> {
    /// There are none in a town that has nothing to keep clear of them.
    pub(super) fn ways(&self) -> Option<Ways<'a>> {
        let town = self.town;
        if town.ground.scenery.is_empty() && town.ground.pavements.is_empty() {
            return None;
        }
        let grounded = town.streets.iter().filter(|street| street.level == 0);
        let lines: Vec<(Segment, &TownStreet)> = grounded
            .flat_map(|street| street.segments().map(move |line| (line.map(|end| self.local(end)), street)))
            .collect();
        let reach =
            |(line, street): &(Segment, &TownStreet)| boxes::grown(bounds([line.a, line.b]), street.width / 2.0);
        Some(Ways { index: boxes::index(lines.iter().map(reach).enumerate()), lines })
    }

    pub(super) fn add_scenery(&mut self, ways: &Ways) {
        self.light_pavements(ways);
        self.furnish_spaces(ways);
        self.add_trees(ways);
        self.add_railways(ways);
        self.add_barriers(ways);
    }

    /// Whether a building or a lot of another entry comes within so many metres of a point. Its paving does not count.
    fn is_built_on(&self, at: Point, reach: f64) -> bool {
        let area = boxes::grown((at, at), reach);
        let built = self.rivals.near(self.outdoors.frame, area, |it| {
            matches!(it.claim.rank, Rank::Building | Rank::Lots | Rank::TownLots)
        });
        built.iter().any(|land| land.depth(at) > -reach)
    }

    fn is_wet(&self, at: Point) -> bool {
        self.entry.ground.waters().is_wet(self.outdoors.frame.to_world(at))
    }

    /// Whether any of the box round some points of the document's was asked for.
    fn may_show(&self, points: impl Iterator<Item = Point>, margin: f64) -> bool {
        !self.shown_of(boxes::grown(bounds(points.map(|at| self.local(at))), margin)).is_empty()
    }

    /// Lamps stand on each side by turns.
    fn light_pavements(&mut self, ways: &Ways) {
        let town = self.town;
        let Some(lamp) = &town.ground.theme.street.lamp else { return };
        for street in town.streets.iter().filter(|it| it.level == 0 && it.pavement.is_some_and(|it| it >= FOOTWAY)) {
            if !self.may_show(street.path.iter().copied(), street.width) {
                continue;
            }
            let path = Path::new(street.path.iter().map(|&at| self.local(at)).collect());
            let count = (path.length() / lamp.spacing.max(LAMPS_APART)).round();
            for step in 0..count as u32 {
                let along = path.length() * (f64::from(step) + 0.5) / count;
                let heading = path.segment(path.index_at(along)).direction() * if step % 2 == 0 { 1.0 } else { -1.0 };
                let at = path.at(along) + heading.perp() * (street.width / 2.0 + LAMP_FROM_KERB);
                let is_in_road = |(line, other): (Segment, &TownStreet)| {
                    other.usage.is_none() && line.distance(at) < (other.width + LAMP_FROM_KERB) / 2.0
                };
                let is_on_road = || ways.near(boxes::grown((at, at), LAMP_FROM_KERB)).any(is_in_road);
                if self.shows(at) && !is_on_road() && !self.is_wet(at) && !self.is_built_on(at, LAMP_FROM_KERB) {
                    self.outdoors.props.push(Prop {
                        kind: PropKind::Lamp(lamp.part.as_str().into()),
                        at: at.extend(PAVEMENT_LEVEL),
                        direction: if lamp.faces_houses { heading } else { -heading },
                        scale: Point3::ONE,
                        color: Color::WHITE,
                    });
                }
            }
        }
    }
}
