//! The rows of the two tables that come from a measurement: figures and dwellings.

use frontage_generators::{
    figures::{DWELLING_SIZES, Dwelling, Figures, Measurement, PlannedFigures},
    plan::kinds::FloorUse,
};
use serde_json::Value;

use super::features::{figure, word};

pub const DWELLINGS: &str = "entry lot dwelling floor bedrooms rooms area";
const SUBJECT: &str = "scope entry lot name district kind use";
const OF_SHELLS: &str = "lots buildings lotArea builtArea coveredArea grossFloorArea coverage floorAreaRatio height \
    storeys maxCoverage maxFloorAreaRatio targetFloorAreaRatio maxHeight";
const SIZES: [&str; DWELLING_SIZES] = ["studio", "oneBedroom", "twoBedroom", "threeBedroom", "fourPlusBedroom"];
const PARKING: &str = "parkingSpaces parkingInBuildings parkingOnLots parkingAtKerb";

/// The columns of `figures.csv`, with spaces between them.
pub fn figure_columns() -> String {
    let sizes = SIZES.map(|size| format!("{size}Count {size}Area")).join(" ");
    let uses = FloorUse::ALL.map(|usage| format!("{}Area", word(usage).as_str().unwrap_or_default())).join(" ");
    format!("{SUBJECT} {OF_SHELLS} floorArea roomCount beds dwellings {sizes} {uses} {PARKING}")
}

/// The total, then each entry, then each building. There are none if nothing was measured.
pub fn figure_rows(measurement: &Measurement) -> impl Iterator<Item = Vec<Value>> {
    let width = figure_columns().split(' ').count();
    let row = move |subject: [Option<&str>; 6], usage: Option<FloorUse>, figures: &Figures| {
        let mut row = subject.map(Value::from).to_vec();
        row.push(word(usage));
        row.extend(of_shells(figures));
        row.extend(figures.planned.iter().flat_map(of_rooms));
        row.resize(width, Value::Null);
        row
    };
    let total = row([Some("total"), None, None, None, None, None], None, &measurement.total);
    let entries = measurement.entries.iter().map(move |it| {
        row([Some("entry"), Some(&it.entry), None, it.name.as_deref(), it.district.as_deref(), None], None, &it.figures)
    });
    let buildings = measurement.buildings.iter().map(move |it| {
        let subject =
            [Some("building"), Some(&it.entry), it.lot.as_deref(), it.name.as_deref(), None, it.kind.as_deref()];
        row(subject, it.usage, &it.figures)
    });
    (!measurement.entries.is_empty()).then_some(total).into_iter().chain(entries).chain(buildings)
}

pub fn dwelling_row(dwelling: &Dwelling) -> Vec<Value> {
    let Dwelling { entry, lot, dwelling, floor, bedrooms, rooms, area } = dwelling.clone();
    vec![entry.into(), lot.into(), dwelling.into(), floor.into(), bedrooms.into(), rooms.into(), figure(area)]
}

fn of_shells(figures: &Figures) -> Vec<Value> {
    let zoning = figures.zoning;
    let to_four_decimals = |ratio: Option<f64>| Value::from(ratio.map(|ratio| (ratio * 1e4).round() / 1e4));
    let limits = [zoning.max_coverage, zoning.max_floor_area_ratio, zoning.target_floor_area_ratio, zoning.max_height];
    let mut cells = vec![figures.lots.into(), figures.buildings.into()];
    cells.extend([figures.lot_area, figures.built_area, figures.covered_area, figures.gross_floor_area].map(figure));
    cells.extend([figures.coverage, figures.floor_area_ratio].map(to_four_decimals));
    cells.extend([figure(figures.height), figures.storeys.into()]);
    cells.extend(limits.map(to_four_decimals));
    cells
}

fn of_rooms(planned: &PlannedFigures) -> Vec<Value> {
    let dwellings: usize = planned.dwellings.iter().map(|size| size.count).sum();
    let parking = [planned.parking.buildings, planned.parking.lots, planned.parking.kerb];
    let mut cells = vec![figure(planned.floor_area), planned.rooms.into(), planned.beds.into(), dwellings.into()];
    cells.extend(planned.dwellings.iter().flat_map(|size| [size.count.into(), figure(size.area)]));
    cells.extend(planned.uses.values().copied().map(figure));
    cells.push(parking.iter().sum::<u32>().into());
    cells.extend(parking.map(Value::from));
    cells
}
