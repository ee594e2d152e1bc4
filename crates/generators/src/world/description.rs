//! The world as plain data, for callers that need its walls and ground rather than meshes of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Allowance, Building, Cover, DeckKind, Fidelity, Layout, Outdoors, Place, Planned, PropKind, WallKind, World, apron,
    claims::reach_of, rivals::bounds_of, stoop, town,
};
use crate::{
    Error, Result, Warning,
    block::Land,
    document::{Document, Entry, Selector, read_box},
    geometry::{Aabb, Point, Point3, Polygon, Position, Ring, bounds, boxes, snap_value},
    options::Options,
    plan::{BuildingInput, BuildingPlan, Detail},
};

/// Surfaces, walls and props in one result. Each is an object, so more would take a gigabyte in JavaScript.
const MOST_THINGS: usize = 500_000;
/// Square metres of farmland for each field or fruit tree, at most, and so what can be refused before it is laid out.
const FARMLAND_PER_THING: f64 = 300.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct WorldOptions {
    /// How far each building is planned, unless it has a `detail` of its own. `massing` also leaves out small things.
    pub detail: Detail,
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// Just what reaches into this box, given by its south-west and its north-east corner.
    pub within: Option<[Position; 2]>,
}
crate::declare_options!(WorldOptions);

/// In the document's coordinates.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct WorldDescription {
    pub buildings: Vec<WorldBuilding>,
    /// They cover the land once, and water lies over its bed.
    pub surfaces: Vec<WorldSurface>,
    /// All that is solid and is no building.
    pub walls: Vec<WorldWall>,
    /// The spans of all ways that are off the ground.
    pub decks: Vec<WorldDeck>,
    pub props: Vec<WorldProp>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorldBuilding {
    pub entry: String,
    #[tsify(type = "string | null")]
    pub lot: Option<String>,
    /// The given one, or else an invented one. It is left out if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub name: Option<String>,
    /// With the party walls that other entries give it.
    pub input: BuildingInput,
    pub footprint: Vec<Land>,
    pub elevation: f64,
    /// Metres from its ground floor to the top of its walls, and of its roof.
    pub eave_height: f64,
    pub height: f64,
    /// Null as massing, and where no rooms fit. It has furniture and a walkthrough at `interior` only.
    #[tsify(type = "BuildingPlan | null")]
    pub plan: Option<BuildingPlan>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct WorldSurface {
    pub entry: String,
    #[tsify(type = "string | null")]
    pub lot: Option<String>,
    pub cover: Cover,
    pub polygon: Ring,
    pub holes: Vec<Ring>,
    /// On a terrain, that of a point inside it.
    pub elevation: f64,
    /// On a terrain: the planar, convex and anticlockwise faces that it is made of, as far as they were asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub facets: Vec<Vec<Point3>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct WorldWall {
    pub entry: String,
    #[tsify(type = "string | null")]
    pub lot: Option<String>,
    pub kind: WallKind,
    pub polygon: Ring,
    pub holes: Vec<Ring>,
    pub bottom: f64,
    pub top: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct WorldDeck {
    pub entry: String,
    pub kind: DeckKind,
    /// What can be walked on, anticlockwise.
    pub corners: Vec<Point3>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct WorldProp {
    pub entry: String,
    #[tsify(type = "string | null")]
    pub lot: Option<String>,
    /// `"tree"`, `"lamp"`, `"car"`, `"parkingSpace"`, or the name of its part.
    pub kind: String,
    pub at: Point3,
    /// The unit vector of its x axis.
    pub direction: Point,
    /// Along its own axes, with z up. A tree's first two are the radius of its crown.
    pub scale: Point3,
}

/// The buildings, surfaces, walls and props that scenes and exports are made of.
pub fn resolve_world(document: &Document, options: &WorldOptions) -> Result<WorldDescription> {
    document.check()?;
    options.check_limits()?;
    let usual = Fidelity::from(options.detail);
    let within = options.within.map(read_box).transpose()?;
    if within.is_none() {
        Allowance::SCENE.check(document.fewest_in_towns(options.only.as_deref()), usual)?;
    }
    let area = within.map_or((Point::MIN, Point::MAX), Aabb::from);
    let expanded = document.expanded()?;
    let mut entries = expanded.selected(options.only.as_deref())?;
    entries.retain(|entry| within.is_none() || boxes::meet(reach_of(entry), area));
    for entry in &mut entries {
        entry.within = entry.within.take().or(within.map(|corners| vec![corners]));
    }
    let mut allowance = Allowance::SCENE;
    let admit = |entry: &Entry, layout: &Layout| match layout {
        Layout::Town(town) => check_count((town::amounts(entry, town).farmland / FARMLAND_PER_THING) as usize),
        // Only the buildings in the box are planned, and they are counted then.
        _ if within.is_some() => Ok(()),
        _ => allowance.admit(entry, layout, usual),
    };
    let World { places, warnings, .. } = World::resolve(&expanded, entries, admit)?;

    let mut describer = Describer { area, facets: 0, result: WorldDescription { warnings, ..Default::default() } };
    let mut allowance = Allowance::SCENE;
    for place in &places {
        describer.add_place(place, usual, &mut allowance)?;
        let WorldDescription { surfaces, walls, decks, props, .. } = &describer.result;
        check_count(surfaces.len() + walls.len() + decks.len() + props.len() + describer.facets)?;
    }
    Ok(describer.result)
}

fn check_count(things: usize) -> Result<()> {
    let reason = || format!("takes in over {MOST_THINGS} surfaces, walls and props; ask for a smaller part");
    if things > MOST_THINGS { Err(Error::too_large("within", reason())) } else { Ok(()) }
}

struct Describer {
    area: Aabb,
    result: WorldDescription,
    facets: usize,
}

impl Describer {
    fn add_place(&mut self, place: &Place, usual: Fidelity, allowance: &mut Allowance) -> Result<()> {
        let entry = &place.entry.id;
        for outdoors in place.outdoors(usual.lod).iter().chain([&place.masonry(None)?]) {
            self.add_outdoors(entry, None, outdoors);
        }
        for parcel in &place.parcels {
            let footprint = parcel.footprint();
            let own = parcel.land.as_ref().map_or_else(|| bounds_of(&footprint), |land| land.shape.bounds());
            let steps = parcel.building.as_ref().map_or(0.0, |building| stoop::reach(building.shell.raised_by()));
            if !boxes::meet(boxes::grown(own, apron::WIDTH + steps), self.area) {
                continue;
            }
            let mut fidelity = usual;
            let mut planned = None;
            if let Some(building) = &parcel.building {
                allowance.admit_building(&building.input, usual)?;
                fidelity = building.fidelity(usual);
                let own = planned.insert(building.planned(fidelity.planning, &mut self.result.warnings));
                if boxes::meet(bounds_of(&footprint), self.area) {
                    self.result.buildings.push(describe(building, footprint, own));
                }
            }
            let ground = place.outdoors_of(parcel, planned.as_deref(), fidelity);
            for outdoors in ground.iter().chain([&place.masonry(Some(parcel))?]) {
                self.add_outdoors(entry, parcel.id.as_deref(), outdoors);
            }
        }
        Ok(())
    }

    fn add_outdoors(&mut self, entry: &str, lot: Option<&str>, outdoors: &Outdoors) {
        let placed = |shape: &Polygon| {
            Some(outdoors.frame.placed(shape)).filter(|shape| boxes::meet(shape.bounds(), self.area)).map(Land::from)
        };
        let address = || (entry.to_owned(), lot.map(str::to_owned));
        let in_area = |mut corners: Vec<Point3>| {
            corners.iter_mut().for_each(|at| *at = outdoors.frame.to_world(at.truncate()).extend(snap_value(at.z)));
            Some(corners).filter(|corners| boxes::meet(bounds(corners.iter().map(|at| at.truncate())), self.area))
        };
        for surface in &outdoors.surfaces {
            let Some(Land { polygon, holes }) = placed(&surface.shape) else { continue };
            let (entry, lot) = address();
            let inside = if outdoors.ground.is_flat() { Point::ZERO } else { surface.shape.inner_point() };
            let elevation = snap_value(outdoors.height_of(surface, inside));
            let mut facets = Vec::new();
            outdoors.drape(surface, surface.level, &mut |facet| {
                facets.extend(in_area(facet.iter().map(|it| it.at).collect()))
            });
            self.facets += facets.len();
            self.result.surfaces.push(WorldSurface {
                entry,
                lot,
                cover: surface.cover,
                polygon,
                holes,
                elevation,
                facets,
            });
        }
        for facet in &outdoors.land {
            let Some(corners) = in_area(facet.corners.iter().map(|(corner, _)| corner.at).collect()) else { continue };
            let (entry, lot) = address();
            let polygon = corners.iter().map(|corner| corner.truncate()).collect();
            let elevation = snap_value(corners.iter().map(|corner| corner.z).sum::<f64>() / corners.len() as f64);
            let (cover, holes, facets) = (facet.cover, Vec::new(), vec![corners]);
            self.result.surfaces.push(WorldSurface { entry, lot, cover, polygon, holes, elevation, facets });
        }
        for wall in outdoors.all_walls() {
            let Some(Land { polygon, holes }) = placed(&wall.base) else { continue };
            let (entry, lot) = address();
            let [bottom, top] = [wall.bottom, wall.top].map(snap_value);
            self.result.walls.push(WorldWall { entry, lot, kind: wall.kind, polygon, holes, bottom, top });
        }
        for deck in &outdoors.decks {
            let described = |corners| WorldDeck { entry: entry.to_owned(), kind: deck.kind, corners };
            self.result.decks.extend(in_area(deck.roadway().to_vec()).map(described));
        }
        for prop in &outdoors.props {
            let at = outdoors.frame.to_world(prop.at.truncate());
            let kind = match &prop.kind {
                PropKind::Tree { .. } | PropKind::FarTree(_) => "tree",
                PropKind::Lamp(_) => "lamp",
                PropKind::Piece(piece) => &*piece.name,
                PropKind::Part(name) => name,
                PropKind::Car { .. } => "car",
                PropKind::ParkingSpace => "parkingSpace",
            };
            if boxes::meet((at, at), self.area) {
                let (entry, lot) = address();
                let direction = outdoors.frame.x_axis.rotate(prop.direction);
                let at = at.extend(snap_value(prop.at.z));
                self.result.props.push(WorldProp {
                    entry,
                    lot,
                    kind: kind.to_owned(),
                    at,
                    direction,
                    scale: prop.scale,
                });
            }
        }
    }
}

fn describe(building: &Building, footprint: Vec<Polygon>, planned: &Planned) -> WorldBuilding {
    WorldBuilding {
        entry: building.entry.clone(),
        lot: building.lot.clone(),
        name: building.name.clone(),
        input: building.input.clone(),
        footprint: footprint.into_iter().map(Land::from).collect(),
        elevation: building.elevation(),
        eave_height: snap_value(building.eave_height()),
        height: snap_value(building.height(planned)),
        plan: building.plan_in_world(planned),
    }
}
