//! Drawings to scale, in millimetres of paper and named layers.

mod contours;
mod furniture;
mod key;
mod labels;
mod notes;
mod openings;
mod paper;
mod relief;
mod room_list;
mod sheet;
mod site;
mod site_key;
mod site_labels;
mod stairs;
mod storey;
mod street;
mod street_names;
mod walls;
mod water;
mod xml;

use frontage_generators::{
    Error, Result,
    document::{Document, Expanded, Selector, weight_of},
    geometry::{Point, Position},
    options::Options,
    plan::{Detail, Level, Planning},
    scene::SceneLimits,
    world::{Allowance, Fidelity, Layout, Place, World},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{Export, features::features, land, limit::BuildingLimit, names::Stems, storeys::cellar_last};

const MEDIA_TYPE: &str = "image/svg+xml";
/// In one export: a few seconds of work, and some 100 MB of drawings.
const MOST_ON_SITE: usize = 20_000;
const MOST_FLOOR_PLANS: usize = 2000;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
#[schemars(title = "Drawings", description = "SVG, to scale and fit to print")]
#[schemars(extend("extensions" = ["svg"]))]
pub struct SvgOptions {
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// Which drawings to make. By default the floor plans of a single building, and otherwise the site plan.
    #[schemars(title = "Drawings")]
    pub drawings: Option<Vec<Drawing>>,
    /// The site plan is drawn at the largest standard scale that fits it, and floors are arranged to fit if they can.
    #[schemars(title = "Paper")]
    pub paper: PaperSize,
    /// 500 draws the site plan at 1:500, on a sheet cut to fit, whatever the paper.
    #[schemars(title = "Site plan scale", range(min = 10, max = 100_000), extend("slider" = [100, 5000, 50]))]
    pub site_scale: Option<f64>,
    /// The height from one contour line of the site plan to the next. By default a round number that suits the land.
    #[schemars(title = "Contour interval", range(min = 0.1, max = 1000))]
    #[schemars(extend("unit" = "m", "slider" = [0.5, 20, 0.5]))]
    pub contour_interval: Option<f64>,
    /// Whether a sheet of floor plans holds all the floors of a building, or one floor.
    #[schemars(title = "Sheets")]
    pub sheets: Sheets,
    /// 100 draws floor plans at 1:100.
    #[default(100.0)]
    #[schemars(title = "Floor plan scale", range(min = 10, max = 500), extend("slider" = [10, 500, 10]))]
    pub scale: f64,
    /// Floor plans have furniture at `interior` only.
    #[default(Detail::Interior)]
    #[schemars(title = "Detail")]
    pub detail: Detail,
    /// Draws on floor plans the route by which every room was reached.
    #[schemars(title = "Walkthrough")]
    pub walkthrough: bool,
    /// Taken as by every export. Drawings are centred on their subject, so it does not move them.
    pub origin: Option<Position>,
}
frontage_generators::declare_options!(SvgOptions);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Drawing {
    SitePlan,
    FloorPlans,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
pub enum PaperSize {
    A4,
    #[default]
    A3,
    A2,
    A1,
    A0,
    #[serde(rename = "letter")]
    Letter,
    #[serde(rename = "tabloid")]
    Tabloid,
}

impl PaperSize {
    /// Millimetres: upright, and on its side.
    fn both_ways(self) -> [Point; 2] {
        let (short, long) = match self {
            Self::A4 => (210.0, 297.0),
            Self::A3 => (297.0, 420.0),
            Self::A2 => (420.0, 594.0),
            Self::A1 => (594.0, 841.0),
            Self::A0 => (841.0, 1189.0),
            Self::Letter => (215.9, 279.4),
            Self::Tabloid => (279.4, 431.8),
        };
        [Point::new(short, long), Point::new(long, short)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Sheets {
    #[default]
    PerBuilding,
    PerFloor,
}

/// `site-plan.svg`; and `<entry>[-<lot>]-plans.svg` for each selected building, or `<entry>[-<lot>]-floor-<n>.svg` for
/// each of its floors.
pub fn export_svg(document: &Document, options: &SvgOptions) -> Result<Export> {
    document.check()?;
    options.check_limits()?;
    let mut export = Export::default();
    let only = options.only.as_deref();
    let mut limit = BuildingLimit::new(MOST_ON_SITE, document, only)?;
    let expanded = document.expanded()?;
    let world = World::resolve(&expanded, expanded.selected(only)?, |entry, layout| limit.admit(entry, layout))?;
    let built: Vec<_> = world.places.iter().filter(|place| !matches!(place.layout, Layout::Land)).collect();
    let is_one_building = matches!(&built[..], [place] if place.buildings().count() == 1
        && (matches!(place.layout, Layout::Building(_)) || place.entry.lots.is_some()));
    let usual = [if is_one_building { Drawing::FloorPlans } else { Drawing::SitePlan }];
    let drawings = options.drawings.as_deref().unwrap_or(&usual);
    if drawings.contains(&Drawing::SitePlan) {
        add_site_plan(&mut export, document, &expanded, &world, options)?;
    } else {
        export.warnings.clone_from(&world.warnings);
    }
    if drawings.contains(&Drawing::FloorPlans) {
        add_floor_plans(&mut export, &world, document.credit.as_deref(), options)?;
    }
    Ok(export.finished())
}

fn add_site_plan(
    export: &mut Export,
    document: &Document,
    expanded: &Expanded,
    world: &World,
    options: &SvgOptions,
) -> Result<()> {
    // A site plan shows every tree, so it can take no more land than a scene can.
    let mut limits = SceneLimits::new(Allowance::SCENE, Fidelity::FAR, document, options.only.as_deref())?;
    let places = &world.places;
    let mut towns = places.iter().filter(|place| matches!(place.layout, Layout::Town(_)));
    towns.try_for_each(|place| limits.admit(&place.entry, &place.layout))?;
    let features = &features(world, Planning::Shell, |_| true, &mut export.warnings)?;
    if !features.is_empty() || land::entry_of(world).is_some() {
        let title = subject_name(places).filter(|name| !name.trim().is_empty()).unwrap_or("Site plan");
        let site = site::SitePlan { features, world, document: expanded, title, credit: document.credit.as_deref() };
        export.add("site-plan.svg", MEDIA_TYPE, site::site_plan(&site, options)?);
    }
    Ok(())
}

/// The name of the only town, whatever has been added to it, or else that of the only entry.
fn subject_name<'a>(places: &[Place<'a>]) -> Option<&'a str> {
    let entries = || places.iter().filter(|place| !matches!(place.layout, Layout::Land)).map(|place| &place.entry);
    let has_town = entries().any(|entry| entry.town.is_some());
    let mut subjects = entries().filter(|entry| entry.town.is_some() == has_town);
    let first = subjects.next()?;
    // A town's entries share its path.
    let is_alone = subjects.all(|entry| entry.path == first.path);
    first.town.map_or(first.name, |town| town.name.as_deref()).filter(|_| is_alone)
}

fn add_floor_plans(export: &mut Export, world: &World, credit: Option<&str>, options: &SvgOptions) -> Result<()> {
    let buildings = world.buildings();
    let mut stems = Stems::default();
    if buildings.clone().map(|building| weight_of(&building.input)).sum::<usize>() > MOST_FLOOR_PLANS {
        return Err(Error::too_large(
            "only",
            format!("must select at most {MOST_FLOOR_PLANS} buildings for floor plans"),
        ));
    }
    for building in buildings {
        let planned = building.planned(Planning::Furniture, &mut export.warnings);
        let Some(plan) = building.plan_in_world(&planned) else { continue };
        let (stem, name) = (stems.fresh(&building.address()), building.name.as_deref());
        let mut add =
            |file, floors: &[i32]| export.add(file, MEDIA_TYPE, sheet::sheet(&plan, floors, name, credit, options));
        let floors: Vec<i32> = plan.levels().map(|level| level.number).collect();
        match options.sheets {
            Sheets::PerBuilding => add(format!("{stem}-plans.svg"), &floors),
            Sheets::PerFloor => {
                cellar_last(&plan).for_each(|Level { number, .. }| add(format!("{stem}-floor-{number}.svg"), &[number]))
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
