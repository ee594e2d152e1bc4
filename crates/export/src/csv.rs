//! Schedules of lots, buildings, rooms and dwellings, their figures, and the transform of every instance, as RFC 4180 tables.

use csv_core::{Terminator, Writer, WriterBuilder};
use frontage_generators::{
    Color, Result,
    document::{Document, Selector},
    figures::Measurement,
    geometry::{Point, Position, snap_value},
    options::Options,
    plan::{Detail, Planning},
    scene::{Scene, SceneLimits, draw_world},
    world::{Allowance, Fidelity, World},
};
use glam::{DMat4, DVec3, Mat4};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{
    Export,
    features::{Feature, MapLayer, features_of, figure, word},
    limit::BuildingLimit,
    schedules::{DWELLINGS, dwelling_row, figure_columns, figure_rows},
};

/// Without rooms, and with them: some seconds of work.
const MOST_BUILDINGS: [usize; 2] = [100_000, 5000];
const LOTS: &str = "entry lot district use area frontage east north";
const BUILDINGS: &str = "entry lot name district kind model style shape storeys elevation eaveHeight height area \
    roomCount floorArea east north";
const ROOMS: &str = "entry lot floor room name purpose area flooring doors windows east north dwelling";
/// Follows the columns of lots and rooms in a document that has a terrain. Buildings always have it.
const ON_TERRAIN: &str = " elevation";
/// Ends the columns of a table that has an entry of a map, to join it back by.
const IMPORTED: &str = " sourceId";
const INSTANCES: &str = "entry lot floor part mesh x y z qx qy qz qw sx sy sz color order until variation matrix";
/// A spreadsheet would run a cell that starts with one of these.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// Where its list separator is the semicolon, as in much of Europe, Excel starts a cell after each of these, whatever
/// our quotes say.
const CELL_BREAKS: [char; 3] = [';', '\r', '\n'];
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
#[schemars(title = "Schedules", description = "CSV, for spreadsheets and engines")]
#[schemars(extend("extensions" = ["csv"]))]
pub struct CsvOptions {
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// Which tables to write, one file each.
    #[default(vec![CsvTable::Lots, CsvTable::Buildings, CsvTable::Rooms, CsvTable::Instances, CsvTable::Figures, CsvTable::Dwellings])]
    #[schemars(title = "Tables")]
    pub tables: Vec<CsvTable>,
    /// Which instances there are. At `massing` no rooms are planned.
    #[schemars(title = "Detail")]
    pub detail: Detail,
    /// Starts each file with a byte order mark. By default only files with letters outside ASCII have one, which
    /// Excel needs to read them.
    #[schemars(title = "Always add a byte order mark")]
    pub bom: Option<bool>,
    /// Subtracted from every position.
    pub origin: Option<Position>,
}
frontage_generators::declare_options!(CsvOptions);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CsvTable {
    Lots,
    Buildings,
    Rooms,
    Instances,
    Figures,
    Dwellings,
}

/// A file for each table, such as `lots.csv`, but for those that would have no rows.
pub fn export_csv(document: &Document, options: &CsvOptions) -> Result<Export> {
    document.check()?;
    options.check_limits()?;
    let wants = |table| options.tables.contains(&table);
    let only = options.only.as_deref();
    let fidelity = Fidelity::from(options.detail);
    let is_measured = wants(CsvTable::Figures) || wants(CsvTable::Dwellings);
    let wants_rooms = is_measured || wants(CsvTable::Rooms) || wants(CsvTable::Buildings);
    let has_rooms = wants_rooms && fidelity.planning >= Planning::Rooms;
    let scene_limits = wants(CsvTable::Instances).then(|| SceneLimits::new(Allowance::SCENE, fidelity, document, only));
    let mut scene_limits = scene_limits.transpose()?;
    let mut limit = BuildingLimit::new(MOST_BUILDINGS[usize::from(has_rooms)], document, only)?;
    let expanded = document.expanded()?;
    let world = World::resolve(&expanded, expanded.selected(only)?, |entry, layout| {
        scene_limits.iter_mut().try_for_each(|limits| limits.admit(entry, layout))?;
        limit.admit(entry, layout)
    })?;
    let scene = scene_limits.map(|_| draw_world(&world, document, fidelity, options.origin)).transpose()?;
    let mut export = Export { warnings: world.warnings.clone(), ..Export::default() };
    let mut measurement = is_measured.then(|| Measurement::new(has_rooms));
    let unmeasured = if has_rooms { Planning::Rooms } else { Planning::Shell };
    let planning = measurement.as_ref().map_or(unmeasured, Measurement::planning);
    let mut found = Vec::new();
    for place in &world.places {
        found.extend(features_of(place, planning, |_| false, &mut export.warnings)?);
        // The plans of an entry are still in the cache, where those of a whole town would not be.
        measurement.iter_mut().for_each(|measurement| measurement.add(place));
    }

    let origin = options.origin.unwrap_or_default().0;
    let has_terrain = expanded.entries().iter().any(|entry| !entry.ground.is_flat());
    for (table, name, layer, columns) in [
        (CsvTable::Lots, "lots.csv", MapLayer::Lots, LOTS),
        (CsvTable::Buildings, "buildings.csv", MapLayer::Buildings, BUILDINGS),
        (CsvTable::Rooms, "rooms.csv", MapLayer::Rooms, ROOMS),
    ] {
        let features = found.iter().filter(|feature| feature.layer == layer && wants(table));
        let is_imported =
            features.clone().any(|feature| feature.properties.get("sourceId").is_some_and(Value::is_string));
        let elevation = if has_terrain && table != CsvTable::Buildings { ON_TERRAIN } else { "" };
        let columns = &format!("{columns}{elevation}{}", if is_imported { IMPORTED } else { "" });
        let mut rows = Rows::under(columns);
        for feature in features {
            rows.add(&schedule_row(feature, columns, origin));
        }
        rows.save(name, options.bom, &mut export);
    }
    if let Some(scene) = scene {
        let mut rows = Rows::under(INSTANCES);
        add_instances(&scene, origin, &mut rows);
        rows.save("instances.csv", options.bom, &mut export);
        export.warnings = scene.warnings;
    }
    if let Some(measurement) = measurement.as_ref().filter(|_| wants(CsvTable::Figures)) {
        let mut rows = Rows::under(&figure_columns());
        figure_rows(measurement).for_each(|row| rows.add(&row));
        rows.save("figures.csv", options.bom, &mut export);
    }
    if let Some(measurement) = measurement.as_ref().filter(|_| wants(CsvTable::Dwellings)) {
        let mut rows = Rows::under(DWELLINGS);
        measurement.dwellings.iter().for_each(|dwelling| rows.add(&dwelling_row(dwelling)));
        rows.save("dwellings.csv", options.bom, &mut export);
    }
    Ok(export.finished())
}

fn schedule_row(feature: &Feature, columns: &str, origin: Point) -> Vec<Value> {
    let at = feature.shape.middle() - origin;
    let cell = |column| match column {
        "east" => figure(at.x),
        "north" => figure(at.y),
        _ => feature.properties.get(column).cloned().unwrap_or_default(),
    };
    columns.split(' ').map(cell).collect()
}

fn add_instances(scene: &Scene, origin: Point, rows: &mut Rows) {
    let shift = scene.origin - origin;
    let to_file = DMat4::from_translation(DVec3::new(shift.x, 0.0, -shift.y));
    let fine = |value: f64| Value::from((value * 1e6).round() / 1e6 + 0.0);
    for batch in scene.batches.iter().filter(|batch| batch.owner_ranges.is_empty()) {
        for (index, matrix) in batch.matrices.iter().enumerate() {
            let (owner, build) = (&scene.owners[batch.owners[index] as usize], batch.builds.get(index));
            let matrix = to_file * Mat4::from_cols_array(matrix).as_dmat4();
            let (scale, rotation, at) = matrix.to_scale_rotation_translation();
            let mut row = vec![owner.entry.as_str().into(), owner.lot.as_deref().into(), owner.floor.into()];
            row.extend([word(owner.part), batch.name.as_str().into()]);
            row.extend(at.to_array().map(|value| snap_value(value).into()));
            row.extend(rotation.normalize().to_array().into_iter().chain(scale.to_array()).map(fine));
            row.push(String::from(Color(batch.colors[index])).into());
            row.extend(
                [build.map(|it| it.order), build.map(|it| it.until)].map(|it| it.map(f64::from).map(fine).into()),
            );
            row.push(build.map(|it| it.variation).into());
            // Only a caller's model can be sheared, which a rotation and a scale cannot say.
            let whole = || Value::from(matrix.to_cols_array().map(fine).to_vec());
            row.push(batch.model.is_some().then(whole).into());
            rows.add(&row);
        }
    }
}

struct Rows {
    writer: Writer,
    bytes: Vec<u8>,
    count: usize,
}

impl Rows {
    fn under(columns: &str) -> Self {
        let writer = WriterBuilder::new().terminator(Terminator::CRLF).build();
        let mut rows = Self { writer, bytes: Vec::new(), count: 0 };
        rows.add(&columns.split(' ').map(Value::from).collect::<Vec<_>>());
        rows
    }

    fn add(&mut self, cells: &[Value]) {
        for (index, cell) in cells.iter().enumerate() {
            let text = match cell {
                Value::Null => String::new(),
                Value::String(text) => without_formulas(text),
                other => other.to_string(),
            };
            // Room for every character to be a doubled quote, for the quotes round them, and for the line's end.
            let mut end = self.bytes.len();
            self.bytes.resize(end + 2 * text.len() + 4, 0);
            end += self.writer.field(text.as_bytes(), &mut self.bytes[end..]).2;
            let rest = &mut self.bytes[end..];
            end += if index + 1 < cells.len() { self.writer.delimiter(rest) } else { self.writer.terminator(rest) }.1;
            self.bytes.truncate(end);
        }
        self.count += 1;
    }

    fn save(mut self, name: &str, bom: Option<bool>, export: &mut Export) {
        if bom.unwrap_or(!self.bytes.is_ascii()) {
            self.bytes.splice(..0, BYTE_ORDER_MARK.bytes());
        }
        if self.count > 1 {
            export.add(name, "text/csv", self.bytes);
        }
    }
}

/// With an apostrophe wherever a spreadsheet might start a cell that it would run.
fn without_formulas(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for part in text.split_inclusive(CELL_BREAKS) {
        if part.trim_start_matches(|c: char| c.is_whitespace() || c == '"').starts_with(FORMULA_SIGNS) {
            safe.push('\'');
        }
        safe.push_str(part);
    }
    safe
}
