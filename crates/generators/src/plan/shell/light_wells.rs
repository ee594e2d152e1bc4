//! Cuts light wells where a footprint is too deep for the windows of its walls.

use super::{Facing, features::Body};
use crate::geometry::{Point, Polygon, Ring, Segment, ring, snap};

/// Metres from a wall with windows within which floor is a lit room, or the passage behind one.
const LIT_DEPTH: f64 = 6.5;
/// Square metres of floor beyond that which a stair and closets can use, so that no well is cut.
const USEFUL_DARK: f64 = 34.0;
/// Metres of wall that give no light, being too short for a window.
const SHORTEST_WALL: f64 = 1.5;
/// Metres between the points at which the floor is sampled, and the most of those.
const SPACING: f64 = 1.25;
const MOST_SAMPLES: f64 = 2500.0;
/// Metres across the narrowest well, and the widest. It grows with the dark floor round it.
const NARROWEST: f64 = 3.0;
const WIDEST: f64 = 6.0;
/// Metres of building beside a well that hold a passage, and a room.
const PASSAGE: f64 = 2.2;
const ROOM: f64 = 3.6;
/// Each takes a pass over the samples, and the largest footprint needs about this many.
const MOST_WELLS: usize = 60;

impl Body<'_> {
    pub fn cut_light_wells(&mut self, wall: f64, is_climbable: impl Fn(&Polygon) -> bool) {
        let (low, high) = self.main.bounds();
        if (high - low).max_element() < LIT_DEPTH + ROOM {
            return;
        }
        let gives_light = |edge: &Segment| edge.length() >= SHORTEST_WALL && (self.facing)(*edge) != Facing::Party;
        let lit: Vec<Segment> = self.main.edges().filter(gives_light).collect();
        let spacing = SPACING.max(((high - low).element_product() / MOST_SAMPLES).sqrt());
        let counts = ((high - low) / spacing).ceil();
        let samples = (0..counts.element_product() as u32).map(f64::from).map(|index| {
            low + (high - low) * (Point::new(index % counts.x, (index / counts.x).floor()) + 0.5) / counts
        });
        let is_dark = |point: &Point, walls: &[Segment]| walls.iter().all(|wall| wall.distance(*point) > LIT_DEPTH);
        let mut dark: Vec<Point> = samples.filter(|point| is_dark(point, &lit) && self.main.contains(*point)).collect();
        let share = ((high - low) / counts).element_product();

        for _ in 0..MOST_WELLS {
            if dark.len() as f64 * share < USEFUL_DARK {
                return;
            }
            // Each well serves the dark floor within reach of the first point that is left.
            let first = dark[0];
            let is_served = |point: &Point| (*point - first).abs().max_element() < 2.0 * LIT_DEPTH;
            let served: Vec<Point> = dark.iter().copied().filter(is_served).collect();
            let middle = served.iter().sum::<Point>() / served.len() as f64;
            let area = served.len() as f64 * share;
            let sizes = [(area.sqrt() / 2.0).clamp(NARROWEST, WIDEST), NARROWEST];
            let cut = |size: f64| {
                let hole = self.well_near(middle, size, wall)?;
                let main = Polygon { holes: [&self.main.holes[..], &[hole]].concat(), ..self.main.clone() };
                is_climbable(&main).then_some(main)
            };
            match sizes.into_iter().filter(|_| area >= USEFUL_DARK).find_map(cut) {
                Some(main) => {
                    let walls: Vec<Segment> = ring::edges(&main.holes[main.holes.len() - 1]).collect();
                    dark.retain(|point| *point != first && is_dark(point, &walls));
                    self.main = main;
                }
                None => dark.retain(|point| !is_served(point)),
            }
        }
    }

    /// A clockwise square along the nearest wall. If no room would fit between the two, it lies against that wall.
    fn well_near(&self, middle: Point, size: f64, wall: f64) -> Option<Ring> {
        let walls = self.main.edges().filter(|edge| edge.length() > size);
        let nearest = walls.min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)))?;
        let (along, gap) = (nearest.direction().dot(middle - nearest.a), nearest.distance(middle) - size / 2.0);
        let is_against_wall = gap < ROOM;
        let base = nearest.part(along - size / 2.0, along + size / 2.0);
        let base = base.map(|end| end + nearest.inward() * if is_against_wall { wall } else { gap });
        let behind = if is_against_wall { 0.0 } else { PASSAGE };
        let around =
            base.part(-ROOM, size + ROOM).map(|end| end - nearest.inward() * behind).strip(behind + size + PASSAGE);
        self.main.holds_convex(&around, 0.0).then(|| base.strip(size).map(snap).into_iter().rev().collect())
    }
}
