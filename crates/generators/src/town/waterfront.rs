//! The water in a town, and the land along it that streets and blocks keep to. It is fixed before any street grows.
//!
//! ```text
//!   ~ water ~ │ quay │    street    │ block
//!             0     2.5     5.5    8.5 m
//!                          banks   shores end at 7
//! ```

use super::territory::Territory;
use crate::{
    geometry::{Frame, Path, Point, Polygon, Segment, boolean, boxes, ring, runs::Area},
    terrain::{Shore, WaterKind},
};

/// Metres from the water that no block or field comes within, and to the middle of a street along it.
pub const SHORE: f64 = 7.0;
const BANK: f64 = 5.5;
/// Metres by which a street along the water may cut the bends of the shore.
const STRAY: f64 = 0.6;
/// Metres past the boundary to which water is known, since a pier or a bridge may reach there.
const MARGIN: f64 = 150.0;
/// Half of the length of a mill, and of its yard along the river, and the metres from the water to the back of each.
const MILL: Point = Point::new(6.0, 8.6);
const MILL_YARD: Point = Point::new(8.0, 10.5);
/// Metres along the bank in which the street swings round that yard, and from the yard to the street's middle.
const SWING: f64 = 16.0;
const ROUND_YARD: f64 = 3.0;
/// Metres across the narrowest and the widest river that drives a mill, and by which its bank may bend there.
const MILL_STREAM: [f64; 2] = [5.0, 60.0];
const STRAIGHT: f64 = 0.5;
/// How far out a mill is wanted, from 0 at the centre to 1 at the edge, and the least metres from it to that edge.
const MILL_REACH: f64 = 0.6;
const FROM_EDGE: f64 = 30.0;

/// Empty in a town without water.
#[derive(Default)]
pub struct Waterfront {
    pub water: Area,
    /// The water with the land that is left unbuilt along it.
    pub shores: Vec<Polygon>,
    /// The water with the land up to the middle of the streets along it.
    pub banks: Area,
    pub mill: Option<MillSite>,
}

/// Its frame's origin lies on the shore, and its y axis points inland.
#[derive(Clone, Copy)]
pub struct MillSite(Frame);

impl Waterfront {
    pub fn read(territory: &Territory, built_up: &Polygon, has_mill: bool) -> Self {
        let Some(waters) = territory.waters() else { return Self::default() };
        let (frame, extent) = (territory.frame, territory.boundary.bounds());
        let area = boxes::grown(extent, MARGIN);
        let shores = waters.with_margin(frame, boxes::grown(extent, 2.0 * SHORE), SHORE);
        if boolean::intersection(&shores, [&territory.boundary]).is_empty() {
            return Self::default();
        }
        let water = Area::new(waters.within_frame(frame, area));
        let mill = has_mill.then(|| MillSite::choose(territory, built_up, &water)).flatten();
        let plain = |ring: &Vec<Point>| ring::without_straight_points(ring, STRAY);
        let plainer = |shape: &Polygon| {
            let holes = shape.holes.iter().map(plain).filter(|hole| hole.len() > 2).collect();
            Some(Polygon { outer: plain(&shape.outer), holes }).filter(|shape| shape.outer.len() > 2)
        };
        let banks = waters.with_margin(frame, area, BANK);
        let banks: Vec<Polygon> = banks.iter().filter_map(plainer).chain(mill.map(MillSite::grounds)).collect();
        Self { water, shores, banks: Area::new(boolean::union(&banks)), mill }
    }

    pub fn is_empty(&self) -> bool {
        self.water.is_empty()
    }
}

impl MillSite {
    /// A straight piece of a river's bank, some way out from the centre.
    fn choose(territory: &Territory, built_up: &Polygon, water: &Area) -> Option<Self> {
        let waters = territory.waters()?;
        let shore = |at: Point| waters.shore_at(territory.frame.to_world(at));
        let drives_mill = |shore: Shore| {
            shore.body.kind() == WaterKind::River && (MILL_STREAM[0]..MILL_STREAM[1]).contains(&shore.width)
        };
        let on_ring = |ring: &Vec<Point>| {
            let path = Path::round(ring);
            let site = move |step: u32| {
                let along = f64::from(step) * MILL_YARD.x;
                let chord = path.chord(along - MILL_YARD.x, along + MILL_YARD.x);
                let is_straight =
                    built_up.depth(chord.middle()) > FROM_EDGE && chord.distance(path.at(along)) < STRAIGHT;
                is_straight.then(|| Self(Frame { origin: chord.middle(), x_axis: -chord.direction() }))
            };
            (0..(ring::perimeter(ring) / MILL_YARD.x) as u32).filter_map(site)
        };
        let is_sound = |site: &Self| {
            let is_dry = |at: &Point| shore(*at).is_none_or(|shore| shore.distance > MILL.y);
            let behind = &site.grounds().outer[3..5];
            shore(site.0.origin).is_some_and(drives_mill)
                && behind.iter().all(|at| is_dry(at) && built_up.depth(*at) > SWING)
        };
        let miss = |site: &Self| {
            let luck = territory.key.with("mill").at(site.0.origin).stream().between(0.0, 0.15);
            (super::territory::outwardness(built_up, territory.center, site.0.origin) - MILL_REACH).abs() + luck
        };
        let sites = water.shapes.iter().flat_map(Polygon::rings).flat_map(on_ring).filter(is_sound);
        sites.map(|site| (miss(&site), site)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
    }

    /// All that the street swings round, up to its middle.
    pub fn grounds(self) -> Polygon {
        let (near, far) = (MILL_YARD.x + ROUND_YARD, MILL_YARD.x + ROUND_YARD + SWING);
        let back = MILL_YARD.y + ROUND_YARD;
        let corners = [
            [-far, -ROUND_YARD],
            [far, -ROUND_YARD],
            [far, BANK - 1.5],
            [near, back],
            [-near, back],
            [-far, BANK - 1.5],
        ];
        self.0.placed(&corners.map(Point::from).to_vec().into())
    }

    /// Its block, anticlockwise from the edge on the street.
    pub fn yard(self) -> [Point; 4] {
        self.rectangle(MILL_YARD, 0.0)
    }

    /// Anticlockwise from the front.
    pub fn footprint(self) -> [Point; 4] {
        self.rectangle(MILL, 0.1)
    }

    /// The shore before it.
    pub fn race(self) -> Segment {
        Segment::new(-MILL_YARD.with_y(0.0), MILL_YARD.with_y(0.0)).map(|end| self.0.to_world(end))
    }

    fn rectangle(self, Point { x, y }: Point, from_water: f64) -> [Point; 4] {
        [[x, y], [-x, y], [-x, from_water], [x, from_water]].map(|corner| self.0.to_world(corner.into()))
    }
}
