//! What the passes share: the context that they read, and the model that they fill in. Both are in the town's
//! coordinates.

use std::sync::Arc;

use super::{
    Bridge, Mooring, Scenery, StreetSurface, Town, TownDistrict, TownInput, TownStreet, TownWall, Unbuilt,
    density::Density,
    districts::{self, DistrictEntry, DistrictPlace},
    land::{LandBetween, LandUse},
    network::Nodes,
    open_spaces::OpenSpaces,
    quays::Quays,
    territory::Territory,
    wall::Circuit,
    waterfront::Waterfront,
};
use crate::{
    Result, Warning,
    block::{BlockInput, Land},
    geometry::{Point, Polygon, Segment},
    plan::styles,
    terrain::{GradedStreet, Landform, Terrain},
    theme::{self, Theme},
};

/// The checked input, which no pass changes.
pub struct TownContext<'a> {
    pub input: &'a TownInput,
    pub theme: Arc<Theme>,
    pub terrain: Option<&'a Terrain>,
    /// With all of its marks, which the territory's may not have.
    pub land: Option<Landform>,
    pub entries: Vec<DistrictEntry>,
    pub territory: Territory,
    pub open_spaces: OpenSpaces,
    pub scenery: Scenery,
    pub circuit: Option<Circuit>,
    pub waterfront: Waterfront,
    pub density: Density,
}

/// A town while it is laid out. The fields are in the order in which the passes fill them in.
#[derive(Default)]
pub struct TownModel {
    pub streets: Vec<TownStreet>,
    /// How many of the streets are the caller's. They come first.
    pub given_streets: usize,
    pub nodes: Nodes,
    pub paving: Vec<Polygon>,
    pub tracks: Vec<Polygon>,
    pub footways: Vec<Polygon>,
    pub steps: Vec<Polygon>,
    pub pavements: Vec<Polygon>,
    pub surfaced: Vec<(StreetSurface, Vec<Polygon>)>,
    pub quays: Quays,
    pub between: LandBetween,
    /// The squares that the town opened, one for each of `square_points`, and then the caller's paved spaces.
    pub squares: Vec<Polygon>,
    pub square_points: Vec<Point>,
    pub land: LandUse,
    pub wall: Option<TownWall>,
    pub exits: Vec<Segment>,
    pub moorings: Vec<Mooring>,
    pub bridges: Vec<Bridge>,
    /// From here on they are in the caller's coordinates.
    pub blocks: Vec<BlockInput>,
    pub districts: Vec<TownDistrict>,
    pub terraces: Vec<GradedStreet>,
    pub warnings: Vec<Warning>,
}

impl<'a> TownContext<'a> {
    /// The context of a town, and a model that holds only the given streets.
    pub fn read(input: &'a TownInput, terrain: Option<&'a Terrain>) -> Result<(Self, TownModel)> {
        input.library.check()?;
        input.style.iter().try_for_each(|style| styles::check(style, &input.library))?;
        let theme = theme::resolve(input.theme.as_ref(), &input.library)?;
        let land = terrain.map(Landform::read).transpose().map_err(|error| error.within("terrain"))?;
        let followed = land.as_ref().map(|land| land.with_marks(input.follows_marks.unwrap_or(u32::MAX) as usize));
        let (territory, streets) = Territory::read(input, followed)?;
        let (open_spaces, covered) = OpenSpaces::read(input, &territory)?;
        let scenery = Scenery::read(input, &territory, covered)?;
        let circuit = input.wall.then(|| Circuit::round(&territory, input.suburbs)).transpose()?;
        let built_up = circuit.as_ref().map_or(&territory.boundary, |circuit| &circuit.lane);
        let is_grown = territory.grows() || streets.iter().any(|street| street.fixed);
        let waterfront = Waterfront::read(&territory, built_up, &streets, is_grown && !input.streets_only);
        let density = Density::new(input.density);
        let no_harbour = waterfront.is_empty().then_some(DistrictPlace::Harbour);
        let no_farms = (density.loose == 0.0).then_some(DistrictPlace::Farms);
        let entries = districts::resolve(input, &theme, &Vec::from_iter(no_harbour.into_iter().chain(no_farms)))?;
        Ok((
            Self {
                input,
                theme,
                terrain,
                land,
                entries,
                territory,
                open_spaces,
                scenery,
                circuit,
                waterfront,
                density,
            },
            TownModel { streets, ..TownModel::default() },
        ))
    }

    /// The land inside the wall's lane, or all of a town without a wall.
    pub fn built_up(&self) -> &Polygon {
        self.circuit.as_ref().map_or(&self.territory.boundary, |circuit| &circuit.lane)
    }

    pub fn wall_line(&self) -> Option<&Polygon> {
        self.circuit.as_ref().map(|circuit| &circuit.line)
    }

    pub fn has_countryside(&self) -> bool {
        self.input.countryside.unwrap_or(self.territory.grows())
    }
}

impl TownModel {
    /// The squares that the town opened, the market first.
    pub fn own_squares(&self) -> &[Polygon] {
        &self.squares[..self.square_points.len()]
    }

    /// The result, in the caller's coordinates.
    pub fn into_town(mut self, context: &TownContext) -> Town {
        let territory = &context.territory;
        let world = |point| territory.frame.to_world(point);
        let exactly = |point| territory.to_world_exactly(point);
        let points = self.streets.iter_mut().flat_map(|street| street.path.iter_mut().chain(&mut street.course));
        points.for_each(|point| *point = exactly(*point));
        let decks = self.bridges.iter_mut().flat_map(|bridge| &mut bridge.path);
        decks.for_each(|point| *point = exactly(point.truncate()).extend(point.z));
        let (fields, exits) =
            if context.has_countryside() { (self.land.fields, self.exits) } else { Default::default() };
        Town {
            name: context.town_name(),
            streets: self.streets,
            bridges: self.bridges,
            squares: self.squares.iter().map(|square| Land::from(square.map(world))).collect(),
            square_points: self.square_points.into_iter().map(exactly).collect(),
            wall: self.wall.map(|wall| wall.placed(territory.frame)),
            boundary: territory.boundary.map(exactly).outer,
            center: world(territory.center),
            districts: self.districts,
            blocks: self.blocks,
            warnings: self.warnings,
            ground: Unbuilt {
                frame: territory.frame,
                key: territory.key,
                theme: context.theme.clone(),
                finishes: context.theme.street.finishes(&context.input.library),
                links: Vec::new(),
                paving: self.paving,
                tracks: self.tracks,
                footways: self.footways,
                steps: self.steps,
                pavements: self.pavements,
                surfaced: self.surfaced,
                scenery: context.scenery.clone(),
                fields,
                exits,
                terraces: self.terraces,
                moorings: self.moorings,
                is_village: context.density.is_village(),
                arches: context.theme.arches,
                countryside: context.theme.land.clone(),
            },
            terrain: context.terrain.cloned(),
            extras: context.input.extras.clone(),
        }
    }
}
