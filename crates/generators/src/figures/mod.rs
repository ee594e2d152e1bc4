//! What a planner asks of a scheme: floor-area ratio, coverage, height, dwellings, floor by use, and parking.
//!
//! The ratio, the coverage and the height need only shells, and are those that a zoning holds a building to. The rest
//! need rooms and furniture. Every figure is worked out for one parcel, and then added up.

mod parking;
mod rooms;
mod totals;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use totals::{DWELLING_SIZES, DwellingCount, Figures, ParkingSpaces, PlannedFigures};
use totals::{over, shared_limits};

use crate::{
    Result, Warning,
    block::Zoning,
    document::{Document, Selector},
    geometry::Polygon,
    options::Options,
    plan::{Detail, Planning, kinds::FloorUse},
    world::{Allowance, Fidelity, Layout, Parcel, Place, World},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct MeasureOptions {
    /// At `massing` and `facades` no rooms are planned, which is far quicker, and no figures have `planned`.
    pub detail: Detail,
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// Leaves out the buildings and their lots, so that a caller can measure those a few at a time.
    pub without_buildings: bool,
}
crate::declare_options!(MeasureOptions);

/// Each list is in the order of the document.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Measurement {
    pub total: Figures,
    /// Those that have lots, buildings or parking. A town counts as its blocks and its streets.
    pub entries: Vec<MeasuredEntry>,
    pub buildings: Vec<MeasuredBuilding>,
    pub dwellings: Vec<Dwelling>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MeasuredEntry {
    pub entry: String,
    #[tsify(type = "string | null")]
    pub name: Option<String>,
    #[tsify(type = "string | null")]
    pub district: Option<String>,
    pub figures: Figures,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MeasuredBuilding {
    pub entry: String,
    #[tsify(type = "string | null")]
    pub lot: Option<String>,
    #[tsify(type = "string | null")]
    pub name: Option<String>,
    /// Null for a model of the caller's, and so is `use`.
    #[tsify(type = "string | null")]
    pub kind: Option<String>,
    /// Its kind's.
    #[serde(rename = "use")]
    #[tsify(type = "FloorUse | null")]
    pub usage: Option<FloorUse>,
    /// With its own lot.
    pub figures: Figures,
}

/// A house or a flat.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Dwelling {
    pub entry: String,
    #[tsify(type = "string | null")]
    pub lot: Option<String>,
    /// The number that its rooms have.
    pub dwelling: u32,
    /// Its lowest, a cellar aside. The ground floor is 0.
    pub floor: i32,
    /// A studio has none.
    pub bedrooms: usize,
    /// Its indoor rooms, but for those of another use, such as a shop or a garage.
    pub rooms: usize,
    /// Square metres of those rooms, between their walls.
    pub area: f64,
}

/// The figures of a document: in all, by entry and by building, with a list of its dwellings.
pub fn measure(document: &Document, options: &MeasureOptions) -> Result<Measurement> {
    document.check()?;
    options.check_limits()?;
    let only = options.only.as_deref();
    let has_rooms = Fidelity::from(options.detail).planning >= Planning::Rooms;
    let fidelity = if has_rooms && !options.without_buildings { Fidelity::FURNISHED } else { Fidelity::FAR };
    let mut allowance = Allowance::SCENE;
    allowance.check(document.fewest_in_towns(only), fidelity)?;
    let expanded = document.expanded()?;
    let world =
        World::resolve(&expanded, expanded.selected(only)?, |entry, layout| allowance.admit(entry, layout, fidelity))?;
    let mut measurement = Measurement { warnings: world.warnings.clone(), ..Measurement::new(has_rooms) };
    let is_wanted = |parcel: &&Parcel| !(options.without_buildings && is_built_on(parcel));
    world.places.iter().for_each(|place| measurement.add_some(place, place.parcels.iter().filter(is_wanted)));
    Ok(measurement)
}

impl Measurement {
    /// Of nothing yet.
    #[doc(hidden)]
    pub fn new(has_rooms: bool) -> Self {
        let total = Figures { planned: has_rooms.then(PlannedFigures::default), ..Figures::default() };
        Self { total, entries: Vec::new(), buildings: Vec::new(), dwellings: Vec::new(), warnings: Vec::new() }
    }

    /// How far it has buildings planned.
    #[doc(hidden)]
    pub fn planning(&self) -> Planning {
        if self.total.planned.is_some() { Planning::Furniture } else { Planning::Shell }
    }

    #[doc(hidden)]
    pub fn add(&mut self, place: &Place) {
        self.add_some(place, place.parcels.iter());
    }

    fn add_some<'a>(&mut self, place: &Place, parcels: impl Iterator<Item = &'a Parcel>) {
        let mut figures = self.nothing();
        let zoning = zoning_of(place);
        for parcel in parcels {
            figures.add(&self.add_parcel(place, parcel, zoning));
        }
        if let Some(planned) = &mut figures.planned {
            let ParkingSpaces { lots, kerb, .. } = parking::round_parcels(place);
            planned.parking.lots += lots;
            planned.parking.kerb += kerb;
        }
        if figures != self.nothing() {
            self.total.add(&figures);
            let name = place.entry.name.map(str::to_owned);
            let district = place.district.map(str::to_owned);
            self.entries.push(MeasuredEntry { entry: place.entry.id.clone(), name, district, figures });
        }
    }

    fn nothing(&self) -> Figures {
        Figures { planned: self.total.planned.as_ref().map(|_| PlannedFigures::default()), ..Figures::default() }
    }

    /// Lists its building and its dwellings, and gives its figures.
    fn add_parcel(&mut self, place: &Place, parcel: &Parcel, zoning: Zoning) -> Figures {
        let mut figures = self.nothing();
        let mut built_area = 0.0;
        let mut covered_area = 0.0;
        let building = parcel.building.as_ref();
        let planned = building.map(|building| building.planned(self.planning(), &mut self.warnings));
        if let Some((building, planned)) = building.zip(planned.as_deref()) {
            built_area = building.shell.area_of(0);
            covered_area = building.shell.covered_area();
            figures.gross_floor_area = building.shell.floor_area();
            figures.storeys = building.shell.floors();
            figures.height = building.height(planned);
            if let Some(inside) = &mut figures.planned {
                let (measured, dwellings) = rooms::measure(building, planned);
                *inside = measured;
                self.dwellings.extend(dwellings);
            }
        } else if let Some(placed) = &parcel.model {
            built_area = Polygon::from(placed.corners).area();
            covered_area = built_area;
            figures.height = placed.model.height();
        }
        if let Some(inside) = &mut figures.planned {
            inside.parking.lots = parking::on_parcel(place, parcel, planned.as_deref());
        }
        if let Some(land) = &parcel.land {
            let remains = place.remains_of(&land.shape);
            let lot_area = remains.map_or(land.area, |pieces| pieces.iter().map(Polygon::area).sum());
            figures = Figures {
                lots: 1,
                lot_area,
                frontage: land.frontage,
                built_area,
                covered_area,
                coverage: over(covered_area, lot_area),
                floor_area_ratio: over(figures.gross_floor_area, lot_area),
                zoning,
                ..figures
            };
        }
        if is_built_on(parcel) {
            figures.buildings = 1;
            self.buildings.push(MeasuredBuilding {
                entry: place.entry.id.clone(),
                lot: parcel.id.clone(),
                name: building.and_then(|building| building.name.clone()),
                kind: building.map(|building| building.shell.kind.name.clone()),
                usage: building.map(|building| building.shell.kind.usage),
                figures: figures.clone(),
            });
        }
        figures
    }
}

fn is_built_on(parcel: &Parcel) -> bool {
    parcel.building.is_some() || parcel.model.is_some()
}

/// The limits that hold on every lot of a block, whichever rule it draws.
fn zoning_of(place: &Place) -> Zoning {
    let Layout::Block(input, _) = place.layout else { return Zoning::default() };
    let of_rules = input.building_rules.iter().map(|rule| rule.zoning.within(input.zoning));
    let zoning = of_rules.reduce(shared_limits).unwrap_or(input.zoning);
    shared_limits(zoning, zoning)
}
