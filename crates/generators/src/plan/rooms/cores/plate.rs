//! The floor of a storey, as the tiles cover it, and what lies beyond its walls.

use crate::{
    geometry::{Point, Polygon, Segment, TOUCH, boolean, inset, ring},
    plan::{
        rooms::{
            cell::{PARTITION, Side},
            envelope::Envelope,
        },
        shell::Shell,
        stairwell::reach,
    },
};

/// Metres from the edge of a plate within which a wall is the one that stands there.
const AT_WALL: f64 = PARTITION;
/// The cosine of the largest angle at which a room may look at a wall and still have its window in it, about 45°.
const FACING: f64 = 0.7;

pub struct Plate {
    /// It reaches half a partition into the outer walls, so that every tile can be drawn in by the same amount.
    pub floor: Polygon,
    /// The inner faces of the walls that may have windows.
    pub lit: Vec<(Segment, Side)>,
}

impl Plate {
    /// The different ones from the ground up, and the index of each storey's.
    pub fn of_storeys(shell: &Shell, envelopes: &[Envelope]) -> Option<(Vec<Self>, Vec<usize>)> {
        let mut plates = Vec::new();
        let mut indices = Vec::with_capacity(envelopes.len());
        for (level, envelope) in envelopes.iter().enumerate() {
            if level == 0 || *envelope != envelopes[level - 1] {
                let mass = shell.stacking.as_ref().map_or(0, |stacking| stacking.storeys[level].mass);
                plates.push(Self::inside(&shell.masses[mass].outline, envelope, shell.wall)?);
            }
            indices.push(plates.len() - 1);
        }
        Some((plates, indices))
    }

    fn inside(outline: &Polygon, envelope: &Envelope, wall: f64) -> Option<Self> {
        let straight = |corners: &Vec<Point>| ring::without_straight_points(corners, TOUCH);
        let outline = Polygon { outer: straight(&outline.outer), holes: outline.holes.iter().map(straight).collect() };
        let floor = boolean::largest(inset::uniform(&outline, wall - PARTITION / 2.0))?;
        let walls = envelope.main.iter().flat_map(|cell| cell.edges().zip(cell.corners.iter().map(|it| it.side)));
        Some(Self { floor, lit: walls.filter(|(_, side)| side.is_lit()).collect() })
    }

    /// What lies beyond the wall at a point of its edge, for one who looks this way. None if that is no daylight.
    pub fn outlook(&self, at: Point, towards: Point) -> Option<Side> {
        let is_here = |wall: &Segment| wall.inward().dot(towards) < -FACING && wall.distance(at) < AT_WALL;
        self.lit.iter().find(|(wall, _)| is_here(wall)).map(|&(_, side)| side)
    }

    /// Metres from a point inside it to its edge.
    pub fn reach(&self, from: Point, towards: Point) -> f64 {
        reach(self.floor.edges(), from, towards)
    }
}
