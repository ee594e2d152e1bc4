//! Drawings to scale, in millimetres of paper and named layers.

mod furniture;
mod labels;
mod notes;
mod openings;
mod paper;
mod sheet;
mod stairs;
mod storey;
mod symbols;
mod walls;
mod xml;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{Export, ExportFile, buildings, names::Stems};
use crate::{
    Result, Warning,
    document::{Document, Selector},
    geometry::Position,
    options::Options,
    plan::Detail,
};
pub use sheet::{floor_plan, floor_plans};

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct SvgOptions {
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// Which drawings to make. By default every kind that there is.
    pub drawings: Option<Vec<Drawing>>,
    /// Whether a sheet holds all the floors of a building, or one floor.
    pub sheets: Sheets,
    /// 100 draws at 1:100.
    #[default(100.0)]
    #[schemars(range(min = 10, max = 500))]
    pub scale: f64,
    /// Furniture is drawn at `interior` only.
    #[default(Detail::Interior)]
    pub detail: Detail,
    /// Draws the route by which every room was reached.
    pub walkthrough: bool,
    /// Taken as by every export. Floor plans are centred on their building, so it does not move them.
    pub origin: Option<Position>,
}
crate::declare_options!(SvgOptions);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Drawing {
    FloorPlans,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Sheets {
    #[default]
    PerBuilding,
    PerFloor,
}

/// `<entry>[-<lot>]-plans.svg` for each selected building, or `<entry>[-<lot>]-floor-<n>.svg` for each of its floors.
pub fn export_svg(document: &Document, options: &SvgOptions) -> Result<Export> {
    document.check()?;
    options.check_limits()?;
    let mut export = Export::default();
    if options.drawings.as_ref().is_none_or(|drawings| drawings.contains(&Drawing::FloorPlans)) {
        add_floor_plans(&mut export, document, options)?;
    }
    if export.files.is_empty() {
        export.warnings.push(Warning::new("nothingToExport", "the selection holds nothing to draw"));
    }
    Ok(export)
}

fn add_floor_plans(export: &mut Export, document: &Document, options: &SvgOptions) -> Result<()> {
    let file = |name, svg: String| ExportFile { name, media_type: "image/svg+xml", bytes: svg.into_bytes() };
    let mut stems = Stems::default();
    for building in buildings::selected(document, options.only.as_deref(), &mut export.warnings)? {
        let plan = building.plan(&mut export.warnings)?;
        let (stem, name) = (stems.fresh(&building.address()), building.input.name.as_deref());
        match options.sheets {
            Sheets::PerBuilding => {
                export.files.push(file(format!("{stem}-plans.svg"), floor_plans(&plan, name, options)))
            }
            Sheets::PerFloor => export.files.extend(
                (0..plan.floors.len())
                    .map(|floor| file(format!("{stem}-floor-{floor}.svg"), floor_plan(&plan, floor, name, options))),
            ),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
