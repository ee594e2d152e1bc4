//! Tells which theme a building belongs to: by its date and its materials, or else by those of its neighbours and by
//! how closely they stand.

use std::collections::BTreeMap;

use frontage_generators::{document::Geo, geometry::Point, random::Key};

use super::{
    footprints::MappedFootprint,
    size::{STOREY, Size},
    style::{Covering, Walls, tagged_covering, tagged_walls},
};
use crate::tags::{Source, Tags};

/// Metres across a cell. A building's neighbours are those in its own cell and the eight round it.
const CELL: f64 = 60.0;
/// The last year of an old building, and the first of a modern one.
const OLD_UNTIL: f64 = 1919.0;
const MODERN_FROM: f64 = 1946.0;
/// Storeys from which a building is modern, whatever its neighbours.
const HIGH_RISE: f64 = 9.0;
/// So many neighbours must say a thing for it to hold for the rest, and so many buildings for it to hold for a whole map.
const WITNESSES: f64 = 3.0;
const WITNESSES_IN_MAP: f64 = 30.0;
/// In a town that grew wall to wall, over these shares of the houses touch another and of the land is built on.
const ATTACHED: f64 = 0.5;
const COVERED: f64 = 0.22;
/// Over this share of the land, an old quarter is paved between its houses, and they have about so many storeys.
const PACKED: f64 = 0.34;
const PACKED_STOREYS: f64 = 3.9;
/// The storeys by which a house may differ from its neighbours, so that their eaves are not one line.
const UNEVEN: f64 = 0.7;
/// Square metres: the largest outbuilding, which counts for nothing, and the largest house of a suburb.
const OUTBUILDING: f64 = 30.0;
const LARGEST_HOUSE: f64 = 400.0;
/// Square metres. Where footprints are larger than this on average, the old plots have been built over.
const REBUILT: f64 = 550.0;

const ALWAYS_OLD: &str = "church cathedral chapel castle monastery palace manor";
const ALWAYS_MODERN: &str = "office supermarket parking hangar stadium sports_hall hospital";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Region {
    /// The map does not say where it is.
    Unknown,
    Scotland,
    /// Round the North Sea and the Baltic, where walls are of brick.
    North,
    Middle,
    /// Round the Mediterranean.
    South,
    /// Wherever towns have no medieval European core.
    NewWorld,
}

#[derive(Clone, Copy)]
pub struct Character {
    pub theme: &'static str,
    pub region: Region,
    pub is_attached: bool,
    /// What most of its neighbours are made of, and how many storeys they have, where enough of them say.
    pub walls: Option<Walls>,
    pub storeys: Option<f64>,
    /// The same for the covering of their roofs.
    pub covering: Option<Covering>,
    /// It stands in an old quarter so close that there is no grass between the houses.
    pub is_packed: bool,
}

impl Character {
    pub fn is_old(&self) -> bool {
        matches!(self.theme, "oldTown" | "mediterranean")
    }
}

/// What one building says of itself.
struct Witness {
    at: Point,
    area: f64,
    is_attached: bool,
    is_modern: Option<bool>,
    is_invented: bool,
    storeys: Option<f64>,
}

/// Sums over some buildings.
#[derive(Clone, Default)]
struct Sums {
    cells: f64,
    count: f64,
    attached: f64,
    area: f64,
    /// Of those that are old, and of those that are modern.
    ages: [f64; 2],
    measured: f64,
    storeys: f64,
    walls: BTreeMap<Walls, f64>,
    coverings: BTreeMap<Covering, f64>,
}

pub struct Survey {
    witnesses: Vec<Witness>,
    cells: BTreeMap<[i32; 2], Sums>,
    /// What the whole map is made of, if it is mostly of one thing.
    walls: Option<Walls>,
    covering: Option<Covering>,
    region: Region,
}

impl Survey {
    pub fn of(footprints: &[MappedFootprint], is_attached: impl Fn(usize) -> bool, geo: &Geo) -> Self {
        let mut cells: BTreeMap<[i32; 2], Sums> = BTreeMap::new();
        let mut witnesses = Vec::new();
        for (index, MappedFootprint { shape, polygon, .. }) in footprints.iter().enumerate() {
            let size = Size::of(&shape.tags);
            let storeys = size.levels.or(size.height.map(|height| ((height - 1.0) / STOREY).round().max(1.0)));
            let walls = tagged_walls(&shape.tags);
            let witness = Witness {
                at: polygon.centroid(),
                area: polygon.area(),
                is_attached: is_attached(index),
                is_modern: is_modern(&shape.tags, walls, storeys),
                is_invented: shape.tags.source == Source::Fantasy,
                storeys,
            };
            if witness.area > OUTBUILDING {
                cells.entry(cell_of(witness.at)).or_default().add_building(
                    &witness,
                    walls,
                    tagged_covering(&shape.tags),
                );
            }
            witnesses.push(witness);
        }
        let mut whole = Sums::default();
        cells.values().for_each(|cell| whole.add(cell));
        Self {
            witnesses,
            cells,
            walls: usual(&whole.walls, WITNESSES_IN_MAP),
            covering: usual(&whole.coverings, WITNESSES_IN_MAP),
            region: region_of(geo),
        }
    }

    pub fn character_of(&self, index: usize) -> Character {
        let own = &self.witnesses[index];
        let [x, y] = cell_of(own.at);
        let mut near = Sums::default();
        let round = (-1..=1).flat_map(|east| (-1..=1).map(move |north| [x + east, y + north]));
        round.filter_map(|cell| self.cells.get(&cell)).for_each(|cell| near.add(cell));
        let storeys = (near.measured >= WITNESSES).then(|| near.storeys / near.measured);
        let coverage = near.area / (near.cells.max(1.0) * CELL * CELL);
        let is_dense = near.attached > ATTACHED * near.count && coverage > COVERED;

        let [old, modern] = near.ages;
        let is_old = match own.is_modern {
            _ if own.is_invented => true,
            Some(is_modern) => !is_modern,
            None if self.region == Region::NewWorld => false,
            None if old + modern >= WITNESSES && (old > 2.0 * modern || modern > 2.0 * old + WITNESSES) => old > modern,
            None => is_dense && near.area < REBUILT * near.count,
        };
        let is_low = own.storeys.or(storeys).is_none_or(|storeys| storeys < 3.5);
        let is_small = own.area < LARGEST_HOUSE && is_low;
        let theme = match () {
            _ if self.region == Region::South && is_small && own.is_modern != Some(true) => "mediterranean",
            _ if is_old => "oldTown",
            _ if is_small && !is_dense && near.area < REBUILT * near.count.max(1.0) => "suburb",
            _ => "modern",
        };
        let is_packed = is_old && if own.is_invented { coverage > COVERED } else { is_dense && coverage > PACKED };
        // The generator's houses are of every size, and none is a tenement of five storeys.
        let usual_storeys = if own.is_invented { Some(2.3) } else { storeys.or(is_packed.then_some(PACKED_STOREYS)) };
        let storeys = usual_storeys.map(|it| it + Key(index as u64).stream().between(-UNEVEN, UNEVEN));
        let walls = usual(&near.walls, WITNESSES).or(self.walls).filter(|_| is_old);
        let covering = usual(&near.coverings, WITNESSES).or(self.covering);
        Character { theme, region: self.region, is_attached: own.is_attached, walls, storeys, covering, is_packed }
    }
}

impl Sums {
    fn add_building(&mut self, witness: &Witness, walls: Option<Walls>, covering: Option<Covering>) {
        self.cells = 1.0;
        self.count += 1.0;
        self.attached += f64::from(witness.is_attached);
        self.area += witness.area;
        witness.is_modern.into_iter().for_each(|is_modern| self.ages[usize::from(is_modern)] += 1.0);
        if let Some(storeys) = witness.storeys.filter(|&storeys| storeys < HIGH_RISE) {
            self.measured += 1.0;
            self.storeys += storeys;
        }
        covering.into_iter().for_each(|covering| *self.coverings.entry(covering).or_default() += 1.0);
        walls.into_iter().for_each(|walls| *self.walls.entry(walls).or_default() += 1.0);
    }

    fn add(&mut self, other: &Self) {
        self.cells += other.cells;
        self.count += other.count;
        self.attached += other.attached;
        self.area += other.area;
        self.ages = [self.ages[0] + other.ages[0], self.ages[1] + other.ages[1]];
        self.measured += other.measured;
        self.storeys += other.storeys;
        other.coverings.iter().for_each(|(&covering, count)| *self.coverings.entry(covering).or_default() += count);
        other.walls.iter().for_each(|(&walls, count)| *self.walls.entry(walls).or_default() += count);
    }
}

/// What over two thirds of those that say have, if they are at least so many.
fn usual<T: Copy>(counts: &BTreeMap<T, f64>, witnesses: f64) -> Option<T> {
    let all: f64 = counts.values().sum();
    counts.iter().find(|(_, count)| **count >= witnesses && 3.0 * **count > 2.0 * all).map(|(&usual, _)| usual)
}

fn cell_of(at: Point) -> [i32; 2] {
    (at / CELL).floor().as_ivec2().to_array()
}

/// None if nothing tells its age.
fn is_modern(tags: &Tags, walls: Option<Walls>, storeys: Option<f64>) -> Option<bool> {
    let keys =
        "start_date year_built construction_year cnstrct_yr building_year bouwjaar oorspronkelijkbouwjaar baujahr";
    match (tags.get(keys).and_then(year_in), walls) {
        (Some(..=OLD_UNTIL), _) => Some(false),
        (Some(MODERN_FROM..), _) => Some(true),
        _ if tags.has("building", ALWAYS_OLD) || tags.is_on("historic heritage listed_status") => Some(false),
        (_, Some(Walls::Stone | Walls::Framing)) => Some(false),
        (_, Some(Walls::Concrete | Walls::Glass | Walls::Metal)) => Some(true),
        _ if storeys.is_some_and(|storeys| storeys >= HIGH_RISE) && !tags.has("building man_made", "tower") => {
            Some(true)
        }
        _ if tags.has("building", ALWAYS_MODERN) => Some(true),
        _ => None,
    }
}

/// The first year that a date names, as in `1887-03`, `~1650`, `before 1900` or `C18`.
fn year_in(date: &str) -> Option<f64> {
    let digits = date.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty())?;
    let number: f64 = digits.parse().ok()?;
    match digits.len() {
        1 | 2 if date.contains('C') => Some(100.0 * number - 50.0),
        3 | 4 => Some(number),
        _ => None,
    }
}

fn region_of(geo: &Geo) -> Region {
    let Some(place) = geo.location() else { return Region::Unknown };
    match (place.lon, place.lat) {
        (-8.0..-0.5, 55.3..61.0) => Region::Scotland,
        (-11.0..40.0, 50.5..72.0) => Region::North,
        // The Atlantic coast of Spain is green and grey.
        (-10.0..0.0, 42.0..50.5) | (-10.0..45.0, 43.9..50.5) => Region::Middle,
        (-10.0..45.0, 28.0..43.9) => Region::South,
        _ => Region::NewWorld,
    }
}

/// The square metres that are built in each theme.
#[derive(Default)]
pub struct Shares(BTreeMap<&'static str, f64>);

impl Shares {
    /// One vast works should not outweigh the streets of houses round it.
    pub fn add(&mut self, character: &Character, area: f64) {
        *self.0.entry(character.theme).or_default() += area.min(LARGEST_HOUSE);
    }

    pub fn greatest(&self) -> Option<&'static str> {
        self.0.iter().max_by(|a, b| a.1.total_cmp(b.1)).map(|(&theme, _)| theme)
    }
}
