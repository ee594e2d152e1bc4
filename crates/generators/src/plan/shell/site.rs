//! The land that a building is given: its footprint made fit to build on, and what each edge faces.

use super::Facing;
use crate::{
    Error, Result, Warning,
    geometry::{
        Frame, Point, Polygon, Position, Ring, Segment, TOUCH, boolean, input::read_polygon, inset, ring,
        simplify::shave,
    },
    plan::{BuildingInput, stairwell::reach},
};

/// Past this many square metres a footprint is a block, and its rooms would run into the thousands.
const LARGEST: f64 = 20_000.0;
/// A wall may stray this many metres outside the footprint to be straight.
const STRAIGHT: f64 = 0.02;
/// A wall within this many metres of a `front` or `partyWalls` segment is that wall.
pub const NEAR: f64 = 0.35;
/// Metres of wall that can have a facing of their own.
pub const SHORTEST_PIECE: f64 = 0.1;
/// An edge of fewer metres than this holds no window, and is smoothed away where that costs little.
const SHORT_EDGE: f64 = 1.4;
/// Metres: the clear width of the narrowest neck that joins two parts of a building.
const NECK: f64 = 1.1;
/// Metres that a neck and its walls shrink to, rather than lose `WORTH_HAVING` of the land.
const TIGHTEST_NECK: f64 = 0.85;
const THINNEST_WALL: f64 = 0.2;
const WORTH_HAVING: f64 = 0.07;

/// Metres of open air that a window or an outer door needs before the building's own next wall.
pub const OUTLOOK: f64 = 1.3;
/// Metres of wall that the narrowest door needs.
const DOOR_WALL: f64 = 1.0;
/// Metres: the radius of the circle behind a door that holds its wall and a person.
const STANDING_ROOM: f64 = 0.75;
/// Metres by which the teeth of a jagged edge are cut back, the least first.
const TOOTH_DEPTHS: [f64; 3] = [1.0, 2.0, 4.0];

pub struct BuildingSite {
    pub frame: Frame,
    pub land: Polygon,
    pub front: Vec<Segment>,
    pub party: Vec<Segment>,
    /// Square metres of the footprint that were cut off as teeth.
    teeth: f64,
}

impl BuildingSite {
    pub fn read(input: &BuildingInput, footprint: &[Position]) -> Result<Self> {
        let (first, land) = read_polygon(footprint, &input.holes, "footprint")?;
        if land.area() > LARGEST {
            let reason = format!("covers {:.0} m²; the limit for one building is {LARGEST} m²", land.area());
            return Err(Error::too_large("footprint", reason));
        }
        let rough = Self::in_frame(input, first, land);
        // Lengths are compared to the centimetre, so that rounding does not choose between equal walls.
        let worth = |edge: &Segment| {
            (edge.length() * 100.0).round() * if rough.facing(*edge) == Facing::Street { 100.0 } else { 1.0 }
        };
        let (pieces, _) = rough.faced(&rough.land);
        let front = ring::edges(&pieces.outer).max_by(|a, b| worth(a).total_cmp(&worth(b))).expect("a ring has edges");

        // The frame comes from the points as they were given, so that turning them changes nothing in it.
        let walls = ring::edges(&rough.land.outer);
        let wall =
            walls.min_by(|a, b| a.distance(front.middle()).total_cmp(&b.distance(front.middle()))).unwrap_or(front);
        let Segment { a, b } = wall.map(|end| {
            let mut given = footprint.iter().map(|position| position.0);
            given.find(|&point| first.to_local(point) == end).unwrap_or(first.origin + end)
        });
        let frame = Frame { origin: a, x_axis: Segment::new(a, b).direction() };
        let local = |points: &[Position]| points.iter().map(|position| frame.to_local(position.0)).collect();
        let land = Polygon::new(local(footprint), input.holes.iter().map(|hole| local(hole)).collect());
        Ok(Self::in_frame(input, frame, land))
    }

    /// `land` is in the frame's coordinates.
    fn in_frame(input: &BuildingInput, frame: Frame, land: Polygon) -> Self {
        let read = |pairs: &[[Position; 2]]| -> Vec<Segment> {
            pairs.iter().map(|[a, b]| Segment::new(frame.to_local(a.0), frame.to_local(b.0))).collect()
        };
        let mut land = each_ring(&land, |each| tidied(each, STRAIGHT));
        land.holes.retain(|hole| ring::signed_area(hole).abs() > STRAIGHT * ring::perimeter(hole));
        let mut site = Self { frame, land, front: read(&input.front), party: read(input.party_walls()), teeth: 0.0 };
        site.cut_back_teeth();
        if site.front.is_empty() {
            let is_front = |edge: &Segment| faces_south_or_east(frame.x_axis.rotate(-edge.inward()));
            site.front = ring::edges(&site.land.outer).filter(is_front).collect();
        }
        site
    }

    /// Where every wall is the side of a narrow tooth, no door can open, so the walls run behind the teeth.
    fn cut_back_teeth(&mut self) {
        if !is_all_teeth(&self.land) {
            return;
        }
        let smoothed = TOOTH_DEPTHS.iter().find_map(|&depth| {
            let land = Polygon { outer: shave(self.land.outer.clone(), depth), holes: self.land.holes.clone() };
            let rings: Vec<&[Point]> = land.rings().map(Vec::as_slice).collect();
            let is_sound = ring::first_crossing(&rings).is_none()
                && land.holes.iter().all(|hole| ring::contains(&land.outer, hole[0]));
            (is_sound && land.area() > self.land.area() / 2.0 && !is_all_teeth(&land)).then_some((land, depth))
        });
        let Some((land, depth)) = smoothed else { return };
        for walls in [&mut self.front, &mut self.party] {
            let is_behind = |edge: &Segment| walls.iter().any(|wall| edge.distance(wall.middle()) < depth);
            *walls = ring::edges(&land.outer).filter(is_behind).collect();
        }
        self.teeth = self.land.area() - land.area();
        self.land = land;
    }

    /// The same site in other coordinates.
    pub fn seen_from(self, frame: Frame) -> Self {
        if frame == self.frame {
            return self;
        }
        let moved = |point: Point| frame.to_local(self.frame.to_world(point));
        let [front, party] = [&self.front, &self.party].map(|walls| walls.iter().map(|it| it.map(moved)).collect());
        Self { frame, land: self.land.map(moved), front, party, teeth: self.teeth }
    }

    /// For a house that may stand some metres back from its front, and still faces the street.
    pub fn with_front_behind(mut self, metres: f64) -> Self {
        let behind = |front: &Segment| [metres, -metres].map(|step| front.map(|end| end + front.inward() * step));
        self.front.extend(self.front.iter().flat_map(behind).collect::<Vec<_>>());
        self
    }

    pub fn facing(&self, edge: Segment) -> Facing {
        self.facing_within(edge, NEAR)
    }

    pub fn facing_within(&self, edge: Segment, distance: f64) -> Facing {
        let beside = |other: &Segment| {
            other.distance(edge.middle()) <= distance && other.direction().dot(edge.direction()).abs() > 0.7
        };
        match (self.party.iter().any(beside), self.front.iter().any(beside)) {
            (true, _) => Facing::Party,
            (_, true) => Facing::Street,
            _ => Facing::Open,
        }
    }

    /// The points at which the facing of a wall may change.
    pub fn ends(&self) -> Vec<Point> {
        self.front.iter().chain(&self.party).flat_map(|each| [each.a, each.b]).collect()
    }

    /// The outline with a point wherever its facing changes, and the facing of each edge.
    pub fn faced(&self, outline: &Polygon) -> (Polygon, Vec<Facing>) {
        split_by_facing(outline, &self.ends(), |edge| self.facing(edge))
    }

    /// The outline of the walls: all the land but for jags, and parts beyond a neck too thin to walk through.
    /// The walls are made thinner where that wins a part worth having.
    pub fn buildable(&self, wall: &mut f64, warnings: &mut Vec<Warning>) -> Polygon {
        let (mut outline, mut lost) = self.trimmed(*wall + NECK / 2.0);
        let worth_having = WORTH_HAVING * self.land.area();
        if lost > worth_having {
            let (wider, still_lost) = self.trimmed(THINNEST_WALL + TIGHTEST_NECK / 2.0);
            if lost - still_lost > worth_having {
                (outline, lost, *wall) = (wider, still_lost, THINNEST_WALL);
            }
        }
        if self.teeth > 0.0 {
            let message = format!("{:.1} m² lie in teeth too close for a door, and are left unbuilt", self.teeth);
            warnings.push(Warning::new("footprintTrimmed", message));
        }
        if lost > 0.0 {
            let message = format!("{lost:.1} m² lie beyond a neck too thin for a passage, and are left unbuilt");
            warnings.push(Warning::new("footprintTrimmed", message));
        }
        outline
    }

    /// The land without what lies past a neck under twice the `margin`, and the area of that.
    fn trimmed(&self, margin: f64) -> (Polygon, f64) {
        let mut spare = self.land.area() * 0.03;
        let all: Vec<Point> = self.land.rings().flatten().copied().collect();
        let outline = each_ring(&self.land, |each| without_jags(each, &all, &mut spare));
        let cores = inset::uniform(&outline, margin);
        let whole = cores.len() <= 1;
        let Some(core) = boolean::largest(cores).filter(|_| !whole) else { return (outline, 0.0) };
        let (low, high) = outline.bounds();
        let around = boolean::difference([&Polygon::rectangle(low - 10.0, high + 10.0)], [&core]);
        let beyond: Vec<Polygon> = around.iter().flat_map(|part| inset::uniform(part, margin + STRAIGHT)).collect();
        let kept = boolean::largest(boolean::difference([&outline], &beyond)).unwrap_or_else(|| outline.clone());
        (each_ring(&kept, |each| tidied(each, STRAIGHT / 2.0)), outline.area() - kept.area())
    }
}

/// Whether the footprint has walls long enough for a door, and another of its walls stands close before or behind each.
fn is_all_teeth(land: &Polygon) -> bool {
    let is_tight = |wall: Segment| land.depth(wall.middle() + wall.inward() * STANDING_ROOM) < STANDING_ROOM - TOUCH;
    let mut walls = ring::edges(&land.outer).filter(|wall| wall.length() >= DOOR_WALL).peekable();
    walls.peek().is_some() && walls.all(|wall| is_tight(wall) || outlook(wall, land) < OUTLOOK)
}

/// Metres from the middle of a wall to the next wall of the same outline that stands before it.
pub fn outlook(wall: Segment, outline: &Polygon) -> f64 {
    // From just inside the wall, since the next may stand only a hair away.
    reach(outline.edges().map(Segment::reversed), wall.middle() + wall.inward() * TOUCH, -wall.inward())
}

/// Whether a wall is a front by default, given its outward normal in the caller's coordinates.
pub fn faces_south_or_east(outward: Point) -> bool {
    // Just under the cosine of 45°, so that a diagonal corner between the two counts.
    outward.x.max(-outward.y) > 0.705
}

/// Splits edges at those of the points that lie beside them, where the facing differs on either side.
pub fn split_by_facing(
    outline: &Polygon,
    points: &[Point],
    facing: impl Fn(Segment) -> Facing,
) -> (Polygon, Vec<Facing>) {
    let mut facings = Vec::new();
    let outline = each_ring(outline, |each| {
        let mut split = Ring::new();
        for edge in ring::edges(each) {
            let beside = points.iter().filter(|&&point| edge.distance(point) <= NEAR);
            let mut stops: Vec<f64> = beside.map(|&point| edge.direction().dot(point - edge.a)).collect();
            stops.retain(|&at| at > SHORTEST_PIECE && at < edge.length() - SHORTEST_PIECE);
            stops.sort_by(f64::total_cmp);
            stops.dedup_by(|later, earlier| *later - *earlier < SHORTEST_PIECE);
            let mut from = 0.0;
            for to in stops.into_iter().chain([edge.length()]) {
                let piece = edge.part(from, to);
                if from == 0.0 || facings.last() != Some(&facing(piece)) {
                    split.push(piece.a);
                    facings.push(facing(piece));
                }
                from = to;
            }
        }
        split
    });
    (outline, facings)
}

/// Without the spikes that are too thin to be wall, or the corners that stand under `straight` metres out of line.
fn tidied(outline: &Ring, straight: f64) -> Ring {
    // A repeated point would hide the tip of a hair.
    let mut points = outline.clone();
    points.dedup();
    ring::without_straight_points(&ring::without_hairs(points, 2.0 * STRAIGHT), straight)
}

fn each_ring(polygon: &Polygon, mut change: impl FnMut(&Ring) -> Ring) -> Polygon {
    Polygon { outer: change(&polygon.outer), holes: polygon.holes.iter().map(change).collect() }
}

/// Cuts off the small outer corners beside short edges, least first, while there is area to `spare`.
fn without_jags(given: &[Point], all: &[Point], spare: &mut f64) -> Ring {
    let mut points = given.to_vec();
    while points.len() > 4 {
        let count = points.len();
        let loss = |i: usize| {
            let corner = [points[(i + count - 1) % count], points[i], points[(i + 1) % count]];
            let (area, shorter) =
                (ring::signed_area(&corner), corner[1].distance(corner[0]).min(corner[1].distance(corner[2])));
            let small = Segment::new(corner[0], corner[2]).distance(corner[1]) < NEAR - 0.05;
            let empty = || !all.iter().any(|&p| !corner.contains(&p) && ring::contains(&corner, p));
            ((0.0..0.6).contains(&area) && shorter < SHORT_EDGE && small && empty()).then_some((i, area))
        };
        match (0..count).filter_map(loss).min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, area)) if area <= *spare => {
                *spare -= area;
                points.remove(index);
            }
            _ => break,
        }
    }
    points
}
