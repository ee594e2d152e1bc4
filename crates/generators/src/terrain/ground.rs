//! The finished ground: the land, cut and filled to meet its streets, and sampled on the lattice.

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::BTreeMap,
    fmt,
    rc::Rc,
};

use glam::IVec2;
use rstar::RTree;

use super::{Corner, GradedStreet, Landform, Terrain, Waters, ease};
use crate::{
    Error, Result,
    geometry::{Aabb, Point, Point3, Segment, bounds, boxes, snap_value},
};

/// Metres from one node of the lattice to the next. A finer one would show landings more sharply, and its triangles
/// would outnumber those of the houses.
pub const CELL: f64 = 4.0;
/// Metres from a roadway, or from bare land, up to the lots beside it.
pub const LOT_ABOVE_STREET: f64 = 0.15;
/// Metres past a street's edge that stay level with it, so that the cells which it runs through are level across.
const SHOULDER: f64 = 3.0;
/// Metres past the shoulder in which a cutting or an embankment returns to the land.
const BANK: f64 = 13.0;
/// How much more a metre past the end of a stretch weakens it than a metre to its side. A side street so has little
/// say in the street that it meets.
const PAST_END: f64 = 2.0;
/// Metres of street in all, which is twice what a town may have.
const LONGEST: f64 = 3_000_000.0;
/// Metres of water at the foot of a quay, and the metres of fill at the water's edge from which it is that deep.
const AT_QUAY: f64 = 1.7;
const FULL_QUAY: f64 = 1.2;
/// How many times more firmly a street holds the ground at a node in the water.
const OVER_WATER: f64 = 1.7;
/// Cells along one side of a tile, whose nodes are worked out together, and the tiles that are remembered: 16 MB.
const TILE: i32 = 16;
const MOST_TILES: usize = 5000;
/// A tile also has the nodes round it, from which the slopes of its own are taken.
const NODES: i32 = TILE + 3;

thread_local! {
    /// The chunks of one document ask for the same ground, one after another.
    static LATEST: RefCell<Ground> = RefCell::default();
    static COUNT: Cell<u64> = const { Cell::new(0) };
}

/// The default is the ground of a document without terrain.
#[derive(Clone, Default)]
pub struct Ground(pub(super) Option<Rc<Field>>);

pub(super) struct Field {
    id: u64,
    /// With its streets.
    pub terrain: Terrain,
    pub land: Landform,
    /// Whether it is the ground under water, and else that ground once it has been asked for.
    is_bed: bool,
    bed: OnceCell<Ground>,
    stretches: Vec<Stretch>,
    reaches: RTree<boxes::Indexed>,
    tiles: RefCell<BTreeMap<(i32, i32), Rc<Tile>>>,
    last_tile: RefCell<Option<(IVec2, Rc<Tile>)>>,
}

type Tile = [f64; (NODES * NODES) as usize];

/// One segment of a graded street.
pub(super) struct Stretch {
    /// The indices of its street, and of its first point there.
    pub source: (usize, usize),
    start: Point3,
    direction: Point,
    length: f64,
    gradient: f64,
    /// Metres from its middle line that are level with it.
    level_within: f64,
}

impl Ground {
    /// The ground of one generator. `grade` gives its streets, and is not asked if the terrain is finished.
    pub fn of(terrain: Option<&Terrain>, grade: impl FnOnce(&Landform) -> Vec<GradedStreet>) -> Result<Self> {
        let Some(terrain) = terrain else { return Ok(Self::default()) };
        let land = Landform::read(terrain).map_err(|error| error.within("terrain"))?;
        let streets = terrain.streets.clone().unwrap_or_else(|| grade(&land));
        let terrain = Terrain { streets: Some(streets), ..terrain.clone() };
        LATEST.with_borrow_mut(|latest| {
            if latest.0.as_ref().is_none_or(|known| known.terrain != terrain) {
                *latest = Self(Some(Field::new(terrain, land)?.into()));
            }
            Ok(latest.clone())
        })
    }

    pub fn is_flat(&self) -> bool {
        self.0.is_none()
    }

    /// Two grounds with the same number are the same ground.
    pub fn id(&self) -> u64 {
        self.0.as_ref().map_or(0, |field| field.id)
    }

    pub fn terrain(&self) -> Option<&Terrain> {
        self.0.as_ref().map(|field| &field.terrain)
    }

    pub fn landform(&self) -> Option<&Landform> {
        self.0.as_ref().map(|field| &field.land)
    }

    pub fn waters(&self) -> &Waters {
        self.0.as_ref().map_or(Waters::NONE, |field| field.land.waters())
    }

    /// The ground under water. Where no street is near, it carries on from the land without a step. Elsewhere the land
    /// runs level to the water's edge, and a quay stands between the two.
    pub fn bed(&self) -> Self {
        let Some(field) = self.0.as_ref().filter(|_| !self.waters().is_empty()) else { return self.clone() };
        let bed = || {
            let own = Field::new(field.terrain.clone(), field.land.clone()).expect("it was made once already");
            Self(Some(Field { is_bed: true, ..own }.into()))
        };
        field.bed.get_or_init(bed).clone()
    }

    /// The height of the land, or of the bed where there is water.
    pub fn solid_height(&self, at: Point) -> f64 {
        if self.waters().is_wet(at) { self.bed().height(at) } else { self.height(at) }
    }

    /// The height of the roadway or the bare land. Near a quay it carries on over the water.
    pub fn height(&self, at: Point) -> f64 {
        let Some(field) = &self.0 else { return 0.0 };
        let corner = (at / CELL).floor();
        let Point { x, y } = at / CELL - corner;
        let [south_west, south_east, north_east, north_west] = field.heights(corner.as_ivec2());
        if x >= y {
            south_west + (south_east - south_west) * x + (north_east - south_east) * y
        } else {
            south_west + (north_east - north_west) * x + (north_west - south_west) * y
        }
    }

    /// The height of the lots, which without terrain lie at 0. All that stands outdoors is raised by it.
    pub fn lift(&self, at: Point) -> f64 {
        if self.is_flat() { 0.0 } else { self.height(at) + LOT_ABOVE_STREET }
    }

    /// The least and the greatest lift along a line.
    pub fn lifts_along(&self, line: Segment) -> [f64; 2] {
        let lifts = self.bends(line).into_iter().map(|share| self.lift(line.at(share)));
        lifts.fold([f64::INFINITY, f64::NEG_INFINITY], |[low, high], lift| [low.min(lift), high.max(lift)])
    }

    /// The solid height at one node, for a mesh that skips most of them.
    pub fn lone_node(&self, node: IVec2) -> f64 {
        let at = node.as_dvec2() * CELL;
        let own = if self.waters().is_wet(at) { &self.bed() } else { self };
        own.0.as_ref().map_or(0.0, |field| field.finished(at, &field.stretches_near((at, at))))
    }
}

impl fmt::Debug for Ground {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Ground({})", self.id())
    }
}

impl Field {
    fn new(terrain: Terrain, land: Landform) -> Result<Self> {
        let mut stretches = Vec::new();
        for (index, street) in terrain.streets.iter().flatten().enumerate() {
            let pairs = street.path.windows(2).enumerate();
            stretches.extend(pairs.filter_map(|(step, ends)| {
                let (start, way) = (ends[0].0, ends[1].0 - ends[0].0);
                let (direction, length) = (way.truncate().try_normalize()?, way.truncate().length());
                let level_within = street.width / 2.0 + SHOULDER;
                Some(Stretch {
                    source: (index, step),
                    start,
                    direction,
                    length,
                    gradient: way.z / length,
                    level_within,
                })
            }));
        }
        if stretches.iter().map(|stretch| stretch.length).sum::<f64>() > LONGEST {
            let reason = format!("has over {} km of streets to grade", LONGEST / 1000.0);
            return Err(Error::too_large("terrain", reason));
        }
        let reaches = boxes::index(stretches.iter().map(Stretch::reach).enumerate());
        let id = COUNT.replace(COUNT.get() + 1) + 1;
        let (is_bed, bed, tiles, last_tile) = Default::default();
        Ok(Self { id, terrain, land, is_bed, bed, stretches, reaches, tiles, last_tile })
    }

    /// In their order, so that a sum over them is the same in any part of the terrain.
    pub fn stretches_near(&self, area: Aabb) -> Vec<&Stretch> {
        let mut near: Vec<usize> = boxes::meeting(&self.reaches, area).collect();
        near.sort_unstable();
        near.into_iter().map(|index| &self.stretches[index]).collect()
    }

    /// The corners of a cell, anticlockwise from the south-west.
    pub fn corners(&self, cell: IVec2) -> [Corner; 4] {
        let (tile, first) = self.tile_of(cell);
        [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(|step| {
            let index = first + (step.y * NODES + step.x) as usize;
            let rise = |apart: usize| tile[index + apart] - tile[index - apart];
            let gradient = Point::new(rise(1), rise(NODES as usize)) / (2.0 * CELL);
            Corner { at: ((cell + step).as_dvec2() * CELL).extend(tile[index]), gradient }
        })
    }

    fn heights(&self, cell: IVec2) -> [f64; 4] {
        let (tile, first) = self.tile_of(cell);
        [0, 1, NODES as usize + 1, NODES as usize].map(|step| tile[first + step])
    }

    /// Also gives the index there of the cell's south-west node.
    fn tile_of(&self, cell: IVec2) -> (Rc<Tile>, usize) {
        let place = cell.div_euclid(IVec2::splat(TILE));
        let within = cell - place * TILE + 1;
        let mut last = self.last_tile.borrow_mut();
        let (_, tile) = match &mut *last {
            Some(known) if known.0 == place => known,
            other => {
                let mut tiles = self.tiles.borrow_mut();
                if tiles.len() > MOST_TILES {
                    tiles.clear();
                }
                other.insert((place, tiles.entry(place.into()).or_insert_with(|| self.work_out(place)).clone()))
            }
        };
        (tile.clone(), (within.y * NODES + within.x) as usize)
    }

    fn work_out(&self, place: IVec2) -> Rc<Tile> {
        let first = (place * TILE - 1).as_dvec2() * CELL;
        let span = f64::from(NODES - 1) * CELL;
        let near = self.stretches_near((first, first + span));
        let mut tile = [0.0; _];
        for (row, heights) in tile.chunks_mut(NODES as usize).enumerate() {
            let start = first + Point::Y * (row as f64 * CELL);
            let mut in_row = near.clone();
            in_row.retain(|stretch| boxes::meet(stretch.reach(), (start, start + Point::X * span)));
            for (column, height) in heights.iter_mut().enumerate() {
                *height = self.finished(start + Point::X * (column as f64 * CELL), &in_row);
            }
        }
        tile.into()
    }

    /// The streets' heights are averaged, the nearest by far the most, and the land gives way to that as it nears one.
    fn finished(&self, at: Point, stretches: &[&Stretch]) -> f64 {
        let (mut sum, mut weights, mut hold) = (0.0, 0.0, 0.0);
        for stretch in stretches {
            let offset = at - stretch.start.truncate();
            let along = stretch.direction.dot(offset);
            let aside = stretch.direction.perp_dot(offset);
            let past = along - along.clamp(0.0, stretch.length);
            let reach = stretch.level_within + BANK;
            if aside * aside + past * past >= reach * reach {
                continue;
            }
            let nearness = ease((reach - (aside * aside + past * past).sqrt()) / BANK);
            let remoteness = aside * aside + PAST_END * PAST_END * past * past + CELL;
            let weight = nearness / (remoteness * remoteness * remoteness);
            // Its gradient carries on a little past its ends, or an even climb would pause at every joint.
            let run = along.clamp(-CELL, stretch.length + CELL);
            sum += weight * (stretch.start.z + stretch.gradient * run);
            weights += weight;
            hold = nearness.max(hold);
        }
        // A quay's level holds to the first nodes over the water, or the cells at its edge would dip.
        if hold > 0.0 && hold < 1.0 && self.land.waters().is_wet(at) {
            hold = (OVER_WATER * hold).min(1.0);
        }
        let of_streets = if weights > 0.0 { hold * sum / weights } else { 0.0 };
        let ground = of_streets + if hold < 1.0 { (1.0 - hold) * self.land.height(at) } else { 0.0 };
        snap_value(if self.is_bed { self.under_water(at, ground) } else { ground })
    }

    /// The higher that streets have raised the ground at the water's edge, the deeper the water at its foot.
    fn under_water(&self, at: Point, ground: f64) -> f64 {
        let bed = self.land.bed(at);
        let Some(shore) = self.land.waters().shore_at(at) else { return bed };
        let quay = ease((ground - self.land.height(at)) / FULL_QUAY);
        bed.min(bed + (shore.level - AT_QUAY - bed) * quay).min(ground)
    }
}

impl Stretch {
    fn reach(&self) -> Aabb {
        let start = self.start.truncate();
        boxes::grown(bounds([start, start + self.direction * self.length]), self.level_within + BANK)
    }
}
